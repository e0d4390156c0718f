"""The bot: a strategy, and all the choices about how to use it."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import lru_cache
from typing import Protocol

from wordlebot._errors import BadOption, WordlebotError
from wordlebot._reporting import Progress, silently
from wordlebot._rules.facts import hard_mode_faults
from wordlebot._rules.game import Contradiction, is_stuck
from wordlebot._rules.match import Match, blaming_board, open_boards
from wordlebot._rules.vocabulary import (
    MAX_WORDS,
    Vocabulary,
    is_listed,
    labels,
    relabelled,
    reweighed,
)
from wordlebot._solver.strategies import Variant, strategy_for, variant_of
from wordlebot._solver.strategy import (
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

    def bundled(self, match: Match, objective: Objective) -> tuple[str, ...]:
        """The openers that come with the word list and suit this match, the best first."""

    def cached(self, match: Match, objective: Objective) -> str | None:
        """An opener that was found before."""

    def keep(self, match: Match, objective: Objective, opener: str) -> None:
        """Remember one that was just found."""


@dataclass(frozen=True)
class Bot:
    """Chooses, ranks and compares guesses. Make one with `bot_for`."""

    variant: Variant
    limit: Limit
    objective: Objective
    openers: Openers
    opening: tuple[str, ...] = ()  # first guesses that the player insists on

    def best(self, match: Match, progress: Progress = silently) -> Choice:
        """The guess to play. Unless it is the player's own opening, it is the first of `rank`."""
        if word := self._insisted(match):
            return Choice(word, proven=False)
        if openers := self._openers(match, progress):
            return Choice(openers[0], proven=False)
        return strategy_for(self.variant).best(self._task(match, self._limit_in(match), progress))

    def rank(self, match: Match, top: int, progress: Progress = silently) -> Advice:
        if top < 1:
            raise BadOption(f"top must be at least 1, not {top}")
        task = self._task(match, self._limit_in(match), progress)
        openers = () if self.limit.exact else self._openers(match, progress)
        return strategy_for(self.variant).rank(task, min(top, MAX_WORDS), openers)

    def compare(
        self, match: Match, words: Sequence[str], progress: Progress = silently
    ) -> list[Suggestion]:
        """What to expect of each word, judged alike, in the order given."""
        return strategy_for(self.variant).compare(self._task(match, self.limit, progress), words)

    def view(self, match: Match) -> Match:
        """The match as the bot sees it: widened if need be, and with skipped words in doubt."""
        match, skipped = widened(match), self.objective.skipped
        if not (skipped and is_listed(match.vocabulary)):
            return match
        boards = (
            replace(b, vocabulary=_with_skips_sunk(b.vocabulary, skipped)) for b in match.boards
        )
        return replace(match, boards=tuple(boards))

    def prepare(self, match: Match) -> None:
        """Do now what later moves would otherwise wait for."""
        strategy_for(self.variant).prepare(Task(match, self.objective, self.limit, silently))

    def skipping(self, word: str) -> "Bot":
        """The same bot, proposing this word only when no other fits."""
        objective = replace(self.objective, skipped=self.objective.skipped | {word})
        return replace(self, objective=objective)

    def _insisted(self, match: Match) -> str | None:
        """The next word of the player's opening, unless it is skipped or hard mode forbids it."""
        played, board = len(match.guesses), match.boards[0]
        if played >= len(self.opening) or match.guesses != self.opening[:played]:
            return None
        word = self.opening[played]
        illegal = board.hard and any(hard_mode_faults(word, board.turns, str))
        return None if illegal or word in self.objective.skipped else word

    def _openers(self, match: Match, progress: Progress) -> Sequence[str]:
        """The best first guesses, if one is due and of a sort that is kept."""
        if match.guesses or not self.variant.keeps_openers:
            return ()
        bundled = self.openers.bundled(match, self.objective)
        if bundled or self.limit.exact or not self._worth_keeping(match):
            return [word for word in bundled if word not in self.objective.skipped]
        if not (opener := self.openers.cached(match, self.objective)):
            task = self._task(match, self._limit_in(match), progress)
            opener = strategy_for(self.variant).best(task).word
            self.openers.keep(match, self.objective, opener)
        return [opener]

    def _worth_keeping(self, match: Match) -> bool:
        """Whether the same first guess will be wanted again, and so deserves a long search."""
        return not (match.guesses or self.objective.skipped or labels(match.vocabulary).by_grids)

    def _limit_in(self, match: Match) -> Limit:
        return self.limit.with_work(OPENING_WORK) if self._worth_keeping(match) else self.limit

    def _task(self, match: Match, limit: Limit, progress: Progress) -> Task:
        check_fits(match := self.view(match))
        return Task(match, self.objective, limit, progress)


def bot_for(
    match: Match, openers: Openers, *, exact: bool = False, familiar: bool | None = None
) -> Bot:
    """Unless `familiar` says, the word list decides whether the bot keeps to known words."""
    variant, hard = variant_of(match), match.boards[0].hard
    for option, asked in ("--hard", hard), ("--exact", exact):
        if asked and option in variant.refuses:
            raise BadOption(f"{option} makes no sense with {variant.option}")
    if familiar is None:
        familiar = labels(match.vocabulary).keeps_to_familiar
    return Bot(variant, PROOF if exact else MOVE, Objective(familiar=familiar), openers)


def check_fits(match: Match) -> None:
    """Advice needs a board to solve, and a word that fits it."""
    if match.solved:
        raise WordlebotError("the game is already solved")
    for index in open_boards(match):
        if is_stuck(board := match.boards[index]):
            with blaming_board(match, index):
                raise Contradiction("no answer in the word list fits these clues", board.turns)


def widened(match: Match) -> Match:
    """Where no listed answer fits, any word that may be guessed becomes a possible answer."""
    boards = (
        replace(board, vocabulary=_all_possible(board.vocabulary)) if is_stuck(board) else board
        for board in match.boards
    )
    return replace(match, boards=tuple(boards))


@lru_cache(2)
def _all_possible(vocabulary: Vocabulary) -> Vocabulary:
    # The slope keeps familiar words first.
    weights = {word: 1 / (1000 + rank) for rank, word in enumerate(vocabulary.guesses)}
    return reweighed(vocabulary, weights) if weights else vocabulary


@lru_cache(4)
def _with_skips_sunk(vocabulary: Vocabulary, skipped: frozenset[str]) -> Vocabulary:
    """A word that a game refuses is not its answer. But the player may only dislike it."""
    doubted = reweighed(vocabulary, vocabulary.weights, skipped)
    return relabelled(doubted, edition=labels(vocabulary).edition)  # the other openers still suit
