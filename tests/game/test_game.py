import pytest
from helpers import played, vocabulary
from hypothesis import given
from hypothesis import strategies as st

from wordlebot import Game, WordlebotError, score

WORDS = vocabulary({"candy": 1, "pagle": 1, "essay": 3, "crane": 5})
word = st.text("abcde", min_size=5, max_size=5)


@given(st.lists(word, min_size=1, unique=True), st.lists(word, max_size=6))
def test_the_answer_survives_and_undo_restores(answers, guesses):
    game = Game(vocabulary(answers))
    for guess in (guess for guess in guesses if guess != answers[0]):
        before, game = game, game.play(guess, score(guess, answers[0]))
        assert answers[0] in game.candidates
        assert sum(game.candidates.values()) == pytest.approx(1)
        assert game.undo() == before


def test_candidates_run_from_the_likeliest():
    assert list(Game(WORDS).candidates.items())[:2] == [("crane", 0.5), ("essay", 0.3)]


@pytest.mark.parametrize(
    ("rows", "cause"),
    [
        (["crane ygggg"], "no room left for the yellow C"),
        (["eerie bybbb"], "yellow E cannot follow a grey one"),
        (["crane bbbbb", "cloud ggggg"], "row 1 says the word has no C"),
        (["crane gbbbb", "moist gbbbb"], "green at tile 1"),
        (["cran gbbbb"], "4 letters, not 5"),
        (["cr4ne gbbbb"], "letters only"),
        (["crane ggggg", "crane ggggg"], "already solved"),
    ],
)
def test_a_bad_row_is_refused_with_its_cause(rows, cause):
    with pytest.raises(WordlebotError, match=cause):
        played(WORDS, *rows)


@pytest.mark.parametrize(
    ("rows", "cause"),
    [
        (["cecum gbybb", "candy gbbbb"], "must contain 2 Cs"),
        (["tarse bgbby", "essay ybbyb"], "letter 2 must be A"),
    ],
)
def test_hard_mode_gives_its_reason(rows, cause):
    with pytest.raises(WordlebotError, match=cause):
        played(WORDS, *rows, hard=True)


def test_hard_mode_lets_greys_return_and_yellows_stay():
    assert len(played(WORDS, "tarse bgbby", "tarse bgbby", "pagle bgbyy", hard=True).turns) == 3
