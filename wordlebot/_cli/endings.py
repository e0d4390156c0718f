"""Prints the lines that follow the share text when a game ends.

They say whether the game counts in the stats and how well it was played. They may also offer to
download past answers that wordlebot lacks.
"""

from collections.abc import Iterator
from datetime import date

from wordlebot._answers.missing import find_gap_to_mention, remember_reply
from wordlebot._cli.output import at_terminal, say, warn
from wordlebot._cli.prompt.questions import confirm
from wordlebot._cli.views.games import tell_how_to_swap, tell_why_not
from wordlebot._daily.calendar import day_of
from wordlebot._messages import WordlebotError, ignore
from wordlebot._play.setup import Occasion
from wordlebot._record.record import Record, Standing
from wordlebot._record.saved_games import SavedGame

_MOST_LINES = 3


def end_game(game: SavedGame, today: date, *, is_saved: bool) -> None:
    """Say in a few lines whether a game counts in the stats, and how well it was played."""
    # Warnings are ignored here, as the player has already been told of any damaged file.
    record = Record(today, ignore)
    setup = game.setup
    is_solved = game.outcome.is_solved and setup.uses_history
    missing = find_gap_to_mention(record, min(setup.day, today)) if is_solved else []
    standing = list(_tell_standing(record, game)) if is_saved else []
    if not at_terminal():
        for line in [*(["", _write_tip(missing)] if missing else []), *standing]:
            say(line, stderr=True)
        return
    is_rated = is_saved and setup.kind != Occasion.FUTURE
    crowd, marks = _tell_marks(game, today) if is_rated else ("", "")
    if is_saved and record.find_standing(game) is Standing.COUNTS:
        lines = [crowd, f"{standing[0]} {marks}".strip(), standing[1]]
    else:
        lines = [*standing, marks, crowd]
    if lines := list(filter(None, lines))[: _MOST_LINES - bool(missing)]:
        say()
    for line in lines:
        say(line, "" if line is crowd else "dim")
    if missing:
        _offer_to_fetch(missing, today)


def _tell_standing(record: Record, game: SavedGame) -> Iterator[str]:
    """Yield lines that say whether the game counts in the stats, and how to change that."""
    setup = game.setup
    standing = record.find_standing(game)
    if standing is Standing.COUNTS:
        yield f"This counts as your game of {setup.day}."
        yield f"To take it back: {setup.write_games_command('remove')}"
    yield from tell_why_not(game, standing, record.list_counted(setup.series, setup.day))
    if standing is Standing.OTHER_ANSWER:
        yield "If you mistyped the last row: wordlebot games undo"
    elif standing is Standing.SECOND:
        yield tell_how_to_swap(game)


def _tell_marks(game: SavedGame, today: date) -> tuple[str, str]:
    """Rate a game, and return two lines of text about it.

    The first compares the score with other players', and the second gives the marks for skill and
    luck. The marks are saved now, while the player is copying the share text, so that `wordlebot
    stats` need not work them out later.
    """
    # These are imported here because only games played at a terminal need them.
    from wordlebot._cli.views.crowd import compare_with_crowd
    from wordlebot._ratings.rating import rate_game

    try:
        review = rate_game(Record(today, warn), game)
    except WordlebotError:
        return "", ""
    crowd = review.crowd if game.outcome.is_solved else None
    luck = f", luck {review.luck_score}" if game.setup.variant.has_answer else ""
    marks = f"Skill {review.skill}{luck}. See wordlebot review"
    return compare_with_crowd(crowd, game.outcome.score) if crowd else "", marks


def _write_tip(missing: list[int]) -> str:
    gap = f"{len(missing):,} past answers are missing, from {day_of(missing[0])}"
    return f"Tip: {gap}. For better guesses: wordlebot answers sync"


def _offer_to_fetch(missing: list[int], today: date) -> None:
    # This is imported here because it is seldom needed, and would slow every start.
    from wordlebot._cli.commands.answers import fetch_missing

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
