"""`wordlebot bench`: how the bot does over many games."""

import re
from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass, replace
from datetime import date
from functools import partial
from heapq import nlargest
from itertools import chain
from pathlib import Path
from typing import Annotated

from rich.console import Group
from typer import Option

from wordlebot._analysis.bench import Report, Result, play_every_answer, play_games, replay_puzzles
from wordlebot._cli.context import GameContext
from wordlebot._cli.options import Exact, Grids, Jobs, Json, MatchOptions, Opener, day_option
from wordlebot._cli.output import progress_bar, safe_text, say, say_json, show, warn
from wordlebot._cli.views.tables import histogram, loss_percent
from wordlebot._game.match import Match
from wordlebot._game.vocabulary import draw_games
from wordlebot._messages import BadOption, Progress, WordlebotError, ignore, pluralize
from wordlebot._nyt.calendar import day_of, puzzle_on
from wordlebot._nyt.chats import Chat, Grid
from wordlebot._nyt.grids import weigh_vocabulary
from wordlebot._nyt.group_openers import learn_openers
from wordlebot._nyt.word_chances import History
from wordlebot._play.setup import Setup
from wordlebot._solver.bot import Bot
from wordlebot._vocabularies import bundled
from wordlebot._vocabularies.spec import find_second_list
from wordlebot._wordfiles.text import read_text

Games = tuple[Iterator[Result], int]  # as they are played, and how many there will be

_DRAWN_GAMES = 100
_HARDEST = 8  # words
_JSON_KEYS = (
    *("games", "total", "mean", "standard_error", "weighted_mean"),
    *("worst", "lost", "loss_chance", "proven"),
)


@dataclass(frozen=True)
class AnswerOptions:
    """Options that say which answers to play."""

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
    """Options that say which real puzzles to replay, and what the bot knows of them."""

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
    opener: Opener = None,
    exact: Exact = False,
    jobs: Jobs = None,
    as_json: Json = False,
) -> None:
    """Measure the bot on every answer, on drawn games or on real puzzles.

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
        if as_json:
            content = {key: getattr(found, key) for key in _JSON_KEYS}
            content["distribution"] = dict(sorted(found.distribution.items()))
            say_json(content | {"bits": found.bits} if replay.since else content)
        else:
            show(_draw_report(found, context.match, bot))

    try:
        with progress_bar("Playing") as bar:
            if replay.since:
                games, total = _play_real_puzzles(context, bot, replay.since, replay)
            else:
                games, total = _play_chosen_answers(context, bot, chosen, bar)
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


def _play_chosen_answers(
    context: GameContext, bot: Bot, chosen: AnswerOptions, opener_progress: Progress
) -> Games:
    match, vocabulary = context.match, context.match.vocabulary
    if not match.has_several_boards and chosen.games is None and chosen.seed is None:
        listed = (
            find_second_list(chosen.answers, vocabulary, warn) if chosen.answers else vocabulary
        )
        if not (words := list(map(vocabulary.read_answer, listed.weights))):
            raise WordlebotError(f"every word in {chosen.answers} has a weight of 0")
        return play_every_answer(bot, match, words, opener_progress), len(words)
    if chosen.answers:
        games = _read_games(context, Path(chosen.answers))
    else:
        count = chosen.games or _DRAWN_GAMES
        games = draw_games(vocabulary.weights, len(match.boards), count, chosen.seed or 0)
    bot.best(match, opener_progress)  # so that the opener is found once, and not by every process
    return play_games(bot, match, games), len(games)


def _read_games(context: GameContext, path: Path) -> list[tuple[str, ...]]:
    """Read a file with the answers of one game on each line."""
    games, read_answer = [], context.match.vocabulary.read_answer
    for number, line in enumerate(read_text(path).splitlines(), 1):
        if words := " ".join(re.findall(r"[^\s,;|\"']+", line.partition("#")[0])):
            try:
                games.append(tuple(map(read_answer, context.read_answers(words))))
            except WordlebotError as error:
                raise WordlebotError(f"{path}, line {number}: {error}") from None
    if not games:
        raise WordlebotError(f"{path} has no games")
    return games


def _play_real_puzzles(context: GameContext, bot: Bot, since: date, replay: ReplayOptions) -> Games:
    from wordlebot._wordfiles.past_answers import read_answers  # late, to keep the proofs quick

    path, bundle = replay.history, bundled.past_answers()
    if path:
        listed = read_answers(path, bundle, context.today, warn)
    else:
        listed = dict(context.record.published)
    puzzles = {n: word for n, word in listed.items() if n >= puzzle_on(since)}
    if not puzzles:
        where = f"in {path}" if path else "stored; try wordlebot answers sync"
        raise WordlebotError(f"no answers since {since} are {where}")
    known = History({**bundle, **listed})
    if replay.known_until:
        known = known.before(puzzle_on(replay.known_until) + 1)
    grids = {}
    if replay.grids:
        chat = context.read_chat(replay.grids)
        by_puzzle = defaultdict(list)
        for grid in chat.grids:
            by_puzzle[grid.puzzle].append(grid)
        grids = {
            n: Chat(tuple(some)).select(n).grids[: replay.max_grids]
            for n, some in by_puzzle.items()
        }
        if not (puzzles := {n: word for n, word in puzzles.items() if n in grids}):
            raise WordlebotError(f"the chat has no grids of a known puzzle since {since}")
    match_for = partial(_set_up_puzzle, context.setup, context.match, known, grids)
    return replay_puzzles(bot, match_for, puzzles), len(puzzles)


def _set_up_puzzle(
    setup: Setup, match: Match, known: History, grids: dict[int, tuple[Grid, ...]], puzzle: int
) -> Match:
    if setup.uses_history:
        match = replace(setup, day=day_of(puzzle)).new_match(known.before, ignore)
    if not (todays := grids.get(puzzle)):
        return match
    every_grid, words = chain.from_iterable(grids.values()), match.vocabulary
    openers = learn_openers(every_grid, known.before(puzzle).answers, puzzle, words.guesses)
    return match.with_vocabulary(weigh_vocabulary(words, todays, openers))


def _draw_report(report: Report, match: Match, bot: Bot) -> Group:
    show, boards = match.vocabulary.show, len(match.boards)
    totals = f"{pluralize(report.games, 'game')}, {report.total:,} guesses, {report.lost:,} lost"
    mean = f"Mean {report.mean:.4f}, standard error {report.standard_error:.3f}"
    lines = [safe_text(totals), safe_text(mean, "bold")]
    if len({result.weight for result in report.results}) > 1:
        weighted = f"mean {report.weighted_mean:.4f}, {loss_percent(report.loss_chance)} lost"
        lines.append(safe_text(f"By the words' chances: {weighted}"))
    if report.bits is not None:
        lines.append(safe_text(f"Surprise of the answers: {report.bits:.2f} bits"))
    decent = (
        r for r in report.results if r.day or match.vocabulary.offensive.isdisjoint(r.answers)
    )
    hardest = nlargest(max(_HARDEST // boards, 1), decent, key=lambda result: result.guesses)
    # A real puzzle goes by its day, as its word would give that day away.
    named = (f"{r.day or ' '.join(map(show, r.answers))} {r.guesses}" for r in hardest)
    after = f" after {','.join(map(show, bot.opening))}" if bot.opening else ""
    best = "best among familiar words" if bot.objective.familiar and report.proven else "best"
    return Group(
        *lines,
        "",
        histogram(report.distribution, range(boards, min(report.max_turns, boards + 5) + 1)),
        "",
        safe_text(f"Hardest: {', '.join(named)}"),
        safe_text(
            f"{'Every' if report.proven else 'Not every'} guess{after} is proven {best}.", "dim"
        ),
    )
