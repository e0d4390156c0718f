"""Games that the player has taken out of the record. They are kept, to be put back."""

import time
from datetime import date

from wordlebot._messages import WordlebotError
from wordlebot._record.saved_games import SavedGame
from wordlebot._storage import folder, move_file


def remove_game(game: SavedGame) -> None:
    data = folder("data")
    move_file(data / "games" / game.file, data / "removed" / f"{time.time_ns():020}~{game.file}")


def restore_game(day: date) -> str:
    """Put back the game of a day that was removed last, and return the name of its file."""
    data = folder("data")
    if not (removed := sorted((data / "removed").glob(f"*~{day}_*.json"))):
        raise WordlebotError(f"no game of {day} has been removed")
    name = removed[-1].name.partition("~")[2]
    move_file(removed[-1], data / "games" / name)
    return name
