"""Shares out days among the games in a folder of pictures, so that no day gets two games."""

from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from datetime import date
from typing import NamedTuple

from wordlebot._intake.accounts import DatedAccount
from wordlebot._intake.days import Calendar, Dating, Sign
from wordlebot._record.saved_games import SavedGame


class PlannedGame(NamedTuple):
    """A game, the days that it may be of, and the day that the plan gives it."""

    dated: DatedAccount
    dating: Dating
    day: date | None = None  # None if it is to be left out
    rival: SavedGame | None = None  # the game that it would replace, or that keeps it out

    @property
    def is_sure(self) -> bool:
        return self.dating.is_sure and self.day is not None and not self.dated.is_cropped


@dataclass(frozen=True)
class Plan:
    """The days that are offered to the player for some games. The player may change any of them."""

    games: tuple[PlannedGame, ...]
    calendar: Calendar

    @property
    def is_sure(self) -> bool:
        return all(game.is_sure for game in self.games)

    def with_day(self, index: int, day: date | None) -> "Plan":
        """Give a game the day that the player names, or leave it out if `day` is None.

        Any other game that had that day loses it.
        """
        game = self.games[index]
        if day:
            self.calendar.check_day(game.dated.account, day)
            rival = self.calendar.find_rival(game.dated.account, day)
            dated = replace(game.dated, may_replace=True)
            game = PlannedGame(dated, Dating.sure(day, Sign.STATED), day, rival)
        else:
            game = game._replace(day=None, rival=None)
        others = [one._replace(day=None) if one.day == day else one for one in self.games]
        return replace(self, games=(*others[:index], game, *others[index + 1 :]))

    def without_games(self) -> "Plan":
        """Turn the whole offer down."""
        return replace(self, games=())

    def without_doubts(self) -> "Plan":
        """Leave out each game whose day is not sure."""
        games = (game if game.is_sure else game._replace(day=None) for game in self.games)
        return replace(self, games=tuple(games))


def make_plan(accounts: Sequence[DatedAccount], calendar: Calendar) -> Plan:
    """Offer each game its likeliest day that is free. Those that are sure choose first."""
    datings = _weigh_together(accounts, [calendar.find_days(dated) for dated in accounts])
    planned = {}
    taken = dict[date, str | None]()  # each day that is given out, with its game's answer
    for index in sorted(range(len(accounts)), key=lambda index: _rank_claim(datings[index])):
        planned[index] = _offer_day(accounts[index], datings[index], taken, calendar)
        if day := planned[index].day:
            taken[day] = accounts[index].account.found_word
    games = (planned[index] for index in range(len(accounts)))
    return Plan(tuple(sorted(games, key=_find_place_in_list)), calendar)


def _weigh_together(accounts: Sequence[DatedAccount], datings: list[Dating]) -> list[Dating]:
    """Adjust each game's days for what the other pictures show.

    The accounts run from the earliest.
    """
    sure = Counter(d.likeliest for d in datings if d.is_sure and d.days[0].sign != Sign.RECORDED)
    by_file = Counter(dating.likeliest for dating in datings if _rests_on_file_time(dating))
    weighed = []
    words = set[str | None]()
    for dated, dating in zip(accounts, datings, strict=True):
        word = dated.account.found_word
        if dating.is_sure and dating.days[0].sign != Sign.RECORDED:
            # With two games on one day, or one answer on two days, one of them may be a friend's
            # game or a copy. Neither is then sure.
            is_repeat = word and word in words and dating.days[0].sign is Sign.TAKEN
            dating = dating._replace(is_sure=sure[dating.likeliest] == 1 and not is_repeat)
        elif _rests_on_file_time(dating) and by_file[dating.likeliest] > 1:
            # Files that were copied together all have the day of the copying, which therefore says
            # nothing.
            dating = Dating([one for one in dating.days if one.sign is Sign.ANSWER] or dating.days)
        weighed.append(dating)
        words.add(word)
    by_file = Counter(dating.likeliest for dating in weighed if _rests_on_file_time(dating))
    return [
        Dating([]) if _rests_on_file_time(dating) and by_file[dating.likeliest] > 1 else dating
        for dating in weighed
    ]


def _rests_on_file_time(dating: Dating) -> bool:
    signs = [possible.sign for possible in dating.days]
    return Sign.SAVED in signs and signs[0] in (Sign.SAVED, Sign.NIGHT_BEFORE)


def _rank_claim(dating: Dating) -> tuple[bool, bool, date]:
    """Return a sort key for the order in which games choose their days.

    Sure games choose first, then those whose pictures say when they were taken, from the earliest.
    """
    return not dating.is_sure, _rests_on_file_time(dating), dating.likeliest or date.max


def _offer_day(
    dated: DatedAccount, dating: Dating, taken: Mapping[date, str | None], calendar: Calendar
) -> PlannedGame:
    word = dated.account.found_word
    for day, sign in dating.days:
        rival = calendar.find_rival(dated.account, day)
        if day not in taken and (dated.may_replace or not rival):
            return PlannedGame(dated, dating, day, rival)
        if sign is Sign.ANSWER or (word and taken.get(day) == word):
            break  # It is a second game of that day's puzzle, and most likely a friend's.
    first = dating.likeliest
    rival = calendar.find_rival(dated.account, first) if first else None
    return PlannedGame(dated, dating, None, rival)


def _find_place_in_list(game: PlannedGame) -> date:
    return game.day or game.dating.likeliest or date.max
