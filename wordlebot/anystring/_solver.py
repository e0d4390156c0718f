"""The solver: follow the stored strategy, and play the most telling guess anywhere off it."""

from collections.abc import Callable
from functools import cache, lru_cache
from pathlib import Path
from typing import NamedTuple
from zlib import crc32

from wordlebot._errors import WordlebotError, quote
from wordlebot._rules.clues import MISS, YELLOW
from wordlebot.anystring._splits import most_telling
from wordlebot.anystring._state import LENGTH, START, State, identified, state_after
from wordlebot.anystring._symmetry import Frame, standardised

STRATEGY_FILE = Path(__file__).with_name("strategy.tsv")


class Step(NamedTuple):
    """One line of the stored strategy."""

    guess: str  # for the standard state
    expected: float  # guesses until the all-green one has been played


def find(guess: Callable[[str], str]) -> str:
    frame = standardised(START)
    while not (answer := identified(frame.state)):
        probe = next_guess(frame)
        reply = guess(probe)
        if not isinstance(reply, str) or len(reply) != LENGTH or reply.strip("GYW"):
            raise WordlebotError(f"the reply to {probe} is {quote(reply)}, not five of G, Y and W")
        frame = advance(frame, clue := reply.replace("W", MISS))
        if not any(frame.state) or clue != _dealt(probe, clue):
            raise WordlebotError(f"no string fits the replies so far and also {reply} for {probe}")
    return frame.real(answer)


def next_guess(frame: Frame) -> str:
    return frame.real(_standard_guess(frame.state))


def advance(frame: Frame, clue: str) -> Frame:
    """Where the real clue for the next guess leads. Standard steps are few, so most are cached."""
    shuffled = "".join([clue[place] for place in frame.places])
    return frame.then(_step(frame.state, _dealt(_standard_guess(frame.state), shuffled)))


def _dealt(guess: str, clue: str) -> str:
    """The clue with each letter's yellows dealt from the left, as a jury deals them."""
    if YELLOW not in clue or len(set(guess)) == LENGTH:
        return clue
    yellows = [letter for letter, colour in zip(guess, clue, strict=True) if colour == YELLOW]
    tiles = list(clue.replace(YELLOW, MISS))
    for place, letter in enumerate(guess):
        if tiles[place] == MISS and letter in yellows:
            yellows.remove(letter)
            tiles[place] = YELLOW
    return "".join(tiles)


@lru_cache(50_000)
def _step(standard: State, clue: str) -> Frame:
    return standardised(state_after(standard, _standard_guess(standard), clue))


@lru_cache(20_000)
def _standard_guess(standard: State) -> str:
    step = stored_step(standard)
    return step.guess if step else most_telling(standard, 1)[0]


def stored_step(standard: State) -> Step | None:
    return _strategy().get(fingerprint(standard))


def fingerprint(standard: State) -> str:
    return f"{crc32(repr(standard).encode()):08x}"


@cache
def _strategy() -> dict[str, Step]:
    lines = STRATEGY_FILE.read_text("ascii").splitlines()
    return {key: Step(guess, float(expected)) for key, guess, expected in map(str.split, lines)}
