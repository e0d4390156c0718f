"""The questions that may come up while games are recorded, and the replies when nobody is there."""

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


class NotRecorded(WordlebotError):
    """A game that is sound, but is left out as its day is in doubt or has another game."""


class Player:
    """Answers questions for a player who cannot be asked, as in a script.

    Everything that is in doubt is refused. With `accepts_offers`, which `--yes` sets, each reply is
    instead the one that Enter would give. `TerminalPlayer` overrides each method to ask for real.
    """

    def __init__(self, *, accepts_offers: bool = False) -> None:
        self.accepts_offers = accepts_offers

    def choose_game(self, readings: Sequence[Reading]) -> Reading:
        """Say which of the games in a picture is meant."""
        return pick_only_game(readings)

    def settle_doubt(self, reading: Reading, doubt: Doubt, empty: Match) -> Reading:
        """Return the reading with a doubt about its rows settled, or raise to give it up."""
        if self.accepts_offers and doubt.has_offer:
            return reading.without_doubt(doubt)
        raise reading.refuse(doubt, empty.turn_limit, has_flags=True)

    def choose_day(self, dated: DatedAccount, dating: Dating, calendar: Calendar) -> date:
        """Choose the day of a game whose day is not sure.

        Raise `NotRecorded` to leave the game out.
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
        """Raise `NotRecorded` unless a game is to take the place of a different one."""
        day = rival.setup.day
        raise NotRecorded(
            f"{day} already has another game: to replace that, add --date {day}, "
            f"or else give the day of {dated.label} with --date"
        )

    def check_plan(self, plan: Plan) -> Plan:
        """Accept or change the days that are offered for the pictures of a folder."""
        return plan if self.accepts_offers else plan.without_doubts()

    def name_answer(self, last_guess: str) -> str:
        """Name the answer of a typed game that took every turn, and so may be won or lost."""
        raise WordlebotError(
            f"the game took every turn, so it may be won or lost: add --answer {last_guess} "
            "if you won, or else --answer WORD with the word that you missed"
        )

    def choose_sender(self, chat: "ChatResults") -> str:
        """Say which of the people in a chat the player is."""
        raise WordlebotError(f"say with --me NAME which of these you are: {chat.list_names()}")

    def played_hard(self, keeping: int, games: int) -> bool | None:
        """Say whether games that nearly all obey hard mode were played in it.

        None means not known.
        """
        return None

    def wants_totals(self, totals: Totals) -> bool:
        """Say whether to carry over the totals that came with the NYT's games."""
        return self.accepts_offers
