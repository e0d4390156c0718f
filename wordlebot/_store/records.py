"""What is kept of a game, and its stored form."""

from dataclasses import asdict, dataclass
from datetime import date
from enum import StrEnum
from pathlib import Path
from typing import get_type_hints

from wordlebot._daily.calendar import number_of
from wordlebot._daily.pasted import Grid, Pasted, any_used
from wordlebot._rules.clues import COLOURS, ends_in_win
from wordlebot._rules.letters import is_word, tiles
from wordlebot._store.bundled import NYT
from wordlebot._store.files import Content, Format, require
from wordlebot._store.recipes import Recipe

NYT_TURNS = 6


class Kind(StrEnum):
    """What a game was played as."""

    DAILY = "daily"  # the NYT's puzzle
    OTHER = "other"  # a clone, several boards or Absurdle
    AHEAD = "ahead"  # dated after the day on which it began, so it never counts
    PRACTICE = "practice"  # with wordlebot as the host


@dataclass(frozen=True)
class Setup:
    """What is being played, and how."""

    kind: Kind
    recipe: Recipe
    day: date
    hard: bool = False
    absurdle: bool = False
    familiar: bool | None = None  # as the word list has it, unless the player chose
    coach: bool = False
    secrets: tuple[str, ...] = ()  # of a practice game
    seed: int | None = None  # that drew them, unless they are a real puzzle's

    @property
    def puzzle(self) -> int | None:
        """Its number, if it is one of the NYT's."""
        real = self.recipe.is_nyt and not self.absurdle and self.kind != Kind.PRACTICE
        return number_of(self.day) if real else None


@dataclass(frozen=True)
class Record:
    """A saved game."""

    setup: Setup
    max_turns: int | None  # Absurdle has no limit
    guesses: tuple[str, ...]
    clues: tuple[tuple[str, ...], ...]  # of each board
    grids: tuple[Pasted, ...] = ()
    skipped: frozenset[str] = frozenset()
    saved: int = 0  # nanoseconds since 1970; a later save always has a larger number
    ended: int = 0  # likewise, once it is over; playing on past a loss does not move it
    file: str = ""  # its name, once it is saved

    @property
    def solved(self) -> bool:
        return all(map(ends_in_win, self.clues))

    @property
    def score(self) -> int | None:
        """The guesses of a game that was won in time."""
        in_time = self.max_turns is None or len(self.guesses) <= self.max_turns
        return len(self.guesses) if self.solved and in_time else None

    @property
    def over(self) -> bool:
        """Won or lost. A lost game can still be played on."""
        if self.solved or self.max_turns is None:
            return self.solved
        rows = [len(clues) for clues in self.clues if not ends_in_win(clues)]
        in_view = rows[:1] if self.setup.recipe.sequence else rows
        return min(in_view) >= self.max_turns  # so not before the last turn has all its clues

    @property
    def used_grids(self) -> bool:
        return any_used(self.grids)

    @property
    def is_daily(self) -> bool:
        """Whether it can count as the NYT's puzzle of its day."""
        return self.setup.kind == Kind.DAILY and self.max_turns == NYT_TURNS

    @property
    def shows_the_answer(self) -> bool:
        """A game without history may be a friend's word."""
        return self.is_daily and self.solved and self.setup.recipe.history


def content_of(record: Record) -> Content:
    setup = asdict(record.setup)
    return {
        "date": str(setup.pop("day")),
        "vocabulary": setup.pop("recipe"),
        **setup,
        "max_turns": record.max_turns,
        "guesses": record.guesses,
        "clues": record.clues,
        "grids": [grid._asdict() | {"used_from": row} for grid, row in record.grids],
        "skipped": sorted(record.skipped),
        "saved": record.saved,
        "ended": record.ended,
    }


def record_of(file: str, content: Content) -> Record:
    recipe = Recipe(**content["vocabulary"])
    setup = Setup(
        Kind(content["kind"]),
        recipe,
        date.fromisoformat(content["date"]),
        **{key: content[key] for key in _PLAIN_SETUP},
        secrets=tuple(content["secrets"]),
    )
    record = Record(
        setup,
        guesses=tuple(content["guesses"]),
        clues=tuple(map(tuple, content["clues"])),
        grids=tuple(map(_pasted, content["grids"])),
        skipped=frozenset(content["skipped"]),
        **{key: content[key] for key in _PLAIN_RECORD},
        file=file,
    )
    for part, types in (recipe, _RECIPE), (setup, _PLAIN_SETUP), (record, _PLAIN_RECORD):
        require(all(isinstance(getattr(part, key), kind) for key, kind in types.items()))
    require(record.guesses or record.grids, record.max_turns is None or record.max_turns > 0)
    require(len(record.clues) == recipe.boards, len(setup.secrets) in (0, recipe.boards))
    require(all(map(is_word, [*record.guesses, *setup.secrets, *record.skipped])))
    lengths = [len(tiles(guess)) for guess in record.guesses]
    for clues in record.clues:
        require(list(map(len, clues)) == lengths[: len(clues)], set("".join(clues)) <= set(COLOURS))
    return record


def _pasted(content: Content) -> Pasted:
    rows, used_from = tuple(content["rows"]), content["used_from"]
    require(rows, *(len(row) == 5 and set(row) <= set(COLOURS) for row in rows))
    require(isinstance(used_from, int | None))
    return Pasted(Grid(int(content["puzzle"]), rows, bool(content["hard"])), used_from)


def _to_version_2(old: Content) -> Content:
    """Version 1 had one board, and took every game with the NYT's words for the daily puzzle."""
    words = old["vocabulary"]["words"]
    return old | {
        "kind": Kind.DAILY if words == NYT else Kind.OTHER,
        "vocabulary": old["vocabulary"] | {"first_edition": Path(words).is_absolute()},
        "guesses": [turn["guess"] for turn in old["turns"]],
        "clues": [[turn["clue"] for turn in old["turns"]]],
        "absurdle": False,
        "familiar": None,
        "coach": False,
        "secrets": [],
        "seed": None,
        "grids": [],
        "skipped": [],
    }


def _types(owner: type, *names: str) -> dict[str, type]:
    hints = get_type_hints(owner)
    return {name: hints[name] for name in names or hints}


FORMAT = Format(upgrades=(_to_version_2,))
_RECIPE = _types(Recipe)
_PLAIN_SETUP = _types(Setup, "hard", "absurdle", "familiar", "coach", "seed")
_PLAIN_RECORD = _types(Record, "max_turns", "saved", "ended")
