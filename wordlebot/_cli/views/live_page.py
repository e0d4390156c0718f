"""Lays out the live screen, which is redrawn as the player types.

It chooses the largest tiles that still leave room for the text around the boards.
"""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from enum import Enum, auto
from functools import cached_property
from itertools import zip_longest
from sys import maxsize
from typing import NamedTuple

from rich.console import Group, RenderableType
from rich.segment import Segment, SegmentLines

from wordlebot._cli.output import get_console, safe_text
from wordlebot._cli.views.keyboard import draw_keyboard, draw_legend
from wordlebot._cli.views.live_boards import (
    JOINED,
    LARGE,
    SMALL,
    SPACED,
    TINY,
    Draft,
    DrawnLine,
    Fit,
    LiveBoards,
    TileSize,
)
from wordlebot._cli.views.several_boards import list_solved_and_untried
from wordlebot._play.session import Session
from wordlebot._settings.themes import Theme

Texts = tuple[RenderableType, ...]

_ARROWS = "; or press → to use the arrows"
_GAP = 4  # the blank columns between the boards and the text beside them
_NARROWEST_TEXT, _WIDEST_TEXT = 40, 80
# This many lines are kept free under a finished game's boards, for the result, the heading of the
# share text, and the marks for skill and luck.
_LINES_AFTER_ENDING = 7


class _Rows(Enum):
    """Which rows of a board a layout must have room for: all, those used so far, or just one."""

    ALL = auto()
    IN_USE = auto()
    ONE = auto()


class _Layout(NamedTuple):
    size: TileSize
    rows: _Rows = _Rows.ALL
    text_beside: bool = False
    has_keyboard: bool = True


_SIZES = LARGE, SPACED, SMALL, JOINED, TINY
_LOW_SIZES = SMALL, JOINED, TINY
_LAYOUTS = [  # the layouts to try, with the most preferred first
    *(_Layout(size, text_beside=beside) for size in _SIZES for beside in (True, False)),
    *(_Layout(size, _Rows.IN_USE) for size in _LOW_SIZES),
    *(_Layout(size, _Rows.IN_USE, has_keyboard=False) for size in _LOW_SIZES),
    *(_Layout(size, _Rows.ONE, has_keyboard=False) for size in _LOW_SIZES),
]


@dataclass(frozen=True)
class LiveView:
    """All that the live screen has to show."""

    session: Session
    theme: Theme
    title: str = ""
    standing: Texts = ()  # status lines, such as the words left and the bot's proposed guess
    earlier_notes: Texts = ()  # messages that the player has seen, shown only if there is room
    notes: Texts = ()
    remarks: Texts = ()  # messages such as errors, shown just above the prompt

    def lay_out(self, width: int, height: int) -> "Page":
        """Choose the best layout that fits a screen of this size.

        If the text fits in no layout, it is put in the page's `overflow`, for the caller to print
        above the live screen.
        """
        essential = replace(self, earlier_notes=())
        boards = LiveBoards(self.session, self.theme)
        for layout in _LAYOUTS:
            if best := essential.arrange(boards, layout, width, height):
                for count in range(len(self.earlier_notes)):
                    view = replace(self, earlier_notes=self.earlier_notes[count:])
                    if page := view.arrange(boards, layout, width, height):
                        return page
                return best

        # No layout has room for the text, so it will be printed above the boards as `overflow`.
        # The boards shrink to one row, to keep as much of that text on screen as possible.
        overflow = (*self.notes, *self.remarks)
        rest = replace(essential, notes=(), remarks=())
        if not overflow or rest.lay_out(width, height).overflow:
            overflow = (*overflow, *self.standing)
            rest = replace(rest, standing=())
        fit = next(fit for size in _LOW_SIZES if (fit := boards.fit(size, width, 1)))
        return Page(rest, width, height, boards, fit, [], [], [], overflow)

    def draw_ending(self, width: int, height: int) -> Group:
        """Draw a finished game's rows, small enough to leave room for the share text below."""
        title = safe_text(self.title, "bold")
        if not self.session.match.guesses:
            return Group(title)
        boards = LiveBoards(self.session, self.theme, is_ending=True)
        room = height - _LINES_AFTER_ENDING - boards.all_rows
        fits = (fit for size in _SIZES if (fit := boards.fit(size, width, maxsize)))
        fit = next(fit for fit in fits if fit.height <= room or fit.size in _LOW_SIZES)
        return Group(title, SegmentLines(boards.draw(fit, Draft()), new_lines=True))

    def arrange(
        self, boards: LiveBoards, layout: _Layout, width: int, height: int
    ) -> "Page | None":
        """Arrange the boards and the text in one layout, or return None if they do not fit."""
        if not (fit := boards.fit(layout.size, width, maxsize)):
            return None
        above = list[DrawnLine]()
        beside = list[DrawnLine]()
        below = list[DrawnLine]()
        if layout.text_beside:
            if (text_width := min(width - fit.width - _GAP, _WIDEST_TEXT)) < _NARROWEST_TEXT:
                return None
            gap = [""] if layout.size.height > 1 else []
            beside = _render([*gap, self._heading, "", *self._text(layout)], text_width)
        else:
            above = _render([self._heading], width)
            below = _render(list(self._text(layout)), width)
        has_legend = not self.session.host and (layout.has_keyboard or not self.notes)
        legend = draw_legend(self.theme)
        if self.session.next_clue and len(legend) + len(_ARROWS) <= width:
            legend.append(_ARROWS, "dim")
        below += _render([*([legend] if has_legend else []), *self.remarks], width)

        room = height - len(above) - len(below)
        fit = boards.fit(layout.size, width, room)
        if not fit or max(fit.height, len(beside)) > room:
            return None
        wanted = {_Rows.ALL: boards.all_rows, _Rows.IN_USE: boards.rows_in_use}.get(layout.rows)
        if wanted and (fit.rows < wanted or not boards.shows_every_board(fit)):
            return None
        return Page(self, width, height, boards, fit, above, beside, below)

    def _text(self, layout: _Layout) -> Iterator[RenderableType]:
        match = self.session.position
        if layout.has_keyboard and match.has_several_boards:
            yield from list_solved_and_untried(match) if match.guesses else ()
        elif layout.has_keyboard:
            yield from [] if layout.text_beside else [""]
            yield from draw_keyboard(match.boards[0], self.theme, large=layout.size == LARGE)
            yield ""
        yield from self.standing
        if layout.has_keyboard and not (match.guesses or self.notes or self.earlier_notes):
            yield safe_text(_explain_first_turn(self.session), "dim")
        gap = [""] if self.earlier_notes and self.notes and layout.text_beside else []
        if notes := (*self.earlier_notes, *gap, *self.notes):
            yield from ["", *notes] if layout.has_keyboard else notes

    @cached_property
    def _heading(self) -> RenderableType:
        return safe_text(self.title, "bold")


class Page(NamedTuple):
    """The live screen once it is laid out. A key press redraws its boards, but reuses its text."""

    view: LiveView  # what the page shows, which excludes any text that was moved to `overflow`
    width: int
    height: int
    boards: LiveBoards
    fit: Fit
    above: list[DrawnLine]
    beside: list[DrawnLine]
    below: list[DrawnLine]
    overflow: Texts = ()

    def draw(self, draft: Draft) -> list[DrawnLine]:
        lines = self.boards.draw(self.fit, draft)
        if self.beside:
            pairs = zip_longest(lines, self.beside, fillvalue=DrawnLine())
            left = self.fit.width + _GAP
            lines = [Segment.adjust_line_length(one, left) + text for one, text in pairs]
        return [*self.above, *lines, *self.below]


def _explain_first_turn(session: Session) -> str:
    if session.host and not session.match.variant.has_answer:
        return "I have no word yet, and dodge your guesses as long as I can. Type a word to start."
    if session.host:
        return "Type a word to play it. If you are stuck, type hint, or give up."
    if session.coaching:
        return "Type your word, and I check it. Play it in your game, and type its colours here."
    return "Play it in your game, and type its colours here. Or type a word of your own."


def _render(views: Sequence[RenderableType], width: int) -> list[DrawnLine]:
    console = get_console()
    return console.render_lines(Group(*views), console.options.update(width=width), pad=False)
