"""Chats as apps really export them."""

import io
import json
import zipfile
from random import Random

import pytest

from wordlebot import WordlebotError
from wordlebot._people.chats import read_chat
from wordlebot._people.shares import Grid
from wordlebot._user_files.chat_files import read_chat_pages, read_chat_text

ROWS = "⬛🟨🟨⬛🟩\n🟩🟩🟩🟩🟩"
SHARE, GRID = f"Wordle 2,015 2/6\n\n{ROWS}", Grid(2015, ("BYYBG", "GGGGG"))


def as_images(text, tag):
    return "".join(tag.format(sign) if sign in "⬛🟨🟩" else sign for sign in text)


def as_entities(text):
    data = text.encode("utf-16-be")
    halves = (int.from_bytes(data[n : n + 2]) for n in range(0, len(data), 2))
    return "".join(chr(half) if 31 < half < 128 else f"&#{half};" for half in halves)


def zip_up(**files):
    with zipfile.ZipFile(data := io.BytesIO(), "w") as archive:
        for name, content in files.items():
            # A ZipInfo has a fixed date. These bytes name tests, so must never vary.
            entry = zipfile.ZipInfo(name.replace("_", "."))
            archive.writestr(entry, content, zipfile.ZIP_DEFLATED)
    return data.getvalue()


@pytest.mark.parametrize(
    "content",
    [
        zip_up(photo_jpg=b"\xff\xd8" + SHARE.replace("2,015", "2,014").encode(), chat_txt=SHARE),
        zip_up(note_txt=b"caf\xe9", chat_txt=SHARE.encode("utf-16")),
        "<div><span>" + as_images(SHARE, '<img class="emoji " alt={} src=x.svg>') + "</span></div>",
        as_images(SHARE, '<img src="x.png" alt="{}"/>').replace("\n", "<br>"),
        "<p>" + SHARE.replace(" ", "&nbsp;").replace("\n", "</p><p>") + "</p>",
        f'<sms body="{as_entities(SHARE)}" read="1" />',
        f"Wordle 2,015 2/6\n#Wordle2015\n#daily\n{ROWS}",
        f"けさの{SHARE}",
        f"today{SHARE}",
        f"Wordle 2.015\n\n2/6\n\n{ROWS}",
        f"Wordle\n2,015 2/6\n{ROWS}",
        f"Wordle 2,015\n{ROWS}",
        "Scoredle 2,015 2/6\n\n14,855\n⬛🟨🟨⬛🟩 12\n🟩🟩🟩🟩🟩",
        "Wordle 2,015 2/6\nLine 1: 5th perfect, but 2nd and 3rd in the wrong place.\nLine 2: Won!",
        f"z{chr(0x301) * 500}\n{SHARE}",
    ],
)
def test_the_grid_is_found_and_nothing_is_said_to_be_left_out(write, content):
    grids, summary = read_chat(read_chat_text(str(write(content, "export")))).select(2015)
    assert grids == (GRID,)
    assert summary == "Used 1 grid of puzzle 2,015."


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        (f"Scoredle 2/6*\n\n14,855\n{ROWS}", "1 from Scoredle, with no puzzle number"),
        ("Wordle 2,015 2/6\n<Media omitted>", "1 with a header but no rows"),
        (f"Antiwordle 215 2/6\n{ROWS}", "1 of another game"),
    ],
)
def test_the_cause_for_leaving_a_grid_out_is_the_true_one(text, cause):
    assert f"left out {cause}" in read_chat(text).select(2015).summary


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        (zip_up(photo_jpg="x"), "no text file"),
        (zip_up(chat_txt=SHARE)[:60], "damaged"),
        (zip_up(a_txt="x" * 600_000, b_txt="x" * 600_000), "the text in .* is over the limit"),
    ],
)
def test_a_zip_that_cannot_be_used_says_why(write, monkeypatch, content, cause):
    monkeypatch.setattr("wordlebot._user_files.chat_files.MAX_MEGABYTES", 1)
    with pytest.raises(WordlebotError, match=cause):
        read_chat_text(str(write(content, "export.zip")))


def test_photos_do_not_count_towards_the_limit(write):
    export = write(zip_up(photo_jpg=Random(0).randbytes(2 * 10**6), chat_txt=SHARE), "export.zip")
    assert read_chat_pages(str(export), megabytes=1) == [SHARE]


@pytest.mark.parametrize("header", ["Wordle 1,887\n2/6", "Scoredle 2/6", "けさのWordle 1,887 2/6"])
def test_no_odd_header_lets_a_piped_grid_be_played(cli, small_list, header):
    assert "Played" not in cli(*small_list, typed=[header, "", *ROWS.split()]).out


SHARE = "Wordle 1,887 {}2/6\n\n⬛🟨⬛⬛{}\n🟩🟩🟩🟩🟩"


def use_grids(cli, small_list, source):
    return cli("suggest", "--date", 1887, *small_list, "--grids", source).err.splitlines()[0]


def test_a_folder_of_pages_is_one_chat(cli, write, small_list):
    write(SHARE.format("", "🟩"), "export/messages.html")
    write(b"\xff\xd8\xff", "export/photos/cat.jpg")
    page = write(SHARE.format("", "⬛"), "export/messages2.html")
    assert use_grids(cli, small_list, page.parent) == "Used 2 grids of puzzle 1,887."
    assert "no text file" in use_grids(cli, small_list, page.parent / "photos")


def test_an_export_that_holds_each_message_twice_gets_no_remark(cli, write, small_list):
    texts = [SHARE.format("", tile) for tile in "🟩⬛"]
    messages = [{"text": text, "text_entities": [{"text": text}]} for text in texts]
    export = write(json.dumps({"messages": messages}, indent=1), "result.json")
    assert use_grids(cli, small_list, export) == "Used 2 grids of puzzle 1,887."


@pytest.mark.parametrize("added", ["X ", "x ", "(so lucky) "])
def test_a_header_that_someone_has_added_to_is_still_wordles(cli, write, small_list, added):
    chat = write(SHARE.format(added, "🟩"), "chat.txt")
    assert use_grids(cli, small_list, chat) == "Used 1 grid of puzzle 1,887."


def test_a_backup_over_the_limit_says_how_to_get_under_it(cli, write, small_list, monkeypatch):
    monkeypatch.setattr("wordlebot._user_files.chat_files.MAX_MEGABYTES", 0)
    assert "without media" in use_grids(cli, small_list, write("<mms/>" * 50, "sms.xml"))
