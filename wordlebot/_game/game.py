"""One board and its rows. A game is immutable, so playing and undoing return a new one."""

from collections.abc import Collection, Mapping
from dataclasses import KW_ONLY, dataclass, fields, replace
from functools import cached_property

from wordlebot._game.clues import Turn, read_clue
from wordlebot._game.facts import Facts, contradictions, impossibilities
from wordlebot._game.hard_mode import find_breaches
from wordlebot._game.vocabulary import Partition, Vocabulary
from wordlebot._messages import WordlebotError, check_type


class AgainstHardMode(WordlebotError):
    """A guess that hard mode forbids, because it leaves out a green or a yellow letter."""


class Contradiction(WordlebotError):
    """An error for rows that cannot all be true. Any one of the rows may be the mistaken one."""


@dataclass(frozen=True)
class Game:
    """One board of Wordle. `Game(vocabulary)` is an empty one, and `hard=True` sets hard mode.

    A game is immutable: `play` and `undo` return a new one. Only the members that docs/api.md lists
    are public.

    >>> words = Vocabulary("pets", {"cat": 3, "bat": 1, "dog": 4}, ("cat", "bat", "dog"), length=3)
    >>> game = Game(words).play("dog", "bbb")
    >>> dict(game.candidates)
    {'cat': 0.75, 'bat': 0.25}
    >>> game.play("cat", "ggg").solved, game.undo().turns
    (True, ())
    """

    vocabulary: Vocabulary
    _: KW_ONLY
    hard: bool = False
    turns: tuple[Turn, ...] = ()

    def __post_init__(self) -> None:
        check_type("vocabulary", self.vocabulary, Vocabulary, "a Vocabulary")

    def __getstate__(self) -> dict[str, object]:
        """Pickle the fields alone. The cached candidates are worked out again when needed."""
        return {field.name: getattr(self, field.name) for field in fields(self)}

    @property
    def solved(self) -> bool:
        """True if the last row is all green."""
        return bool(self.turns) and self.turns[-1].won

    @cached_property
    def candidates(self) -> Mapping[str, float]:
        """Each answer that fits every row, mapped to its chance, with the likeliest first."""
        return self.vocabulary.candidates_after(self.turns)

    @property
    def likely_words(self) -> Collection[str]:
        return self.vocabulary.likely_among(self.candidates)

    @property
    def facts(self) -> Facts:
        return Facts.from_turns(self.turns)

    @property
    def is_stuck(self) -> bool:
        """True if no possible answer fits the rows. A board with no rows is never stuck."""
        return bool(self.turns) and not self.candidates

    def play(self, guess: str, clue: str) -> "Game":
        """Return the game after one more row.

        The guess need not be in the vocabulary, and the clue may be written in any way that the
        prompt takes. `WordlebotError` is raised if the game is solved, if hard mode forbids the
        guess, or if the clue is impossible or contradicts an earlier row.
        """
        if self.solved:
            raise WordlebotError("the game is already solved")
        turn = Turn(self.vocabulary.read(guess), read_clue(clue, self.vocabulary.length))
        self._check_possible(turn)
        self.check_legal(turn.guess)
        game = self.with_turn(turn)
        game.check_rows()
        return game

    def undo(self) -> "Game":
        """Return the game without its last row. Raise `WordlebotError` if it has no rows."""
        if not self.turns:
            raise WordlebotError("there is nothing to undo")
        return replace(self, turns=self.turns[:-1])

    def split_by(self, guess: str) -> Partition:
        """Group the candidates by the clue that each would give a guess."""
        return self.vocabulary.groups_after(self.turns, guess)

    def with_turn(self, turn: Turn) -> "Game":
        """Add a row, without checking it."""
        return replace(self, turns=(*self.turns, turn))

    def with_row(self, row: int, guess: str | None = None, clue: str | None = None) -> "Game":
        """Change the guess or the clue of a row, without checking it."""
        turns = list(self.turns)
        turns[row] = Turn(guess or turns[row].guess, clue or turns[row].clue)
        return replace(self, turns=tuple(turns))

    def allows(self, guess: str) -> bool:
        """Tell whether a guess may be played now. Outside hard mode, every guess may be."""
        return not (self.hard and any(find_breaches(self.facts, guess)))

    def check_legal(self, guess: str) -> None:
        """Raise an error with the reason if hard mode forbids a guess."""
        if not self.allows(guess):
            show = self.vocabulary.show
            why = next(find_breaches(self.facts, guess, show))
            raise AgainstHardMode(f"{show(guess)} is not allowed in hard mode: {why}")

    def check_rows(self) -> None:
        """Raise an error with the reason unless the rows can all be true."""
        for turn in self.turns:
            self._check_possible(turn)
        if why := next(contradictions(self.turns, self.vocabulary.show), None):
            raise Contradiction(why)
        if any(turn.won for turn in self.turns[:-1]):
            raise WordlebotError("only the last row can be all green")

    def _check_possible(self, turn: Turn) -> None:
        show = self.vocabulary.show
        if why := next(impossibilities(turn, show), None):
            raise WordlebotError(f"{show(turn.guess)} cannot get {turn.clue}: {why}")
