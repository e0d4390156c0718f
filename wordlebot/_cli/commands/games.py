"""List your games, and add, remove or mend one.

Example: wordlebot games remove yesterday
"""

from datetime import date
from typing import Annotated

from typer import Argument

from wordlebot._cli.commands.carry_over import carry_over as carry_over
from wordlebot._cli.commands.log import log as log
from wordlebot._cli.options import Day, RecordOptions, read_date
from wordlebot._cli.output import say, say_verbatim, warn
from wordlebot._cli.views.games import list_entries, name_game
from wordlebot._messages import BadOption, ignore, pluralize
from wordlebot._play.setup import Series
from wordlebot._record.mending import remove_game, restore_game, swap_games, undo_last_row
from wordlebot._record.record import Record
from wordlebot._record.saved_games import SavedGame

DayArgument = Annotated[
    date | None,
    Argument(metavar="DATE", parser=str, callback=read_date, help="A date, or a puzzle's number."),
]


def list_(today: date, day: Day = None) -> None:
    """List every saved game. This is the default.

    Example: wordlebot games list
    """
    entries = sorted(Record(today, warn).list_entries(day), key=lambda entry: entry.game.setup.day)
    if entries:
        say_verbatim(list_entries(entries))
    else:
        say(f"There is no game of {day}." if day else "There are no games yet.")


def remove(today: date, options: RecordOptions, puzzle: DayArgument = None) -> None:
    """Take a day's game out of your record, with its marks and the answer that it taught.

    Example: wordlebot games remove yesterday
    """
    record = Record(today, warn)
    puzzle = _choose_day(puzzle, options.day)
    game = remove_game(record, puzzle, _choose_series(record, options))
    say(f"Removed {name_game(game)}.")
    _say_which_counts(game, today)
    say(f"To put it back: wordlebot games restore {puzzle}", whole=True)


def restore(today: date, puzzle: DayArgument = None, day: Day = None) -> None:
    """Put back the game of a day as it was before you last removed, replaced or cut it.

    Example: wordlebot games restore yesterday
    """
    if game := restore_game(Record(today, warn), _choose_day(puzzle, day)):
        say(f"Put back {name_game(game)}.")
        _say_which_counts(game, today)


def swap(today: date, options: RecordOptions, puzzle: DayArgument = None) -> None:
    """Count the last game of a day, and remove those that came before it.

    Example: wordlebot games swap today
    """
    record = Record(today, warn)
    puzzle = _choose_day(puzzle, options.day)
    removed = swap_games(record, puzzle, _choose_series(record, options))
    for game in removed:
        say(f"Removed {name_game(game)}.")
    _say_which_counts(removed[0], today)
    say(f"To go back: wordlebot games restore {puzzle}", whole=True)


def undo(today: date, day: Day = None) -> None:
    """Take back the last game's last row, such as a mistyped all-green.

    Example: wordlebot games undo
    """
    game, left = undo_last_row(Record(today, warn), day)
    if game.guesses:
        row = len(left.guesses)
        clues = ",".join(clues[row] for clues in game.clues if len(clues) > row)
        taken = f"{game.guesses[row]} {clues}"
    else:
        taken = pluralize(len(game.grids), "grid") if game.has_words else "the result"
    rest = f"Go on with: {game.setup.resume_command}" if left.file else "Nothing is left of it."
    say(f"Took back {taken} from the game of {game.setup.day}. {rest}")
    say(f"To put it back: wordlebot games restore {game.setup.day}", whole=True)


def _choose_day(argument: date | None, option: date | None) -> date:
    """Return the date that was given either as an argument or with `--date`.

    Raise `BadOption` if neither was given, or if the two differ.
    """
    if not (day := argument or option) or option not in (None, day):
        raise BadOption("give one date, such as 2026-02-14, yesterday or a puzzle's number")
    return day


def _choose_series(record: Record, options: RecordOptions) -> Series | None:
    return options.to_series(record) if options.names_a_series else None


def _say_which_counts(changed: SavedGame, today: date) -> None:
    for game in Record(today, ignore).list_counted(changed.setup.series, changed.setup.day):
        if game.file != changed.file:
            say(f"The game that counts for that day is {name_game(game)}.")
