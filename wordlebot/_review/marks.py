"""The marks of a game, as the record keeps them."""

from typing import NamedTuple

from wordlebot._review.kinds import ReasonKind

TOP_MARK = 99
GOOD_MARK = 85  # a guess that is marked lower gets reasons
WEAK_MARK = 70  # and one lower than this is a mistake

_LARGEST_MARK = 10**6
_KINDS = {"", *ReasonKind}


class TurnMarks(NamedTuple):
    """The rating of one turn, and its costliest fault if it was weak."""

    skill: int
    guesses_lost: float
    kind: str = ""
    saved_by_mending: float = 0.0  # in guesses
    text: str = ""

    @property
    def is_mistake(self) -> bool:
        """True if it has a fault, or is weak. Being merely bettered is no mistake."""
        return bool(self.kind) and (ReasonKind(self.kind).is_fault or self.skill < WEAK_MARK)


class Yardsticks(NamedTuple):
    """How others do on a game's answer. Each is None where it is not known."""

    bot_guesses: int | None
    crowd: float | None  # an estimate of its average


class GameMarks(NamedTuple):
    """The rating of one game."""

    skill: int | None  # None if it is outdated
    luck: int
    bot_guesses: int | None  # for the same answer, if that is known
    turns: tuple[TurnMarks, ...] = ()
    crowd: float | None = None  # an estimate of its average on the same answer
    answers_known: int = 0  # of earlier puzzles; with others, the bot plays otherwise
    par: float | None = None  # the guesses that the best play needs on an ordinary word

    @property
    def without_luck(self) -> float | None:
        """The guesses that the game's choices would need with ordinary luck on an ordinary word."""
        return self.par and self.par + sum(turn.guesses_lost for turn in self.turns)

    def is_sound(self) -> bool:
        """Tell whether wordlebot could have given these marks."""
        numbers: list[float] = [self.skill or 0, self.luck, self.bot_guesses or 0, self.crowd or 0]
        numbers.append(self.par or 0)
        for turn in self.turns:
            numbers += turn.skill, turn.guesses_lost, turn.saved_by_mending
        kinds = {turn.kind for turn in self.turns}
        return all(0 <= number < _LARGEST_MARK for number in numbers) and kinds <= _KINDS
