"""Builds league tables from the results in a chat, noting which leads are more than luck."""

from collections import Counter, defaultdict
from collections.abc import Mapping, Sequence
from datetime import date
from typing import NamedTuple

from wordlebot._chats.results import ChatResults, Conflict
from wordlebot._daily.calendar import day_of, puzzle_on
from wordlebot._league.ratings import rate_players
from wordlebot._messages import WordlebotError
from wordlebot._people.crowd import LOSS

MOST_PLAYERS = 1_000

Scores = Mapping[int, int]  # a player's score by puzzle number; a loss counts as 7 (`LOSS`)


class Row(NamedTuple):
    """One player's line in a table."""

    name: str
    games: int
    won: int
    average: float  # the mean number of guesses, counting a loss as 7
    best_streak: int
    # This counts the days on which the player solved the puzzle, others played too, and nobody did
    # better.
    days_won: int
    rating: float  # the average score to expect if the player had played every day
    standard_error: float
    is_behind_leader: bool  # true if the gap to the leader is more than luck would explain


class Table(NamedTuple):
    """A league table for a range of days, with a row for each player and the best player first."""

    first_day: date
    last_day: date
    rows: Sequence[Row]

    @property
    def rivals(self) -> list[Row]:
        """The players who are so close behind the leader that the gap could be just luck."""
        return [row for row in self.rows[1:] if not row.is_behind_leader]

    def as_json(self) -> dict[str, object]:
        players = [row._asdict() for row in self.rows]
        return {"from": str(self.first_day), "to": str(self.last_day), "players": players}


class HeadToHead(NamedTuple):
    """How one player has done against another, on the days that both played."""

    name: str  # the other player's name
    games: int
    won: int
    tied: int
    lost: int


class League(NamedTuple):
    """All that the league reports about a chat."""

    table: Table
    month: Table | None  # the latest month's table, if the main one covers earlier days too
    me: str | None
    head_to_head: Sequence[HeadToHead]
    conflicts: Sequence[Conflict]
    chat: ChatResults

    def as_json(self) -> dict[str, object]:
        conflicts = [conflict._asdict() for conflict in self.conflicts]
        found = self.table.as_json() | {"month": self.month and self.month.as_json()}
        if self.me:
            found["head_to_head"] = [one._asdict() for one in self.head_to_head]
        return found | {"conflicts": conflicts}


def make_league(chat: ChatResults, since: date | None = None, me: str | None = None) -> League:
    """Rank a chat's players by their results from the date `since` onwards.

    If `since` is None, all the results are used, and the latest month gets a second table if the
    results go back further than that month. If `me` names a player, that player is also compared
    with each of the others.
    """
    if len(chat.players) > MOST_PLAYERS:
        raise WordlebotError(f"a league is limited to {MOST_PLAYERS:,} players")
    if not (scores := _pick_scores(chat, since)):
        raise WordlebotError(f"nobody has posted a result of {since} or later")
    table = make_table(scores)
    first_of_month = table.last_day.replace(day=1)
    month = None
    if not since and table.first_day < first_of_month:
        month = make_table(_pick_scores(chat, first_of_month))
    me = me if me is None else chat.find_player(me)
    others = [row.name for row in table.rows if me and row.name != me]
    duels = [_compare(scores.get(me or "", {}), name, scores[name]) for name in others]
    conflicts = [one for one in chat.conflicts if one.puzzle in scores.get(one.name, ())]
    return League(table, month, me, duels, conflicts, chat)


def make_table(scores: Mapping[str, Scores]) -> Table:
    ratings = rate_players(list(scores.values()))
    days_won = _count_days_won(scores)
    names = list(scores)
    # Rounding makes players with the same scores tie exactly, despite floating-point error.
    means = ratings.means.round(6).tolist()
    order = sorted(range(len(names)), key=lambda n: (means[n], names[n]))

    def make_row(player: int) -> Row:
        own = scores[names[player]]
        wins = [puzzle for puzzle, score in own.items() if score < LOSS]
        return Row(
            names[player],
            games=len(own),
            won=len(wins),
            average=sum(own.values()) / len(own),
            best_streak=_find_best_streak(wins),
            days_won=days_won[names[player]],
            rating=means[player],
            standard_error=round(ratings.find_error(player), 6),
            is_behind_leader=player != order[0] and ratings.is_really_better(order[0], player),
        )

    first = min(map(min, scores.values()))
    last = max(map(max, scores.values()))
    return Table(day_of(first), day_of(last), list(map(make_row, order)))


def _pick_scores(chat: ChatResults, since: date | None) -> dict[str, Scores]:
    first = puzzle_on(since) if since else 0
    picked = {
        name: {puzzle: result.score for puzzle, result in own.items() if puzzle >= first}
        for name, own in chat.players.items()
    }
    return {name: own for name, own in picked.items() if own}


def _count_days_won(scores: Mapping[str, Scores]) -> Counter[str]:
    by_day = defaultdict[int, list[int]](list)
    for own in scores.values():
        for puzzle, score in own.items():
            by_day[puzzle].append(score)
    best = {puzzle: min(day) for puzzle, day in by_day.items() if len(day) > 1 and min(day) < LOSS}
    return Counter({name: len(own.items() & best.items()) for name, own in scores.items()})


def _find_best_streak(wins: Sequence[int]) -> int:
    streaks = dict[int, int]()  # the length of the streak that ends at each puzzle
    for puzzle in sorted(wins):
        streaks[puzzle] = streaks.get(puzzle - 1, 0) + 1
    return max(streaks.values(), default=0)


def _compare(own: Scores, name: str, theirs: Scores) -> HeadToHead:
    leads = [theirs[puzzle] - own[puzzle] for puzzle in own.keys() & theirs.keys()]
    won = sum(lead > 0 for lead in leads)
    tied = leads.count(0)
    return HeadToHead(name, len(leads), won, tied, len(leads) - won - tied)
