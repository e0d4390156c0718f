"""The word lists that come with wordlebot."""

import codecs
from collections.abc import Mapping
from functools import cache
from pkgutil import get_data
from types import MappingProxyType
from typing import NamedTuple

from wordlebot._daily.chances import chances
from wordlebot._daily.history import History
from wordlebot._rules.vocabulary import Labels, Vocabulary, labels, relabelled, reweighed

NYT, CLASSIC = "nyt", "classic"
WITH_HISTORY, FOR_BOARDS = "nyt+history", "nyt+boards"  # editions, with openers of their own

_LONG_HISTORY = 1000  # answers; with fewer, the words are much as they were in 2021
_STRAYS = 0.01  # Quordle and Octordle take nearly every answer from the list of 2021
_ENGLISH = 0.8  # a list with this share of its words in nyt is taken for English


class Way(NamedTuple):
    """A way to play a bundled list. Each has its own openers."""

    edition: str
    boards: int
    hard: bool
    familiar: bool


@cache
def vocabulary(name: str) -> Vocabulary:
    cells = _read(f"{name}.tsv").split()
    words = tuple(cells[::2])
    weights = {w: x for w, x in zip(words, map(float, cells[1::2]), strict=True) if x}
    known = Labels(name, offensive=offensive(), familiar=familiar(), keeps_to_familiar=name == NYT)
    listed = Vocabulary(name, MappingProxyType(weights), words, _labels=known)
    if name == NYT:
        return relabelled(reweighed(listed, weights), edition=name)
    # Classic is the benchmark that solvers publish on, and its optimum needs an offensive guess.
    return relabelled(listed, last_resorts=offensive().difference(weights))


def nyt_on(number: int, history: History) -> Vocabulary:
    """The NYT's words, weighted for one puzzle by the answers before it."""
    usual = vocabulary(NYT)
    edition = WITH_HISTORY if len(history.before(number).dated) > _LONG_HISTORY else NYT
    weighed = reweighed(usual, chances(usual.weights, history, number))
    return relabelled(weighed, edition=edition, usual_weights=usual.weights)


def nyt_for_boards() -> Vocabulary:
    """The NYT's words, weighted for the games of several boards, which ignore its history."""
    usual, answers = vocabulary(NYT), vocabulary(CLASSIC).weights
    others = sum(weight for word, weight in usual.weights.items() if word not in answers)
    weights = {
        word: (1 - _STRAYS) / len(answers) if word in answers else _STRAYS * weight / others
        for word, weight in usual.weights.items()
    }
    return relabelled(reweighed(usual, weights), edition=FOR_BOARDS)


def labelled(words: Vocabulary) -> Vocabulary:
    """A user's list, with what we know of its words if it is English. Its weights stand."""
    if labels(words).offensive or words.length != 5:
        return words
    if sum(word in vocabulary(NYT) for word in words.guesses) < _ENGLISH * len(words.guesses):
        return words
    return relabelled(words, familiar=familiar(), offensive=offensive(), last_resorts=offensive())


@cache
def past_answers() -> Mapping[int, str]:
    """By puzzle number. The file has every day from the first."""
    return MappingProxyType(dict(enumerate(_read("answers.tsv").split()[1::2])))


@cache
def familiar() -> frozenset[str]:
    return frozenset(_read("familiar.txt").split())


@cache
def offensive() -> frozenset[str]:
    return frozenset(codecs.decode(_read("offensive-rot13.txt"), "rot13").split())


def openers() -> dict[Way, tuple[str, ...]]:
    """The best first."""
    lines = map(str.split, _read("openers.tsv").splitlines())
    return {
        Way(edition, int(boards), mode == "hard", guesses == "familiar"): tuple(words)
        for edition, boards, mode, guesses, *words in lines
    }


@cache
def _read(name: str) -> str:
    return (get_data("wordlebot.wordlists", name) or b"").decode("ascii")
