"""States, against the strings that they stand for."""

from collections import Counter
from itertools import product

from hypothesis import given
from hypothesis import strategies as st

from wordlebot import Turn, score
from wordlebot.anystring._splits import count_by_clue
from wordlebot.anystring._state import count_strings, list_strings, sample_strings, state_of

string = st.text("abcd", min_size=5, max_size=5)


@given(string, st.lists(string, max_size=2), string)
def test_a_state_is_exactly_the_strings_that_fit(hidden, guesses, probe):
    elsewhere = ["efghi", "jklmn", "opqrs", "tuvwx", "yzzzz"]
    turns = [Turn(guess, score(guess, hidden)) for guess in [*elsewhere, *guesses]]
    everything = map("".join, product("abcd", repeat=5))
    fitting = [s for s in everything if all(score(g, s) == clue for g, clue in turns[5:])]
    state = state_of(turns)
    assert list(list_strings(state)) == fitting
    assert count_strings(state) == len(fitting)
    assert count_by_clue(state, probe) == Counter(score(probe, s) for s in fitting)


def test_a_sample_has_different_strings_that_fit_and_all_if_they_are_few():
    state = state_of([Turn("crane", "GGYBB"), Turn("moist", "BBBBY")])
    every = list(list_strings(state))
    assert sorted(sample_strings(state, 10**6)) == every
    assert len(set(sample_strings(state, 9)) & set(every)) == 9
