"""`wordlebot bench`: how the bot does over many games."""

from dataclasses import dataclass
from datetime import date
from functools import partial
from pathlib import Path
from typing import Annotated

from typer import Option

from wordlebot._bench.chosen_answers import play_chosen_answers
from wordlebot._bench.games import Report, Result
from wordlebot._bench.real_puzzles import list_real_puzzles, play_real_puzzles
from wordlebot._cli.context import GameContext
from wordlebot._cli.options import AsJson, Exact, Grids, Jobs, MatchOptions, OwnOpener, day_option
from wordlebot._cli.output import present, progress_bar, say, warn
from wordlebot._cli.views.bench import draw_report
from wordlebot._messages import BadOption


@dataclass(frozen=True)
class AnswerOptions:
    """Options that choose the answers on which `wordlebot bench` tests the bot."""

    answers: Annotated[
        str | None,
        Option("--answers", metavar="FILE", help="Play these: with boards, a game a line."),
    ] = None
    games: Annotated[
        int | None, Option("--games", min=1, max=10**6, metavar="N", help="Draw so many games.")
    ] = None
    seed: Annotated[int | None, Option("--seed", metavar="N", help="Picks those games.")] = None


@dataclass(frozen=True)
class ReplayOptions:
    """Options that choose past daily puzzles to replay, and what the bot may know beforehand."""

    since: Annotated[date | None, day_option("--since", "Replay real puzzles from here.")] = None
    history: Annotated[
        Path | None, Option("--history", metavar="FILE", help="Take them from this dated list.")
    ] = None
    known_until: Annotated[
        date | None, day_option("--known-until", "Know no answer after this date.")
    ] = None
    grids: Grids = None
    max_grids: Annotated[
        int | None, Option("--max-grids", min=0, metavar="N", help="Use the first N of each day.")
    ] = None


def bench(
    today: date,
    options: MatchOptions,
    chosen: AnswerOptions,
    replay: ReplayOptions,
    opener: OwnOpener = None,
    exact: Exact = False,
    jobs: Jobs = None,
    as_json: AsJson = False,
) -> None:
    """Measure the bot on every answer, on random games or on real puzzles.

    Example: wordlebot bench --words classic --hard
    """
    _check_options(options, chosen, replay)
    context = GameContext.from_options(options, today, opener=opener)
    if why := context.setup.variant.why_no_bench:
        raise BadOption(why)
    bot = context.with_own_opener(context.new_bot(exact=exact, jobs=jobs)).with_every_word()
    results = list[Result]()

    def report() -> None:
        found = Report(results, context.match.vocabulary.max_turns)
        present(found, partial(draw_report, context.match, bot), as_json)

    try:
        with progress_bar("Playing") as bar:
            if replay.since:
                games, total = play_real_puzzles(
                    bot,
                    context.setup,
                    context.match,
                    list_real_puzzles(
                        context.record, replay.since, replay.history, replay.known_until
                    ),
                    context.read_chat(replay.grids) if replay.grids else None,
                    replay.max_grids,
                )
            else:
                games, total = play_chosen_answers(
                    bot, context.match, **vars(chosen), warn=warn, progress=bar
                )
            for result in games:
                results.append(result)
                bar(len(results), total)
    except KeyboardInterrupt:
        if results:
            say("Stopped. These are the games so far.", stderr=True)
            report()
        raise
    report()


def _check_options(options: MatchOptions, chosen: AnswerOptions, replay: ReplayOptions) -> None:
    others = _flags_given(chosen)
    if options.day or (options.boards or 1) > 1:
        others.append("--date" if options.day else "--boards")
    if _flags_given(replay) and not replay.since:
        raise BadOption(f"{_flags_given(replay)[0]} needs --since")
    if replay.since and others:
        raise BadOption(f"{others[0]} makes no sense with --since")
    if replay.max_grids is not None and not replay.grids:
        raise BadOption("--max-grids needs --grids")
    if chosen.answers and len(_flags_given(chosen)) > 1:
        raise BadOption(f"{_flags_given(chosen)[1]} makes no sense with --answers")


def _flags_given(group: AnswerOptions | ReplayOptions) -> list[str]:
    return ["--" + key.replace("_", "-") for key, value in vars(group).items() if value is not None]
