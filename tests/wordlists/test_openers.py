"""The search for the bundled openers."""

from wordlebot.wordlists import _openers


def test_a_familiar_opener_is_preferred_and_other_boards_are_left_alone(monkeypatch):
    costs = {"salet": 3.2, "slate": 3.205, "tarse": 3.18, "crane": 3.3}
    monkeypatch.setattr(_openers, "opener_cost", lambda position, word: costs[word])
    monkeypatch.setattr(_openers, "rank_guesses", lambda *given: (["tarse", "crane"], False))
    line = "nyt\t{}\tnormal\t{}\t{}".format
    assert _openers.renew_line(line(1, "familiar", "salet slate")).endswith(
        "tarse slate salet crane"
    )
    assert _openers.renew_line(line(1, "any", "slate salet")).endswith("tarse salet slate crane")
    assert _openers.renew_line(line(4, "any", "salet")) == line(4, "any", "salet")
