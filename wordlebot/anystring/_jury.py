"""Tests and scores a solver for the game in which any five letters may be the answer."""

import random
from collections import Counter
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from itertools import cycle, islice

from wordlebot._game.clues import MISS, clue_for
from wordlebot._game.letters import A_TO_Z, is_five_letters
from wordlebot._messages import Progress, ignore, quote
from wordlebot.anystring._state import LENGTH

Solver = Callable[[Callable[[str], str]], str]

MOST_GUESSES = 30
# A solver's score in percent, by its worst case: 100 for at most 9 guesses, 60 for 10, and so on.
_MARKS = {9: 100, 10: 60, 11: 40, 25: 25, MOST_GUESSES: 10}
_HARD_CASES = "aaaaa zzzzz jazzy leech zyzyz vwxyz zyxwv yyzzz azzzz zzzza"


class _TooManyGuesses(BaseException):
    """Raised to stop a solver that makes too many guesses.

    It derives from `BaseException`, so that a solver's own `except Exception` cannot swallow it.
    """


@dataclass(frozen=True)
class Verdict:
    """A solver's results."""

    distribution: Counter[int]  # how many cases took each number of guesses
    fault: str | None = None  # a message about the first string that the solver failed on, if any

    @property
    def cases(self) -> int:
        return self.distribution.total()

    @property
    def worst(self) -> int:
        return max(self.distribution)

    @property
    def mean(self) -> float:
        return sum(guesses * cases for guesses, cases in self.distribution.items()) / self.cases

    @property
    def score(self) -> int:
        earned = [marks for most, marks in _MARKS.items() if self.worst <= most]
        return 0 if self.fault else max(earned, default=0)

    def as_json(self) -> dict[str, object]:
        return {"cases": self.cases, "worst": self.worst, "mean": self.mean, "score": self.score}


def reply(hidden: str, guess: object) -> str:
    return clue_for(str(guess), hidden).replace(MISS, "W") if is_five_letters(guess) else ""


def draw_cases(count: int, seed: int) -> list[str]:
    """Return `count` hidden strings to test a solver on, most of them drawn at random.

    The first fifth of the list is made hard on purpose, with repeated letters or with letters from
    late in the alphabet.
    """
    draw = random.Random(seed)

    def draw_hard_cases() -> Iterator[str]:
        yield from _HARD_CASES.split()
        for letters, few in cycle([(A_TO_Z, 2), (A_TO_Z[-6:], 6), (A_TO_Z[-9:], 3)]):
            yield "".join(draw.choices(draw.sample(letters, few), k=LENGTH))

    strings = list(islice(draw_hard_cases(), (count + 4) // 5))
    while len(strings) < count:
        strings.append("".join(draw.choices(A_TO_Z, k=LENGTH)))
    return strings


def judge(solver: Solver, strings: list[str], progress: Progress = ignore) -> Verdict:
    distribution = Counter[int]()
    first_fault = None
    for done, hidden in enumerate(strings):
        progress(done, len(strings))
        guesses, fault = _run_case(solver, hidden)
        distribution[guesses] += 1
        first_fault = first_fault or fault
    return Verdict(distribution, first_fault)


def _run_case(solver: Solver, hidden: str) -> tuple[int, str | None]:
    """Run the solver on one hidden string, and return its number of guesses and any error.

    The error is a message that says how the solver failed, or None if it found the string.
    """
    guesses = 0

    def guess(probe: str) -> str:
        nonlocal guesses
        if (guesses := guesses + 1) > MOST_GUESSES:
            raise _TooManyGuesses
        return reply(hidden, probe)

    try:
        answer = solver(guess)
    except _TooManyGuesses:
        return guesses, f"for {hidden} the solver made more than {MOST_GUESSES} guesses"
    except (Exception, SystemExit) as error:
        return guesses, f"for {hidden} the solver raised {quote(repr(error), 80)}"
    return guesses, None if answer == hidden else f"for {hidden} the solver said {quote(answer)}"
