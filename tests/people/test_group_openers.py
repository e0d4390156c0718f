"""A group's openers are learnt from earlier days, and from nothing else."""

from dataclasses import replace
from datetime import date
from random import Random

import pytest
from helpers import TODAY

from wordlebot import Game, load_vocabulary, score
from wordlebot._game.match import Match
from wordlebot._people.chats import Chat
from wordlebot._people.grid_evidence import weigh_answers
from wordlebot._people.grids import GroupOpener, PastedGrid, apply_grids
from wordlebot._people.group_openers import learn_openers
from wordlebot._people.shares import Grid
from wordlebot._play.setup import Setup
from wordlebot._record import earlier_grids
from wordlebot._vocabularies import bundled
from wordlebot._vocabularies.bundled import past_answers
from wordlebot._vocabularies.spec import VocabularySpec

DAY_OF_GRILL = date(2026, 8, 19)
SETUP = Setup(DAY_OF_GRILL, VocabularySpec())

ANSWERS, WORDS, PUZZLE = past_answers(), load_vocabulary(history=False).guesses, 1887
EARLIER = range(PUZZLE - 30, PUZZLE)
EMOJI = str.maketrans("BYG", "⬛🟨🟩")


def play(opener, days):
    """Grids of a friend who wins in two. `opener` is a word, or gives one for each day."""
    words = (opener(day) if callable(opener) else opener for day in days)
    return [Grid(n, (score(w, ANSWERS[n]), "GGGGG")) for n, w in zip(days, words, strict=True)]


def as_chat(grids):
    return "\n".join(
        f"Wordle {g.puzzle:,} 2/6\n" + "\n".join(g.rows).translate(EMOJI) for g in grids
    )


def learn(grids):
    return {opener.word: opener for opener in learn_openers(grids, ANSWERS, PUZZLE, WORDS)}


def test_each_friends_opener_is_found_even_a_rare_one():
    found = learn(play("adieu", EARLIER) + play("soare", EARLIER))
    assert {word for word in found if found[word].is_sure} == {"adieu", "soare"}
    assert found["adieu"].share == pytest.approx(0.5, abs=0.08)


def test_friends_with_no_habit_teach_little_and_nothing_sure():
    draw = Random(0)
    found = learn(play(lambda day: draw.choice(WORDS[:3000]), EARLIER))
    assert not any(opener.is_sure for opener in found.values())
    assert max((opener.share for opener in found.values()), default=0) < 0.2


def test_a_dropped_opener_gives_way_and_is_no_longer_named():
    found = learn(play("adieu", range(PUZZLE - 45, PUZZLE - 20)) + play("crane", EARLIER[10:]))
    assert found["crane"].share > found["adieu"].share
    assert found["crane"].is_sure
    assert not found["adieu"].is_sure


def test_opening_with_the_last_answer_is_a_habit_too():
    found = learn(play(lambda day: ANSWERS[day - 1], EARLIER))
    assert found[ANSWERS[PUZZLE - 1]].share > 0.8


def test_the_day_itself_and_later_ones_teach_nothing():
    earlier = play("crane", EARLIER)
    assert learn(earlier + play("adieu", [PUZZLE])) == learn(earlier)
    assert learn(earlier + play("adieu", [PUZZLE + 1, PUZZLE + 2])) == learn(earlier)


@pytest.mark.parametrize("order", [1, -1])
def test_of_two_pastes_the_one_that_knows_more_gives_the_openers(order):
    [grid], match = play("adieu", [PUZZLE]), Match.from_game(Game(load_vocabulary(history=False)))
    rich, poor = (GroupOpener("adieu", 0.9),), (GroupOpener("crane", 0.1),)

    def weigh(*openers):
        return apply_grids(match, [PastedGrid(grid, 0, one) for one in openers]).vocabulary.weights

    assert weigh(*[rich, poor][::order]) == weigh(rich, rich) != weigh(poor, poor)


def test_bench_cannot_peek(cli, write):
    def bits(grids, *options):
        chat = write(as_chat(grids), "chat.txt")
        history = write(f"{PUZZLE} {ANSWERS[PUZZLE]}", "answers.txt")
        bench = "bench", "--since", PUZZLE, "--history", history, "--grids", chat, "--json"
        return cli(*bench, *options).json["bits"]

    alone = bits(play("adieu", [PUZZLE]))
    assert bits(play("adieu", range(PUZZLE, PUZZLE + 3))) == alone
    assert bits(play("adieu", [*EARLIER, PUZZLE])) < alone
    assert bits(
        play("adieu", [*EARLIER, PUZZLE]), "--known-until", EARLIER[0] - 1, "--no-history"
    ) == bits(play("adieu", [PUZZLE]), "--no-history")


def test_what_is_learnt_is_said_saved_and_kept_from_the_coach(cli, write, home):
    chat = write(as_chat(play("adieu", [*EARLIER, PUZZLE])), "chat.txt")
    assert "ADIEU" not in "".join(
        cli("--coach", "--date", PUZZLE, "--grids", chat, "--no-record")[1:]
    )
    game = cli("--date", PUZZLE, "--grids", chat, typed=["list 3"])
    assert "Your group often opens with ADIEU." in game.err
    chat.unlink()
    assert cli("--resume", typed=["list 3"]).out == game.out


def test_grids_saved_with_earlier_games_teach_as_well(cli):
    for day in EARLIER[-14:]:  # the coach holds them back, which is quick
        cli("--coach", "--date", day, typed=as_chat(play("adieu", [day])).splitlines())
    screen = cli("--date", PUZZLE, typed=as_chat(play("adieu", [PUZZLE])).splitlines()).out
    assert "Your group often opens with ADIEU." in screen


def test_a_new_group_costs_little():
    words = load_vocabulary(history=False)
    old_habits = [(word, 0.24) for word in ("adieu", "crane", "slate", "house")]
    games = ["train", "dirty"], ["raise", "print"], ["audio", "chief"], ["stare", "broil"]
    clues = ((*(score(guess, "grill") for guess in game), "GGGGG") for game in games)
    grids = [Grid(PUZZLE, rows) for rows in clues]
    plain, misled = (weigh_answers(words.weights, WORDS, grids, o) for o in ((), old_habits))
    assert misled["grill"] > plain["grill"] / 4


@pytest.mark.parametrize("is_coached", [False, True])
def test_only_sure_and_decent_openers_are_named_and_never_to_the_coached(monkeypatch, is_coached):
    words = bundled.vocabulary("nyt")
    named = {"crane": True, min(words.offensive): True, "adieu": False, "slate": True}
    openers = tuple(GroupOpener(word, 0.1, is_sure) for word, is_sure in named.items())
    monkeypatch.setattr(earlier_grids, "learn_group_openers", lambda *given: openers)
    chat, setup = Chat((Grid(1887, ("GGGGG",)),)), replace(SETUP, coach=is_coached)
    said = earlier_grids.take_grids(chat, (), setup, words, TODAY).report[1:]
    assert said == ["Your group often opens with CRANE and SLATE."] * (not is_coached)
