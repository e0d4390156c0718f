"""A screenshot in the place of a command's rows: reading it, showing it, and asking about it."""

from dataclasses import replace
from datetime import date
from functools import partial
from pathlib import Path

from wordlebot._cli.context import DayNeed, GameContext
from wordlebot._cli.options import MatchOptions, parse_day
from wordlebot._cli.output import at_terminal, get_console, progress_bar, say, say_error
from wordlebot._cli.prompt.questions import confirm
from wordlebot._cli.prompt.terminal import ask
from wordlebot._cli.views.board import draw_row
from wordlebot._cli.views.several_boards import draw_boards
from wordlebot._game.evidence import Account
from wordlebot._game.match import Match
from wordlebot._messages import BadOption, WordlebotError, ignore, join_with_and, pluralize
from wordlebot._pictures.colours import UNKNOWN
from wordlebot._pictures.files import grab_clipboard
from wordlebot._pictures.names import read_dropped_path
from wordlebot._pictures.reader import read_file, read_picture
from wordlebot._pictures.reading import Reading
from wordlebot._play.rows import read_row
from wordlebot._record.screenshots import PictureCalendar, Questions, gather_games, read_folder

_MOST_NAMED = 4  # of the pictures that are passed over for one cause, after the first


def take_picture(
    options: MatchOptions,
    today: date,
    texts: list[str],
    need: DayNeed,
    draws: bool,
    theme: str | None,
) -> tuple[MatchOptions, list[str]]:
    """Read the picture that is named, or else the clipboard's. Return its options and its rows.

    A finished game gets its day, by a question if that is needed and its answer does not tell.
    """
    if len(texts) > 1:
        raise BadOption("give one picture and no rows beside it; games log also takes a folder")
    # The command makes its own context from what is found here, and gives the warnings then.
    context = GameContext.from_options(options, today, warn=ignore, theme=theme)
    words = context.match.vocabulary
    if texts:
        reading = read_file(read_dropped_path(texts[0]) or Path(texts[0]), words)
    else:
        reading = read_picture(grab_clipboard(), "the clipboard's picture", words)
    if options.boards is None and len(reading.clues) > 1:
        options = replace(options, boards=len(reading.clues))
        context = GameContext.from_options(options, today, warn=ignore, theme=theme)
    match = (reading := _settle_rows(context, reading)).to_match(context.match)
    if draws:
        _draw(context, match)
    if match.outcome.is_over and not options.day and need is not DayNeed.NONE:
        options = replace(options, day=_settle_day(context, reading, need))
    return options, reading.rows


def take_folder(context: GameContext, folder: Path) -> dict[date, Account]:
    """Read the finished games in a folder, and say which pictures are passed over."""
    with progress_bar("Reading") as bar:
        readings = read_folder(folder, context.match, bar)
    ask_for_day = partial(_ask_for_day, context.today)
    ask = Questions(partial(_settle_rows, context), ask_for_day, _trust_old_answers)
    setup = context.setup.with_full_paths()
    games, passed_over = gather_games(readings, context.record, setup, context.match, ask)
    if len(readings) > len(games):
        say(f"Passed over {len(readings) - len(games):,} of {pluralize(len(readings), 'picture')}.")
    for cause, paths in passed_over.items():
        first, *others = (str(Path(path).relative_to(folder)) for path in paths)
        if len(others) > _MOST_NAMED:
            others[_MOST_NAMED - 1 :] = [f"{len(others) - _MOST_NAMED + 1:,} more"]
        say(f"  {first}{f' (like {join_with_and(others)})' if others else ''} {cause}.", "dim")
    if not games:
        raise WordlebotError(f"{folder} has no game that can be recorded")
    return {day: reading.account for day, reading in games.items()}


def _settle_day(context: GameContext, reading: Reading, need: DayNeed) -> date | None:
    calendar = PictureCalendar(context.record, context.setup.with_full_paths())
    day, offer = calendar.find_day(reading)
    if day and offer and need is DayNeed.ALWAYS and at_terminal():
        if confirm(f"Its word was the answer of {day}. Is it that day's game?", None):
            return day
    elif day:
        say(f"I take it for the game of {day}. For another day, add --date.", stderr=True)
        return day
    return _ask_for_day(context.today, reading, offer) if need is DayNeed.ALWAYS else None


def _trust_old_answers(days: list[date]) -> bool:
    """Ask once about the pictures whose words may have come again since their known days."""
    when = f"{days[0]} to {days[-1]}" if days[1:] else f"{days[0]}"
    seen = f"Going by their words alone, pictures show {pluralize(len(days), 'game')} of {when}."
    if at_terminal():
        return confirm(f"{seen} Is that right?", None)
    say(f"{seen} For another day, log a picture with --date.", stderr=True)
    return True


def _settle_rows(context: GameContext, reading: Reading) -> Reading:
    """Ask about each row that is in doubt, offering its likeliest reading."""
    reading.check_boards(context.match)
    if not at_terminal():
        reading.check_is_sure()
    while reading.doubtful:
        row = reading.doubtful[0]
        offer, question = reading.rows[row], f"row {row + 1} of {reading.name}"
        is_right = UNKNOWN not in offer and confirm(f"Is {question} {offer.upper()}?", None)
        typed = offer if is_right else _ask_about(reading, f"Type {question}, like {offer}")
        try:
            word, clues = read_row(typed, context.match, context.settings.emoji)
            reading = reading.with_row(row, word or reading.guesses[row], clues)
        except WordlebotError as error:
            say_error(error)
    return reading


def _ask_for_day(today: date, reading: Reading, offer: date | None) -> date:
    if not at_terminal():
        hint = f"; the file suggests {offer}" if offer else ""
        raise WordlebotError(f"the day of {reading.name} is not known: give it with --date{hint}")
    if offer and confirm(f"Is {reading.name} the game of {offer}?", None):
        return offer
    while True:
        typed = _ask_about(reading, f"Type the day of {reading.name}")
        try:
            return parse_day(typed, today)
        except WordlebotError as error:
            say_error(error)


def _ask_about(reading: Reading, request: str) -> str:
    """Ask for a fact that the player may not know, and may then give the picture up."""
    if not (typed := ask(f"{request}, or Enter to leave it out: ").strip()):
        raise WordlebotError(f"{reading.name} is left out")
    return typed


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
