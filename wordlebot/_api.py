"""The public functions of wordlebot as a Python library. They are documented in docs/api.md."""

import datetime
import os
import warnings
from collections.abc import Sequence
from dataclasses import replace
from numbers import Integral
from pathlib import Path
from typing import Any

from wordlebot._daily.calendar import day_of, puzzle_on
from wordlebot._game.clues import COLOURS
from wordlebot._game.clues import Turn as Turn
from wordlebot._game.clues import score as score
from wordlebot._game.game import Game
from wordlebot._game.match import Match
from wordlebot._game.share_text import THEME_EMOJI
from wordlebot._game.variants import choose_variant
from wordlebot._game.vocabulary import Vocabulary
from wordlebot._messages import WordlebotError as WordlebotError
from wordlebot._messages import check_type, quote
from wordlebot._people import crowd
from wordlebot._people.crowd import CrowdEstimate as CrowdEstimate
from wordlebot._people.crowd import PopularGuess as PopularGuess
from wordlebot._review.reasons import Reason as Reason
from wordlebot._review.review import GameReview as GameReview
from wordlebot._review.review import TurnReview as TurnReview
from wordlebot._review.review import review_game
from wordlebot._solver.bot import Bot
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
    """Load a vocabulary: the words that may be guessed, and how likely each is as the answer.

    `words` is the name of a bundled list, a language or a list that the user added, or the path of
    a word file. The other arguments match the command-line options of the same names. With
    `history`, past answers are used to weight the NYT's words for the puzzle of `date`, which is
    today by default.

    Entries of the list that are skipped are reported as `UserWarning`. A list that cannot be used
    raises `WordlebotError`.
    """
    for name, column in ("word_column", word_column), ("weight_column", weight_column):
        check_type(name, column, str | None, "a heading or a number, as text")
    check_type("keep_letters", keep_letters, str, "text")
    return _new_match(
        date,
        boards=1,
        words=_read_path("words", words),
        guesses=None if guesses is None else _read_path("guesses", guesses),
        length=None if length is None else _read_integer("length", length),
        turns=None if turns is None else _read_integer("turns", turns),
        fold_accents=fold_accents,
        keep_letters=keep_letters,
        history=history,
        word_column=word_column,
        weight_column=weight_column,
    ).vocabulary


def start_match(boards: int, words: Source = "nyt", *, turns: int | None = None) -> Match:
    """Return a new game with the given number of boards, such as 4 for Quordle.

    The answers have the same prior as with the `--boards` option. The game has the usual number of
    turns for that many boards, unless `turns` is given.
    """
    boards = _read_integer("boards", boards)
    turns = None if turns is None else _read_integer("turns", turns)
    return _new_match(None, boards, words=_read_path("words", words), turns=turns)


def weigh_by_grids(
    vocabulary: Vocabulary, text: str, *, date: datetime.date | None = None
) -> Vocabulary:
    """Return the vocabulary, reweighted by the emoji grids that friends have shared.

    `text` is pasted from a chat. Only grids of the puzzle of `date` are used, and `date` is today
    by default. If the text has no such grid, a `UserWarning` says so and the vocabulary is returned
    unchanged.
    """
    from wordlebot._people.chats import read_chat
    from wordlebot._people.grids import check_takes_grids, weigh_vocabulary
    from wordlebot._record.earlier_grids import learn_group_openers

    check_type("vocabulary", vocabulary, Vocabulary, "a Vocabulary")
    check_type("text", text, str, "text")
    check_takes_grids(Match.from_game(Game(vocabulary)))
    chat = read_chat(text)
    day = _date_or_today(date)
    selection = chat.select(puzzle_on(day))
    if not selection.grids:
        warnings.warn(selection.summary, stacklevel=2)
        return vocabulary
    openers = learn_group_openers(chat.grids, day, vocabulary, _date_or_today(None))
    return weigh_vocabulary(vocabulary, selection.grids, openers)


def read_screenshot(
    path: Source, vocabulary: Vocabulary | None = None, *, accept_offers: bool = False
) -> Game | Match:
    """Read the game in a picture. Return a `Game`, or a `Match` if it has several boards.

    The NYT's word list is used, unless a vocabulary is given. `WordlebotError` is raised if the
    picture holds no game, or if any part of the game cannot be read for certain. With
    `accept_offers`, as with `--yes`, the likeliest reading of a cropped board or of unusual colours
    is accepted instead.
    """
    from wordlebot._pictures.reader import read_file
    from wordlebot._pictures.reading import pick_only_game

    check_type("vocabulary", vocabulary, Vocabulary | None, "a Vocabulary")
    words = load_vocabulary() if vocabulary is None else vocabulary
    reading = pick_only_game(read_file(Path(_read_path("path", path)), words))
    if (boards := len(reading.clues)) == 1:
        empty = Match.from_game(Game(words))
    elif vocabulary is None:
        empty = start_match(boards)
    else:
        variant = choose_variant(words.name, boards)
        empty = Match.start(variant, replace(words, max_turns=variant.usual_turns(words.max_turns)))
    while accept_offers and (doubt := reading.find_doubt(empty.turn_limit)) and doubt.has_offer:
        reading = reading.without_doubt(doubt)
    match = reading.to_match(empty)
    return match if match.has_several_boards else match.boards[0]


def advise(
    game: Game | Match, *, top: int = 1, exact: bool = False, familiar: bool | None = None
) -> Advice:
    """Find the `top` best guesses for a game or a match, with the best first.

    With `exact`, the search goes on until it has proved its result, however long that takes. With
    `familiar`, only well-known words are proposed; by default the vocabulary's own setting is used.
    `WordlebotError` is raised if the game is solved, or if no word fits its clues.
    """
    from wordlebot._vocabularies.stored_openers import BundledOpeners

    match = _to_match(game)
    bot = Bot.for_match(match, BundledOpeners(), exact=exact, familiar=familiar)
    return bot.rank(match, _read_integer("top", top))


def review(
    game: Game | Match, *, answer: str | Sequence[str] | None = None, familiar: bool | None = None
) -> GameReview:
    """Mark each turn of a game for skill and luck, and give the reasons for any weak guess.

    `answer` is the word of a lost game, or a list with one word for each board. `WordlebotError` is
    raised if the game has no guesses, or if the answer does not fit its clues.
    """
    from wordlebot._vocabularies.bundled import rewind_to_first_use
    from wordlebot._vocabularies.stored_openers import BundledOpeners

    match = _to_match(game)
    if not match.guesses:
        raise WordlebotError("the game has no guesses to review")
    check_type(
        "answer", answer, str | list | tuple | None, "a word, or a list of one for each board"
    )
    answers = tuple(
        map(match.vocabulary.read, [answer] if isinstance(answer, str) else answer or ())
    )
    if answers and (len(answers) != len(match.boards) or not match.fits(answers)):
        raise WordlebotError("the answer does not fit the game's boards and clues")
    bot = Bot.for_match(match, BundledOpeners(), familiar=familiar)
    puzzle = match.vocabulary.history.puzzle if match.vocabulary.history else None
    return review_game(bot, match, answers, puzzle=puzzle, weigh_for_bot=rewind_to_first_use)


def estimate_crowd(
    answer: str, *, hard: bool = False, date: datetime.date | None = None
) -> CrowdEstimate:
    """Estimate how many guesses the NYT's players would take to find a word.

    The estimate is for people playing on `date`, or for the most recent players if no date is
    given. The same arguments always give the same result. A word that the NYT does not accept
    raises `WordlebotError`.
    """
    from wordlebot._vocabularies import bundled

    check_type("hard", hard, bool, "True or False")
    word = bundled.vocabulary(bundled.NYT).read_answer(answer)
    return crowd.estimate_crowd(
        word, hard, None if date is None else puzzle_on(_date_or_today(date))
    )


def share_text(
    game: Game | Match, *, date: datetime.date | None = None, theme: str = "normal"
) -> str:
    """Return the emoji summary of a finished game, as `wordlebot play` prints it.

    `date` decides the puzzle's number. It defaults to the day that the vocabulary was loaded for,
    or else to today. `WordlebotError` is raised if the game is not over, or if `theme` is not a
    built-in theme.
    """
    from wordlebot._play.setup import Setup
    from wordlebot._vocabularies.spec import VocabularySpec

    match = _to_match(game)
    words = game.vocabulary
    check_type("theme", theme, str, "text")
    if theme not in THEME_EMOJI:
        raise WordlebotError(f"theme must be one of {', '.join(THEME_EMOJI)}, not {quote(theme)}")
    day = day_of(words.history.puzzle) if words.history and date is None else _date_or_today(date)
    spec = VocabularySpec(words.name, turns=words.max_turns)
    setup = Setup(day, spec, match.variant.name, len(match.boards), hard=match.hard)
    if not match.outcome.is_over:
        raise WordlebotError("the game is not over yet")
    emoji = dict(zip(COLOURS, THEME_EMOJI[theme], strict=True))
    return setup.write_share_text(match.clues, match.turn_limit, emoji)


def _to_match(game: Game | Match) -> Match:
    check_type("game", game, Game | Match, "a Game or a Match")
    return Match.from_game(game) if isinstance(game, Game) else game


def _new_match(date: datetime.date | None, boards: int, **options: Any) -> Match:
    # These are imported late, so that a program that only calls `score` starts at once.
    from wordlebot._play.setup import Setup
    from wordlebot._record.record import Record
    from wordlebot._vocabularies.spec import VocabularySpec

    spec = VocabularySpec(**options).with_english_for_other_lengths()
    notes = list[str]()
    setup = Setup(_date_or_today(date), spec, choose_variant(spec.words, boards).name, boards)
    try:
        return setup.new_match(
            Record(_date_or_today(None), notes.append).load_history, notes.append
        )
    finally:
        for note in notes:
            warnings.warn(note, stacklevel=3)  # blames the line that called the library


def _date_or_today(date: datetime.date | None) -> datetime.date:
    check_type("date", date, datetime.date | None, "a datetime.date")
    return datetime.date.fromordinal((date or datetime.date.today()).toordinal())


def _read_path(name: str, source: Source) -> str:
    check_type(name, source, str | os.PathLike, "a name or a path")
    return os.fspath(source)


def _read_integer(name: str, number: int) -> int:
    check_type(name, number, Integral, "a whole number")
    return int(number)
