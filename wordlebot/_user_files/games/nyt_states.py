"""Reads a player's games and statistics from the JSON that the NYT's Wordle site keeps.

The site sends an object whose `states` key lists the games. A browser's local storage holds the
same list, but with the key `data` instead of `game_data`, and `printDate` instead of `print_date`.
"""

from collections.abc import Iterator
from contextlib import suppress
from datetime import date
from typing import Any, NamedTuple

from wordlebot._daily.calendar import NYT_TURNS, day_of, puzzle_on
from wordlebot._game.evidence import Account
from wordlebot._game.vocabulary import Vocabulary
from wordlebot._messages import WordlebotError, quote
from wordlebot._storage import Json
from wordlebot._user_files import formats, json_lists
from wordlebot._user_files.games.reader import PlayedGame
from wordlebot._user_files.tables import BadFile, BadLine

_WON_BY_STATUS = {"WIN": True, "FAIL": False}
_MALFORMED = LookupError, TypeError, ValueError, AttributeError, OverflowError


class NytTotals(NamedTuple):
    """The figures on the NYT's page of statistics."""

    through: date  # the last day that they include
    played: int
    wins: dict[int, int]  # the number of wins for each number of guesses
    current_streak: int
    max_streak: int


class NytStates(NamedTuple):
    """The games in the NYT's data, the entries that could not be read, and the totals."""

    games: list[PlayedGame]
    left_out: list[BadLine]
    totals: NytTotals | None


def read_nyt_states(text: str, vocabulary: Vocabulary) -> NytStates | None:
    """Read the games and totals in the NYT's JSON, or return None if the text is anything else."""
    text = formats.without_code_fence(text)
    if "boardState" not in text or not json_lists.is_json(text):
        return None
    try:
        objects = list(_walk_objects(json_lists.parse_json(text)))
    except RecursionError:
        raise BadFile("is nested too deeply") from None
    states = [one for one in objects if "boardState" in _get_game_data(one)]
    if not any(map(_get_print_date, states)):
        return None
    games = []
    left_out = []
    for number, state in enumerate(states, 1):
        try:
            games.append(_read_state(number, state, vocabulary))
        except WordlebotError as error:
            left_out.append(BadLine(number, str(error)))
    totals = None
    with suppress(*_MALFORMED):  # the games are still useful if the totals are unreadable
        totals = _read_totals(objects, states, games)
    return NytStates(games, left_out, totals)


def _walk_objects(value: Any) -> Iterator[Json]:
    """Yield every JSON object at any depth, since a file may hold several of the site's replies."""
    if isinstance(value, dict):
        yield value
        value = list(value.values())
    if isinstance(value, list):
        for inner in value:
            yield from _walk_objects(inner)


def _get_game_data(state: Json) -> Json:
    data = state.get("game_data", state.get("data"))
    return data if isinstance(data, dict) else {}


def _get_print_date(state: Json) -> object:
    return state.get("print_date") or state.get("printDate")


def _read_state(number: int, state: Json, vocabulary: Vocabulary) -> PlayedGame:
    data = _get_game_data(state)
    if not (printed := _get_print_date(state)):
        raise WordlebotError("it has no date")
    try:
        day = date.fromisoformat(str(printed))
    except ValueError:
        raise WordlebotError(f"{quote(printed)} is not the date of a puzzle") from None
    words = data["boardState"] if isinstance(data["boardState"], list) else []
    if not (guesses := tuple(vocabulary.read(str(word)) for word in words if word)):
        raise WordlebotError("it has no guesses")
    if (won := _WON_BY_STATUS.get(str(data.get("status")).strip().upper())) is None:
        raise WordlebotError("it is not finished")
    hard = data["hardMode"] if isinstance(data.get("hardMode"), bool) else None
    return PlayedGame(number, puzzle_on(day), Account(guesses, won=won), hard, used_grids=False)


def _read_totals(objects: list[Json], states: list[Json], games: list[PlayedGame]) -> NytTotals:
    """Read the player's overall statistics, such as games played and streaks.

    The NYT's data may hold several versions of these figures. Newer versions override older ones.
    """
    sets = [one for one in objects if "calculatedStats" in one or "legacyStats" in one][-1]
    latest = _get_game_data(max(states, key=lambda state: str(_get_print_date(state) or "")))
    figures = dict(latest.get("setLegacyStats") or {})
    for name in "legacyStats", "totalStats", "calculatedStats":
        figures |= sets.get(name) or {}
    # Find the last day that the totals cover. The site sent them with the games, so that day is no
    # earlier than the latest game.
    days = [day_of(game.puzzle) for game in games]
    if printed := figures.get("lastCompletedPrintDate") or figures.get("lastWonPrintDate"):
        days.append(date.fromisoformat(printed))
    else:
        days.append(day_of(figures["lastWonDayOffset"]))
    wins = {turn: int(figures["guesses"][str(turn)]) for turn in range(1, NYT_TURNS + 1)}
    streak = int(figures["currentStreak"])
    longest = max(streak, int(figures["maxStreak"]))
    return NytTotals(max(days), int(figures["gamesPlayed"]), wins, streak, longest)
