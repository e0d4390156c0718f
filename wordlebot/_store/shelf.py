"""The vocabularies that the user has added by name."""

import re
import sys
from dataclasses import asdict
from pathlib import Path
from types import MappingProxyType

from wordlebot._errors import WordlebotError, quote
from wordlebot._rules.letters import Spelling, is_word, tiles
from wordlebot._rules.vocabulary import LENGTHS, TURNS, Vocabulary, spelling_of
from wordlebot._store import files
from wordlebot._store.bundled import CLASSIC, NYT
from wordlebot._store.files import Content, Format, folder, locked, require
from wordlebot.anystring._vocabulary import ANY

BUILT_IN = (NYT, CLASSIC, ANY)

_NAME = re.compile(r"\w[\w-]{0,39}")
_DEVICE = re.compile(r"con|prn|aux|nul|(com|lpt)[\d¹²³]", re.IGNORECASE)


def _to_version_2(old: Content) -> Content:
    """Spelling has learnt more scripts since. The words of an old list stay as they were read."""
    return old | {"spelling": old["spelling"] | {"first_edition": True}}


_FORMAT = Format(upgrades=(_to_version_2,))


def names() -> list[str]:
    try:
        paths = list((folder("data") / "words").glob("*.json"))
    except OSError:
        return []
    return sorted(path.stem for path in paths if _is_name(path.stem))


def get(name: str) -> Vocabulary | None:
    if not _is_name(name):
        return None
    return _FORMAT.load(_path(name), lambda content: _parse(name.lower(), content))


def add(name: str, vocabulary: Vocabulary, *, force: bool) -> None:
    with locked(path := _path(name)):
        if path.exists() and not force:
            raise WordlebotError(
                f"there is already a vocabulary {quote(name)}; --force replaces it"
            )
        _FORMAT.check_not_newer(path)
        content = {
            "length": vocabulary.length,
            "turns": vocabulary.max_turns,
            "spelling": asdict(spelling_of(vocabulary)),
            "words": {word: vocabulary.weights.get(word, 0) for word in vocabulary.guesses},
        }
        _FORMAT.save(path, content)


def remove(name: str) -> None:
    path = _path(name)
    if name.lower() not in names():
        raise WordlebotError(f"there is no vocabulary {quote(name)}")
    files.remove(path)


def _is_name(text: str) -> bool:
    # In lower case, İ is an i and a combining dot.
    return bool(_NAME.fullmatch(text.replace("i\u0307", "i"))) and not _is_device(text)


def _is_device(text: str) -> bool:
    return sys.platform == "win32" and bool(_DEVICE.fullmatch(text))


def _path(name: str) -> Path:
    if _is_device(name):
        raise WordlebotError(f"{quote(name)} is the name of a device on Windows; choose another")
    if not _is_name(name):
        raise WordlebotError(f"{quote(name)} is not a name: use up to 40 letters, digits, - and _")
    if name.lower() in BUILT_IN:
        raise WordlebotError(f"{quote(name)} is built in, and cannot be replaced or removed")
    return folder("data") / "words" / f"{name.lower()}.json"  # some disks ignore case


def _parse(name: str, content: Content) -> Vocabulary:
    words, length, turns = content["words"], content["length"], content["turns"]
    weights = {word: float(weight) for word, weight in words.items() if weight}
    spelling = Spelling(**content["spelling"])
    require(weights, length in LENGTHS, turns in TURNS, isinstance(spelling.keep, str))
    require(all(len(tiles(word)) == length and is_word(word) for word in words))
    require(all(0 < weight < 1e100 for weight in weights.values()))
    return Vocabulary(
        name,
        MappingProxyType(weights),
        tuple(words),
        length=int(length),
        max_turns=int(turns),
        _spelling=spelling,
    )
