"""Describes saved games: their results, whether they count in the stats, and what was logged."""

from collections import defaultdict
from collections.abc import Callable, Iterator, Mapping, Sequence
from functools import cache
from pathlib import Path
from typing import TYPE_CHECKING

from wordlebot._game.letters import Spelling
from wordlebot._game.outcome import Outcome
from wordlebot._messages import escape_controls, join_with_and, pluralize
from wordlebot._play.setup import Occasion, Setup
from wordlebot._record.record import Entry, Record, Standing
from wordlebot._record.saved_games import SavedGame
from wordlebot._vocabularies.spec import VocabularySpec

# These are imported only for type hints, so that finishing a game does not load their module.
if TYPE_CHECKING:
    from wordlebot._intake.storing import Logged, LoggedGame

# The report on games that could not be logged lists at most this many causes.
_MOST_CAUSES = 40
# That report names at most this many lines or pictures for each cause.
_MOST_PLACES = 12
# When several pictures are skipped for the same cause, the first is named, and then at most this
# many others.
_MOST_ALIKE = 4

_WHY_NOT = {
    Standing.AHEAD: "it was played before its day",
    Standing.OTHER_TURNS: "the puzzle has six turns",
    Standing.OTHER_ANSWER: "it does not fit the known answer of that day",
    Standing.SECOND: "an earlier game does",
}


def name_game(
    game: SavedGame,
    find_spelling: Callable[[VocabularySpec], Spelling] = VocabularySpec.find_spelling,
) -> str:
    """Write a phrase such as "Wordle 1,887, won in 2: CRANE GRILL"."""
    show = find_spelling(game.setup.vocabulary).show
    guesses = f": {' '.join(map(show, game.guesses))}" if game.guesses else ""
    guesses = guesses if game.has_words else ", without words"
    return f"{game.setup.title}, {_tell_result(game.outcome)}{guesses}"


def list_entries(entries: Sequence[Entry]) -> str:
    """Write a line for each game, with a note on any game that does not count in the stats."""
    lines = []
    find_spelling = cache(VocabularySpec.find_spelling)
    for game, standing in entries:
        line = f"{game.setup.day}  {name_game(game, find_spelling)}"
        if standing not in (Standing.COUNTS, Standing.UNFINISHED):
            why = _WHY_NOT.get(standing)
            line += f"  (does not count: {why})" if why else "  (does not count)"
        lines.append(escape_controls(line))
    return "\n".join(lines)


def tell_why_not(game: SavedGame, standing: Standing, counted: Sequence[SavedGame]) -> list[str]:
    """Say why a game does not count in the player's stats.

    Nothing is said if the player chose a kind of game that never counts, such as practice.
    `counted` holds the game that does count for the same day, if there is one.
    """
    if standing is Standing.SECOND and counted:
        return [f"This game does not count. That of {game.setup.day} is {name_game(counted[0])}."]
    return [f"This game does not count: {_WHY_NOT[standing]}."] if standing in _WHY_NOT else []


def tell_of_other_answers(games: int) -> str:
    count = pluralize(games, "game")
    return f"Not counted, as the day's answer is another: {count}. See wordlebot games"


def tell_how_to_swap(game: SavedGame) -> str:
    return f"To count this one instead: {game.setup.write_games_command('swap')}"


def tell_card_saved(path: Path, setup: Setup, outcome: Outcome) -> str:
    day = "" if setup.kind == Occasion.UNDATED else f" of {setup.day}"
    return f"The card is in {path}. It shows the game{day}: {setup.title}, {_tell_result(outcome)}."


def tell_streak(game: SavedGame, streak: int, *, is_new: bool) -> str:
    recorded = "Recorded" if is_new else "It is in your record already,"
    run = f"Your streak is {pluralize(streak, 'day')}." if streak else "No streak is running."
    return f"{recorded} as your game of {game.setup.day}. {run}"


def tell_how_to_get_card(game: SavedGame, record: Record) -> str:
    """Tell the player the command that draws a picture of this game to share.

    The command gives the game's day, so it finds this game even if others are played after it.
    """
    setup = game.setup
    day = "today" if setup.day == record.today else setup.day
    command = ["wordlebot review", f"--date {day}", *setup.series.flags, "--card card.png"]
    return f"For a card to share: {' '.join(command)}"


def tell_logged_game(logged: "LoggedGame", record: Record) -> Iterator[str]:
    """Report anything unusual about a game that has just been logged.

    For example, it may have been in the record already, have replaced another game, or not count in
    the stats.
    """
    game = logged.game
    displaced = logged.displaced
    if logged.was_there:
        yield "That game is in your record already."
    elif logged.completes:
        yield f"It completes your game of {game.setup.day}, which had no words."
    elif displaced and displaced in logged.removed:
        yield f"It replaces {name_game(displaced)}."
        yield f"To put that back: wordlebot games restore {game.setup.day}"
    elif displaced:
        yield f"It counts in place of {name_game(displaced)}."
    standing = record.find_standing(game)
    yield from tell_why_not(game, standing, record.list_counted(game.setup.series, game.setup.day))
    if standing is Standing.SECOND:
        yield tell_how_to_swap(game)


def tell_logged_batch(logged: "Logged") -> Iterator[str]:
    """Say how many games from a file or a folder were recorded, replaced and so on."""
    settled = logged.settled
    present = len(logged.games) - len(logged.recorded)
    already = f"; {present:,} {'was' if present == 1 else 'were'} there already" if present else ""
    yield f"Recorded {pluralize(len(logged.recorded), 'game')}{already}."
    if sender := settled.batch.sender:
        yield f"They are the shares of {sender}. If that is not you, log the chat again."
    if mistaken := settled.batch.mistaken:
        yield f"Took out {pluralize(len(mistaken), 'game')} of the sender whom you chose before."
    if completed := sum(one.completes for one in logged.games):
        yield f"That adds the words or the grid to {pluralize(completed, 'result')} in your record."
    if replaced := [one.game.setup.day for one in logged.games if one.displaced in one.removed]:
        count = pluralize(len(replaced), "game")
        yield f"Replaced {count}. To put one back: wordlebot games restore {replaced[0]}"
    if logged.carried_over:
        yield "Carried over your NYT totals."
    elif settled.leaves_totals:
        yield "To carry over the NYT totals in this file, log it again with --yes."
    if broke := settled.broke_hard_mode:
        yield f"Recorded as normal, for breaking hard mode's rule: {pluralize(broke, 'game')}."
    if settled.mode_in_doubt:
        yield f"{settled.mode_in_doubt:,} of them keep to hard mode, and their marks depend on it."
        yield f"To rate them, log {settled.batch.path} again with --hard or --no-hard."


def tell_left_out(logged: "Logged") -> Iterator[str]:
    """List the rows or pictures whose games could not be logged, grouped by the cause."""
    unit = logged.settled.batch.unit
    by_cause = defaultdict[str, list[str]](list)
    for place, cause in sorted(logged.left_out):
        by_cause[cause].append(str(place))
    for cause, places in list(by_cause.items())[:_MOST_CAUSES]:
        more = [f"{len(places) - _MOST_PLACES:,} more"] if len(places) > _MOST_PLACES else []
        units = unit if len(places) == 1 else {"entry": "entries"}.get(unit, f"{unit}s")
        yield f"left out {units} {join_with_and(places[:_MOST_PLACES] + more)}: {cause}"
    if others := sum(map(len, list(by_cause.values())[_MOST_CAUSES:])):
        yield f"left out {others:,} more for other causes"
    if logged.settled.has_offers:
        yield "add --yes to take them as read, on the days named first, or log each by itself"


def tell_passed_over(names_by_cause: Mapping[str, list[str]], pictures: int) -> Iterator[str]:
    """List the pictures in a folder that show no finished game, grouped by why each was skipped."""
    if count := sum(map(len, names_by_cause.values())):
        yield f"Passed over {count:,} of {pluralize(pictures, 'picture')}."
    for cause, (first, *others) in names_by_cause.items():
        if len(others) > _MOST_ALIKE:
            others[_MOST_ALIKE - 1 :] = [f"{len(others) - _MOST_ALIKE + 1:,} more"]
        yield f"  {first}{f' (like {join_with_and(others)})' if others else ''} {cause}."


def _tell_result(outcome: Outcome) -> str:
    if not outcome.is_over:
        return "unfinished"
    return f"won in {outcome.score}" if outcome.score else "lost"
