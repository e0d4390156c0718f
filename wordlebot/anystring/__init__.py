"""A solver for any five lower-case letters, in at most eight guesses and with no dictionary."""

from collections.abc import Callable as _Callable

__all__ = ["solve"]


def solve(guess: _Callable[[str], str]) -> str:
    """Find a hidden string of five letters from a to z, in at most eight calls of `guess`.

    `guess` takes five letters, and returns a string with a colour for each: G for green, Y for
    yellow or W for grey. `WordlebotError` is raised if a reply is malformed, or if no string could
    give all the replies.
    """
    from wordlebot.anystring._solver import find_string  # imported late, as it loads numpy

    return find_string(guess)
