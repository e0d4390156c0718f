"""When a picture was taken, by its name and by its EXIF and XMP data."""

import os
from datetime import datetime

import pytest
from PIL import Image
from PIL.PngImagePlugin import PngInfo

from wordlebot._pictures.files import open_picture
from wordlebot._pictures.times import find_named_moments


def write_moments(moments):
    return " ".join(f"{day}{'' if hour is None else f'T{hour}'}" for day, hour in moments)


@pytest.mark.parametrize(
    ("name", "moments"),
    [
        ("Screenshot_20261203-081500.png", "2026-12-03T8"),
        ("Screenshot_20261203_000211_Chrome.jpg", "2026-12-03T0"),
        ("Screenshot_2026-12-03-23-02-11-123_com.nytimes.crossword.jpg", "2026-12-03T23"),
        ("Screenshot 2026-12-03 at 12.02.11\u202fAM.png", "2026-12-03T0"),
        ("Screenshot 2026-12-03 at 1.02.11 PM.png", "2026-12-03T13"),
        ("Bildschirmfoto 2026-12-03 um 08.15.00.png", "2026-12-03T8"),
        ("Screenshot 2026-12-03 000211.png", "2026-12-03T0"),
        ("Screenshot from 2026-12-03 01-02-11.png", "2026-12-03T1"),
        ("IMG-20261203-WA0001.jpg", "2026-12-03"),
        ("20261203081500.png", "2026-12-03T8"),
        ("wordle 2026.12.3 (2).png", "2026-12-03"),
        ("Photo Dec 03 2026, 8 15 00 AM.png", "2026-12-03T8"),
        ("wordle_3 December 2026.png", "2026-12-03"),
        ("photo_12@03-11-2026_08-01-02.jpg", "2026-11-03T8 2026-03-11T8"),
        ("Screenshot_23-8-2025_101947.jpeg", "2025-08-23T10"),
        ("Screenshot_23-8-2025_0211_www.nytimes.com.jpeg", "2025-08-23T0"),
        ("Screenshot_23-8-2025_9512.jpeg", "2025-08-23"),
        ("12-25-2026.png", "2026-12-25"),
        ("05.05.2026.png", "2026-05-05"),
        ("2026-13-01.png", ""),
        ("IMG_2026.png", ""),
        ("202612031.png", ""),
        ("Wordle 2020 4-6.png", ""),
        ("shot_08-01-22.png", ""),
    ],
)
def test_a_name_gives_each_way_to_read_its_date(name, moments):
    assert write_moments(find_named_moments(name)) == moments


@pytest.fixture
def times(tmp_path):
    def find(name="a.png", tags=(), xmp=""):
        exif, notes = Image.Exif(), PngInfo()
        for tag, stamp in dict(tags).items():
            (exif if tag == 0x0132 else exif.setdefault(0x8769, {}))[tag] = stamp
        notes.add_itxt("XML:com.adobe.xmp", xmp)
        image = Image.new("RGB", (2, 2))
        image.save(tmp_path / name, exif=exif.tobytes(), pnginfo=notes, xmp=xmp.encode())
        os.utime(tmp_path / name, (datetime(2026, 12, 20, 9).timestamp(),) * 2)
        taken, saved = open_picture(tmp_path / name).times
        return write_moments(taken), write_moments([saved])

    return find


@pytest.mark.parametrize("name", ["a.png", "a.jpg", "a.webp"])
@pytest.mark.parametrize(
    "data",
    [
        {"tags": {0x9003: "2026:11:03 08:15:00", 0x9004: "2026:11:04 08:15:00"}},
        {"tags": {0x9003: "0000:00:00 00:00:00", 0x9004: "2026:11:03 08:15:00"}},
        {"xmp": "<photoshop:DateCreated>2026-11-03T08:15:00</photoshop:DateCreated>"},
        {"xmp": '<rdf:Description xmp:CreateDate="2026-11-03T08:15:00.12-11:00"/>'},
    ],
)
def test_exif_and_xmp_say_when_it_was_taken(times, name, data):
    assert times(name, **data) == ("2026-11-03T8", "2026-12-20T9")


def test_the_time_of_an_edit_only_says_when_it_was_saved(times):
    assert times(tags={0x0132: "2026:11:03 08:15:00"}) == ("", "2026-11-03T8")


def test_a_name_counts_beside_the_data_only_where_they_disagree(times):
    tags = {0x9003: "2026:11:03 08:15:00"}
    assert times("03-11-2026.png", tags)[0] == "2026-11-03T8"
    assert times("2026-11-05.png", tags)[0] == "2026-11-03T8 2026-11-05"
    xmp = "<xmp:CreateDate>2026-11-03</xmp:CreateDate>"
    assert times("20261103-000200.png", xmp=xmp)[0] == "2026-11-03T0"
