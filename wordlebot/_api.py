"""The library, gathered in one place. docs/api.md says what it promises."""

import datetime
import os
import warnings
from numbers import Integral
from typing import Any

from wordlebot._errors import WordlebotError as WordlebotError
from wordlebot._errors import check_type
from wordlebot._rules.clues import Turn as Turn
from wordlebot._rules.clues import score as score
from wordlebot._rules.game import Game
from wordlebot._rules.match import Match, begin, match_of
from wordlebot._rules.vocabulary import Vocabulary
from wordlebot._solver.strategy import Advice
from wordlebot._solver.strategy import Suggestion as Suggestion

Source = str | os.PathLike[str]


def load_vocabulary(
    words: Source = "nyt",
    *,
    guesses: Source | None = None,
    length: int | None = None,
    turns: int | None = None,
    fold_accents: bool = False,
    keep_letters: str = "",
    history: bool = True,
    date: datetime.date | None = None,
    word_column: str | None = None,
    weight_column: str | None = None,
) -> Vocabulary:
    """A vocabulary by name or path. The arguments mean what the command's options do."""
    for name, column in ("word_column", word_column), ("weight_column", weight_column):
        check_type(name, column, str | None, "a heading or a number, as text")
    check_type("keep_letters", keep_letters or "", str, "text")
    return _prepared(
        _day(date),
        words=_path("words", words),
        guesses=None if guesses is None else _path("guesses", guesses),
        length=None if length is None else _whole("length", length),
        turns=None if turns is None else _whole("turns", turns),
        fold_accents=fold_accents,
        keep_letters=keep_letters or "",
        history=history,
        word_column=word_column,
        weight_column=weight_column,
    )


def start_match(boards: int, words: Source = "nyt", *, turns: int | None = None) -> Match:
    """So many empty boards, with the weights and the turns that `--boards` gives them."""
    boards, turns = _whole("boards", boards), None if turns is None else _whole("turns", turns)
    vocabulary = _prepared(_day(None), words=_path("words", words), turns=turns, boards=boards)
    return begin(Game(vocabulary), boards)


def weigh_by_grids(
    vocabulary: Vocabulary, text: str, *, date: datetime.date | None = None
) -> Vocabulary:
    """The same words, weighed by the share grids of that day's puzzle that the text holds."""
    from wordlebot._daily.calendar import number_of
    from wordlebot._daily.grids import read_chat, select
    from wordlebot._daily.pasted import check_takes_grids, weighed_by

    check_type("vocabulary", vocabulary, Vocabulary, "a Vocabulary")
    check_type("text", text, str, "text")
    check_takes_grids(match_of(Game(vocabulary)))
    selection = select(read_chat(text), number_of(_day(date)))
    if not selection.grids:
        warnings.warn(selection.summary, stacklevel=2)
    return weighed_by(vocabulary, selection.grids)


def advise(
    game: Game | Match, *, top: int = 1, exact: bool = False, familiar: bool | None = None
) -> Advice:
    """The `top` best guesses. With `exact`, the search takes as long as a proof needs."""
    from wordlebot._solver.bot import bot_for, check_fits
    from wordlebot._store.openers import BundledOpeners

    check_type("game", game, Game | Match, "a Game or a Match")
    match = match_of(game) if isinstance(game, Game) else game
    bot = bot_for(match, BundledOpeners(), exact=exact, familiar=familiar)
    check_fits(match)
    return bot.rank(match, _whole("top", top))


def _prepared(day: datetime.date, **recipe: Any) -> Vocabulary:
    from wordlebot._store.recipes import Recipe  # late, so that `score` starts at once
    from wordlebot._store.vocabularies import prepare

    notes: list[str] = []
    try:
        return prepare(Recipe(**recipe), day, notes.append)
    finally:
        for note in notes:
            warnings.warn(note, stacklevel=3)  # at the line that called the library


def _day(date: datetime.date | None) -> datetime.date:
    check_type("date", date, datetime.date | None, "a datetime.date")
    return datetime.date.fromordinal((date or datetime.date.today()).toordinal())


def _path(name: str, source: Source) -> str:
    check_type(name, source, str | os.PathLike, "a name or a path")
    return os.fspath(source)


def _whole(name: str, number: float) -> int:
    is_whole = isinstance(number, float) and number.is_integer()
    check_type(name, int(number) if is_whole else number, Integral, "a whole number")
    return int(number)
