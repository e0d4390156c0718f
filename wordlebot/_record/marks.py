"""The marks of finished games. They take a while to work out, so they are kept."""

import time
from bisect import bisect_left
from collections import defaultdict
from collections.abc import Iterable, Sequence
from contextlib import closing, suppress
from dataclasses import dataclass
from functools import partial
from itertools import chain
from typing import TYPE_CHECKING

from wordlebot._daily.calendar import puzzle_on
from wordlebot._habits.stats import RatedGame
from wordlebot._messages import Progress, Warn, WordlebotError, ignore
from wordlebot._record.record import Record
from wordlebot._record.saved_games import SavedGame
from wordlebot._review.marks import GameMarks
from wordlebot._storage import Json, StoredFile, folder

if TYPE_CHECKING:
    from wordlebot._review.review import GameReview

RATED_UNASKED = 7  # up to this many unrated games are rated without being asked for
_BATCH = 12  # the most games that a worker process is given at a time
_SAVE_EVERY = 5  # seconds


def load_marks(games: Iterable[SavedGame], warn: Warn) -> list[GameMarks | None]:
    """Look up the marks of each game, or None for one that is not rated yet."""
    stored = _file().load_or_warn(warn, "the games are taken as not yet rated")
    return [stored.marks.get(_key(game)) if stored else None for game in games]


def find_marks(
    record: Record, games: Sequence[SavedGame], progress: Progress, *, rate_all: bool
) -> list[GameMarks | None]:
    """Load each game's marks, and rate again any whose marks are outdated.

    Games with no marks are rated if they are few, or if `rate_all` is set.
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
    """Find the games whose marks are from an older release, or from other known past answers."""
    last = max((puzzle_on(game.setup.day) for game in games if game.setup.uses_history), default=0)
    known = sorted(record.quiet.load_history(last).answers) if last else []

    def is_outdated(game: SavedGame, marks: GameMarks) -> bool:
        before = bisect_left(known, puzzle_on(game.setup.day)) if game.setup.uses_history else 0
        return marks.skill is None or marks.answers_known != before

    return [g for g, marks in zip(games, found, strict=True) if marks and is_outdated(g, marks)]


def rate_unaided_games(
    record: Record, games: Sequence[SavedGame], progress: Progress
) -> dict[RatedGame, SavedGame]:
    """Rate the games that show the player's own skill: those without friends' grids."""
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
    """Review a game and keep its marks."""
    review = _review(game, record.quiet)
    keep_marks(record, game, review)
    return review


def keep_marks(record: Record, game: SavedGame, review: "GameReview") -> None:
    """Keep the marks of a game's review, so that `stats` need not make them again."""
    _store({_key(game): _take_marks(review, game, record.quiet)}, record.warn)


def rate_games(
    record: Record, games: Sequence[SavedGame], progress: Progress
) -> dict[SavedGame, GameMarks]:
    """Rate games on every core. The marks so far are kept, even if the work is interrupted."""
    from wordlebot._workers import count_cores, map_in_processes  # seldom needed

    # Games with one opener share much of their work, so they go to one process together.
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
    unsaved = dict[str, GameMarks]()
    due = time.monotonic() + _SAVE_EVERY
    try:
        with closing(map_in_processes(rate, batches, count_cores())) as results:
            pairs = zip(chain(*batches), chain.from_iterable(results), strict=True)
            for done, (game, result) in enumerate(pairs, 1):
                if isinstance(result, GameMarks):
                    rated[game] = unsaved[_key(game)] = _keep_yardsticks(result, earlier[game])
                else:
                    record.warn(f"the game of {game.setup.day} is not rated: {result}")
                if time.monotonic() > due and _store(unsaved, ignore):
                    unsaved = {}
                    due = time.monotonic() + _SAVE_EVERY
                progress(done, len(games))
    finally:
        _store(unsaved, record.warn)
    return rated


def _keep_yardsticks(marks: GameMarks, earlier: GameMarks | None) -> GameMarks:
    """Keep the bot's and the crowd's figures from earlier marks, if the new ones lack them.

    That happens for a lost game whose answer was once given to an older release, which did not
    store it.
    """
    if earlier and not marks.bot_guesses:
        return marks._replace(bot_guesses=earlier.bot_guesses, crowd=earlier.crowd)
    return marks


def forget_marks(games: Iterable[SavedGame], warn: Warn) -> None:
    if not (wanted := set(map(_key, games))):
        return
    with suppress(WordlebotError), _file().load_for_update(warn) as stored:
        if stored and (keys := stored.marks.keys() & wanted):
            _file().save(
                _StoredMarks({k: marks for k, marks in stored.marks.items() if k not in keys})
            )


def _rate_batch(games: list[SavedGame], record: Record) -> list[GameMarks | str]:
    return [_try_to_rate(game, record) for game in games]


def _try_to_rate(game: SavedGame, record: Record) -> GameMarks | str:
    """Return a game's marks, or why it has none. One bad game must not stop the others."""
    try:
        return _take_marks(_review(game, record), game, record)
    except WordlebotError as error:
        return str(error)


def _review(game: SavedGame, record: Record) -> "GameReview":
    # These are imported late, since most games are rated already.
    from wordlebot._record.reviews import find_missed_words, review_match

    match = game.restore_match(record.load_history, ignore)
    return review_match(game.setup, match, find_missed_words(record, game), game.grids)


def _take_marks(review: "GameReview", game: SavedGame, record: Record) -> GameMarks:
    from wordlebot._record.past_puzzles import find_yardsticks  # seldom needed

    marks = review.sum_up(find_yardsticks(review))
    if not game.setup.uses_history:
        return marks
    known = record.load_history(puzzle_on(game.setup.day)).answers
    return marks._replace(answers_known=len(known))


def _store(marks: dict[str, GameMarks], warn: Warn) -> bool:
    try:
        if marks:
            with _file().load_for_update(warn) as stored:
                _file().save(_StoredMarks((stored.marks if stored else {}) | marks))
    except WordlebotError as error:
        warn(f"{error}; the marks will be made again next time")
        return False
    return True


@dataclass(frozen=True)
class _StoredMarks:
    marks: dict[str, GameMarks]

    def is_sound(self) -> bool:
        return all(marks.is_sound() for marks in self.marks.values())


def _key(game: SavedGame) -> str:
    """Return the key of a game's marks.

    It holds the time of the last save, so a change means new marks.
    """
    return f"{game.setup.day}_{game.saved}"


def _file() -> StoredFile[_StoredMarks]:
    path = folder("data") / "marks.json"
    # Version 3 changed the scale of skill, and version 4 changed the words that a guess is compared
    # with.
    upgrades = [_upgrade_to_2, _drop_skill, _drop_skill]
    return StoredFile(path, _StoredMarks, upgrades, _StoredMarks.is_sound)


def _upgrade_to_2(old: Json) -> Json:
    """Drop the skill marks of version 1, which penalised guessing past answers. Keep the rest."""
    marks = old["marks"]
    if not all(type(skill) is int for skill, _, _ in marks.values()):
        raise ValueError("a skill is no whole number")
    return {"marks": {key: [None, luck, bot] for key, (_, luck, bot) in marks.items()}}


def _drop_skill(old: Json) -> Json:
    """Drop the skill of each game, so that the game is rated again when its marks are next needed."""
    return {"marks": {key: [None, *marks[1:]] for key, marks in old["marks"].items()}}
