"""The games that `bench` plays, and the options that choose them."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from datetime import date
from functools import partial
from pathlib import Path
from typing import Annotated

from typer import Option

from wordlebot._analysis import bench as measure
from wordlebot._analysis.drawing import draw_games
from wordlebot._analysis.solve import read_answer
from wordlebot._cli import given
from wordlebot._cli.options import Grids, day_option
from wordlebot._cli.screen import warn
from wordlebot._cli.settings import Settings
from wordlebot._daily.calendar import day_of, number_of
from wordlebot._daily.grids import select
from wordlebot._daily.history import History
from wordlebot._daily.pasted import Grid, weighed_by
from wordlebot._errors import WordlebotError
from wordlebot._reporting import Progress, silently
from wordlebot._rules.match import Match, with_vocabulary
from wordlebot._solver.bot import Bot
from wordlebot._store import bundled
from wordlebot._store.history import published
from wordlebot._store.recipes import Recipe
from wordlebot._store.vocabularies import find_like, prepare
from wordlebot._wordfiles.text import read_text

_GAMES = 100
Games = tuple[Iterator[measure.Result], int]  # as they are played, and how many there will be


@dataclass(frozen=True)
class Lists:
    """Which answers to play."""

    answers: Annotated[
        str | None,
        Option("--answers", metavar="FILE", help="Play these: with boards, a game a line."),
    ] = None
    games: Annotated[
        int | None, Option("--games", min=1, max=10**6, metavar="N", help="Draw so many games.")
    ] = None
    seed: Annotated[int | None, Option("--seed", metavar="N", help="Picks those games.")] = None


@dataclass(frozen=True)
class Puzzles:
    """Which real puzzles to replay, and what the bot knows of them."""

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


def listed_games(bot: Bot, match: Match, lists: Lists, searching: Progress) -> Games:
    vocabulary, boards = match.vocabulary, len(match.boards)
    if boards == 1 and lists.games is None and lists.seed is None:
        listed = find_like(lists.answers, vocabulary, warn) if lists.answers else vocabulary
        if not (words := [read_answer(vocabulary, word) for word in listed.weights]):
            raise WordlebotError(f"every word in {lists.answers} has a weight of 0")
        return measure.every_answer(bot, match, words, searching), len(words)
    if lists.answers:
        games = _games_in(Path(lists.answers), match)
    else:
        games = draw_games(vocabulary.weights, boards, lists.games or _GAMES, lists.seed or 0)
    bot.best(match, searching)  # so that the opener is found once, and not by every process
    return measure.matches(bot, match, games), len(games)


def _games_in(path: Path, match: Match) -> list[tuple[str, ...]]:
    games = []
    for number, line in enumerate(read_text(path).splitlines(), 1):
        if words := " ".join(re.findall(r"[^\s,;|\"']+", line.partition("#")[0])):
            try:
                answers = given.read_answers(words, match)
                games.append(tuple(read_answer(match.vocabulary, word) for word in answers))
            except WordlebotError as error:
                raise WordlebotError(f"{path}, line {number}: {error}") from None
    if not games:
        raise WordlebotError(f"{path} has no games")
    return games


def real_puzzles(
    bot: Bot, match: Match, recipe: Recipe, since: date, asked: Puzzles, settings: Settings
) -> Games:
    from wordlebot._wordfiles.past_answers import read_answers  # late, to keep the proofs quick

    path, bundle = asked.history, bundled.past_answers()
    listed = read_answers(path, warn, bundle) if path else published(warn).dated
    puzzles = {n: word for n, word in listed.items() if n >= number_of(since)}
    if not puzzles:
        where = f"in {path}" if path else "stored; try wordlebot answers sync"
        raise WordlebotError(f"no answers since {since} are {where}")
    known = History({**bundle, **listed})
    if asked.known_until:
        known = known.before(number_of(asked.known_until) + 1)
    grids = {}
    if asked.grids is not None:
        chat = given.chat_in(asked.grids, match, settings)
        grids = {n: found[: asked.max_grids] for n in puzzles if (found := select(chat, n).grids)}
        if not (puzzles := {n: puzzles[n] for n in grids}):
            raise WordlebotError(f"{asked.grids} has no grids of a known puzzle since {since}")
    return measure.replay(bot, partial(_board, match, recipe, known, grids), puzzles), len(puzzles)


def _board(
    match: Match, recipe: Recipe, known: History, grids: dict[int, tuple[Grid, ...]], puzzle: int
) -> Match:
    words = match.vocabulary
    if recipe.uses_history:
        words = prepare(recipe, day_of(puzzle), silently, known)
    return with_vocabulary(match, weighed_by(words, grids.get(puzzle, ())))
