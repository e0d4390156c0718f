"""The kinds of game: Wordle, several boards, boards in sequence, Absurdle and any five letters.

Each kind is a subclass of `Variant`. Other code calls a variant's methods, and never tests which
subclass it has. To add a game, write a subclass that overrides what differs, list it in `VARIANTS`,
and add a command-line flag with the subclass's `name`.
"""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from datetime import date
from math import ceil
from typing import ClassVar

from wordlebot._game.game import Game
from wordlebot._game.hosts import AbsurdleHost, Host, absurdle_clue
from wordlebot._game.share_text import Emoji, Scorecard, several_boards_style, wordle_style
from wordlebot._messages import BadOption

BOARDS = range(1, 33)
ANY = "any"  # the value of --words that allows any five letters as the answer

_FIRST_QUORDLE = date(2022, 1, 24)  # the day of puzzle 0 of Quordle, Dordle and Octordle
_FIRST_LEVELS = date(2024, 7, 29)
_QUORDLE_LEVELS = {12: "Chill", 8: "Extreme"}  # Quordle's other daily games, by their turn limits
_BADGES = {"Quordle": "🙂 ", "Chill": "😎 ", "Extreme": "🥵 "}
_REFUSED_BY_QUORDLE = frozenset(["flowy", "laggy", "nerfs", "popup", "vibed", "yoyos"])
# A clue is treated as certain if it has at least this chance. Requiring 1 would be too strict,
# since there is nearly always some rare candidate that would give a different clue.
_NEARLY_CERTAIN = 0.95


@dataclass(frozen=True)
class Variant:
    """A kind of game. Unless a subclass says otherwise, it is played as Wordle is."""

    board_count: int = 1

    name: ClassVar[str]  # the name that saved games store
    refused_options: ClassVar[tuple[str, ...]] = ()
    # This game's default settings. They take priority over config.toml, but not over flags.
    own_settings: ClassVar[Mapping[str, object]] = {}
    # The object that chooses the clues in a game with no fixed answer, such as Absurdle. It is None
    # for every other game.
    host: ClassVar[Host | None] = None
    # True if the game has one board and a hidden word from a list, as the NYT's Wordle does. Only
    # such a game can have the NYT's puzzle numbers, or use the grids that friends have shared.
    is_nyt_game: ClassVar[bool] = False
    has_turn_limit: ClassVar[bool] = True

    # The class that chooses the bot's guesses, written as "module:class". It is imported only when
    # needed, because it loads numpy, which would delay the first guess.
    strategy: ClassVar[str] = "wordlebot._solver.one_board.strategy:OneBoardStrategy"
    # True if the best first guess takes so long to find that it is worth caching on disk.
    caches_openers: ClassVar[bool] = True
    can_skip: ClassVar[bool] = True
    why_no_bench: ClassVar[str] = ""

    def __post_init__(self) -> None:
        if self.board_count not in BOARDS:
            allowed = f"from {BOARDS[0]} to {BOARDS[-1]}"
            raise BadOption(f"--boards must be {allowed}, not {self.board_count}")

    @property
    def flags(self) -> list[str]:
        """The command-line options that select this game, apart from those for its word list."""
        return [f"--{self.name}"]

    @property
    def option(self) -> str:
        """The option that stands for this game in error messages, such as --absurdle."""
        return f"--{self.name}"

    @property
    def has_answer(self) -> bool:
        """True if the answer is fixed from the start, which it is not in Absurdle.

        Only with a fixed answer does it make sense to speak of a word's chance or a player's luck.
        """
        return self.host is None

    def check_options(self, given: Mapping[str, object]) -> None:
        """Raise an error if any option that this game refuses is set in `given`."""
        for option in self.refused_options:
            if given.get(option):
                raise BadOption(f"{option} makes no sense with {self.option}")

    def refused_words(self) -> frozenset[str]:
        """Return the words of the NYT's list that this game's own site does not take."""
        return frozenset()

    def usual_turns(self, turns_of_list: int) -> int:
        """Return this game's usual turn limit, given the usual limit of its word list."""
        return turns_of_list

    def suits_bundled_opener(self, turns: int, usual_turns: int) -> bool:
        return turns == usual_turns

    def open_boards(self, unsolved: list[int]) -> list[int]:
        """Return the unsolved boards in view: all of them, unless boards are played in sequence."""
        return unsolved

    def foresee_clue(self, guess: str, board: Game) -> str | None:
        """Return the clue that a guess is almost sure to get, or None if there is no such clue.

        The prompt suggests that clue as its default, so that the player need only press Enter.
        """
        return None

    def official_name(self, day: date, official_words: bool, turns: int | None) -> str | None:
        """Return the name that the game's own site gives a day's puzzle, such as "Daily Quordle 5".

        Return None if the game has no such name, as when it is not played with the site's words.
        """
        return None

    def badge(self, turns: int | None) -> str:
        """Return the emoji that the game's site puts before the puzzle's name in its share text."""
        return ""

    def title(self, name: str) -> str:
        """Return the title for the screen: `name`, and any special rule, such as "4 boards"."""
        return name

    def share_name(self, name: str) -> str:
        """Return the share text's heading for a game that has no `official_name`."""
        return name

    def share_text(self, card: Scorecard, emoji: Emoji) -> str:
        return wordle_style(card, emoji)


class Wordle(Variant):
    """One board and a word list: the NYT's game, or a clone of it."""

    name = "wordle"
    is_nyt_game = True

    @property
    def flags(self) -> list[str]:
        return []


class AnyLetters(Variant):
    """One board, on which any five letters may be the answer."""

    name = ANY
    refused_options = (
        *("--guesses", "--fold-accents", "--keep-letters", "--no-history"),
        *("--word-column", "--weight-column", "--boards", "--hard", "--exact"),
    )
    own_settings: ClassVar = {"hard": False}
    strategy = "wordlebot.anystring._strategy:AnyStringStrategy"
    caches_openers = False
    can_skip = False
    why_no_bench = "bench makes no sense with --words any; use wordlebot judge"

    @property
    def flags(self) -> list[str]:
        return []

    @property
    def option(self) -> str:
        return "--words any"


class SeveralBoards(Variant):
    """Boards that share their guesses, as in Dordle, Quordle and Octordle."""

    name = "boards"
    refused_options = ("--words any", "--hard", "--exact")
    own_settings: ClassVar = {"hard": False}
    strategy = "wordlebot._solver.several_boards.strategy:SeveralBoardsStrategy"
    _daily = "Daily"

    def __post_init__(self) -> None:
        super().__post_init__()
        if self.board_count == 1:
            raise BadOption(f"--{self.name} needs several --boards")

    @property
    def official_turns(self) -> int:
        return 5 + self.board_count

    @property
    def flags(self) -> list[str]:
        own = [] if self.name == SeveralBoards.name else super().flags
        return [f"--boards {self.board_count}", *own]

    def refused_words(self) -> frozenset[str]:
        return _REFUSED_BY_QUORDLE if self.board_count == 4 else frozenset()

    def usual_turns(self, turns_of_list: int) -> int:
        return self.official_turns

    def suits_bundled_opener(self, turns: int, usual_turns: int) -> bool:
        # The best opener hardly depends on the turn limit, unless that is very low.
        return turns >= usual_turns - 1

    def foresee_clue(self, guess: str, board: Game) -> str | None:
        for clue, words in board.split_by(guess).items():
            if sum(board.candidates[word] for word in words) >= _NEARLY_CERTAIN:
                return clue
        return None

    def official_name(self, day: date, official_words: bool, turns: int | None) -> str | None:
        number = (day - _FIRST_QUORDLE).days
        numbered = number >= 0 and turns in (None, self.official_turns)
        if official_words and (level := self._level(turns)) and day >= _FIRST_LEVELS:
            return f"Daily {level} {(day - _FIRST_LEVELS).days}"
        names = {
            2: f"Dordle {number:04}" if numbered else "Dordle",
            4: f"Quordle {number}" if numbered else "Quordle",
            8: f"Octordle #{number}" if numbered else "Octordle",
        }
        is_official = official_words and self.board_count in names
        return f"{self._daily} {names[self.board_count]}" if is_official else None

    def badge(self, turns: int | None) -> str:
        level = self._level(turns) or ("Quordle" if turns in (None, self.official_turns) else "")
        return _BADGES.get(level, "") if self.board_count == 4 else ""

    def title(self, name: str) -> str:
        return self.share_name(name)

    def share_name(self, name: str) -> str:
        return f"{name}, {self.board_count} boards"

    def share_text(self, card: Scorecard, emoji: Emoji) -> str:
        return several_boards_style(card, emoji)

    def _level(self, turns: int | None) -> str | None:
        """Return "Chill" or "Extreme" if this is Quordle with that level's turn limit, or None."""
        return _QUORDLE_LEVELS.get(turns or 0) if self.board_count == 4 else None


class BoardsInSequence(SeveralBoards):
    """Several boards, of which only the first unsolved one is in view."""

    name = "sequence"
    strategy = "wordlebot._solver.several_boards.sequence:SequenceStrategy"
    _daily = "Daily Sequence"

    @property
    def official_turns(self) -> int:
        """The official turn limit: 10 for four boards, 15 for eight, and 39 for 32."""
        return 39 if self.board_count == 32 else 5 + ceil(1.25 * self.board_count)

    def badge(self, turns: int | None) -> str:
        return ""

    def _level(self, turns: int | None) -> str | None:
        return None

    def open_boards(self, unsolved: list[int]) -> list[int]:
        return unsolved[:1]

    def title(self, name: str) -> str:
        return f"{super().title(name)} in sequence"


class Absurdle(Variant):
    """One board with no fixed answer, where the clues are chosen to delay the player's win."""

    name = "absurdle"
    refused_options = ("--words any", "--boards", "--turns", "--exact")
    own_settings: ClassVar = {"words": "classic", "opener": ""}
    host = AbsurdleHost()
    has_turn_limit = False
    strategy = "wordlebot._solver.absurdle:AbsurdleStrategy"
    caches_openers = False
    why_no_bench = "Absurdle has only one game; see it with wordlebot solve --absurdle"

    def foresee_clue(self, guess: str, board: Game) -> str | None:
        return absurdle_clue(guess, board.candidates) if board.candidates else None

    def official_name(self, day: date, official_words: bool, turns: int | None) -> str | None:
        return "Absurdle"


VARIANTS = {
    kind.name: kind for kind in (Wordle, AnyLetters, SeveralBoards, BoardsInSequence, Absurdle)
}


def choose_variant(words: str, boards: int = 1, flagged: Sequence[str] = ()) -> Variant:
    """Return the kind of game to play.

    `flagged` names the variants that were asked for by a flag, such as --absurdle. If it is empty,
    the word list and the number of boards decide.

    >>> choose_variant("nyt", 4), choose_variant("nyt", flagged=["absurdle"])
    (SeveralBoards(board_count=4), Absurdle(board_count=1))
    """
    if len(flagged) > 1:
        raise BadOption(f"--{flagged[0]} makes no sense with --{flagged[1]}")
    if flagged:
        return VARIANTS[flagged[0]](boards)
    if words.lower() == ANY:
        return AnyLetters(boards)
    return Wordle() if boards == 1 else SeveralBoards(boards)
