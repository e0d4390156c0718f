import copy
import pickle

import pytest
from helpers import played, vocabulary
from hypothesis import given
from hypothesis import strategies as st

import wordlebot
from wordlebot import Game, WordlebotError, load_vocabulary, score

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


def test_the_public_api_plays_a_game():
    game = Game(load_vocabulary("classic"))
    while not game.solved:
        guess = wordlebot.advise(game).guess
        game = game.play(guess, score(guess, "camel"))
    assert game.turns[0].guess == "salet"
    assert game.turns[-1].guess == "camel"
    with pytest.raises(WordlebotError, match="already solved"):
        wordlebot.advise(game)


def test_nothing_is_public_by_accident():
    public = {name for name in vars(wordlebot) if not name.startswith("_")}
    assert public - {"anystring", "wordlists"} == set(wordlebot.__all__)


@pytest.mark.parametrize(
    ("name", "answers", "guesses"), [("nyt", 14_855, 14_855), ("classic", 2_315, 12_972)]
)
def test_the_bundled_lists_are_whole(name, answers, guesses):
    words = load_vocabulary(name)
    assert len(words.weights) == answers
    assert len(set(words.guesses)) == guesses
    assert min(words.weights.values()) > 0


@pytest.mark.parametrize(
    ("call", "name"),
    [
        (lambda: load_vocabulary(date="2026-02-14"), "date"),
        (lambda: load_vocabulary(5), "words"),
        (lambda: load_vocabulary(length="5"), "length"),
        (lambda: Game("classic"), "vocabulary"),
        (lambda: Game(WORDS).play("moist", [0, 1, 2, 0, 0]), "clue"),
        (lambda: wordlebot.advise(Game(WORDS), top=2.5), "top"),
        (lambda: wordlebot.advise(WORDS), "game"),
        (lambda: score("crane", None), "answer"),
    ],
)
def test_a_wrong_argument_is_named(call, name):
    with pytest.raises(WordlebotError, match=f"^{name} must be"):
        call()


def test_line_ends_are_no_tiles():
    assert score("crane\n", "slate\n") == "BBGBG"


@pytest.mark.parametrize("words", ["nyt", "any"])
def test_a_game_can_be_pickled_and_copied(words):
    game = played(load_vocabulary(words), "crane gggbg")
    candidates = dict(game.candidates)
    assert dict(pickle.loads(pickle.dumps(game)).candidates) == candidates
    assert copy.deepcopy(game) == copy.copy(game) == game


def test_a_warning_points_at_the_caller(write):
    with pytest.warns(UserWarning, match="listed again") as heard:
        load_vocabulary(write("cat cat"))
    assert heard[0].filename == __file__
