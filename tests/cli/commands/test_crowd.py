"""The crowd in reviews, stats and practice."""

import re
from dataclasses import asdict
from datetime import date

import pytest

from wordlebot import estimate_crowd

GAME = "crane", "prose", "drive", "tribe"
DAY = date(2026, 8, 17)


def test_a_review_places_the_player_in_the_crowd(cli):
    crowd, review = estimate_crowd("tribe", date=DAY), cli("review", *GAME, "--json").json
    assert review["crowd"] == asdict(crowd) | {"distribution": list(crowd.distribution)}
    for turn in review["turns"]:
        shares = [one["share"] for one in turn["popular"]]
        assert shares == sorted(shares, reverse=True)
        assert 0 < sum(shares) <= 1.001
    shown = cli("review", *GAME).out
    beaten = 5 * round(20 * sum(crowd.distribution[4:]))
    assert f"average about {crowd.average:.1f}. About" in shown
    assert re.search(rf"About\b.*\n?{beaten}%", shown)
    assert "3  [4]  5" in shown
    assert re.search(r"1 CRANE .* your word, \d%", shown)


def test_hard_mode_has_its_own_crowd(cli):
    review = cli("review", "crane", "trope", "tribe", "--hard", "--json").json
    assert review["crowd"]["average"] == estimate_crowd("tribe", hard=True).average
    assert all(one["word"][1::3] == "re" for one in review["turns"][1]["popular"])


@pytest.mark.parametrize(
    "arguments",
    [
        ("crane", "prose", "--date", DAY),
        ("crane:bgbbg",),
        ("crane", "tribe", "--words", "classic"),
        ("crane", "zzzzz"),
    ],
)
def test_there_is_no_crowd_before_the_answer_or_in_another_game(cli, arguments):
    review = cli("review", *arguments, "--json").json
    assert review["crowd"] is None
    assert not any(turn["popular"] for turn in review["turns"])
    assert "eople" not in cli("review", *arguments).out


def test_stats_set_the_crowd_beside_the_same_days_and_count_a_loss(cli):
    cli("games", "log", *GAME, "--date", DAY)
    lost = "fight", "light", "might", "night", "sight", "tight"
    cli("games", "log", *lost, "--date", "2026-08-20", "--answer", "murky")
    crowd = (estimate_crowd("tribe").average + estimate_crowd("murky").average) / 2
    [month] = cli("stats", "--json").json["months"]
    assert month["crowd_average"] == pytest.approx(crowd)
    assert month["lead"] == pytest.approx(crowd - (4 + 7) / 2)
    assert re.search(rf"2026-08 +2 +4.00 +{crowd:.1f} .* {month['lead']:+.1f}", cli("stats").out)


def test_stats_of_another_list_have_no_crowd(cli, small_list):
    cli(*small_list, typed=["camel ggggg"])
    assert "Crowd" not in cli("stats", *small_list).out


@pytest.mark.parametrize(("difficulty", "least", "most"), [("easy", 1, 3.7), ("HARD", 4.3, 7)])
def test_practice_hides_an_easy_or_a_hard_word_that_its_seed_finds_again(
    cli, difficulty, least, most
):
    def give_up(*options):
        shown = cli("practice", *options, typed=["give up"]).out
        return re.search(r"#(\d+)", shown)[1], re.findall(r"\b[A-Z]{5}\b", shown)[-1]

    seed, word = give_up("--difficulty", difficulty, "--seed", 1)
    assert least <= estimate_crowd(word).average <= most
    assert give_up("--seed", seed) == (seed, word)


@pytest.mark.parametrize("other", [("--words", "classic"), ("--boards", 2), ("--date", DAY)])
def test_difficulty_is_refused_where_it_cannot_choose(cli, other):
    cli("practice", "--difficulty", "hard", *other).assert_refused(2, "--difficulty")


def test_a_loss_whose_answer_is_not_known_still_counts_against_the_lead(cli):
    cli("games", "log", "crane", "camel", "--date", "2026-12-01")
    cli("--date", "2026-12-02", typed=["fight bgggg"] * 6)
    stats = cli("stats", "--json").json
    assert stats["lead"] == pytest.approx(estimate_crowd("camel").average - (2 + 7) / 2)


def test_there_is_no_crowd_for_other_turns(cli):
    cli("practice", "--difficulty", "easy", "--turns", 8).assert_refused(2, "whose crowd is known")
