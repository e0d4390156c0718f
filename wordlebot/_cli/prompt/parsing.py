"""Turns a line into an action on the game, or into a question that changes nothing."""

from collections.abc import Mapping
from enum import StrEnum, auto
from typing import NamedTuple

from wordlebot._cli.prompt.rows import NotARow, read_row
from wordlebot._errors import WordlebotError
from wordlebot._rules.letters import is_word
from wordlebot._rules.vocabulary import familiar_words, nameable
from wordlebot._session.actions import (
    Accept,
    Action,
    Climb,
    DropGrids,
    Fix,
    Pick,
    Play,
    Skip,
    Undo,
    UseGrids,
)
from wordlebot._session.session import Session

_COMMANDS = ("help", "undo", "fix", "list", "top", "why", "skip", "hint", "try", "quit")
_LONGEST_LINE = 1000


class Topic(StrEnum):
    """What a question is about."""

    NOTHING = auto()
    HELP = auto()
    LIST = auto()
    TOP = auto()
    WHY = auto()
    TRY = auto()
    QUIT = auto()


class Question(NamedTuple):
    """A line that leaves the game as it is."""

    topic: Topic
    number: int | None = None
    word: str = ""


def parse(line: str, session: Session, emoji: Mapping[str, str]) -> Action | Question:
    if len(line) > _LONGEST_LINE:
        raise WordlebotError(f"that line is too long: {len(line):,} characters")
    if (request := _command(line, session, emoji)) is not None:
        return request
    if session.host and is_word(line) and len(line) == session.match.vocabulary.length:
        return Play(session.match.vocabulary.read(line))  # even if it looks like a clue
    try:
        row = read_row(line, session.match, emoji)
    except NotARow as error:
        near = did_you_mean(line.split()[0], session)
        advice = f"{near} Or try help" if near else "try help"
        raise NotARow(f"{error}; {advice}") from None
    return Pick(row.word) if row.word and not row.clues and not session.host else row


def did_you_mean(text: str, session: Session) -> str:
    """The nearest command or word, if one is near. The coach names no word."""
    from difflib import get_close_matches  # late, as it is seldom needed

    vocabulary = session.match.vocabulary
    words = [] if session.coaching else nameable(vocabulary, familiar_words(vocabulary))
    names = {word: vocabulary.show(word) for word in words if word in vocabulary} | {
        name: name for name in _COMMANDS
    }
    near = get_close_matches(text.lower(), _COMMANDS, 1, 0.7)
    near = near or get_close_matches(text.lower(), names, 1, 0.7)
    return f"did you mean {names[near[0]]}?" if near else ""


def sample_clue(session: Session) -> str:
    return "gybbgbybbgyb"[: session.match.vocabulary.length]


def _command(line: str, session: Session, emoji: Mapping[str, str]) -> Action | Question | None:
    vocabulary = session.match.vocabulary

    def is_number(text: str, after: str = "") -> bool:
        """Unless it is a clue, alone or after a word: with short words, LIST 2100 is a row."""
        is_clue = len(text) == vocabulary.length and set(text) <= set("012")
        return text.isdecimal() and not (is_clue and len(after) in (0, vocabulary.length))

    # In a list of short words these may be guesses. A slash in front makes them commands.
    if (
        line.lower() in ("why", "skip", "hint")
        and line.lower() in vocabulary
        and not session.coaching
    ):
        return None
    match line.lower().removeprefix("/").split():
        case []:
            clue = session.certain_clue
            return Play(None, (clue,)) if clue else Question(Topic.NOTHING)
        case ["help" | "?"]:
            return Question(Topic.HELP)
        case ["quit" | "exit" | "q"]:
            return Question(Topic.QUIT)
        case ["list" | "top" | "why" as topic]:
            return Question(Topic(topic))
        case ["list" | "top" as topic, n] if is_number(n, after=topic):
            return Question(Topic(topic), int(n))
        case ["try", word] if vocabulary.length != len("try") or word in vocabulary:
            return Question(Topic.TRY, word=vocabulary.read(line.split()[1]))
        case ["play", _] if session.host:
            return Play(vocabulary.read(line.split()[1]))
        case ["undo"]:
            return Undo()
        case ["skip"]:
            return Skip()
        case ["hint"]:
            return Climb()
        case ["hint", board] if is_number(board):
            return Climb(int(board) - 1)
        case ["use", "grids"]:
            return UseGrids()
        case ["drop", "grids"]:
            return DropGrids()
        case ["fix", row, board, _, *_] if (
            len(session.match.boards) > 1 and is_number(row) and is_number(board)
        ):
            return _fix(int(row), int(board), line.split(None, 3)[3], session, emoji)
        case ["fix", row, _, *_] if is_number(row):
            return _fix(int(row), None, line.split(None, 2)[2], session, emoji)
        case ["fix", *rest] if vocabulary.length != len("fix") or not rest:
            raise _how_to_fix(session)
        case [number] if is_number(number) and 0 < int(number) <= len(session.offers):
            return Accept(int(number) - 1)
    return None


def _fix(row: int, board: int | None, text: str, session: Session, emoji: Mapping[str, str]) -> Fix:
    typed = read_row(text, session.match, emoji)
    if len(typed.clues) > 1 or (typed.clues and board is None and len(session.match.boards) > 1):
        raise _how_to_fix(session)
    return Fix(
        row - 1, typed.word, next(iter(typed.clues), None), 0 if board is None else board - 1
    )


def _how_to_fix(session: Session) -> WordlebotError:
    if len(session.match.boards) > 1:
        return WordlebotError(
            f"fix takes a row, a board and a clue: fix 1 2 {sample_clue(session)}"
        )
    return WordlebotError(f"fix takes a row and a clue: fix 1 {sample_clue(session)}")
