"""The word lists that come with wordlebot."""

from dataclasses import replace
from functools import cache
from pkgutil import get_data
from types import MappingProxyType

from wordlebot._daily.chances import chances
from wordlebot._daily.history import History
from wordlebot._rules.vocabulary import Vocabulary

NYT, CLASSIC = "nyt", "classic"
WITH_HISTORY = "nyt+history"  # its name among the openers


@cache
def vocabulary(name: str) -> Vocabulary:
    cells = _read(f"{name}.tsv").split()
    words = tuple(cells[::2])
    weights = {
        w: weight for w, weight in zip(words, map(float, cells[1::2]), strict=True) if weight
    }
    return Vocabulary(name, MappingProxyType(weights), words, _openers=_openers(name))


def nyt_on(number: int, history: History) -> Vocabulary:
    """The NYT's words, weighted for one puzzle by the answers before it."""
    timeless = vocabulary(NYT)
    weights = MappingProxyType(chances(timeless.weights, history, number))
    # Without past answers to go on, the words are much as they were in 2021.
    known = history.before(number)
    openers = _openers(WITH_HISTORY if known.bundled or len(known.dated) > 1000 else NYT)
    return replace(timeless, weights=weights, _openers=openers, _timeless=timeless.weights)


@cache
def past_answers() -> frozenset[str]:
    return frozenset(_read("past-answers.txt").split())


def _openers(name: str) -> dict[bool, str]:
    lines = (line.split() for line in _read("openers.tsv").splitlines())
    return {mode == "hard": word for key, mode, word in lines if key == name}


@cache
def _read(name: str) -> str:
    return (get_data("wordlebot.wordlists", name) or b"").decode("ascii")
