"""Reads the game in a picture, and says which rows it is not sure of."""

from collections.abc import Iterator, Sequence
from contextlib import suppress
from itertools import compress
from pathlib import Path
from typing import NamedTuple

import numpy as np
from PIL import Image, ImageFilter

from wordlebot._daily.calendar import NYT_TURNS
from wordlebot._game.clues import MISS, is_win
from wordlebot._game.vocabulary import LENGTHS, Vocabulary
from wordlebot._messages import WordlebotError
from wordlebot._pictures import colours
from wordlebot._pictures.colours import Colour, Palette
from wordlebot._pictures.files import Picture, open_picture
from wordlebot._pictures.layout import (
    Lattice,
    count_rows_outside,
    find_lattices,
    find_runs,
    is_spaced_like_letters,
)
from wordlebot._pictures.letters import compare_tiles
from wordlebot._pictures.outlines import Box, Pixels, find_shapes
from wordlebot._pictures.reading import NoGame, Reading, UnreadableBoard
from wordlebot._pictures.words import Speller, Wording, choose_words, get_speller

_CONTRASTS = 30, 60, 16  # of an outline; if one gives no sure reading, the next is tried
_MOST_BRIGHTENING = 4  # of a picture that is dimmed behind a dialogue
_FEW_PIXELS = 160_000  # as in a desktop page that a chat app has shrunk
_MOST_LATTICES = 80
_KEYBOARD_ROWS = 3


class _Board(NamedTuple):
    """The rows of one board that have been played."""

    lattice: Lattice
    unlike: Pixels  # by row, column and letter
    tiles: list[list[Colour | None]]
    page: Colour | None


def read_file(path: Path, vocabulary: Vocabulary) -> Reading:
    return read_picture(open_picture(path), vocabulary)


def read_picture(picture: Picture, vocabulary: Vocabulary) -> Reading:
    """Read the game in a picture. Raise `NoGame` if it shows none."""
    return _read_image(picture.image, picture.name, vocabulary)._replace(times=picture.times)


def _read_image(picture: Image.Image, name: str, vocabulary: Vocabulary) -> Reading:
    try:
        reading = _read_as_it_is(picture, name, vocabulary)
    except WordlebotError:
        if enlarged := _read_enlarged(picture, name, vocabulary):
            return enlarged
        raise
    return (_read_enlarged(picture, name, vocabulary) if reading.doubtful else None) or reading


def _read_enlarged(picture: Image.Image, name: str, vocabulary: Vocabulary) -> Reading | None:
    """Read a small picture at twice its size, as its letters may be too small to find.

    Return None unless that gives a sure reading.
    """
    if picture.width * picture.height <= _FEW_PIXELS:
        with suppress(WordlebotError):
            enlarged = picture.resize((2 * picture.width, 2 * picture.height))
            if not (reading := _read_as_it_is(enlarged, name, vocabulary)).doubtful:
                return reading
    return None


def _read_as_it_is(picture: Image.Image, name: str, vocabulary: Vocabulary) -> Reading:
    speller, grey = get_speller(vocabulary), np.asarray(picture.convert("L"))
    if len(speller.alphabet.letters) < 2:
        raise WordlebotError("I can read only Latin, Greek and Cyrillic letters in a picture")
    brightening = np.float32(255 / max(grey.max(), 255 / _MOST_BRIGHTENING))
    smooth = picture.filter(ImageFilter.BoxBlur(0.5))  # a GIF makes its colours of dots
    pixels, brightness = np.asarray(smooth) * brightening, grey * brightening
    readings, refusals = [], []
    for contrast in _CONTRASTS:
        try:
            boards = _find_boards(pixels, brightness, contrast, speller)
            readings.append(_read_boards(pixels, boards, speller)._replace(name=name))
        except _Refusal as refusal:
            refusals.append(refusal)
        else:
            if not readings[-1].doubtful:
                break
    # A reading that has missed a row may well be sure of the others.
    if readings and not any(isinstance(refusal, _RowIsMissing) for refusal in refusals):
        return max(readings, key=lambda reading: (len(reading.guesses), -len(reading.doubtful)))
    cause = max(refusals, key=lambda one: isinstance(one, _RowIsMissing))
    if isinstance(cause, _Unreadable):
        raise UnreadableBoard(name, str(cause))
    raise NoGame(name, str(cause))


class _Refusal(Exception):
    """Why one look at a picture gave no game. Its message reads on from the picture's name."""


class _Unreadable(_Refusal):
    """A board that is there, but cannot be read."""


class _RowIsMissing(_Unreadable):
    """A board with a row that is cut off or covered."""


def _find_boards(
    pixels: Pixels, brightness: Pixels, contrast: float, speller: Speller
) -> list[_Board]:
    """Find the boards whose rows are words, from left to right and then downwards."""
    shapes, length = find_shapes(brightness, contrast), speller.vocabulary.length
    lattices = find_lattices(shapes, runs := find_runs(shapes), length)[:_MOST_LATTICES]
    boards = []
    for lattice in lattices:
        unlike = compare_tiles(brightness, lattice, speller.alphabet)
        likeliest = [speller.spell(row)[0] for row in unlike]
        # A typed row, or one that is partly covered, need not be a word. No row of a keyboard is.
        if 3 * sum(spelt.is_plain and spelt.is_listed for spelt in likeliest) >= len(unlike):
            tiles = [colours.sample_row(pixels, lattice, y) for y in lattice.ys]
            boards.append(_Board(lattice, unlike, tiles, colours.find_page_colour(pixels, lattice)))
    if not boards:
        raise _Refusal(_tell_what_it_shows(shapes, runs, lattices, length))
    main = max(boards, key=lambda board: (len(board.tiles), board.lattice.letter_height)).lattice
    others = [lattice for lattice in lattices if lattice.is_like(main) and len(lattice.ys) > 1]
    boards = [board for board in boards if board.lattice.is_like(main)]
    blanks = (
        sum(colours.is_blank(tile, b.page) for tile in row) for b in boards for row in b.tiles
    )
    if any(length / 2 < count < length for count in blanks):
        raise _Refusal("has rows that are only partly coloured, as a help page has")
    found = [board.lattice for board in boards]
    # Games have 1, 2, 4 or 8 boards, and so on.
    lacks_a_board = len(boards).bit_count() > 1 or count_rows_outside(runs, found) > _KEYBOARD_ROWS
    if lacks_a_board or any(lattice not in found for lattice in others):
        raise _Unreadable("has a board that is covered, or whose letters I cannot read")
    top = min(board.lattice.ys[0] for board in boards)
    return sorted(
        boards, key=lambda b: (round((b.lattice.ys[0] - top) / main.step_y), b.lattice.xs)
    )


def _tell_what_it_shows(
    shapes: Sequence[Box], runs: Sequence[list[Box]], lattices: Sequence[Lattice], length: int
) -> str:
    def is_board(lattice: Lattice) -> bool:
        return len(lattice.ys) > 1 and len(lattice.letters) == len(lattice.xs) * len(lattice.ys)

    if any(map(is_board, lattices)):
        return "has rows that are no words of this list; for another language, add --words"
    for other in (n for n in LENGTHS if n != length):
        whole = [run for run in runs if len(run) == other]
        if len(whole) > 1 and any(map(is_board, find_lattices(shapes, whole, other))):
            return f"seems to have words of {other} letters; add --length {other}"
    squares = (run for run in runs if all(0.9 < box.width / box.height < 1.1 for box in run))
    if sum(len(run) == length and not is_spaced_like_letters(run) for run in squares) > 1:
        return "has tiles but no played word: it is a share grid, or an empty board"
    return "shows no board with letters: it may be the stats page, or something else"


def _read_boards(pixels: Pixels, boards: list[_Board], speller: Speller) -> Reading:
    boards = _leave_out_typed_rows(boards)
    if any(all(colours.is_blank(tile, b.page) for tile in row) for b in boards for row in b.tiles):
        raise _Refusal("has a row with no colours among those that are played")
    # The boards share their guesses, so each is a second look at the same letters.
    rows = [
        speller.spell(np.mean([b.unlike[row] for b in boards if row < len(b.unlike)], axis=0))
        for row in range(max(len(board.tiles) for board in boards))
    ]
    for board in boards if len(boards) > 1 else ():
        pairs = zip(rows, board.unlike, strict=False)
        if not all(speller.is_shown(found[0].word, row) for found, row in pairs):
            raise _Refusal("has boards with different words, as a help page or a collage has")
    clear = (b.tiles[row][n] for b in boards for row, n in b.lattice.letters if row < len(b.tiles))
    # A row is in sight if any board shows it.
    covered = [
        min(
            colours.count_covered_tiles(pixels, b.lattice, b.lattice.ys[row])
            for b in boards
            if row < len(b.tiles)
        )
        for row in range(len(rows))
    ]
    choices = [
        (palette, choose_words(rows, covered, _read_clues(boards, palette), speller.vocabulary))
        for palette in colours.list_palettes([tile for tile in clear if tile])
    ]
    if not choices:
        raise _Unreadable("has tiles whose colours I cannot tell apart")
    palette, choice = _choose_palette(choices)
    for board, clues in zip(boards, choice.clues, strict=True):
        # A lower board has the same guesses, and the empty rows of another above it.
        if board.lattice.ys[0] < boards[0].lattice.ys[0] + board.lattice.step_y:
            _check_no_row_is_missing(pixels, board, palette, is_solved=is_win(clues[-1]))
    # The NYT takes no word outside its list, so such a word is misread or of another game.
    is_closed = speller.vocabulary.name == "nyt"
    unlisted = [row for row, spelt in enumerate(choice.words) if is_closed and not spelt.is_listed]
    guesses = tuple(spelt.word for spelt in choice.words)
    return Reading("", guesses, choice.clues, tuple(sorted({*choice.doubtful, *unlisted})))


def _leave_out_typed_rows(boards: list[_Board]) -> list[_Board]:
    """Drop a last row that has the page's colour, or a grey that no earlier tile has."""
    earlier = [tile for board in boards for row in board.tiles[:-1] for tile in row if tile]
    greys = list(filter(colours.is_grey, earlier))

    def is_typed(tile: Colour | None, page: Colour | None) -> bool:
        if not tile or colours.is_blank(tile, page):
            return True
        is_new = greys and not any(colours.is_same_grey(tile, grey) for grey in greys)
        return bool(is_new) and colours.is_grey(tile)

    def drop_if_typed() -> Iterator[_Board]:
        for board in boards:
            rows = len(board.tiles) - all(is_typed(tile, board.page) for tile in board.tiles[-1])
            if not rows:
                raise _Refusal("shows a word that is typed, but no row that is played")
            yield board._replace(unlike=board.unlike[:rows], tiles=board.tiles[:rows])

    return list(drop_if_typed())


def _read_clues(boards: Sequence[_Board], palette: Palette) -> tuple[tuple[str, ...], ...]:
    return tuple(tuple(map(palette.read, board.tiles)) for board in boards)


def _choose_palette(choices: Sequence[tuple[Palette, Wording]]) -> tuple[Palette, Wording]:
    """Trust the usual colours if the words bear them out. Others must be the only way to."""
    possible = [(palette, choice) for palette, choice in choices if choice.has_answer]
    palette, choice = (possible or choices)[0]
    is_won = all(is_win(clues[-1]) for clues in choice.clues)
    has_usual = any(other.is_usual for other, _ in choices)
    # Where the last row is all of one colour, a misread letter may be what rules out the win.
    may_be_won = any(is_win(clues[-1]) for _, other in choices for clues in other.clues)
    is_proven = (
        len(possible) == 1 and len(choices) > 1 and (is_won or not (has_usual or may_be_won))
    )
    if palette.is_usual or is_proven or not possible:
        return palette, choice
    return palette, choice._replace(doubtful=tuple(range(len(choice.words))))


def _check_no_row_is_missing(
    pixels: Pixels, board: _Board, palette: Palette, *, is_solved: bool
) -> None:
    """Look for coloured tiles just above the first row, and below the last of an open board."""
    lattice = board.lattice

    def read(y: float, top: float, bottom: float) -> str:
        row = colours.sample_row(pixels, lattice, y, top, bottom)
        is_tile = [palette.has(one) and not colours.is_blank(one, board.page) for one in row]
        return palette.read(list(compress(row, is_tile)))

    above = read(lattice.ys[0] - lattice.step_y, 0.15, 0.38)
    below = read(lattice.ys[len(board.tiles) - 1] + lattice.step_y, -0.38, -0.15)
    is_full = len(board.tiles) >= NYT_TURNS
    is_hidden = not is_full and colours.may_hide_a_row(pixels, lattice, palette, board.page)
    # Grey tiles below prove nothing: in some games, an empty row is as grey as a miss.
    if is_hidden or len(above) > 1 or (not is_solved and below.strip(MISS)):
        raise _RowIsMissing("has a row that is cut off or covered")
