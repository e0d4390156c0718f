"""Reads a screenshot that is given in place of a command's rows, shows it, and settles its day."""

from contextlib import suppress
from dataclasses import replace
from pathlib import Path
from typing import NamedTuple

from wordlebot._cli.context import GameContext
from wordlebot._cli.output import get_console, say
from wordlebot._cli.prompt.player import find_player
from wordlebot._cli.views.days import tell_day_taken
from wordlebot._cli.views.several_boards import draw_played_rows
from wordlebot._intake.accounts import DatedAccount
from wordlebot._intake.days import Calendar, Sign
from wordlebot._intake.pictures import settle_rows, take_reading
from wordlebot._intake.player import NotRecorded, Player
from wordlebot._intake.settling import settle_day
from wordlebot._pictures.files import grab_clipboard, open_picture
from wordlebot._pictures.reader import read_picture
from wordlebot._pictures.reading import EmptyBoard


class ShownGame(NamedTuple):
    """The game in a picture, and a context that is set up with the same number of boards."""

    context: GameContext
    dated: DatedAccount

    def draw(self) -> None:
        """Show what was read, on the standard error, so that a share text or JSON stays clean."""
        account = self.dated.account
        match = self.context.match.with_rows(account.guesses, account.clues)
        say("I read:", "dim", stderr=True)
        get_console(stderr=True).print(draw_played_rows(match, self.context.settings.active_theme))
        say(stderr=True)

    def with_answers(self, answers: tuple[str, ...]) -> "ShownGame":
        account = self.dated.account._replace(answers=answers)
        return self._replace(dated=replace(self.dated, account=account))

    def with_day(self, player: Player) -> "ShownGame":
        """Settle the game's day, and say which was taken.

        Raise `NotRecorded` if it is to have none.
        """
        calendar = Calendar(self.context.record, self.context.setup)
        possible = settle_day(self.dated, calendar, player)
        is_under_way = not self.dated.is_finished and possible.day == calendar.today
        if possible.sign is not Sign.STATED and not is_under_way:
            say(tell_day_taken(possible), "dim", stderr=True)
        return ShownGame(self.context.on_day(possible.day), replace(self.dated, day=possible.day))

    def with_day_if_sure(self) -> "ShownGame":
        """Settle its day if that needs no question. Otherwise it stays today's."""
        with suppress(NotRecorded):
            return self.with_day(Player())
        return self


def read_shown_game(context: GameContext, path: Path | None, *, accepts_offers: bool) -> ShownGame:
    """Read a picture, or with no path the clipboard's, and settle what is in doubt about its rows.

    Raise `EmptyBoard` if nothing has been played on its board.
    """
    picture = open_picture(path) if path else grab_clipboard()
    vocabulary = context.match.vocabulary
    player = find_player(vocabulary, accepts_offers=accepts_offers)
    reading = player.choose_game(read_picture(picture, vocabulary))
    context = context.with_boards_unless_given(len(reading.clues))
    reading = settle_rows(reading, context.match, player)
    if reading.turns:
        context = context.with_turns(reading.turns)
    dated = take_reading(reading, context.setup, context.match, context.options.day)
    return ShownGame(context, dated)


def read_game_under_way(
    context: GameContext, path: Path | None, *, accepts_offers: bool
) -> ShownGame | None:
    """Read a picture for a game that may just be starting. Return None for an empty board."""
    with suppress(EmptyBoard):
        return read_shown_game(context, path, accepts_offers=accepts_offers)
    return None
