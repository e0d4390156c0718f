"""The library is as docs/api.md says."""

import copy
import inspect
import pickle
import re
from datetime import date
from operator import attrgetter
from pathlib import Path

import pytest

import wordlebot
import wordlebot.anystring
from wordlebot import (
    Game,
    WordlebotError,
    advise,
    load_vocabulary,
    score,
    start_match,
    weigh_by_grids,
)

PAGE = (Path(__file__).parents[1] / "docs/api.md").read_text(encoding="utf-8")
FUNCTION_TABLE, TYPE_TABLES = PAGE.split("## Functions")[1].split("## Types")
SIGNATURES = dict(re.findall(r"^\| `([\w.]+)\((.*?)\)` \|", PAGE, re.MULTILINE))
CALLABLES = [*re.findall(r"^\| `([\w.]+)\(", FUNCTION_TABLE, re.MULTILINE), "Game"]
MEMBERS = {
    "Game": "play(guess,clue) undo() turns candidates solved vocabulary hard",
    "Turn": "guess clue won",
    "Match": "play(guess,clues) undo() boards guesses solved vocabulary",
    "Vocabulary": "weights guesses read(text) show(word) name length max_turns",
    "Advice": "guess proven suggestions",
    "Suggestion": "word expected_guesses win_chance loss_chance groups largest_group",
    "GameReview": "skill luck_score expected_guesses still_needed turns crowd",
    "TurnReview": "reasons popular",
    "CrowdEstimate": "distribution average",
    "PopularGuess": "word share",
    "Reason": "kind text",
}


@pytest.fixture
def pets(write):
    return write("cat bat dog")


@pytest.fixture
def examples(pets):
    """Return a value of each public type, by the type's name."""
    game = Game(load_vocabulary(pets)).play("dog", "bbb")
    advice = advise(game)
    return {
        "Game": game,
        "Turn": game.turns[0],
        "Match": start_match(2, pets).play("dog", ["bbb", "ggg"]),
        "Vocabulary": game.vocabulary,
        "Advice": advice,
        "Suggestion": advice.suggestions[0],
        "GameReview": (review := wordlebot.review(game.play("dog", "bbb"))),
        "TurnReview": review.turns[1],
        "CrowdEstimate": wordlebot.estimate_crowd("camel", hard=True),
        "PopularGuess": wordlebot.PopularGuess("adieu", 0.08),
        "Reason": review.turns[1].reasons[0],
    }


def assert_takes(function, arguments):
    """Assert that the arguments keep their names, places and defaults. New ones may be added."""
    promised = inspect.signature(eval(f"lambda {arguments}: None")).parameters.values()
    actual = inspect.signature(function).parameters
    for place, argument in enumerate(promised):
        assert actual[argument.name].default == argument.default, argument.name
        if argument.kind != argument.KEYWORD_ONLY:
            assert list(actual)[place] == argument.name
            assert actual[argument.name].kind == argument.kind


def test_the_example_runs(capsys):
    exec(re.search(r"```python\n(.*?)```", PAGE, re.DOTALL)[1], {})
    assert "camel" in capsys.readouterr().out


@pytest.mark.parametrize("name", CALLABLES)
def test_the_functions_keep_their_arguments(name):
    assert_takes(attrgetter(name)(wordlebot), SIGNATURES[name])


def test_every_name_in_its_tables_of_types_is_checked():
    listed = set(re.findall(r"`(\w+)[`(]", TYPE_TABLES)) - {"any", "None"}
    assert listed <= {*MEMBERS, *re.findall(r"\w+", " ".join(MEMBERS.values()))}


@pytest.mark.parametrize("type_name", MEMBERS)
def test_the_types_keep_their_members_and_are_immutable(examples, type_name):
    example = examples[type_name]
    assert isinstance(example, getattr(wordlebot, type_name))
    for member in MEMBERS[type_name].split():
        name, is_method, arguments = member.rstrip(")").partition("(")
        value = getattr(example, name)
        if is_method:
            assert_takes(value, arguments)
        else:
            with pytest.raises(AttributeError):
                setattr(example, name, value)


@pytest.mark.parametrize("type_name", MEMBERS)
def test_the_types_can_be_pickled_and_copied(examples, type_name):
    example = examples[type_name]
    for twin in pickle.loads(pickle.dumps(example)), copy.copy(example), copy.deepcopy(example):
        assert repr(twin) == repr(example)


@pytest.mark.filterwarnings("ignore::UserWarning")  # of the columns and the skipped word
def test_the_vocabulary(write):
    words = load_vocabulary(
        words=write("a,b,c,d\nNIÑA,lobo,3,1\ncasá,gato,1,1\ncat,dog,1,1"),
        guesses=write("mesa", "more.txt"),
        length=4,
        turns=3,
        fold_accents=True,
        keep_letters="ñ",
        word_column="a",
        weight_column="c",
    )
    assert list(words.weights) == ["niña", "casa"]
    assert words.weights["niña"] > words.weights["casa"]
    assert words.guesses == ("niña", "casa", "mesa")
    assert "mesa" in words
    assert "lobo" not in words
    assert words.read(text="CASÁ") == "casa"
    assert words.show(word="niña") == "NIÑA"
    assert words.name == "words.txt"
    assert words.length == 4
    assert words.max_turns == 3


def test_the_vocabulary_of_any_five_letters():
    words = load_vocabulary("any")
    assert words.guesses == ()
    assert "zzyzx" in words


def test_the_vocabulary_reads_past_answers_but_no_settings(write):
    write('words = "classic"', "home/config.toml")
    write('{"version": 1, "answers": {"1900": "fight"}}', "home/data/answers.json")
    words = load_vocabulary(date=date(2026, 9, 2))
    timeless = load_vocabulary(history=False)
    assert words.name == "nyt"
    assert words.weights["fight"] < load_vocabulary(date=date(2026, 9, 1)).weights["fight"] / 2
    assert timeless.weights["fight"] == timeless.weights["cigar"]


def test_the_vocabulary_warns_of_skipped_entries(write):
    with pytest.warns(UserWarning):
        load_vocabulary(write("cat bat b4t"))


def test_the_game(write):
    words = load_vocabulary(write("word,weight\nbat,1\ncat,3\ndog,1"))
    game = Game(vocabulary=words, hard=True).play(guess="dog", clue="⬛⬛⬛")
    [turn] = game.turns
    assert turn.guess == "dog"
    assert turn.clue == "BBB"
    assert turn.won is False
    assert list(game.candidates.items()) == [("cat", 0.75), ("bat", 0.25)]
    assert game.vocabulary == words
    assert game.hard is True
    assert game.solved is False
    assert game.play("cat", "ggg").solved is True
    assert game.undo().turns == ()
    with pytest.raises(WordlebotError, match="hard mode"):
        game.play("cat", "bgg").play("dog", "bbb")


def test_the_match(pets):
    start = start_match(boards=2, words=pets, turns=4)
    match = start.play(guess="dog", clues=["bbb", "ggg"])
    assert match.guesses == ("dog",)
    assert [type(board) for board in match.boards] == [Game, Game]
    assert [board.solved for board in match.boards] == [False, True]
    assert match.vocabulary.max_turns == 4
    assert match.solved is False
    assert match.play("cat", ["ggg"]).solved is True
    assert match.undo().guesses == ()
    assert advise(match).guess == "cat"


def test_the_advice(pets):
    game = Game(load_vocabulary(pets)).play("dog", "bbb")
    advice = advise(game=game, top=2, exact=True, familiar=False)
    assert advice.guess == "cat"
    assert advice.proven is True
    assert [suggestion.word for suggestion in advice.suggestions] == ["cat", "bat"]
    best = advice.suggestions[0]
    assert best.expected_guesses == 1.5
    assert best.win_chance == 0.5
    assert best.loss_chance == 0
    assert best.groups == 2
    assert best.largest_group == 1


def test_the_advice_is_what_play_proposes_and_writes_no_cache(cli, home, pets):
    guess = advise(Game(load_vocabulary(pets))).guess
    assert not (home / "cache").exists()
    assert f"My guess: {guess.upper()}" in cli("--words", pets).out


@pytest.mark.parametrize("row", [("cat", "ggg"), ("cat", "gbb")], ids=["solved", "no word fits"])
def test_the_advice_is_refused_in_one_line(pets, row):
    game = Game(load_vocabulary(pets)).play(*row)
    with pytest.raises(WordlebotError) as refusal:
        advise(game)
    assert isinstance(refusal.value, ValueError)
    assert len(str(refusal.value).splitlines()) == 1


def test_the_weighing_by_grids(write):
    words = load_vocabulary(write("moist crumb least stale"))
    text = "Wordle 1,887 2/6\n\n🟨🟨🟩🟨🟨\n🟩🟩🟩🟩🟩"  # only an anagram gives that first row
    weights = weigh_by_grids(vocabulary=words, text=text, date=date(2026, 8, 19)).weights
    assert weights["least"] > weights["moist"] > 0
    with pytest.warns(UserWarning):
        weigh_by_grids(words, text, date=date(2026, 1, 1))


def test_the_solver_of_any_five_letters():
    found = wordlebot.anystring.solve(guess=lambda guess: score(guess, "jazzy").replace("B", "W"))
    assert found == "jazzy"
