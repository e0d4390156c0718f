"""Saved games that are made without playing them."""

from datetime import date

from wordlebot import score
from wordlebot._people.grids import PastedGrid
from wordlebot._people.shares import Grid
from wordlebot._play.setup import Setup
from wordlebot._record.saved_games import SavedGame
from wordlebot._vocabularies.spec import VocabularySpec

DAY, KNOWN_DAY = date(2026, 9, 1), date(2026, 8, 19)  # whose answer is GRILL
GRID = PastedGrid(Grid(1900, ("GGGGG",)), 0)
MISSES = "crane moist fuzzy bumpy jiffy vowed"


def make(guesses, answer=None, day=DAY, words="nyt", history=True, **choices):
    guesses = tuple(guesses.split())
    clues = tuple(score(guess, answer or guesses[-1]) for guess in guesses)
    setup = Setup(day, VocabularySpec(words, history=history), **choices)
    return SavedGame(setup, 6, guesses, (clues,))


def save(*given, **more):
    return make(*given, **more).save()
