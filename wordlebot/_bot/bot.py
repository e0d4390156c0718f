"""The bot: a strategy, and all the choices about how to use it."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import lru_cache
from typing import Protocol

from wordlebot._bot.strategies import Kind, kind_for, strategy_for
from wordlebot._errors import BadOption, WordlebotError
from wordlebot._reporting import Progress, silently
from wordlebot._rules.game import Contradiction, Game
from wordlebot._rules.match import Match, blaming_board, open_boards
from wordlebot._rules.vocabulary import Vocabulary, reweighed
from wordlebot._strategy import (
    MOVE,
    OPENING_WORK,
    PROOF,
    Advice,
    Choice,
    Limit,
    Objective,
    Suggestion,
    Task,
)


class Openers(Protocol):
    """Where first guesses are kept, since finding one takes seconds."""

    def bundled(self, match: Match, objective: Objective) -> str | None:
        """The opener that comes with the word list, if it suits this match."""

    def cached(self, match: Match, objective: Objective) -> str | None:
        """An opener that was found before."""

    def keep(self, match: Match, objective: Objective, opener: str) -> None:
        """Remember one that was just found."""


@dataclass(frozen=True)
class Bot:
    """Chooses, ranks and compares guesses. Make one with `bot_for`."""

    kind: Kind
    limit: Limit
    objective: Objective
    openers: Openers
    opening: tuple[str, ...] = ()  # first guesses that the player insists on

    def best(self, match: Match, progress: Progress = silently) -> Choice:
        """The guess to play. Unless it is the player's own opening, it is the first of `rank`."""
        played = len(match.guesses)
        if played < len(self.opening) and match.guesses == self.opening[:played]:
            return Choice(self.opening[played], proven=False)
        if opener := self.opener(match, progress):
            return Choice(opener, proven=False)
        return strategy_for(self.kind).best(self._task(match, self._limit_in(match), progress))

    def rank(self, match: Match, top: int, progress: Progress = silently) -> Advice:
        if top < 1:
            raise BadOption(f"top must be at least 1, not {top}")
        task = self._task(match, self._limit_in(match), progress)
        first = None if self.limit.exact else self.opener(match, progress)
        return strategy_for(self.kind).rank(task, top, first)

    def compare(
        self, match: Match, words: Sequence[str], progress: Progress = silently
    ) -> list[Suggestion]:
        """What to expect of each word, judged alike, in the order given."""
        return strategy_for(self.kind).compare(self._task(match, MOVE, progress), words)

    def opener(self, match: Match, progress: Progress = silently) -> str | None:
        """The bot's first guess, if it is due and of a sort that is kept. A proof keeps none."""
        if match.guesses or not self.kind.keeps_openers:
            return None
        if (opener := self.openers.bundled(match, self.objective)) or self.limit.exact:
            return opener
        if not (opener := self.openers.cached(match, self.objective)):
            task = self._task(match, self._limit_in(match), progress)
            opener = strategy_for(self.kind).best(task).word
            self.openers.keep(match, self.objective, opener)
        return opener

    def _limit_in(self, match: Match) -> Limit:
        return self.limit if match.guesses else self.limit.with_work(OPENING_WORK)

    def _task(self, match: Match, limit: Limit, progress: Progress) -> Task:
        check_fits(match := widened(match))
        return Task(match, self.objective, limit, progress)


def bot_for(match: Match, openers: Openers, *, exact: bool = False) -> Bot:
    kind, hard = kind_for(match), match.boards[0].hard
    for option, asked in ("--hard", hard), ("--exact", exact):
        if asked and option in kind.refuses:
            raise BadOption(f"{option} makes no sense with {kind.option}")
    # Hard mode cannot dodge every trap, and would pay dearly for trying.
    objective = Objective(loss_charge=200 if hard else 2000)
    return Bot(kind, PROOF if exact else MOVE, objective, openers)


def check_fits(match: Match) -> None:
    """Advice needs a board to solve, and a word that fits it."""
    if match.solved:
        raise WordlebotError("the game is already solved")
    for index in open_boards(match):
        if _stuck(board := match.boards[index]):
            with blaming_board(match, index):
                raise Contradiction("no answer in the word list fits these clues", board.turns)


def widened(match: Match) -> Match:
    """Where no listed answer fits, any word that may be guessed becomes a possible answer."""
    boards = (
        replace(board, vocabulary=_all_possible(board.vocabulary)) if _stuck(board) else board
        for board in match.boards
    )
    return replace(match, boards=tuple(boards))


def _stuck(board: Game) -> bool:
    return bool(board.turns) and not board.candidates


@lru_cache(2)
def _all_possible(vocabulary: Vocabulary) -> Vocabulary:
    # The slope keeps familiar words first.
    weights = {word: 1 / (1000 + rank) for rank, word in enumerate(vocabulary.guesses)}
    return reweighed(vocabulary, weights) if weights else vocabulary
