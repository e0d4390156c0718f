"""Copies of the word lists that games were played with. Each distinct list is stored once."""

from dataclasses import dataclass, replace
from types import MappingProxyType

from wordlebot._game.letters import Spelling, are_words
from wordlebot._game.vocabulary import LENGTHS, Risk, Vocabulary
from wordlebot._messages import WordlebotError
from wordlebot._storage import DamagedFile, StoredFile, folder


@dataclass(frozen=True)
class _KeptList:
    length: int
    spelling: Spelling
    # Each word and its weight as an answer. A weight of 0 means that it can only be a guess.
    words: dict[str, float]
    # The words that people know. They are stored only if the bot proposes no others by default.
    familiar: list[str] | None = None
    offensive: list[str] | None = None
    risks: str = ""

    def is_sound(self) -> bool:
        has_weights = all(0 <= weight < 1e100 for weight in self.words.values())
        has_words = self.length in LENGTHS and are_words(self.words, self.length)
        return has_weights and has_words and Risk.are_digits(self.risks)


def keep_list(vocabulary: Vocabulary) -> str:
    """Store a copy of a word list, unless one exists. Return the hash that identifies the copy."""
    from hashlib import sha256  # imported late, since most games keep no copy

    words = {word: float(vocabulary.weights.get(word, 0)) for word in vocabulary.guesses}
    kept = _KeptList(vocabulary.length, vocabulary.spelling, words)
    kept = replace(kept, offensive=sorted(vocabulary.offensive.intersection(words)))
    if vocabulary.keeps_to_familiar:
        kept = replace(kept, familiar=sorted(vocabulary.familiar_words), risks=vocabulary.risks)
    file = _file(digest := sha256(repr(kept).encode()).hexdigest()[:32])
    try:
        is_there = file.load() is not None
    except DamagedFile:
        is_there = False
    if not is_there:
        file.save(kept)
    return digest


def load_kept_list(digest: str, name: str) -> Vocabulary:
    if not (digest.isalnum() and (kept := _file(digest).load())):
        raise WordlebotError("the copy of the game's words is missing")
    return Vocabulary(
        name,
        MappingProxyType({word: weight for word, weight in kept.words.items() if weight}),
        tuple(kept.words),
        length=kept.length,
        spelling=kept.spelling,
        offensive=frozenset(kept.offensive or ()),
        familiar=None if kept.familiar is None else frozenset(kept.familiar),
        keeps_to_familiar=kept.familiar is not None,
        risks=kept.risks,
    )


def _file(digest: str) -> StoredFile[_KeptList]:
    path = folder("data") / "lists" / f"{digest}.json"
    return StoredFile(path, _KeptList, is_sound=_KeptList.is_sound)
