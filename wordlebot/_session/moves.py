"""What the actions that change rows do to a match."""

from wordlebot._errors import WordlebotError, counted
from wordlebot._rules.game import with_clue
from wordlebot._rules.hosts import Absurdle, Host, answered
from wordlebot._rules.match import (
    Due,
    Match,
    checked,
    clues_due,
    is_absurdle,
    open_boards,
    with_board,
    with_clues,
    with_guess,
    with_word,
)
from wordlebot._rules.vocabulary import groups_after
from wordlebot._session.actions import Fix, Play

_CERTAIN = 0.95  # some very rare word nearly always fits too; the prompt shows what Enter takes


def typed(match: Match, play: Play, waiting: str | None) -> Match:
    """The match with clues that the player read off another screen."""
    due = clues_due(match)
    if not due or play.word not in (None, due[0].guess):
        match = with_guess(match, play.word or waiting or "")
    return with_clues(match, play.clues)


def hosted(match: Match, play: Play, host: Host) -> Match:
    if play.clues or not play.word:
        raise WordlebotError("type only your word: I give the colours here")
    if play.word not in match.vocabulary:
        word = match.vocabulary.show(play.word)
        raise WordlebotError(f"{word} is not in the word list; it cost you no turn")
    return answered(with_guess(match, play.word), host)


def fixed(match: Match, fix: Fix, host: Host | None = None) -> Match:
    if host:
        raise WordlebotError(
            "I gave these colours, so there is nothing to fix; undo takes a row back"
        )
    _check_exists(match, fix.board)
    rows = len(match.boards[fix.board].turns if fix.clue else match.guesses)
    if not 0 <= fix.row < rows:
        board = "the board" if len(match.boards) == 1 else f"board {fix.board + 1}"
        raise WordlebotError(f"there is no row {fix.row + 1}: {board} has {counted(rows, 'row')}")
    if fix.word:
        match = with_word(match, fix.row, fix.word)
    if fix.clue:
        match = with_board(match, fix.board, with_clue(match.boards[fix.board], fix.row, fix.clue))
    return checked(match)


def next_due(match: Match, waiting: str) -> Due:
    """The clue that the player would type next."""
    return next(iter(clues_due(match)), Due(open_boards(match)[0], waiting))


def certain_clue(match: Match, waiting: str) -> str | None:
    """That clue, where it can be foreseen and saves typing. On one board, Enter means nothing."""
    due = next_due(match, waiting)
    board = match.boards[due.board]
    if is_absurdle(match) and board.candidates:
        return Absurdle().reply(match, due)
    if len(match.boards) > 1:
        for clue, words in groups_after(board.vocabulary, board.turns, due.guess).items():
            if sum(map(board.candidates.__getitem__, words)) >= _CERTAIN:
                return clue
    return None


def check_open(match: Match, board: int) -> None:
    _check_exists(match, board)
    if board not in open_boards(match):
        why = "solved" if match.boards[board].solved else "not in view yet"
        raise WordlebotError(f"board {board + 1} is {why}")


def _check_exists(match: Match, board: int) -> None:
    if not 0 <= board < len(match.boards):
        boards = counted(len(match.boards), "board")
        raise WordlebotError(f"there is no board {board + 1}: this game has {boards}")
