"""The day's one command, `review` of a picture, and the folder that a phone copies to."""

import os
import time

import pytest
from PIL import Image
from screens import draw_screen, play

from wordlebot._intake import pictures, watched_folder

THIS_MORNING = "2026-12-26T08"
LOST = "metal morph mucky muddy muggy muffy"


def test_todays_picture_needs_no_key(cli, talk, shot, recorded, monkeypatch):
    cli("--date", "yesterday", "oxeye:ggggg")
    shown = talk(shot("crane kudzu", taken=THIS_MORNING)).out
    parts = "Solved in 2.", "Wordle 2,016 2/6\n\n⬛", "streak is 2 days", "--card card.png"
    assert sorted(parts, key=shown.index) == list(parts)
    assert recorded() == {"12-25": "oxeye", "12-26": "kudzu"}
    skill = cli("review", "--json").json["skill"]
    monkeypatch.setattr("wordlebot._ratings.rating.RATED_UNASKED", 0)
    assert cli("stats", "--games", "--json").json["games"][1]["skill"] == skill
    assert "in your record already" in talk(shot("crane kudzu", taken=THIS_MORNING)).out
    assert len(cli("games").out.splitlines()) == 2


def test_the_clipboard_needs_one_key(talk, recorded, monkeypatch):
    monkeypatch.setattr("PIL.ImageGrab.grabclipboard", lambda: draw_screen(play("kudzu", "kudzu")))
    assert "Wordle 2,016 1/6" in talk("--clipboard", replies=[""]).out
    assert recorded() == {"12-26": "kudzu"}


def test_a_friends_game_is_reviewed_but_not_recorded(cli, talk, shot):
    cli("moist:bbbbb", "kudzu:ggggg")
    shown = talk(shot("kudzu", taken=THIS_MORNING), replies=[""]).out
    assert "Wordle 2,016: skill" in shown
    assert "MOIST KUDZU" in cli("games").out
    assert len(cli("games").out.splitlines()) == 1


def test_a_picture_that_is_given_another_day_can_leave_the_first(cli, talk, shot, recorded):
    talk(picture := shot("kudzu", taken=THIS_MORNING))
    talk(picture, "--date", "yesterday", replies=[""])
    assert recorded() == {"12-25": "kudzu"}
    logged = cli("games", "log", picture, "--date", "2026-12-24")
    assert "To take it off: wordlebot games remove 2026-12-25" in logged.err
    assert recorded() == {"12-24": "kudzu", "12-25": "kudzu"}


def test_a_pipe_prints_the_game_and_its_share_text(cli, shot):
    piped = cli(shot("crane kudzu", taken=THIS_MORNING)).out
    assert piped == cli("crane:bbbbb", "kudzu:ggggg", "--no-record").out


@pytest.mark.parametrize("way", ["--answer", "log", "review", "picture"])
def test_a_loss_keeps_its_answer(cli, talk, shot, unmarked, way):
    picture = shot(LOST, answer="mummy", taken=THIS_MORNING)
    if way == "--answer":
        cli("games", "log", *LOST.split(), "--answer", "mummy")
    elif way == "log":
        asked = talk("games", "log", picture, replies=["camel", "mummu", "mummy"])
        assert "CAMEL does not fit" in asked.err
    elif way == "review":
        cli("games", "log", picture)
        assert "I keep the answer" in talk("review", replies=[""]).out
        assert "I keep the answer" not in talk("review", replies=["mummy"]).out
    else:
        assert "Other players average" in talk(picture, replies=["mummy"]).out
    assert "The bot takes" in talk("review").out
    assert cli("stats", "--games", "--json").json["games"][0]["answers"] == ["mummy"]
    cli("play", "--resume").assert_refused(1, "no unfinished game")


def test_a_review_offers_to_record_and_names_the_game_of_its_card(
    cli, talk, shot, recorded, tmp_path
):
    command = "review", shot("spicy", saved=THIS_MORNING), "--card", tmp_path / "c.png"
    piped = cli(*command)
    assert "It shows the game: Wordle, won in 1." in piped.err
    assert "Its day is in doubt" in piped.err
    asked = talk(*command, replies=["", "n"])
    assert "It shows the game of 2026-12-26: Wordle 2,016, won in 1." in asked.err
    assert recorded() == {}
    talk(*command, replies=["", ""])
    assert recorded() == {"12-26": "spicy"}
    talk(*command)


def test_a_review_never_replaces_a_game_unasked(cli, talk, shot, recorded):
    cli("crane:bbbbb", "kudzu:ggggg")
    talk("review", shot("kudzu"), "--date", "today", replies=[""])
    cli("review", shot("kudzu"), "--date", "today", "--yes")
    assert cli("games").out.endswith("won in 2: CRANE KUDZU\n")


class TestWatchedFolder:
    @pytest.fixture(autouse=True)
    def folder(self, cli, tmp_path, monkeypatch):
        """Set the folder, and note the name of each picture that is read."""
        (folder := tmp_path / "shots").mkdir()
        monkeypatch.chdir(tmp_path)
        cli("config", "set", "screenshots", "shots")
        monkeypatch.chdir(folder)
        read, self.read = pictures.read_file, []
        monkeypatch.setattr("wordlebot._workers.count_cores", lambda: 1)
        monkeypatch.setattr(
            pictures,
            "read_file",
            lambda path, words: self.read.append(path.name) or read(path, words),
        )
        return folder

    def add_photos(self, folder, count):
        for number in range(count):
            Image.new("RGB", (9, 9)).save(folder / f"photo {number}.png")

    def test_new_games_are_offered_once(self, talk, shot, folder, recorded, write):
        shot("crane oxeye", "shots/a.png", taken="2026-12-25T08")
        shot("kudzu", "shots/b.png", taken=THIS_MORNING)
        self.add_photos(folder, 1)
        write("damaged", "shots/c.png")
        before = {path: path.stat().st_mtime_ns for path in [folder, *folder.iterdir()]}
        shown = talk(replies=[""])
        offer = shown.out.partition("Record 2 games?")[0]
        assert "a.png  2/6 CRANE  2026-12-25 (yesterday)" in offer
        assert "KUDZU" not in offer, "a friend's game must not spoil the day"
        assert "photo" not in shown.out + shown.err
        assert "c.png" not in shown.out + shown.err
        assert "Wordle 2,016 1/6" in shown.out
        assert recorded() == {"12-25": "oxeye", "12-26": "kudzu"}
        assert "you have played today" in talk(replies=[""]).out
        assert sorted(self.read) == ["a.png", "b.png", "c.png", "photo 0.png"]
        assert {path: path.stat().st_mtime_ns for path in [folder, *folder.iterdir()]} == before

    @pytest.mark.parametrize(
        "name",
        [
            "IMG-20261226-WA0003.png",
            "WhatsApp Images/a.png",
            "received_123456789012345.png",
            "photo_2026-12-26_08-15-00.png",
        ],
    )
    def test_enter_neither_records_nor_spoils_a_game_from_a_chat(self, talk, shot, recorded, name):
        shot("crane kudzu", f"shots/{name}", taken=THIS_MORNING)
        offered = talk(replies=[""], typed=["quit"]).out
        assert 'It came through a chat app. If it is yours, type "1 yes".' in offered
        assert "KUDZU" not in offered
        assert recorded() == {}

    def test_a_game_from_a_chat_is_taken_when_it_is_claimed(self, talk, shot, recorded):
        shot("crane kudzu", "shots/IMG-20261226-WA0003.png")
        talk(replies=["1 yes", ""])
        assert recorded() == {"12-26": "kudzu"}

    def test_a_friends_game_does_not_take_the_day_of_ones_own(self, cli, talk, shot):
        shot("moist kudzu", "shots/IMG-20261226-WA0003.png", taken="2026-12-26T07")
        shot("crane kudzu", "shots/a.png", taken="2026-12-26T09")
        assert "2/6 CRANE  2026-12-26 (today)" in talk(replies=[""]).out
        assert cli("games").out.endswith("won in 2: CRANE KUDZU\n")

    def test_a_chats_copy_of_ones_own_game_raises_no_question(self, talk, shot):
        shot("crane oxeye", "shots/a.png", taken="2026-12-25T08")
        talk(replies=[""])
        shot("crane oxeye", "shots/IMG-20261225-WA0003.png")
        assert "chat app" not in talk(typed=["quit"]).out

    def test_a_game_that_is_turned_down_is_not_offered_again(self, talk, shot, recorded):
        shot("crane kudzu", "shots/a.png", taken=THIS_MORNING)
        assert "My guess" in talk(replies=["n"], typed=["quit"]).out
        talk(typed=["quit"])
        shot("moist kudzu", "shots/a.png", taken=THIS_MORNING)
        assert "2/6 MOIST" in talk(replies=[""]).out

    @pytest.mark.parametrize("options", ["--friend", "--date yesterday", "--boards 2", "pipe"])
    def test_another_game_just_starts(self, cli, talk, shot, options):
        shot("crane kudzu", "shots/a.png", taken=THIS_MORNING)
        game = cli(typed=["quit"]) if options == "pipe" else talk(*options.split(), typed=["quit"])
        assert ("My guess" in game.out, self.read) == (True, [])

    @pytest.mark.parametrize(("reply", "count"), [("n", 0), ("", 31)])
    def test_a_big_folder_is_offered(self, talk, shot, folder, reply, count):
        self.add_photos(folder, 31)
        assert "31 pictures that I have not seen" in talk(replies=[reply], typed=["quit"]).out
        assert len(self.read) == count
        shot("crane kudzu", "shots/a.png", taken=THIS_MORNING)
        talk(replies=[""])
        assert self.read[count:] == ["a.png"]

    def test_a_large_folder_is_listed_only_when_it_has_changed(self, folder, monkeypatch):
        def look():
            new = watched_folder.find_new_pictures(folder, pytest.fail)
            watched_folder.remember_pictures(new.values(), pytest.fail)
            return [path.name for path in new]

        monkeypatch.setattr(watched_folder, "_MOST_CHECKED_EACH_TIME", 1)
        (inner := folder / "inner").mkdir()
        self.add_photos(inner, 2)
        for place in folder, inner:
            os.utime(place, (time.time() - 60,) * 2)
        assert (len(look()), look()) == (2, [])
        with monkeypatch.context() as patch:
            patch.setattr(watched_folder, "walk_pictures", pytest.fail)
            assert look() == []
        (inner / "new.png").touch()
        assert look() == ["new.png"]

    def test_a_folder_that_is_gone_gets_a_warning(self, cli, talk, folder, monkeypatch):
        monkeypatch.chdir(folder.parent)
        folder.rmdir()
        assert "cannot read your folder of screenshots" in talk(typed=["quit"]).err
        cli("config", "set", "screenshots", folder).assert_refused(2, "must be a folder")
