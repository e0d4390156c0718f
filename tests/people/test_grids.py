"""Friends' grids in play, in the record and in the library."""

import io
import re
from datetime import date

import pytest
from helpers import rows

from wordlebot import Game, load_vocabulary, weigh_by_grids
from wordlebot._cli.app import run

# Only an anagram can give the first row, so it speaks for LEAST and STALE, and against the rest.
GRID = ["Wordle 1,887 2/6", "", "🟨🟨🟩🟨🟨", "🟩🟩🟩🟩🟩"]
CHAT = ["[9:02] Sam: morning all", *GRID, "nice!", "Kim: Wordle 1,886 1/6", "", "🟩🟩🟩🟩🟩"]


@pytest.fixture
def game(write):
    return "--words", write("moist crumb jiffy pudgy least stale"), "--date", "2026-08-19"


@pytest.fixture
def chat(write):
    return write("\n".join(CHAT), "chat.txt")


def chance_of_least(cli, *options):
    candidates = cli("suggest", *options, "--json").json["candidates"]
    assert len(candidates) == 6
    return next(c["probability"] for c in candidates if c["word"] == "least")


def test_grids_shift_the_weights_but_rule_no_word_out(cli, game, chat, monkeypatch):
    assert chance_of_least(cli, *game, "--grids", chat) > 1.3 * chance_of_least(cli, *game)
    solved = cli("solve", "jiffy", *game, "--grids", chat)
    assert 'was "JIFFY"' in solved.out
    assert solved.err == "Used 1 grid of puzzle 1,887; left out 1 of puzzle 1,886.\n"
    cli("play", "--grids", "-").assert_refused(2, "paste the grids")


def test_a_paste_is_never_played_and_counts_once(cli, game, home):
    screen = cli(*game, typed=[*CHAT, "list 1", *CHAT, "jiffy 🟩🟩🟩🟩🟩"]).out
    assert re.findall(r"Used (\w+) grid", screen) == ["1", "no"]
    assert "Error" not in screen
    assert screen.endswith("1/6\n\n🟩🟩🟩🟩🟩\n")
    stored = "".join(path.read_text() for path in home.rglob("2026*.json"))
    assert "YYGYY" in stored
    assert "Sam" not in stored
    assert "nice" not in stored


@pytest.mark.parametrize("paste", [GRID, GRID[:3]])
def test_a_row_after_a_paste_is_still_a_clue(cli, game, paste):
    last = "🟩🟩🟩🟩🟩" if paste == GRID else "ggggg"
    assert "wordlebot 1/6" in cli(*game, typed=[*paste, last]).out


@pytest.mark.parametrize("way", ["undo", "drop grids"])
def test_grids_are_saved_with_the_game_and_can_be_taken_back(cli, game, way):
    def listed(*arguments, typed=()):
        return re.findall(r"LEAST +(\S+)", cli(*arguments, typed=[*typed, "list"]).out)[-1]

    plain, weighed = listed(*game), listed(*game, typed=GRID)
    assert weighed != plain
    assert listed("--resume") == weighed
    assert listed("--resume", typed=[way]) == plain


def test_the_coach_uses_grids_only_when_asked(cli, game, chat):
    screen = cli(*game, "--coach", "--grids", chat, typed=["list", "use grids", "list"]).out
    held_back, used = re.findall(r"LEAST +(\d+)%", screen)
    assert int(held_back) == 17
    assert int(used) > 17 + 4


def test_a_review_agrees_with_play_and_the_record_marks_the_game(cli, game, chat):
    proposed = re.search(r"My guess: (\w+)", cli(*game, "--grids", chat, typed=["ggggg"]).out)[1]
    [turn] = cli("review", "--json").json["turns"]
    assert turn["best"] == proposed.lower()
    assert turn["skill"] == 99
    stats = cli("stats", *game[:2], "--games", "--json").json
    assert stats["games"][0]["used_grids"] is True
    assert stats["skill"] is None
    assert stats["average"] == 1


def test_grids_that_came_later_are_not_held_against_an_earlier_guess(cli, game):
    cli(*game, typed=[*rows("least", "jiffy"), *GRID, "least ggggg"])
    without = cli("review", "jiffy", "least", *game, "--json").json
    assert cli("review", "--json").json["expected_guesses"] == without["expected_guesses"]


def test_bench_plays_only_the_puzzles_with_grids(cli, write, game):
    answers = write("1885 moist\n1887 least", "answers.txt")
    options = ("bench", *game[:2], "--history", answers, "--since", 1885, "--json")
    options += ("--grids", write("\n".join(GRID), "chat.txt"))
    weighed, plain = cli(*options).json, cli(*options, "--max-grids", 0).json
    assert weighed["games"] == 1
    assert weighed["bits"] < plain["bits"] - 0.3


def test_grids_come_from_the_standard_input(cli, game, monkeypatch, capsys):
    monkeypatch.setattr("sys.stdin", io.TextIOWrapper(io.BytesIO("\n".join(GRID).encode("utf-16"))))
    assert run(["suggest", *map(str, game), "--grids", "-"]) == 0
    assert "Used 1 grid" in capsys.readouterr().err


def test_the_library_weighs_by_share_text(game):
    words = load_vocabulary(game[1])
    weighed = weigh_by_grids(words, "\n".join(CHAT), date=date(2026, 8, 19))
    assert set(list(Game(weighed).candidates)[:2]) == {"least", "stale"}
    with pytest.warns(UserWarning, match="Used no grids"):
        assert weigh_by_grids(words, "\n".join(CHAT), date=date(2026, 1, 1)) is words


def test_grids_stay_in_use_when_the_row_before_them_is_undone(cli, game):
    cli(*game, typed=[*rows("least", "jiffy"), *GRID, "quit"])
    assert "LEAST    17%" not in cli("--resume", typed=["undo", "list"]).out


def test_a_chat_with_no_grid_of_the_day_leaves_nothing_to_undo(cli, game, write):
    assert (
        "nothing to undo" in cli(*game, "--grids", write("hello", "chat.txt"), typed=["undo"]).out
    )


def test_the_undo_command_keeps_grids_in_use(cli, game):
    cli(*game, typed=[*rows("least", "jiffy"), *GRID, "quit"])
    cli("games", "undo")
    assert "LEAST    17%" not in cli("--resume", typed=["list"]).out
