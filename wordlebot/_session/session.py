"""The state of a game between two lines of input."""

from dataclasses import dataclass, replace
from functools import cached_property

from wordlebot._analysis.repair import Repair, repairs
from wordlebot._bot.bot import Bot, widened
from wordlebot._errors import WordlebotError, counted
from wordlebot._reporting import Progress, silently
from wordlebot._rules.game import check_legal, with_clue
from wordlebot._rules.match import (
    Match,
    Mistyped,
    checked,
    clues_due,
    open_boards,
    with_board,
    with_clues,
    with_guess,
    with_word,
)
from wordlebot._session.actions import Accept, Action, Fix, Pick, Play, Undo
from wordlebot._strategy import Choice


@dataclass(frozen=True)
class Session:
    """A match, and all that the next action may refer to. An action that fails changes nothing."""

    match: Match
    bot: Bot
    proposal: Choice | None = None
    picked: str | None = None  # the player's own word, which takes the next clue
    offers: tuple[Repair, ...] = ()

    @cached_property
    def position(self) -> Match:
        """The match as the bot sees it."""
        return widened(self.match)

    @property
    def stuck(self) -> bool:
        """Whether some board has no word left at all."""
        return not all(self.position.boards[i].candidates for i in open_boards(self.match))

    @property
    def waiting(self) -> str | None:
        """The word that a clue would be for."""
        if due := clues_due(self.match):
            return due[0].guess
        return self.picked or (self.proposal.word if self.proposal else None)

    def apply(self, action: Action) -> "Session":
        """The state after an action. It comes at once: `advised` does the slow part."""
        match action:
            case Play(word, clues):
                return self._moved(self._played(word, clues))
            case Pick(word):
                check_legal(self.match.boards[0], word)
                return replace(self, picked=word)
            case Undo() if self.picked:
                return replace(self, picked=None)
            case Undo():
                return self._moved(self.match.undo())
            case Fix():
                return self._moved(_fixed(self.match, action))
            case Accept(offer):
                return self._moved(checked(self.offers[offer].match))

    def advised(self, progress: Progress = silently) -> "Session":
        """With the bot's proposal, if there can be one."""
        if self.proposal or self.match.solved or self.stuck:
            return self
        return replace(self, proposal=self.bot.best(self.position, progress))

    def doubting(self, fault: Mistyped) -> "Session":
        """With offers to mend rows that were refused. The mistake may be in an earlier one."""
        return replace(self, offers=repairs(fault.match))

    def _played(self, word: str | None, clues: tuple[str, ...]) -> Match:
        if guess := word or self.waiting:
            return with_clues(with_guess(self.match, guess), clues)
        return _fixed(self.match, Fix(len(self.match.guesses) - 1, None, clues[0]))

    def _moved(self, match: Match) -> "Session":
        return replace(self, match=match, proposal=None, picked=None, offers=repairs(match))


def start(match: Match, bot: Bot) -> Session:
    return Session(match, bot, offers=repairs(match))


def _fixed(match: Match, fix: Fix) -> Match:
    rows = len(match.boards[fix.board].turns if fix.clue else match.guesses)
    if not 0 <= fix.row < rows:
        raise WordlebotError(f"there is no row {fix.row + 1}: the board has {counted(rows, 'row')}")
    if fix.word:
        match = with_word(match, fix.row, fix.word)
    if fix.clue:
        match = with_board(match, fix.board, with_clue(match.boards[fix.board], fix.row, fix.clue))
    return checked(match)
