import csv
import io
import json
import subprocess
import sys
from time import process_time

import pytest
from hypothesis import given
from hypothesis import strategies as st

from wordlebot._people.chats import Chat, read_chat
from wordlebot._people.shares import Grid, has_header

ANN = "Wordle 1,889 3/6\n\n⬛🟨⬛⬛🟩\n🟨🟩⬛⬛🟩\n🟩🟩🟩🟩🟩"
BOB = "Wordle 1,889 2/6*\n\n⬜⬜🟦🟧⬜\n🟧🟧🟧🟧🟧"
ANNS = Grid(1889, ("BYBBG", "YGBBG", "GGGGG"), hard=False)
BOBS = Grid(1889, ("BBYGB", "GGGGG"), hard=True)
LOST = "Wordle 1,889 X/6\n\n" + "⬛🟩🟩🟩🟩\n" * 6
MESSAGES = ["morning! 🟩 3/4 of us are up", ANN, "Wordle was hard, 5/6 for me", BOB, "nice"]
QUORDLE = """Daily Quordle 1529
4️⃣🟥
6️⃣8️⃣
m-w.com/games/quordle/
⬜🟨⬜⬜⬜ 🟩🟩🟩🟩🟩
🟩🟩🟩🟩🟩 ⬛⬛⬛⬛⬛

⬜⬜🟨⬜⬜ ⬜🟨⬜⬜⬜"""

SLACK = {
    "⬛": ":black_large_square:",
    "⬜": ":white_large_square:",
    "🟨": ":large_yellow_square:",
    "🟩": ":large_green_square:",
    "🟦": ":large_blue_square:",
    "🟧": ":large_orange_square:",
}


def swapped(text, symbols):
    return text.translate(str.maketrans(symbols))


def each(template, messages=MESSAGES):
    return "\n".join(template.format(message) for message in messages)


def as_csv():
    file = io.StringIO()
    csv.writer(file).writerows(["ann#1", "8/21/2026 9:41", text, ""] for text in MESSAGES)
    return file.getvalue()


def as_slack_json():
    """Slack gives each message again in pieces, where the header has no rows behind it."""
    texts = [swapped(text, SLACK) for text in MESSAGES]
    pieces = [{"type": "emoji", "name": "black_large_square", "unicode": "2b1b"}] * 5
    posts = [{"text": text, "blocks": [{"text": text.split(":")[0]}, *pieces]} for text in texts]
    return json.dumps(posts, indent=4).replace("/", r"\/")


CHAT = each("{}")
EXPORTS = {
    "bare": CHAT,
    "android": each("3/6/26, 9:41\u202fam - Ann Randle: {}"),
    "ios": each("\u200e[21/08/2026, 09:41:07] \u202a+44 7700 900123\u202c: \u200e{}\r"),
    "a group called Wordle": each("[9:41] Wordle club: {}"),
    "slack": swapped(each("Ann  9:41 AM\n{} (edited)"), SLACK),
    "slack json": as_slack_json(),
    "discord": swapped(CHAT, {k: v.replace(":large_", ":") + " " for k, v in SLACK.items()}),
    "json": json.dumps([{"content": text} for text in MESSAGES]),
    "json unescaped": json.dumps(MESSAGES, ensure_ascii=False, indent=1),
    "json in json": json.dumps(json.dumps(MESSAGES)),
    "messenger": json.dumps([text.encode().decode("latin-1") for text in MESSAGES]),
    "csv": as_csv(),
    "html": CHAT.replace("\n", "<br>"),
    "quoted": each("> > {}", CHAT.splitlines()),
    "a message a row": each("[09:41] <ann> {}", filter(None, CHAT.splitlines())),
    "crlf": CHAT.replace("\n", "\r\n"),
    "cr": CHAT.replace("\n", "\r"),
    "double spaced": CHAT.replace("\n", "\n\n"),
    "flattened": CHAT.replace("\n", " "),
    "run together": each("{}", [text.replace("\n", "") for text in MESSAGES]),
    "selectors": swapped(CHAT, {"⬛": "⬛\ufe0f", "⬜": "⬜\ufe0e"}),
    "words left": CHAT.replace("🟩\n", "🟩 1,243 left\n").replace("⬜\n", "⬜ ||CRANE|| (12)\n"),
    "a remark under the header": CHAT.replace("\n\n", "\nphew\n"),
    "decorated": CHAT.replace("3/6\n", "3/6 🟩🟩 at last\n"),
}


@pytest.mark.parametrize("export", EXPORTS)
def test_every_export_of_a_chat_reads_the_same(export):
    assert read_chat(EXPORTS[export]) == Chat((ANNS, BOBS))


@pytest.mark.parametrize(
    "title",
    [
        *(f"Wordle 1{mark}889" for mark in ["", ",", ".", " ", "\xa0", "\u202f", "'", "’"]),
        *["Wordle #1889", "#Wordle1889", "wordle 1889:", "Wordle ١٬٨٨٩", "Wordle 1,889 -"],
        *["Wordle 1,889 🎉", "Wordle 1,889 :tada:"],
    ],
)
def test_every_way_to_write_the_number(title):
    assert read_chat(ANN.replace("Wordle 1,889", title)) == Chat((ANNS,))


@pytest.mark.parametrize(
    ("header", "hard"),
    [
        ("Wordle 7 3/6*", True),
        (r"Wordle 7 3/6\*", True),
        ("*Wordle 7 3/6*", False),
        ("**Wordle 7 3/6***", True),
        ("* Wordle 7 3/6*", True),
    ],
)
def test_a_star_is_hard_mode_unless_it_closes_bold_type(header, hard):
    assert read_chat(ANN.replace("Wordle 1,889 3/6", header)).grids == (Grid(7, ANNS.rows, hard),)


@pytest.mark.parametrize("score", ["X/6", "x/6"])
def test_a_lost_game_has_six_rows_and_no_win(score):
    assert read_chat(LOST.replace("X/6", score)) == Chat((Grid(1889, ("BGGGG",) * 6),))


@pytest.mark.parametrize(
    "theme", [("🌑", "🌗", "🌕"), ("⬛", "🟧", "🟦"), ("⬛", "🟧", "🟩"), ("🐈‍⬛", "❤️", "❤️‍🔥")]
)
def test_the_users_theme_is_read_beside_those_of_friends(theme):
    mine = swapped(ANN, dict(zip("⬛🟨🟩", theme, strict=True)))
    assert read_chat(f"{mine}\n{BOB}", dict(zip(theme, "BYG", strict=True))) == Chat((ANNS, BOBS))


@pytest.mark.parametrize(
    "text",
    [
        ANN.replace("3/6", "2/6"),
        ANN.replace("3/6", "4/6"),
        ANN.replace("3/6", "X/6"),
        ANN.replace("3/6", "0/6"),
        ANN.replace("🟨🟩⬛⬛🟩", "🟨🟩⬛⬛🟩⬛"),
        ANN.replace("🟨🟩⬛⬛🟩", "🟨🟩🟪⬛🟩"),
        ANN[:-3] + "… Read more",
        LOST.replace("X/6", "6/6"),
        LOST.replace("X/6", "7/6") + "🟩🟩🟩🟩🟩",
    ],
)
def test_a_broken_share_is_counted_and_spoils_no_other(text):
    assert read_chat(f"{text}\n{BOB}") == Chat((BOBS,), broken=1)


@pytest.mark.parametrize("talk", ["\nwait\nwhat\n", " so" * 100])
def test_rows_far_from_a_short_grid_do_not_complete_it(talk):
    assert read_chat(ANN.replace("\n🟩🟩", f"{talk}🟩🟩")) == Chat(broken=1, headless=1)


def test_rows_after_a_whole_grid_have_no_header():
    assert read_chat(f"{LOST}⬛🟨⬛⬛🟩\n🟩🟩🟩🟩🟩\n{ANN}\n⬛⬛⬛⬛⬛").headless == 2


def test_a_reply_that_quotes_part_of_a_grid_is_no_loss():
    assert read_chat(f"{ANN}\n> {ANN[:25]}…\nwell done\n{BOB}") == Chat((ANNS, BOBS))


OTHER_HEADERS = [
    "wordlebot 3/6",
    "wordlebot 3/10*",
    "Wordle 1,889 3/8",
    "Wordle (ES) #1889 3/6",
    "Wordle Unlimited 3/6",
    "Le Mot (@WordleFR) #1889 3/6",
    "Wördle 1889 3/6",
    "#Worldle #1889 3/6 (100%)",
    "Termo 1889 3/6",
    "Absurdle 3/∞",
    "Daily Dordle 0597 4&6/7",
    "Daily Octordle #1428",
]


@pytest.mark.parametrize(
    "text", [QUORDLE, *(ANN.replace("Wordle 1,889 3/6", header) for header in OTHER_HEADERS)]
)
def test_another_game_is_counted_once_and_not_used(text):
    assert has_header(text.splitlines()[0])
    assert read_chat(f"{text}\n{BOB}") == Chat((BOBS,), other_games=1)


@pytest.mark.parametrize(
    "line",
    ["crane gybbg", "fix 2 crane gybbg", "fix 1 2/1/0/0/2", "⬛🟨⬛⬛🟩", "wordle 012000", "top 3"],
)
def test_what_players_type_is_no_header(line):
    assert not has_header(line)


@given(
    st.sampled_from(["", "fix 2 ", "fix 3 "]),
    st.sampled_from(["", "ladle ", "wordle ", "hurdle="]),
    st.lists(st.tuples(st.sampled_from("012xg"), st.sampled_from(["", "/", " "])), max_size=6),
)
def test_no_clue_in_digits_is_a_header(command, word, tiles):
    assert not has_header(command + word + "".join(tile + mark for tile, mark in tiles))


@pytest.mark.parametrize("text", [ANN, BOB, LOST, ANN.replace("Wordle 1,889", "wordlebot")])
def test_a_paste_is_unfinished_until_its_last_row(text):
    lines = f"Ann: {text}".splitlines()
    assert has_header(lines[0])
    waits = [read_chat("\n".join(lines[: n + 1])).unfinished for n in range(len(lines))]
    assert waits == [True] * (len(lines) - 1) + [False]


@pytest.mark.parametrize("text", ["", ANN[:-5] + "crane gybbg", ANN.replace("3/6", "5/6"), QUORDLE])
def test_no_row_is_awaited_after_talk_or_a_win(text):
    assert not read_chat(text).unfinished


def test_the_summary_gives_every_reason():
    others = [ANN.replace("1,889", "1,888"), "Wordle 1,889 5/6", QUORDLE, BOB, "⬛⬛⬛⬛🟩"]
    chat = "\n".join([ANN, *others])
    chosen = read_chat(f"{chat}\n{chat}").select(1889)
    assert chosen.grids == (ANNS, BOBS)
    assert chosen.summary == (
        "Used 2 grids of puzzle 1,889; left out 2 already counted, 1 of puzzle 1,888, "
        "1 with a header but no rows that I can read, 1 of another game, 1 with no header."
    )


def test_a_second_paste_adds_only_what_is_new():
    assert read_chat(CHAT).select(1889, already=[ANNS]).grids == (BOBS,)
    again = read_chat(CHAT).select(1889, already=[ANNS, BOBS])
    assert again.summary == "Used no grids of puzzle 1,889; left out 2 already counted."


def test_short_summaries():
    assert read_chat(ANN).select(1889).summary == "Used 1 grid of puzzle 1,889."
    assert read_chat("hello").select(1889).summary == "Found no share grids."
    two_days = read_chat(ANN + BOB.replace("1,889", "3"))
    assert two_days.select(4).summary.endswith("left out 2 of other puzzles.")


@given(st.lists(st.sampled_from([*ANN.split(), *"\n *X/9\\", r"\ud83d", "Wordle ", "1/6", "∞"])))
def test_any_jumble_gives_only_whole_grids(pieces):
    for grid in read_chat("".join([*pieces, "\n", ANN])).grids:
        assert len(grid.rows) == 6 or grid.rows[-1] == "GGGGG"
        assert {len(row) for row in grid.rows} == {5}


@pytest.mark.parametrize("piece", ["⬛", "⬛ ", "\\", "*", "1", "dle ", "Wordle 1 ", "⬛⬛⬛⬛\n"])
def test_endless_repeats_are_read_quickly(piece):
    start = process_time()
    assert read_chat(piece * (100_000 // len(piece)) + f"\n{ANN}").grids == (ANNS,)
    assert process_time() - start < 2


def test_reading_needs_no_numpy():
    code = "import sys, wordlebot._people.chats; sys.exit('numpy' in sys.modules)"
    assert subprocess.run([sys.executable, "-c", code], check=False).returncode == 0


@pytest.mark.parametrize(
    ("text", "rows"),
    [
        ("Wordle 1,887\n" + "⬛🟩⬛⬛⬛\n" * 6, ("BGBBB",) * 6),
        ("Wordle 1,887 1/6\n" + "&#x1F7E9;" * 5, ("GGGGG",)),
        ("Wordle 1,887 1/6\nLine 1: of the poem.\n🟩🟩🟩🟩🟩", ("GGGGG",)),
    ],
)
def test_a_loss_with_no_score_hex_entities_and_talk_of_lines_are_read(text, rows):
    assert [grid.rows for grid in read_chat(text).grids] == [rows]
