"""Random weeks of pictures and typed games. None lands on a wrong day unasked, and none is lost.

The pictures are real files with real times. Only the reading of their tiles is stood in for.
"""

import os
import re
import shutil
from datetime import date, datetime, time, timedelta
from random import Random
from typing import NamedTuple

import pytest
from PIL import Image
from PIL.PngImagePlugin import PngInfo

from wordlebot import score
from wordlebot._cli.prompt import player
from wordlebot._daily.calendar import puzzle_on
from wordlebot._pictures import reader
from wordlebot._pictures.reading import Reading
from wordlebot._vocabularies import bundled

FIRST_DAY, DAYS = date(2026, 8, 15), 20  # the answers of the first seven are bundled
PAST = bundled.past_answers()
NEW_WORDS = sorted(
    bundled.familiar_words() & bundled.vocabulary("nyt").weights.keys() - {*PAST.values()}
)


class Played(NamedTuple):
    day: date
    guesses: tuple
    answer: str
    time: datetime  # at which its picture was taken


def draw_games(draw):
    answers = draw.sample(NEW_WORDS, DAYS)
    for number, answer in enumerate(answers):
        day = FIRST_DAY + timedelta(number)
        answer = PAST[draw.randrange(300)] if draw.random() < 0.3 else answer
        answer = PAST.get(puzzle_on(day), answer)
        misses = draw.sample(
            [word for word in NEW_WORDS if word not in answers], draw.randint(1, 6)
        )
        hours = draw.choice([draw.uniform(0, 2), draw.uniform(2, 24), draw.uniform(24, 26)])
        if draw.random() < 0.85:
            taken = datetime.combine(day, time()) + timedelta(hours=hours)
            yield Played(day, (*misses, answer)[:6], answer, taken)


def save_picture(folder, game, number, now, draw):
    """Save a picture that says when it was taken in one of several ways, or in none."""
    way = draw.choice(["exif", "xmp", "name", "day first", "month first", "none", "none"])
    stamp = {
        "name": "%Y%m%d-%H%M%S",
        "day first": "%d-%m-%Y_%H-%M",
        "month first": "%m-%d-%Y %H.%M",
    }
    path = folder / f"n{number}_{game.time.strftime(stamp.get(way, 'shot'))}.png"
    notes, exif = PngInfo(), Image.Exif()
    if way == "exif":
        exif[0x8769] = {0x9003: f"{game.time:%Y:%m:%d %H:%M:%S}"}
    if way == "xmp":
        created = game.time.isoformat(timespec="seconds")
        notes.add_itxt(
            "XML:com.adobe.xmp", f"<photoshop:DateCreated>{created}</photoshop:DateCreated>"
        )
    Image.new("RGB", (number + 1, 1)).save(path, exif=exif.tobytes(), pnginfo=notes)
    saved = draw.choice([game.time, now]).timestamp()  # a copy gets a new time
    os.utime(path, (saved, saved))
    if draw.random() < 0.2:
        shutil.copy(path, copy := folder / f"n{number}_copy.png")
        os.utime(copy, (now.timestamp(),) * 2)
    return path


class TruthfulPlayer:
    """Types a game's true day at each question, and takes no offer on trust."""

    def __init__(self, games):
        self.games, self.current, self.replies = games, None, []

    def see(self, line, *style, **more):
        if listed := re.match(r" *(\d+)  n(\d+)_", line):
            reply = f"{listed[1]} {self.games[int(listed[2])].day}"
            self.replies += [reply] * (reply not in self.seen)
            self.seen.add(reply)

    def reply(self, question):
        if "date" in question:
            return str(self.current.day)
        return self.replies.pop(0) if self.replies else ""


@pytest.mark.parametrize("is_asked", [False, True])
@pytest.mark.parametrize("seed", range(6))
def test_no_game_is_stored_under_a_wrong_day(
    cli, talk, tmp_path, monkeypatch, unmarked, seed, is_asked
):
    draw = Random(seed)
    games = list(draw_games(draw))
    truthful = TruthfulPlayer(games)

    def read(view):
        _, guesses, answer, _ = games[view.image.width - 1]
        return [Reading(view._name, guesses, (tuple(score(guess, answer) for guess in guesses),))]

    monkeypatch.setattr(reader._View, "read", read)
    monkeypatch.setattr("wordlebot._workers.count_cores", lambda: 1)
    monkeypatch.setattr(player, "ask", truthful.reply)
    monkeypatch.setattr(player, "say", truthful.see)
    monkeypatch.setattr("wordlebot._cli.recording.ask", lambda question: "")

    def log(*arguments, now):
        truthful.seen = set()
        (talk if is_asked else cli)("games", "log", *arguments, today=now.date())
        listed = cli("games", today=now.date()).out.splitlines()
        stored = {(line[:10], line.partition(": ")[2]) for line in listed if line[0].isdigit()}
        assert stored <= {(str(game.day), " ".join(game.guesses).upper()) for game in games}
        return stored

    (folder := tmp_path / "shots").mkdir()
    stored = set()
    for number, game in enumerate(games):
        truthful.current, way = game, draw.choice(["typed", "picture", "picture", "folder"])
        now = game.time + timedelta(hours=draw.choice([0, 5, 30]))
        before = stored
        if way == "typed":
            # Only a day whose answer is not known needs to be named.
            needs_day = now.date() != game.day and puzzle_on(game.day) not in PAST
            day = ["--date", game.day] * needs_day
            stored = log(*game.guesses, "--answer", game.answer, *day, now=now)
        elif path := save_picture(folder, game, number, now, draw):
            stored = log(path, now=now) if way == "picture" else stored
        assert stored >= before
    stored = log(folder, now=games[-1].time + timedelta(2))
    assert len(stored) == len(games) if is_asked else len(stored) > 3
