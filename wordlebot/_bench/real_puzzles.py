"""Benchmarks the bot on real daily puzzles. For each, the bot knows only the earlier answers."""

from collections import defaultdict
from collections.abc import Callable
from dataclasses import replace
from datetime import date
from functools import partial
from itertools import chain
from pathlib import Path
from typing import NamedTuple

from wordlebot._bench.games import Games, Result, play_game
from wordlebot._daily.calendar import day_of, puzzle_on
from wordlebot._daily.word_chances import History
from wordlebot._game.match import Match
from wordlebot._messages import WordlebotError, ignore
from wordlebot._people.chats import Chat
from wordlebot._people.grids import weigh_vocabulary
from wordlebot._people.group_openers import learn_openers
from wordlebot._people.shares import Grid
from wordlebot._play.setup import Setup
from wordlebot._record.record import Record
from wordlebot._solver.bot import Bot
from wordlebot._vocabularies import bundled
from wordlebot._workers import map_in_processes


class RealPuzzles(NamedTuple):
    """The real puzzles to replay, and the past answers that the bot may take into account.

    `answers` maps each puzzle's number to its answer. When the bot plays a puzzle, it sees only the
    answers in `known` that are from earlier days.
    """

    since: date
    answers: dict[int, str]
    known: History


def list_real_puzzles(
    record: Record, since: date, path: Path | None, known_until: date | None
) -> RealPuzzles:
    """Collect the real puzzles from the date `since` onwards.

    The answers come from the file at `path`, or from the stored published answers if `path` is
    None. If `known_until` is given, the bot is told no past answer from after that day.
    """
    # This module is imported late, as it is seldom needed.
    from wordlebot._user_files.past_answers import read_answers

    bundle = bundled.past_answers()
    listed = read_answers(path, bundle, record.today, record.warn) if path else record.published
    if not (answers := {n: word for n, word in listed.items() if n >= puzzle_on(since)}):
        where = f"in {path}" if path else "stored; try wordlebot answers sync"
        raise WordlebotError(f"no answers since {since} are {where}")
    known = History({**bundle, **listed})
    return RealPuzzles(
        since, answers, known.before(puzzle_on(known_until) + 1) if known_until else known
    )


def play_real_puzzles(
    bot: Bot,
    setup: Setup,
    empty: Match,
    puzzles: RealPuzzles,
    chat: Chat | None,
    most_grids: int | None,
) -> Games:
    """Let the bot play the real puzzles, and return the results and the number of games.

    If a group chat is given, only the puzzles for which someone shared a grid of colours are
    played. The bot then uses up to `most_grids` of a puzzle's grids as evidence about its answer.
    """
    by_puzzle = defaultdict(list)
    for grid in chat.grids if chat else ():
        by_puzzle[grid.puzzle].append(grid)
    grids = {n: Chat(tuple(some)).select(n).grids[:most_grids] for n, some in by_puzzle.items()}
    answers = sorted(pair for pair in puzzles.answers.items() if chat is None or pair[0] in grids)
    if not answers:
        raise WordlebotError(f"the chat has no grids of a known puzzle since {puzzles.since}")
    match_for = partial(_set_up_puzzle, setup, empty, puzzles.known, grids)
    replay = partial(_replay, bot.with_jobs(1), match_for)
    return map_in_processes(replay, answers, bot.limit.jobs), len(answers)


def _set_up_puzzle(
    setup: Setup, match: Match, known: History, grids: dict[int, tuple[Grid, ...]], puzzle: int
) -> Match:
    if setup.uses_history:
        match = replace(setup, day=day_of(puzzle)).new_match(known.before, ignore)
    if not (todays := grids.get(puzzle)):
        return match
    every_grid = chain.from_iterable(grids.values())
    words = match.vocabulary
    openers = learn_openers(every_grid, known.before(puzzle).answers, puzzle, words.guesses)
    return match.with_vocabulary(weigh_vocabulary(words, todays, openers))


def _replay(bot: Bot, match_for: Callable[[int], Match], puzzle: tuple[int, str]) -> Result:
    number, answer = puzzle
    match = match_for(number)
    if answer not in match.vocabulary:
        raise WordlebotError(f"the answer of {day_of(number)} is not in the word list")
    chance = match.boards[0].candidates.get(answer, 0)
    return play_game(bot, match, (answer,))._replace(chance=chance, day=day_of(number))
