"""Chooses a board's words, which must match its tiles and have colours that fit one answer."""

from collections.abc import Sequence
from functools import lru_cache
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from wordlebot._game.clues import GREEN, YELLOW, clue_for, is_win
from wordlebot._game.letters import tiles
from wordlebot._game.vocabulary import Vocabulary
from wordlebot._pictures.letters import Alphabet
from wordlebot._pictures.outlines import Pixels
from wordlebot._pictures.reading import UNKNOWN

BoardClues = tuple[tuple[str, ...], ...]  # of each board

# The next four are distances between a tile and a letter, which run from 0 to 1. A tile that is
# this far from a letter does not show it.
_NOT_THAT_LETTER = 0.16
_MAX_EXCESS = 0.025  # a word is a poor fit if a letter is this much farther than the nearest one
_CLEAR_MARGIN = 0.02  # the best word or letter must beat the next by this much
_CLEAR_MARGIN_IF_COVERED = 0.12  # the margin needed for each covered tile in which two words differ
# That margin is multiplied by this if only the rival word is familiar, and divided by it if only
# the chosen word is.
_FAMILIAR_FACTOR = 2

_MOST_UNREADABLE = 1  # a row with more unreadable tiles gets no word offered
_WORDS_KEPT = 20


class Candidate(NamedTuple):
    """A word that a row may show."""

    word: str
    distance: float  # the sum of the distances of its tiles from its letters
    is_plain: bool  # true if each tile matches its letter, and no other letter much better
    is_listed: bool = True


class Speller:
    """Finds the words of a vocabulary in rows of tiles.

    A row is given as the distance of each of its tiles from each letter of the alphabet.
    """

    def __init__(self, vocabulary: Vocabulary) -> None:
        self.vocabulary = vocabulary
        self.alphabet = Alphabet(vocabulary)
        index = {letter: n for n, letter in enumerate(self.alphabet.letters)}
        letters = tiles("".join(vocabulary.guesses))
        places = np.array([index.get(letter, -1) for letter in letters], int)
        places = places.reshape(-1, vocabulary.length)
        is_readable = (places >= 0).all(axis=1)
        self._words = [vocabulary.guesses[n] for n in np.flatnonzero(is_readable).tolist()]
        self._letters = places[is_readable]

    def spell(self, row: Pixels) -> list[Candidate]:
        """List what a row may say, the likeliest first."""
        nearest, next_nearest = np.sort(row, axis=1).T[[0, 1]]
        distances = row[np.arange(len(row)), self._letters]
        totals = distances.sum(axis=1)
        # Where words look alike, the list's own order puts the more familiar first.
        best = np.flatnonzero(totals <= np.sort(totals)[:_WORDS_KEPT].max(initial=0))
        found = [
            Candidate(self._words[n], float(totals[n]), _is_plain(distances[n], nearest))
            for n in best[np.argsort(totals[best], kind="stable")][:_WORDS_KEPT].tolist()
        ]
        if not found or not found[0].is_plain:
            is_clear = bool((next_nearest - nearest).min() >= _CLEAR_MARGIN)
            is_plain = is_clear and _is_plain(nearest, nearest)
            if is_plain or not found:
                seen = self.read_letters(row)
                is_listed = not self.vocabulary.is_listed or seen in self.vocabulary
                found.insert(0, Candidate(seen, float(nearest.sum()), is_plain, is_listed))
        return found

    def read_letters(self, row: Pixels) -> str:
        """Take the nearest letter for each tile, whether or not they make a word."""
        return "".join(self.alphabet.letters[n] for n in row.argmin(axis=1))

    def has_letters(self, row: Pixels) -> bool:
        """Tell whether every tile of a row looks like some letter."""
        return bool(row.min(axis=1).max() < _NOT_THAT_LETTER) and not _find_hidden(row).any()

    def is_shown(self, word: str, row: Pixels) -> bool:
        """Tell whether most of a row's tiles show a word."""
        return bool(np.median(self._measure(word, row) - row.min(axis=1)) < _MAX_EXCESS)

    def write_offer(self, word: str, row: Pixels) -> str:
        """Return the word to offer for a row in doubt. Several unreadable letters become ?."""
        is_unreadable = (self._measure(word, row) >= _NOT_THAT_LETTER) | _find_hidden(row)
        if word in self.vocabulary.offensive:
            return UNKNOWN * len(row)
        if is_unreadable.sum() <= _MOST_UNREADABLE:
            return word
        letters = zip(tiles(word), is_unreadable, strict=True)
        return "".join(UNKNOWN if hidden else letter for letter, hidden in letters)

    def _measure(self, word: str, row: Pixels) -> Pixels:
        letters = [self.alphabet.letters.index(letter) for letter in tiles(word)]
        return np.asarray(row[np.arange(len(row)), letters])


@lru_cache(2)  # cached, since a folder has many pictures
def get_speller(vocabulary: Vocabulary) -> Speller:
    return Speller(vocabulary)


class ChosenWords(NamedTuple):
    """The likeliest words of a board."""

    words: tuple[Candidate, ...]
    clues: BoardClues
    doubtful: tuple[int, ...]  # the rows that are in doubt
    has_answer: bool  # whether some answer fits the colours of all the readable rows


def choose_words(
    rows: Sequence[list[Candidate]],
    covered: Sequence[Sequence[bool]],
    clues: BoardClues,
    vocabulary: Vocabulary,
) -> ChosenWords:
    """Take the likeliest words that an answer explains, and find the rows that stay in doubt.

    `covered` says for each tile of each row whether something lies over it.
    """
    likeliest = [found[0] for found in rows]
    others = [(row, one) for row, found in enumerate(rows) for one in found[1:] if one.is_plain]
    others.sort(key=lambda other: other[1].distance - likeliest[other[0]].distance)
    for words in [likeliest, *(_swap(likeliest, *other) for other in others)]:
        if explained := _explain(words, clues, vocabulary):
            break
    else:
        return ChosenWords(tuple(likeliest), clues, tuple(range(len(rows))), has_answer=False)

    def is_in_doubt(row: int) -> bool:
        lacks_colour = any(UNKNOWN in "".join(own[row : row + 1]) for own in explained)
        if lacks_colour or not words[row].is_plain:
            return True
        rivals = (one for one in rows[row] if _is_close(words[row], one, covered[row], vocabulary))
        return any(_explain(_swap(words, row, rival), clues, vocabulary) for rival in rivals)

    doubtful = tuple(filter(is_in_doubt, range(len(rows))))
    return ChosenWords(tuple(words), explained, doubtful, has_answer=True)


def _find_hidden(row: Pixels) -> NDArray[np.bool_]:
    """Return a mask of the tiles that are wholly hidden, and so equally far from every letter."""
    return np.asarray(np.ptp(row, axis=1) == 0)


def _swap(words: Sequence[Candidate], row: int, other: Candidate) -> list[Candidate]:
    return [*words[:row], other, *words[row + 1 :]]


def _is_close(
    chosen: Candidate, other: Candidate, covered: Sequence[bool], vocabulary: Vocabulary
) -> bool:
    """Tell whether another word looks nearly as good, given which tiles are partly hidden."""
    letters = zip(tiles(chosen.word), tiles(other.word), covered, strict=True)
    in_doubt = sum(is_covered for ours, theirs, is_covered in letters if ours != theirs)
    margin = _CLEAR_MARGIN_IF_COVERED * in_doubt
    familiar = vocabulary.familiar_words
    margin *= _FAMILIAR_FACTOR ** ((other.word in familiar) - (chosen.word in familiar))
    margin = max(margin, _CLEAR_MARGIN)
    return other != chosen and other.distance < chosen.distance + margin


def _is_plain(distances: Pixels, nearest: Pixels) -> bool:
    return bool(distances.max() < _NOT_THAT_LETTER and (distances - nearest).max() < _MAX_EXCESS)


def _explain(
    words: Sequence[Candidate], clues: BoardClues, vocabulary: Vocabulary
) -> BoardClues | None:
    """Return each board's clues if some answer fits them, and otherwise None.

    A solved board's hidden colours are filled in from its answer. Rows whose words are not sure are
    ignored.
    """
    explained = []
    for own in clues:
        rows = [(one.word, clue) for one, clue in zip(words, own, strict=False) if one.is_plain]
        last = words[len(own) - 1]
        if any(is_win(clue) for one, clue in zip(words, own[:-1], strict=False) if one.is_plain):
            return None
        if is_win(own[-1]) and last.is_plain:
            if not _fits(last.word, rows):
                return None
            pairs = zip(words, own, strict=False)
            own = tuple(clue_for(w.word, last.word) if w.is_plain else clue for w, clue in pairs)
        elif len(own) < len(words) and last.is_plain:
            return None  # only a solved board stops before the others
        elif vocabulary.is_listed and not _has_answer(rows, vocabulary):
            return None
        explained.append(own)
    return tuple(explained)


def _fits(answer: str, rows: Sequence[tuple[str, str]]) -> bool:
    return all(
        shown in (colour, UNKNOWN)
        for guess, clue in rows
        for shown, colour in zip(clue, clue_for(guess, answer), strict=True)
    )


def _has_answer(rows: Sequence[tuple[str, str]], vocabulary: Vocabulary) -> bool:
    words: Sequence[str] = vocabulary.guesses
    for guess, clue in rows:
        for letter, colour in zip(tiles(guess), clue, strict=True):
            if colour in (GREEN, YELLOW):  # Looking for the letter is far quicker than scoring.
                words = [word for word in words if letter in word]
    return any(_fits(word, rows) for word in words)
