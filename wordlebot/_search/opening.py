"""The player's own first guesses: what they cost, and what to play after them."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import partial
from typing import NamedTuple

from wordlebot._search import engine
from wordlebot._search.effort import figure_work
from wordlebot._search.patterns import decode
from wordlebot._search.position import Outlook, Position, position_of
from wordlebot._strategy import MOVE, Limit, Task
from wordlebot._workers import mapped


class Reply(NamedTuple):
    """What the bot plays once the opening has had these clues."""

    clues: tuple[str, ...]  # fewer than the words, if hard mode forbids the next of them
    chance: float
    guess: str


def rate(task: Task, words: tuple[str, ...]) -> Outlook:
    """What to expect if the words are played in turn, until one wins or hard mode forbids it."""
    position = position_of(task.match, task.objective)
    return engine.judge(position, words, task.limit.with_work(figure_work(position)))


def sheet(task: Task, words: tuple[str, ...]) -> list[Reply]:
    """A reply to each way that the opening can go without winning, the likeliest first."""
    start = position_of(task.match, task.objective)
    clues, ends = zip(*found, strict=True) if (found := list(_ends(start, words))) else ((), ())
    reply_to = partial(_reply, ends, replace(task.limit.with_work(MOVE.work), jobs=1))
    replies = list[Reply]()
    for nth, guess in enumerate(mapped(reply_to, range(len(ends)), task.limit.jobs)):
        replies.append(Reply(clues[nth], ends[nth].weight / start.weight, guess))
        task.progress(len(replies), len(ends))
    return sorted(replies, key=lambda reply: -round(reply.chance, 12))


def _ends(position: Position, words: Sequence[str]) -> Iterator[tuple[tuple[str, ...], Position]]:
    """Each position in which the bot takes over, after the clues that lead to it."""
    if not words or not position.allows(words[0]):
        yield (), position
        return
    for code, branch in position.branches(words[0]).items():
        clue = decode(code, len(position.letters))
        yield from (((clue, *clues), end) for clues, end in _ends(branch, words[1:]))


def _reply(positions: Sequence[Position], limit: Limit, nth: int) -> str:
    return engine.best_guess(positions[nth], limit).word
