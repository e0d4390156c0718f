"""How work that never prints tells its caller what is going on."""

from collections.abc import Callable

Progress = Callable[[int, int], None]  # is told how much is done, and out of how much
Warn = Callable[[str], None]  # is told what the user should hear, when the work can go on


def silently(*news: object) -> None:
    """The `Progress` or `Warn` of work that nobody watches."""
