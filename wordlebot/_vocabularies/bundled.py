"""The word lists that come with wordlebot."""

import codecs
from collections.abc import Mapping, Sequence
from dataclasses import replace
from functools import cache
from itertools import compress
from types import MappingProxyType
from typing import NamedTuple

from wordlebot._bundled_files import read_bundled_text
from wordlebot._daily.word_chances import History, word_chances
from wordlebot._game.vocabulary import PastUse, Vocabulary

NYT, CLASSIC = "nyt", "classic"
# These two are *editions*: other weightings of `nyt`, each of which has its own bundled openers.
WITH_HISTORY = "nyt+history"
FOR_BOARDS = "nyt+boards"

_LONG_HISTORY = 1000  # with fewer past answers, the plain list's openers are used
_NEWER_WORDS = 0.01  # the chance of a word outside the 2021 list, in Quordle and Octordle


class OpenerKey(NamedTuple):
    """A bundled list and the rules by which it is played. Each combination has its own openers."""

    edition: str
    boards: int
    hard: bool
    familiar: bool


@cache
def vocabulary(name: str) -> Vocabulary:
    """Load `nyt` or `classic`, with weights that take no account of past answers."""
    cells = read_file(f"{name}.tsv").split()
    words = tuple(cells[::2])
    # Thousands of words share a weight, so each is turned into a number only once.
    numbers = {text: float(text) for text in set(cells[1::2])}
    column = list(map(numbers.__getitem__, cells[1::2]))
    weights = dict(compress(zip(words, column, strict=True), column))
    listed = Vocabulary(
        name,
        MappingProxyType(weights),
        words,
        offensive=offensive_words(),
        familiar=familiar_words(),
        has_english_answers=True,
    )
    if name == NYT:
        return replace(
            listed.with_weights(weights),
            edition=name,
            tactless=_read_rot13("tactless-rot13.txt"),
            keeps_to_familiar=True,
            is_nyt=True,
        )
    # `classic` is the list on which solvers publish their results, and matching the published
    # optimum takes an offensive guess.
    return replace(listed, edition=name, last_resorts=listed.offensive.difference(weights))


def nyt_for_puzzle(puzzle: int, history: History) -> Vocabulary:
    """Weigh the NYT's words for one puzzle, by the answers before it."""
    usual = vocabulary(NYT)
    answers = dict(sorted(history.before(puzzle).answers.items()))
    edition = WITH_HISTORY if len(answers) > _LONG_HISTORY else NYT
    weighted = usual.with_weights(word_chances(usual.weights, history, puzzle))
    last_used = {word: n for n, word in answers.items()}
    past = PastUse(puzzle, answers, last_used, usual, history.finished)
    return replace(
        weighted, edition=edition, usual_weights=usual.weights, history=past, reweighs=usual
    )


def rewind_to_first_use(words: Vocabulary, answers: Sequence[str]) -> Vocabulary:
    """If the answer was used on an earlier day, return the NYT's words as weighted on that day.

    The bot plays a word's game from these weights, so its game is the same whatever date is given.
    """
    past = words.history
    if not (past and words.is_nyt and answers and answers[0] in past.last_used):
        return words
    first = next(puzzle for puzzle, word in past.answers.items() if word == answers[0])
    then = nyt_for_puzzle(first, History(past.answers, past.finished))
    return replace(then, max_turns=words.max_turns)


def nyt_for_boards(refused: frozenset[str] = frozenset()) -> Vocabulary:
    """Weigh the NYT's words for the games of several boards, which ignore its history."""
    usual = vocabulary(NYT)
    answers = vocabulary(CLASSIC).weights
    others = sum(weight for word, weight in usual.weights.items() if word not in answers)
    weights = {
        word: (1 - _NEWER_WORDS) / len(answers) if word in answers else _NEWER_WORDS * x / others
        for word, x in usual.weights.items()
    }
    return replace(usual.with_weights(weights, refused), edition=FOR_BOARDS, refused=refused)


@cache
def past_answers() -> Mapping[int, str]:
    """Load the bundled answers, by puzzle number. The file has every day from the first."""
    return MappingProxyType(dict(enumerate(read_file("answers.tsv").split()[1::2])))


@cache
def familiar_words() -> frozenset[str]:
    return frozenset(read_file("familiar.txt").split())


@cache
def offensive_words() -> frozenset[str]:
    return _read_rot13("offensive-rot13.txt")


def _read_rot13(name: str) -> frozenset[str]:
    return frozenset(codecs.decode(read_file(name), "rot13").split())


def openers() -> dict[OpenerKey, tuple[str, ...]]:
    """Load the openers for each way to play, the best first."""
    lines = map(str.split, read_file("openers.tsv").splitlines())
    return {
        OpenerKey(edition, int(boards), mode == "hard", guesses == "familiar"): tuple(words)
        for edition, boards, mode, guesses, *words in lines
    }


@cache
def read_file(name: str) -> str:
    return read_bundled_text(name)
