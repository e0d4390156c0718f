"""The past answers that the user has synced or imported."""

from collections.abc import Mapping
from pathlib import Path
from typing import Any

from wordlebot._daily.calendar import day_of
from wordlebot._daily.history import History
from wordlebot._errors import WordlebotError
from wordlebot._reporting import Warn
from wordlebot._store import bundled
from wordlebot._store.files import Damaged, Format, folder, locked, require, set_aside
from wordlebot.anystring._vocabulary import is_string

_FORMAT = Format()


def answers_path() -> Path:
    return folder("data") / "answers.json"


def load_history(warn: Warn) -> History:
    try:
        dated = _FORMAT.load(answers_path(), _parse)
    except WordlebotError as error:
        warn(f"{error}; using only the bundled past answers")
        dated = None
    return History({**(dated or {}), **bundled.past_answers()})


def add_answers(answers: Mapping[int, str], warn: Warn, *, force: bool = False) -> int:
    """Store all of them or, if one conflicts, none. Returns how many were news."""
    path = answers_path()
    with locked(path):
        try:
            stored = _FORMAT.load(path, _parse) or {}
        except Damaged as error:
            warn(f"{error}; it is kept as {set_aside(path).name}")
            stored = {}
        news = {n: word for n, word in answers.items() if stored.get(n) != word}
        if not force and (conflicts := sorted(news.keys() & stored.keys())):
            n = conflicts[0]
            raise WordlebotError(
                f"conflict: puzzle {n} ({day_of(n)}) is stored as {stored[n].upper()}, "
                f"not {news[n].upper()}; nothing was changed, and --force replaces it"
            )
        _FORMAT.save(path, {"answers": dict(sorted((stored | news).items()))})
    return len(news)


def _parse(content: dict[str, Any]) -> dict[int, str]:
    answers = {int(number): word for number, word in content["answers"].items()}
    require(*map(is_string, answers.values()), *(0 <= number < 10**6 for number in answers))
    return answers
