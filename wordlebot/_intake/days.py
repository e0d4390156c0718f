"""Works out which day a game is of, or which days it may be of.

The time at which a picture was taken is good evidence, unless something contradicts that day. The
file's own time only suggests a day, since copying changes it. An old answer also only suggests one,
since about one answer in ten is a repeat.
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
# A day counts as recent for this many days, in which no answer is repeated. Up to August 2026, the
# shortest gap between repeats was 524 days.
_RECENT_DAYS = 14
_TELLING_GRID = 3  # a grid needs this many rows to identify a game, as shorter ones recur


class Sign(Enum):
    """The kinds of evidence for a day."""

    STATED = auto()
    TODAY = auto()  # no evidence, except that most games are today's
    TAKEN = auto()  # the picture was taken on that day
    SAVED = auto()  # the picture's file was saved on that day
    NIGHT_BEFORE = auto()  # the picture was taken or saved just after that day's midnight
    ANSWER = auto()  # that day's known answer is the game's answer
    SHARED = auto()  # the record has the same grid for that day, without words
    RECORDED = auto()  # the record has this very game for that day


class PossibleDay(NamedTuple):
    """A day that a game may be of."""

    day: date
    sign: Sign


class Dating(NamedTuple):
    """The days that a game may be of, the likeliest first. If it is sure, there is just one."""

    days: Sequence[PossibleDay]
    is_sure: bool = False

    @classmethod
    def sure(cls, day: date, sign: Sign) -> "Dating":
        return cls([PossibleDay(day, sign)], is_sure=True)

    @property
    def likeliest(self) -> date | None:
        return self.days[0].day if self.days else None


class Calendar:
    """Finds the days of games, from what the record knows of their series."""

    def __init__(self, record: Record, setup: Setup) -> None:
        self.today = record.today
        self._record = record.quiet
        self._setup = setup.with_full_paths()

    def find_days(self, dated: DatedAccount) -> Dating:
        """Weigh all that is known of a game's day."""
        if dated.day:
            return Dating.sure(dated.day, Sign.STATED)
        if dated.times is None:
            return self._date_typed_game(dated.account)
        taken = [moment for moment in dated.times.taken if self._has_puzzle(moment.day)]
        saved = dated.times.saved
        if not (saved and self._has_puzzle(saved.day)):
            saved = Moment(self.today)
        if len({moment.hour for moment in taken}) == 1:  # day and month may be swapped
            taken.sort(key=lambda moment: abs(moment.day - saved.day))
        if dated.is_finished:
            return self._date_finished_game(dated.account, taken, saved)
        if not taken and saved.day == self.today:
            return Dating.sure(self.today, Sign.TODAY)
        return self._date_by_time(dated.account, taken, saved)

    def find_rival(self, account: Account, day: date) -> SavedGame | None:
        """Find the game that counts for a day, unless it is the same game as the account."""
        game = self._games.get(day)
        is_same = game and (game.has_guesses(account.guesses) or game.is_completed_by(account))
        return None if is_same else game

    def add_known_result(self, account: Account, day: date) -> Account:
        """Add to bare guesses the result that is recorded for their day, if they fit it."""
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
        """Tell whether this very game counts for a day."""
        return day in self._games and self._games[day].has_guesses(account.guesses)

    def find_copies(self, account: Account, day: date) -> list[SavedGame]:
        """Find the games that have these very guesses, but count for other days."""
        days = self._days_by_guesses.get(account.guesses, [])
        return [self._games[other] for other in days if other != day]

    def check_day(self, account: Account, day: date) -> None:
        """Raise an error if a game cannot be of a day that the player has named."""
        if not self._has_puzzle(day):
            raise WordlebotError(f"the day must be from {FIRST_DAY} to today, not {day}")
        if self._is_ruled_out(account, day):
            raise WordlebotError(f"the game does not fit the known answer of {day}")

    def _date_typed_game(self, account: Account) -> Dating:
        """Take typed words for today's game, unless they end in a recent day's answer."""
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
            # A picture's own time may be one day off, if it is from another time zone or was taken
            # the next morning.
            near = next_to if taken else recent
            proven = on_time or [day for day in near if not self.find_rival(account, day)]
            against = answered
        else:
            # A loss fits many old answers by chance, so only the answers of the nearest days count
            # as evidence.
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
        """List the days that a picture's times point to, if their answers allow it."""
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
        """List the days that have this grid without words, if it is long enough to tell."""
        if len(account.guesses) < _TELLING_GRID:
            return []
        games = (game for game in self._games.values() if game.clues == account.clues)
        return [game.setup.day for game in games if game.is_completed_by(account)]

    def _find_answered_days(self, account: Account) -> list[date]:
        """List the days whose known answers fit a finished game, the latest first."""
        if word := account.found_word:
            return self._days_by_answer.get(word, [])
        return [day for day, answer in self._answers.items() if self._fits(account, answer)]

    def _is_ruled_out(self, account: Account, day: date) -> bool:
        """Tell whether a day's published answer is not the game's."""
        published = self._record.published.get(puzzle_on(day)) if self._setup.uses_history else None
        return bool(published and not self._fits(account, published))

    def _had_other_word(self, account: Account, day: date) -> bool:
        """Tell whether the player's own game of a day seems to have had another answer."""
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
        """The answers that are published or that the player has found, the latest first."""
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
    """Tell whether `day` is at most two weeks before `seen_on`, or one day after it.

    The day after is possible in a later time zone.
    """
    return -1 <= (seen_on - day).days <= _RECENT_DAYS


def _with_sign(days: Iterable[date], sign: Sign) -> list[PossibleDay]:
    return [PossibleDay(day, sign) for day in days]
