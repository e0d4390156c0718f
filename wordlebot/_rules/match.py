"""A match: boards that share their guesses. An ordinary game is a match of one board.

A guess is played first, and its clues follow board by board. Until then, those boards owe a clue.
"""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import KW_ONLY, dataclass, replace
from math import ceil
from typing import NamedTuple

from wordlebot._errors import WordlebotError, check_type, counted
from wordlebot._rules.clues import Turn, read_clue
from wordlebot._rules.game import Contradiction, Game, check_legal, read_turn, with_turns
from wordlebot._rules.vocabulary import Vocabulary

BOARDS = range(1, 33)


@dataclass(frozen=True)
class Match:
    """Boards that share their guesses. It never changes: playing and undoing give a new one."""

    boards: tuple[Game, ...]
    guesses: tuple[str, ...] = ()
    _: KW_ONLY
    _sequence: bool = False
    _absurdle: bool = False

    @property
    def vocabulary(self) -> Vocabulary:
        return self.boards[0].vocabulary

    @property
    def solved(self) -> bool:
        return all(board.solved for board in self.boards)

    def play(self, guess: str, clues: Sequence[str]) -> "Match":
        """The match after one more guess, with a clue for each open board, in order."""
        check_type("clues", clues, list | tuple, "a list, with a clue for each open board")
        match = with_clues(with_guess(self, guess), clues)
        check_nothing_due(match)
        return match

    def undo(self) -> "Match":
        """The match without its last guess."""
        if not self.guesses:
            raise WordlebotError("there is nothing to undo")
        return rewound(self, len(self.guesses) - 1)


class Due(NamedTuple):
    """A clue that a board owes."""

    board: int  # from 0
    guess: str


class Mistyped(WordlebotError):
    """Clues that no word fits. It carries the match as it was typed, for repairs to start from."""

    def __init__(self, message: str, match: Match) -> None:
        super().__init__(message)
        self.match = match


def match_of(game: Game) -> Match:
    return Match((game,), tuple(turn.guess for turn in game.turns))


def begin(game: Game, boards: int, *, sequence: bool = False, absurdle: bool = False) -> Match:
    """So many copies of an empty board. In a sequence, only the first unsolved one is open."""
    return Match((game,) * boards, _sequence=sequence, _absurdle=absurdle)


def usual_turns(boards: int, sequence: bool) -> int:
    """As Dordle, Quordle and Octordle have it, and in step with them for other counts.

    >>> usual_turns(4, False), usual_turns(4, True), usual_turns(8, True)
    (9, 10, 15)
    """
    return 5 + (ceil(1.25 * boards) if sequence else boards)


def is_absurdle(match: Match) -> bool:
    return match._absurdle


def turn_limit(match: Match) -> int | None:
    return None if match._absurdle else match.vocabulary.max_turns


def unsolved_boards(match: Match) -> list[int]:
    return [index for index, board in enumerate(match.boards) if not board.solved]


def open_boards(match: Match) -> list[int]:
    """The unsolved boards that the player can see."""
    unsolved = unsolved_boards(match)
    return unsolved[:1] if match._sequence else unsolved


def found_answers(match: Match) -> tuple[str, ...]:
    return tuple(board.turns[-1].guess for board in match.boards if board.solved)


def turns_left(match: Match) -> int:
    return match.vocabulary.max_turns - len(match.guesses)


def clues_due(match: Match) -> list[Due]:
    """What the open boards owe. One that has just come into view owes a clue for every guess."""
    return [
        Due(index, guess)
        for index in open_boards(match)
        for guess in match.guesses[len(match.boards[index].turns) :]
    ]


def with_guess(match: Match, text: str) -> Match:
    if match.solved:
        raise WordlebotError("the game is already solved")
    check_nothing_due(match)
    guess = match.vocabulary.read(text)
    check_legal(match.boards[0], guess)
    return replace(match, guesses=(*match.guesses, guess))


def check_nothing_due(match: Match) -> None:
    if due := clues_due(match):
        owed = match.vocabulary.show(due[0].guess)
        raise WordlebotError(f"board {due[0].board + 1} still needs its clue for {owed}")


def with_clues(match: Match, clues: Sequence[str]) -> Match:
    """The match with the clues that are due next, so long as they can be true."""
    changed = with_unchecked_clues(match, clues)
    pairs = enumerate(zip(match.boards, changed.boards, strict=True))
    return checked(changed, [index for index, (old, new) in pairs if new is not old])


def with_unchecked_clues(match: Match, clues: Sequence[str]) -> Match:
    """The same, but not checked yet."""
    for taken, text in enumerate(clues):
        if not (due := clues_due(match)):
            raise WordlebotError(f"that is {counted(len(clues), 'clue')}, but it takes {taken}")
        index, guess = due[0]
        with blaming_board(match, index):
            turn = Turn(guess, read_clue(text, match.vocabulary.length))
        board = match.boards[index]
        match = swapped(match, index, replace(board, turns=(*board.turns, turn)))
    return match


def swapped(match: Match, index: int, board: Game) -> Match:
    """The match with another board in one place. Nothing is checked."""
    return replace(match, boards=(*match.boards[:index], board, *match.boards[index + 1 :]))


def with_board(match: Match, index: int, board: Game) -> Match:
    """The match with one board's clues changed."""
    match = swapped(match, index, board)
    if board.solved and found_answers(match).count(board.turns[-1].guess) > 1:
        word = match.vocabulary.show(board.turns[-1].guess)
        raise WordlebotError(f"{word} cannot solve two boards: no answer is on both")
    # A mended clue may show that the match was over before its last guess.
    rows = max(len(other.turns) for other in match.boards) if match.solved else len(match.guesses)
    return replace(match, guesses=match.guesses[:rows])


def with_word(match: Match, row: int, guess: str) -> Match:
    """The match with another word in one row, and the same clues. They are not checked yet."""

    def reworded(board: Game) -> Game:
        turns = [Turn(guess, t.clue) if n == row else t for n, t in enumerate(board.turns)]
        return replace(board, turns=tuple(turns))

    check_legal(rewound(match, row).boards[0], guess)
    guesses = (*match.guesses[:row], guess, *match.guesses[row + 1 :])
    return replace(match, boards=tuple(map(reworded, match.boards)), guesses=guesses)


def checked(match: Match, boards: Sequence[int] | None = None) -> Match:
    """The match, so long as the rows of these boards, or of all, can be true."""
    for index in range(len(match.boards)) if boards is None else boards:
        board = match.boards[index]
        with blaming_board(match, index):
            turns = [read_turn(match.vocabulary, *turn) for turn in board.turns]
            match = with_board(match, index, with_turns(board, turns))
    return match


def rewound(match: Match, rows: int) -> Match:
    """The match as it stood after so many guesses."""
    boards = (replace(b, turns=b.turns[:rows]) if b.turns[rows:] else b for b in match.boards)
    return replace(match, boards=tuple(boards), guesses=match.guesses[:rows])


def with_vocabulary(match: Match, vocabulary: Vocabulary) -> Match:
    boards = (replace(board, vocabulary=vocabulary) for board in match.boards)
    return replace(match, boards=tuple(boards))


@contextmanager
def blaming_board(match: Match, index: int) -> Iterator[None]:
    """Names the board in a fault, if there are several."""
    place = f"board {index + 1}: " if len(match.boards) > 1 else ""
    try:
        yield
    except Contradiction as error:
        as_typed = swapped(match, index, replace(match.boards[index], turns=error.turns))
        raise Mistyped(f"{place}{error}", as_typed) from None
    except WordlebotError as error:
        raise WordlebotError(f"{place}{error}") from None
