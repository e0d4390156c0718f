"""The word lists that the user has added by name."""

import re
import sys
from dataclasses import dataclass, replace
from pathlib import Path
from types import MappingProxyType

from wordlebot._game.letters import Spelling, are_words
from wordlebot._game.variants import ANY
from wordlebot._game.vocabulary import LENGTHS, TURNS, Vocabulary
from wordlebot._messages import WordlebotError, quote
from wordlebot._storage import (
    Json,
    StoredFile,
    copy_to_bin,
    find_in_bin,
    folder,
    move_out_of_bin,
    move_to_bin,
)
from wordlebot._vocabularies.bundled import CLASSIC, NYT

BUILT_IN = (NYT, CLASSIC, ANY)

_NAME = r"\w[\w-]{0,39}"
_DEVICE = r"(?i)con|prn|aux|nul|(com|lpt)[\d¹²³]"


@dataclass(frozen=True)
class _StoredList:
    length: int
    turns: int
    spelling: Spelling
    # Each word and its weight as an answer. A weight of 0 means that it can only be a guess.
    words: dict[str, float]
    # The list's offensive words. They are stored only if the list is a copy of a language's word
    # list, such as `--words es`.
    offensive: tuple[str, ...] = ()

    def is_sound(self) -> bool:
        return (
            self.length in LENGTHS
            and self.turns in TURNS
            and any(self.words.values())
            and all(0 <= weight < 1e100 for weight in self.words.values())
            and are_words(self.words, self.length)
        )


def all_names() -> list[str]:
    """List the names that `--words` takes: those that are built in, and then the user's."""
    try:
        paths = list((folder("data") / "words").glob("*.json"))
    except OSError:
        paths = []
    return [*BUILT_IN, *sorted(path.stem for path in paths if _is_name(path.stem))]


def load(name: str) -> Vocabulary | None:
    if not (_is_name(name) and (stored := _file(name).load())):
        return None
    return Vocabulary(
        name.lower(),
        MappingProxyType({word: weight for word, weight in stored.words.items() if weight}),
        tuple(stored.words),
        length=stored.length,
        max_turns=stored.turns,
        spelling=stored.spelling,
        offensive=frozenset(stored.offensive),
    )


def add(name: str, vocabulary: Vocabulary, *, force: bool) -> None:
    words = {word: vocabulary.weights.get(word, 0) for word in vocabulary.guesses}
    file = _file(name)
    with file.lock():
        if file.path.exists() and not force:
            raise WordlebotError(
                f"there is already a vocabulary {quote(name)}; --force replaces it"
            )
        file.check_not_newer()
        if file.path.exists():
            copy_to_bin(file.path, _bin())
        stored = _StoredList(vocabulary.length, vocabulary.max_turns, vocabulary.spelling, words)
        labels = sorted(vocabulary.offensive) if vocabulary.risks else ()
        file.save(replace(stored, offensive=tuple(labels)))


def remove(name: str) -> None:
    file = _file(name)
    if name.lower() not in all_names():
        raise WordlebotError(f"there is no vocabulary {quote(name)}")
    move_to_bin(file.path, _bin())


def restore(name: str) -> None:
    """Bring back the list with this name that was most recently removed or replaced.

    If a list has that name now, it is moved to the folder of removed lists.
    """
    file = _file(name)
    with file.lock():
        if not (removed := find_in_bin(_bin(), file.path.name)):
            raise WordlebotError(f"no vocabulary {quote(name)} has been removed")
        if file.path.exists():
            move_to_bin(file.path, _bin())
        move_out_of_bin(removed, file.path.parent)


def _bin() -> Path:
    return folder("data") / "removed" / "words"


def _file(name: str) -> StoredFile[_StoredList]:
    if _is_device(name):
        raise WordlebotError(f"{quote(name)} is the name of a device on Windows; choose another")
    if not _is_name(name):
        raise WordlebotError(f"{quote(name)} is not a name: use up to 40 letters, digits, - and _")
    if name.lower() in BUILT_IN:
        raise WordlebotError(f"{quote(name)} is built in, and cannot be replaced or removed")
    # The file's name is in lower case, because some file systems ignore case and others do not.
    path = folder("data") / "words" / f"{name.lower()}.json"
    return StoredFile(path, _StoredList, [_upgrade_to_2], _StoredList.is_sound)


def _is_name(text: str) -> bool:
    # `"İ".lower()` gives an i followed by a combining dot, which `_NAME` would reject.
    return bool(re.fullmatch(_NAME, text.replace("i\u0307", "i"))) and not _is_device(text)


def _is_device(text: str) -> bool:
    return sys.platform == "win32" and bool(re.fullmatch(_DEVICE, text))


def _upgrade_to_2(old: Json) -> Json:
    """Upgrade a stored list from format 1 to format 2.

    Its words were read under the spelling rules of wordlebot 1.0, so it is marked to keep to those.
    """
    return old | {"spelling": old["spelling"] | {"first_edition": True}}
