"""Reads real pictures and checks their rows: `python benchmarks/screenshots.py INDEX.csv [-v]`.

The index has the columns file, kind, rows and note. Rows are WORD:CLUE, with a slash between
boards, and are empty where there is no game. A note may name the language. Every third picture of
the NYT's, and of the others, is reported apart: leave those out when you tune the reader.
"""

import csv
import sys
import tempfile
import time
from collections import Counter, defaultdict
from colorsys import rgb_to_hsv
from functools import cache
from pathlib import Path

import numpy as np
from PIL import Image

from wordlebot import WordlebotError, load_vocabulary, read_screenshot
from wordlebot._vocabularies.languages import LANGUAGES

HIGH_CONTRAST = {range(75, 170): (245, 121, 58), range(35, 65): (133, 192, 249)}  # by hue
load_words = cache(load_vocabulary)


def shrink(picture):
    """Treat a picture as a chat app does."""
    picture.thumbnail((480, 10_000), Image.Resampling.LANCZOS)
    return picture


def recolour(picture):
    """Turn green to orange and yellow to blue, keeping the letters' soft edges."""
    pixels = np.asarray(picture, float)
    hue, chroma = np.asarray(picture.convert("HSV"))[..., 0] * (360 / 255), np.ptp(pixels, axis=2)
    light = pixels.max() / 255
    for hues, wanted in HIGH_CONTRAST.items():
        is_there = (hues.start <= hue) & (hue < hues.stop) & (chroma > 8)
        if (is_there & (chroma > 20)).any():
            usual = np.median(pixels[is_there & (chroma > 20)], axis=0)
            if int(360 * rgb_to_hsv(*usual)[0]) in hues:
                share = np.minimum(chroma[is_there] / np.ptp(usual), 1)[:, None]
                pixels[is_there] += share * (light * np.array(wanted) - usual)
    return Image.fromarray(pixels.clip(0, 255).astype(np.uint8))


def list_forms(path, is_nyt, folder):
    """Yield each form of a picture, with the name of its line in the report."""
    yield "", path
    changes = {
        ", shrunk": shrink,
        ", high contrast": recolour,
        ", both": lambda p: shrink(recolour(p)),
    }
    for name, change in changes.items() if is_nyt else ():
        changed = folder / ("shot.png" if change is recolour else "shot.jpg")
        change(Image.open(path).convert("RGB")).save(changed, quality=55)
        yield name, changed


def choose_words(entry):
    language = next((one.code for one in LANGUAGES.values() if one.name in entry["note"]), None)
    length = entry["rows"].index(":") if entry["rows"] else 5
    return load_words(language or ("nyt" if length == 5 else "en"), length=length)


def read_rows(path, vocabulary):
    game = read_screenshot(path, vocabulary)
    boards = getattr(game, "boards", [game])
    return " / ".join(" ".join(f"{t.guess}:{t.clue}" for t in board.turns) for board in boards)


def main(index, verbose=""):
    tallies, seen, times = defaultdict(Counter), Counter(), []
    for entry in csv.DictReader(Path(index).read_text("utf-8").splitlines()):
        is_nyt, words = entry["kind"].startswith("nyt"), choose_words(entry)
        seen[is_nyt] += 1
        part = "held out" if seen[is_nyt] % 3 == 0 else "tuned on"
        group = "No game" if not entry["rows"] else "NYT" if is_nyt else "Others"
        with tempfile.TemporaryDirectory() as folder:
            path = Path(index).with_name(entry["file"])
            for form, shown in list_forms(path, group == "NYT", Path(folder)):
                start = time.perf_counter()
                try:
                    said = read_rows(shown, words)
                    result = "right" if said == entry["rows"] else "wrong"
                except WordlebotError as error:
                    said, result = error, "refused" if entry["rows"] else "right"
                times.append(time.perf_counter() - start)
                tallies[group + form, part][result] += 1
                if verbose and (result != "right" or group == "No game"):
                    print(f"{part}: {entry['file']}{form}, {result}: {said}")
    print(f"{'Pictures':20}{'Part':10}Right  Refused  Wrong")
    for (name, part), tally in sorted(tallies.items()):
        print(f"{name:20}{part:10}{tally['right']:5}{tally['refused']:9}{tally['wrong']:7}")
    print(f"Seconds for a picture: median {np.median(times):.2f}, longest {max(times):.2f}")


if __name__ == "__main__":
    main(*sys.argv[1:])
