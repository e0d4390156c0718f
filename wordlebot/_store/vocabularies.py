"""Makes the vocabulary that a recipe describes."""

import os
from dataclasses import replace
from datetime import date
from pathlib import Path
from types import MappingProxyType

from wordlebot._daily.calendar import FIRST_DAY, number_of
from wordlebot._daily.history import History
from wordlebot._errors import BadOption, WordlebotError, counted, quote
from wordlebot._reporting import Warn
from wordlebot._rules.letters import Spelling, tiles
from wordlebot._rules.match import BOARDS, usual_turns
from wordlebot._rules.vocabulary import (
    LENGTHS,
    MAX_WORDS,
    TURNS,
    Vocabulary,
    relabelled,
    spelling_of,
)
from wordlebot._store import bundled, shelf
from wordlebot._store.history import history_before
from wordlebot._store.recipes import Recipe, anchored
from wordlebot.anystring._vocabulary import ANY, ANY_STRING


def prepare(recipe: Recipe, day: date, warn: Warn, known: History | None = None) -> Vocabulary:
    """`known` stands in for the user's own history."""
    _check(recipe, day)
    if recipe.words.lower() == ANY:
        return replace(ANY_STRING, max_turns=recipe.turns or ANY_STRING.max_turns)
    keep = Spelling().read(recipe.keep_letters)
    spelling = Spelling(recipe.fold_accents or bool(keep), keep, first_edition=recipe.first_edition)
    if recipe.uses_history:
        history = known or history_before(number_of(day), warn)
        vocabulary = _adapted(bundled.nyt_on(number_of(day), history), recipe, spelling)
    elif recipe.words.lower() == bundled.NYT and recipe.boards > 1:
        vocabulary = _adapted(bundled.nyt_for_boards(), recipe, spelling)
    else:
        vocabulary = find(recipe, spelling, warn)
    if not vocabulary.weights:
        raise WordlebotError(f"every word in {recipe.words} has a weight of 0")
    if len(vocabulary.weights) < recipe.boards:
        answers = counted(len(vocabulary.weights), "answer")
        raise BadOption(f"{vocabulary.name} has {answers}, too few for {recipe.boards} boards")
    if recipe.guesses:
        vocabulary = _with_guesses(vocabulary, recipe.guesses, warn)
    return _with_turns(bundled.labelled(vocabulary), recipe)


def find(recipe: Recipe, spelling: Spelling, warn: Warn) -> Vocabulary:
    """The list with the recipe's name or, failing that, at its path."""
    source = recipe.words
    if source.lower() in (bundled.NYT, bundled.CLASSIC):
        return _adapted(bundled.vocabulary(source.lower()), recipe, spelling)
    if source.lower() == ANY:
        raise BadOption("any is not a list of words")
    if added := shelf.get(source):
        return _adapted(added, recipe, spelling)
    path = Path(anchored(source) if source.startswith("~") else source)
    if not source or (path.name == source and not os.path.lexists(path)):
        known = ", ".join([*shelf.BUILT_IN, *shelf.names()])
        raise BadOption(
            f"{quote(source)} is neither a file nor a vocabulary ({known}). Other lists come from "
            "a word file or a Hunspell dictionary: wordlebot words add NAME FILE"
        )
    # Late, as most games read no file.
    from wordlebot._wordfiles.tables import Columns
    from wordlebot._wordfiles.word_lists import read_vocabulary

    columns = Columns(recipe.word_column, recipe.weight_column)
    return read_vocabulary(path, recipe.length, spelling, warn, columns)


def find_like(source: str, vocabulary: Vocabulary, warn: Warn) -> Vocabulary:
    """A second list, with the length and the spelling of the first."""
    return find(Recipe(source, length=vocabulary.length), spelling_of(vocabulary), warn)


def _check(recipe: Recipe, day: date) -> None:
    for name, allowed in ("length", LENGTHS), ("turns", TURNS), ("boards", BOARDS):
        if (value := getattr(recipe, name)) is not None and value not in allowed:
            raise BadOption(f"--{name} must be from {allowed[0]} to {allowed[-1]}, not {value}")
    if recipe.turns and recipe.turns < recipe.boards:
        raise BadOption(f"{recipe.boards} boards cannot be solved in --turns {recipe.turns}")
    if recipe.sequence and recipe.boards == 1:
        raise BadOption("--sequence needs several --boards")
    if day < FIRST_DAY:
        raise BadOption(f"{day} is before the first puzzle, on {FIRST_DAY}")
    if recipe.words.lower() == ANY:
        senseless = {
            "--guesses": recipe.guesses,
            "--length": recipe.length not in (None, ANY_STRING.length),
            "--fold-accents": recipe.fold_accents,
            "--keep-letters": recipe.keep_letters,
            "--no-history": not recipe.history,
            "--word-column": recipe.word_column,
            "--weight-column": recipe.weight_column,
            "--boards": recipe.boards > 1,
        }
        if option := next(filter(senseless.get, senseless), None):
            raise BadOption(f"{option} makes no sense with --words any")


def _with_guesses(vocabulary: Vocabulary, source: str, warn: Warn) -> Vocabulary:
    guesses = tuple(dict.fromkeys(vocabulary.guesses + find_like(source, vocabulary, warn).guesses))
    if len(guesses) > MAX_WORDS:
        raise WordlebotError(f"the two lists are over the limit of {MAX_WORDS:,} words")
    if guesses == vocabulary.guesses:
        return vocabulary
    return relabelled(replace(vocabulary, guesses=guesses), edition="")


def _with_turns(vocabulary: Vocabulary, recipe: Recipe) -> Vocabulary:
    several = recipe.boards > 1
    usual = usual_turns(recipe.boards, recipe.sequence) if several else vocabulary.max_turns
    changed = replace(vocabulary, max_turns=recipe.turns or usual)
    # On several boards the opener hardly depends on the turns, unless they are very few.
    same_opener = changed.max_turns >= usual - 1 if several else changed.max_turns == usual
    return changed if same_opener else relabelled(changed, edition="")


def _adapted(vocabulary: Vocabulary, recipe: Recipe, spelling: Spelling) -> Vocabulary:
    """A list that is already read, held to the options that say how to read one."""
    name, length = vocabulary.name, vocabulary.length
    if recipe.length not in (None, length):
        raise BadOption(f"{name} has words of {length} letters, not {recipe.length}")
    if recipe.word_column or recipe.weight_column:
        raise BadOption(f"{name} is not a file, so it has no columns to choose from")
    if not spelling.fold_accents:
        return vocabulary
    keep = spelling.keep or spelling_of(vocabulary).keep
    spelling = replace(spelling_of(vocabulary), fold_accents=True, keep=keep)
    # A word with œ has one tile more once it is folded.
    folded = {word: spelling.read(word) for word in vocabulary.guesses}
    folded = {word: plain for word, plain in folded.items() if len(tiles(plain)) == length}
    weights: dict[str, float] = {}
    for word, weight in vocabulary.weights.items():
        if word in folded:
            weights[folded[word]] = max(weight, weights.get(folded[word], 0))
    guesses = tuple(dict.fromkeys(folded.values()))
    return replace(
        vocabulary, weights=MappingProxyType(weights), guesses=guesses, _spelling=spelling
    )
