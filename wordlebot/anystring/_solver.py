"""The solver: follow the stored strategy, and play the most telling guess anywhere off it."""

from collections.abc import Callable
from functools import cache, lru_cache
from pathlib import Path
from typing import NamedTuple
from zlib import crc32

from wordlebot._errors import WordlebotError, quote
from wordlebot._rules.clues import MISS
from wordlebot.anystring._splits import most_telling
from wordlebot.anystring._state import ALPHABET, LENGTH, START, State, after, identified
from wordlebot.anystring._symmetry import standardised

STRATEGY_FILE = Path(__file__).with_name("strategy.tsv")


class Step(NamedTuple):
    guess: str  # for the standard state
    expected: float  # guesses until the all-green one has been played


def find(guess: Callable[[str], str]) -> str:
    state, real = START, str.maketrans(ALPHABET, ALPHABET)
    while not (answer := identified(state)):
        probe = next_guess(state).translate(real)
        reply = guess(probe)
        if not isinstance(reply, str) or len(reply) != LENGTH or reply.strip("GYW"):
            raise WordlebotError(f"the reply to {probe} is {quote(reply)}, not five of G, Y and W")
        state, names = advance(state, reply.replace("W", MISS))
        real = str.maketrans(ALPHABET, names.translate(real))
        if not any(state):
            raise WordlebotError(f"no string fits the replies so far and also {reply} for {probe}")
    return answer.translate(real)


@lru_cache(20_000)
def advance(state: State, clue: str) -> tuple[State, str]:
    """The state after the next guess, with its letters renamed in order, and their old names.

    Renaming makes games run through the same states, so that most steps are cached.
    """
    options = after(state, next_guess(state), clue)
    order = sorted(range(len(options)), key=options.__getitem__, reverse=True)
    return tuple([options[i] for i in order]), "".join([ALPHABET[i] for i in order])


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
    lines = STRATEGY_FILE.read_text("ascii").splitlines()
    return {key: Step(guess, float(expected)) for key, guess, expected in map(str.split, lines)}
