"""From what somebody says of a game to its rows."""

import pytest
from helpers import vocabulary

from wordlebot import Match, WordlebotError
from wordlebot._game.evidence import Account, OtherAnswer, replay_account
from wordlebot._game.variants import Absurdle, BoardsInSequence, choose_variant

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
    assert replay_account(told, empty, None, pytest.fail).match.clues == told.clues


def test_absurdle_colours_its_own_accounts():
    empty = Match.start(Absurdle(), PETS)
    assert replay_account(account("dog"), empty, None, pytest.fail).match.clues == (("BBB",),)
