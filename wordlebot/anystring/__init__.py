"""A solver for any five lower-case letters, in at most eight guesses and with no dictionary."""

from collections.abc import Callable as _Callable

__all__ = ["solve"]


def solve(guess: _Callable[[str], str]) -> str:
    """Find the hidden string. `guess` gives the jury's reply: G, Y or W for each letter.

    Raises `WordlebotError` if a reply is malformed, or if no string could give them all.
    """
    from wordlebot.anystring._solver import find_string  # late: it brings numpy

    return find_string(guess)
