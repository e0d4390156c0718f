"""The past answers that the user has synced or imported."""

from collections.abc import Container, Mapping
from pathlib import Path

from wordlebot._daily.calendar import day_of
from wordlebot._errors import WordlebotError
from wordlebot._reporting import Warn
from wordlebot._store import bundled
from wordlebot._store.files import Content, Format, folder, require
from wordlebot.anystring._vocabulary import is_string

_FORMAT = Format()


def stored_answers(warn: Warn) -> dict[int, str]:
    try:
        return _FORMAT.load(_path(), _parse) or {}
    except WordlebotError as error:
        warn(f"{error}; using only the bundled past answers")
        return {}


def add_answers(answers: Mapping[int, str], warn: Warn, *, force: bool = False) -> int:
    """Store all of them or, if one conflicts, none. Returns how many were news."""
    with _FORMAT.changing(_path(), _parse, warn) as found:
        stored, given = found or {}, bundled.past_answers()
        news = {n: word for n, word in answers.items() if stored.get(n, given.get(n)) != word}
        if not force and (conflicts := sorted(news.keys() & stored.keys() - given.keys())):
            n = conflicts[0]
            raise WordlebotError(
                f"conflict: puzzle {n} ({day_of(n)}) is stored as {stored[n].upper()}, "
                f"not {news[n].upper()}; nothing was changed, and --force replaces it"
            )
        _save(stored | news)
    return len(news)


def remove_answers(numbers: Container[int], warn: Warn) -> int:
    """Returns how many there were."""
    with _FORMAT.changing(_path(), _parse, warn) as found:
        stored = found or {}
        kept = {n: word for n, word in stored.items() if n not in numbers}
        if kept != stored:
            _save(kept)
    return len(stored) - len(kept)


def _save(answers: Mapping[int, str]) -> None:
    _FORMAT.save(_path(), {"answers": dict(sorted(answers.items()))})


def _path() -> Path:
    return folder("data") / "answers.json"


def _parse(content: Content) -> dict[int, str]:
    answers = {int(number): word for number, word in content["answers"].items()}
    require(*map(is_string, answers.values()), *(0 <= number < 10**6 for number in answers))
    return answers
