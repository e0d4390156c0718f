"""Decides which saved game counts in the stats for each day, and what each day's answer was.

Every command uses the `Record` class for this, so that the commands never disagree.
"""

import os
from collections.abc import Callable, Iterable, Iterator, Mapping
from dataclasses import replace
from datetime import date
from enum import Enum, auto
from functools import cached_property
from typing import NamedTuple

from wordlebot._daily.calendar import NYT_TURNS, day_of, puzzle_on
from wordlebot._daily.word_chances import History
from wordlebot._game.variants import Variant
from wordlebot._messages import BadOption, Warn, WordlebotError, ignore, quote
from wordlebot._play.setup import NYT_SERIES, Occasion, Series, Setup
from wordlebot._record.past_answers import PastAnswers
from wordlebot._record.saved_games import SavedGame, load_games, load_games_of_days
from wordlebot._vocabularies import bundled
from wordlebot._vocabularies.bundled import NYT
from wordlebot._vocabularies.named import all_names
from wordlebot._vocabularies.spec import VocabularySpec, name_or_full_path

Wanted = Callable[[SavedGame], bool]


class Standing(Enum):
    """Whether a saved game counts in the stats as its day's result or, if not, why not."""

    COUNTS = auto()
    UNFINISHED = auto()
    PRACTICE = auto()
    FRIENDS_WORD = auto()
    AHEAD = auto()  # the game was played before the date of its puzzle
    OTHER_TURNS = auto()  # the game's turn limit differs from the NYT's six turns
    OTHER_ANSWER = auto()  # the game does not fit its day's published answer
    SECOND = auto()  # another game with the same day, word list and variant counts instead


class Entry(NamedTuple):
    """A saved game, and whether it counts in the stats."""

    game: SavedGame
    standing: Standing


class Record:
    """Answers questions about the saved games, such as which of them count in the stats.

    Games are not cached: each method reads the files that it needs again.

    >>> record = Record(date(2026, 12, 1), print)
    >>> setup = Setup(date(2026, 11, 30), VocabularySpec())
    >>> for word in "camel", "gizmo":
    ...     _ = SavedGame(setup, 6, (word,), (("GGGGG",),)).save()
    >>> [entry.standing.name for entry in record.list_entries()]
    ['COUNTS', 'SECOND']
    >>> record.find_answer(setup.day)
    'camel'
    """

    def __init__(self, today: date, warn: Warn) -> None:
        self.today = today
        self.warn = warn

    @cached_property
    def quiet(self) -> "Record":
        """A copy of this record that gives no warnings.

        Use it to read files a second time, so that a damaged file is not reported twice.
        """
        return Record(self.today, ignore)

    # The methods below find saved games, and tell which of them count in the stats.

    def list_entries(self, day: date | None = None) -> list[Entry]:
        """List the games of `day`, or of every day if it is None, in the order of saving."""
        return self._judge(load_games(self.warn, day))

    def list_counted(self, series: Series, day: date | None = None) -> list[SavedGame]:
        """List the games that count in the stats of one word list and variant, sorted by day."""
        return pick_counted(self.list_entries(day), series)

    def find_standing(self, game: SavedGame) -> Standing:
        """Return whether a saved game counts in the stats or, if not, why not."""
        others = [one for one in load_games(ignore, game.setup.day) if one.file != game.file]
        return self._judge([*others, game])[-1].standing

    def find_finished(self, day: date | None, wanted: Wanted = lambda game: True) -> SavedGame:
        """Find a finished game of `day`, or the latest finished game if `day` is None.

        If the day has several, a game that counts in the stats is preferred, and the NYT's puzzle
        most of all.
        """
        finished = [entry for entry in self.list_entries(day) if entry.game.outcome.is_over]
        entries = [entry for entry in finished if wanted(entry.game)]
        if finished and not entries:
            raise WordlebotError("there is no finished game with these options")
        if not entries:
            when = f"for {day}" if day else "yet; wordlebot games log records one"
            raise WordlebotError(f"there is no finished game {when}")
        # Old games may be imported from a table after newer games were played. So if the last game
        # saved came from a table, the latest game is chosen by its day and not by when it was
        # saved.
        if entries[-1].game.table:
            entries.sort(key=lambda entry: min(entry.game.setup.day, self.today))
        counted = [game for game, standing in entries if day and standing is Standing.COUNTS]
        return ([g for g in counted if g.setup.is_nyt_game] or counted or [entries[-1].game])[-1]

    def find_unfinished(self, day: date | None, wanted: Wanted, *, practice: bool) -> SavedGame:
        """Find the latest game that can be resumed.

        Only practice games are searched if `practice` is true, and only other games if it is false.
        """
        games = [game for game in load_games(self.warn, day) if game.outcome.can_go_on]
        games = [game for game in games if game.setup.is_practice == practice]
        if found := list(filter(wanted, games)):
            return found[-1]
        kind = "practice game" if practice else "game"
        raise WordlebotError(f"there is no unfinished {kind}{' with these options' * bool(games)}")

    def find_left_off(self, day: date, wanted: Wanted) -> SavedGame | None:
        """Return a day's last game, ignoring practice games, if that game can be resumed."""
        games = [g for g in load_games(self.warn, day) if wanted(g) and not g.setup.is_practice]
        return games[-1] if games and games[-1].outcome.can_go_on else None

    def find_played(self, setup: Setup, wanted: Wanted) -> SavedGame | None:
        """Find the saved game that already counts in the stats for this day and kind of game.

        If there is one, a new game with this setup would not count.
        """
        for game in filter(wanted, self.list_counted(setup.series, setup.day)):
            # A saved game that used --no-history may have been played on a clone of Wordle, so the
            # real puzzle of that day can still be played and counted.
            if game.setup.vocabulary.history or not setup.vocabulary.history:
                return game
        return None

    def has_played_puzzle(self, day: date) -> bool:
        """Tell whether the player has a saved result for the NYT's puzzle of a day."""
        return bool(self.list_counted(NYT_SERIES, day))

    # The methods below identify a series: the games of one word list and variant, with its own
    # stats.

    def find_series(self, words: str, length: int | None, variant: Variant) -> Series:
        """Return the series (the kind of game with its own stats) for a word list and a variant.

        A word list that no longer exists is still accepted if some saved games used it.
        """
        spec = VocabularySpec(words, length=length).with_english_for_other_lengths()
        if length and not (spec.language or spec.is_nyt):
            self.warn("--length only tells a language's games apart, so it is not used")
        spec = replace(spec, words=self.name_list(spec.words))
        is_there = spec.words in all_names() or spec.language or os.path.lexists(spec.words)
        if not (is_there or self._has_games_of(spec.words)):
            raise BadOption(f"there is no list {quote(spec.name)}, nor any game of it")
        return Setup(self.today, spec, variant.name, variant.board_count).series

    def name_list(self, words: str) -> str:
        """Return the name or path that saved games use for a word list, even a deleted list."""
        source = name_or_full_path(words)
        is_gone = os.path.isabs(source) and not os.path.lexists(source)  # noqa: PTH117
        return words.lower() if is_gone and self._has_games_of(words.lower()) else source

    # The methods below look up the answers of past puzzles.

    def find_published(self, setup: Setup) -> str | None:
        """Return the answer of a game's day, if it is bundled, fetched from the NYT or imported."""
        return self.published.get(puzzle_on(setup.day)) if setup.uses_history else None

    def find_answer(self, day: date) -> str | None:
        """Return a day's answer, if it is published or the player has found it."""
        return self.published.get(puzzle := puzzle_on(day)) or self._learn([puzzle]).get(puzzle)

    def load_history(self, puzzle: int) -> History:
        """Gather the known answers of all puzzles before the given puzzle number.

        Published answers are used where they exist, and the player's saved games fill the gaps.
        """
        known = History(self.published).before(puzzle)
        own = self._learn(known.missing_before(min(puzzle, puzzle_on(self.today) + 1)))
        return History({**own, **known.answers}, _FinishedPuzzles(self.today))

    def has_finished(self, day: date) -> bool:
        """Tell whether the player has finished a day's puzzle, so its answer is safe to show."""
        answer = self.published.get(puzzle_on(day))
        return any(
            game.outcome.is_over
            and (game.setup.uses_history or game.setup.puzzle is not None)
            and (game.fits(answer) if answer else game.setup.uses_history)
            for game in load_games(ignore, day)
        )

    @cached_property
    def published(self) -> Mapping[int, str]:
        """The answers that are bundled, fetched from the NYT or imported, by puzzle number.

        Answers that are known only from the player's games are not included.
        """
        return PastAnswers(self.warn).load_published().answers

    def _learn(self, puzzles: Iterable[int]) -> dict[int, str]:
        """Work out the answers of some puzzles from the player's saved games of those days.

        The answer comes from the game that counts in the stats or, if that game was lost, from a
        second game of the same day. A word outside the NYT's list is never accepted, as it must be
        a typo or come from a different word game.
        """
        answers = {}
        for games in load_games_of_days(map(day_of, puzzles)):
            rivals = [g for g in games if g.setup.uses_history and self._find_fault(g) is None]
            rivals.sort(key=rank_claim)
            shown = (g.answers or (g.guesses[-1:] if g.outcome.is_solved else ()) for g in rivals)
            found = (word for words in shown for word in words if word in bundled.vocabulary(NYT))
            if answer := next((word for word in found if rivals[0].fits(word)), None):
                answers[puzzle_on(games[0].setup.day)] = answer
        return answers

    def _judge(self, games: list[SavedGame]) -> list[Entry]:
        standings = list(map(self._find_fault, games))
        rivals = [index for index, standing in enumerate(standings) if standing is None]
        taken = set[tuple[date, Series]]()
        for index in sorted(rivals, key=lambda index: rank_claim(games[index])):
            if (place := (games[index].setup.day, games[index].setup.series)) not in taken:
                taken.add(place)
                standings[index] = Standing.COUNTS
        return [Entry(g, s or Standing.SECOND) for g, s in zip(games, standings, strict=True)]

    def _find_fault(self, game: SavedGame) -> Standing | None:
        """Return why a game cannot count in the stats, or None if it can.

        This looks at the game alone, and not at other games of its day.
        """
        setup = game.setup
        if not game.outcome.is_over:
            return Standing.UNFINISHED
        if setup.kind == Occasion.PRACTICE:
            return Standing.PRACTICE
        if setup.kind == Occasion.FRIEND:
            return Standing.FRIENDS_WORD
        if setup.kind == Occasion.FUTURE or setup.day > self.today:
            return Standing.AHEAD
        if game.max_turns != NYT_TURNS and setup.is_nyt_game:
            return Standing.OTHER_TURNS
        if (answer := self.find_published(setup)) and not game.fits(answer):
            return Standing.OTHER_ANSWER
        return None

    def _has_games_of(self, words: str) -> bool:
        return any(game.setup.vocabulary.words == words for game in load_games(ignore))


def pick_counted(entries: Iterable[Entry], series: Series) -> list[SavedGame]:
    """Pick the games that count in the stats of one word list and variant, sorted by day."""
    counted = _pick(entries, series, Standing.COUNTS)
    return sorted(counted, key=lambda game: game.setup.day)


def pick_rivals(entries: Iterable[Entry], series: Series) -> list[SavedGame]:
    """Pick a day's games that could count in the stats of one word list and variant.

    The game that does count comes first, followed by any later attempts.
    """
    return sorted(_pick(entries, series, Standing.COUNTS, Standing.SECOND), key=rank_claim)


def rank_claim(game: SavedGame) -> tuple[bool, int]:
    """Return a sort key for one day's games, which puts first the game that counts in the stats.

    That is the game that ended first. A game played with --no-history comes after all others, since
    its answer may not have been the daily word.
    """
    return not game.setup.vocabulary.history, game.ended


def _pick(entries: Iterable[Entry], series: Series, *standings: Standing) -> Iterator[SavedGame]:
    return (g for g, standing in entries if standing in standings and g.setup.series == series)


class _FinishedPuzzles:
    """The numbers of the puzzles that the player has finished, for use with the `in` operator.

    A day's saved games are read only when its puzzle is looked up.
    """

    def __init__(self, today: date) -> None:
        self._today = today

    def __contains__(self, puzzle: object) -> bool:
        return isinstance(puzzle, int) and Record(self._today, ignore).has_finished(day_of(puzzle))
