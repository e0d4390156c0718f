"""Rates saved games: reviews each one, and stores its skill and luck marks."""

import time
from bisect import bisect_left
from collections import defaultdict
from collections.abc import Sequence
from contextlib import closing
from functools import partial
from itertools import chain
from typing import TYPE_CHECKING

from wordlebot._daily.calendar import puzzle_on
from wordlebot._habits.stats import RatedGame
from wordlebot._messages import Progress, WordlebotError, ignore
from wordlebot._record.marks import load_marks, store_marks
from wordlebot._record.record import Record
from wordlebot._record.saved_games import SavedGame
from wordlebot._review.marks import GameMarks

if TYPE_CHECKING:
    from wordlebot._review.review import GameReview

# Games that lack skill and luck marks are reviewed automatically if there are at most this many.
# Reviewing more is slow, so the user must ask for it.
RATED_UNASKED = 7
_BATCH = 12  # the most games that a worker process is given at a time
_SAVE_EVERY = 5  # the seconds between saves of the marks, while many games are being rated


def find_marks(
    record: Record, games: Sequence[SavedGame], progress: Progress, *, rate_all: bool
) -> list[GameMarks | None]:
    """Load each game's skill and luck marks, and recompute any that are outdated.

    Missing marks are computed if they are few, or if `rate_all` is set.
    """
    found = load_marks(games, record.warn)
    outdated = _find_outdated(record, games, found)
    missing = [
        game for game, marks in zip(games, found, strict=True) if not marks and game.has_words
    ]
    if not (wanted := outdated + (missing if rate_all or len(missing) <= RATED_UNASKED else [])):
        return found
    rated = rate_games(record, wanted, progress)
    return [rated.get(game, marks) for game, marks in zip(games, found, strict=True)]


def _find_outdated(
    record: Record, games: Sequence[SavedGame], found: Sequence[GameMarks | None]
) -> list[SavedGame]:
    """Find the games whose skill and luck marks must be worked out again.

    Marks are outdated if an older release made them. They also depend on the answers of earlier
    puzzles, so they are outdated if a different number of those is now known.
    """
    last = max((puzzle_on(game.setup.day) for game in games if game.setup.uses_history), default=0)
    known = sorted(record.quiet.load_history(last).answers) if last else []

    def is_outdated(game: SavedGame, marks: GameMarks) -> bool:
        before = bisect_left(known, puzzle_on(game.setup.day)) if game.setup.uses_history else 0
        return marks.skill is None or marks.answers_known != before

    return [g for g, marks in zip(games, found, strict=True) if marks and is_outdated(g, marks)]


def rate_unaided_games(
    record: Record, games: Sequence[SavedGame], progress: Progress
) -> dict[RatedGame, SavedGame]:
    """Mark the games for skill and luck, and return those played without friends' grids."""
    return {
        RatedGame(game.setup.day, game.guesses, marks.turns): game
        for game, marks in zip(
            games, find_marks(record, games, progress, rate_all=True), strict=True
        )
        if marks
        and marks.skill is not None
        and 0 < len(marks.turns) <= len(game.guesses)
        and not game.used_grids
    }


def rate_game(record: Record, game: SavedGame) -> "GameReview":
    """Review a game, and store its skill and luck marks."""
    review = _review(game, record.quiet)
    keep_marks(record, game, review)
    return review


def keep_marks(record: Record, game: SavedGame, review: "GameReview") -> None:
    """Store a review's skill and luck marks, so that `stats` need not work them out again."""
    store_marks({game: _take_marks(review, game, record.quiet)}, record.warn)


def rate_games(
    record: Record, games: Sequence[SavedGame], progress: Progress
) -> dict[SavedGame, GameMarks]:
    """Mark games for skill and luck in parallel. If interrupted, store the marks made so far."""
    from wordlebot._workers import count_cores, map_in_processes  # imported late: seldom needed

    # Games with the same first guess need many of the same calculations, so they are sent to the
    # same process together.
    by_opener = defaultdict[str, list[SavedGame]](list)
    for game in sorted(games, key=lambda game: game.clues[0][:1]):
        by_opener[game.guesses[0]].append(game)
    batches = [
        alike[start : start + _BATCH]
        for alike in by_opener.values()
        for start in range(0, len(alike), _BATCH)
    ]
    earlier = dict(zip(games, load_marks(games, ignore), strict=True))
    rate = partial(_rate_batch, record=record.quiet)
    rated = {}
    unsaved = dict[SavedGame, GameMarks]()
    due = time.monotonic() + _SAVE_EVERY
    try:
        with closing(map_in_processes(rate, batches, count_cores())) as results:
            pairs = zip(chain(*batches), chain.from_iterable(results), strict=True)
            for done, (game, result) in enumerate(pairs, 1):
                if isinstance(result, GameMarks):
                    rated[game] = unsaved[game] = _keep_yardsticks(result, earlier[game])
                else:
                    record.warn(f"the game of {game.setup.day} is not rated: {result}")
                if time.monotonic() > due and store_marks(unsaved, ignore):
                    unsaved = {}
                    due = time.monotonic() + _SAVE_EVERY
                progress(done, len(games))
    finally:
        store_marks(unsaved, record.warn)
    return rated


def _keep_yardsticks(marks: GameMarks, earlier: GameMarks | None) -> GameMarks:
    """Fill in the bot's score and other players' average from `earlier`, if `marks` lacks them.

    Both figures need the game's answer. For a lost game, an older release stored the figures but
    not the answer, so they cannot be worked out again.
    """
    if earlier and not marks.bot_guesses:
        return marks._replace(bot_guesses=earlier.bot_guesses, crowd=earlier.crowd)
    return marks


def _rate_batch(games: list[SavedGame], record: Record) -> list[GameMarks | str]:
    return [_try_to_rate(game, record) for game in games]


def _try_to_rate(game: SavedGame, record: Record) -> GameMarks | str:
    """Return a game's marks or an error message, so that one bad game does not stop the others."""
    try:
        return _take_marks(_review(game, record), game, record)
    except WordlebotError as error:
        return str(error)


def _review(game: SavedGame, record: Record) -> "GameReview":
    # These are imported late to save time, since usually every game already has its marks.
    from wordlebot._ratings.reviews import find_missed_words, review_match

    match = game.restore_match(record.load_history, ignore)
    return review_match(game.setup, match, find_missed_words(record, game), game.grids)


def _take_marks(review: "GameReview", game: SavedGame, record: Record) -> GameMarks:
    from wordlebot._ratings.past_puzzles import find_yardsticks  # imported late: seldom needed

    marks = review.sum_up(find_yardsticks(review))
    if not game.setup.uses_history:
        return marks
    known = record.load_history(puzzle_on(game.setup.day)).answers
    return marks._replace(answers_known=len(known))
