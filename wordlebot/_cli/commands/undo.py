from wordlebot._cli.screen import say, warn
from wordlebot._errors import WordlebotError
from wordlebot._store.games import save_game, saved_games


def undo() -> None:
    """Take back the last game's last row, such as a mistyped all-green.

    Example: wordlebot undo
    """
    if not (games := saved_games(warn)):
        raise WordlebotError("there is no game to undo")
    last = games[-1]
    save_game(last.with_turns(last.turns[:-1]))
    guess, clue = last.turns[-1]
    command = "wordlebot play --resume" if last.turns[:-1] else "wordlebot play"
    say(f"Took back {guess} {clue} from the game of {last.setup.day}. Go on with: {command}")
