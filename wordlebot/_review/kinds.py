"""The kinds of reason why a guess was weak."""

from enum import StrEnum


class ReasonKind(StrEnum):
    """The kinds of reason why a guess was weak.

    The string values are public: they appear in JSON output and in the library's API.
    """

    FORGOT_CLUE = "forgot_clue"
    LOOK_ALIKES = "look_alikes"
    UNLIKELY_WORD = "unlikely_word"
    PLURAL = "plural"
    MISSED_WIN = "missed_win"
    RETESTED_LETTERS = "retested_letters"
    REPEATED_LETTER = "repeated_letter"
    RARE_LETTERS = "rare_letters"
    SAME_COLOURS = "same_colours"
    WEAK_OPENER = "weak_opener"
    PAST_ANSWER = "past_answer"
    BETTER_CHANCE = "better_chance"
    BETTER_LETTERS = "better_letters"
    BETTER_PLACES = "better_places"
    BETTER_SPLIT = "better_split"
    CLOSE = "close"
    OTHER = "other"

    @property
    def is_fault(self) -> bool:
        """True if this reason names a flaw in the guess itself, such as a forgotten clue.

        Only such flaws are reported as a player's habits. Most other reasons just say that a better
        word existed.
        """
        return self not in _NO_FAULTS


_NO_FAULTS = {
    ReasonKind.PAST_ANSWER,
    ReasonKind.BETTER_CHANCE,
    ReasonKind.BETTER_LETTERS,
    ReasonKind.BETTER_PLACES,
    ReasonKind.BETTER_SPLIT,
    ReasonKind.CLOSE,
    ReasonKind.OTHER,
}
