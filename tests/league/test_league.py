"""The league: its table, its ratings, its verdict and its card."""

import numpy as np
import pytest
from chat_exports import android, draw_posts, share
from PIL import Image

from wordlebot._league import card
from wordlebot._league.ratings import rate_players
from wordlebot._league.tables import make_table
from wordlebot._league.verdict import tell_verdict
from wordlebot._review.canvas import can_write

SCORES = {"A": {1866: 3, 1867: 3, 1869: 7, 1870: 2}, "B": {1866: 3, 1867: 4, 1868: 5, 1869: 7}}
POSTS = [(name, share(*game)) for name, own in SCORES.items() for game in own.items()]


@pytest.fixture
def league(cli, write):
    return lambda *options, posts=POSTS: cli("league", write(android(posts), "chat.txt"), *options)


def test_a_table_counts_a_loss_as_seven_and_shares_a_tied_day(league, home):
    found = league("--json", "--me", "b").json
    keys = "name", "games", "won", "average", "best_streak", "days_won"
    rows = [[player[key] for key in keys] for player in found["players"]]
    assert rows == [["A", 4, 3, 3.75, 2, 2], ["B", 4, 3, 4.75, 3, 1]]
    assert found["head_to_head"] == [{"name": "A", "games": 3, "won": 0, "tied": 2, "lost": 1}]
    assert [player["games"] for player in found["month"]["players"]] == [2, 1]
    assert not list(home.rglob("*.json"))


def test_since_leaves_out_earlier_puzzles(league):
    found = league("--json", "--since", 1870).json
    assert ([player["name"] for player in found["players"]], found["month"]) == (["A"], None)
    assert "nobody has posted" in league("--since", 1900).err


def test_skipping_the_hard_days_gains_nothing():
    everyday = {day: 3 + 2 * (day % 2) for day in range(200)}
    skipper = {day: 3 + (day % 8 == 0) for day in range(0, 200, 2)}
    table = make_table({"skipper": skipper, **dict.fromkeys("abcd", everyday)})
    assert min(table.rows, key=lambda row: row.average) is table.rows[-1]


def test_one_lucky_game_does_not_lead():
    steady = {name: dict.fromkeys(range(50), score) for name, score in {"a": 3, "b": 5}.items()}
    assert [row.name for row in make_table({"once": {0: 1}, **steady}).rows] == ["a", "once", "b"]


def test_the_ratings_are_those_of_the_whole_model():
    games = [(p, day, score) for p, own in enumerate(SCORES.values()) for day, score in own.items()]
    design = np.zeros((len(games), 1 + 2 + 5))  # the group's average, the players and the days
    for row, (player, day, _) in zip(design, games, strict=True):
        row[[0, 1 + player, 3 + day - 1866]] = 1
    inverse = np.linalg.inv(design.T @ design + np.diag([0, *[0.25**-2] * 2, *[3**-2] * 5]))
    fitted = inverse @ design.T @ [score for *_, score in games]
    ratings = rate_players(list(SCORES.values()))
    assert ratings.means == pytest.approx(fitted[0] + fitted[1:3])
    lead = inverse[1, 1] + inverse[2, 2] - 2 * inverse[1, 2]
    assert ratings.find_error(0) == pytest.approx((lead / 4 + 1 / len(games)) ** 0.5)


@pytest.mark.parametrize(
    ("scores", "days", "said"),
    [
        ([3], 5, "Only a has played."),
        ([3, 4], 5, "a leads, but that may be luck"),
        ([3, 4], 60, "a leads, and the lead is real"),
        ([3, 3, 4], 60, "a cannot yet be told apart from b, but the lead over c is real."),
    ],
)
def test_the_verdict_says_whose_lead_is_real(scores, days, said):
    players = {name: dict.fromkeys(range(days), n) for name, n in zip("abc", scores, strict=False)}
    assert tell_verdict(make_table(players), str).startswith(said)


def test_a_second_result_is_mentioned(league):
    shown = league(posts=[*POSTS, ("B", share(1866, 2))]).out
    assert "Two different results were posted by B for 1,866. The first counts." in shown


@pytest.mark.parametrize("columns", [80, 40])
def test_names_stay_text_and_the_table_fits(league, monkeypatch, columns):
    monkeypatch.setenv("COLUMNS", str(columns))
    shown = league(posts=draw_posts(["[red]x[/]", "\x1b[2Jy", "z" * 90], range(9))).out
    assert "[red]x[/]" in shown
    assert "\x1b" not in shown
    assert max(map(len, shown.splitlines())) <= columns


@pytest.mark.parametrize(
    ("text", "said"), [(share(900, 3), "does not say who sent"), ("hello", "has no Wordle shares")]
)
def test_text_that_is_no_chat_is_refused_with_its_cause(cli, write, text, said):
    outcome = cli("league", write(text))
    assert (outcome.code, outcome.out) == (1, "")
    assert said in outcome.err


def test_an_unknown_name_gets_the_names(league):
    assert '"C" is not one of "A" and "B"' in league("--me", "C").err


def test_a_card_grows_with_its_players(league, tmp_path):
    heights = []
    for players in 2, 25:
        posts = draw_posts([f"Player {n}" for n in range(players)], range(9))
        assert league("--card", tmp_path / "card.png", posts=posts).code == 0
        with Image.open(tmp_path / "card.png") as picture:
            heights.append(picture.height)
    assert heights[1] > 2 * heights[0]


def test_a_card_has_no_empty_boxes_and_tells_names_apart():
    written = card._write_names(["Иван", "李明", "Player 🎯", "🦊", "Mum 🌸", "Mum 🌻", "\ue000"])
    assert list(written.values())[:4] == ["Ivan", "LiMing", "Player", "fox"]
    assert len(set(written.values()) - {""}) == len(written)
    assert not can_write("李")
    assert all(map(can_write, "".join(written.values())))
