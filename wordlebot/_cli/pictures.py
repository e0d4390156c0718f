"""A screenshot in the place of a command's rows: reading it, showing it, and asking about it."""

from contextlib import suppress
from dataclasses import replace
from pathlib import Path
from typing import NamedTuple

from wordlebot._cli.context import GameContext
from wordlebot._cli.output import at_terminal, get_console, say, say_error
from wordlebot._cli.prompt.questions import confirm
from wordlebot._cli.prompt.terminal import ask
from wordlebot._cli.views.days import tell_day_taken
from wordlebot._cli.views.several_boards import draw_played_rows
from wordlebot._intake.accounts import DatedAccount
from wordlebot._intake.days import Calendar, Sign
from wordlebot._intake.pictures import take_reading
from wordlebot._intake.player import NotRecorded, Player
from wordlebot._intake.settling import settle_day
from wordlebot._messages import WordlebotError
from wordlebot._pictures.colours import UNKNOWN
from wordlebot._pictures.files import grab_clipboard, open_picture
from wordlebot._pictures.reader import read_picture
from wordlebot._pictures.reading import Reading
from wordlebot._play.rows import read_row


class ShownGame(NamedTuple):
    """The game in a picture, and a context that has as many boards as it has."""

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
        """Settle its day, and say which is taken. Raise `NotRecorded` if it is to have none."""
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


def read_shown_game(context: GameContext, path: Path | None) -> ShownGame:
    """Read a picture, or with no path the clipboard's. Ask about any row that is in doubt."""
    picture = open_picture(path) if path else grab_clipboard()
    reading = read_picture(picture, context.match.vocabulary)
    context = context.with_boards_unless_given(len(reading.clues))
    reading = _settle_rows(context, reading)
    day = context.options.day
    return ShownGame(context, take_reading(reading, context.setup, context.match, day))


def _settle_rows(context: GameContext, reading: Reading) -> Reading:
    """Ask about each row that is in doubt, offering its likeliest reading."""
    reading.check_boards(context.match)
    if not at_terminal():
        reading.check_is_sure()
    while reading.doubtful:
        row = reading.doubtful[0]
        offer, question = reading.rows[row], f"row {row + 1} of {reading.name}"
        is_right = UNKNOWN not in offer and confirm(f"Is {question} {offer.upper()}?", None)
        typed = offer if is_right else _ask_about(reading, f"Type {question}, like {offer}")
        try:
            word, clues = read_row(typed, context.match, context.settings.emoji)
            reading = reading.with_row(row, word or reading.guesses[row], clues)
        except WordlebotError as error:
            say_error(error)
    return reading


def _ask_about(reading: Reading, request: str) -> str:
    """Ask for a fact that the player may not know, and may then give the picture up."""
    if not (typed := ask(f"{request}, or Enter to leave it out: ").strip()):
        raise WordlebotError(f"{reading.name} is left out")
    return typed
