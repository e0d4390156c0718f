"""A folder of screenshots gets at most one question."""

import pytest
from PIL import Image
from screens import play, save_screen

pytestmark = pytest.mark.usefixtures("unmarked")


@pytest.fixture
def folder(tmp_path):
    return tmp_path / "shots"


@pytest.fixture
def three_days(shot):
    for day, word in enumerate(["kudzu", "oxeye", "abaci"], 20):
        shot(f"crane {word}", f"shots/{word}.png", saved=f"2026-12-{day}T08")


def test_one_question_shows_the_files_with_their_days(talk, folder, three_days, recorded):
    asked = talk("games", "log", folder, replies=[""])
    assert asked.out.splitlines()[:3] == [
        "  1  kudzu.png  2/6 CRANE  2026-12-20?",
        "  2  oxeye.png  2/6 CRANE  2026-12-21?",
        "  3  abaci.png  2/6 CRANE  2026-12-22?",
    ]
    assert recorded() == {"12-20": "kudzu", "12-21": "oxeye", "12-22": "abaci"}
    assert "3 were there already" in talk("games", "log", folder).out


@pytest.mark.parametrize(
    ("replies", "days"),
    [
        (["n"], {}),
        (["2 no", "3 yesterday", "y"], {"12-20": "kudzu", "12-25": "abaci"}),
        (["3 2026-12-20", ""], {"12-20": "abaci", "12-21": "oxeye"}),
        (["4 today", "1 2026-08-19", "1 soon", "what", "no"], {}),
    ],
)
def test_the_offer_can_be_changed(talk, folder, three_days, recorded, replies, days):
    talk("games", "log", folder, replies=replies)
    assert recorded() == days


def test_a_script_records_only_what_is_sure(cli, folder, shot, three_days, recorded):
    shot("crane pooch", "shots/august/IMG_1.png", taken="2026-12-01T08")
    logged = cli("games", "log", folder)
    assert "left out picture kudzu.png: its day is not known, but may be 2026-12-20" in logged.err
    assert "add --yes" in logged.err
    assert recorded() == {"12-01": "pooch"}
    cli("games", "log", folder, "--yes")
    assert len(recorded()) == 4


@pytest.mark.parametrize("time", ["taken", "saved"])
def test_a_picture_of_just_after_midnight_is_offered_the_day_before(
    talk, folder, shot, recorded, time
):
    shot("crane kudzu", "shots/a.png", **{time: "2026-12-03T00:02"})
    shot("crane oxeye", "shots/b.png", **{time: "2026-12-03T08:00"})
    assert (
        "2026-12-02?\n       It may also be of 2026-12-03, when"
        in talk("games", "log", folder, replies=[""]).out
    )
    assert recorded() == {"12-02": "kudzu", "12-03": "oxeye"}


def test_files_that_were_copied_together_go_by_their_words(talk, folder, shot, recorded):
    for word in "grill", "tribe", "kudzu":
        shot(f"crane {word}", f"shots/{word}.png", saved="2026-12-26T12")
    talk("games", "log", folder, replies=[""])
    assert recorded() == {"08-17": "tribe", "08-19": "grill", "12-26": "kudzu"}


def test_new_words_that_were_copied_together_are_offered_no_day(cli, folder, shot, recorded):
    for word in "kudzu", "oxeye":
        shot(f"crane {word}", f"shots/{word}.png", saved="2026-12-26T12")
    assert (cli("games", "log", folder, "--yes").code, recorded()) == (1, {})


def test_yes_is_no_day_for_a_game_whose_day_is_not_known(talk, folder, shot, recorded):
    for word in "kudzu", "oxeye":
        shot(f"crane {word}", f"shots/{word}.png", saved="2026-12-20T08")
    assert "day of game 1 is not known" in talk("games", "log", folder, replies=["1 yes", ""]).err
    assert recorded() == {}


def test_an_old_word_is_not_filed_under_its_old_day_unasked(cli, folder, shot, recorded):
    cli("games", "log", "crane", "vivid")
    shot("crane spicy", "shots/a.png", saved="2026-12-26T12")
    assert (cli("games", "log", folder).code, recorded()) == (1, {"12-26": "vivid"})


@pytest.mark.parametrize("second", ["2026-12-03T09", "2026-12-20T09"])
def test_a_second_game_with_one_word_is_in_doubt(cli, folder, shot, recorded, second):
    shot("crane kudzu", "shots/a.png", taken="2026-12-03T08")
    shot("moist kudzu", "shots/b.png", taken=second)
    assert "b.png" in cli("games", "log", folder).err
    assert "12-20" not in recorded()
    assert "MOIST" not in cli("games").out


def test_a_folder_replaces_a_game_only_when_told_to(cli, talk, folder, shot, recorded):
    shot("crane kudzu", "shots/a.png", taken="2026-12-03T08")
    cli("games", "log", folder)
    shot("crane oxeye", "shots/a.png", taken="2026-12-03T09")
    assert "2026-12-03 already has another game" in cli("games", "log", folder, "--yes").err
    talk("games", "log", folder, replies=[""])
    assert recorded() == {"12-03": "kudzu"}
    asked = talk("games", "log", folder, replies=["1 2026-12-03", ""])
    assert "replacing your game" in asked.out
    assert recorded() == {"12-03": "oxeye"}


def test_each_game_counts_once_on_the_day_of_its_first_picture(cli, folder, shot, write, recorded):
    shot("crane kudzu", "shots/0.png")
    shot("crane kudzu", "shots/1.png", taken="2026-12-20T08")
    shot("crane kudzu", "shots/2.png", taken="2026-12-03T08")
    shot("crane", "shots/3.png", answer="grill")
    shot("crane oxeye", "shots/.thumbnails/4.png", taken="2026-12-04T08")
    save_screen(folder / "5.png", play("grill", "crane"), play("moist", "crane"))
    write("no picture", "shots/notes.txt")
    assert cli("games", "log", folder).out.splitlines()[:5] == [
        "Passed over 4 of 5 pictures.",
        "  3.png shows an unfinished game.",
        "  5.png shows 2 boards, not 1.",
        "  1.png (like 0.png) shows the same game as another.",
        "Recorded 1 game.",
    ]
    assert recorded() == {"12-03": "kudzu"}


def test_a_row_in_doubt_is_no_second_question(talk, folder, shot, recorded):
    save_screen(folder / "a.png", [("kudzx", "GGGGB"), ("kudzu", "GGGGG")])
    shot("crane oxeye", "shots/b.png", saved="2026-12-20T08")
    logged = talk("games", "log", folder, replies=[""])
    assert "left out picture a.png: I am not sure of its rows" in logged.err
    assert recorded() == {"12-20": "oxeye"}


def test_the_mode_is_no_second_question(talk, folder, three_days, monkeypatch):
    monkeypatch.setattr("wordlebot._intake.settling._ENOUGH_TO_TELL", 1)
    monkeypatch.setattr("wordlebot._intake.settling._LOOKS_LIKE_HARD_MODE", 0.5)
    assert "again with --hard or --no-hard" in talk("games", "log", folder, replies=[""]).out


def test_a_logged_loss_is_known_by_its_rows(cli, shot, folder):
    lost = shot("crane moist light bumpy fuzzy outdo", "shots/a.png", answer="kudzu")
    assert "is not known" in cli("games", "log", lost).err
    cli("games", "log", lost, "--date", "2026-12-01")
    assert "Recorded 0 games; 1 was there already" in cli("games", "log", folder).out


def test_many_pictures_of_one_kind_take_one_line(cli, write, folder):
    for name in "abcdefg":
        Image.new("RGB", (9, 9)).save(write(b"", f"shots/{name}.png"))
    logged = cli("games", "log", folder)
    assert "a.png (like b.png, c.png, d.png and 3 more) shows no board" in logged.out
    assert logged.code == 1


def test_a_friends_game_of_a_repeated_word_is_not_offered_its_old_day(cli, folder, shot, recorded):
    shot("crane spicy", "shots/a.png", taken="2026-12-03T08")
    shot("moist spicy", "shots/b.png", taken="2026-12-03T09")
    cli("games", "log", folder, "--yes")
    assert recorded() == {"12-03": "spicy"}


def test_several_pictures_are_taken_like_a_folder_that_holds_only_them(
    cli, talk, folder, three_days, recorded
):
    chosen = folder / "kudzu.png", folder / "abaci.png"
    cli("games", "log", *chosen, "--date", "today").assert_refused(2, "with several pictures")
    talk("games", "log", *chosen, replies=[""])
    assert recorded() == {"12-20": "kudzu", "12-22": "abaci"}
