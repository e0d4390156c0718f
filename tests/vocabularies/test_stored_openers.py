"""Each way to play has an opener of its own, and no other game borrows it."""

from dataclasses import replace
from datetime import date

import pytest
from helpers import TODAY, bot_and_match, played, vocabulary

from wordlebot import Game, Match, load_vocabulary, start_match
from wordlebot._review import skill
from wordlebot._solver.one_board.strategy import OneBoardStrategy
from wordlebot._solver.strategy import Choice, Objective, Suggestion
from wordlebot._vocabularies import bundled
from wordlebot._vocabularies.bundled import OpenerKey
from wordlebot._vocabularies.stored_openers import BundledOpeners, CachedOpeners

PETS = vocabulary({"cat": 3, "bat": 2, "dog": 1}, ["fur"])


@pytest.fixture
def first_guess(cli, monkeypatch):
    """With openers that show where they came from. A search gives FUZZY."""
    marked = {
        OpenerKey("nyt+history", 1, hard=False, familiar=True): ["about"],
        OpenerKey("nyt+history", 1, hard=True, familiar=True): ["their"],
        OpenerKey("nyt+history", 1, hard=False, familiar=False): ["other"],
        OpenerKey("nyt", 1, hard=False, familiar=True): ["there"],
        OpenerKey("nyt", 1, hard=True, familiar=True): ["which"],
        OpenerKey("classic", 1, hard=False, familiar=False): ["would"],
    }
    monkeypatch.setattr(bundled, "openers", lambda: marked)
    monkeypatch.setattr(OneBoardStrategy, "best", lambda *given: Choice("fuzzy", proven=False))
    return lambda *options: cli(*options, typed=["quit"]).out.split("My guess: ")[1][:5]


@pytest.mark.parametrize(
    ("options", "opener"),
    [
        ("", "ABOUT"),
        ("--hard", "THEIR"),
        ("--no-history", "THERE"),
        ("--no-history --hard", "WHICH"),
        ("--date 2021-07-01", "THERE"),
        ("--words classic", "WOULD"),
        ("--no-familiar", "OTHER"),
        ("--turns 6", "ABOUT"),
        ("--turns 4", "FUZZY"),
        ("--words classic --guesses nyt", "FUZZY"),
    ],
)
def test_the_opener_suits_the_game(first_guess, options, opener):
    assert first_guess(*options.split()) == opener


def test_an_opener_is_searched_once_for_each_content_and_rules(cli, write, home, monkeypatch):
    searches, real = [], OneBoardStrategy.best
    monkeypatch.setattr(OneBoardStrategy, "best", lambda *given: searches.append(1) or real(*given))

    def searched(words, *options):
        searches.clear()
        assert "My guess" in cli("play", "--words", words, *options, typed=["quit"]).out
        return bool(searches)

    assert searched(write("cat bat"))
    assert not searched(write("CAT\nBAT\n", "twin.txt"))
    assert cli("suggest", "--words", write("cat bat"), "--json").json["proven"]
    assert searched(write("cat hat"))
    assert searched(write("cat bat"), "--hard")
    assert searched(write("cat bat"), "--turns", 2)
    for path in (home / "cache").iterdir():
        path.write_text('{"version": 1, "opener": "dog"}')
    assert searched(write("cat bat"))


def test_an_openers_figures_are_kept_for_each_mode_and_change_no_review(cli, home, monkeypatch):
    def review(*options):
        skill._rate.cache_clear()
        return cli("review", "xylyl", "--json", *options).json["turns"][0]

    first = review()
    assert review("--hard")["loss_chance"] > first["loss_chance"]
    kept = sorted(home.glob("cache/figures-*"))
    kept[0].write_text("{")
    assert review() == first
    review("--hard")
    monkeypatch.setattr("wordlebot._storage.StoredFile.save", pytest.fail)
    assert review() == first


@pytest.mark.parametrize(
    ("options", "has_bundled"),
    [({}, True), ({"turns": 7}, False), ({"guesses": "classic"}, True), ({"history": False}, True)],
)
def test_a_bundled_opener_suits_only_its_own_words_and_turns(options, has_bundled):
    match = Match.from_game(Game(load_vocabulary(date=TODAY, **options)))
    assert bool(BundledOpeners().find_bundled(match, Objective(familiar=True))) == has_bundled


def test_the_openers_of_several_boards_serve_the_nearest_number():
    three, two, five, four = (
        BundledOpeners().find_bundled(start_match(n), Objective(familiar=True))
        for n in (3, 2, 5, 4)
    )
    assert three == two != five == four != ()


def test_an_opener_is_cached_across_days_but_not_after_a_skip_or_grids(home):
    def count_after(words, *skipped):
        bot, match = bot_and_match(Game(words))
        replace(bot, openers=CachedOpeners()).with_skipped(*skipped).best(match)
        return len(list(home.glob("cache/opener-*")))

    assert count_after(replace(PETS, weighted_by_grids=True)) == count_after(PETS, "cat") == 0
    for weights in PETS.weights, {"cat": 1, "bat": 5, "dog": 1}:
        assert count_after(replace(PETS, weights=weights, usual_weights=PETS.weights)) == 1


def test_only_the_figures_of_a_bundled_lists_opener_are_kept(home):
    def rate(game):
        bot, match = bot_and_match(game)
        assert isinstance(replace(bot, openers=CachedOpeners()).rate(match, "cat"), Suggestion)
        return len(list(home.glob("cache/figures-*")))

    with_edition = replace(PETS, edition="pets")
    games = Game(PETS), played(with_edition, "fur bbb"), Game(with_edition)
    assert list(map(rate, games)) == [0, 0, 1]


def test_an_own_opening_is_followed_only_while_the_player_keeps_to_it():
    for first, second in ("fur", "dog"), ("fuz", "cat"):
        bot, match = bot_and_match(played(PETS, f"{first} bbb"))
        assert replace(bot, opening=("fur", "dog")).best(match).word == second


def test_a_skipped_opener_gives_way_to_the_next_bundled_one():
    bot, match = bot_and_match(Game(load_vocabulary(date=date(2026, 8, 19))))
    first, second, *_ = bot.openers.find_bundled(match, bot.objective)
    assert (bot.best(match).word, bot.with_skipped(first).best(match).word) == (first, second)
