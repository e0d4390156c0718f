"""The state of a game between two lines of input."""

from dataclasses import dataclass, replace
from functools import cached_property

from wordlebot._analysis.hints import Rung, check_can_hint
from wordlebot._analysis.repair import Repair, repairs
from wordlebot._daily.pasted import Grid, Pasted, after_undo, check_takes_grids, informed
from wordlebot._errors import WordlebotError
from wordlebot._reporting import Progress, silently
from wordlebot._rules.game import check_legal, is_stuck
from wordlebot._rules.hosts import Host
from wordlebot._rules.match import (
    Match,
    Mistyped,
    check_nothing_due,
    checked,
    clues_due,
    open_boards,
    turn_limit,
)
from wordlebot._rules.vocabulary import groups_after, is_listed
from wordlebot._session import moves
from wordlebot._session.actions import (
    Accept,
    Action,
    Climb,
    DropGrids,
    Fix,
    Paste,
    Pick,
    Play,
    Skip,
    Undo,
    UseGrids,
)
from wordlebot._solver.bot import Bot
from wordlebot._solver.strategy import Choice


@dataclass(frozen=True)
class Session:
    """A match, and all that the next action may refer to. An action that fails changes nothing."""

    match: Match
    bot: Bot
    host: Host | None = None  # without one, the player types the clues
    coaching: bool = False  # the bot proposes nothing, and names no word unless it is asked
    grids: tuple[Pasted, ...] = ()

    # These last until the next move.
    proposal: Choice | None = None
    picked: str | None = None  # the player's own word, which takes the next clue
    offers: tuple[Repair, ...] = ()
    rung: Rung | None = None  # of the last hint
    hinted: int = 0  # the board that it was about
    undo_to: "Session | None" = None  # what an undo returns to, if not to the row before

    @cached_property
    def position(self) -> Match:
        """The match as the bot sees it."""
        return self.bot.view(informed(self.match, self.grids))

    @property
    def finished(self) -> bool:
        """A player may play on after the last turn, but a host calls time."""
        timed_out = self.host is not None and len(self.match.guesses) == turn_limit(self.match)
        return self.match.solved or timed_out

    @property
    def stuck(self) -> bool:
        """Whether some board has no word left at all."""
        return any(is_stuck(self.position.boards[index]) for index in open_boards(self.match))

    @property
    def waiting(self) -> str | None:
        """The word that a clue would be for."""
        if due := clues_due(self.match):
            return due[0].guess
        return self.picked or (self.proposal.word if self.proposal else None)

    @property
    def certain_clue(self) -> str | None:
        """The clue that Enter gives. The coach foretells none for a word that is not yet spent."""
        if not self.waiting or (self.coaching and not clues_due(self.match)):
            return None
        return moves.certain_clue(self.position, self.waiting)

    def apply(self, action: Action) -> "Session":
        """The state after an action. It comes at once: `advised` does the slow part."""
        match action:
            case Play() if len(self.match.boards) > 1:  # a turn may take many lines to type
                return replace(self._moved(self._played(action)), undo_to=self._unpicked())
            case Play():
                return self._moved(self._played(action))
            case Pick(word):
                check_nothing_due(self.match)
                check_legal(self.match.boards[0], word)
                return replace(self, picked=word)
            case Undo():
                return self._undone()
            case Fix():
                return self._moved(moves.fixed(self.match, action, self.host))
            case Accept(offer):
                return self._moved(checked(self.offers[offer].match))
            case Skip():
                return self._skipped()
            case Climb(board):
                return self._climbed(board)
            case Paste(grids):
                return self._pasted(grids)
            case UseGrids():
                return self._with_grids(self._grids_in_use())
            case DropGrids():
                self._check_has_grids()
                return self._with_grids(())

    def advised(self, progress: Progress = silently) -> "Session":
        """With the bot's proposal, if one is wanted and there can be one."""
        if self.coaching or self.proposal or self.finished or clues_due(self.match) or self.stuck:
            return self
        return replace(self, proposal=self.bot.best(self.position, progress))

    def prepare(self) -> None:
        """Get ready for the next move. It changes nothing, so another thread may do it."""
        self.bot.prepare(position := self.position)
        if self.waiting and is_listed(position.vocabulary):
            for board in (*self.match.boards, *position.boards):
                groups_after(board.vocabulary, board.turns, self.waiting)

    def with_repairs_for(self, fault: Mistyped) -> "Session":
        """With offers to mend rows that were refused. The mistake may be in an earlier one."""
        return replace(self, offers=repairs(fault.match))

    def examined(self) -> "Session":
        """With offers to mend the rows, if they look mistyped. A host makes no typos."""
        return self if self.host else replace(self, offers=repairs(self.match))

    def _played(self, play: Play) -> Match:
        if self.host:
            return moves.hosted(self.match, play, self.host)
        if play.word or self.waiting:
            return moves.typed(self.match, play, self.waiting)
        if self.stuck and len(self.match.boards) == 1:
            return moves.fixed(self.match, Fix(len(self.match.guesses) - 1, None, play.clues[0]))
        raise WordlebotError("type your word first, and then its clue")

    def _moved(self, match: Match) -> "Session":
        grids = after_undo(self.grids, len(match.guesses))
        return Session(match, self.bot, self.host, self.coaching, grids).examined()

    def _unpicked(self) -> "Session":
        return replace(self, picked=None)

    def _undone(self) -> "Session":
        if self.picked:
            return self._unpicked()
        if self.undo_to:
            return self.undo_to
        if self.grids and not self.match.guesses:
            return self._with_grids(())
        return self._moved(self.match.undo())

    def _skipped(self) -> "Session":
        if not self.proposal:
            raise WordlebotError("there is no proposal to skip")
        if not is_listed(self.match.vocabulary):
            raise WordlebotError("with no word list I follow one fixed plan; play your own instead")
        bot = self.bot.skipping(self.proposal.word)
        fitting = (
            word for i in open_boards(self.match) for word in self.position.boards[i].candidates
        )
        if all(word in bot.objective.skipped for word in fitting):
            raise WordlebotError("no other word fits these clues; check them, or play your own")
        return replace(self, bot=bot, proposal=None, picked=None, undo_to=self._unpicked())

    def _climbed(self, board: int | None) -> "Session":
        check_nothing_due(self.match)
        if self.stuck:
            raise WordlebotError("no word fits these clues, so there is nothing to hint at")
        boards = open_boards(self.match)
        if board is None:
            fewest = min(boards, key=lambda index: len(self.position.boards[index].candidates))
            board = self.hinted if self.rung else fewest
        moves.check_open(self.match, board)
        check_can_hint(self.position.boards[board])
        climbed = self.rung if self.rung and board == self.hinted else 0
        return replace(self, rung=Rung(min(climbed + 1, Rung.BEST)), hinted=board)

    def _pasted(self, grids: tuple[Grid, ...]) -> "Session":
        check_takes_grids(self.match)
        if not grids:
            return self
        used_from = None if self.coaching else len(self.match.guesses)
        pasted = self._with_grids((*self.grids, *(Pasted(grid, used_from) for grid in grids)))
        return replace(pasted, undo_to=self._unpicked())

    def _grids_in_use(self) -> tuple[Pasted, ...]:
        self._check_has_grids()
        now = len(self.match.guesses)
        return tuple(Pasted(grid, now if row is None else row) for grid, row in self.grids)

    def _with_grids(self, grids: tuple[Pasted, ...]) -> "Session":
        return Session(self.match, self.bot, self.host, self.coaching, grids).examined()

    def _check_has_grids(self) -> None:
        if not self.grids:
            raise WordlebotError("this game has no grids; paste some first")
