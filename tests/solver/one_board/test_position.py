"""The guesses that a position thinks worth trying."""

from itertools import product

from helpers import position_in, vocabulary

from wordlebot import Game


def test_a_guess_that_tells_less_is_kept_in_hard_mode():
    answers = ["".join(letters) for letters in product("abcd", repeat=3)]

    def useful(hard):
        position = position_in(Game(vocabulary(answers, ["abz"]), hard=hard))
        return [position.index.words[guess] for guess in position.useful_guesses]

    assert "abz" in useful(hard=True)
    assert "abz" not in useful(hard=False)
