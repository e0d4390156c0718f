"""Finds other players' average score for games that were saved without their guesses.

A game saved with its guesses stores that average alongside its skill and luck marks. A game saved
as only a score or an emoji grid has no marks, so its average is cached here.
"""

from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass
from datetime import date

from wordlebot import __version__
from wordlebot._daily.calendar import puzzle_on
from wordlebot._messages import Progress, WordlebotError
from wordlebot._people.crowd import estimate_crowd
from wordlebot._ratings.past_puzzles import look_up_yardsticks
from wordlebot._ratings.rating import RATED_UNASKED
from wordlebot._record.record import Record
from wordlebot._record.saved_games import SavedGame
from wordlebot._storage import StoredFile, folder


@dataclass(frozen=True)
class _Cache:
    # The version of wordlebot that wrote the cache. Any other version ignores the cache, since its
    # estimates may differ.
    release: str
    averages: dict[str, float]


def find_crowd_averages(
    record: Record, games: Sequence[SavedGame], progress: Progress, *, work_out_all: bool
) -> dict[date, float]:
    """For each game saved without its guesses, estimate other players' average score that day.

    Days whose answer is unknown are skipped. Averages that are neither bundled nor cached are
    worked out only if few are missing, or if `work_out_all` is set. New averages are cached even if
    the work is interrupted.
    """
    if not (games := [game for game in games if not game.has_words and game.setup.uses_history]):
        return {}
    answers = record.quiet.load_history(puzzle_on(record.today) + 1).answers
    cached = _load()
    averages = {}
    missing = {}
    for setup in (game.setup for game in games):
        if not (answer := answers.get(puzzle := puzzle_on(setup.day))):
            continue
        bundled = look_up_yardsticks(puzzle, answer, hard=setup.hard)
        key = f"{puzzle} {answer} {'hard' if setup.hard else 'normal'}"
        if average := bundled.crowd if bundled else cached.get(key):
            averages[setup.day] = average
        else:
            missing[key] = setup.day, answer, setup.hard
    if missing and (work_out_all or len(missing) <= RATED_UNASKED):
        try:
            for done, (key, (day, answer, hard)) in enumerate(missing.items(), 1):
                averages[day] = cached[key] = estimate_crowd(answer, hard, puzzle_on(day)).average
                progress(done, len(missing))
        finally:
            with suppress(WordlebotError):
                _file().save(_Cache(__version__, cached))
    return averages


def _load() -> dict[str, float]:
    with suppress(WordlebotError):
        if (cache := _file().load()) and cache.release == __version__:
            return cache.averages
    return {}


def _file() -> StoredFile[_Cache]:
    return StoredFile(folder("cache") / "crowd.json", _Cache)
