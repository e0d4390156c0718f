"""The bot, which gives all advice. It passes each match to the strategy for that kind of game."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from pkgutil import resolve_name
from typing import NamedTuple, Protocol

from wordlebot._game.hosts import Host
from wordlebot._game.match import Match
from wordlebot._game.vocabulary import MAX_WORDS, USUAL_LENGTH
from wordlebot._messages import BadOption, Progress, ignore
from wordlebot._solver.strategy import (
    MOVE,
    OPENING_WORK,
    PROOF,
    Advice,
    Choice,
    Limit,
    Objective,
    Strategy,
    Suggestion,
    Task,
)


class OpenerStore(Protocol):
    """Keeps the best first guesses, since searching for one takes seconds."""

    def find_bundled(self, match: Match, objective: Objective) -> tuple[str, ...]:
        """Return the openers that come with the word list and suit this match, the best first."""

    def find_cached(self, match: Match, objective: Objective) -> str | None:
        """Return an opener that was found before."""

    def cache(self, match: Match, objective: Objective, opener: str) -> None:
        """Remember an opener that was just found."""

    def recall_figures(
        self, task: Task, word: str, work_out: Callable[[], Suggestion]
    ) -> Suggestion:
        """Return the stored `Suggestion` for a first guess, or call `work_out` if there is none."""


class Solution(NamedTuple):
    """A match that the bot has finished."""

    match: Match
    proven: bool  # true if each guess was proven best, apart from the player's own opening words


@dataclass(frozen=True)
class Bot:
    """Chooses, ranks and compares guesses.

    In any match given to the bot, at least one word must fit the clues of each board in play.
    """

    limit: Limit
    objective: Objective
    openers: OpenerStore
    opening: tuple[str, ...] = ()  # first guesses that the player insists on

    @classmethod
    def for_match(
        cls,
        match: Match,
        openers: OpenerStore,
        *,
        exact: bool = False,
        familiar: bool | None = None,
    ) -> "Bot":
        """Make a bot for a match.

        `familiar` says whether the bot proposes only well-known words. If it is None, the match's
        vocabulary decides.
        """
        match.variant.check_options({"--hard": match.hard, "--exact": exact})
        if familiar is None:
            familiar = match.vocabulary.keeps_to_familiar
        return cls(PROOF if exact else MOVE, Objective(familiar=familiar), openers)

    def with_skipped(self, *words: str) -> "Bot":
        """Return a bot that proposes these words only when no other word fits the clues."""
        skipped = self.objective.skipped.union(words)
        return replace(self, objective=replace(self.objective, skipped=skipped))

    def with_every_word(self) -> "Bot":
        """Return a bot that may play offensive words too, as published optimal strategies do.

        Such a bot is used only in benchmarks, and to prove which opener is best.
        """
        return replace(self, objective=replace(self.objective, may_offend=True))

    def with_jobs(self, jobs: int) -> "Bot":
        return replace(self, limit=replace(self.limit, jobs=jobs))

    def best(self, match: Match, progress: Progress = ignore) -> Choice:
        """Choose the guess to play.

        That is the player's next fixed opening word if there is one, and otherwise the best guess
        found.
        """
        if word := self._next_opening_word(match):
            return Choice(word, proven=False)
        if openers := self._find_openers(match, progress):
            return Choice(openers[0], proven=False)
        return _strategy(match).best(self._task(match, self._limit_for(match), progress))

    def rank(self, match: Match, top: int, progress: Progress = ignore) -> Advice:
        """Find the best guesses, and what to expect of each."""
        task = self._task(match, self._limit_for(match), progress)
        if top < 1:
            raise BadOption(f"top must be at least 1, not {top}")
        if self.limit.exact and not (match.guesses or self.objective.skipped):
            # The player sees only the opener, and none of the later guesses that the search tries.
            # So those later guesses may include offensive words.
            proof = task._replace(objective=self.with_every_word().objective)
            advice = _strategy(match).rank(proof, min(top, MAX_WORDS), ())
            if advice.guess not in match.vocabulary.last_resorts:
                return advice
        openers = () if self.limit.exact else self._find_openers(match, progress)
        return _strategy(match).rank(task, min(top, MAX_WORDS), openers)

    def compare(
        self, match: Match, words: Sequence[str], progress: Progress = ignore
    ) -> list[Suggestion]:
        """Return a `Suggestion` for each word, in order. Each word gets the same search budget."""
        return _strategy(match).compare(self._task(match, self.limit, progress), words)

    def rate(self, match: Match, word: str) -> Suggestion:
        """Return a `Suggestion` for one word, with its expected guesses and chance of a loss.

        The result for a first guess is stored, since it is slow to compute and is needed every day.
        """
        task = self._task(match, self.limit, ignore)

        def work_out() -> Suggestion:
            return _strategy(match).compare(task, [word])[0]

        is_usual = self._is_usual_start(match) and match.vocabulary.edition
        return self.openers.recall_figures(task, word, work_out) if is_usual else work_out()

    def solve(self, match: Match, host: Host, progress: Progress = ignore) -> Solution:
        """Play a match to its end."""
        proven = True
        while not match.solved:
            choice = self.best(match.with_fallback_words(), progress)
            proven &= choice.proven or choice.word == self._next_opening_word(match)
            match = match.with_guess(choice.word).with_clues_from(host)
        return Solution(match, proven)

    def prepare(self, match: Match) -> None:
        """Build the tables that later moves will need, so that those moves come sooner."""
        _strategy(match).prepare(Task(match, self.objective, self.limit, ignore))

    def _next_opening_word(self, match: Match) -> str | None:
        """Return the next of the player's fixed opening words, or None if there is none to play.

        A word is not played if the player has skipped it, if hard mode forbids it, or if the
        earlier guesses did not follow the opening.
        """
        played = len(match.guesses)
        if played >= len(self.opening) or match.guesses != self.opening[:played]:
            return None
        word = self.opening[played]
        return word if match.boards[0].allows(word) and word not in self.objective.skipped else None

    def _find_openers(self, match: Match, progress: Progress) -> Sequence[str]:
        """Return the best first guesses, or an empty sequence if the match has begun.

        The guesses come bundled with the word list, or from the cache. If neither has any, and the
        match starts from the usual position, a search finds one opener and caches it.
        """
        if match.guesses or not match.variant.caches_openers:
            return ()
        bundled = self.openers.find_bundled(match, self.objective)
        if bundled or self.limit.exact or not self._is_usual_start(match):
            allowed = (
                self.objective.guesses(match.vocabulary) if self.objective.skipped else bundled
            )
            return [word for word in bundled if word in allowed]
        if not (opener := self.openers.find_cached(match, self.objective)):
            # Only common words are tried. The opener is reused every day, so a rare word that the
            # player's Wordle app rejects would be rejected every day.
            surest = match.with_vocabulary(match.vocabulary.keeping_to_common_words)
            opener = (
                _strategy(match).best(self._task(surest, self._limit_for(match), progress)).word
            )
            self.openers.cache(match, self.objective, opener)
        return [opener]

    def _is_usual_start(self, match: Match) -> bool:
        """Tell whether this is the position that every game starts from.

        Its best guess is used again and again, so it is worth a long search.
        """
        return not (match.guesses or self.objective.skipped or match.vocabulary.weighted_by_grids)

    def _limit_for(self, match: Match) -> Limit:
        if not self._is_usual_start(match):
            return self.limit
        # The search's budget is cut for words longer or shorter than five letters, so that it takes
        # about as long as for five. Long words are slow to score, and short ones need many turns.
        ratio = match.vocabulary.length / USUAL_LENGTH
        return self.limit.with_work(OPENING_WORK * min(ratio, 1 / ratio) ** 2)

    def _task(self, match: Match, limit: Limit, progress: Progress) -> Task:
        match.check_can_be_solved()
        return Task(match, self.objective, limit, progress)


def _strategy(match: Match) -> Strategy:
    strategy: Strategy = resolve_name(match.variant.strategy)()
    return strategy
