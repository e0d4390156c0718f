"""The marks of finished games. They take a while to work out, so they are kept."""

import time
from collections.abc import Iterable, Sequence
from contextlib import closing, suppress
from dataclasses import dataclass
from datetime import date
from functools import partial

from wordlebot._habits.stats import RatedGame
from wordlebot._messages import Progress, Warn, WordlebotError, ignore
from wordlebot._record.record import Record
from wordlebot._record.saved_games import SavedGame
from wordlebot._review.marks import GameMarks
from wordlebot._storage import Json, StoredFile, folder

MOST_RATED_IN_FULL = 100  # games at once; more get a shorter search

_RATED_UNASKED = 7  # games; each takes about a second
_SAVE_EVERY = 5  # seconds


def load_marks(games: Iterable[SavedGame], warn: Warn) -> list[GameMarks | None]:
    """Look up the marks of each game, or None for one that is not rated yet."""
    stored = _file().load_or_warn(warn, "the games are taken as not yet rated")
    return [stored.marks.get(_key(game)) if stored else None for game in games]


def find_marks(
    record: Record, games: Sequence[SavedGame], progress: Progress, *, rate_all: bool
) -> list[GameMarks | None]:
    """Load each game's marks. Make outdated ones again, and missing ones if they are few."""
    found = load_marks(games, record.warn)
    outdated = [g for g, marks in zip(games, found, strict=True) if marks and marks.skill is None]
    missing = [game for game, marks in zip(games, found, strict=True) if not marks]
    if not (wanted := outdated + (missing if rate_all or len(missing) <= _RATED_UNASKED else [])):
        return found
    rated = rate_games(wanted, record.today, record.warn, progress)
    return [rated.get(game, marks) for game, marks in zip(games, found, strict=True)]


def rate_unaided_games(
    record: Record, games: Sequence[SavedGame], progress: Progress
) -> dict[RatedGame, SavedGame]:
    """Rate the games that show the player's own skill: those without friends' grids."""
    return {
        RatedGame(game.setup.day, game.guesses, marks.turns): game
        for game, marks in zip(
            games, find_marks(record, games, progress, rate_all=True), strict=True
        )
        if marks and 0 < len(marks.turns) <= len(game.guesses) and not game.used_grids
    }


def rate_game(game: SavedGame, today: date, warn: Warn, answers: tuple[str, ...] = ()) -> GameMarks:
    """Review a game and keep its marks. `answers` are those of a lost game, if they are known."""
    marks = _work_out_marks(game, today, answers)
    _store({_key(game): marks}, warn)
    return marks


def rate_games(
    games: Sequence[SavedGame], today: date, warn: Warn, progress: Progress
) -> dict[SavedGame, GameMarks]:
    """Rate games on every core. The marks so far are kept, even if the work is interrupted."""
    from wordlebot._workers import count_cores, map_in_processes  # late, as few commands need it

    games = sorted(games, key=lambda game: game.guesses[0])  # an opener is then rated only once
    rate = partial(_try_to_rate, today=today, quickly=len(games) > MOST_RATED_IN_FULL)
    rated, unsaved, due = {}, dict[str, GameMarks](), time.monotonic() + _SAVE_EVERY
    try:
        with closing(map_in_processes(rate, games, count_cores())) as results:
            for done, (game, result) in enumerate(zip(games, results, strict=True), 1):
                if isinstance(result, GameMarks):
                    rated[game] = unsaved[_key(game)] = result
                else:
                    warn(f"the game of {game.setup.day} is not rated: {result}")
                if time.monotonic() > due and _store(unsaved, ignore):
                    unsaved, due = {}, time.monotonic() + _SAVE_EVERY
                progress(done, len(games))
    finally:
        _store(unsaved, warn)
    return rated


def forget_marks(games: Iterable[SavedGame], warn: Warn) -> None:
    with suppress(WordlebotError), _file().load_for_update(warn) as stored:
        if stored and (keys := stored.marks.keys() & map(_key, games)):
            _file().save(
                _StoredMarks({k: marks for k, marks in stored.marks.items() if k not in keys})
            )


def _try_to_rate(game: SavedGame, today: date, quickly: bool) -> GameMarks | str:
    """Return a game's marks, or why it has none. One bad game must not stop the others."""
    try:
        return _work_out_marks(game, today, quickly=quickly)
    except WordlebotError as error:
        return str(error)


def _work_out_marks(
    game: SavedGame, today: date, answers: tuple[str, ...] = (), *, quickly: bool = False
) -> GameMarks:
    from wordlebot._review.review import review_game  # late, as most games are rated already

    setup, record = game.setup, Record(today, ignore)
    match = game.restore_match(record.load_history, ignore)
    answers = answers or setup.secrets
    if setup.uses_history and not (answers or match.solved):
        known = record.find_answer(setup.day)
        answers = (known,) if known and match.fits([known]) else ()
    return review_game(setup.new_bot(match), match, answers, game.grids, quickly=quickly).marks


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
    """Name a game by its last save, so that one that is changed gets new marks."""
    return f"{game.setup.day}_{game.saved}"


def _file() -> StoredFile[_StoredMarks]:
    path = folder("data") / "marks.json"
    return StoredFile(path, _StoredMarks, [_upgrade_to_2], _StoredMarks.is_sound)


def _upgrade_to_2(old: Json) -> Json:
    """Drop the skill of version 1, which held past answers against the player. The rest stands."""
    marks = old["marks"]
    if not all(type(skill) is int for skill, _, _ in marks.values()):
        raise ValueError("a skill is no whole number")
    return {"marks": {key: [None, luck, bot] for key, (_, luck, bot) in marks.items()}}
