import random
import re
from itertools import product

import pytest
from helpers import fitting, played, vocabulary

from wordlebot import Game, load_vocabulary, score
from wordlebot._analysis.hints import Rung, hints

WORDLESS = (Rung.SHAPE, Rung.LETTERS, Rung.PLACE)


@pytest.fixture
def coach(cli, write):
    words = ("--words", write("patch hatch match moist"), "--guesses", write("happy", "more.txt"))
    return lambda *typed, options=(): cli("--coach", *words, *options, typed=typed).out


def test_the_coach_proposes_nothing_and_wants_a_word_first(coach):
    screen = coach("bbbbb", "patch", "ggggg")
    assert "My guess" not in screen
    assert "type your word first" in screen
    assert "wordlebot 1/6" in screen


@pytest.mark.parametrize(
    ("word", "said"),
    [
        ("match", "MATCH fits the clues."),
        ("moist", "A must be second; it needs one C; there is no S; T cannot be fifth"),
        ("match", "It walks into a trap: the chance to lose is then 33%, where it need only be 0%"),
        ("happy", "Grade: excellent, 99 of 99."),
    ],
)
def test_a_word_is_checked_before_it_is_spent(coach, word, said):
    assert said in coach("cazst ygbby", word, options=("--turns", 3))


def test_nothing_names_a_word_that_fits_before_the_last_two_rungs(cli):
    typed = ["slate bbybb", "gybbn", "corny bbbbb", "mafiz", "mafiaa", "why", "skip", "help"]
    typed += ["fix 1 bbygb", "fix 1 bbybb", "corny gbbbb", "hint", "hint", "hint", "quit"]
    screen = cli("--coach", "-v", "--limit", 99, "--words", "classic", typed=typed).out
    screen += cli("--resume", "-v").out
    left = played(load_vocabulary("classic"), "slate bbybb", "corny bbbbb").candidates
    assert "type the number of its repair" in screen
    assert len(left) > 1
    assert not set(left) & {word.lower() for word in re.findall("[A-Z]{5}", screen)}


def test_the_ladder_climbs_a_rung_at_a_time_and_starts_again_after_a_move(coach):
    screen = coach(*["hint"] * 6, "moist bbbby", "hint")
    assert re.findall(r"Hint (\d)", screen) == list("1234551")
    assert screen.count("The next hint gives away") == 5
    assert "I would play" in screen.split("Hint 5")[1]


def test_the_coach_can_be_a_standing_choice(cli, write):
    write("coach = true", "home/config.toml")
    assert "My guess" not in cli().out
    assert "My guess" in cli("--no-coach").out


@pytest.mark.parametrize("seed", range(40))
def test_a_hint_has_its_true_chance_and_the_board_does_not_show_it(seed):
    draw, strings = random.Random(seed), list(map("".join, product("aebcd", repeat=4)))
    weights = {word: draw.choice([1, 5]) for word in draw.sample(strings, 60)}
    game, answer = Game(vocabulary(weights)), draw.choice(list(weights))
    for guess in draw.sample([word for word in strings if word != answer], seed % 4):
        game = game.play(guess, score(guess, answer))
    for claim, chance in (hint for rung in WORDLESS for hint in hints(game, rung)):
        true = sum(c for word, c in game.candidates.items() if claim.holds(word))
        assert chance == pytest.approx(true)
        assert chance > 0
        assert (chance == 1) == all(map(claim.holds, game.candidates))
        assert not all(map(claim.holds, fitting(strings, game.turns))), claim.text


def test_each_claim_says_what_it_tests():
    game = played(vocabulary(["llama"], ["strum", "lease"]), "strum bbbby")
    said = [hint.claim.text for rung in WORDLESS for hint in hints(game, rung)]
    assert said == [
        "exactly 2 of its letters are A, E, I, O or U",
        "it has A",
        "it has L",
        "its first letter is L",
    ]


def test_a_repair_is_offered_without_its_words(coach):
    screen = coach("cloud ybbbg")
    assert "tile 5 as B leaves 3 words" in screen
    assert "ATCH" not in screen
