"""Saved games in words: what each is, whether it counts, and what became of those just logged."""

from collections.abc import Callable, Iterator, Sequence
from functools import cache
from typing import TYPE_CHECKING

from wordlebot._game.letters import Spelling
from wordlebot._messages import escape_controls, pluralize
from wordlebot._record.record import Entry, Standing
from wordlebot._record.saved_games import SavedGame
from wordlebot._vocabularies.spec import VocabularySpec

if TYPE_CHECKING:  # a game ends without the readers of tables
    from wordlebot._record.logbook import LoggedGame, LoggedTable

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
    outcome, show = game.outcome, find_spelling(game.setup.vocabulary).show
    result = f"won in {outcome.score}" if outcome.score else "lost"
    guesses = f": {' '.join(map(show, game.guesses))}" if game.guesses else ""
    return f"{game.setup.title}, {result if outcome.is_over else 'unfinished'}{guesses}"


def list_entries(entries: Sequence[Entry]) -> str:
    """Write a line for each game, and say if it does not count."""
    lines, find_spelling = [], cache(VocabularySpec.find_spelling)
    for game, standing in entries:
        line = f"{game.setup.day}  {name_game(game, find_spelling)}"
        if standing not in (Standing.COUNTS, Standing.UNFINISHED):
            why = _WHY_NOT.get(standing)
            line += f"  (does not count: {why})" if why else "  (does not count)"
        lines.append(escape_controls(line))
    return "\n".join(lines)


def tell_why_not(game: SavedGame, standing: Standing, counted: Sequence[SavedGame]) -> list[str]:
    """Say why a game does not count, unless the player chose so. `counted` has the other."""
    if standing is Standing.SECOND and counted:
        return [f"This game does not count. That of {game.setup.day} is {name_game(counted[0])}."]
    return [f"This game does not count: {_WHY_NOT[standing]}."] if standing in _WHY_NOT else []


def tell_of_other_answers(games: int) -> str:
    count = pluralize(games, "game")
    return f"Not counted, as the day's answer is another: {count}. See wordlebot games"


def tell_how_to_swap(game: SavedGame) -> str:
    return f"To count this one instead: {game.setup.write_games_command('swap')}"


def tell_logged_game(logged: "LoggedGame") -> Iterator[str]:
    game, displaced, standing = logged.game, logged.displaced, logged.standing
    if logged.was_there:
        yield "That game is in your record already."
    elif displaced and logged.was_removed:
        yield f"It replaces {name_game(displaced)}."
        yield f"To put that back: wordlebot games restore {game.setup.day}"
    elif displaced:
        yield f"It counts in place of {name_game(displaced)}."
    yield from tell_why_not(game, standing, logged.counted)
    if standing is Standing.SECOND:
        yield tell_how_to_swap(game)


def tell_logged_table(logged: "LoggedTable") -> Iterator[str]:
    present = len(logged.present)
    already = f"; {present:,} {'was' if present == 1 else 'were'} there already" if present else ""
    yield f"Recorded {pluralize(len(logged.recorded), 'game')}{already}."
    if logged.replaced:
        yield (
            f"Replaced {pluralize(len(logged.replaced), 'game')}. To put one back: "
            f"wordlebot games restore {logged.replaced[0].setup.day}"
        )
    if logged.carried_over:
        yield "Carried over your NYT totals."
    if broke := logged.broke_hard_mode:
        yield f"Recorded as normal, for breaking hard mode's rule: {pluralize(broke, 'game')}."
    if logged.mode_in_doubt:
        yield f"{logged.mode_in_doubt:,} of them keep to hard mode, and their marks depend on it."
        yield "To rate them, log the table again with --hard or --no-hard."
