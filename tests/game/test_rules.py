"""The game's smaller rules, each in a case where the wrong one would show."""

from dataclasses import replace
from datetime import date

import pytest
from helpers import played, vocabulary

from wordlebot import Match, Turn, WordlebotError, load_vocabulary, score
from wordlebot._game.evidence import Account, OtherAnswer, replay_account
from wordlebot._game.facts import contradictions
from wordlebot._game.outcome import Ending, find_outcome
from wordlebot._game.share_text import Scorecard, several_boards_style
from wordlebot._game.variants import Absurdle, BoardsInSequence, SeveralBoards, choose_variant
from wordlebot._game.vocabulary import draw_games

PETS = vocabulary(["cat", "bat", "hat", "dog"], ["fur"], turns=3)
ONE, TWO = (Match.start(choose_variant("", boards), PETS) for boards in (1, 2))
SEQUENCE = Match.start(BoardsInSequence(2), PETS)


def account(guesses, *clues, **more):
    return Account(tuple(guesses.split()), tuple(tuple(own.split()) for own in clues), **more)


@pytest.mark.parametrize(
    ("told", "empty", "known", "cause"),
    [
        (account("cat", "GGG"), TWO, None, "clues for 1 boards"),
        (account("bat cat", "BGG GGGG"), ONE, None, "does not have 3 tiles"),
        (account("bat cat", "BGG"), ONE, None, "a clue for each guess"),
        (account("bat cat", "BGG GGG", "BBB"), TWO, None, "a clue for each guess"),
        (account("bat hat cat", "BGG BGG GGG", "BBB BBB"), TWO, None, "a clue for each guess"),
        (account("bat", "BGG", answers=("dog",)), ONE, None, "DOG does not fit"),
        (account("bat cat", "BBB GGG"), ONE, None, "row 1 says the word has no A"),
        (account("cat bat", "GGG BGG"), ONE, None, "only the last row"),
        (account("bat", answers=("cat",), won=True), ONE, None, "do not reach the answer"),
        (account("bat", answers=("cat",), won=True), ONE, "cat", "do not reach the answer"),
        (account("bat hat fur cat", won=True), ONE, "cat", "do not reach the answer in time"),
        (account("cat", answers=("cat",), won=False), ONE, None, "given as lost"),
        (account("bat cat", score=3), ONE, None, "its score is not"),
        (account("bat cat dog", answers=("cat",)), ONE, "cat", "after the game's end at CAT"),
        (account("bat cat cat"), ONE, "cat", "after the game's end at CAT"),
        (account("bat cat dog", answers=("cat",)), ONE, None, "after the game's end at CAT"),
    ],
)
def test_an_account_at_odds_with_itself_is_refused(told, empty, known, cause):
    with pytest.raises(WordlebotError, match=cause) as refused:
        replay_account(told, empty, known, pytest.fail)
    assert not isinstance(refused.value, OtherAnswer)


@pytest.mark.parametrize(
    "told",
    [
        account("dog", "GGG"),
        account("bat", won=True),
        account("bat cat dog"),
        account("dog", answers=("dog",)),
    ],
)
def test_an_account_at_odds_with_its_day_never_names_the_answer(told):
    with pytest.raises(OtherAnswer) as refused:
        replay_account(told, ONE, "cat", pytest.fail)
    assert "cat" not in str(refused.value).lower()


@pytest.mark.parametrize(
    ("told", "empty"),
    [
        (account("cat dog", "GGG", "BBB GGG"), TWO),
        (account("bat hat", "BGG BGG", ""), SEQUENCE),
        (account("fur fur fur cat", "BBB BBB BBB GGG", "BBB BBB BBB"), TWO),
    ],
)
def test_a_board_needs_no_clue_once_it_is_solved_hidden_or_lost(told, empty):
    assert replay_account(told, empty, None, pytest.fail).clues == told.clues


def test_absurdle_colours_its_own_accounts():
    empty = Match.start(Absurdle(), PETS)
    assert replay_account(account("dog"), empty, None, pytest.fail).clues == (("BBB",),)


@pytest.mark.parametrize(
    ("rows", "cause"),
    [
        ([("eel", "GBB"), ("eve", "GBY")], "row 1 says the word has only one E, but row 2 shows 2"),
        ([("cat", "GBB"), ("cub", "YBB")], "row 1 has C green at tile 1, but row 2 does not"),
        ([("cat", "YBB"), ("ocd", "BYB"), ("elc", "BBY")], "no room left for the yellow C"),
    ],
)
def test_rows_that_cannot_all_be_true_say_why(rows, cause):
    assert cause in next(contradictions([Turn(*row) for row in rows]))


def test_a_word_is_told_of_too_many_and_too_few_copies():
    assert list(played(PETS, "eel gbb").facts.violated_clues("eve")) == ["there can be only one E"]
    assert list(played(PETS, "eel gbb").facts.violated_clues("ebb")) == []
    assert list(played(PETS, "eel gyb").facts.violated_clues("ebb")) == ["it needs 2 Es"]


@pytest.mark.parametrize(
    ("act", "cause"),
    [
        (lambda: played(PETS).undo(), "nothing to undo"),
        (lambda: ONE.play("cat", "ggg"), "clues must be a list"),
        (lambda: ONE.play("cat", ["ggg"]).with_guess("bat"), "already solved"),
        (lambda: TWO.with_guess("cat").with_guess("bat"), "board 1 still needs its clue for CAT"),
        (lambda: SEQUENCE.play("bat", ["bgg"]).play("cat", ["ggg"]), "board 2 .* for BAT"),
        (lambda: SEQUENCE.check_is_open(1), "board 2 is not in view yet"),
        (lambda: TWO.play("fur", ["bbb"] * 2).play("cat", ["ggg"] * 2), "CAT cannot solve two"),
        (lambda: TWO.play("fur", ["gbb", "bgb"]).check_can_be_solved(), "board 1: no answer"),
        (lambda: SeveralBoards(33), "from 1 to 32, not 33"),
        (lambda: score(5, "cat"), "guess must be text"),
        (lambda: PETS.read_several(" , "), "is not a word"),
        (lambda: draw_games({"cat": 1}, 2, 1, 0), "too few words for 2 boards"),
    ],
)
def test_what_cannot_be_done_says_why(act, cause):
    with pytest.raises(WordlebotError, match=cause):
        act()


def test_a_match_knows_whether_it_kept_to_hard_mode():
    first = ONE.play("bat", ["bgg"])
    assert first.play("cat", ["ggg"]).keeps_to_hard_mode
    assert not first.play("dog", ["bbb"]).keeps_to_hard_mode
    assert not TWO.play("bat", ["bgg", "bbb"]).keeps_to_hard_mode


def test_every_row_of_every_board_must_fit():
    match = TWO.play("fur", ["bbb", "bbb"]).play("bat", ["bgg", "bbb"])
    assert (match.fits(["cat", "dog"]), match.fits(["cat", "hat"])) == (True, False)


def test_a_guess_is_changed_only_on_the_boards_that_had_it():
    match = TWO.play("cat", ["ggg", "bbb"]).play("fur", ["bbb"]).with_guess_changed(1, "hat")
    assert [[turn.guess for turn in b.turns] for b in match.boards] == [["cat"], ["cat", "hat"]]


def test_an_unlisted_guess_is_warned_of():
    ONE.play("fur", ["bbb"]).play("zzz", ["bbb"]).check_guesses((said := []).append)
    assert said == ["ZZZ is not in the word list"]


def test_a_solved_board_does_not_keep_a_lost_match_open():
    outcome = find_outcome(SeveralBoards(2), [["GGG"], ["BBB", "BBB"]], 2)
    assert outcome == (Ending.OUT_OF_TURNS, 2)


@pytest.mark.parametrize(
    ("turns", "text"),
    [
        ([2, 1, None], "N X/30\n 2  1  X"),
        ([1, 2, 3], "N 3/30\n 1  2  3"),
        ([1, 2, 3, 23], "N 23/30"),
    ],
)
def test_a_table_of_scores_serves_where_no_site_has_a_style(turns, text):
    boards = [["BBB"] * (turn - 1) + ["GGG"] if turn else ["BBB"] for turn in turns]
    assert several_boards_style(Scorecard("N", boards, 30), {}).startswith(text)


@pytest.mark.parametrize(
    ("boards", "day", "is_official", "turns", "name"),
    [
        (2, "2022-01-24", True, None, "Daily Dordle 0000"),
        (2, "2022-01-23", True, None, "Daily Dordle"),
        (8, "2024-07-29", True, 12, "Daily Octordle"),
        (4, "2024-07-29", True, 12, "Daily Chill 0"),
        (4, "2024-07-28", True, 12, "Daily Quordle"),
        (4, "2024-07-29", False, 12, None),
    ],
)
def test_a_puzzle_has_its_sites_name_only_if_it_is_that_puzzle(
    boards, day, is_official, turns, name
):
    assert SeveralBoards(boards).official_name(date.fromisoformat(day), is_official, turns) == name


def test_only_quordle_refuses_words_and_an_opener_serves_one_turn_fewer():
    assert [bool(SeveralBoards(n).refused_words()) for n in (2, 4, 8)] == [False, True, False]
    assert [SeveralBoards(4).suits_bundled_opener(n, 9) for n in (7, 8, 12)] == [False, True, True]


def test_a_refusal_turns_to_familiar_words_unless_it_was_one():
    words = replace(PETS, familiar=frozenset(["cat", "dog"]))
    assert words.find_safer_words({"cat", "dog"}) is None
    assert words.find_safer_words({"cat", "fur"}) == {"cat", "dog"}


@pytest.mark.parametrize(("refused", "safer"), [(10, 300), (350, 350), (450, 400)])
def test_a_refusal_in_a_language_leaves_the_commoner_base_forms(refused, safer):
    words = replace(vocabulary([f"{n:03}" for n in range(500)]), risks="0" * 400 + "1" * 100)
    assert words.find_safer_words({words.guesses[refused]}) == set(words.guesses[:safer])
    assert words.keeping_to_common_words.familiar == set(words.guesses[:400])


def test_a_refusal_lowers_all_words_that_are_as_risky_and_sinks_its_own():
    words = replace(vocabulary(["aaa", "bbb", "ccc", "ddd", "eee"]), risks="01123", edition="e")
    refused = words.with_refusals({"bbb", "eee"})
    assert list(refused.weights.values()) == [1, 0.01, 0.02, 0.02, 0.01]
    assert (refused.edition, words.with_weights(words.weights).edition) == ("e", "")


def test_an_unlisted_answer_is_the_least_likely_also_without_history():
    dated = load_vocabulary(date=date(2026, 8, 19))
    words = dated.with_unlisted_answers(["zzzzz", "camel"])
    assert words.weights["zzzzz"] == min(dated.weights.values())
    plain = words.without_history
    assert (plain.history, plain.usual_weights, plain.edition) == (None, None, "nyt")
    assert plain.weights == {**dated.history.before.weights, "zzzzz": words.weights["zzzzz"]}
    assert replace(words, edition="").without_history.edition == ""


def test_words_are_rare_by_their_usual_weights_and_only_if_all_are():
    words = vocabulary({"cat": 100, "bat": 2, "hat": 1.9})
    assert (words.are_all_rare(["hat"]), words.are_all_rare(["hat", "bat"])) == (True, False)
    assert not replace(words, usual_weights={"cat": 1, "hat": 1}).are_all_rare(["hat"])


def test_a_slur_comes_last_among_equals_and_a_likely_word_has_a_twentieth():
    words = replace(vocabulary({"cat": 20, "bat": 20, "hat": 1.1, "rat": 0.9}), offensive={"cat"})
    assert played(words).likely_words == ["bat", "cat", "hat"]
