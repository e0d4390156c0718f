"""Writes the messages that say which day's puzzle a game belongs to, or may belong to."""

from collections.abc import Iterator
from datetime import date

from rich.cells import cell_len

from wordlebot._game.clues import ends_in_win
from wordlebot._game.vocabulary import Vocabulary
from wordlebot._intake.accounts import DatedAccount
from wordlebot._intake.days import Calendar, Dating, PossibleDay, Sign
from wordlebot._intake.plans import Plan, PlannedGame

_SIGNS = {
    Sign.TODAY: "as no other day is given",
    Sign.TAKEN: "when the picture was taken",
    Sign.SAVED: "when the picture was saved",
    Sign.NIGHT_BEFORE: "as the picture is from just after midnight",
    Sign.ANSWER: "whose answer it has",
    Sign.SHARED: "whose grid it has",
    Sign.RECORDED: "as in your record",
}
_LONGEST_NAME = 30  # a picture's name is shortened if it has more characters than this


def name_day(day: date, today: date) -> str:
    """Write a day as "2026-12-30 (today)" or "2026-12-27 (Sunday)".

    A day that is a week or more ago, or in the future, is written as its date alone.
    """
    days_ago = (today - day).days
    name = {0: "today", 1: "yesterday"}.get(days_ago, f"{day:%A}")
    return f"{day} ({name})" if 0 <= days_ago < 7 else str(day)


def tell_day_taken(possible: PossibleDay) -> str:
    day, sign = possible
    return f"I take it for the game of {day}, {_SIGNS[sign]}."


def list_possible_days(dated: DatedAccount, dating: Dating, calendar: Calendar) -> Iterator[str]:
    for number, (day, sign) in enumerate(dating.days, 1):
        taken = "; it has another game" if calendar.find_rival(dated.account, day) else ""
        yield f"  {number}  {name_day(day, calendar.today)}, {_SIGNS[sign]}{taken}"


def list_plan(plan: Plan, vocabulary: Vocabulary) -> list[list[str]]:
    """Describe each screenshot's game in a numbered list, for the player to check before saving.

    Each game gets a list of lines. The first gives its number, file name, result and day, and fits
    in 80 columns. Any others say what is in doubt.
    """
    rows = [
        (
            f"{number:3}",
            _shorten(game.dated.name),
            _tell_result(game.dated, vocabulary),
            _tell_planned_day(game, plan.calendar.today),
        )
        for number, game in enumerate(plan.games, 1)
    ]
    widths = [max(map(cell_len, column)) for column in zip(*rows, strict=True)]
    padded = (
        [cell + " " * (width - cell_len(cell)) for cell, width in zip(row, widths, strict=True)]
        for row in rows
    )
    return [
        ["  ".join(cells).rstrip(), *(f"       {doubt}" for doubt in _list_doubts(game, number))]
        for number, (cells, game) in enumerate(zip(padded, plan.games, strict=True), 1)
    ]


def _list_doubts(game: PlannedGame, number: int) -> Iterator[str]:
    if game.may_be_a_friends:
        yield f'It came through a chat app. If it is yours, type "{number} yes".'
    if game.dated.is_cropped:
        yield "The picture is cropped, so check that no row is missing."
    others = [possible for possible in game.dating.days if possible.day != game.day]
    if game.day and others and not game.dating.is_sure:
        yield f"It may also be of {others[0].day}, {_SIGNS[others[0].sign]}."


def _shorten(name: str) -> str:
    """Cut the middle out of a long file name, since its start and end identify it best."""
    half = _LONGEST_NAME // 2
    return name if len(name) <= _LONGEST_NAME else f"{name[: half - 1]}…{name[-half:]}"


def _tell_result(dated: DatedAccount, vocabulary: Vocabulary) -> str:
    """Write a game's score and opener, such as "4/6 CRANE", so that the player can recognise it.

    Later guesses are left out to avoid spoilers, since the game may be a friend's.
    """
    guesses = dated.account.guesses
    clues = dated.account.clues
    score = str(len(guesses)) if all(map(ends_in_win, clues)) else "X"
    result = f"{score}/{vocabulary.max_turns}"
    is_sayable = len(guesses) > 1 and guesses[0] not in vocabulary.offensive
    return f"{result} {vocabulary.show(guesses[0])}" if is_sayable else result


def _tell_planned_day(game: PlannedGame, today: date) -> str:
    if game.day and game.rival:
        return f"{game.day}, replacing your game"
    if game.day:
        return name_day(game.day, today) if game.dating.is_sure else f"{game.day}?"
    if game.rival:
        return f"left out: {game.rival.setup.day} has a game"
    likeliest = game.dating.likeliest
    return f"left out, but may be {likeliest}" if likeliest else "left out: no day is known"
