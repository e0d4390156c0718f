"""A screenshot in the place of a command's rows: reading it, showing it, and asking about it."""

from dataclasses import replace
from datetime import date
from pathlib import Path

from wordlebot._cli.context import GameContext
from wordlebot._cli.options import MatchOptions, parse_day
from wordlebot._cli.output import at_terminal, get_console, say, say_error
from wordlebot._cli.prompt.questions import confirm
from wordlebot._cli.prompt.terminal import ask
from wordlebot._cli.views.board import draw_row
from wordlebot._cli.views.several_boards import draw_boards
from wordlebot._game.match import Match
from wordlebot._messages import BadOption, WordlebotError
from wordlebot._pictures.colours import UNKNOWN
from wordlebot._pictures.files import grab_clipboard
from wordlebot._pictures.names import read_dropped_path
from wordlebot._pictures.reader import read_file, read_picture
from wordlebot._pictures.reading import Reading
from wordlebot._play.rows import read_row
from wordlebot._record.screenshots import find_day, list_known_answers


def take_picture(
    options: MatchOptions,
    today: date,
    texts: list[str],
    *,
    needs_day: bool,
    draws: bool = True,
    theme: str | None = None,
) -> tuple[MatchOptions, list[str]]:
    """Read the picture that is named, or else the clipboard's. Return its options and its rows.

    A finished game gets its day, by a question if that is needed and its answer does not tell.
    """
    if len(texts) > 1:
        raise BadOption("give one picture and no rows beside it; games log also takes a folder")
    context = GameContext.from_options(options, today, theme=theme)
    words = context.match.vocabulary
    if texts:
        reading = read_file(read_dropped_path(texts[0]) or Path(texts[0]), words)
    else:
        reading = read_picture(grab_clipboard(), "the clipboard's picture", words)
    if options.boards is None and len(reading.clues) > 1:
        options = replace(options, boards=len(reading.clues))
        context = GameContext.from_options(options, today, theme=theme)
    match = (reading := settle_rows(context, reading)).to_match(context.match)
    if draws:
        _draw(context, match)
    if match.outcome.is_over and not options.day:
        day, offer = find_day(reading, list_known_answers(context.record, context.setup), today)
        if day and offer and needs_day and at_terminal():
            if not confirm(f"Its word was the answer of {day}. Is it that day's game?", None):
                day = ask_for_day(today, reading, offer)
        elif day:
            say(f"Its word was the answer of {day}. For another day, add --date.", stderr=True)
        elif needs_day:
            day = ask_for_day(today, reading, offer)
        options = replace(options, day=day)
    return options, reading.rows


def settle_rows(context: GameContext, reading: Reading) -> Reading:
    """Ask about each row that is in doubt, offering its likeliest reading."""
    if not at_terminal():
        reading.check_is_sure()
    while reading.doubtful:
        row = reading.doubtful[0]
        offer, question = reading.rows[row], f"row {row + 1} of {reading.name}"
        is_right = UNKNOWN not in offer and confirm(f"Is {question} {offer.upper()}?", None)
        typed = offer if is_right else ask(f"Type {question}, like {offer}: ").strip()
        try:
            word, clues = read_row(typed, context.match, context.settings.emoji)
            reading = reading.with_row(row, word or reading.guesses[row], clues)
        except WordlebotError as error:
            say_error(error)
    return reading


def ask_for_day(today: date, reading: Reading, offer: date | None) -> date:
    if not at_terminal():
        hint = f"; the file suggests {offer}" if offer else ""
        raise WordlebotError(f"the day of {reading.name} is not known: give it with --date{hint}")
    if offer and confirm(f"Is {reading.name} the game of {offer}?", None):
        return offer
    while True:
        try:
            return parse_day(ask(f"Which day is {reading.name} of? ").strip(), today)
        except WordlebotError as error:
            say_error(error)


def _draw(context: GameContext, match: Match) -> None:
    """Show what was read, on the standard error, so that a share text or JSON stays clean."""
    theme, out = context.settings.active_theme, get_console(stderr=True)
    say("I read:", "dim", stderr=True)
    if match.has_several_boards:
        out.print(draw_boards(match, range(len(match.boards)), theme))
    else:
        out.print(
            *(draw_row(match.boards[0], row, theme) for row in range(len(match.guesses))), sep="\n"
        )
    say(stderr=True)
