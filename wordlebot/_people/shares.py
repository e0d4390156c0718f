"""Finds Wordle's share texts in text that was copied or exported from any app.

No app's export format is parsed. Once markup and escapes are removed, a share looks the same in
every app: a header such as "Wordle 1,234 4/6", followed closely by rows of coloured squares. Names,
times, quote marks and conversation are skipped.
"""

import re
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from functools import cache, lru_cache, partial
from itertools import chain
from typing import NamedTuple

from wordlebot._daily.calendar import NYT_TURNS
from wordlebot._game.clues import GREEN, MISS, YELLOW, is_win
from wordlebot._game.vocabulary import USUAL_LENGTH
from wordlebot._people.chat_text import SQUARES, clean_text

Squares = tuple[str, ...]  # one row of a share grid, as the emoji of each tile
# A RowReader turns a row of emoji squares into a clue such as "BYGBB", using one colour theme. It
# returns "" if the row has a square that is not in that theme.
RowReader = Callable[[Squares], str]


_NORMAL = {"⬛": MISS, "⬜": MISS, "🟨": YELLOW, "🟩": GREEN}
_HIGH_CONTRAST = {"⬛": MISS, "⬜": MISS, "🟦": YELLOW, "🟧": GREEN}
_NARROWEST_ROW = 4  # a run of fewer squares than this is taken for decoration, not for a row
_TALLEST_GRID = 200  # the most rows that are read as one share grid
_LINES_UNDER_HEADER = 3  # the most lines of other text between a header and its first row
# At most this many characters of other text, such as a name and a time, may separate a grid's rows.
_LONGEST_ASIDE = 200

# These patterns are compiled only when used, since most runs of wordlebot read no chat.
_WORDLE = r"""
    (?P<bold>\*{0,2})
    # A letter before "Wordle" means another game, unless the number has Wordle's thousands comma.
    (?: (?<![a-z]) wordle | (?<![a-z]) scoredle | (?-i:Wordle) (?=[ ]\d,\d{3}) ) \s{0,3} \#?
    (?P<puzzle> \d{1,2} [,.'’٬ ] \d{3} | \d{1,5} )
"""
# This matches what stands between a header's puzzle number and its score. That is usually a space,
# but puzzle 1,000 had a party popper there, and some people add a letter or a remark in brackets.
_BEFORE_SCORE = r"(?: \W{1,5} | [ ]?:tada:[ ]? | [ ][a-z][ ] | [ ]\([^()\n]{3,20}\)[ ] )"
# This matches the end of a header that has no score. The score may have been cut off, or may not
# have arrived yet because the terminal delivers a paste slowly.
_NO_SCORE = r"(?<=\d{3}) (?P<unscored> (?=[ ]*(?:\n|\Z)) )"
# This matches the headers of games that resemble Wordle. It must not match a guess typed with its
# colours as 0 to 2, such as "ladle 2/1/0/0/2". So the Nerdle and Termo branches require a digit
# above 2, such as the 6 in "4/6".
_LOOK_ALIKE = r"""
    (?P<scoredle> (?<![a-z]) scoredle [ ] )  # which has Wordle's grid, but not its number
  | wordle [ ] puzzle [ ] created [ ] by (?: (?!wordle[ ]puzzle) [^\n] )*?  # any name may follow
  | dle \b (?=.{0,30}[3-9∞]) (?: (?!wordle) [^\n⬛⬜🟥-🟫] ){0,24}?  # Nerdle 728, Wordle (ES) #12
  | (?: \# | (?<=[^\W\d_][ ]) ) \d{1,5} [ ] (?=./[3-9])  # Termo 123
  | wordlebot [ ]
"""
_SCORE = r"""
    (?<![\d/]) (?P<score> \d\d? | X ) (?P<second_board> &\w )? / (?P<turns> \d\d? | ∞ ) (?![\d/])
    (?P<stars>\*{0,3})
"""
_PLAIN_SHARE = (
    r"(?<![^\n])Wordle (?P<puzzle>\d,\d{3}|\d{1,4}) "
    r"(?P<result>[1-6X]/6\*?\n(?:\n?[⬛⬜🟨🟩🟦🟧]{5}(?=\n|$))++)"
)
# This matches another game's header that has a number but no score, such as "Daily Quordle 1529".
_UNSCORED = r"(?<=[^\Ww]) ordle [ ] (?: \#\d+ | \d{3,4}\b ) (?![ ]\S+/\d)"
# This matches the header of any share. The lookahead at its start rejects ordinary text by the
# first few characters, which makes the search several times as fast.
_HEADER = rf"""
    (?= [*\#] | wo | sc | dl | or | \d{{1,5}}[ ]./ ) (?P<header>
        (?: {_WORDLE} (?: {_BEFORE_SCORE} (?=(?:\d\d?|X)/) | {_NO_SCORE} ) | {_LOOK_ALIKE} )
        (?(unscored) | {_SCORE} )
      | {_UNSCORED}
    )
"""


@dataclass(frozen=True)
class Grid:
    """A friend's share grid: the colours of every row of a finished game, even the winning one."""

    puzzle: int
    rows: tuple[str, ...]
    hard: bool = False


class Result(NamedTuple):
    """How one game went, as somebody posted it."""

    score: int  # the number of guesses, or 7 for a loss
    rows: tuple[str, ...] = ()  # the colours of each row, or nothing if only the score was posted
    hard: bool = False

    def agrees_with(self, other: "Result") -> bool:
        has_both_grids = self.rows and other.rows
        return self.score == other.score and not (has_both_grids and self.rows != other.rows)


class Share(NamedTuple):
    """One posted result: a header such as "Wordle 1,234 4/6", and the rows of squares under it.

    Either the header or the rows may be missing.
    """

    headed: bool = False
    puzzle: int | None = None  # the puzzle number, or None unless the header is Wordle's own
    # This is the number of rows that the header's score implies, such as 4 for "4/6". It is None if
    # there is no header, or if the header gives no such number, as in a game of several boards.
    length: int | None = None
    lost: bool = False
    hard: bool = False
    rows: tuple[Squares, ...] = ()
    has_score: bool = True
    is_undated: bool = False
    unfinished: bool = False  # true if the chat's text ends before this share has all its rows

    @property
    def is_another_game(self) -> bool:
        """True if this is the share of another game that resembles Wordle, such as Quordle.

        A score with no rows under it, as in "so hard, 5/6", is ordinary conversation and gives
        False.
        """
        is_other = self.headed and self.puzzle is None and not self.is_undated
        return is_other and (bool(self.rows) or self.length is None)

    def with_row(self, row: Squares) -> "Share":
        # Building the tuple directly is several times as fast as `_replace`, which matters when a
        # chat holds years of shares.
        headed, puzzle, length, lost, hard, rows, has_score, is_undated, _ = self
        return Share(headed, puzzle, length, lost, hard, (*rows, row), has_score, is_undated)

    def first_rows(self, count: int | None = None) -> "Share":
        """Return a copy with only the first `count` rows, and with hard mode off.

        This is used to recognise a chat reply that quotes the start of a share.
        """
        return self._replace(rows=self.rows[:count], hard=False, unfinished=False)

    def to_grid(self, readers: Sequence[RowReader]) -> Grid | None:
        """Turn the squares into a `Grid`, or return None if they are not a whole game of Wordle.

        Each of `readers` knows one colour theme. The first one whose clues agree with the score in
        the header is used.
        """
        if not self.has_score:
            won = self._replace(has_score=True, length=len(self.rows)).to_grid(readers)
            return won or self._replace(has_score=True, lost=True).to_grid(readers)
        if (
            self.puzzle is None
            or len(self.rows) != self.length
            or not 1 <= self.length <= NYT_TURNS
        ):
            return None
        for read_row in readers:
            if _has_right_ending(clues := tuple(map(read_row, self.rows)), self.lost):
                return Grid(self.puzzle, clues, self.hard)
        return None

    def to_result(self) -> Result | None:
        """Return the posted score, with the grid's rows if all of them are there.

        Return None if there is no valid score, or if the rows contradict the score.
        """
        if grid := self.to_grid(_NYT_READERS):
            return Result(len(grid.rows) + (not is_win(grid.rows[-1])), grid.rows, grid.hard)
        if not (self.has_score and self.length and self.length <= NYT_TURNS):
            return None
        has_win = any(is_win(read(row) or MISS) for row in self.rows for read in _NYT_READERS)
        if has_win or len(self.rows) >= self.length:
            return None
        return Result(self.length + self.lost, hard=self.hard)


def make_row_readers(emoji: Mapping[str, str]) -> list[RowReader]:
    """Return a reader for each of the NYT's two themes, and then one for the user's `emoji`.

    This order makes a friend's blue square mean yellow, as in the NYT's high-contrast mode, even if
    the user's own theme gives blue another meaning.
    """
    own_theme = {**_NORMAL, **_HIGH_CONTRAST, **emoji}
    return [*_NYT_READERS, cache(partial(_read_row, own_theme))]


def has_header(line: str) -> bool:
    """Tell whether a line holds the header of a share, from Wordle or from a game like it."""
    # Most typed lines are only letters, and cannot be headers. Skipping the search saves time.
    if line.replace(" ", "").isalpha():
        return False
    return any(share.headed for share in find_shares(clean_text(line), {}))


def heads_other_game(line: str) -> bool:
    """Tell whether a line holds a share header from any game other than the daily Wordle."""
    shares = find_shares(clean_text(line), {}) if "/" in line else ()
    return any(share.headed and share.puzzle is None for share in shares)


def find_squares(line: str, emoji: Mapping[str, str]) -> list[str]:
    """List the emoji tiles in a line. The keys of `emoji` are extra symbols to count as tiles."""
    return _compile_tile(map(clean_text, emoji)).findall(clean_text(line))


def find_results(message: str) -> list[tuple[int, Result | None]]:
    """List the Wordle results in a message, each with its puzzle number.

    The result is None for a grid that contradicts its score.
    """
    if "ordle" not in message and "ORDLE" not in message:
        return []
    # Nearly every share is posted exactly as Wordle wrote it. A simple pattern is tried first,
    # since it reads such shares ten times as fast as the general search does.
    plain = _compile_plain_share().search(message) if message.count("/6") == 1 else None
    if plain and (result := _read_plain_share(plain["result"])):
        return [(int(plain["puzzle"].replace(",", "")), result)]
    shares = (one for one in find_shares(clean_text(message), {}) if one.rows or one.has_score)
    return [(share.puzzle, share.to_result()) for share in shares if share.puzzle is not None]


@cache
def _compile_plain_share() -> re.Pattern[str]:
    return re.compile(_PLAIN_SHARE)


@lru_cache(20_000)
def _read_plain_share(text: str) -> Result | None:
    """Read a score such as "4/6" and the rows under it. Return None if they do not agree."""
    header, *lines = text.split()
    is_lost = header[0] == "X"
    for read_row in _NYT_READERS:
        rows = tuple(map(read_row, lines))
        if len(rows) == (NYT_TURNS if is_lost else int(header[0])) and _has_right_ending(
            rows, is_lost
        ):
            return Result(len(rows) + is_lost, rows, header.endswith("*"))
    return None


def _has_right_ending(clues: Sequence[str], is_lost: bool) -> bool:
    """Tell whether every row was readable, and the grid ends as its score says.

    A won game has one all-green row, at its end. A lost game has none.
    """
    return all(clues) and is_win(clues[-1]) != is_lost and not any(map(is_win, clues[:-1]))


def find_shares(text: str, emoji: Mapping[str, str]) -> Iterator[Share]:
    """Yield every share in text that has been through `clean_text`.

    `emoji` maps any tile symbols beyond the standard squares to their colours.
    """
    tile = _compile_tile(emoji)
    greens = {"🟩", "🟧", *(symbol for symbol, colour in emoji.items() if colour == GREEN)}
    wins = {(green,) * USUAL_LENGTH for green in greens}

    share = Share()
    end = 0
    for found in _compile_header_or_tiles(tile).finditer(text):
        if found["unscored"] is not None and " " not in found[0]:
            continue  # this is a hashtag such as #Wordle2015, not a header
        if found["header"]:
            yield from _drop_if_empty(share)
            share = _read_header(found)
            end = found.end()
            continue
        for row in chain(*(_split_rows(line, tile) for line in found[0].split("\n"))):
            if _is_complete(share, wins) or not _is_near(share, text[end : found.start()]):
                yield from _drop_if_empty(share)
                share = Share()
            share = share.with_row(row)
            end = found.end()

    short = len(share.rows) < (share.length or 0) and not _is_complete(share, wins)
    unfinished = short and _is_near(share, text[end:] + "\n")
    yield from _drop_if_empty(share._replace(unfinished=unfinished))


def _compile_tile(emoji: Iterable[str]) -> re.Pattern[str]:
    symbols = sorted({*SQUARES.values(), *filter(None, emoji)}, key=len, reverse=True)
    return re.compile("|".join(map(re.escape, symbols)))


def _compile_header_or_tiles(tile: re.Pattern[str]) -> re.Pattern[str]:
    """Compile a pattern that matches either a header or a run of tiles.

    For speed, consecutive lines of five tiles each are matched as one run.
    """
    one = f"(?:{tile.pattern})"
    plain_rows = rf"(?:{one}{{{USUAL_LENGTH}}}\n(?={one}{{{USUAL_LENGTH}}}))*+"
    return re.compile(f"(?ix: {_HEADER} )|(?={one}){plain_rows}(?:{one} ?)++")


def _read_header(header: re.Match[str]) -> Share:
    score = header["score"]
    turns = header["turns"]
    puzzle = int(re.sub(r"\D", "", header["puzzle"])) if header["puzzle"] else None
    if header["unscored"] is not None:
        return Share(headed=True, puzzle=puzzle, length=NYT_TURNS, has_score=False)
    if not score or header["second_board"]:
        return Share(headed=True)
    limit = int(turns) if turns.isdecimal() else None
    lost = not score.isdecimal()
    length = limit if lost else int(score)
    if puzzle is None or limit != NYT_TURNS:
        return Share(headed=True, length=length, lost=lost, is_undated=bool(header["scoredle"]))
    hard = len(header["stars"]) > len(header["bold"])
    return Share(headed=True, puzzle=puzzle, length=length, lost=lost, hard=hard)


def _read_row(theme: Mapping[str, str], row: Sequence[str]) -> str:
    is_readable = len(row) == USUAL_LENGTH and theme.keys() >= set(row)
    return "".join(theme[symbol] for symbol in row) if is_readable else ""


_NYT_READERS = [cache(partial(_read_row, theme)) for theme in (_NORMAL, _HIGH_CONTRAST)]


@lru_cache(4096)  # cached, since even years of chat have only a few hundred different rows
def _split_rows(run: str, tile: re.Pattern[str]) -> list[Squares]:
    """Split a run of tiles into rows. Spaces may stand between rows, between tiles, or nowhere."""
    pieces = [tuple(tile.findall(piece)) for piece in run.split()]
    rows = list[Squares]()
    if all(len(piece) == 1 for piece in pieces):
        pieces = [tuple(tile.findall(run))]
    for piece in pieces:
        if len(piece) % USUAL_LENGTH == 0:
            rows += (
                piece[start : start + USUAL_LENGTH] for start in range(0, len(piece), USUAL_LENGTH)
            )
        elif len(piece) >= _NARROWEST_ROW:
            rows.append(piece)
    return rows


def _is_complete(share: Share, wins: set[Squares]) -> bool:
    # In a game of several boards, such as Quordle, an all-green row does not end the share.
    if share.headed and share.length is None:
        return len(share.rows) == _TALLEST_GRID
    longest = share.length if share.lost else _TALLEST_GRID
    return bool(share.rows) and (share.rows[-1] in wins or len(share.rows) == longest)


def _is_near(share: Share, gap: str) -> bool:
    """Tell whether the next row is near enough to join `share`. `gap` is the text between them."""
    if len(gap) > _LONGEST_ASIDE:
        return False
    # A share of several boards, such as Quordle's, has scores and a link above its rows. So any
    # number of lines of text is allowed in such a share.
    if not gap.strip() or (share.headed and share.length is None):
        return True
    lines_of_talk = sum(any(map(str.isalnum, line)) for line in gap.split("\n")[1:-1])
    return lines_of_talk <= (0 if share.rows else _LINES_UNDER_HEADER)


def _drop_if_empty(share: Share) -> list[Share]:
    return [share] if share.headed or share.rows else []
