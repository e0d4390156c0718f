from dataclasses import replace

from wordlebot._cli.screen import say, warn
from wordlebot._cli.views.titles import command
from wordlebot._daily.pasted import after_undo
from wordlebot._errors import WordlebotError, counted
from wordlebot._store.games import save_game, saved_games


def undo() -> None:
    """Take back the last game's last row, such as a mistyped all-green.

    Example: wordlebot undo
    """
    if not (games := saved_games(warn)):
        raise WordlebotError("there is no game to undo")
    last = games[-1]
    if last.guesses:
        row = len(last.guesses) - 1
        taken = f"{last.guesses[row]} {','.join(c[row] for c in last.clues if len(c) > row)}"
        left = replace(last, guesses=last.guesses[:row], clues=tuple(c[:row] for c in last.clues))
        left = replace(left, grids=after_undo(left.grids, row))
    else:
        taken, left = counted(len(last.grids), "grid"), replace(last, grids=())
    way_on = f" Go on with: {command(last.setup)} --resume" if save_game(left).file else ""
    say(
        f"Took back {taken} from the game of {last.setup.day}.{way_on or ' Nothing is left of it.'}"
    )
