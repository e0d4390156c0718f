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
# These name the NYT's list with two other priors: one adjusted for past answers, and one for games
# of several boards. Each has its own bundled openers.
WITH_HISTORY = "nyt+history"
FOR_BOARDS = "nyt+boards"

# The openers for `WITH_HISTORY` are used only if more than this many past answers are known.
_LONG_HISTORY = 1000
# The chance that a Quordle or Octordle answer is not on Wordle's answer list of 2021.
_NEWER_WORDS = 0.01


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
    # Thousands of words have the same weight, so each distinct weight is parsed only once.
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
    # `classic` is the 2021 word list, on which solvers are benchmarked. Matching the published
    # optimum takes a few offensive guesses, so those are allowed as a last resort.
    return replace(listed, edition=name, last_resorts=listed.offensive.difference(weights))


def nyt_for_puzzle(puzzle: int, history: History) -> Vocabulary:
    """Return the NYT's list, weighted for one puzzle in the light of the answers before it."""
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
    """Return the NYT's list as it was weighted on the first day that `answers[0]` was the answer.

    With these weights, the bot plays the same game for that answer whatever date is being reviewed.
    If the word is not a past answer of the NYT's, `words` is returned unchanged.
    """
    past = words.history
    if not (past and words.is_nyt and answers and answers[0] in past.last_used):
        return words
    first = next(puzzle for puzzle, word in past.answers.items() if word == answers[0])
    then = nyt_for_puzzle(first, History(past.answers, past.finished))
    return replace(then, max_turns=words.max_turns)


def nyt_for_boards(refused: frozenset[str] = frozenset()) -> Vocabulary:
    """Return the NYT's list, weighted for games such as Quordle.

    Those games draw nearly all their answers from Wordle's list of 2021, whether or not the NYT has
    used them.
    """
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
    """Load the bundled past answers, keyed by puzzle number.

    The file has a line for every day from puzzle 0, so a line's index is its puzzle number.
    """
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
    """Load the bundled first guesses for each list and set of rules, with the best guess first."""
    lines = map(str.split, read_file("openers.tsv").splitlines())
    return {
        OpenerKey(edition, int(boards), mode == "hard", guesses == "familiar"): tuple(words)
        for edition, boards, mode, guesses, *words in lines
    }


@cache
def read_file(name: str) -> str:
    return read_bundled_text(name)
