"""Draws the boards for the live screen, which is redrawn as the player types.

The tiles come in several sizes, so that the boards can be fitted to the terminal.
"""

from functools import cached_property, lru_cache
from itertools import zip_longest
from math import ceil
from typing import NamedTuple

from rich.cells import cell_len, set_cell_size
from rich.segment import Segment
from rich.style import Style

from wordlebot._cli.views.colours import style_tiles
from wordlebot._game.clues import COLOURS
from wordlebot._game.letters import tiles
from wordlebot._play.session import Session
from wordlebot._settings.themes import Theme

DrawnLine = list[Segment]

_GAP = 2  # the fewest blank columns between two boards
_MOST_EMPTY_ROWS = 12  # with the row being typed, this is enough for Octordle's 13 turns
# Each board that is shown gets at least this many rows, even if other boards must be left out.
_FEWEST_ROWS = 2
_DIM = Style(dim=True)
_BOLD = Style(bold=True)


class Draft(NamedTuple):
    """What the player has typed so far for the current row."""

    word: str = ""
    colours: str = ""  # the colours typed so far, concatenated across the boards
    tile: int | None = None  # the tile that the arrow keys have selected


class TileSize(NamedTuple):
    """The space that one tile takes on the screen, in columns and lines."""

    margin: int  # the columns of padding on each side of the letter
    gap: int  # the blank columns between two tiles
    height: int

    @property
    def board_gap(self) -> int:
        return _GAP + 2 * self.gap


LARGE = TileSize(2, 1, 3)
SPACED = TileSize(1, 1, 2)
SMALL = TileSize(1, 1, 1)
JOINED = TileSize(1, 0, 1)
TINY = TileSize(0, 0, 1)


class Fit(NamedTuple):
    """How many boards and rows fit in a given space, and the width and height that they take.

    The boards form a grid that is `across` boards wide and `bands` boards high.
    """

    size: TileSize
    across: int
    bands: int
    rows: int
    width: int
    height: int


class _Row(NamedTuple):
    letters: str = ""  # in capitals
    colours: str = ""
    is_waiting: bool = False  # true while its letters or colours are being typed
    chosen: int | None = None  # the tile that the arrow keys have selected


class LiveBoards:
    """Draws the boards of a game.

    During play it draws the boards that are still in play, with empty rows for the turns to come.
    With `is_ending`, for a finished game, it draws every board and no empty rows.
    """

    def __init__(self, session: Session, theme: Theme, *, is_ending: bool = False) -> None:
        self._match = match = session.position
        self._is_ending = is_ending
        self._has_colour = bool(styles := style_tiles(theme))
        self._styles = tuple(styles[colour] for colour in COLOURS) if styles else None
        self._has_new_row = not (is_ending or match.clues_due)
        # With several boards, each has a header (its number) and a footer (its likely-word count).
        self._headings = 2 if match.has_several_boards else 0
        self.indexes = list(range(len(match.boards))) if is_ending else match.open_boards
        self.rows_in_use = len(match.guesses) + self._has_new_row
        turns = 0 if is_ending else match.turn_limit or 0
        self.all_rows = min(max(turns, self.rows_in_use), self.rows_in_use + _MOST_EMPTY_ROWS)

    def fit(self, size: TileSize, width: int, height: int) -> Fit | None:
        """Work out how many boards and rows fit in `width` columns and `height` lines.

        Return None if this size of tile cannot be used. Any size but `TINY` needs colour, and needs
        all the boards to fit side by side.
        """
        step = self._measure_board(size) + size.board_gap
        across = min((width - self._label_width + size.board_gap) // step, len(self.indexes))
        if size != TINY and (across < len(self.indexes) or not self._has_colour):
            return None
        across = max(across, 1)
        bands = ceil(len(self.indexes) / across)
        bands = min(bands, max(height // (self._headings + min(_FEWEST_ROWS, self.rows_in_use)), 1))
        rows = min(max((height // bands - self._headings) // size.height, 1), self.all_rows)
        width = self._label_width + across * step - size.board_gap
        return Fit(size, across, bands, rows, width, bands * (self._headings + rows * size.height))

    def shows_every_board(self, fit: Fit) -> bool:
        return fit.across * fit.bands >= len(self.indexes)

    def draw(self, fit: Fit, draft: Draft) -> list[DrawnLine]:
        """Draw the boards and the rows that fit, scrolled to keep the row being typed in view."""
        words = [*self._match.guesses, *([draft.word] if self._has_new_row else [])]
        words = list(map(self._match.vocabulary.show, words))
        boards, (place, row) = self._fill_rows(words, draft)
        first_row = min(max(row + 1 - fit.rows, 0), self.all_rows - fit.rows)
        rows = range(first_row, first_row + fit.rows)
        per_page = fit.across * fit.bands
        shown = self.indexes[place - place % per_page :][:per_page]

        labels = self._draw_labels(words, rows, fit.size)
        lines = list[DrawnLine]()
        for start in range(0, len(shown), fit.across):
            band = shown[start : start + fit.across]
            columns = [self._draw_board(index, boards[index], rows, fit.size) for index in band]
            for label, first, *others in zip(labels, *columns, strict=True):
                lines.append([label, *first])
                for part in others:
                    lines[-1] += [Segment(" " * fit.size.board_gap), *part]
        return lines

    def _fill_rows(
        self, words: list[str], draft: Draft
    ) -> tuple[dict[int, list[_Row]], tuple[int, int]]:
        """Return the rows of each board, and the cursor's position.

        The position is a pair: an index into `self.indexes`, and a row index.
        """
        match = self._match
        length = self._match.vocabulary.length
        colours = draft.colours
        boards = dict[int, list[_Row]]()
        waiting = list[tuple[int, int]]()
        for place, index in enumerate(self.indexes):
            turns = match.boards[index].turns
            boards[index] = [
                _Row(word, turn.clue) for word, turn in zip(words, turns, strict=False)
            ]
            for row in range(len(turns), 0 if self._is_ending else len(words)):
                typed = colours[len(waiting) * length :][:length]
                chosen = None if waiting else draft.tile
                boards[index].append(_Row(words[row], typed, is_waiting=True, chosen=chosen))
                waiting.append((place, row))
        done = len(colours) // length if draft.tile is None else 0
        return boards, waiting[min(done, len(waiting) - 1)] if waiting else (0, 0)

    def _draw_board(
        self, index: int, filled: list[_Row], rows: range, size: TileSize
    ) -> list[DrawnLine]:
        length = self._match.vocabulary.length
        width = self._measure_board(size)
        lines = list[DrawnLine]()
        for row in rows:
            if row < len(filled) or not self._is_ending:
                content = filled[row] if row < len(filled) else _Row()
                lines += _draw_row(content, length, self._letter_width, size, self._styles)
            else:
                lines += [[Segment(" " * width)]] * size.height
        if not self._headings:
            return lines
        number = str(index + 1).center(width)
        likely = self._likely[index].center(width)
        return [[Segment(number, _BOLD)], *lines, [Segment(likely, _DIM)]]

    def _draw_labels(self, words: list[str], rows: range, size: TileSize) -> DrawnLine:
        """Draw the labels to the left of the boards, which number the rows.

        Without colour, the tiles show the clue (such as BGYBB) instead of the word, so each label
        also gives the word that was guessed.
        """
        labels = list[str]()
        for row in rows:
            word = words[row] if row < len(words) and not self._has_colour else ""
            lines = [""] * size.height
            lines[size.height // 2] = f"{row + 1:2} {word}"
            labels += lines
        if self._headings:
            labels = ["board", *labels, "likely" if any(self._likely.values()) else ""]
        style = _DIM if self._has_colour else None
        return [Segment(set_cell_size(label, self._label_width), style) for label in labels]

    def _measure_board(self, size: TileSize) -> int:
        length = self._match.vocabulary.length
        return length * (self._letter_width + 2 * size.margin + size.gap) - size.gap

    @cached_property
    def _letter_width(self) -> int:
        return max(map(cell_len, self._match.vocabulary.alphabet))

    @cached_property
    def _label_width(self) -> int:
        word = 0 if self._has_colour else self._match.vocabulary.length * self._letter_width + _GAP
        return max(len("12 ") + word, len("likely ") if self._headings else 0)

    @cached_property
    def _likely(self) -> dict[int, str]:
        """The number of likely words on each board, as text. It is empty before the first guess."""
        boards = {index: self._match.boards[index] for index in self.indexes}
        return {
            index: f"{len(board.likely_words)}" if board.turns and not self._is_ending else ""
            for index, board in boards.items()
        }


# Drawn rows are cached, since a key press changes only one row and there may be a thousand rows.
@lru_cache(4096)
def _draw_row(
    row: _Row, length: int, letter_width: int, size: TileSize, styles: tuple[Style, ...] | None
) -> list[DrawnLine]:
    lines: list[DrawnLine] = [[] for _ in range(size.height)]
    pairs = zip_longest(range(length), tiles(row.letters)[:length], row.colours, fillvalue="")
    for place, letter, colour in pairs:
        letter = set_cell_size(letter, letter_width)
        if styles is None:
            mark = colour or ("_" if row.is_waiting else "·")
            tile = [Segment(mark.ljust(letter_width))]
            parts = [tile]
        elif colour:
            style = styles[COLOURS.index(colour)]
            parts = _draw_coloured_tile(letter, style, size, is_chosen=place == row.chosen)
        else:
            parts = _draw_open_tile(letter, size, is_waiting=row.is_waiting)
        for line, part in zip(lines, parts, strict=True):
            line += [Segment(" " * size.gap), *part] if place and size.gap else part
    return [list(Segment.simplify(line)) for line in lines]


def _draw_coloured_tile(
    letter: str, style: Style, size: TileSize, *, is_chosen: bool
) -> list[DrawnLine]:
    face = f"{' ' * size.margin}{letter}{' ' * size.margin}"
    if is_chosen and size.margin:
        face = f"[{face[1:-1]}]"
    elif is_chosen:
        style += Style(underline=True)
    if size != LARGE:
        return _put_gap_above([Segment(face, style)], size)
    # Half blocks make the tile square, and leave a gap between the rows.
    edge = Style(color=style.bgcolor)
    width = cell_len(face)
    return [[Segment("▄" * width, edge)], [Segment(face, style)], [Segment("▀" * width, edge)]]


def _draw_open_tile(letter: str, size: TileSize, *, is_waiting: bool) -> list[DrawnLine]:
    edge = None if is_waiting else _DIM
    if size == LARGE:
        side = "─" * (cell_len(letter) + 2)
        face = [Segment("│ ", edge), Segment(letter, _BOLD), Segment(" │", edge)]
        return [[Segment(f"╭{side}╮", edge)], face, [Segment(f"╰{side}╯", edge)]]
    margin = " " * size.margin
    if not is_waiting:
        face = [Segment(f"{margin}{'·'.ljust(cell_len(letter))}{margin}", _DIM)]
    elif size.margin:
        face = [Segment("[", _DIM), Segment(letter, _BOLD), Segment("]", _DIM)]
    else:
        face = [Segment(letter, Style(bold=True, underline=True))]
    return _put_gap_above(face, size)


def _put_gap_above(face: DrawnLine, size: TileSize) -> list[DrawnLine]:
    return [*[[Segment(" " * Segment.get_line_length(face))]] * (size.height - 1), face]
