"""Find any five lower-case letters in at most eight guesses, with no dictionary."""

from wordlebot.anystring._solver import solve

__all__ = ["solve"]
