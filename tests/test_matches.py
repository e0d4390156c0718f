"""Several boards, from the prompt to the share text."""

import re

import pytest

from wordlebot import WordlebotError, advise, load_vocabulary, score, start_match
from wordlebot._analysis.share import summary
from wordlebot._cli.theme import BUILT_IN

EIGHT = ["wrote", "goofy", "light", "psalm", "coast", "laugh", "fiery", "ratty"]


@pytest.fixture
def two(write):
    return "--boards", 2, "--words", write("cat bat dog dig")


def typed_for(answers, *guesses):
    """A line for each guess, with a clue for each board that is still open."""
    open_at = (
        (guess, [a for a in answers if a not in guesses[:n]]) for n, guess in enumerate(guesses)
    )
    return [f"{g} {','.join(score(g, answer) for answer in left)}" for g, left in open_at]


@pytest.mark.parametrize(
    "typed",
    [
        ["cat ggg,bbb", "dog ggg"],
        ["cat:ggg bbb", "dog ggg"],
        ["cat g g g, b b b", "dog ggg"],
        ["cat", "ggg", "bbb", "dog", "ggg"],
        ["cat ggg", "undo", "cat 🟩🟩🟩 ⬛⬛⬛", "dog ggg"],
        ["cat ggg", "bbg", "undo", "bbb", "dog ggg"],
        ["cat bgg,bbb", "fix 1 1 ggg", "dog ggg"],
        ["bat ggg,bbb", "fix 1 cat", "dog ggg"],
        ["cat ggg,bbg", "1", "fix 1 2 bbb", "dog ggg"],
    ],
)
def test_every_way_to_enter_a_turn(cli, two, typed):
    game = cli(*two, typed=typed)
    assert "Error" not in game.out
    assert game.out.endswith("2 boards 1&2/7\n🟩🟩🟩 ⬜⬜⬜\n⬛⬛⬛ 🟩🟩🟩\n")


def test_enter_takes_a_clue_only_when_it_is_certain(cli, two):
    game = cli(*two, typed=["", "cat bgg,bbb", "", "", "dog ggg"])
    assert "(BAT, board 1; Enter for GGG) Hints>" in game.out
    assert "2&3/7" in game.out


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ("cat bbb,gg", "board 2: that clue has 2 tiles"),
        ("cat bbb,ygg", "board 2: CAT cannot get YGG"),
        ("cat ggg,ggg", "CAT cannot solve two boards"),
        ("cat bbb,bbb,bbb", "3 clues, but it takes 2"),
        ("fix 1 bbb", "a row, a board and a clue"),
        ("list 3", "no board 3"),
    ],
)
def test_an_error_names_its_board(cli, two, line, cause):
    assert cause in cli(*two, typed=[line]).out


def test_a_match_resumes_in_the_middle_of_a_turn_and_keeps_out_of_the_daily_stats(cli, two):
    cli(*two, typed=["cat ggg"])
    game = cli("--resume", typed=["bbb", "list 2", "dog ggg"])
    assert "(CAT, board 2) Hints>" in game.out
    assert "DOG    50%" in game.out
    assert cli("stats", *two, "--json").json["distribution"]["2"] == 1
    assert cli("stats", "--json").json["played"] == 0
    assert [turn["clue"] for turn in cli("review", "--json").json["turns"]] == ["GGG,BBB", "GGG"]


def test_a_sequence_asks_a_new_board_for_the_earlier_clues(cli, two):
    game = cli(*two, "--sequence", typed=["bat bgg", "cat ggg", "bbb", "bbb", "dog ggg"])
    asked = re.findall(r"\((\w+), board 2[^)]*\) Hints>", game.out)
    assert asked == ["BAT", "CAT", "DOG"]
    assert "2&3/8" in game.out


def test_practice_and_the_coach_work_on_each_board(cli, two):
    game = cli("practice", *two, "--seed", 1, typed=["hint 2", "cat", "bat", "dog", "dig"])
    assert "Hint 1 of 5, board 2" in game.out
    assert "wordlebot practice #1, 2 boards" in game.out


def test_eight_boards_fit_a_small_screen(cli):
    guesses = ["crane", "moist", "build", "fuzzy", "wagon", "cheap", "vixen", "joker", "quilt"]
    typed = typed_for(EIGHT, *guesses, "nymph", "sword", "brick")
    screen = cli("--boards", 8, "--words", "classic", "--coach", typed=typed).out
    lines = screen.split("Hints> ")[-2].splitlines()
    assert len(lines) <= 23
    assert max(map(len, lines)) <= 80
    assert lines[3].split() == ["board", *"12345678"]


@pytest.mark.parametrize(
    ("boards", "title", "keys"),
    [
        (4, "Daily Quordle 1529", "1️⃣2️⃣\n3️⃣4️⃣\n"),
        (8, "Daily Octordle #1529", "1️⃣2️⃣\n3️⃣4️⃣\n5️⃣6️⃣\n7️⃣8️⃣\nScore: 36\n"),
        (3, "wordlebot, 3 boards 3/8", " 1  2  3\n"),
    ],
)
def test_share_texts_are_those_of_the_daily_games(cli, boards, title, keys):
    typed = typed_for(EIGHT[:boards], *EIGHT[:boards])
    game = cli("--boards", boards, "--date", "2026-04-02", "--coach", typed=typed)
    assert game.out.endswith(f"\n{title}\n{keys}")


def test_a_miss_and_the_late_turns_have_their_own_marks():
    boards = [["BBB"] * (turn - 1) + ["GGG"] for turn in (10, 11, 12, 13, 14, 1, 2, 3)]
    shared = summary("Name", boards, 13, False, BUILT_IN["normal"].emoji)
    assert shared == "Name\n🔟🕚\n🕛🕐\n🟥1️⃣\n2️⃣3️⃣\nScore: 66"


def test_suggest_on_several_boards(cli, two):
    advice = cli("suggest", *two, "cat:bgg,bbb", "--json").json
    assert advice["suggestions"][0]["word"] == "bat"
    assert advice["boards"][1]["remaining"] == 2
    cli("suggest", *two, "cat:bgg").assert_refused(1, "board 2 still needs its clue")


def test_solve_on_several_boards(cli, two):
    solved = cli("solve", *two, "dig", "bat", "--json").json
    assert set(solved["answers"]) == {"dig", "bat"}
    assert {"dig", "bat"} <= set(solved["guesses"])


def test_bench_on_several_boards(cli, two, write):
    solved = cli("solve", *two, "dig", "bat", "--json").json
    listed = cli("bench", *two, "--answers", write("dig bat\n", "games.txt"), "--json").json
    assert listed["games"] == 1
    assert listed["total"] == len(solved["guesses"])
    drawn = [cli("bench", *two, "--games", 9, "--seed", 1, "--jobs", n, "--json") for n in (1, 2)]
    assert drawn[0] == drawn[1]
    assert drawn[0].json["games"] == 9


def test_review_on_several_boards(cli, two):
    assert "skill" in cli("review", *two, "cat", "dig", "bat", "--answer", "dig,bat").out


@pytest.mark.parametrize(
    ("options", "cause"),
    [
        ("--boards 33", "33"),
        ("--boards 4 --hard", "--hard makes no sense"),
        ("--boards 4 --turns 3", "cannot be solved"),
        ("--boards 2 --words any", "--boards makes no sense"),
        ("--sequence", "needs several"),
    ],
)
def test_a_match_that_cannot_be_is_refused(cli, options, cause):
    cli(*options.split()).assert_refused(2, cause)


def test_the_library_plays_a_match():
    answers, match = ["gizmo", "camel"], start_match(2)
    chances = match.boards[0].candidates
    assert sum(map(chances.get, load_vocabulary("classic").weights)) == pytest.approx(
        0.99, abs=1e-3
    )
    while not match.solved:
        guess = advise(match).guess if match.guesses else "crane"
        left = [word for word, board in zip(answers, match.boards, strict=True) if not board.solved]
        match = match.play(guess, [score(guess, word) for word in left])
    assert match.vocabulary.max_turns == 7
    assert len(match.guesses) <= 7
    assert match.undo().guesses == match.guesses[:-1]
    with pytest.raises(WordlebotError, match="board 2 still needs"):
        start_match(2).play("crane", ["bbbbb"])


def test_a_standing_hard_mode_gives_way_to_several_boards(cli, two, write):
    write("hard = true", "home/config.toml")
    assert cli("solve", *two, "cat", "dog").code == 0


def test_a_turn_that_lacks_a_clue_neither_ends_the_game_nor_breaks_a_review(cli, two):
    game = cli(*two, "--turns", 2, typed=["fur bbb,bbb", "fur bbb", "quit"])
    assert "--resume" in game.out
    assert "X&X" not in game.out
    assert "X&X/2" in cli("--resume", typed=["bbb", "fur bbb", "quit"]).out
    assert len(cli("review", "--json").json["turns"]) == 2


def test_the_coach_foretells_no_clue_for_a_word_that_is_not_spent(cli, two):
    screen = cli(*two, "--coach", typed=["cat bgg,bbb", "bat", "ggg"]).out
    assert "(BAT, board 1) Hints>" in screen
    assert "(BAT, board 2; Enter for BBB) Hints>" in screen


@pytest.mark.parametrize(("percent", "offer"), [(60, ""), (94, ""), (96, "; Enter for GGG")])
def test_enter_takes_a_clue_only_from_95_percent_sure(cli, write, percent, offer):
    rest = (100 - percent) / 2
    words = write(f"word,weight\ncat,{percent}\nbat,{rest}\ndog,{rest}")
    screen = cli("--boards", 2, "--words", words, "--opener", "cat", typed=[""]).out
    assert f"(CAT, board 1{offer}) Hints>" in screen
    assert ("(CAT, board 2" in screen) == bool(offer)


@pytest.mark.parametrize(("clues", "board"), [("bgg,bbb", 1), ("bbb,bgg", 2)])
def test_a_hint_is_for_the_board_with_the_fewest_words(cli, two, clues, board):
    screen = cli(*two, "--coach", typed=[f"cat {clues}", "hint"]).out
    assert f"Hint 1 of 5, board {board}:" in screen


def test_hints_start_again_on_another_board(cli, two):
    screen = cli(*two, "--coach", typed=["hint 1", "hint 1", "hint 2", "hint"]).out
    assert re.findall(r"Hint \d of 5, board \d", screen) == [
        "Hint 1 of 5, board 1",
        "Hint 2 of 5, board 1",
        "Hint 1 of 5, board 2",
        "Hint 2 of 5, board 2",
    ]


def test_sequences_are_counted_apart_from_plain_games(cli, two):
    cli(*two, "--date", "2026-03-01", typed=["cat ggg,bbb", "dog ggg"])
    cli(*two, "--date", "2026-03-02", "--sequence", typed=["cat ggg", "bbb", "dog ggg"])

    def days_counted(*options):
        games = cli("stats", *two, *options, "--games", "--json").json["games"]
        return [game["date"] for game in games]

    assert days_counted() == ["2026-03-01"]
    assert days_counted("--sequence") == ["2026-03-02"]


def test_a_sequence_is_lost_though_its_hidden_boards_have_no_clues(cli, two):
    game = cli(*two, "--sequence", "--turns", 2, typed=["fur bbb", "fur bbb", "quit"])
    assert "X&X/2" in game.out
    stats = cli("stats", *two, "--sequence", "--json").json
    assert stats["played"] == 1
    assert stats["won"] == 0


def test_the_number_of_boards_chooses_the_game_to_resume(cli, write):
    words = ("--words", write("cat bat dog dig"))
    cli(*words, "--boards", 2, typed=["cat ggg,bbb"])
    cli(*words, "--boards", 3, typed=["cat ggg,bbb,bgg"])
    cli("--resume", "--boards", 4).assert_refused(1, "with these options")
    assert "2 boards 1&2/7" in cli("--resume", "--boards", 2, typed=["dog ggg"]).out
