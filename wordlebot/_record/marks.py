"""The marks of finished games. They take a second each to work out, so they are kept."""

from collections.abc import Iterable
from dataclasses import dataclass
from datetime import date

from wordlebot._analysis.review import review_game
from wordlebot._analysis.stats import Marks
from wordlebot._messages import Warn, WordlebotError, ignore
from wordlebot._record.past_answers import PastAnswers
from wordlebot._record.saved_games import SavedGame
from wordlebot._storage import StoredFile, folder


def load_marks(games: Iterable[SavedGame], warn: Warn) -> list[Marks | None]:
    """Look up the marks of each game, or None for one that is not rated yet."""
    stored = _file().load_or_warn(warn, "the games are taken as not yet rated")
    return [stored.marks.get(_key(game)) if stored else None for game in games]


def rate_game(game: SavedGame, today: date, warn: Warn, answers: tuple[str, ...] = ()) -> Marks:
    """Review a game and keep its marks. `answers` are those of a lost game, if they are known."""
    setup, past = game.setup, PastAnswers(today, ignore)
    match = game.restore_match(past.before, ignore)
    answers = answers or setup.secrets
    if setup.uses_history and not (answers or match.solved):
        known = past.on(setup.day)
        answers = (known,) if known and match.fits([known]) else ()
    review = review_game(setup.new_bot(match), match, answers, game.grids)
    marks = Marks(review.skill, review.luck, len(review.bots_guesses) or None)
    try:
        with _file().load_for_update(warn) as stored:
            _file().save(_StoredMarks((stored.marks if stored else {}) | {_key(game): marks}))
    except WordlebotError as error:
        warn(f"{error}; the game will be rated again next time")
    return marks


@dataclass(frozen=True)
class _StoredMarks:
    marks: dict[str, Marks]


def _key(game: SavedGame) -> str:
    """Name a game by its last save, so that one that is changed gets new marks."""
    return f"{game.setup.day}_{game.saved}"


def _file() -> StoredFile[_StoredMarks]:
    return StoredFile(folder("data") / "marks.json", _StoredMarks)
