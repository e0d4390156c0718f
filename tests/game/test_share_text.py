import pytest
from helpers import rows

from wordlebot import score
from wordlebot._game.share_text import Scorecard, several_boards_style
from wordlebot._settings.themes import BUILT_IN

EIGHT = ["wrote", "goofy", "light", "psalm", "coast", "laugh", "fiery", "ratty"]

CAMEL = rows("camel", "crane", "moist", "camel")
GRID = "🟩⬛🟨⬛🟨\n🟨⬛⬛⬛⬛\n🟩🟩🟩🟩🟩\n"


def typed_for(answers, *guesses):
    """A line for each guess, with a clue for each board that is still open."""
    open_at = (
        (guess, [a for a in answers if a not in guesses[:n]]) for n, guess in enumerate(guesses)
    )
    return [f"{g} {','.join(score(g, answer) for answer in left)}" for g, left in open_at]


def test_a_game_ends_with_the_official_summary(cli):
    game = cli("--date", "2026-12-25", typed=CAMEL)
    assert game.code == 0
    assert game.out.endswith(f'Solved it! The word was "CAMEL"\n\nWordle 2,015 3/6\n\n{GRID}')
    assert " 1 CRANE  GBYBY\n   In:  A C E\n   Out: N R\n" in game.out


@pytest.mark.parametrize(
    ("theme", "row"),
    [
        ("light-high-contrast", "🟧⬜🟦⬜🟦"),
        ("light", "🟩⬜🟨⬜🟨"),
        ("high-contrast", "🟧⬛🟦⬛🟦"),
    ],
)
def test_themes_and_hard_mode_show_in_the_summary(cli, small_list, theme, row):
    game = cli("-t", theme, "--hard", "play", *small_list, typed=rows("camel", "crane", "camel"))
    assert f"wordlebot 2/6*\n\n{row}\n" in game.out


@pytest.mark.parametrize(("ending", "code"), [(["camel ggggg"], 0), (["quit"], 0), ([], 1)])
def test_past_the_last_turn_the_summary_says_x(cli, small_list, ending, code):
    game = cli(*small_list, typed=["fuzzy bbbbb"] * 6 + ending)
    assert game.code == code
    assert game.out.endswith("wordlebot X/6\n\n" + "⬛⬛⬛⬛⬛\n" * 6)


@pytest.mark.parametrize(
    ("boards", "title", "keys"),
    [
        (4, "🙂 Daily Quordle 1529", "1️⃣2️⃣\n3️⃣4️⃣\n"),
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
    shared = several_boards_style(
        Scorecard("Name", [clues[:13] for clues in boards], 13), BUILT_IN["normal"].emoji
    )
    assert shared == "Name\n🔟🕚\n🕛🕐\n🟥1️⃣\n2️⃣3️⃣\nScore: 66"


@pytest.mark.parametrize(
    ("boards", "turns", "day", "header"),
    [
        (2, 7, "2023-09-13", "Daily Dordle 0597 1&2/7"),
        (4, 12, "2026-04-03", "😎 Daily Chill 613"),
        (4, 8, "2026-01-12", "🥵 Daily Extreme 532"),
        (4, 10, "2026-01-12", "Daily Quordle"),
    ],
)
def test_the_sibling_games_are_numbered_as_on_their_sites(cli, boards, turns, day, header):
    typed = typed_for(EIGHT[:boards], *EIGHT[:boards])
    game = cli("--boards", boards, "--turns", turns, "--date", day, "--coach", typed=typed)
    assert f"\n{header}\n" in game.out


@pytest.mark.parametrize(
    ("turns", "text"),
    [
        ([2, 1, None], "N X/30\n 2  1  X"),
        ([1, 2, 3], "N 3/30\n 1  2  3"),
        ([1, 2, 3, 23], "N 23/30"),
    ],
)
def test_a_table_of_scores_serves_where_no_site_has_a_style(turns, text):
    boards = [["BBB"] * (turn - 1) + ["GGG"] if turn else ["BBB"] for turn in turns]
    assert several_boards_style(Scorecard("N", boards, 30), {}).startswith(text)
