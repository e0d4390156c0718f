"""The solver: follow the stored strategy, and play for entropy anywhere off it."""

from collections.abc import Callable
from functools import cache, lru_cache
from importlib.resources import files
from typing import NamedTuple
from zlib import crc32

from wordlebot._errors import WordlebotError, quote
from wordlebot._rules.clues import MISS
from wordlebot.anystring._splits import most_telling
from wordlebot.anystring._state import LENGTH, START, State, after, identified
from wordlebot.anystring._symmetry import standardised

STRATEGY_FILE = "strategy.tsv"


class Step(NamedTuple):
    guess: str  # for the standard state
    expected: float  # guesses until the all-green one has been played


def solve(guess: Callable[[str], str]) -> str:
    """Find the hidden string. `guess` gives the jury's reply: G, Y or W for each letter.

    Raises `WordlebotError` if a reply is malformed, or if no string could give them all.
    """
    state = START
    while not (answer := identified(state)):
        probe = next_guess(state)
        reply = guess(probe)
        if not isinstance(reply, str) or len(reply) != LENGTH or reply.strip("GYW"):
            raise WordlebotError(f"the reply to {probe} is {quote(reply)}, not five of G, Y and W")
        state = after(state, probe, reply.replace("W", MISS))
        if not any(state):
            raise WordlebotError(f"no string fits the replies so far and also {reply} for {probe}")
    return answer


@lru_cache(20_000)
def next_guess(state: State) -> str:
    frame = standardised(state)
    step = stored_step(frame.state)
    return frame.real(step.guess if step else most_telling(frame.state, 1)[0])


def stored_step(standard: State) -> Step | None:
    return _strategy().get(fingerprint(standard))


@lru_cache(20_000)
def fingerprint(standard: State) -> str:
    return f"{crc32(repr(standard).encode()):08x}"


@cache
def _strategy() -> dict[str, Step]:
    lines = files("wordlebot.anystring").joinpath(STRATEGY_FILE).read_text("ascii").splitlines()
    return {key: Step(guess, float(expected)) for key, guess, expected in map(str.split, lines)}
