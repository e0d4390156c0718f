"""Names the features of the model that predicts people's guesses and scores.

`people.json` stores the weights by these names. choices.py and imagined_games.py compute the
features. Most are arrays, with an entry for each game or for each possible guess in a game.
"""

from typing import Any, NamedTuple

from wordlebot._daily.calendar import NYT_TURNS
from wordlebot._game.vocabulary import USUAL_LENGTH


class StageFeatures(NamedTuple):
    """The features that say how far a game has got.

    The model has a weight for each combination of one of these with a feature of a word, so that
    what people look for in a guess can change as the game goes on.
    """

    second_turn: Any
    third_turn: Any
    fourth_turn: Any
    fifth_turn: Any
    last_turn: Any
    letters_found: Any
    greens: Any
    first_letter_known: Any
    no_vowel_found: Any
    after_probe: Any
    ease: Any  # how easy it is to think of a word that fits all the clues
    # The next two features describe the first guess, which hints at the player's style of play.
    opener_has_three_vowels: Any
    opener_favoured_in_hard_mode: Any


class WordFeatures(NamedTuple):
    """The features that say how a possible next guess relates to the clues of a game."""

    # True if the word reuses a grey letter, puts a yellow letter where it is known not to be, or
    # has the wrong number of copies of a letter.
    is_slip: Any
    # The word's popularity as a letter-testing guess if `is_slip` is true, and otherwise 0. People
    # who contradict a clue mostly do so with a word that they play out of habit.
    appeal_of_slip: Any
    has_grey: Any
    has_two_greys: Any
    leaves_yellow_in_place: Any
    miscounts_letter: Any
    tests_nothing_new: Any
    new_vowels: Any
    doubles_found_letter: Any
    doubles_new_letter: Any
    starts_with_new_letter: Any
    ends_with_new_letter: Any
    yellows_moved_by_one: Any


STAGE_FEATURES = StageFeatures._fields
# These are the features of a try, which is a guess that keeps the known greens and yellows.
# "appeal" is how readily people play the word in general, which matters more at some stages of a
# game than at others. "splits" is how evenly the word's new letters split the words that are left.
TRY_FEATURES = ("appeal", *WordFeatures._fields, "splits")
PROBE_FEATURES = (
    *("appeal", *WordFeatures._fields),
    *("greens_kept", "found_letters_used", "all_letters_new", "splits"),
)

# These features predict whether a player will probe, that is, give up a known green or yellow to
# test other letters. "uncertainty" is the chance that two players who keep the same greens and
# yellows would choose different words. A name of the form "a*b" is the product of two features.
PROBING_FEATURES = (
    "appeal_of_tries",
    *STAGE_FEATURES,
    *(f"uncertainty*{name}" for name in STAGE_FEATURES),
    *(f"found_{count}" for count in range(USUAL_LENGTH)),
    *(f"found_{count}*second_turn" for count in range(USUAL_LENGTH)),
    *("uncertainty*three_greens", "uncertainty*four_greens"),
)

# These features of an answer predict how users of the NYT's WordleBot score on it. Each
# "log_odds_of_win_in_N" comes from simulated games.
ANSWER_FEATURES = (
    "constant",
    *(f"log_odds_of_win_in_{turn}" for turn in range(1, NYT_TURNS + 1)),
    *("early_appeal", "late_appeal", "distinct_letters"),
)

# For a word that the model was not fitted on, these features predict how readily people play it.
SPELLING_FEATURES = ("constant", "rarity", "obscurity", "is_plural", "expected_hits")
