"""A game so far. It never changes: playing and undoing give a new one."""

from collections.abc import Iterable, Mapping
from dataclasses import KW_ONLY, dataclass, fields, replace
from functools import cached_property

from wordlebot._errors import WordlebotError, check_type
from wordlebot._rules.clues import Turn, read_clue
from wordlebot._rules.facts import contradictions, hard_mode_faults, impossibilities
from wordlebot._rules.vocabulary import Vocabulary, chances_after


class Contradiction(WordlebotError):
    """Rows that cannot all be true. The fault may be in any of them."""

    def __init__(self, message: str, turns: tuple[Turn, ...] = ()) -> None:
        super().__init__(message)
        self.turns = turns


@dataclass(frozen=True)
class Game:
    """`Game(vocabulary, hard=False)` is an empty board."""

    vocabulary: Vocabulary
    _: KW_ONLY
    hard: bool = False
    turns: tuple[Turn, ...] = ()

    def __post_init__(self) -> None:
        check_type("vocabulary", self.vocabulary, Vocabulary, "a Vocabulary")

    def __getstate__(self) -> dict[str, object]:
        """The candidates cannot be pickled, and are found again."""
        return {field.name: getattr(self, field.name) for field in fields(self)}

    @property
    def solved(self) -> bool:
        return bool(self.turns) and self.turns[-1].won

    @cached_property
    def candidates(self) -> Mapping[str, float]:
        """Each answer that fits every row, with its chance, the likeliest first."""
        return chances_after(self.vocabulary, self.turns)

    def play(self, guess: str, clue: str) -> "Game":
        """The game after one more row. The guess need not be in the vocabulary."""
        if self.solved:
            raise WordlebotError("the game is already solved")
        turn = read_turn(self.vocabulary, guess, clue)
        check_legal(self, turn.guess)
        return with_turns(self, (*self.turns, turn))

    def undo(self) -> "Game":
        """The game without its last row."""
        if not self.turns:
            raise WordlebotError("there is nothing to undo")
        return replace(self, turns=self.turns[:-1])


def read_turn(vocabulary: Vocabulary, guess: str, clue: str) -> Turn:
    turn = Turn(vocabulary.read(guess), read_clue(clue, vocabulary.length))
    if why := next(impossibilities(turn, vocabulary.show), None):
        raise WordlebotError(f"{vocabulary.show(turn.guess)} cannot get {turn.clue}: {why}")
    return turn


def check_legal(game: Game, guess: str) -> None:
    show = game.vocabulary.show
    if game.hard and (why := next(hard_mode_faults(guess, game.turns, show), None)):
        raise WordlebotError(f"{show(guess)} is not allowed in hard mode: {why}")


def with_turns(game: Game, turns: Iterable[Turn]) -> Game:
    """The same game with other rows, so long as they can all be true."""
    turns = tuple(turns)
    if why := next(contradictions(turns, game.vocabulary.show), None):
        raise Contradiction(why, turns)
    if any(turn.won for turn in turns[:-1]):
        raise WordlebotError("only the last row can be all green")
    return replace(game, turns=turns)


def with_clue(game: Game, row: int, clue: str) -> Game:
    """The same game with another clue in one row. It is not checked against the others."""
    turns = list(game.turns)
    turns[row] = Turn(turns[row].guess, clue)
    return replace(game, turns=tuple(turns))


def is_stuck(game: Game) -> bool:
    """Whether no answer fits. An empty board is spared the count."""
    return bool(game.turns) and not game.candidates
