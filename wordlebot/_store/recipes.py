"""Makes a vocabulary from the options that describe it."""

import os
from dataclasses import dataclass, replace
from datetime import date
from pathlib import Path
from types import MappingProxyType

from wordlebot._daily.calendar import FIRST_DAY, number_of
from wordlebot._daily.history import History
from wordlebot._errors import BadOption, WordlebotError, quote
from wordlebot._reporting import Warn
from wordlebot._rules.letters import Spelling
from wordlebot._rules.vocabulary import (
    LENGTHS,
    MAX_WORDS,
    TURNS,
    Vocabulary,
    relabelled,
    spelling_of,
)
from wordlebot._store import bundled, shelf
from wordlebot._store.answers import load_history
from wordlebot.anystring._vocabulary import ANY, ANY_STRING


@dataclass(frozen=True)
class Recipe:
    """Saved games store these fields by name."""

    words: str = bundled.NYT  # a name or a path
    guesses: str | None = None
    length: int | None = None
    turns: int | None = None
    fold_accents: bool = False
    keep_letters: str = ""
    history: bool = True

    @property
    def is_daily(self) -> bool:
        """Whether past answers shape the weights."""
        return self.words.lower() == bundled.NYT and self.history

    def anchored(self) -> "Recipe":
        """The same recipe, from whatever folder it is followed."""
        return replace(
            self, words=anchored(self.words), guesses=self.guesses and anchored(self.guesses)
        )


def prepare(recipe: Recipe, day: date, warn: Warn, known: History | None = None) -> Vocabulary:
    _check(recipe, day)
    if recipe.words.lower() == ANY:
        return replace(ANY_STRING, max_turns=recipe.turns or ANY_STRING.max_turns)
    keep = Spelling().read(recipe.keep_letters)
    spelling = Spelling(recipe.fold_accents or bool(keep), keep)
    if recipe.is_daily:
        vocabulary = bundled.nyt_on(number_of(day), known or load_history(warn))
        vocabulary = _adapted(vocabulary, recipe.length, spelling)
    else:
        vocabulary = find(recipe.words, recipe.length, spelling, warn)
    if not vocabulary.weights:
        raise WordlebotError(f"every word in {recipe.words} has a weight of 0")

    if recipe.guesses:
        extra = find(recipe.guesses, vocabulary.length, spelling_of(vocabulary), warn)
        guesses = tuple(dict.fromkeys(vocabulary.guesses + extra.guesses))
        if len(guesses) > MAX_WORDS:
            raise WordlebotError(f"the two lists are over the limit of {MAX_WORDS:,} words")
        if guesses != vocabulary.guesses:
            vocabulary = relabelled(replace(vocabulary, guesses=guesses), edition="")
    if recipe.turns and recipe.turns != vocabulary.max_turns:
        vocabulary = relabelled(replace(vocabulary, max_turns=recipe.turns), edition="")
    return vocabulary


def find(source: str, length: int | None, spelling: Spelling, warn: Warn) -> Vocabulary:
    """The list with this name or, failing that, at this path."""
    if source.lower() in (bundled.NYT, bundled.CLASSIC):
        return _adapted(bundled.vocabulary(source.lower()), length, spelling)
    if source.lower() == ANY:
        raise BadOption("any is not a list of words")
    if added := shelf.get(source):
        return _adapted(added, length, spelling)
    path = Path(anchored(source) if source.startswith("~") else source)
    if not source or (path.name == source and not os.path.lexists(path)):
        known = ", ".join([*shelf.BUILT_IN, *shelf.names()])
        raise BadOption(f"{quote(source)} is neither a file nor a vocabulary ({known})")
    from wordlebot._importing.sifting import read_vocabulary  # late: most games read no file

    return read_vocabulary(path, length, spelling, warn)


def _check(recipe: Recipe, day: date) -> None:
    for name, value, allowed in ("length", recipe.length, LENGTHS), ("turns", recipe.turns, TURNS):
        if value is not None and value not in allowed:
            raise BadOption(f"--{name} must be from {allowed[0]} to {allowed[-1]}, not {value}")
    if day < FIRST_DAY:
        raise BadOption(f"{day} is before the first puzzle, on {FIRST_DAY}")
    if recipe.words.lower() == ANY:
        senseless = {
            "--guesses": recipe.guesses,
            "--length": recipe.length not in (None, ANY_STRING.length),
            "--fold-accents": recipe.fold_accents,
            "--keep-letters": recipe.keep_letters,
            "--no-history": not recipe.history,
        }
        if option := next(filter(senseless.get, senseless), None):
            raise BadOption(f"{option} makes no sense with --words any")


def _adapted(vocabulary: Vocabulary, length: int | None, spelling: Spelling) -> Vocabulary:
    if length not in (None, vocabulary.length):
        raise BadOption(f"{vocabulary.name} has words of {vocabulary.length} letters, not {length}")
    if not spelling.fold_accents:
        return vocabulary
    spelling = replace(spelling, dotless=spelling_of(vocabulary).dotless)
    weights: dict[str, float] = {}
    for word, weight in vocabulary.weights.items():
        weights[spelling.read(word)] = max(weight, weights.get(spelling.read(word), 0))
    guesses = tuple(dict.fromkeys(map(spelling.read, vocabulary.guesses)))
    folded = replace(
        vocabulary, weights=MappingProxyType(weights), guesses=guesses, _spelling=spelling
    )
    return folded if guesses == vocabulary.guesses else relabelled(folded, edition="")


def anchored(source: str, base: Path = Path()) -> str:
    """A name as it is stored, or a path in full."""
    if source.lower() in (*shelf.BUILT_IN, *shelf.names()):
        return source.lower()
    return str((base / os.path.expanduser(source)).absolute())  # noqa: PTH111 (Path's own raises)
