"""What a game is called, on screen and in its share text."""

from datetime import date

import pytest

from wordlebot._play.setup import Occasion, Setup
from wordlebot._vocabularies.spec import VocabularySpec


@pytest.mark.parametrize(
    ("spec", "choices", "title", "share_name", "command"),
    [
        ({}, {}, "Wordle 1,887", "Wordle 1,887", ""),
        ({}, {"kind": Occasion.UNDATED}, "Wordle", "Wordle", ""),
        ({}, {"kind": Occasion.FRIEND}, "wordlebot: a friend's word", "wordlebot", ""),
        ({"words": "language:es"}, {}, "wordlebot: Spanish", "wordlebot", " --words es"),
        (
            {"words": "language:es", "length": 6},
            {},
            "wordlebot: Spanish, 6 letters",
            "wordlebot",
            " --words es --length 6",
        ),
        (
            {},
            {"variant_name": "boards", "boards": 2, "kind": Occasion.UNDATED},
            "wordlebot: nyt, 2 boards",
            "wordlebot, 2 boards",
            " --boards 2",
        ),
        (
            {},
            {"variant_name": "boards", "boards": 2, "kind": Occasion.PRACTICE, "seed": 4},
            "wordlebot practice #4, 2 boards",
            "wordlebot practice #4, 2 boards",
            " --boards 2",
        ),
    ],
)
def test_a_game_is_named_for_what_it_is(spec, choices, title, share_name, command):
    setup = Setup(date(2026, 8, 19), VocabularySpec(**spec), **choices)
    assert (setup.title, setup.share_name) == (title, share_name)
    assert setup.write_games_command("swap") == f"wordlebot games swap 2026-08-19{command}"
    assert ("practice" in setup.resume_command) == setup.is_practice
