"""The weights of a vocabulary, and how refusals and unlisted answers change them."""

from dataclasses import replace
from datetime import date

import pytest
from helpers import played, vocabulary

from wordlebot import load_vocabulary

PETS = vocabulary(["cat", "bat", "hat", "dog"], ["fur"], turns=3)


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
