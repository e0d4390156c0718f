from datetime import date
from functools import partial
from heapq import nlargest
from pathlib import Path
from typing import Annotated

from typer import Option

from wordlebot._analysis import bench as measure
from wordlebot._analysis.solve import read_answer
from wordlebot._cli import starting
from wordlebot._cli.options import Exact, GameOptions, Json, Opener, day_option
from wordlebot._cli.screen import progress, say, say_json, show, warn
from wordlebot._cli.views import tables
from wordlebot._daily.calendar import day_of, number_of
from wordlebot._daily.history import History
from wordlebot._errors import BadOption, WordlebotError, counted
from wordlebot._importing.dated_files import read_answers
from wordlebot._reporting import silently
from wordlebot._rules.match import Match, with_vocabulary
from wordlebot._rules.vocabulary import is_listed, spelling_of
from wordlebot._store import bundled
from wordlebot._store.answers import load_history
from wordlebot._store.recipes import Recipe, find, prepare

_HARDEST = 8


def bench(
    options: GameOptions,
    answers: Annotated[
        str | None, Option("--answers", metavar="FILE", help="Play only these words.")
    ] = None,
    since: Annotated[date | None, day_option("--since", "Replay real puzzles from here.")] = None,
    history: Annotated[
        Path | None, Option("--history", metavar="FILE", help="Take them from this dated list.")
    ] = None,
    known_until: Annotated[
        date | None, day_option("--known-until", "Know no answer after this date.")
    ] = None,
    opener: Opener = None,
    exact: Exact = False,
    as_json: Json = False,
) -> None:
    """Measure the bot on every answer, or on real puzzles.

    Example: wordlebot bench --words classic --hard
    """
    if not since and (history or known_until):
        raise BadOption(f"{'--history' if history else '--known-until'} needs --since")
    if since and (answers or options.day):
        raise BadOption(f"{'--answers' if answers else '--date'} makes no sense with --since")
    settings = starting.settings_for(options, opener=opener)
    setup = starting.setup_for(options, settings)
    match = setup.match(warn)
    vocabulary = match.vocabulary
    if not is_listed(vocabulary):
        raise BadOption("bench makes no sense with --words any; use wordlebot judge")
    bot = starting.players_bot(match, settings, exact=exact)

    if since:
        puzzles, known = _puzzles(since, history, known_until)
        with progress("Replaying") as bar:
            report = measure.replay(bot, partial(_board, match, setup.recipe, known), puzzles, bar)
    else:
        listed = vocabulary
        if answers:
            listed = find(answers, vocabulary.length, spelling_of(vocabulary), warn)
        words = [read_answer(vocabulary, word) for word in listed.weights]
        with progress("Playing") as bar:
            report = measure.bench(bot, match, words, bar)
    if as_json:
        say_json(_as_json(report) | ({"bits": report.bits} if since else {}))
    else:
        _show(report, match, bot.opening)


def _puzzles(since: date, path: Path | None, until: date | None) -> tuple[dict[int, str], History]:
    """The puzzles to replay, and the history that the bot may draw on."""
    listed = read_answers(path) if path else load_history(warn).dated
    known = History({**bundled.past_answers(), **listed})
    puzzles = {n: word for n, word in listed.items() if n >= number_of(since)}
    if not puzzles:
        where = f"in {path}" if path else "stored; try wordlebot answers sync"
        raise WordlebotError(f"no answers since {since} are {where}")
    return puzzles, known.before(number_of(until) + 1) if until else known


def _board(match: Match, recipe: Recipe, known: History, puzzle: int) -> Match:
    if not recipe.is_daily:
        return match
    vocabulary = prepare(recipe, day_of(puzzle), silently, known)
    return with_vocabulary(match, vocabulary)


def _as_json(report: measure.Report) -> dict[str, object]:
    return {
        "games": len(report.results),
        "total": report.total,
        "mean": report.mean,
        "worst": max(report.distribution),
        "lost": report.lost,
        "distribution": dict(sorted(report.distribution.items())),
        "proven": report.proven,
    }


def _show(report: measure.Report, match: Match, opening: tuple[str, ...]) -> None:
    capitals = match.vocabulary.show
    say(f"{counted(len(report.results), 'game')}, {report.total:,} guesses, {report.lost:,} lost")
    say(f"Mean {report.mean:.4f}, standard error {report.standard_error:.3f}", "bold")
    if report.bits is not None:
        say(f"Surprise of the answers: {report.bits:.2f} bits")
    say()
    show(tables.histogram(report.distribution, range(1, min(report.max_turns, 6) + 1)))
    say()
    hardest = nlargest(_HARDEST, report.results, key=lambda result: result.guesses)
    say(f"Hardest: {', '.join(f'{capitals(answer)} {guesses}' for answer, guesses, _ in hardest)}")
    after = f" after {capitals(opening[0])}" if opening else ""
    say(f"{'Every' if report.proven else 'Not every'} guess{after} is proven best.", "dim")
