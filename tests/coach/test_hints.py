import random
from itertools import product

import pytest
from helpers import fitting, played, vocabulary

from wordlebot import Game, Match, score
from wordlebot._coach.hints import HintLevel, find_hints
from wordlebot._game.variants import choose_variant

WORDS = vocabulary({"camel": 5, "cameo": 3, "bobby": 1, "moist": 1}, ["buggy", "fuzzy"])
ONE, TWO = (Match.start(choose_variant("", boards), WORDS) for boards in (1, 2))

WORDLESS = (HintLevel.SHAPE, HintLevel.LETTERS, HintLevel.PLACE)


@pytest.mark.parametrize("seed", range(40))
def test_a_hint_has_its_true_chance_and_the_board_does_not_show_it(seed):
    draw, strings = random.Random(seed), list(map("".join, product("aebcd", repeat=4)))
    weights = {word: draw.choice([1, 5]) for word in draw.sample(strings, 60)}
    game, answer = Game(vocabulary(weights)), draw.choice(list(weights))
    for guess in draw.sample([word for word in strings if word != answer], seed % 4):
        game = game.play(guess, score(guess, answer))
    for claim, chance in (hint for rung in WORDLESS for hint in find_hints(game, rung)):
        true = sum(c for word, c in game.candidates.items() if claim.holds(word))
        assert chance == pytest.approx(true)
        assert chance > 0
        assert (chance == 1) == all(map(claim.holds, game.candidates))
        assert not all(map(claim.holds, fitting(strings, game.turns))), claim.text


def test_each_claim_says_what_it_tests():
    game = played(vocabulary(["llama"], ["strum", "lease"]), "strum bbbby")
    said = [hint.claim.text for rung in WORDLESS for hint in find_hints(game, rung)]
    assert said == [
        "exactly 2 of its letters are A, E, I, O or U",
        "it has A",
        "it has L",
        "its first letter is L",
    ]


def test_the_order_of_letter_hints_gives_nothing_away():
    hints = find_hints(Game(vocabulary(["tab", "tub", "toe"])), HintLevel.LETTERS)
    texts = [hint.claim.text for hint in hints]
    assert texts == sorted(texts) != texts[::-1]


@pytest.mark.parametrize(
    ("answers", "said"),
    [
        (["nymph", "crwth"], "none of its letters are A, E, I, O or U"),
        (["bantó", "adieu"], "it ends in A, E, I, O or U"),
        (["added", "mommy", "queue"], "a letter appears more than once"),
    ],
)
def test_the_first_hint_is_the_most_surprising_shape(answers, said):
    game = ONE.with_vocabulary(vocabulary(answers, ["abcde", "fghij", "klmno", "pqrst"])).boards[0]
    assert [(hint.claim.text, hint.chance) for hint in find_hints(game, HintLevel.SHAPE)] == [
        (said, 1)
    ]
