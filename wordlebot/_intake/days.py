"""Works out on which day a game was played, or lists the likely days if that is uncertain.

The time at which a screenshot was taken is trusted, unless other evidence contradicts it. The
file's modification time is only a hint, since copying a file changes it. An old puzzle with the
same answer is also only a hint, since about one in ten of the NYT's recent answers is a repeat.
"""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from datetime import date, timedelta
from enum import Enum, auto
from functools import cached_property
from typing import NamedTuple

from wordlebot._daily.calendar import FIRST_DAY, NYT_TURNS, day_of, puzzle_on
from wordlebot._game.evidence import Account
from wordlebot._intake.accounts import DatedAccount
from wordlebot._messages import WordlebotError
from wordlebot._pictures.times import Moment
from wordlebot._play.setup import Setup
from wordlebot._record.record import Record
from wordlebot._record.saved_games import SavedGame

# Before this hour, a picture may well show the puzzle of the day that has just ended.
_END_OF_NIGHT = 2
# A game is matched to a puzzle with the same answer if that puzzle is at most this many days old.
# The NYT does not repeat answers so soon: up to August 2026, the shortest gap was 524 days.
_RECENT_DAYS = 14
# An emoji grid needs at least this many rows to identify a game, since different games often give
# the same short grid.
_TELLING_GRID = 3


class Sign(Enum):
    """The kinds of evidence that a game was played on a certain day."""

    STATED = auto()
    TODAY = auto()  # no evidence, except that most games are today's
    TAKEN = auto()  # the picture was taken on that day
    SAVED = auto()  # the picture's file was saved on that day
    NIGHT_BEFORE = auto()  # the picture was taken or saved just after that day ended
    ANSWER = auto()  # that day's known answer is the game's answer
    SHARED = auto()  # that day's saved game is only an emoji grid, and its colours match
    RECORDED = auto()  # a game with the same guesses is already saved for that day


class PossibleDay(NamedTuple):
    """A day on which a game may have been played, and the kind of evidence for that day."""

    day: date
    sign: Sign


class Dating(NamedTuple):
    """The days on which a game may have been played, with the likeliest first.

    If `is_sure` is true, there is exactly one day.
    """

    days: Sequence[PossibleDay]
    is_sure: bool = False

    @classmethod
    def sure(cls, day: date, sign: Sign) -> "Dating":
        return cls([PossibleDay(day, sign)], is_sure=True)

    @property
    def likeliest(self) -> date | None:
        return self.days[0].day if self.days else None


class Calendar:
    """Works out on which day a game was played, using the saved games and the past answers."""

    def __init__(self, record: Record, setup: Setup) -> None:
        self.today = record.today
        self._record = record.quiet
        self._setup = setup.with_full_paths()

    def find_days(self, dated: DatedAccount) -> Dating:
        """Return the days on which a game may have been played, and whether the day is certain."""
        if dated.day:
            return Dating.sure(dated.day, Sign.STATED)
        if dated.times is None:
            return self._date_typed_game(dated.account)
        taken = [moment for moment in dated.times.taken if self._has_puzzle(moment.day)]
        saved = dated.times.saved
        if not (saved and self._has_puzzle(saved.day)):
            saved = Moment(self.today)
        # An ambiguous date gives two moments with the same hour: 03-04 is 3 April or 4 March. The
        # one nearer to the file's modification time is put first.
        if len({moment.hour for moment in taken}) == 1:
            taken.sort(key=lambda moment: abs(moment.day - saved.day))
        if dated.is_finished:
            return self._date_finished_game(dated.account, taken, saved)
        if not taken and saved.day == self.today:
            return Dating.sure(self.today, Sign.TODAY)
        return self._date_by_time(dated.account, taken, saved)

    def find_rival(self, account: Account, day: date) -> SavedGame | None:
        """Return the game that is saved for a day, unless it is the same as the given game."""
        game = self._games.get(day)
        is_same = game and (game.has_guesses(account.guesses) or game.is_completed_by(account))
        return None if is_same else game

    def add_known_result(self, account: Account, day: date) -> Account:
        """Work out how a list of guesses ended, from the score or emoji grid saved for `day`.

        If the saved result is a win, the game is marked as won. If it is a loss that was saved with
        the missed word, the game gets that word as its answer. Nothing changes if the game already
        has colours or an answer, or if its guesses do not fit the saved result.
        """
        game = self._games.get(day)
        if account.clues or account.answers or not (game and game.is_completed_by(account)):
            return account
        if game.outcome.score:
            return account._replace(won=True)
        return (
            account
            if set(game.answers) & set(account.guesses)
            else account._replace(answers=game.answers)
        )

    def is_recorded(self, account: Account, day: date) -> bool:
        """Tell whether the game that is saved for a day has the same guesses as the given game."""
        return day in self._games and self._games[day].has_guesses(account.guesses)

    def find_copies(self, account: Account, day: date) -> list[SavedGame]:
        """Find saved games of other days that have the same guesses as the given game."""
        days = self._days_by_guesses.get(account.guesses, [])
        return [self._games[other] for other in days if other != day]

    def check_day(self, account: Account, day: date) -> None:
        """Raise an error if a game cannot have been played on the day that the player named."""
        if not self._has_puzzle(day):
            raise WordlebotError(f"the day must be from {FIRST_DAY} to today, not {day}")
        if self._is_ruled_out(account, day):
            raise WordlebotError(f"the game does not fit the known answer of {day}")

    def _date_typed_game(self, account: Account) -> Dating:
        """Assume that a typed game is today's, unless its answer was that of another recent day."""
        word = account.answers[0] if account.answers else account.guesses[-1]
        is_possible = not account.clues or self._fits(account, word)
        days = self._days_by_answer.get(word, []) if is_possible else []
        recent = [day for day in days if _is_recent(day, self.today)]
        if not recent or self.today in recent:
            return Dating.sure(self.today, Sign.TODAY)
        today = [] if self._is_ruled_out(account, self.today) else [self.today]
        return Dating(_with_sign(recent, Sign.ANSWER) + _with_sign(today, Sign.TODAY))

    def _date_finished_game(self, account: Account, taken: list[Moment], saved: Moment) -> Dating:
        shown = [moment.day for moment in taken or [saved]]
        by_time = self._date_by_time(account, taken, saved)
        recorded = self._days_by_guesses.get(account.guesses, [])
        for day in recorded:
            if not taken or any(_is_recent(day, other) for other in shown):
                return Dating.sure(day, Sign.RECORDED)

        shared = [
            day
            for day in self._find_shared_days(account)
            if any(_is_recent(day, other) for other in shown)
        ]
        if len(shared) == 1 and not self._is_ruled_out(account, shared[0]):
            return Dating.sure(shared[0], Sign.SHARED)

        answered = self._find_answered_days(account)
        recent = [day for day in answered if any(_is_recent(day, other) for other in shown)]
        on_time = [day for day, _ in by_time.days if day in answered]
        next_to = [day for day in recent if any(abs((day - other).days) <= 1 for other in shown)]
        if word := account.found_word:
            # The puzzle with this answer may be a day before or after the picture was taken,
            # because of time zones or a picture taken the next morning. If only the file's
            # modification time is known, the puzzle may be up to `_RECENT_DAYS` older.
            near = next_to if taken else recent
            proven = on_time or [day for day in near if not self.find_rival(account, day)]
            against = answered
        else:
            # The colours of a lost game fit many old answers by chance. So a fitting answer is
            # evidence only if its day is within a day of the picture's date.
            proven = on_time
            against = next_to
            recent = next_to
        if len(proven) == 1:
            return Dating.sure(proven[0], Sign.ANSWER)
        if by_time.is_sure and not (against or recorded):
            return by_time

        free = [one for one in by_time.days if not self._had_other_word(account, one.day)]
        days = [
            *_with_sign(recorded, Sign.RECORDED),
            *_with_sign(recent, Sign.ANSWER),
            *free,
            *_with_sign(answered if word or len(answered) == 1 else [], Sign.ANSWER),
            *by_time.days,
        ]
        first_of_each = dict[date, PossibleDay]()
        for possible in days:
            first_of_each.setdefault(possible.day, possible)
        return Dating(list(first_of_each.values()))

    def _date_by_time(self, account: Account, taken: list[Moment], saved: Moment) -> Dating:
        """List the days suggested by when a picture was taken or saved.

        A day is left out if its published answer does not fit the game.
        """
        days = []
        for moment in taken or [saved]:
            if moment.hour is not None and moment.hour < _END_OF_NIGHT and moment.day > FIRST_DAY:
                days.append(PossibleDay(moment.day - timedelta(1), Sign.NIGHT_BEFORE))
            days.append(PossibleDay(moment.day, Sign.TAKEN if taken else Sign.SAVED))
        days = [one for one in days if not self._is_ruled_out(account, one.day)]
        free = [one for one in days if not self._had_other_word(account, one.day)]
        if [one.sign for one in free] == [Sign.TAKEN]:
            return Dating(free, is_sure=True)
        return Dating(free + [one for one in days if one not in free])

    def _find_shared_days(self, account: Account) -> list[date]:
        """List the days whose saved game is only an emoji grid that matches this game's colours.

        The list is empty for a very short game, since its grid could match by chance.
        """
        if len(account.guesses) < _TELLING_GRID:
            return []
        games = (game for game in self._games.values() if game.clues == account.clues)
        return [game.setup.day for game in games if game.is_completed_by(account)]

    def _find_answered_days(self, account: Account) -> list[date]:
        """List the days whose known answers fit a finished game, with the latest first."""
        if word := account.found_word:
            return self._days_by_answer.get(word, [])
        return [day for day, answer in self._answers.items() if self._fits(account, answer)]

    def _is_ruled_out(self, account: Account, day: date) -> bool:
        """Tell whether a day has a published answer that does not fit the game."""
        published = self._record.published.get(puzzle_on(day)) if self._setup.uses_history else None
        return bool(published and not self._fits(account, published))

    def _had_other_word(self, account: Account, day: date) -> bool:
        """Tell whether a day seems to have had a different answer from the given game.

        The evidence is the day's known answer or, failing that, the game saved for the day.
        """
        if answer := self._answers.get(day):
            return not self._fits(account, answer)
        rival = self.find_rival(account, day)
        word = account.found_word
        return bool(rival and not (word and rival.fits(word)))

    def _has_puzzle(self, day: date) -> bool:
        return FIRST_DAY <= day <= self.today

    @staticmethod
    def _fits(account: Account, answer: str) -> bool:
        return account.may_have_answer(answer, NYT_TURNS)

    @cached_property
    def _games(self) -> dict[date, SavedGame]:
        return {game.setup.day: game for game in self._record.list_counted(self._setup.series)}

    @cached_property
    def _days_by_guesses(self) -> dict[tuple[str, ...], list[date]]:
        days = defaultdict(list)
        for day, game in reversed(self._games.items()):
            days[game.guesses[: game.max_turns]].append(day)
        return dict(days)

    @cached_property
    def _answers(self) -> dict[date, str]:
        """The known answers by day, latest first. Each is published or was found by the player."""
        if not self._setup.uses_history:
            return {}
        answers = self._record.load_history(puzzle_on(self.today) + 1).answers
        return {day_of(puzzle): answers[puzzle] for puzzle in sorted(answers, reverse=True)}

    @cached_property
    def _days_by_answer(self) -> dict[str, list[date]]:
        days = defaultdict(list)
        for day, answer in self._answers.items():
            days[answer].append(day)
        return dict(days)


def _is_recent(day: date, seen_on: date) -> bool:
    """Tell whether `day` is between two weeks before `seen_on` and one day after it.

    The extra day allows for a player whose time zone is ahead.
    """
    return -1 <= (seen_on - day).days <= _RECENT_DAYS


def _with_sign(days: Iterable[date], sign: Sign) -> list[PossibleDay]:
    return [PossibleDay(day, sign) for day in days]
