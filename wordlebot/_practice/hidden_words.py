"""Chooses the hidden words of a practice game, at random or from a real puzzle."""

import random
from dataclasses import replace
from datetime import date
from enum import StrEnum
from itertools import count

from wordlebot._game.match import Match
from wordlebot._game.vocabulary import Vocabulary
from wordlebot._messages import BadOption, WordlebotError
from wordlebot._people.crowd import estimate_crowd, knows_crowd_of
from wordlebot._play.setup import Occasion, Setup
from wordlebot._record.record import Record

_SEEDS = 100_000  # seeds are kept short, so that they are easy to tell a friend
# A word is easy if people are estimated to average at most 3.7 guesses on it, and hard if they
# average at least 4.3.
_EASY, _HARD = 3.7, 4.3


class Difficulty(StrEnum):
    """How hard people find a word."""

    EASY = "easy"
    HARD = "hard"


def set_up_practice(setup: Setup, day: date | None) -> Setup:
    if setup.vocabulary.is_nyt and not day:
        # A random hidden word may be a past answer, so the coach must not treat past answers as
        # unlikely.
        setup = replace(setup, vocabulary=replace(setup.vocabulary, history=False))
    return replace(setup, kind=Occasion.PRACTICE, coach=True)


def hide_words(
    record: Record, setup: Setup, vocabulary: Vocabulary, day: date | None, seed: int | None
) -> Setup:
    """Choose the hidden words: a real puzzle's, a random draw, or none if the game is Absurdle."""
    if sum([seed is not None, bool(day), bool(setup.variant.host)]) > 1:
        raise BadOption("--seed, --date and --absurdle each choose the word, so give only one")
    if setup.variant.host:
        return setup
    if not day:
        seed = random.randrange(_SEEDS) if seed is None else seed
        return replace(setup, secrets=vocabulary.draw_secrets(setup.boards, seed), seed=seed)
    if not setup.is_nyt_game:
        raise BadOption("--date replays one of the NYT's puzzles, so it needs one board of nyt")
    if not (answer := record.find_answer(day)):
        raise WordlebotError(f"the answer of {day} is not known; answers sync fetches past ones")
    return replace(setup, secrets=(vocabulary.read(answer),))


def find_seed(match: Match, difficulty: Difficulty, first: int | None) -> int:
    """Find a random seed that draws a hidden word of the given difficulty.

    Seeds are tried in order from `first`, or from a random start. A friend needs only the resulting
    seed, and not `--difficulty`, to play the same word.
    """
    if not knows_crowd_of(match):
        raise BadOption("--difficulty needs the NYT's own game, the only one whose crowd is known")

    def suits(seed: int) -> bool:
        [word] = match.vocabulary.draw_secrets(1, seed)
        average = estimate_crowd(word, match.hard, None).average
        return average <= _EASY if difficulty is Difficulty.EASY else average >= _HARD

    return next(filter(suits, count(random.randrange(_SEEDS) if first is None else first)))
