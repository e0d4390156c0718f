"""Detects that a player is importing somebody else's results from a chat, or did so earlier."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from wordlebot._chats.results import ChatResults
from wordlebot._daily.calendar import puzzle_on
from wordlebot._intake.accounts import CHAT_ORIGIN
from wordlebot._people.crowd import LOSS
from wordlebot._people.shares import Result
from wordlebot._record.saved_games import SavedGame

# A sender's results must differ from the saved games (or match them) on at least this many days to
# show whose they are. One day alone could be a slip.
_LEAST_DAYS = 2


class Mismatch(NamedTuple):
    """Evidence that the chat member `sender` is not the person who played the saved games."""

    sender: str
    days: int  # the number of days with both a saved game and a result from `sender`
    different_days: int
    # If some saved games were imported from another member of this chat, these fields hold that
    # member's name and those games.
    earlier_sender: str = ""
    earlier_games: Sequence[SavedGame] = ()

    def describe(self) -> str:
        if self.earlier_games:
            return f"your record has {len(self.earlier_games):,} results of {self.earlier_sender}"
        days = f"{self.different_days:,} of {self.days:,} days"
        return f"the results of {self.sender} differ from your record on {days}"


def find_mismatch(chat: ChatResults, sender: str, games: Sequence[SavedGame]) -> Mismatch | None:
    """Compare a sender's results with the recorded games. Return None unless most differ."""
    same, different = _compare(chat.players[sender], games)
    if len(different) < _LEAST_DAYS or len(different) <= len(same):
        return None
    mismatch = Mismatch(sender, len(same) + len(different), len(different))
    imported = [game for game in games if game.table == CHAT_ORIGIN and not game.has_words]
    for name, results in chat.players.items():
        same, different = _compare(results, imported)
        is_source = name != sender and len(same) >= _LEAST_DAYS and not different
        if is_source and len(same) > len(mismatch.earlier_games):
            mismatch = mismatch._replace(earlier_sender=name, earlier_games=same)
    return mismatch


def _compare(
    results: Mapping[int, Result], games: Sequence[SavedGame]
) -> tuple[list[SavedGame], list[SavedGame]]:
    """Return the games that agree with their day's posted result, and those that do not."""
    same = list[SavedGame]()
    different = list[SavedGame]()
    for game in games:
        if posted := results.get(puzzle_on(game.setup.day)):
            recorded = Result(game.outcome.score or LOSS, game.clues[0][: game.max_turns])
            (same if posted.agrees_with(recorded) else different).append(game)
    return same, different
