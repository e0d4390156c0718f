"""The questions that can arise while games are saved, and default replies for use in scripts."""

from collections.abc import Sequence
from datetime import date
from typing import TYPE_CHECKING

from wordlebot._game.match import Match
from wordlebot._habits.stats import Totals
from wordlebot._intake.accounts import DatedAccount
from wordlebot._intake.days import Calendar, Dating
from wordlebot._intake.plans import Plan
from wordlebot._messages import WordlebotError
from wordlebot._pictures.reading import Doubt, Reading, pick_only_game
from wordlebot._record.saved_games import SavedGame

if TYPE_CHECKING:
    from wordlebot._chats.results import ChatResults
    from wordlebot._intake.wrong_sender import Mismatch


class NotRecorded(WordlebotError):
    """Raised when a valid game is not saved because its day is uncertain or already has a game."""


class Player:
    """Answers questions on behalf of a player who cannot be asked, as in a script.

    By default, anything uncertain is refused. With `accepts_offers`, which `--yes` sets, the
    suggested reply is accepted, as if the player had pressed Enter. The subclass `TerminalPlayer`
    overrides each method to ask the player at the terminal.
    """

    def __init__(self, *, accepts_offers: bool = False) -> None:
        self.accepts_offers = accepts_offers

    def choose_game(self, readings: Sequence[Reading]) -> Reading:
        """Choose the player's game in a picture. This default raises an error if it has several."""
        return pick_only_game(readings)

    def settle_doubt(self, reading: Reading, doubt: Doubt, empty: Match) -> Reading:
        """Resolve one doubt about what a picture shows, such as whether its board is cropped.

        Return the reading without that doubt, or raise an error if the doubt cannot be resolved.
        """
        if self.accepts_offers and doubt.has_offer:
            return reading.without_doubt(doubt)
        raise reading.refuse(doubt, empty.turn_limit, has_flags=True)

    def choose_day(self, dated: DatedAccount, dating: Dating, calendar: Calendar) -> date:
        """Choose the day on which a game was played, when the evidence is not conclusive.

        Raise `NotRecorded` if no day is chosen, so that the game is not saved.
        """
        if self.accepts_offers and dating.likeliest:
            return dating.likeliest
        days = " or ".join(str(possible.day) for possible in dating.days[:3])
        if not days:
            raise NotRecorded(f"the day of {dated.label} is not known: give it with --date")
        raise NotRecorded(
            f"the day of {dated.label} is not known, but may be {days}: "
            f"give it with --date, or add --yes to take {dating.likeliest}"
        )

    def check_may_replace(self, dated: DatedAccount, rival: SavedGame) -> None:
        """Get leave to replace the saved game `rival` with a new one.

        A script cannot be asked, so this default always raises `NotRecorded`.
        """
        day = rival.setup.day
        raise NotRecorded(
            f"{day} already has another game: to replace that, add --date {day}, "
            f"or else give the day of {dated.label} with --date"
        )

    def check_plan(self, plan: Plan) -> Plan:
        """Confirm the days proposed for a folder's games. Without --yes, drop doubtful games."""
        return plan if self.accepts_offers else plan.without_doubts()

    def name_answer(self, last_guess: str) -> str:
        """Return the answer of a game that used every turn and was typed without its colours.

        The guesses alone do not show whether it was won. A script cannot be asked, so this default
        raises an error.
        """
        raise WordlebotError(
            f"the game took every turn, so it may be won or lost: add --answer {last_guess} "
            "if you won, or else --answer WORD with the word that you missed"
        )

    def choose_sender(self, chat: "ChatResults") -> str:
        """Return the player's name in a chat. A script cannot be asked, so this default raises."""
        raise WordlebotError(f"say with --me NAME which of these you are: {chat.list_names()}")

    def confirm_sender(self, mismatch: "Mismatch") -> None:
        """Check that the player picked their own name in a chat, when their record suggests not.

        A script cannot be asked, so this default always raises `NotRecorded`.
        """
        raise NotRecorded(f"{mismatch.describe()}: if you are {mismatch.sender}, add --force")

    def played_hard(self, keeping: int, games: int) -> bool | None:
        """Say whether the player used hard mode, or return None if that is not known.

        This is asked when nearly all imported games obey hard mode's rule. `keeping` is the number
        that obey it, and `games` is the total.
        """
        return None

    def wants_totals(self, totals: Totals) -> bool:
        """Say whether to save the NYT's statistics (games, wins and streaks) found in a file."""
        return self.accepts_offers
