"""The coach's check of a word."""

from wordlebot._coach.word_check import WordCheck


def test_a_trap_is_a_risk_beyond_that_of_the_best_word():
    assert [WordCheck("", {}, 0, 0.5, least, []).is_trap for least in (0.49, 0.47)] == [False, True]
