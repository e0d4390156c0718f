"""Asks the player at a terminal about whatever is in doubt while games are being recorded."""

import re
from collections.abc import Sequence
from datetime import date
from typing import TYPE_CHECKING

from wordlebot._cli.options import parse_day
from wordlebot._cli.output import at_terminal, say, say_error
from wordlebot._cli.prompt.pastes import drop_rest_of_paste
from wordlebot._cli.prompt.picture_questions import ask_about_rows, ask_which_game
from wordlebot._cli.prompt.questions import confirm, read_reply
from wordlebot._cli.prompt.terminal import ask
from wordlebot._cli.views.days import list_plan, list_possible_days
from wordlebot._cli.views.games import name_game
from wordlebot._game.match import Match
from wordlebot._game.vocabulary import Vocabulary
from wordlebot._habits.stats import Totals
from wordlebot._intake.accounts import DatedAccount
from wordlebot._intake.days import Calendar, Dating
from wordlebot._intake.plans import Plan
from wordlebot._intake.player import NotRecorded, Player
from wordlebot._messages import WordlebotError, pluralize, quote
from wordlebot._pictures.reading import Doubt, Reading
from wordlebot._record.saved_games import SavedGame

if TYPE_CHECKING:
    from wordlebot._chats.results import ChatResults
    from wordlebot._intake.wrong_sender import Mismatch


def find_player(vocabulary: Vocabulary, *, accepts_offers: bool) -> Player:
    """Return the object that answers questions, such as which day a screenshot is from.

    At a terminal, that object asks the player. In a script, it answers without asking.
    """
    if at_terminal():
        return TerminalPlayer(vocabulary, accepts_offers=accepts_offers)
    return Player(accepts_offers=accepts_offers)


class TerminalPlayer(Player):
    """Asks the player at a terminal about anything in doubt while games are being recorded.

    With `--yes`, most questions that have a default reply are skipped, and that reply is used.
    """

    def __init__(self, vocabulary: Vocabulary, *, accepts_offers: bool) -> None:
        super().__init__(accepts_offers=accepts_offers)
        self._vocabulary = vocabulary

    def choose_game(self, readings: Sequence[Reading]) -> Reading:
        return ask_which_game(readings, self._vocabulary) if readings[1:] else readings[0]

    def settle_doubt(self, reading: Reading, doubt: Doubt, empty: Match) -> Reading:
        if self.accepts_offers and doubt.has_offer:
            return super().settle_doubt(reading, doubt, empty)
        return ask_about_rows(reading, doubt, empty)

    def choose_day(self, dated: DatedAccount, dating: Dating, calendar: Calendar) -> date:
        if self.accepts_offers and dating.likeliest:
            return dating.likeliest
        say(f"Which day is {dated.label} of?", "bold")
        for line in list_possible_days(dated, dating, calendar):
            say(line)
        days = [possible.day for possible in dating.days]
        if not days:
            request = "Type its date, or Enter for none:"
        else:
            others = "a number, " if days[1:] else ""
            request = f"Enter takes {days[0]}. Or type {others}a date, or n for none:"
        while True:
            try:
                if not (day := _read_choice(ask(request).strip(), days, calendar.today)):
                    raise NotRecorded(f"{dated.label} is not recorded, as it has no day")
                calendar.check_day(dated.account, day)
                return day
            except NotRecorded:
                raise
            except WordlebotError as error:
                # Discard the rest of any paste, since a blank line in it would count as Enter and
                # accept the suggested day.
                drop_rest_of_paste()
                say_error(error)

    def check_may_replace(self, dated: DatedAccount, rival: SavedGame) -> None:
        say(f"Your game of {rival.setup.day} is {name_game(rival)}.")
        if not confirm(f"Replace it with {dated.label}?", default=False):
            raise NotRecorded(f"{dated.label} is not recorded, and your record is as it was")

    def check_plan(self, plan: Plan) -> Plan:
        if self.accepts_offers:
            return plan
        shown = list[list[str]]()
        while True:
            entries = list_plan(plan, self._vocabulary)
            for lines in entries:
                # After a change, only the games that it affects are listed again.
                if lines[0].split() not in (earlier[0].split() for earlier in shown):
                    for line in lines:
                        say(line, whole=True)
            if not shown:
                say('To change a line, type its number and a day or "no", as in "1 today".', "dim")
            shown = entries
            count = sum(game.day is not None for game in plan.games)
            question = f"Record {pluralize(count, 'game')}? [Y/n]" if count else "Enter goes on:"
            typed = ask(question).strip()
            if not typed or read_reply(typed):
                return plan
            if read_reply(typed) is False:
                return plan.without_games()
            try:
                plan = _change_plan(plan, typed)
            except WordlebotError as error:
                drop_rest_of_paste()
                say_error(error)

    def name_answer(self, last_guess: str) -> str:
        if confirm(f"Was {self._vocabulary.show(last_guess)} the answer?", default=None):
            return last_guess
        while True:
            try:
                return self._vocabulary.read(ask("What was the answer? "))
            except WordlebotError as error:
                say_error(error)

    def choose_sender(self, chat: "ChatResults") -> str:
        names = dict(enumerate(chat.players, 1))
        for number, name in names.items():
            say(f"{number:3}  {name}, {pluralize(len(chat.players[name]), 'game')}")
        while typed := ask(
            "Which are you? Type a number or a name. Enter records nothing:"
        ).strip():
            try:
                is_number = typed in map(str, names)
                return names[int(typed)] if is_number else chat.find_player(typed)
            except WordlebotError as error:
                say_error(error)
        raise NotRecorded("nothing is recorded")

    def confirm_sender(self, mismatch: "Mismatch") -> None:
        say(f"Wait: {mismatch.describe()}.")
        if mismatch.earlier_games:
            question = f"Take them out, and record those of {mismatch.sender}?"
        else:
            question = f"Are you really {mismatch.sender}?"
        if not confirm(question, default=False):
            raise NotRecorded("nothing is recorded")

    def played_hard(self, keeping: int, games: int) -> bool:
        question = f"{keeping:,} of {games:,} games keep to hard mode. Did you play in it?"
        return confirm(question, default=None)

    def wants_totals(self, totals: Totals) -> bool:
        played = pluralize(totals.played, "game")
        question = f"It also has your NYT totals: {played} up to {totals.through}. Carry them over?"
        return self.accepts_offers or confirm(question)


def _read_choice(typed: str, days: list[date], today: date) -> date | None:
    """Return the day that the player chose for a game, or None if the player chose no day.

    `typed` is a position in `days`, a date, or "n" for no day. An empty reply picks `days[0]`.
    """
    if not typed or read_reply(typed):
        return days[0] if days else None
    if read_reply(typed) is False:
        return None
    # A single digit picks one of the listed days. A longer number is read as a puzzle's number.
    if re.fullmatch(r"\d", typed):
        if not 1 <= int(typed) <= len(days):
            raise WordlebotError(f"there is no choice {typed}")
        return days[int(typed) - 1]
    return parse_day(typed, today)


def _change_plan(plan: Plan, typed: str) -> Plan:
    change = re.fullmatch(r"(\d{1,6})[\s:=]+(\S+)", typed)
    if not change:
        raise WordlebotError(f"{quote(typed)} is not y, n, or a number and a day")
    if not 1 <= int(change[1]) <= len(plan.games):
        raise WordlebotError(f"there is no game {change[1]}")
    index = int(change[1]) - 1
    game = plan.games[index]
    if (reply := read_reply(change[2])) is None:
        return plan.with_day(index, parse_day(change[2], plan.calendar.today))
    if not reply:
        return plan.with_day(index, None)
    if not (day := game.day or game.dating.likeliest):
        raise WordlebotError(f"the day of game {change[1]} is not known, so type it")
    return plan.with_day(index, day)
