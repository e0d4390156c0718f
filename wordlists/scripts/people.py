"""Fits the model of how people play Wordle, and writes the two files that store it.

Run it as `python -m wordlists.scripts.people FOLDER`. The folder holds NYT data on how many players
made each guess and got each score, as wordlists/README.md describes.
"""

import json
import sys
from collections.abc import Sequence
from datetime import date
from pathlib import Path

import numpy as np

from wordlebot._arrays import Floats
from wordlebot._people.features import (
    ANSWER_FEATURES,
    PROBE_FEATURES,
    PROBING_FEATURES,
    SPELLING_FEATURES,
    STAGE_FEATURES,
    TRY_FEATURES,
)
from wordlebot._people.model import (
    MODES,
    TENTHS,
    WEIGHTS_FILE,
    WORDS_FILE,
    Appeals,
    ChoiceWeights,
    People,
    read_people,
)
from wordlists.scripts import DATA_FOLDER
from wordlists.scripts.crowd_counts import read_guesses, read_scores
from wordlists.scripts.fit_guesses import fit_guesses
from wordlists.scripts.fit_scores import fit_scores


def fit_people(folder: Path, before: date = date.max) -> People:
    """Fit the model of how people play, using only the days before `before`.

    The model's numbers are rounded just as they would be if it were saved and loaded again.
    """
    people = fit_guesses([one for one in read_guesses(folder) if one.day < before])
    people = fit_scores(people, [one for one in read_scores(folder) if one.day < before])
    return read_people(*write_people(people))


def write_people(people: People) -> tuple[str, str]:
    """Return the texts of the model's two files: the table of words, and the JSON of weights."""
    rows = zip(people.words, _to_tenths(np.array(people.appeals).T), strict=True)
    table = "".join("\t".join([word, *map(str, appeals)]) + "\n" for word, appeals in rows)
    follow_ups = {
        opener: {word: extra for word, extra in zip(people.words, row, strict=True) if extra}
        for opener, row in zip(people.favourites, _to_tenths(people.follow_ups), strict=False)
    }
    parts = {
        "choices": {
            mode: _name_choice_weights(people.choices[hard]) for hard, mode in MODES.items()
        },
        "readers": {mode: _name_readers(people, hard) for hard, mode in MODES.items()},
        "typical": _name(people.typical, SPELLING_FEATURES, Appeals._fields),
        "follow_ups": follow_ups,
    }
    return table, json.dumps(parts, separators=(",", ":")) + "\n"


def _name_choice_weights(weights: ChoiceWeights) -> dict[str, object]:
    return {
        "tries": _name(weights.tries, STAGE_FEATURES, TRY_FEATURES),
        "probes": _name(weights.probes, STAGE_FEATURES, PROBE_FEATURES),
        "probing": _name(weights.probing, PROBING_FEATURES),
    }


def _name_readers(people: People, hard: bool) -> dict[str, object]:
    readers = people.readers[hard]
    return {
        "openers": _name(readers.openers, people.favourites),
        "odds": _name(readers.odds, ANSWER_FEATURES),
        "puzzles": _round(readers.puzzles),
        "drift": _round(readers.drift),
    }


def _name(weights: Floats, rows: Sequence[str], columns: Sequence[str] = ()) -> dict[str, object]:
    """Turn an array into a dict keyed by the names in `rows`.

    If `columns` is given, each row becomes a dict too, keyed by those names.
    """
    named = zip(rows, weights, strict=True)
    return {name: _name(row, columns) if columns else _round(row) for name, row in named}


def _to_tenths(values: Floats) -> list[list[int]]:
    return list((values * TENTHS).round().astype(int).tolist())


def _round(values: Floats) -> object:
    return values.round(4).tolist()


if __name__ == "__main__":
    texts = write_people(fit_people(Path(sys.argv[1])))
    for name, text in zip((WORDS_FILE, WEIGHTS_FILE), texts, strict=True):
        (DATA_FOLDER / name).write_text(text, encoding="utf-8", newline="\n")
