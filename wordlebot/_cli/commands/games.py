"""List your games, and add, remove or mend one.

Example: wordlebot games remove yesterday
"""

from dataclasses import replace
from datetime import date
from typing import Annotated

from typer import Argument

from wordlebot._cli.commands.carry_over import carry_over as carry_over
from wordlebot._cli.commands.log import log as log
from wordlebot._cli.options import Day, RecordOptions, read_date
from wordlebot._cli.output import say, say_verbatim, warn
from wordlebot._cli.record import Record
from wordlebot._cli.views.stats import list_every_game, name_game
from wordlebot._messages import BadOption, WordlebotError, ignore, pluralize
from wordlebot._record.marks import forget_marks
from wordlebot._record.removed_games import remove_game, restore_game
from wordlebot._record.saved_games import SavedGame, games_that_count, load_games

DayArgument = Annotated[
    date | None,
    Argument(metavar="DATE", parser=str, callback=read_date, help="A date, or a puzzle's number."),
]


def list_(today: date, day: Day = None) -> None:
    """List every saved game. This is the default.

    Example: wordlebot games list
    """
    games = sorted(load_games(warn, day), key=lambda game: game.setup.day)
    if not games:
        say(f"There is no game of {day}." if day else "There are no games yet.")
        return
    kinds = {(g.setup.variant, replace(g.setup.vocabulary, history=True)): g.setup for g in games}
    counted = {g.file for like in kinds.values() for g in games_that_count(games, like, today)}
    say_verbatim(list_every_game(games, counted))


def remove(today: date, options: RecordOptions, puzzle: DayArgument = None) -> None:
    """Take a day's game out of your record, with its marks and the answer that it taught.

    Example: wordlebot games remove yesterday
    """
    puzzle = _choose_day(puzzle, options.day)
    like, games = Record.from_options(options, today).like, load_games(warn, puzzle)
    if vars(options) == vars(RecordOptions(day=options.day)):
        others = games  # with no option, any game of that day will do if none counts
    else:
        others = [game for game in games if game.is_like(like)]
    if not (candidates := games_that_count(games, like, today) or others):
        raise WordlebotError(f"there is no such game of {puzzle}; wordlebot games lists them")
    game = candidates[-1]
    remove_game(game)
    forget_marks(game, warn)
    say(f"Removed {name_game(game)}.")
    _say_which_counts(game, today)
    say(f"To put it back: wordlebot games restore {puzzle}", whole=True)


def restore(today: date, puzzle: DayArgument = None, day: Day = None) -> None:
    """Put back the game of a day that you removed last.

    Example: wordlebot games restore yesterday
    """
    puzzle = _choose_day(puzzle, day)
    name = restore_game(puzzle)
    for game in load_games(warn, puzzle):
        if game.file == name:
            say(f"Put back {name_game(game)}.")
            _say_which_counts(game, today)


def undo() -> None:
    """Take back the last game's last row, such as a mistyped all-green.

    Example: wordlebot games undo
    """
    if not (games := load_games(warn)):
        raise WordlebotError("there is no game to undo")
    game = games[-1]
    if game.guesses:
        row = len(game.guesses) - 1
        clues = ",".join(clues[row] for clues in game.clues if len(clues) > row)
        taken, left = f"{game.guesses[row]} {clues}", game.rewind_to(row)
    else:
        taken, left = pluralize(len(game.grids), "grid"), replace(game, grids=())
    rest = (
        f"Go on with: {game.setup.resume_command}" if left.save().file else "Nothing is left of it."
    )
    say(f"Took back {taken} from the game of {game.setup.day}. {rest}")


def _choose_day(argument: date | None, option: date | None) -> date:
    """Take the date as an argument or, as the other commands do, from --date."""
    if not (day := argument or option) or option not in (None, day):
        raise BadOption("give one date, such as 2026-02-14, yesterday or a puzzle's number")
    return day


def _say_which_counts(changed: SavedGame, today: date) -> None:
    for game in games_that_count(load_games(ignore, changed.setup.day), changed.setup, today):
        if game.file != changed.file:
            say(f"The game that counts for that day is {name_game(game)}.")
