"""Hosts give the clues. When the player reads them off another screen, there is none."""

from dataclasses import dataclass
from typing import Protocol

from wordlebot._rules.clues import clue_for
from wordlebot._rules.match import Due, Match, clues_due, with_clues


class Host(Protocol):
    """Whoever knows what colours a guess gets."""

    def reply(self, match: Match, due: Due) -> str: ...


@dataclass(frozen=True)
class Secret:
    """A host with an answer for each board."""

    answers: tuple[str, ...]

    def reply(self, match: Match, due: Due) -> str:
        return clue_for(due.guess, self.answers[due.board])


def answered(match: Match, host: Host) -> Match:
    """The match with every clue that is due."""
    while due := clues_due(match):
        match = with_clues(match, [host.reply(match, due[0])])
    return match
