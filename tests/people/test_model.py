"""The model of people, and what it says of the crowd."""

import json
from datetime import date
from random import Random

import numpy as np
import pytest
from helpers import fitting, played

from wordlebot import Game, Turn, WordlebotError, estimate_crowd, load_vocabulary, score
from wordlebot._bundled_files import read_bundled_text
from wordlebot._people.crowd import CrowdEstimate, find_popularity, round_share
from wordlebot._people.features import TRY_FEATURES
from wordlebot._people.imagined_games import find_guess_shares, play_on, play_openers
from wordlebot._people.model import WEIGHTS_FILE, WORDS_FILE, load_people, read_people
from wordlists.scripts.people import write_people

NYT = load_vocabulary(history=False)
PEOPLE = load_people()


def commonest(*rows, hard=False):
    return [one.word for one in find_popularity(played(NYT, *rows, hard=hard), "").commonest]


@pytest.mark.parametrize("hard", [False, True])
@pytest.mark.parametrize("word", ["adieu", "train", "parer", "xylyl", "qajaq"])
def test_the_shares_add_up_and_give_the_average(word, hard):
    crowd = estimate_crowd(word, hard=hard)
    assert len(crowd.distribution) == 7
    assert min(crowd.distribution) >= 0
    assert sum(crowd.distribution) == pytest.approx(1)
    assert crowd.average == pytest.approx(np.dot(crowd.distribution, range(1, 8)))


def test_common_letters_are_easy_and_traps_and_unknown_words_are_hard():
    easy, usual, trap, unknown = (estimate_crowd(w) for w in ("train", "pilot", "joker", "qajaq"))
    assert easy.average + 0.3 < usual.average < trap.average - 0.8
    assert unknown.average > 4.6
    assert trap.distribution[-1] > 10 * usual.distribution[-1]
    assert easy.distribution[0] > 3 * trap.distribution[0]


def test_hard_mode_loses_more_often_in_a_trap():
    normal, hard = (estimate_crowd("joker", hard=hard).distribution[-1] for hard in (False, True))
    assert hard > normal


def test_a_date_matters_only_while_the_crowd_was_counted():
    latest = estimate_crowd("PILOT ")
    assert estimate_crowd("pilot", date=date(2026, 5, 1)) == latest
    assert 0 < abs(estimate_crowd("pilot", date=date(2023, 5, 1)).average - latest.average) < 0.3


@pytest.mark.parametrize("given", [{"answer": "zzzzz"}, {"answer": "cat"}, {"hard": "yes"}])
def test_a_question_outside_the_game_is_refused(given):
    with pytest.raises(WordlebotError):
        estimate_crowd(**{"answer": "pilot", **given})


def test_a_score_beats_only_those_who_took_longer():
    crowd = CrowdEstimate.from_shares([0.1, 0.1, 0.2, 0.3, 0.1, 0.15, 0.05])
    assert [crowd.share_beaten_by(score) for score in (1, 3, 6)] == [0.9, 0.6, 0.05]


def test_shares_are_rounded_to_their_error():
    shares = 0.004, 0.044, 0.12, 0.78, 0.97
    assert [round_share(share, short=True) for share in shares] == [
        "<1%",
        "4%",
        "10%",
        "80%",
        ">95%",
    ]


def test_people_have_their_favourites():
    assert commonest()[0] == "adieu"
    assert commonest("adieu bbbbb")[0] == "story"


@pytest.mark.parametrize("opener", ["stare", "stave"])
def test_most_people_heed_the_clues_whatever_their_opener(opener):
    game = played(NYT, f"{opener} bbbbb", "frond bbbyb")
    shares = find_guess_shares(PEOPLE, game.turns, hard=False)
    assert sum(shares.values()) == pytest.approx(1)
    assert sum(shares[word] for word in fitting(shares, game.turns)) > 0.6


def test_only_normal_mode_gives_up_greens_and_no_word_comes_twice():
    rows = "crane bbbbb", "light bgggg"
    normal, hard = (find_guess_shares(PEOPLE, played(NYT, *rows).turns, h) for h in (False, True))
    assert all(word.endswith("ight") for word in hard)
    assert 0.05 < sum(share for word, share in normal.items() if word[1:] != "ight") < 0.8
    assert "light" not in commonest(*rows, hard=True)


def test_a_word_outside_the_model_is_a_row_like_any_other():
    popularity = find_popularity(played(NYT, "qajaq bgbbb"), "xylyl")
    assert 0 < popularity.own_share < 1e-5
    assert popularity.commonest[0].word[1] == "a"


@pytest.mark.parametrize("seed", range(6))
def test_imagined_players_know_what_the_rules_say(seed):
    doubled = [n for n, word in enumerate(PEOPLE.words) if len(set(word)) == 4]
    answer, first, second = Random(seed).sample(doubled, 3)
    one = np.zeros(1, int)
    choices = play_openers(PEOPLE, False, one + first, answer)
    tries = play_on(choices, one, one + second, one > 0, answer).tries
    guesses = PEOPLE.words[first], PEOPLE.words[second]
    turns = tuple(Turn(guess, score(guess, PEOPLE.words[answer])) for guess in guesses)
    is_slip = tries.features[TRY_FEATURES.index("is_slip")]
    without_slips = {PEOPLE.words[word] for word in tries.word[is_slip == 0]}
    assert without_slips == set(fitting(PEOPLE.words, turns))
    assert set(Game(NYT, turns=turns).candidates) >= without_slips


def test_the_files_are_small_decent_and_written_as_they_are_read():
    texts = tuple(map(read_bundled_text, (WORDS_FILE, WEIGHTS_FILE)))
    assert sum(map(len, texts)) < 300_000
    assert NYT.offensive.isdisjoint(PEOPLE.words)
    assert write_people(read_people(*texts)) == texts


@pytest.mark.parametrize("hard", [False, True])
def test_each_mode_has_its_own_openers(hard):
    people = load_people()
    readers = people.find_readers_openers(hard)
    others = np.delete(np.arange(len(readers)), [people.numbers[w] for w in people.favourites])
    ratios = readers[others] / people.find_openers(hard)[others]
    assert ratios.max() == pytest.approx(ratios.min())
    assert people.find_openers(True).tolist() != people.find_openers(False).tolist()


def test_weights_are_found_by_their_names_whatever_their_order():
    stored = json.loads(read_bundled_text(WEIGHTS_FILE))
    tries = stored["choices"]["normal"]["tries"]
    stored["choices"]["normal"]["tries"] = {
        stage: dict(reversed(weights.items())) for stage, weights in reversed(tries.items())
    }
    people = read_people(read_bundled_text(WORDS_FILE), json.dumps(stored))
    assert people.choices[False].tries.tolist() == PEOPLE.choices[False].tries.tolist()
