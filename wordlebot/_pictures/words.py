"""Chooses the words of a board. They must look right, and one answer must explain their colours."""

from collections.abc import Sequence
from functools import lru_cache
from typing import NamedTuple

import numpy as np

from wordlebot._game.clues import GREEN, YELLOW, clue_for, is_win
from wordlebot._game.letters import tiles
from wordlebot._game.vocabulary import Vocabulary
from wordlebot._pictures.colours import UNKNOWN
from wordlebot._pictures.letters import Alphabet
from wordlebot._pictures.outlines import Pixels

BoardClues = tuple[tuple[str, ...], ...]  # of each board

# How unlike a letter a tile is, from 0 to 1
_UNLIKE = 0.16  # and so not that letter
_BENT = 0.025  # more than the likest letter: the list may lack the true word
_CLEAR = 0.02  # between two words, or two letters of a word that the list lacks
_CLEAR_IF_COVERED = 0.06
_MOST_COVERED = 2  # tiles of a row
_WORDS_KEPT = 12


class Spelt(NamedTuple):
    """A word that a row may show."""

    word: str
    unlike: float  # the sum over its tiles
    is_plain: bool  # each tile looks like its letter, and like no other much more
    is_listed: bool = True


class Speller:
    """Finds the words of a vocabulary in rows of tiles."""

    def __init__(self, vocabulary: Vocabulary) -> None:
        self.vocabulary, self.alphabet = vocabulary, Alphabet(vocabulary)
        index = {letter: n for n, letter in enumerate(self.alphabet.letters)}
        known = set(index)
        self._words = [word for word in vocabulary.guesses if known.issuperset(tiles(word))]
        places = [index[letter] for word in self._words for letter in tiles(word)]
        self._letters = np.array(places, int).reshape(-1, vocabulary.length)

    def spell(self, row: Pixels) -> list[Spelt]:
        """List what a row may say, the likeliest first. `row` is by column and letter."""
        columns, (least, next_least) = np.arange(len(row)), np.sort(row, axis=1).T[[0, 1]]
        unlike = row[columns, self._letters]
        found = [
            Spelt(self._words[n], float(unlike[n].sum()), _is_plain(unlike[n], least))
            for n in np.argsort(unlike.sum(axis=1))[:_WORDS_KEPT].tolist()
        ]
        seen = "".join(self.alphabet.letters[n] for n in row.argmin(axis=1))
        if not found or not found[0].is_plain:
            is_plain = _is_plain(least, least) and bool((next_least - least).min() >= _CLEAR)
            if is_plain or not found:
                is_listed = not self.vocabulary.is_listed or seen in self.vocabulary
                found.insert(0, Spelt(seen, float(least.sum()), is_plain, is_listed))
        return found

    def is_shown(self, word: str, row: Pixels) -> bool:
        """Tell whether most of a row's tiles show a word."""
        letters = [self.alphabet.letters.index(letter) for letter in tiles(word)]
        return bool(np.median(row[np.arange(len(row)), letters] - row.min(axis=1)) < _BENT)


@lru_cache(2)  # a folder has many pictures
def get_speller(vocabulary: Vocabulary) -> Speller:
    return Speller(vocabulary)


class Wording(NamedTuple):
    """The likeliest words of a board."""

    words: tuple[Spelt, ...]
    clues: BoardClues
    doubtful: tuple[int, ...]  # rows
    has_answer: bool  # that explains all the colours


def choose_words(
    rows: Sequence[list[Spelt]], covered: Sequence[int], clues: BoardClues, vocabulary: Vocabulary
) -> Wording:
    """Take the likeliest words that an answer explains, and find the rows that stay in doubt.

    `covered` counts the tiles of each row that something lies over.
    """

    def explain(words: Sequence[Spelt]) -> BoardClues | None:
        return _explain([spelt.word for spelt in words], clues, vocabulary)

    def swap(words: Sequence[Spelt], row: int, other: Spelt) -> list[Spelt]:
        return [*words[:row], other, *words[row + 1 :]]

    likeliest = [found[0] for found in rows]
    others = [(row, one) for row, found in enumerate(rows) for one in found[1:] if one.is_plain]
    others.sort(key=lambda other: other[1].unlike - likeliest[other[0]].unlike)
    for words in [likeliest, *(swap(likeliest, *other) for other in others)]:
        if explained := explain(words):
            break
    else:
        unclear = [row for row, spelt in enumerate(likeliest) if not spelt.is_plain]
        return Wording(tuple(likeliest), clues, tuple(unclear or range(len(rows))), False)

    def is_in_doubt(row: int) -> bool:
        most = words[row].unlike + (_CLEAR_IF_COVERED if covered[row] else _CLEAR)
        rivals = (other for other in rows[row] if other != words[row] and other.unlike < most)
        lacks_colour = any(UNKNOWN in "".join(own[row : row + 1]) for own in clues)
        is_hidden = lacks_colour or covered[row] > _MOST_COVERED
        has_rival = any(explain(swap(words, row, rival)) for rival in rivals)
        return is_hidden or has_rival or not words[row].is_plain

    return Wording(tuple(words), explained, tuple(filter(is_in_doubt, range(len(rows)))), True)


def _is_plain(unlike: Pixels, least: Pixels) -> bool:
    return bool(unlike.max() < _UNLIKE and (unlike - least).max() < _BENT)


def _explain(words: list[str], clues: BoardClues, vocabulary: Vocabulary) -> BoardClues | None:
    """Return the clues if each board has an answer. A solved one fills in its hidden colours."""

    def fits(answer: str, own: Sequence[str]) -> bool:
        return all(
            shown in (colour, UNKNOWN)
            for word, clue in zip(words, own, strict=False)
            for shown, colour in zip(clue, clue_for(word, answer), strict=True)
        )

    explained = []
    for own in clues:
        if any(map(is_win, own[:-1])):
            return None
        if is_win(own[-1]):
            if not fits(answer := words[len(own) - 1], own):
                return None
            explained.append(tuple(clue_for(word, answer) for word in words[: len(own)]))
        elif len(own) < len(words) or (
            vocabulary.is_listed
            and not any(
                fits(word, own) for word in _keep_with_found_letters(words, own, vocabulary)
            )
        ):
            return None
        else:
            explained.append(own)
    return tuple(explained)


def _keep_with_found_letters(
    guesses: list[str], clues: Sequence[str], vocabulary: Vocabulary
) -> Sequence[str]:
    """List the words that have each green or yellow letter, which is far quicker than scoring."""
    words: Sequence[str] = vocabulary.guesses
    for guess, clue in zip(guesses, clues, strict=False):
        for letter, colour in zip(tiles(guess), clue, strict=True):
            if colour in (GREEN, YELLOW):
                words = [word for word in words if letter in word]
    return words
