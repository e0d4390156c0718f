"""Reads the game in a screenshot, shows what was read, and works out the game's day."""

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
    """A game that was read from a screenshot, and the command's context adjusted to match it.

    `context` has as many boards as the screenshot shows. `dated` holds the rows, and what is known
    about the day on which they were played.
    """

    context: GameContext
    dated: DatedAccount

    def draw(self) -> None:
        """Print the rows that were read from the screenshot.

        They go to the standard error, so that they are not mixed into a share text or JSON.
        """
        account = self.dated.account
        match = self.context.match.with_rows(account.guesses, account.clues)
        say("I read:", "dim", stderr=True)
        get_console(stderr=True).print(draw_played_rows(match, self.context.settings.active_theme))
        say(stderr=True)

    def with_answers(self, answers: tuple[str, ...]) -> "ShownGame":
        account = self.dated.account._replace(answers=answers)
        return self._replace(dated=replace(self.dated, account=account))

    def with_day(self, player: Player) -> "ShownGame":
        """Return the game with its day decided, asking the player if the day is in doubt.

        If the day was inferred, a line says which day was chosen. Raise `NotRecorded` if no day can
        be chosen, or if the player declines to give one.
        """
        calendar = Calendar(self.context.record, self.context.setup)
        possible = settle_day(self.dated, calendar, player)
        is_under_way = not self.dated.is_finished and possible.day == calendar.today
        if possible.sign is not Sign.STATED and not is_under_way:
            say(tell_day_taken(possible), "dim", stderr=True)
        return ShownGame(self.context.on_day(possible.day), replace(self.dated, day=possible.day))

    def with_day_if_sure(self) -> "ShownGame":
        """Return the game with its day, if that can be worked out without asking the player.

        Otherwise return the game unchanged, so that it is treated as today's puzzle.
        """
        with suppress(NotRecorded):
            return self.with_day(Player())
        return self


def read_shown_game(context: GameContext, path: Path | None, *, accepts_offers: bool) -> ShownGame:
    """Read the game in the picture at `path`, or on the clipboard if `path` is None.

    The player is asked about any rows that cannot be read with certainty. Raise `EmptyBoard` if the
    picture's board has no guesses.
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
    """Read the game in a picture, or return None if its board has no guesses yet."""
    with suppress(EmptyBoard):
        return read_shown_game(context, path, accepts_offers=accepts_offers)
    return None
