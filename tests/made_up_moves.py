"""Guesses with made-up figures, for the tests of reviews."""

from dataclasses import replace

from helpers import played, vocabulary

from wordlebot import Match, Suggestion
from wordlebot._review.moves import Move
from wordlebot._review.skill import Comparison

AT = ["bat", "cat", "hat", "mat", "pat", "rat"]


MANY = [first + vowel + "t" for first in "bchm" for vowel in "aeio"]  # more than can be listed


def figures(word, guesses=2.0, loss=0.0, win=0.0):
    return Suggestion(word, guesses, win, 1, 1, loss)


def compare(game, word, best, cost=0.5):
    word, best = (figures(w) if isinstance(w, str) else w for w in (word, best))
    word = replace(word, expected_guesses=word.expected_guesses + cost)
    return Comparison(Match.from_game(game), word, best)


def move(answers, rows, word, best, skill=40, hard=False, turns=6, **more):
    extra = [getattr(one, "word", one) for one in (word, best)]
    words = replace(vocabulary(answers, extra, turns), **more)
    return Move(compare(played(words, *rows, hard=hard), word, best), skill)


def text(fault):
    return fault and fault.text
