import pytest

from wordlebot._messages import percent, quote


@pytest.mark.parametrize(
    ("chance", "written"),
    [
        *[(0, "0%"), (0.0005, "<0.1%"), (0.056, "5.6%"), (0.56, "56%")],
        *[(0.995, "99.5%"), (0.9995, ">99.9%"), (1 - 1e-15, "100%")],
    ],
)
def test_a_chance_is_never_rounded_to_a_certainty(chance, written):
    assert percent(chance) == written


def test_only_text_past_the_limit_is_cut_short():
    assert (quote("abc", 3), quote("abcd", 3)) == ('"abc"', '"abc..."')
