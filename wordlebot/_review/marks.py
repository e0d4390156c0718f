"""The marks for skill and luck that are stored for each game in the player's record."""

from typing import NamedTuple

from wordlebot._review.kinds import ReasonKind

TOP_MARK = 99
GOOD_MARK = 85  # a review explains what was wrong with any guess whose mark is below this
WEAK_MARK = 70  # a guess whose mark is below this counts as a mistake

_LARGEST_MARK = 10**6
_KINDS = {"", *ReasonKind}


class TurnMarks(NamedTuple):
    """The stored figures of one turn: its mark for skill and, if that is low, the main reason."""

    skill: int
    guesses_lost: float
    kind: str = ""
    saved_by_mending: float = 0.0  # the expected guesses lost to the flaw named in `kind`
    text: str = ""

    @property
    def is_mistake(self) -> bool:
        """True if the guess has a named flaw, such as a forgotten clue, or has a low mark.

        A guess is not a mistake merely because a slightly better word existed.
        """
        return bool(self.kind) and (ReasonKind(self.kind).is_fault or self.skill < WEAK_MARK)


class Yardsticks(NamedTuple):
    """How the bot and the crowd do on a game's answer. Each is None if it is not known."""

    bot_guesses: int | None
    crowd: float | None  # other players' estimated average number of guesses


class GameMarks(NamedTuple):
    """The stored figures of one game: its marks for skill and luck, and scores to compare with."""

    # This is the game's mark for skill, from 0 to 99. It is None if the game was marked by an older
    # release, on another scale, and must be marked again.
    skill: int | None
    luck: int
    bot_guesses: int | None  # the bot's score on the same answer, if that is known
    turns: tuple[TurnMarks, ...] = ()
    crowd: float | None = None  # an estimate of the crowd's average on the same answer
    # This is how many earlier puzzles' answers were known when the game was marked. Past answers
    # affect the marks, so the game is marked again if this number changes.
    answers_known: int = 0
    par: float | None = None  # the expected score with the best play, on a typical puzzle

    @property
    def without_luck(self) -> float | None:
        """The luck-adjusted score: the best play's average, plus the cost of weaker guesses."""
        return self.par and self.par + sum(turn.guesses_lost for turn in self.turns)

    def is_sound(self) -> bool:
        """Tell whether the values are possible ones, so that a damaged file can be refused."""
        numbers: list[float] = [self.skill or 0, self.luck, self.bot_guesses or 0, self.crowd or 0]
        numbers.append(self.par or 0)
        for turn in self.turns:
            numbers += turn.skill, turn.guesses_lost, turn.saved_by_mending
        kinds = {turn.kind for turn in self.turns}
        return all(0 <= number < _LARGEST_MARK for number in numbers) and kinds <= _KINDS
