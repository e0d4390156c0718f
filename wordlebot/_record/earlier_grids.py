"""Picks one day's emoji grids from a group chat, and infers the group's usual first guesses."""

from collections.abc import Sequence
from datetime import date, timedelta
from typing import NamedTuple

from wordlebot._daily.calendar import puzzle_on
from wordlebot._game.vocabulary import Vocabulary
from wordlebot._messages import BadOption, ignore, join_with_and
from wordlebot._people.chats import Chat
from wordlebot._people.grids import GroupOpeners, PastedGrids
from wordlebot._people.shares import Grid
from wordlebot._play.setup import Occasion, Setup
from wordlebot._record.record import Record
from wordlebot._record.saved_games import load_games

_DAYS_LOOKED_BACK = 180
_OPENERS_NAMED = 4


class TakenGrids(NamedTuple):
    """The new emoji grids in a chat, the group's usual first guesses, and a report to print."""

    grids: tuple[Grid, ...]
    openers: GroupOpeners
    report: list[str]


def take_grids(
    chat: Chat, already: PastedGrids, setup: Setup, vocabulary: Vocabulary, today: date
) -> TakenGrids:
    """Pick a chat's emoji grids for the game's day, skipping those that were `already` pasted.

    Grids from earlier days are used to infer the group's usual first guesses.
    """
    if setup.kind == Occasion.FRIEND:
        raise BadOption("share grids say nothing of a friend's own word")
    grids, summary = chat.select(puzzle_on(setup.day), [pasted.grid for pasted in already])
    openers = learn_group_openers(chat.grids, setup.day, vocabulary, today) if grids else ()
    sure = vocabulary.without_offensive(opener.word for opener in openers if opener.is_sure)
    named = list(map(vocabulary.show, sure))[:_OPENERS_NAMED]
    report = [summary]
    # With the coach, the group's first guesses are not named: together with the grids' colours,
    # they would give away letters of the answer.
    if named and not setup.coach:
        report.append(f"Your group often opens with {join_with_and(named)}.")
    return TakenGrids(grids, openers, report)


def learn_group_openers(
    chat_grids: Sequence[Grid], day: date, vocabulary: Vocabulary, today: date
) -> GroupOpeners:
    """Infer a group's usual first guesses from its emoji grids of the days before `day`.

    Only days whose answers are known can be used.
    """
    days = (day - timedelta(back) for back in range(1, _DAYS_LOOKED_BACK + 1))
    saved = [pasted.grid for game in load_games(ignore, *days) for pasted in game.grids]
    puzzle = puzzle_on(day)
    if not (earlier := [grid for grid in (*chat_grids, *saved) if grid.puzzle < puzzle]):
        return ()
    from wordlebot._people.group_openers import learn_openers  # imported late: it loads numpy

    answers = Record(today, ignore).load_history(puzzle).answers
    return learn_openers(earlier, answers, puzzle, vocabulary.guesses)
