"""The kinds of reason why a guess was weak."""

from enum import StrEnum


class ReasonKind(StrEnum):
    """The kinds of reason. Their values are public, in JSON and in the library."""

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
    OTHER = "other"
