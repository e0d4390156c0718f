"""Chooses the word in each row of a board.

Each word must match the letters on its tiles, and some answer must fit the colours of all the rows.
"""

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

BoardClues = tuple[tuple[str, ...], ...]  # for each board, the colours of each of its rows

# The next four constants are distances, which say how much a tile's image differs from a letter,
# from 0 (identical) to 1. A tile at least this far from a letter does not show that letter.
_NOT_THAT_LETTER = 0.16
# A word matches a row poorly if any tile is this much farther from the word's letter than from the
# closest letter of the alphabet.
_MAX_EXCESS = 0.025
# A word or letter is read for certain only if it beats the runner-up by at least this margin.
_CLEAR_MARGIN = 0.02
# A tile may be partly covered, as by a pop-up message. The best word must then beat a rival by this
# margin for each such tile on which the two words differ.
_CLEAR_MARGIN_IF_COVERED = 0.12
# Familiar words get the benefit of the doubt on covered tiles. `_CLEAR_MARGIN_IF_COVERED` is
# multiplied by this if only the rival is familiar, and divided by it if only the best word is.
_FAMILIAR_FACTOR = 2

# Up to this many unreadable tiles in a row are filled in from the best-matching word. If there are
# more, the player is shown "?" for each.
_MOST_UNREADABLE = 1
_WORDS_KEPT = 20


class Candidate(NamedTuple):
    """A word that a row may show."""

    word: str
    distance: float  # how much the row's tiles differ from this word's letters, in total
    # This is true if each letter matches its tile well, and no other letter matches it much better.
    is_plain: bool
    is_listed: bool = True


class Speller:
    """Finds which words of a vocabulary a row of tiles may show.

    Each row is passed as an array that says how much each tile differs from each letter of the
    alphabet.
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
        """List the words that a row of tiles may show, with the likeliest first."""
        nearest, next_nearest = np.sort(row, axis=1).T[[0, 1]]
        distances = row[np.arange(len(row)), self._letters]
        totals = distances.sum(axis=1)
        # The word list has its most familiar words first, so the stable sort below breaks ties in
        # favour of the more familiar word.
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
        """Return the best-matching letter of each tile, whether or not the letters make a word."""
        return "".join(self.alphabet.letters[n] for n in row.argmin(axis=1))

    def has_letters(self, row: Pixels) -> bool:
        """Tell whether every tile of a row looks like some letter."""
        return bool(row.min(axis=1).max() < _NOT_THAT_LETTER) and not _find_hidden(row).any()

    def is_shown(self, word: str, row: Pixels) -> bool:
        """Tell whether most of a row's tiles match the letters of `word`."""
        return bool(np.median(self._measure(word, row) - row.min(axis=1)) < _MAX_EXCESS)

    def write_offer(self, word: str, row: Pixels) -> str:
        """Return the text to suggest to the player for a row that could not be read for certain.

        That is normally `word`. If several tiles are unreadable, each of their letters is replaced
        by "?". An offensive word is replaced by question marks altogether.
        """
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


@lru_cache(2)  # cached, so that all the pictures in a folder share one Speller
def get_speller(vocabulary: Vocabulary) -> Speller:
    return Speller(vocabulary)


class ChosenWords(NamedTuple):
    """The word and the colours chosen for each row of a game, and which rows are uncertain."""

    words: tuple[Candidate, ...]
    clues: BoardClues
    doubtful: tuple[int, ...]  # the indexes of the rows that could not be read for certain
    has_answer: bool  # whether some answer fits the colours of all the readable rows


def choose_words(
    rows: Sequence[list[Candidate]],
    covered: Sequence[Sequence[bool]],
    clues: BoardClues,
    vocabulary: Vocabulary,
) -> ChosenWords:
    """Choose the best-matching words whose colours fit some answer, and note the uncertain rows.

    `rows` lists the possible words of each row, with the likeliest first. `covered` says, for each
    tile of each row, whether something lies over that tile.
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
    """Return a mask of the tiles that are wholly hidden, as by a pop-up message.

    Such a tile has the same distance to every letter.
    """
    return np.asarray(np.ptp(row, axis=1) == 0)


def _swap(words: Sequence[Candidate], row: int, other: Candidate) -> list[Candidate]:
    return [*words[:row], other, *words[row + 1 :]]


def _is_close(
    chosen: Candidate, other: Candidate, covered: Sequence[bool], vocabulary: Vocabulary
) -> bool:
    """Tell whether `other` matches a row's tiles nearly as well as `chosen` does.

    The margin is wider if the words differ on tiles that something, such as a pop-up, partly hides.
    """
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
    """Return each board's clues if some answer fits the words and colours, and otherwise None.

    On a solved board, colours that could not be read are worked out from the answer. Rows whose
    words match their tiles poorly are ignored.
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
            return None  # an unsolved board cannot have fewer rows than the other boards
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
            # The answer must contain this letter. Filtering on that first is far quicker than
            # computing every word's clue.
            if colour in (GREEN, YELLOW):
                words = [word for word in words if letter in word]
    return any(_fits(word, rows) for word in words)
