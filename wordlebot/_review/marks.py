"""The marks of a game, as the record keeps them."""

from typing import NamedTuple

from wordlebot._review.kinds import ReasonKind

TOP_MARK = 99
GOOD_MARK = 85  # a guess that is marked lower gets reasons
WEAK_MARK = 70  # a guess that is marked lower is a mistake

_LARGEST_MARK = 10**6
_KINDS = {"", *ReasonKind}


class TurnMarks(NamedTuple):
    """The rating of one turn, and its costliest fault if it was weak."""

    skill: int
    guesses_lost: float
    kind: str = ""
    saved_by_mending: float = 0.0  # the guesses that avoiding its fault would have saved
    text: str = ""

    @property
    def is_mistake(self) -> bool:
        """True if the guess has a fault, or is weak.

        That a better word exists is no mistake by itself.
        """
        return bool(self.kind) and (ReasonKind(self.kind).is_fault or self.skill < WEAK_MARK)


class Yardsticks(NamedTuple):
    """How the bot and the crowd do on a game's answer. Each is None if it is not known."""

    bot_guesses: int | None
    crowd: float | None  # an estimate of the crowd's average


class GameMarks(NamedTuple):
    """The rating of one game."""

    skill: int | None  # None if it came from an older way of marking
    luck: int
    bot_guesses: int | None  # the bot's score on the same answer, if that is known
    turns: tuple[TurnMarks, ...] = ()
    crowd: float | None = None  # an estimate of the crowd's average on the same answer
    # How many earlier answers were known when the game was marked. The marks are made again if that
    # changes.
    answers_known: int = 0
    par: float | None = None  # the guesses that the best play needs on an ordinary word

    @property
    def without_luck(self) -> float | None:
        """The guesses that the game's choices would need with ordinary luck on an ordinary word."""
        return self.par and self.par + sum(turn.guesses_lost for turn in self.turns)

    def is_sound(self) -> bool:
        """Tell whether the values are possible ones, so that a damaged file can be refused."""
        numbers: list[float] = [self.skill or 0, self.luck, self.bot_guesses or 0, self.crowd or 0]
        numbers.append(self.par or 0)
        for turn in self.turns:
            numbers += turn.skill, turn.guesses_lost, turn.saved_by_mending
        kinds = {turn.kind for turn in self.turns}
        return all(0 <= number < _LARGEST_MARK for number in numbers) and kinds <= _KINDS
