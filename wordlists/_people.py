"""Fits the model of people, and writes its two files: python -m wordlebot.wordlists._people FOLDER

FOLDER holds the NYT's counts, as README.md describes.
"""

import json
import sys
from datetime import date
from pathlib import Path

import numpy as np

from wordlebot._arrays import Floats
from wordlebot._people.model import MODES, TENTHS, WEIGHTS_FILE, WORDS_FILE, People, read_people

from ._crowd_counts import read_guesses, read_scores
from ._fit_guesses import fit_guesses
from ._fit_scores import fit_scores


def fit_people(folder: Path, before: date = date.max) -> People:
    """Fit the model on the days before one. It comes back rounded, as its files would have it."""
    people = fit_guesses([one for one in read_guesses(folder) if one.day < before])
    people = fit_scores(people, [one for one in read_scores(folder) if one.day < before])
    return read_people(*write_people(people))


def write_people(people: People) -> tuple[str, str]:
    """Return the text of the file of words and of the file of weights."""
    rows = zip(people.words, _to_tenths(np.array(people.appeals).T), strict=True)
    table = "".join("\t".join([word, *map(str, appeals)]) + "\n" for word, appeals in rows)
    follow_ups = {
        opener: {word: extra for word, extra in zip(people.words, row, strict=True) if extra}
        for opener, row in zip(people.favourites, _to_tenths(people.follow_ups), strict=False)
    }
    parts = {
        "manners": {mode: list(map(_round, people.manners[hard])) for hard, mode in MODES.items()},
        "readers": {mode: list(map(_round, people.readers[hard])) for hard, mode in MODES.items()},
        "typical": _round(people.typical),
        "follow_ups": follow_ups,
    }
    return table, json.dumps(parts, separators=(",", ":")) + "\n"


def _to_tenths(values: Floats) -> list[list[int]]:
    return list((values * TENTHS).round().astype(int).tolist())


def _round(values: Floats) -> object:
    return values.round(4).tolist()


if __name__ == "__main__":
    texts = write_people(fit_people(Path(sys.argv[1])))
    for name, text in zip((WORDS_FILE, WEIGHTS_FILE), texts, strict=True):
        Path(__file__).with_name(name).write_text(text, encoding="utf-8", newline="\n")
