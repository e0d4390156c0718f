import copy
import pickle
from datetime import date

import pytest
from helpers import played, vocabulary
from screens import play, save_screen

import wordlebot
from wordlebot import Game, WordlebotError, advise, load_vocabulary, score, start_match

WORDS = vocabulary({"candy": 1, "pagle": 1, "essay": 3, "crane": 5})


def test_nothing_is_public_by_accident():
    assert wordlebot.score is score  # the names load on first use
    public = {name for name in vars(wordlebot) if not name.startswith("_")}
    assert public - {"anystring", "wordlists"} == set(wordlebot.__all__)


@pytest.mark.parametrize(
    ("call", "name"),
    [
        (lambda: load_vocabulary(date="2026-02-14"), "date"),
        (lambda: load_vocabulary(5), "words"),
        (lambda: load_vocabulary(length="5"), "length"),
        (lambda: load_vocabulary(length=5.0), "length"),
        (lambda: load_vocabulary(keep_letters=None), "keep_letters"),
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


def test_the_library_plays_a_match():
    answers, match = ["gizmo", "camel"], start_match(2)
    chances = match.boards[0].candidates
    assert sum(map(chances.get, load_vocabulary("classic").weights)) == pytest.approx(
        0.99, abs=1e-3
    )
    while not match.solved:
        guess = advise(match).guess if match.guesses else "crane"
        left = [word for word, board in zip(answers, match.boards, strict=True) if not board.solved]
        match = match.play(guess, [score(guess, word) for word in left])
    assert match.vocabulary.max_turns == 7
    assert len(match.guesses) <= 7
    assert match.undo().guesses == match.guesses[:-1]
    with pytest.raises(WordlebotError, match="board 2 still needs"):
        start_match(2).play("crane", ["bbbbb"])


def read_like(found, printed):
    """Read the attributes that have the names of some JSON's keys."""
    if isinstance(printed, dict):
        return {key: read_like(getattr(found, key), printed[key]) for key in printed}
    if isinstance(printed, list):
        return [read_like(*pair) for pair in zip(found, printed, strict=True)]
    return found


def test_a_review_is_what_the_command_prints(cli, write):
    words = write("cat bat hat")
    game = wordlebot.Game(wordlebot.load_vocabulary(words)).play("cot", "bbg").play("cot", "bbg")
    result = wordlebot.review(game, answer="HAT")
    printed = cli("review", "cot", "cot", "--answer", "hat", "--words", words, "--json").json
    assert read_like(result, printed) == printed
    assert isinstance(result.turns[1].reasons[0], wordlebot.Reason)
    with pytest.raises(wordlebot.WordlebotError, match="does not fit"):
        wordlebot.review(game, answer="cat")


def test_the_share_text_knows_its_puzzle_and_waits_for_the_end():
    game = wordlebot.Game(wordlebot.load_vocabulary(date=date(2026, 8, 19)), hard=True)
    with pytest.raises(wordlebot.WordlebotError, match="not over"):
        wordlebot.share_text(game)
    text = wordlebot.share_text(game.play("grill", "ggggg"), theme="high-contrast")
    assert text == "Wordle 1,887 1/6*\n\n🟧🟧🟧🟧🟧"


def test_a_share_text_takes_a_date_over_its_vocabularys_and_a_known_theme():
    game = wordlebot.Game(wordlebot.load_vocabulary(date=date(2026, 8, 19))).play("grill", "ggggg")
    assert wordlebot.share_text(game, date=date(2026, 8, 20)).startswith("Wordle 1,888 ")
    with pytest.raises(wordlebot.WordlebotError, match="theme must be one of"):
        wordlebot.share_text(game, theme="dark")


def test_a_picture_of_two_boards_gets_their_turns_with_any_vocabulary(tmp_path):
    shot = save_screen(tmp_path / "a.png", play("grill", "crane"), play("moist", "crane"))
    words = wordlebot.read_screenshot(shot, wordlebot.load_vocabulary("classic")).vocabulary
    assert (words.name, words.max_turns) == ("classic", 7)
