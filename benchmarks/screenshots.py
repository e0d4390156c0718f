"""Reads real pictures, whole and damaged: python benchmarks/screenshots.py INDEX.csv [OPTION]...

The index has the columns file, kind, rows and note. Rows are WORD:CLUE, with a slash between
boards, and are empty where there is no game. A note may name the language. Every third picture of
the NYT's, and of the others, is held out: leave those out when you tune the reader.

A reading is "right" if it needs no question, "asked" if it needs just one and a yes gives the right
rows, "typed" if the player must type one row and the rest are right, "unsure" if it needs more or
is refused, and "wrong" if it is sure of other rows.
"""

import argparse
import csv
import time
from collections import Counter, defaultdict
from functools import cache
from multiprocessing import Pool
from pathlib import Path
from random import Random

import damage
import numpy as np
from PIL import Image

from wordlebot import WordlebotError, load_vocabulary
from wordlebot._pictures import boards, reader
from wordlebot._pictures.files import Picture, shrink_to_working_size
from wordlebot._vocabularies.languages import LANGUAGES

RESULTS = "right", "asked", "typed", "unsure", "wrong"
FORMS = {  # each with how many times it is drawn for a picture
    "as it is": (lambda picture, place, draw: picture, 1),
    "shrunk": (damage.shrink, 1),
    "high contrast": (damage.recolour, 1),
    "both": (lambda picture, place, draw: damage.shrink(damage.recolour(picture)), 1),
    "tilted": (damage.tilt, 2),
    "slanted": (damage.slant, 2),
    "photographed": (damage.photograph, 1),
    "top cropped": (damage.crop_top, 2),
    "bottom cropped": (damage.crop_bottom, 2),
    "side cropped": (damage.crop_side, 2),
    "bar": (damage.draw_bar, 6),
    "scribble": (damage.scribble, 4),
    "faded": (damage.fade, 2),
    "tinted": (damage.tint, 2),
    "two games": (None, 1),
}
NYT_ONLY = "high contrast", "both"
load_words = cache(load_vocabulary)


def choose_words(entry):
    language = next((one.code for one in LANGUAGES.values() if one.name in entry["note"]), None)
    length = entry["rows"].index(":") if entry["rows"] else 5
    return load_words(language or ("nyt" if length == 5 else "en"), length=length)


def write_rows(reading):
    rows = (map("{}:{}".format, reading.guesses, clues) for clues in reading.clues)
    return " / ".join(map(" ".join, rows))


def judge(image, entry, words):
    """Read a picture, and return the result with what was said."""
    try:
        readings = reader.read_picture(Picture(shrink_to_working_size(image), "it"), words)
    except WordlebotError as error:
        return "unsure" if entry["rows"] else "right", str(error)
    said = " | ".join(map(write_rows, readings))
    [reading, *others] = readings
    turns = boards.count_turns(len(reading.clues), words)
    if others:
        return "asked" if entry["rows"] in map(write_rows, readings) else "unsure", said
    if not (doubt := reading.find_doubt(turns)):
        return "right" if said == entry["rows"] else "wrong", said
    rest = reading._replace(doubtful=reading.doubtful[1:])
    rest = rest if reading.doubtful else rest.without_doubt(doubt)
    told = f"{doubt.name} {reading.doubtful} {reading.slots} {said}"
    if rest.find_doubt(turns):
        return "unsure", told
    if said == entry["rows"]:
        return "asked", told
    ours, truth = (leave_out_row(rows, reading.doubtful) for rows in (said, entry["rows"]))
    return "typed" if reading.doubtful and ours == truth else "unsure", told


def leave_out_row(rows, doubtful):
    boards = (enumerate(board.split()) for board in rows.split(" / "))
    return [["" if number in doubtful else row for number, row in board] for board in boards]


def find_place(image, words):
    """Find where the reader sees the first board of a whole picture, if it sees one."""
    seen, read_game = [], reader.read_game
    reader.read_game = lambda name, game, *more: (
        seen.append(game[0]) or read_game(name, game, *more)
    )
    try:
        reader._View(reader._brighten(image), "it", reader.get_speller(words)).read()  # noqa: SLF001
    finally:
        reader.read_game = read_game
    if not seen:
        return None
    frame = max((board.frame for board in seen), key=lambda frame: frame.played)
    steps = frame.lattice.step_x, frame.step_y
    return damage.Place(frame.xs[0], frame.slots[0].y, *steps, len(frame.xs), frame.played)


def try_picture(job):
    entry, other, options = job
    image, words = Image.open(entry["path"]).convert("RGB"), choose_words(entry)
    small = shrink_to_working_size(image)
    place = find_place(small, words) if entry["rows"] else None
    group = "NYT" if entry["kind"].startswith("nyt") else "Others"
    if not entry["rows"]:
        group = "No game"
    elif entry["kind"] in ("edited", "photo"):
        group = entry["kind"].capitalize()
    elif group == "NYT" and not (place and place.y + 5.3 * place.step_y < small.height):
        group = "NYT, cropped"
    results = []
    for form, (change, times) in FORMS.items():
        is_wanted = (
            form in options.forms if options.forms else group == "NYT" or form not in NYT_ONLY
        )
        for number in range(times if is_wanted and (place or form == "as it is") else 0):
            draw = Random(f"{options.seed} {entry['file']} {form} {number}")
            if change:
                shown = change(image if form in ("as it is", "shrunk") else small, place, draw)
            else:
                shown = damage.add_game(small, Image.open(other).convert("RGB"), draw)
            start = time.perf_counter()
            result, said = judge(shown, entry, words)
            results.append((group, form, entry["part"], result, time.perf_counter() - start))
            if result in options.show and entry["part"] == "tuned on":
                print(f"{entry['file']}, {form} {number}, {result}: {said}", flush=True)
                if options.keep:
                    shown.save(
                        Path(options.keep, f"{Path(entry['file']).stem} {form} {number}.png")
                    )
    return results


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("index", type=Path)
    parser.add_argument("--forms", nargs="*", choices=FORMS, help="try only these")
    parser.add_argument("--seed", default=0)
    parser.add_argument("--tuning", action="store_true", help="leave out the held-out pictures")
    parser.add_argument("--show", nargs="*", default=[], choices=RESULTS, help="of those tuned on")
    parser.add_argument("--keep", help="a folder for the pictures that are shown")
    options = parser.parse_args()
    entries, seen = list(csv.DictReader(options.index.read_text("utf-8").splitlines())), Counter()
    for entry in entries:
        seen[is_nyt := entry["kind"].startswith("nyt")] += 1
        entry["part"] = "held out" if seen[is_nyt] % 3 == 0 else "tuned on"
        entry["path"] = options.index.with_name(entry["file"])
    won = [e["path"] for e in entries if e["kind"].startswith("nyt") and "GGGGG" in e["rows"]]
    jobs = [
        (entry, Random(entry["file"]).choice([p for p in won if p != entry["path"]]), options)
        for entry in entries
        if entry["part"] == "tuned on" or not options.tuning
    ]
    with Pool() as pool:
        results = [result for some in pool.imap(try_picture, jobs) for result in some]
    tallies = defaultdict(Counter)
    for group, form, part, result, _ in results:
        tallies[group, form][part, result] += 1
        tallies["All", ""][part, result] += 1
    print(f"{'':30}{'Tuned on':35}Held out\n{'':28}{'  Right  Asked  Typed Unsure  Wrong' * 2}")
    for (group, form), tally in sorted(tallies.items(), key=lambda item: item[0][0]):
        counts = (tally[part, result] for part in ("tuned on", "held out") for result in RESULTS)
        print(f"{group:13}{form:15}{''.join(f'{count:7}' for count in counts)}")
    times = [seconds for *_, seconds in results]
    print(f"Seconds for a picture: median {np.median(times):.2f}, longest {max(times):.2f}")


if __name__ == "__main__":
    main()
