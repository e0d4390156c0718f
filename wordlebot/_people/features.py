"""The features of the model of people, by the names under which `people.json` has their weights.

choices.py and imagined_games.py compute them. Each is an array, with an entry for each game or for
each pair of a game and a word.
"""

from typing import Any, NamedTuple

from wordlebot._daily.calendar import NYT_TURNS
from wordlebot._game.vocabulary import USUAL_LENGTH


class StageFeatures(NamedTuple):
    """How far a game has got. Each word feature has a separate weight for each of these."""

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
    ease: Any  # how readily some word that fits comes to mind
    # An opener tells what kind of player chose it.
    opener_has_three_vowels: Any
    opener_favoured_in_hard_mode: Any


class WordFeatures(NamedTuple):
    """How a word relates to a game's clues, whether it is played as a try or as a probe."""

    is_slip: Any  # it goes against some clue
    appeal_of_slip: Any  # most slips are stock words, which come to mind whatever the clues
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
# A word's own appeal is a feature too, since people are choosier at some stages than at others.
# "splits" says how evenly its untried letters split the words that are left.
TRY_FEATURES = ("appeal", *WordFeatures._fields, "splits")
PROBE_FEATURES = (
    *("appeal", *WordFeatures._fields),
    *("greens_kept", "found_letters_used", "all_letters_new", "splits"),
)

# These decide whether somebody probes at all. "uncertainty" is the chance that two players in the
# same position would try different words, and "a*b" is the product of two features.
PROBING_FEATURES = (
    "appeal_of_tries",
    *STAGE_FEATURES,
    *(f"uncertainty*{name}" for name in STAGE_FEATURES),
    *(f"found_{count}" for count in range(USUAL_LENGTH)),
    *(f"found_{count}*second_turn" for count in range(USUAL_LENGTH)),
    *("uncertainty*three_greens", "uncertainty*four_greens"),
)

# These turn the simulated games on an answer into the scores of the NYT's readers.
ANSWER_FEATURES = (
    "constant",
    *(f"log_odds_of_win_in_{turn}" for turn in range(1, NYT_TURNS + 1)),
    *("early_appeal", "late_appeal", "distinct_letters"),
)

# These predict the appeals of a word that the model was not fitted on.
SPELLING_FEATURES = ("constant", "rarity", "obscurity", "is_plural", "expected_hits")
