"""What follows a game's share text, and what a player sees who comes back to a finished day."""

from collections.abc import Iterator
from contextlib import suppress
from datetime import date
from enum import StrEnum

from wordlebot._cli.output import at_terminal, say, say_verbatim, show, warn
from wordlebot._cli.prompt.questions import choose, confirm
from wordlebot._cli.views.board import draw_row
from wordlebot._cli.views.crowd import compare_with_crowd
from wordlebot._cli.views.games import tell_how_to_swap, tell_why_not
from wordlebot._cli.views.several_boards import draw_boards
from wordlebot._daily.calendar import day_of
from wordlebot._game.match import Match
from wordlebot._messages import WordlebotError, ignore, pluralize
from wordlebot._play.setup import Occasion
from wordlebot._record.marks import rate_game
from wordlebot._record.missing_answers import find_gap_to_mention, remember_reply
from wordlebot._record.record import Record, Standing
from wordlebot._record.saved_games import SavedGame
from wordlebot._record.stats import count_streak
from wordlebot._settings.themes import Theme

_MOST_LINES = 3


class NextStep(StrEnum):
    """What a player may do once the day's game is over."""

    REVIEW = "review it"
    PRACTICE = "practise on another word"
    AGAIN = "another go, which does not count"


def end_game(game: SavedGame, today: date, *, is_saved: bool) -> None:
    """Say in a few lines whether a game counts and how good it was."""
    record, setup = Record(today, ignore), game.setup  # any damage has been reported
    is_solved = game.outcome.is_solved and setup.uses_history
    missing = find_gap_to_mention(record, min(setup.day, today)) if is_solved else []
    is_recorded = is_saved and game.outcome.is_over
    standing = list(_tell_standing(record, game)) if is_recorded else []
    if not at_terminal():
        for line in [*(["", _write_tip(missing)] if missing else []), *standing]:
            say(line, stderr=True)
        return
    is_rated = is_recorded and setup.kind != Occasion.FUTURE
    crowd, marks = _tell_marks(game, today) if is_rated else ("", "")
    if is_recorded and record.find_standing(game) is Standing.COUNTS:
        lines = [crowd, f"{standing[0]} {marks}".strip(), standing[1]]
    else:
        lines = [*standing, marks, crowd]
    if lines := list(filter(None, lines))[: _MOST_LINES - bool(missing)]:
        say()
    for line in lines:
        say(line, "" if line is crowd else "dim")
    if missing:
        _offer_to_fetch(missing, today)


def show_finished_day(game: SavedGame, match: Match, theme: Theme, today: date) -> NextStep | None:
    """Show the day's game again with the streak, and ask what comes next."""
    say(f"{game.setup.title}: you have played today.", "bold")
    if match.has_several_boards:
        show("", draw_boards(match, range(len(match.boards)), theme), "")
    else:
        show("", *(draw_row(match.boards[0], row, theme) for row in range(len(game.guesses))), "")
    say_verbatim(game.share_text(theme.emoji))
    streak = count_streak(Record(today, ignore), game.setup.series)
    say()
    say(f"Your streak is {pluralize(streak, 'day')}.")
    with suppress(EOFError):
        return choose(list(NextStep))
    return None


def _tell_standing(record: Record, game: SavedGame) -> Iterator[str]:
    """Say whether the game has entered the stats, and how to change that."""
    setup, standing = game.setup, record.find_standing(game)
    if standing is Standing.COUNTS:
        yield f"This counts as your game of {setup.day}."
        yield f"To take it back: {setup.write_games_command('remove')}"
    yield from tell_why_not(game, standing, record.list_counted(setup.series, setup.day))
    if standing is Standing.OTHER_ANSWER:
        yield "If you mistyped the last row: wordlebot games undo"
    elif standing is Standing.SECOND:
        yield tell_how_to_swap(game)


def _tell_marks(game: SavedGame, today: date) -> tuple[str, str]:
    """Rate the game while the player copies the share text, so that `stats` never has to."""
    try:
        review = rate_game(game, today, warn)
    except WordlebotError:
        return "", ""
    crowd = review.crowd if game.outcome.is_solved else None
    luck = f", luck {review.luck}" if game.setup.variant.has_answer else ""
    marks = f"Skill {review.skill}{luck}. See wordlebot review"
    return compare_with_crowd(crowd, game.outcome.score) if crowd else "", marks


def _write_tip(missing: list[int]) -> str:
    gap = f"{len(missing):,} past answers are missing, from {day_of(missing[0])}"
    return f"Tip: {gap}. For better guesses: wordlebot answers sync"


def _offer_to_fetch(missing: list[int], today: date) -> None:
    from wordlebot._cli.commands.answers import fetch_missing  # late, as it is asked only once

    question = f"Fetch {len(missing):,} missing past answers from the NYT, for better guesses?"
    try:
        wants_them = confirm(question, default=False)
    except EOFError:
        return
    remember_reply(wants_them, warn)
    if not wants_them:
        say("I will not ask again. To fetch them later: wordlebot answers sync", "dim")
        return
    try:
        fetch_missing(today)
    except WordlebotError as error:
        warn(f"{error}. To try again: wordlebot answers sync")
