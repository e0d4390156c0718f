"""Two short cuts of the search hold only in normal mode."""

from itertools import product

from helpers import position_in, vocabulary

from wordlebot import Game
from wordlebot._solver.one_board.bounds import Precedents, delays
from wordlebot._solver.one_board.hard_mode import Demands, tightened
from wordlebot._solver.one_board.table import Table
from wordlebot._solver.scoring import code_of

TRAP = [f"{letter}at" for letter in "bcfhmprs"]
KEEP_AT = tightened(Demands(), "bat", code_of("BGG"))


def test_a_precedent_with_fewer_guesses_binds_nobody():
    position = position_in(Game(vocabulary(TRAP, ["bcf", "hmp"]), hard=True))
    table = Table(position, position.guesses)
    free, bound = table.root, table.root._replace(demands=KEEP_AT)
    precedents = Precedents(table)
    precedents.add(bound, delays(table, bound)[1].min())
    assert precedents.floor(bound) > 0
    assert precedents.floor(free) == 0


def test_a_guess_that_tells_less_is_kept_in_hard_mode():
    answers = ["".join(letters) for letters in product("abcd", repeat=3)]

    def useful(hard):
        position = position_in(Game(vocabulary(answers, ["abz"]), hard=hard))
        return [position.lexicon.words[guess] for guess in position.useful_guesses]

    assert "abz" in useful(hard=True)
    assert "abz" not in useful(hard=False)
