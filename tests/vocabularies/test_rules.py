"""The smaller rules of lists: what is kept of them, which openers suit them, and their options."""

import json
from dataclasses import replace
from datetime import date

import pytest
from helpers import TODAY, bot_and_match, played, vocabulary

from wordlebot import Game, Match, WordlebotError, load_vocabulary, start_match
from wordlebot._daily.word_chances import History
from wordlebot._solver.strategy import Objective, Suggestion
from wordlebot._vocabularies import bundled, named
from wordlebot._vocabularies.kept_lists import keep_list, load_kept_list
from wordlebot._vocabularies.offence import label_own_list
from wordlebot._vocabularies.stored_openers import BundledOpeners, CachedOpeners

PETS = vocabulary({"cat": 3, "bat": 2, "dog": 1}, ["fur"])


def test_a_kept_language_has_its_labels_and_its_risks():
    labels = {"offensive": frozenset(["fur"]), "familiar": frozenset(["cat"]), "risks": "0123"}
    kept = load_kept_list(keep_list(replace(PETS, keeps_to_familiar=True, **labels)), "pets")
    assert {name: getattr(kept, name) for name in labels} == labels
    assert (kept.weights, kept.guesses, kept.keeps_to_familiar) == (
        PETS.weights,
        PETS.guesses,
        True,
    )


@pytest.mark.parametrize(
    "damage",
    [{"length": 2}, {"words": {"cat": 1, "bat": -1}}, {"words": {"cats": 1}}],
)
def test_a_stored_list_that_cannot_be_is_damaged(home, damage):
    digest = keep_list(PETS)
    named.add("pets", PETS, force=False)
    for path in home.glob("data/*/*.json"):
        path.write_text(json.dumps(json.loads(path.read_text()) | damage))
    for load in lambda: load_kept_list(digest, "pets"), lambda: named.load("Pets"):
        with pytest.raises(WordlebotError, match="is damaged"):
            load()


def test_named_lists_follow_the_built_in_ones_in_order(write):
    for name in "zoo", "ark", "not a name", "mid":
        write("{}", f"home/data/words/{name}.json")
    assert named.all_names() == ["nyt", "classic", "any", "ark", "mid", "zoo"]


def test_a_named_list_is_folded_on_request_and_alike_words_take_the_heavier_weight(cli, write):
    cli("words", "add", "mine", write("word,weight\ncafé,1\ncafe,3\nniño,2\nœufs,1"))
    words = load_vocabulary("mine", keep_letters="ñ")
    assert (dict(words.weights), words.guesses) == ({"cafe": 3, "niño": 2}, ("cafe", "niño"))
    assert words.read("CAFÉ") == "cafe"


@pytest.mark.parametrize("words", ["classic", "es"])
@pytest.mark.parametrize("column", ["word_column", "weight_column"])
def test_only_a_file_has_columns(words, column):
    with pytest.raises(WordlebotError, match="no columns"):
        load_vocabulary(words, **{column: "1"})


def test_a_game_keeps_its_extra_guesses_when_their_file_goes(cli, write, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    extra = write("zzzzz", "extra.txt")
    cli("practice", "--words", "CLASSIC", "--guesses", extra.name, typed=["crane", "quit"])
    extra.unlink()
    resumed = cli("practice", "--resume", "--guesses", extra, typed=["zzzzz", "quit"])
    assert (" 2 ZZZZZ" in resumed.out, resumed.err) == (True, "")


def test_a_days_list_knows_only_the_answers_before_it():
    words = bundled.nyt_for_puzzle(2, History({1: "camel", 0: "camel", 2: "gizmo"}))
    assert words.history.last_used == {"camel": 1}
    assert words.usual_weights is bundled.vocabulary("nyt").weights


def test_the_answers_of_2021_hold_nearly_all_the_weight_on_several_boards():
    weights, classic = start_match(2).vocabulary.weights, load_vocabulary("classic").weights
    assert sum(map(weights.__getitem__, classic)) == pytest.approx(0.99, abs=0.002)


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


@pytest.mark.parametrize(
    ("others", "is_english"),
    [
        (["planet"] * 30, True),
        (["banana"] * 30, False),
        (["banana"] * 5, True),
        (["piñata"], False),
    ],
)
def test_a_list_gets_our_labels_only_if_it_looks_english(others, is_english):
    plural = min(word for word in bundled.offensive_words() if not word.endswith("s")) + "s"
    words = replace(vocabulary([plural]), guesses=(plural, *others))
    assert (plural in label_own_list(words).offensive) == is_english
