"""A match is a set of boards that share their guesses. An ordinary game is a match of one board.

A guess is played first, and its clues are then given board by board. A clue that has not been given
yet is called *due*.
"""

from collections.abc import Iterable, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, replace
from typing import NamedTuple

from wordlebot._game.clues import Turn, clue_for, read_clue
from wordlebot._game.game import Contradiction, Game
from wordlebot._game.hosts import Host
from wordlebot._game.outcome import Outcome, find_outcome
from wordlebot._game.variants import AnyLetters, Variant, Wordle
from wordlebot._game.vocabulary import Vocabulary
from wordlebot._messages import Warn, WordlebotError, check_type, pluralize


class DueClue(NamedTuple):
    """A clue that a board has not been given yet."""

    board: int  # counted from 0
    guess: str


class MistypedClues(WordlebotError):
    """An error for clues that no word fits.

    It carries the match as the player typed it, so that corrections can be suggested.
    """

    def __init__(self, message: str, match: "Match") -> None:
        super().__init__(message)
        self.match = match


@dataclass(frozen=True)
class Match:
    """Boards that share their guesses, as in Quordle. Get an empty one from `start_match`.

    A match is immutable: `play` and `undo` return a new one. Only the members that docs/api.md
    lists are public.

    >>> from wordlebot import start_match
    >>> match = start_match(2, "classic").play("camel", ["ggggg", "bbbbb"])
    >>> match.open_boards, match.turns_left, match.outcome.is_over
    ([1], 6, False)
    """

    variant: Variant
    boards: tuple[Game, ...]
    guesses: tuple[str, ...] = ()

    @classmethod
    def start(cls, variant: Variant, vocabulary: Vocabulary, *, hard: bool = False) -> "Match":
        return cls(variant, (Game(vocabulary, hard=hard),) * variant.board_count)

    @classmethod
    def from_game(cls, game: Game) -> "Match":
        variant = Wordle() if game.vocabulary.is_listed else AnyLetters()
        return cls(variant, (game,), tuple(turn.guess for turn in game.turns))

    # The state of the match

    @property
    def vocabulary(self) -> Vocabulary:
        return self.boards[0].vocabulary

    @property
    def hard(self) -> bool:
        return self.boards[0].hard

    @property
    def has_several_boards(self) -> bool:
        return len(self.boards) > 1

    @property
    def solved(self) -> bool:
        """True if every board is solved."""
        return all(board.solved for board in self.boards)

    @property
    def clues(self) -> tuple[tuple[str, ...], ...]:
        """The clues of each board."""
        return tuple(tuple(turn.clue for turn in board.turns) for board in self.boards)

    @property
    def outcome(self) -> Outcome:
        return find_outcome(self.variant, self.clues, self.turn_limit)

    @property
    def turn_limit(self) -> int | None:
        return self.vocabulary.max_turns if self.variant.has_turn_limit else None

    @property
    def turns_left(self) -> int:
        return self.vocabulary.max_turns - len(self.guesses)

    @property
    def unsolved_boards(self) -> list[int]:
        return [index for index, board in enumerate(self.boards) if not board.solved]

    @property
    def open_boards(self) -> list[int]:
        """The indexes of the unsolved boards, or just the first if they are played in sequence."""
        return self.variant.open_boards(self.unsolved_boards)

    @property
    def stuck_boards(self) -> list[int]:
        """The indexes of the unsolved, visible boards whose clues fit no possible answer."""
        return [index for index in self.open_boards if self.boards[index].is_stuck]

    @property
    def found_answers(self) -> tuple[str, ...]:
        return tuple(board.turns[-1].guess for board in self.boards if board.solved)

    @property
    def clues_due(self) -> list[DueClue]:
        """The clues that the unsolved, visible boards have not been given yet.

        When boards are played in sequence, a board that has just come into view needs a clue for
        every guess so far.
        """
        return [
            DueClue(index, guess)
            for index in self.open_boards
            for guess in self.guesses[len(self.boards[index].turns) :]
        ]

    @property
    def keeps_to_hard_mode(self) -> bool:
        """True if hard mode would have allowed every guess."""
        board = replace(self.boards[0], hard=True)
        before = (replace(board, turns=board.turns[:row]) for row in range(len(board.turns)))
        return not self.has_several_boards and all(map(Game.allows, before, self.guesses))

    def fits(self, answers: Sequence[str]) -> bool:
        """Tell whether these answers, one for each board, would have given every clue."""
        return all(
            clue_for(turn.guess, answer) == turn.clue
            for board, answer in zip(self.boards, answers, strict=True)
            for turn in board.turns
        )

    # Playing

    def play(self, guess: str, clues: Sequence[str]) -> "Match":
        """Return the match after one more guess.

        `clues` has one clue for each board that is unsolved and visible, in order. `WordlebotError`
        is raised if there are too many clues or too few, or if a clue cannot be true.
        """
        check_type("clues", clues, list | tuple, "a list, with a clue for each open board")
        match = self.with_guess(guess).with_clues(clues)
        match.check_nothing_due()
        return match

    def undo(self) -> "Match":
        """Return the match without its last guess. Raise `WordlebotError` if it has no guesses."""
        if not self.guesses:
            raise WordlebotError("there is nothing to undo")
        return self.rewind_to(len(self.guesses) - 1)

    def rewind_to(self, rows: int) -> "Match":
        """Return the match as it stood after its first `rows` guesses."""
        boards = (replace(b, turns=b.turns[:rows]) if b.turns[rows:] else b for b in self.boards)
        return replace(self, boards=tuple(boards), guesses=self.guesses[:rows])

    def with_rows(self, guesses: Sequence[str], clues: Sequence[Sequence[str]]) -> "Match":
        """Return a match with just these guesses and clues, after checking that they can be true.

        `clues` has a sequence of clues for each board.
        """
        rows = (tuple(map(Turn, guesses, of_board)) for of_board in clues)
        boards = tuple(replace(self.boards[0], turns=turns) for turns in rows)
        match = replace(self, boards=boards, guesses=tuple(guesses))
        match.check_rows()
        return match

    def with_guess(self, text: str, *, check: bool = True) -> "Match":
        """Play a word without its clues, which must be given next."""
        if self.solved:
            raise WordlebotError("the game is already solved")
        guess = self.vocabulary.read(text)
        if check:
            self.check_can_play(guess)
        return replace(self, guesses=(*self.guesses, guess))

    def with_clues(self, clues: Sequence[str], *, check: bool = True) -> "Match":
        """Return the match with these clues added to the guesses that are waiting for a clue.

        The clues must be in the order of `clues_due`.
        """
        match = self
        changed = set[int]()
        for taken, text in enumerate(clues):
            if not (due := match.clues_due):
                given = pluralize(len(clues), "clue")
                raise WordlebotError(f"that is {given}, but it takes {taken}")
            index, guess = due[0]
            with match.blame_board(index):
                turn = Turn(guess, read_clue(text, self.vocabulary.length))
            match = match.with_board(index, match.boards[index].with_turn(turn))
            changed.add(index)
        if check:
            match.check_rows(sorted(changed))
        return match

    def with_clues_from(self, host: Host) -> "Match":
        """Return the match with every missing clue filled in by `host`.

        The host computes the clues, so unlike typed clues they are not checked.
        """
        match = self
        while all_due := match.clues_due:
            boards = list(match.boards)
            for index, guess in all_due:
                if not (board := boards[index]).solved:
                    boards[index] = board.with_turn(
                        Turn(guess, host.give_clue(guess, board, index))
                    )
            match = replace(match, boards=tuple(boards))
        return match

    # Correcting rows. These methods do not check that the clues agree, so call `check_rows`
    # afterwards.

    def with_board(self, index: int, board: Game) -> "Match":
        return replace(self, boards=(*self.boards[:index], board, *self.boards[index + 1 :]))

    def with_clue_changed(self, index: int, row: int, clue: str) -> "Match":
        """Return the match with the clue in row `row` of board `index` replaced by `clue`."""
        match = self.with_board(index, self.boards[index].with_row(row, clue=clue))
        if match.solved:  # the correction may have solved the match at an earlier guess
            return match.rewind_to(max(len(board.turns) for board in match.boards))
        return match

    def with_guess_changed(self, row: int, guess: str) -> "Match":
        """Return the match with the guess in row `row` replaced. The row keeps its clues."""
        self.rewind_to(row).boards[0].check_legal(guess)
        boards = (b.with_row(row, guess) if row < len(b.turns) else b for b in self.boards)
        guesses = (*self.guesses[:row], guess, *self.guesses[row + 1 :])
        return replace(self, boards=tuple(boards), guesses=guesses)

    # Changing the vocabulary

    def with_vocabulary(self, vocabulary: Vocabulary) -> "Match":
        if vocabulary is self.vocabulary:
            return self
        return replace(self, boards=tuple(replace(b, vocabulary=vocabulary) for b in self.boards))

    def with_fallback_words(self) -> "Match":
        """If no listed answer fits a board's clues, let any legal guess be that board's answer."""
        boards = (
            replace(board, vocabulary=board.vocabulary.fallback) if board.is_stuck else board
            for board in self.boards
        )
        return replace(self, boards=tuple(boards))

    # Checks. Each raises an error that gives the reason.

    def check_nothing_due(self) -> None:
        if due := self.clues_due:
            word = self.vocabulary.show(due[0].guess)
            raise WordlebotError(f"board {due[0].board + 1} still needs its clue for {word}")

    def check_can_play(self, guess: str) -> None:
        self.check_nothing_due()
        self.boards[0].check_legal(guess)

    def check_fits(self, answers: Sequence[str]) -> None:
        """Check that these answers, if there are any, would have given every clue."""
        if answers and not self.fits(answers):
            words = ", ".join(map(self.vocabulary.show, answers))
            raise WordlebotError(f"{words} does not fit the game's clues")

    def check_guesses(self, warn: Warn) -> None:
        """Raise an error if hard mode is on and a guess broke its rule.

        A guess that is not in the word list only causes a warning.
        """
        for row, guess in enumerate(self.guesses):
            if guess not in self.vocabulary:
                warn(f"{self.vocabulary.show(guess)} is not in the word list")
            self.rewind_to(row).boards[0].check_legal(guess)

    def check_rows(self, indexes: Iterable[int] | None = None) -> None:
        """Raise an error if a board's clues cannot all be true, or if one word solves two boards.

        `indexes` says which boards to check. By default, every board is checked.
        """
        for index in range(len(self.boards)) if indexes is None else indexes:
            board = self.boards[index]
            with self.blame_board(index):
                board.check_rows()
                if board.solved and self.found_answers.count(board.turns[-1].guess) > 1:
                    word = self.vocabulary.show(board.turns[-1].guess)
                    raise WordlebotError(f"{word} cannot solve two boards: no answer is on both")

    def check_can_be_solved(self) -> None:
        """Raise an error if the match is solved, or if no answer fits a board still in play."""
        if self.solved:
            raise WordlebotError("the game is already solved")
        if stuck := self.stuck_boards:
            with self.blame_board(stuck[0]):
                raise Contradiction("no answer in the word list fits these clues")

    def check_has_board(self, index: int) -> None:
        if not 0 <= index < len(self.boards):
            boards = pluralize(len(self.boards), "board")
            raise WordlebotError(f"there is no board {index + 1}: this game has {boards}")

    def check_is_open(self, index: int) -> None:
        self.check_has_board(index)
        if index not in self.open_boards:
            why = "solved" if self.boards[index].solved else "not in view yet"
            raise WordlebotError(f"board {index + 1} is {why}")

    # Messages

    def name_board(self, index: int, phrase: str = "board {}", *, if_alone: str = "") -> str:
        """Put a board's number into a phrase, or return `if_alone` if there is only one board."""
        return phrase.format(index + 1) if self.has_several_boards else if_alone

    @contextmanager
    def blame_board(self, index: int) -> Iterator[None]:
        """Put the board's number before the message of any error raised inside the block."""
        place = self.name_board(index, "board {}: ")
        try:
            yield
        except Contradiction as error:
            raise MistypedClues(f"{place}{error}", self) from None
        except WordlebotError as error:
            raise WordlebotError(f"{place}{error}") from None
