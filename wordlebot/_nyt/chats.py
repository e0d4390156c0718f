"""Finds friends' share grids in a chat, whichever app it was copied or exported from.

No export format is parsed. Once escapes are undone, a share looks the same in all of them:
a header, and rows of tiles close behind it. Names, times, quote marks and talk are passed over.
"""

import json
import re
from collections.abc import Iterable, Iterator, Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass
from types import MappingProxyType
from typing import NamedTuple

from wordlebot._game.clues import GREEN, MISS, YELLOW, is_win
from wordlebot._messages import pluralize
from wordlebot._nyt.calendar import NYT_TURNS

Row = tuple[str, ...]  # the symbol of each tile

WIDTH = 5

_NORMAL = {"⬛": MISS, "⬜": MISS, "🟨": YELLOW, "🟩": GREEN}
_HIGH_CONTRAST = {"⬛": MISS, "⬜": MISS, "🟦": YELLOW, "🟧": GREEN}
_SQUARES = {
    "black": "⬛",
    "white": "⬜",
    "yellow": "🟨",
    "green": "🟩",
    "blue": "🟦",
    "orange": "🟧",
    "red": "🟥",
    "purple": "🟪",
}
_NARROWEST_ROW = 4  # fewer squares than this are decoration
_TALLEST_GRID = 200  # rows; a paste of endless squares must not make one share of them
_LINES_UNDER_HEADER = 3  # of tags or talk, which people put before the rows
_LONGEST_ASIDE = 200  # characters between two rows: room for a name, a time and a remark

# These are compiled on first use, which most games never make.
_SHORTCODE = rf":(?:large_)?({'|'.join(_SQUARES)})(?:_large)?_square:"
_CODE_POINTS = r"(?:\\u[0-9a-fA-F]{4})+"
_ESCAPES = {"\\\\": "\\", r"\r": "\r", r"\n": "\n", r"\t": " ", r"\/": "/", r"\*": "*", r"\_": "_"}
_UNSEEN = "[\xad\u061c\u200b-\u200f\u202a-\u202e\u2060-\u2069\ufe0e\ufe0f\ufeff]"
_ODD_SPACE = "[\t\xa0\u2000-\u200a\u202f\u3000]"

_WORDLE = r"""
    (?P<bold>\*{0,2}) (?<![^\W\d_]) wordle [ ]{0,3} \#?
    (?P<puzzle> \d{1,2} [,.'’٬ ] \d{3} | \d{1,5} )
    (?: [^\w\n]{1,5} | [ ]?:tada:[ ]? )  # puzzle 1,000 had a party popper here
"""
# The digit above 2 tells a header from a typed row, such as "ladle 2/1/0/0/2".
_LOOK_ALIKE = r"""
    dle \b (?=.{0,30}[3-9∞]) (?: (?!wordle) [^\n⬛⬜🟥-🟫] ){0,24}?  # Nerdle 728, Wordle (ES) #12
  | (?: \# | (?<=[^\W\d_][ ]) ) \d{1,5} [ ] (?=./[3-9])  # Termo 123
  | wordlebot [ ]
"""
_SCORE = r"""
    (?<![\d/]) (?P<score> \d\d? | X ) (?P<second_board> &\w )? / (?P<turns> \d\d? | ∞ ) (?![\d/])
    (?P<stars>\*{0,3})
"""
_UNSCORED = r"(?<=[^\Ww]) ordle [ ] (?: \#\d+ | \d{3,4}\b ) (?![ ]\S+/\d)"  # Daily Quordle 1529
# Looking at the first character alone passes over talk three times as fast.
_HEADER = rf"(?=[*\#wdo\d]) (?P<header> (?: {_WORDLE} | {_LOOK_ALIKE} ) {_SCORE} | {_UNSCORED} )"


@dataclass(frozen=True)
class Grid:
    """The clues of one finished game, with the all-green one if it was won."""

    puzzle: int
    rows: tuple[str, ...]
    hard: bool = False


class Selection(NamedTuple):
    """The new grids of one puzzle, and a line that says what became of the rest."""

    grids: tuple[Grid, ...]
    summary: str


class Chat(NamedTuple):
    """The grids in some text, and how many shares could not be used. It holds no name or talk."""

    grids: tuple[Grid, ...] = ()
    broken: int = 0  # cut short, or at odds with their score
    other_games: int = 0
    headless: int = 0  # blocks of rows with no header
    unfinished: bool = False  # the text ends inside a grid that still expects rows

    def select(self, puzzle: int, already: Sequence[Grid] = ()) -> Selection:
        """Pick the grids of one puzzle, less repeats. With no names, the same rows are a repeat."""
        ours = [grid for grid in self.grids if grid.puzzle == puzzle]
        seen, new = {grid.rows for grid in already if grid.puzzle == puzzle}, list[Grid]()
        for grid in ours:
            if grid.rows not in seen:
                seen.add(grid.rows)
                new.append(grid)

        others = {grid for grid in self.grids if grid.puzzle != puzzle}
        days = {grid.puzzle for grid in others}
        reasons = {
            "already counted": len(ours) - len(new),
            # A lone puzzle is named: it is often a friend in another time zone, or a wrong date.
            f"of puzzle {min(days):,}" if len(days) == 1 else "of other puzzles": len(others),
            "cut short or at odds with the score": self.broken,
            "of another game": self.other_games,
            "with no header": self.headless,
        }
        used = f"Used {pluralize(len(new), 'grid') if new else 'no grids'} of puzzle {puzzle:,}"
        left_out = ", ".join(f"{count:,} {reason}" for reason, count in reasons.items() if count)
        if left_out:
            return Selection(tuple(new), f"{used}; left out {left_out}.")
        return Selection(tuple(new), f"{used}." if new else "Found no share grids.")


class Share(NamedTuple):
    """A header and the rows under it, as they were posted. Either may be missing."""

    headed: bool = False
    puzzle: int | None = None  # only Wordle's own header gives one
    length: int | None = None  # how many rows the score promises, if it is that of one board
    lost: bool = False
    hard: bool = False
    rows: tuple[Row, ...] = ()
    unfinished: bool = False  # the text ends where its next row should be

    @property
    def is_another_game(self) -> bool:
        """True for a look-alike's share. A score with no rows is only talk: "so hard, 5/6"."""
        return self.headed and self.puzzle is None and (bool(self.rows) or self.length is None)

    def first_rows(self, count: int | None = None) -> "Share":
        """Cut the share short as a reply would quote it, perhaps without its star."""
        return self._replace(rows=self.rows[:count], hard=False, unfinished=False)

    def to_grid(self, themes: Sequence[Mapping[str, str]]) -> Grid | None:
        """Read the rows in the first theme that bears out the score, if any does."""
        if (
            self.puzzle is None
            or len(self.rows) != self.length
            or not 1 <= self.length <= NYT_TURNS
        ):
            return None
        for theme in themes:
            if all(len(row) == WIDTH and theme.keys() >= set(row) for row in self.rows):
                *earlier, last = ("".join(theme[tile] for tile in row) for row in self.rows)
                if is_win(last) != self.lost and not any(map(is_win, earlier)):
                    return Grid(self.puzzle, (*earlier, last), self.hard)
        return None


def has_header(line: str) -> bool:
    """Tell whether a line holds the header of a share, from Wordle or from a game like it."""
    return any(share.headed for share in _find_shares(_clean_text(line), {}))


def find_squares(line: str, emoji: Mapping[str, str]) -> list[str]:
    """List the tiles in a line. `emoji` has those of the user's own themes."""
    return _compile_tile(map(_clean_text, emoji)).findall(_clean_text(line))


def read_chat(text: str, emoji: Mapping[str, str] = MappingProxyType({})) -> Chat:
    """Find every grid in a chat, in order. `emoji` gives the colours of the user's own themes."""
    emoji = {_clean_text(symbol): colour for symbol, colour in emoji.items() if _clean_text(symbol)}
    # A friend's blue is the NYT's, even if the user's own theme gives it another meaning.
    themes = _NORMAL, _HIGH_CONTRAST, {**_NORMAL, **_HIGH_CONTRAST, **emoji}
    shares = list(_find_shares(_clean_text(text), emoji))
    grids = {share: share.to_grid(themes) for share in set(shares) if share.puzzle is not None}
    # A reply quotes the start of a share, and Slack exports each header twice. Neither is a loss.
    quotes = {s.first_rows(n) for s, grid in grids.items() if grid for n in range(len(s.rows))}
    return Chat(
        grids=tuple(grid for share in shares if (grid := grids.get(share))),
        broken=sum(not grid and share.first_rows() not in quotes for share, grid in grids.items()),
        other_games=len({share for share in shares if share.is_another_game}),
        headless=len({share for share in shares if not share.headed}),
        unfinished=bool(shares) and shares[-1].unfinished,
    )


def _clean_text(text: str) -> str:
    """Undo escapes and shortcodes, drop invisible marks, and tidy spaces and line ends."""
    for escape, meaning in _ESCAPES.items():
        text = text.replace(escape, meaning)
    text = re.sub(_CODE_POINTS, lambda escapes: _unescape(escapes[0]), text)
    text = re.sub(_SHORTCODE, lambda code: _SQUARES[code[1]], text)
    text = re.sub(_ODD_SPACE, " ", re.sub(_UNSEEN, "", text))
    return re.sub("\r\n?|[\v\x85\u2028\u2029]", "\n", text)


def _find_shares(text: str, emoji: Mapping[str, str]) -> Iterator[Share]:
    """Yield every share in clean text. `emoji` gives the colours of any further symbols."""
    tile = _compile_tile(emoji)
    greens = {"🟩", "🟧", *(symbol for symbol, colour in emoji.items() if colour == GREEN)}
    wins = {(green,) * WIDTH for green in greens}
    header_or_tiles = f"(?ix: {_HEADER} )|(?:(?:{tile.pattern}) ?)+"

    share, end = Share(), 0
    for found in re.finditer(header_or_tiles, text):
        if found["header"]:
            yield from _drop_if_empty(share)
            share, end = _read_header(found), found.end()
            continue
        for row in _split_rows(found[0], tile):
            if _is_complete(share, wins) or not _is_near(share, text[end : found.start()]):
                yield from _drop_if_empty(share)
                share = Share()
            share, end = share._replace(rows=(*share.rows, row)), found.end()

    short = len(share.rows) < (share.length or 0) and not _is_complete(share, wins)
    unfinished = short and _is_near(share, text[end:] + "\n")
    yield from _drop_if_empty(share._replace(unfinished=unfinished))


def _compile_tile(emoji: Iterable[str]) -> re.Pattern[str]:
    symbols = sorted({*_SQUARES.values(), *filter(None, emoji)}, key=len, reverse=True)
    return re.compile("|".join(map(re.escape, symbols)))


def _unescape(escapes: str) -> str:
    text: str = json.loads(f'"{escapes}"')
    with suppress(UnicodeError):
        return text.encode("latin-1").decode()  # Messenger escapes each byte, not each character
    return text


def _read_header(header: re.Match[str]) -> Share:
    score, turns = header["score"], header["turns"]
    if not score or header["second_board"]:
        return Share(headed=True)
    limit = int(turns) if turns.isdecimal() else None
    lost = not score.isdecimal()
    length = limit if lost else int(score)
    if not header["puzzle"] or limit != NYT_TURNS:
        return Share(headed=True, length=length, lost=lost)
    puzzle = int(re.sub(r"\D", "", header["puzzle"]))
    hard = len(header["stars"]) > len(header["bold"])
    return Share(headed=True, puzzle=puzzle, length=length, lost=lost, hard=hard)


def _split_rows(run: str, tile: re.Pattern[str]) -> Iterator[Row]:
    """Yield the rows in a run of tiles. Spaces may part its rows, or its tiles, or nothing."""
    pieces = [tuple(tile.findall(piece)) for piece in run.split()]
    if all(len(piece) == 1 for piece in pieces):
        pieces = [tuple(tile.findall(run))]
    for piece in pieces:
        if len(piece) % WIDTH == 0:
            yield from (piece[start : start + WIDTH] for start in range(0, len(piece), WIDTH))
        elif len(piece) >= _NARROWEST_ROW:
            yield piece


def _is_complete(share: Share, wins: set[Row]) -> bool:
    if share.headed and share.length is None:  # one board's win does not end the others
        return len(share.rows) == _TALLEST_GRID
    longest = share.length if share.lost else _TALLEST_GRID
    return bool(share.rows) and (share.rows[-1] in wins or len(share.rows) == longest)


def _is_near(share: Share, gap: str) -> bool:
    """Tell whether a row could still belong to a share, with this text between them."""
    if len(gap) > _LONGEST_ASIDE:
        return False
    if share.headed and share.length is None:  # scores and a link come before such boards
        return True
    lines_of_talk = sum(any(map(str.isalnum, line)) for line in gap.split("\n")[1:-1])
    return lines_of_talk <= (0 if share.rows else _LINES_UNDER_HEADER)


def _drop_if_empty(share: Share) -> list[Share]:
    return [share] if share.headed or share.rows else []
