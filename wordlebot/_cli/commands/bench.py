from dataclasses import replace
from datetime import date
from functools import partial
from heapq import nlargest
from pathlib import Path
from typing import Annotated

from typer import Option

from wordlebot._analysis import bench as measure
from wordlebot._analysis.solve import read_answer
from wordlebot._cli import setup, views
from wordlebot._cli.options import Exact, GameOptions, Json, Opener, day_option
from wordlebot._cli.screen import progress, say, say_json, warn
from wordlebot._daily.calendar import day_of, number_of
from wordlebot._daily.history import History
from wordlebot._errors import BadOption, WordlebotError, counted
from wordlebot._importing.dated_files import read_answers
from wordlebot._reporting import silently
from wordlebot._rules.game import Game
from wordlebot._store import bundled
from wordlebot._store.answers import load_history
from wordlebot._store.recipes import Recipe, find, prepare
from wordlebot.anystring._vocabulary import AnyString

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
    settings = setup.settings_for(options, opener=opener)
    rules = setup.rules_for(options, settings)
    game = rules.game(exact)
    vocabulary = game.vocabulary
    if isinstance(vocabulary, AnyString):
        raise BadOption("bench makes no sense with --words any; use wordlebot judge")
    game, opener = setup.opening(game, settings, exact)

    if since:
        puzzles, known = _puzzles(since, history, known_until)
        with progress("Replaying") as bar:
            board = partial(_board, game, rules.recipe, known)
            report = measure.replay(board, puzzles, opener, exact, bar)
    else:
        listed = vocabulary
        if answers:
            listed = find(answers, vocabulary.length, vocabulary._spelling, warn)
        words = [read_answer(vocabulary, word) for word in listed.weights]
        with progress("Playing") as bar:
            report = measure.bench(game, words, opener, exact, bar)
    if as_json:
        say_json(_as_json(report) | ({"bits": report.bits} if since else {}))
    else:
        _show(report, game, opener)


def _puzzles(since: date, path: Path | None, until: date | None) -> tuple[dict[int, str], History]:
    """The puzzles to replay, and the history that the bot may draw on."""
    known = History(read_answers(path), bundled.past_answers()) if path else load_history(warn)
    puzzles = {n: word for n, word in known.dated.items() if n >= number_of(since)}
    if not puzzles:
        where = f"in {path}" if path else "stored; try wordlebot answers sync"
        raise WordlebotError(f"no answers since {since} are {where}")
    return puzzles, known.before(number_of(until) + 1) if until else known


def _board(game: Game, recipe: Recipe, known: History, puzzle: int) -> Game:
    if not recipe.is_daily:
        return game
    vocabulary = prepare(recipe, day_of(puzzle), silently, known)
    return setup.with_bots_opener(replace(game, vocabulary=vocabulary))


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


def _show(report: measure.Report, game: Game, opener: str | None) -> None:
    show = game.vocabulary.show
    say(f"{counted(len(report.results), 'game')}, {report.total:,} guesses, {report.lost:,} lost")
    say(f"Mean {report.mean:.4f}, standard error {report.standard_error:.3f}", "bold")
    if report.bits is not None:
        say(f"Surprise of the answers: {report.bits:.2f} bits")
    say()
    views.histogram(report.distribution, min(report.max_turns, 6))
    say()
    hardest = nlargest(_HARDEST, report.results, key=lambda result: result.guesses)
    say(f"Hardest: {', '.join(f'{show(answer)} {guesses}' for answer, guesses, _ in hardest)}")
    after = f" after {show(opener)}" if opener else ""
    say(f"{'Every' if report.proven else 'Not every'} guess{after} is proven best.", "dim")
