"""Saves and loads games.

Each game has its own file, so that two processes never clash, and a damaged file loses only one
game.
"""

import os
import re
import time
from collections import defaultdict
from collections.abc import Iterable, Iterator
from contextlib import AbstractContextManager, suppress
from dataclasses import dataclass, replace
from datetime import date
from pathlib import Path

from wordlebot._daily.calendar import FIRST_DAY
from wordlebot._game.clues import COLOURS, GREEN, MISS, clue_for, ends_in_win, is_win
from wordlebot._game.evidence import Account
from wordlebot._game.letters import is_word, tiles
from wordlebot._game.match import Match
from wordlebot._game.outcome import Ending, Outcome, find_outcome
from wordlebot._game.share_text import Emoji
from wordlebot._game.variants import choose_variant
from wordlebot._game.vocabulary import TURNS, USUAL_LENGTH, Vocabulary
from wordlebot._messages import Progress, Warn, WordlebotError, ignore
from wordlebot._people.grids import PastedGrid, PastedGrids, any_in_use, rewind_grids
from wordlebot._play.setup import Occasion, Setup
from wordlebot._storage import (
    Json,
    StoredFile,
    copy_to_bin,
    find_in_bin,
    folder,
    lock_beside,
    move_out_of_bin,
    move_to_bin,
)
from wordlebot._vocabularies.spec import HistoryBefore, VocabularySpec

_NO_SCORE = "it has neither guesses nor a score"
_LATEST_STAMP = 10**19
_STAMP = re.compile(r"_(\d{1,19})-")  # finds the timestamp in a file name, DATE_TIMESTAMP-PID.json


@dataclass(frozen=True)
class SavedGame:
    """Everything that is stored about one game.

    Its result and its share text can be worked out without loading a word list.

    >>> setup = Setup(date(2026, 8, 19), VocabularySpec())
    >>> game = SavedGame(setup, 6, ("crane", "grill"), (("BGBBB", "GGGGG"),))
    >>> game.outcome.score, game.fits("grill"), game.rewind_to(1).outcome.is_over
    (2, True, False)
    """

    setup: Setup
    max_turns: int | None  # None if there is no limit
    guesses: tuple[str, ...]
    clues: tuple[tuple[str, ...], ...]  # one tuple for each board
    grids: PastedGrids = ()
    skipped: tuple[str, ...] = ()
    gave_up: bool = False
    # The time of the last save, in nanoseconds since 1970. Each save gets a later time than the one
    # before, even if the clock has been set back.
    saved: int = 0
    # The time at which the game was won or lost, in nanoseconds since 1970, or 0 if it is
    # unfinished. Playing on after a loss does not change it.
    ended: int = 0
    # True if the game was imported from a table that marks it as helped by friends' emoji grids.
    # The grids themselves are not known.
    had_grids: bool = False
    table: str = ""  # the full path of the table or folder that the game was imported from
    theme: str = ""  # the name of the colour theme that the game was played with
    answers: tuple[str, ...] = ()  # the answers of a lost game, if the player has given them
    # The score of a game whose guesses are unknown, such as one taken from a share text. A loss is
    # stored as the turn limit plus one, usually 7. `clues` may still hold the game's emoji grid.
    # This field is 0 if the guesses are known.
    bare_score: int = 0
    file: str = ""  # the name of its file, once it is saved

    @classmethod
    def from_match(cls, setup: Setup, match: Match) -> "SavedGame":
        return cls(setup.with_full_paths(), match.turn_limit, (), ()).with_rows_of(match)

    @classmethod
    def without_words(cls, setup: Setup, turns: int, account: Account) -> "SavedGame":
        """Make a game whose guesses are unknown, from its score, its emoji grid or both.

        Raise an error if the score and the grid disagree, or if both are missing.
        """
        rows = account.clues[0] if account.clues else ()
        scores = {account.score, turns + 1 if account.won is False else None}
        if rows:
            scores.add(len(rows) if ends_in_win(rows) else turns + 1)
        if len(known := list(filter(None, scores))) != 1:
            raise WordlebotError("its score does not match its grid" if known else _NO_SCORE)
        game = cls(setup.with_full_paths(), turns, (), (rows,), bare_score=known[0])
        if not game.is_sound():
            raise WordlebotError("its grid or its score is not that of a finished game")
        return replace(game, answers=account.answers)

    @property
    def has_words(self) -> bool:
        """True if the guesses are known, and False if only the score or the emoji grid is."""
        return not self.bare_score

    @property
    def outcome(self) -> Outcome:
        setup = self.setup
        turns = self.max_turns or 0
        if self.bare_score:
            ending = Ending.WON if self.bare_score <= turns else Ending.REVEALED
            return Outcome(ending, min(self.bare_score, turns))
        return find_outcome(
            setup.variant,
            self.clues,
            self.max_turns,
            has_host=setup.is_practice or bool(self.answers),
            gave_up=self.gave_up,
        )

    @property
    def used_grids(self) -> bool:
        return self.had_grids or any_in_use(self.grids)

    @property
    def length(self) -> int:
        """The number of letters in each of the game's words, or 5 if none of its words is known."""
        words = (*self.guesses, *self.setup.secrets)
        return len(tiles(words[0])) if words else USUAL_LENGTH

    def fits(self, answer: str) -> bool:
        """Tell whether a word would have given every clue of a game with one board."""
        if not self.has_words:
            return self.answers in ((), (answer,))
        if ends_in_win(self.clues[0]):  # a won game fits only its last word
            return self.guesses[-1] == answer
        if self.answers:
            return self.answers[0] == answer
        rows = zip(self.guesses, self.clues[0], strict=False)
        return self.length == len(tiles(answer)) and all(clue_for(g, answer) == c for g, c in rows)

    @property
    def known_answers(self) -> tuple[str, ...]:
        """The answers that the player reported after a loss, or a practice game's hidden words."""
        return self.answers or self.setup.secrets

    def has_guesses(self, guesses: tuple[str, ...]) -> bool:
        """Tell whether the game has these guesses, ignoring any made after the turn limit."""
        return self.guesses[: self.max_turns] == guesses[: self.max_turns]

    def has_result_of(self, other: "SavedGame") -> bool:
        """Tell whether two games have the same score, and the same grid if both have one."""
        grids = {game.clues[0][: self.max_turns] for game in (self, other)} - {()}
        return self.outcome.score == other.outcome.score and len(grids) <= 1

    def is_completed_by(self, account: Account) -> bool:
        """Tell whether a newly reported game, `account`, could supply this game's missing guesses.

        It could if this game has only a score or an emoji grid, and the reported guesses would give
        the same result.
        """
        guesses = account.guesses[: self.max_turns]
        if self.has_words or len(guesses) != self.outcome.guesses:
            return False
        answer = account.found_word or (guesses[-1] if self.outcome.score else None)
        rows = (
            account.clues[0] if account.clues else [clue_for(g, answer) for g in guesses if answer]
        )
        # A lost game with no known answer has no colours to compare, so it is taken to match.
        if not rows:
            return True
        played = replace(self, guesses=guesses, clues=(tuple(rows),), bare_score=0)
        return self.has_result_of(played) and (not answer or self.fits(answer))

    def with_answers(self, answers: tuple[str, ...]) -> "SavedGame":
        """Return a lost game with its answers filled in. A solved game is returned unchanged."""
        return self if self.outcome.is_solved else replace(self, answers=answers)

    def share_text(self, emoji: Emoji) -> str:
        if self.has_words or self.clues[0]:
            return self.setup.write_share_text(self.clues, self.max_turns, emoji)
        # Only the score is known, so the share text is just its heading, such as "Wordle 1,887
        # 4/6". We write a full text from the right number of dummy rows, and keep its first line.
        rows = [MISS] * (self.bare_score - 1) + [GREEN] * self.outcome.is_solved
        return self.setup.write_share_text([rows], self.max_turns, emoji).partition("\n")[0]

    def with_rows_of(self, match: Match) -> "SavedGame":
        return replace(self, guesses=match.guesses, clues=match.clues)

    def rewind_to(self, rows: int) -> "SavedGame":
        clues = tuple(c[:rows] for c in self.clues)
        grids = rewind_grids(self.grids, rows)
        guesses = self.guesses[:rows]
        game = replace(self, guesses=guesses, clues=clues, grids=grids)
        return replace(game, gave_up=False, answers=(), bare_score=0)

    def restore_match(
        self, history: HistoryBefore, warn: Warn, progress: Progress = ignore
    ) -> Match:
        """Load the game's word list, and return a match with the saved guesses and clues on it."""
        if not self.has_words:
            raise WordlebotError(
                f"the game of {self.setup.day} needs its words, as only its result is known: "
                f"give them or a screenshot to wordlebot games log, with --date {self.setup.day}"
            )
        empty = self._reopen_setup().new_match(history, warn, progress)
        return empty.with_rows(list(map(empty.vocabulary.read, self.guesses)), self.clues)

    def with_words_kept(self, vocabulary: Vocabulary) -> "SavedGame":
        """Return the game with a stored snapshot of its word list, if the original may change."""
        spec = self.setup.vocabulary.with_copy_of(vocabulary)
        return replace(self, setup=replace(self.setup, vocabulary=spec))

    def keep_words_from_source(self, history: HistoryBefore) -> VocabularySpec | None:
        """Store a snapshot of the word list, for a game that was saved without one.

        The list is reloaded from its source. Return the snapshot's `VocabularySpec`, or None if the
        list can no longer be loaded.
        """
        setup = self._reopen_setup()
        setup = replace(setup, vocabulary=replace(setup.vocabulary, known_words=()))
        with suppress(WordlebotError):
            return self.setup.vocabulary.with_copy_of(setup.new_match(history, ignore).vocabulary)
        return None

    def _reopen_setup(self) -> Setup:
        """Return the game's setup, with its saved word length and turn limit stated explicitly.

        Otherwise a later release, reading the same options differently, might reopen the game with
        another length or limit.
        """
        known = (*self.guesses, *self.setup.secrets)
        spec = replace(
            self.setup.vocabulary, length=self.length, turns=self.max_turns, known_words=known
        )
        return replace(self.setup, vocabulary=spec)

    def save(self, after: int | None = None) -> "SavedGame":
        """Store the game under a new file name, so that no process can overwrite another's save.

        The name includes a timestamp that is later than that of every saved game, even if the clock
        has been set back. `after` is the latest such timestamp, if the caller knows it. If the game
        has no guesses, score or friends' grids left, its file is deleted instead.
        """
        if after is None:
            after = max(map(int, _STAMP.findall(" ".join(_list_files()))), default=0)
        now = max(time.time_ns(), self.saved + 1, after + 1)
        name = f"{self.setup.day}_{now}-{os.getpid()}.json" if self._has_content else ""
        game = replace(
            self, saved=now, ended=(self.ended or now) if self.outcome.is_over else 0, file=name
        )
        if name:
            was_at = _folder() / self.file if self.file else None
            _file(_folder() / name).save(game, leave_out="file", moved_from=was_at)
        elif self.file:
            _file(_folder() / self.file).remove()
        return game

    def rewrite(self) -> None:
        """Overwrite the game's file, without giving it a new name or timestamp.

        The game therefore keeps its position among the saved games, and its skill and luck marks.
        """
        _file(_folder() / self.file).save(self, leave_out="file")

    def is_sound(self) -> bool:
        """Tell whether the values are possible ones, so that a damaged file can be refused."""
        setup = self.setup
        lengths = [len(tiles(guess)) for guess in self.guesses]
        return (
            self._has_content
            and (self.max_turns is None or self.max_turns in TURNS)
            and 0 <= min(self.saved, self.ended) <= max(self.saved, self.ended) < _LATEST_STAMP
            and setup.day >= FIRST_DAY
            and len(set(lengths)) <= 1
            and len(self.clues) == setup.variant.board_count
            and len(setup.secrets) in (0, setup.boards)
            and len(self.answers) in (0, setup.boards)
            and all(map(is_word, [*self.guesses, *self.known_answers, *self.skipped]))
            and (
                self._has_clue_for_each_tile(lengths) if self.has_words else self._has_whole_grid()
            )
            and not "".join(map("".join, self.clues)).strip("".join(COLOURS))
            and all(map(PastedGrid.is_sound, self.grids))
        )

    @property
    def _has_content(self) -> bool:
        return bool(self.guesses or self.grids or self.bare_score)

    def _has_clue_for_each_tile(self, lengths: list[int]) -> bool:
        return all(list(map(len, clues)) == lengths[: len(clues)] for clues in self.clues)

    def _has_whole_grid(self) -> bool:
        """Tell whether the score is possible, and agrees with the emoji grid if there is one.

        This check is for a game whose guesses are unknown.
        """
        [grid, *others] = self.clues
        turns = self.max_turns or 0
        if others or self.guesses or not 1 <= self.bare_score <= turns + 1:
            return False
        wins = [False] * (self.outcome.guesses - 1) + [self.outcome.is_solved]
        return not grid or (list(map(is_win, grid)) == wins and len(set(map(len, grid))) == 1)


def save_games(games: Iterable[SavedGame]) -> list[SavedGame]:
    """Save many games in order of their days, reading the folder's file names only once."""
    saved = list[SavedGame]()
    for game in sorted(games, key=lambda game: game.setup.day):
        saved.append(game.save(saved[-1].saved if saved else None))
    return saved


def load_games(warn: Warn, *days: date | None) -> list[SavedGame]:
    """Load the games of the given days, or all games if no day is given, in order of saving."""
    starts = tuple(str(day or "") for day in days) or ""
    names = [name for name in _list_files() if name.startswith(starts)]
    return sorted(_load_files(_folder(), names, warn), key=lambda game: game.saved)


def load_games_of_days(days: Iterable[date]) -> Iterator[list[SavedGame]]:
    """Yield a list of saved games for each given day that has any. No other files are read."""
    place = _folder()
    names = defaultdict(list)
    for name in _list_files():
        names[name.partition("_")[0]].append(name)
    for day in (day for day in map(str, days) if day in names):
        yield list(_load_files(place, names[day], ignore))


def lock_games() -> AbstractContextManager[None]:
    """Keep other wordlebot processes from logging or changing games until the block ends."""
    return lock_beside(_folder() / "games")


def move_to_removed(game: SavedGame) -> None:
    move_to_bin(_folder() / game.file, _bin())


def copy_to_removed(game: SavedGame) -> None:
    """Back up a game's file before its rows are changed, so that `games restore` can recover it."""
    copy_to_bin(_folder() / game.file, _bin())


def delete_game(game: SavedGame) -> None:
    _file(_folder() / game.file).remove()


def find_removal_since(game: SavedGame) -> str | None:
    """Return the day of the last game to be removed, if it was removed after `game` was saved."""
    if removed := find_in_bin(_bin(), "*_*.json"):
        stamp, _, name = removed.name.partition("~")
        if stamp.isdecimal() and int(stamp) > game.saved:
            return name.partition("_")[0]
    return None


def move_back(day: date) -> str:
    """Restore the most recently removed game of a day, and return the name of its file."""
    if not (removed := find_in_bin(_bin(), f"{day}_*.json")):
        raise WordlebotError(f"no game of {day} has been removed")
    return move_out_of_bin(removed, _folder())


def _load_files(games: Path, names: list[str], warn: Warn) -> Iterator[SavedGame]:
    for name in sorted(names):
        if game := _file(games / name).load_or_warn(warn, "that game is left out"):
            yield replace(game, file=name)


def _list_files() -> list[str]:
    with suppress(OSError):
        names = os.listdir(_folder())  # noqa: PTH208 (paths would slow the start tenfold)
        return [name for name in names if name.endswith(".json") and name[0].isdigit()]
    return []


def _folder() -> Path:
    return folder("data") / "games"


def _bin() -> Path:
    return folder("data") / "removed"


def _file(path: Path) -> StoredFile[SavedGame]:
    # The upgrade from format 3 to 4 is the no-op `dict`, since every format 3 file is still valid.
    # Format 4 only added support for games whose guesses are unknown.
    return StoredFile(path, SavedGame, [_upgrade_to_2, _upgrade_to_3, dict], SavedGame.is_sound)


def _upgrade_to_2(old: Json) -> Json:
    """Upgrade a saved game from format 1, splitting its "turns" into "guesses" and "clues".

    Format 1 had only one board, while format 2 has a list of clues for each board.
    """
    is_file = Path(old["vocabulary"]["words"]).is_absolute()
    return old | {
        "kind": "daily",
        "vocabulary": old["vocabulary"] | {"first_edition": is_file},
        "guesses": [turn["guess"] for turn in old["turns"]],
        "clues": [[turn["clue"] for turn in old["turns"]]],
        "grids": [],
    }


def _upgrade_to_3(old: Json) -> Json:
    """Upgrade a saved game from format 2, moving its options under the key "setup".

    The flags "sequence" and "absurdle" are replaced by the name of a variant.
    """
    words = old["vocabulary"]
    flagged = [name for name in ("sequence", "absurdle") if (words | old).get(name)]
    variant = choose_variant(words["words"], words.get("boards", 1), flagged)
    setup = old | {
        "day": old["date"],
        "variant_name": variant.name,
        "boards": variant.board_count,
        "kind": Occasion.PUZZLE if old["kind"] in ("daily", "other") else old["kind"],
    }
    grids = [{"grid": grid, "used_from": grid["used_from"]} for grid in old["grids"]]
    return old | {"setup": setup, "grids": grids}
