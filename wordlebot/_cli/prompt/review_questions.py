"""Lets the player look further into a review that is on the screen."""

from contextlib import suppress
from dataclasses import replace

from wordlebot._cli.output import say, say_error, show
from wordlebot._cli.prompt.terminal import ask
from wordlebot._cli.views.opened_turn import draw_opened_turn, draw_what_if
from wordlebot._messages import WordlebotError
from wordlebot._review.opened_turn import OpenedTurn
from wordlebot._review.report import ReviewReport
from wordlebot._settings.themes import Theme

_WAYS_OUT = "", "q", "quit", "exit"


def explore_review(report: ReviewReport, theme: Theme) -> None:
    """Show the details of each turn whose number the player types, until Enter alone is pressed.

    The player can also type a word, to see what that word would have done in the chosen turn.
    """
    opened = None
    with suppress(EOFError, KeyboardInterrupt):
        while (typed := ask(_write_question(opened)).strip()).lower() not in _WAYS_OUT:
            try:
                opened = _follow(typed, report, opened, theme)
            except WordlebotError as error:
                say_error(error)


def _write_question(opened: OpenedTurn | None) -> str:
    if opened:
        return f"Try a word at turn {opened.number}, or open another turn. Enter leaves:"
    return "Type a turn's number to look closer. Enter leaves:"


def _follow(
    typed: str, report: ReviewReport, opened: OpenedTurn | None, theme: Theme
) -> OpenedTurn:
    """Act on a typed turn number or word, and return the turn that is now being examined.

    A number shows that turn in detail. A word shows what it would have done in the turn `opened`.
    """
    if typed.isdecimal() and len(typed) < 4:
        opened = OpenedTurn(report, int(typed))
        view = draw_opened_turn(opened, theme)
    elif opened:
        view = draw_what_if(replace(opened, tried=typed), theme)
    else:
        raise WordlebotError(f"type a number from 1 to {len(report.review.turns)}")
    say()
    show(view, "")
    return opened
