"""The player's record, which decides which game counts for each day and what its answer was.

Every command asks it, so that all of them agree.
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
    """Whether a game counts for its day or, if not, why not."""

    COUNTS = auto()
    UNFINISHED = auto()
    PRACTICE = auto()
    FRIENDS_WORD = auto()
    AHEAD = auto()  # it was played before its day
    OTHER_TURNS = auto()  # it has another turn limit than the NYT's puzzle
    OTHER_ANSWER = auto()  # it has another answer than its day is known to have
    SECOND = auto()  # another game of its day and series counts


class Entry(NamedTuple):
    """A game, and its place in the record."""

    game: SavedGame
    standing: Standing


class Record:
    """The saved games as of today. Each question reads the files that it needs, afresh.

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
        """The same record without warnings, for a second reading that would only repeat them."""
        return Record(self.today, ignore)

    # Which game counts

    def list_entries(self, day: date | None = None) -> list[Entry]:
        """List the games of one day or of all, in the order in which they were saved."""
        return self._judge(load_games(self.warn, day))

    def list_counted(self, series: Series, day: date | None = None) -> list[SavedGame]:
        """List the games that count in a series, day by day."""
        return pick_counted(self.list_entries(day), series)

    def find_standing(self, game: SavedGame) -> Standing:
        """Return whether a saved game counts or, if not, why not."""
        others = [one for one in load_games(ignore, game.setup.day) if one.file != game.file]
        return self._judge([*others, game])[-1].standing

    def find_finished(self, day: date | None, wanted: Wanted = lambda game: True) -> SavedGame:
        """Find a day's finished game, preferring one that counts, and the NYT's among those.

        With no day, find the last finished game.
        """
        finished = [entry for entry in self.list_entries(day) if entry.game.outcome.is_over]
        entries = [entry for entry in finished if wanted(entry.game)]
        if finished and not entries:
            raise WordlebotError("there is no finished game with these options")
        if not entries:
            when = f"for {day}" if day else "yet; wordlebot games log records one"
            raise WordlebotError(f"there is no finished game {when}")
        # A table may be imported after later games were played, so the day decides and not the time
        # of saving.
        if entries[-1].game.table:
            entries.sort(key=lambda entry: min(entry.game.setup.day, self.today))
        counted = [game for game, standing in entries if day and standing is Standing.COUNTS]
        return ([g for g in counted if g.setup.is_nyt_game] or counted or [entries[-1].game])[-1]

    def find_unfinished(self, day: date | None, wanted: Wanted, *, practice: bool) -> SavedGame:
        """Find the last game that can be played on, in practice or outside it."""
        games = [game for game in load_games(self.warn, day) if game.outcome.can_go_on]
        games = [game for game in games if game.setup.is_practice == practice]
        if found := list(filter(wanted, games)):
            return found[-1]
        kind = "practice game" if practice else "game"
        raise WordlebotError(f"there is no unfinished {kind}{' with these options' * bool(games)}")

    def find_left_off(self, day: date, wanted: Wanted) -> SavedGame | None:
        """Find a day's last game outside practice, if it can be played on."""
        games = [g for g in load_games(self.warn, day) if wanted(g) and not g.setup.is_practice]
        return games[-1] if games and games[-1].outcome.can_go_on else None

    def find_played(self, setup: Setup, wanted: Wanted) -> SavedGame | None:
        """Find the game that already counts for a setup's day, so that a new one would not."""
        for game in filter(wanted, self.list_counted(setup.series, setup.day)):
            # A game played with --no-history may have been a clone's, so it does not block the real
            # puzzle.
            if game.setup.vocabulary.history or not setup.vocabulary.history:
                return game
        return None

    def has_played_puzzle(self, day: date) -> bool:
        """Tell whether a game counts as the NYT's puzzle of a day."""
        return bool(self.list_counted(NYT_SERIES, day))

    # The series in the record

    def find_series(self, words: str, length: int | None, variant: Variant) -> Series:
        """Return the series that some options mean.

        A list that is gone is accepted if it has games.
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
        """Return the name or path by which saved games know a list, even if it is gone."""
        source = name_or_full_path(words)
        is_gone = os.path.isabs(source) and not os.path.lexists(source)  # noqa: PTH117
        return words.lower() if is_gone and self._has_games_of(words.lower()) else source

    # The answers

    def find_published(self, setup: Setup) -> str | None:
        """Return a game's answer, if it is known from other sources than the player's games."""
        return self.published.get(puzzle_on(setup.day)) if setup.uses_history else None

    def find_answer(self, day: date) -> str | None:
        """Return a day's answer, if it is published or the player has found it."""
        return self.published.get(puzzle := puzzle_on(day)) or self._learn([puzzle]).get(puzzle)

    def load_history(self, puzzle: int) -> History:
        """Gather all answers before a puzzle. Saved games are read only to fill the gaps."""
        known = History(self.published).before(puzzle)
        own = self._learn(known.missing_before(min(puzzle, puzzle_on(self.today) + 1)))
        return History({**own, **known.answers}, _FinishedPuzzles(self.today))

    def has_finished(self, day: date) -> bool:
        """Tell whether the player is through with a day's puzzle, so that nothing can spoil it."""
        answer = self.published.get(puzzle_on(day))
        return any(
            game.outcome.is_over
            and (game.setup.uses_history or game.setup.puzzle is not None)
            and (game.fits(answer) if answer else game.setup.uses_history)
            for game in load_games(ignore, day)
        )

    @cached_property
    def published(self) -> Mapping[int, str]:
        """The answers that are bundled, synced or imported, by puzzle.

        None comes from the player's games.
        """
        return PastAnswers(self.warn).load_published().answers

    def _learn(self, puzzles: Iterable[int]) -> dict[int, str]:
        """Learn the answers of some puzzles from the games that count for them.

        If that game was lost, a second game of the day may show the answer. A word outside the
        NYT's list is never learnt, as it must be a typo or another game's.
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
        """Say what keeps a game from counting, whatever other games there are."""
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
    """Pick the games that count in a series, day by day."""
    counted = _pick(entries, series, Standing.COUNTS)
    return sorted(counted, key=lambda game: game.setup.day)


def pick_rivals(entries: Iterable[Entry], series: Series) -> list[SavedGame]:
    """Pick those of one day's games that could count in a series, from the one that does."""
    return sorted(_pick(entries, series, Standing.COUNTS, Standing.SECOND), key=rank_claim)


def rank_claim(game: SavedGame) -> tuple[bool, int]:
    """Return a sort key for which of a day's games counts, which is the first to end.

    A game played with --no-history comes after all others, since it may have had another word.
    """
    return not game.setup.vocabulary.history, game.ended


def _pick(entries: Iterable[Entry], series: Series, *standings: Standing) -> Iterator[SavedGame]:
    return (g for g, standing in entries if standing in standings and g.setup.series == series)


class _FinishedPuzzles:
    """The set of puzzles that the player has finished.

    A day's games are read only when asked about.
    """

    def __init__(self, today: date) -> None:
        self._today = today

    def __contains__(self, puzzle: object) -> bool:
        return isinstance(puzzle, int) and Record(self._today, ignore).has_finished(day_of(puzzle))
