"""Hosts give the clues. When the player reads them off another screen, there is none."""

from collections.abc import Iterable
from dataclasses import dataclass, replace
from typing import Protocol

from wordlebot._rules.clues import COLOURS, GREEN, YELLOW, Turn, clue_for, partition
from wordlebot._rules.match import Due, Match, clues_due


class Host(Protocol):
    """Whoever knows what colours a guess gets."""

    def reply(self, match: Match, due: Due) -> str: ...


@dataclass(frozen=True)
class Secret:
    """A host with an answer for each board."""

    answers: tuple[str, ...]

    def reply(self, match: Match, due: Due) -> str:
        return clue_for(due.guess, self.answers[due.board])


class Absurdle:
    """A host with no answer. It puts off the end for as long as it can."""

    def reply(self, match: Match, due: Due) -> str:
        return absurdle_clue(due.guess, match.boards[due.board].candidates)


def answered(match: Match, host: Host) -> Match:
    """The match with every clue that is due. A host's clues need no checking."""
    while owed := clues_due(match):
        boards = list(match.boards)
        for due in owed:
            if not (board := boards[due.board]).solved:
                turn = Turn(due.guess, host.reply(match, due))
                boards[due.board] = replace(board, turns=(*board.turns, turn))
        match = replace(match, boards=tuple(boards))
    return match


def fits(match: Match, host: Secret) -> bool:
    """Whether these answers would have given every clue of the match."""
    pairs = zip(match.boards, host.answers, strict=True)
    return all(clue_for(turn.guess, word) == turn.clue for b, word in pairs for turn in b.turns)


def absurdle_clue(guess: str, candidates: Iterable[str]) -> str:
    """The clue that keeps the most candidates. There must be at least one.

    >>> absurdle_clue("batch", ["batch", "catch", "hatch"])
    'BGGGG'
    """
    groups = partition(candidates, guess)
    return min(groups, key=lambda clue: (-len(groups[clue]), generosity(clue)))


def generosity(clue: str) -> tuple[int, int, list[int]]:
    """Absurdle breaks a tie with the least of these: greens, yellows, colours from the left."""
    return clue.count(GREEN), clue.count(YELLOW), [COLOURS.index(colour) for colour in clue]
