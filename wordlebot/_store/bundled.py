"""The word lists that come with wordlebot."""

from functools import cache
from pkgutil import get_data
from types import MappingProxyType

from wordlebot._daily.chances import chances
from wordlebot._daily.history import History
from wordlebot._rules.vocabulary import Labels, Vocabulary, relabelled, reweighed

NYT, CLASSIC = "nyt", "classic"
WITH_HISTORY = "nyt+history"  # its name among the openers


@cache
def vocabulary(name: str) -> Vocabulary:
    cells = _read(f"{name}.tsv").split()
    words = tuple(cells[::2])
    weights = {
        w: weight for w, weight in zip(words, map(float, cells[1::2]), strict=True) if weight
    }
    return Vocabulary(name, MappingProxyType(weights), words, _labels=Labels(edition=name))


def nyt_on(number: int, history: History) -> Vocabulary:
    """The NYT's words, weighted for one puzzle by the answers before it."""
    usual, known = vocabulary(NYT), history.before(number)
    # Without past answers to go on, the words are much as they were in 2021.
    edition = WITH_HISTORY if known.bundled or len(known.dated) > 1000 else NYT
    weighed = reweighed(usual, chances(usual.weights, history, number))
    return relabelled(weighed, edition=edition, usual_weights=usual.weights)


@cache
def past_answers() -> frozenset[str]:
    return frozenset(_read("past-answers.txt").split())


def openers() -> dict[tuple[str, str], str]:
    """By a list's edition and the way that it is played."""
    lines = (line.split() for line in _read("openers.tsv").splitlines())
    return {(edition, mode): word for edition, mode, word in lines}


@cache
def _read(name: str) -> str:
    return (get_data("wordlebot.wordlists", name) or b"").decode("ascii")
