"""The marks of a game, as the record keeps them."""

from typing import NamedTuple

from wordlebot._review.kinds import ReasonKind

_LARGEST_MARK = 10**6
_KINDS = {"", *ReasonKind}


class TurnMarks(NamedTuple):
    """The rating of one turn, and its costliest fault if it was weak."""

    skill: int
    guesses_lost: float
    kind: str = ""
    saved_by_mending: float = 0.0  # in guesses
    text: str = ""


class GameMarks(NamedTuple):
    """The rating of one game."""

    skill: int | None  # None if it is outdated
    luck: int
    bot_guesses: int | None  # for the same answer, if that is known
    turns: tuple[TurnMarks, ...] = ()
    crowd: float | None = None  # an estimate of its average on the same answer
    answers_known: int = 0  # of earlier puzzles; with others, the bot plays otherwise

    def is_sound(self) -> bool:
        """Tell whether wordlebot could have given these marks."""
        numbers: list[float] = [self.skill or 0, self.luck, self.bot_guesses or 0, self.crowd or 0]
        for turn in self.turns:
            numbers += turn.skill, turn.guesses_lost, turn.saved_by_mending
        kinds = {turn.kind for turn in self.turns}
        return all(0 <= number < _LARGEST_MARK for number in numbers) and kinds <= _KINDS
