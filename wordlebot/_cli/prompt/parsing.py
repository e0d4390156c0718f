"""Turns a line into an action on the game, or into a question that changes nothing."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Literal

from wordlebot._cli.prompt.rows import read_row
from wordlebot._errors import WordlebotError
from wordlebot._session.actions import Accept, Action, Fix, Pick, Undo
from wordlebot._session.session import Session


@dataclass(frozen=True)
class Question:
    """Something to look at, and how much of it."""

    topic: Literal["help", "nothing", "list", "top"]
    number: int | None = None


def parse(line: str, session: Session, emoji: Mapping[str, str]) -> Action | Question:
    vocabulary = session.match.vocabulary

    def is_number(text: str) -> bool:
        """In a game of short words, LIST 2100 is a row. So a number is never as long as a clue."""
        return text.isdecimal() and len(text) != vocabulary.length

    match line.lower().split():
        case []:
            return Question("nothing")
        case ["help" | "?"]:
            return Question("help")
        case ["undo"]:
            return Undo()
        case ["list" | "top" as topic]:
            return Question("list" if topic == "list" else "top")
        case ["list" | "top" as topic, count] if is_number(count):
            return Question("list" if topic == "list" else "top", int(count))
        case ["fix", number, _, *_] if is_number(number):
            row = read_row(line.split(None, 2)[2], vocabulary, emoji)
            return Fix(int(number) - 1, row.word, next(iter(row.clues), None))
        case ["fix", *rest] if vocabulary.length != len("fix") or not rest:
            raise WordlebotError(f"fix takes a row and a clue: fix 1 {sample_clue(session)}")
        case [number] if is_number(number) and 0 < int(number) <= len(session.offers):
            return Accept(int(number) - 1)
    row = read_row(line, vocabulary, emoji)
    return Pick(row.word) if row.word and not row.clues else row


def sample_clue(session: Session) -> str:
    return "gybbgbybbgyb"[: session.match.vocabulary.length]
