"""Assigns a day to each game in a folder of pictures, so that no day gets two games."""

from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from datetime import date
from typing import NamedTuple

from wordlebot._intake.accounts import DatedAccount
from wordlebot._intake.days import Calendar, Dating, Sign
from wordlebot._record.saved_games import SavedGame
from wordlebot._user_files.paths import is_from_chat_app


class PlannedGame(NamedTuple):
    """A game from a picture, the days on which it may have been played, and the day chosen."""

    dated: DatedAccount
    dating: Dating
    day: date | None = None  # the chosen day, or None if the game will not be saved
    # The rival is a different game already saved for the day. The planned game either replaces the
    # rival or is left out.
    rival: SavedGame | None = None
    may_be_a_friends: bool = False  # true if it is left out because it came through a chat app

    @property
    def is_sure(self) -> bool:
        return self.dating.is_sure and self.day is not None and not self.dated.is_cropped


@dataclass(frozen=True)
class Plan:
    """A proposed day for each of several games, which the player may change before saving."""

    games: tuple[PlannedGame, ...]
    calendar: Calendar

    @property
    def is_sure(self) -> bool:
        return all(game.is_sure for game in self.games)

    def with_day(self, index: int, day: date | None) -> "Plan":
        """Give a game the day that the player names, or leave the game out if `day` is None.

        If another game in the plan had that day, that game is left without a day.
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
        """Return an empty plan, for when the player declines to save any of the games."""
        return replace(self, games=())

    def without_doubts(self) -> "Plan":
        """Leave out each game whose day is uncertain or whose picture is cropped."""
        games = (game if game.is_sure else game._replace(day=None) for game in self.games)
        return replace(self, games=tuple(games))


def make_plan(accounts: Sequence[DatedAccount], calendar: Calendar, *, are_own: bool) -> Plan:
    """Propose for each game its likeliest day that no other game has taken.

    Games whose day is certain are placed first. A picture from a chat app gets no day, since it may
    be a friend's game, whose review would spoil the puzzle. `are_own` lifts that rule: it means
    that the player has said the pictures are their own.
    """
    friends = [] if are_own else list(_find_friends_games(accounts, calendar))
    held_back = {game.dated for game in friends}
    accounts = [dated for dated in accounts if dated not in held_back]
    datings = _weigh_together(accounts, [calendar.find_days(dated) for dated in accounts])
    planned = {}
    taken = dict[date, str | None]()  # maps each day assigned so far to its game's answer
    for index in sorted(range(len(accounts)), key=lambda index: _rank_claim(datings[index])):
        planned[index] = _offer_day(accounts[index], datings[index], taken, calendar)
        if day := planned[index].day:
            taken[day] = accounts[index].account.found_word
    games = [*(planned[index] for index in range(len(accounts))), *friends]
    return Plan(tuple(sorted(games, key=_find_place_in_list)), calendar)


def _find_friends_games(
    accounts: Sequence[DatedAccount], calendar: Calendar
) -> Iterator[PlannedGame]:
    """Yield the games that came through a chat app, except for copies of the player's own."""
    for dated in accounts:
        if is_from_chat_app(dated.name):
            dating = calendar.find_days(dated)
            if not (dating.is_sure and dating.days[0].sign is Sign.RECORDED):
                yield PlannedGame(dated, dating, may_be_a_friends=True)


def _weigh_together(accounts: Sequence[DatedAccount], datings: list[Dating]) -> list[Dating]:
    """Revise each game's possible days by comparing it with the other pictures in the folder.

    The games in `accounts` must be sorted with the earliest picture first.
    """
    sure = Counter(d.likeliest for d in datings if d.is_sure and d.days[0].sign != Sign.RECORDED)
    by_file = Counter(dating.likeliest for dating in datings if _rests_on_file_time(dating))
    weighed = []
    words = set[str | None]()
    for dated, dating in zip(accounts, datings, strict=True):
        word = dated.account.found_word
        if dating.is_sure and dating.days[0].sign != Sign.RECORDED:
            # A game's day is in doubt if another game has that day too, since one may be a
            # friend's. It is also in doubt if an earlier picture has the same answer, since this
            # picture may be a later copy.
            is_repeat = word and word in words and dating.days[0].sign is Sign.TAKEN
            dating = dating._replace(is_sure=sure[dating.likeliest] == 1 and not is_repeat)
        elif _rests_on_file_time(dating) and by_file[dating.likeliest] > 1:
            # Several files with the same modification date were probably copied on that date, so it
            # says nothing about when their games were played.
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
    """Return a sort key for the order in which games are given their days.

    Games whose day is certain come first, and games dated only by their file's modification time
    come last. Within each group, the earliest game comes first.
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
            # Another game already has this day and this answer, so this game is probably a friend's
            # attempt at the same puzzle. No other day is tried for it.
            break
    first = dating.likeliest
    rival = calendar.find_rival(dated.account, first) if first else None
    return PlannedGame(dated, dating, None, rival)


def _find_place_in_list(game: PlannedGame) -> date:
    return game.day or game.dating.likeliest or date.max
