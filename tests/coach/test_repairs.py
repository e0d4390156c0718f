import random
from dataclasses import replace

from helpers import played, rows, vocabulary

from wordlebot import Game, Match, Turn, load_vocabulary, score
from wordlebot._coach.repairs import find_repairs
from wordlebot._coach.repairs import find_repairs as offers
from wordlebot._game.hosts import SecretHost
from wordlebot._game.variants import choose_variant
from wordlebot._play.session import Session
from wordlebot._solver.bot import Bot
from wordlebot._vocabularies.stored_openers import BundledOpeners

WORDS = vocabulary({"camel": 5, "cameo": 3, "bobby": 1, "moist": 1}, ["buggy", "fuzzy"])
ONE, TWO = (Match.start(choose_variant("", boards), WORDS) for boards in (1, 2))


def repairs(game):
    return list(offers(Match.from_game(game)))


def test_the_true_repair_is_nearly_always_offered():
    board, draw = Game(load_vocabulary("classic")), random.Random(0)
    found = []
    for answer in draw.sample(list(board.vocabulary.weights), 80):
        true = tuple(Turn(guess, score(guess, answer)) for guess in ("salet", "crony", "humid"))
        row, tile = draw.randrange(3), draw.randrange(5)
        clue = list(true[row].clue)
        clue[tile] = draw.choice("BYG".replace(clue[tile], ""))
        typed = replace(
            board, turns=(*true[:row], Turn(true[row].guess, "".join(clue)), *true[row + 1 :])
        )
        if not typed.candidates:
            found.append(true in [repair.game.turns for repair in repairs(typed)])
    assert len(found) > 60
    assert sum(found) >= 0.97 * len(found)


def test_repairs_run_from_the_most_weight():
    game = played(vocabulary({"cat": 1, "bar": 5}), "cab bgb")
    assert [(list(r.game.candidates), r.row, r.tiles) for r in repairs(game)] == [
        (["bar"], 0, (2,)),
        (["cat"], 0, (0,)),
    ]


def test_a_rare_word_raises_a_doubt_only_beside_a_likely_one():
    words = vocabulary({"cat": 1, "tat": 0.001, "dog": 0.001})
    assert [list(r.game.candidates) for r in repairs(played(words, "cab bgb"))] == [["cat"]]
    assert repairs(played(words, "cog bgg", "cog bgg")) == []


def test_a_past_answer_is_no_reason_for_doubt():
    assert repairs(played(load_vocabulary(), *rows("cigar", "salet", "vicar"))) == []


def test_any_string_is_repaired_too():
    board = Game(load_vocabulary("any"))
    game = replace(board, turns=(Turn("abcde", "GBBBB"), Turn("afghi", "BBBBB")))
    assert {(repair.row, repair.tiles) for repair in repairs(game)} == {(0, (0,)), (1, (0,))}


def session_of(match=ONE, **more):
    return Session(match, Bot.for_match(match, BundledOpeners()), **more)


def test_a_board_that_no_word_fits_is_repaired_before_one_with_rare_words():
    words = vocabulary({"camel": 100, "cameo": 1, "moist": 100})
    match = TWO.with_vocabulary(words).play("camel", ["ggggb", "bbybg"])
    assert {repair.board for repair in find_repairs(match)} == {1}
    [repair] = find_repairs(match.with_clue_changed(1, 0, "BBYBB"))
    assert (repair.board, repair.tiles) == (0, (4,))
    assert find_repairs(ONE.with_vocabulary(words).play("cameo", ["ggggg"])) == ()
    assert session_of(match, host=SecretHost(())).with_repair_offers().offers == ()


def test_no_repair_wins_before_the_last_row():
    match = ONE.with_rows(["camel", "fuzzy"], [["GGGGB", "BBBBG"]])
    assert not any(repair.game.turns[0].won for repair in find_repairs(match))
    match = ONE.with_rows(["fuzzy", "camel"], [["BBBBB", "GGGBG"]])
    assert find_repairs(match)[0].game.solved
