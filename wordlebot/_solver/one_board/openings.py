"""The player's own first guesses: what they cost, and what to play after them."""

from collections.abc import Iterator, Sequence, Set
from dataclasses import replace
from functools import partial
from typing import NamedTuple

from wordlebot._solver.one_board import engine
from wordlebot._solver.one_board.effort import figure_work
from wordlebot._solver.one_board.position import Position, position_of
from wordlebot._solver.scoring import decode
from wordlebot._solver.strategy import MOVE, Choice, Limit, Outlook, Task
from wordlebot._workers import map_in_processes

Line = tuple[Choice, ...]  # the guesses of one game; the last is the answer


class Reply(NamedTuple):
    """What the bot plays once the opening has had these clues."""

    clues: tuple[str, ...]  # fewer than the words, if hard mode forbids the next of them
    chance: float
    guess: str


def rate_opening(task: Task, words: tuple[str, ...]) -> Outlook:
    """What to expect if the words are played in turn, until one wins or hard mode forbids it."""
    position = position_of(task.match, task.objective)
    return engine.judge(position, words, task.limit.with_work(figure_work(position)))


def find_replies(task: Task, words: tuple[str, ...]) -> list[Reply]:
    """A reply to each way that the opening can go without winning, the likeliest first."""
    start = position_of(task.match, task.objective)
    clues, ends = zip(*found, strict=True) if (found := list(_ends(start, words))) else ((), ())
    reply_to = partial(_reply, ends, replace(task.limit.with_work(MOVE.work), jobs=1))
    replies = list[Reply]()
    for nth, guess in enumerate(map_in_processes(reply_to, range(len(ends)), task.limit.jobs)):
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


def play_answers(
    position: Position, opening: Sequence[Choice], answers: Set[str], limit: Limit
) -> Iterator[Line]:
    """The guesses for each of the answers that are candidates.

    The opening is played for as long as hard mode allows it, and then the bot takes over.
    """
    on_course = bool(opening) and position.allows(opening[0].word)
    choice, *rest = opening if on_course else [engine.best_guess(position, limit)]
    if choice.word in answers and choice.word in position.words:
        yield (choice,)
    if position.words == [choice.word]:
        return
    branches = [
        b for b in position.branches(choice.word).values() if not answers.isdisjoint(b.words)
    ]
    follow = partial(_lines, branches, rest, answers, replace(limit, jobs=1))
    for lines in map_in_processes(follow, range(len(branches)), limit.jobs):
        yield from ((choice, *later) for later in lines)


def _lines(
    branches: list[Position], opening: Sequence[Choice], answers: Set[str], limit: Limit, nth: int
) -> list[Line]:
    return list(play_answers(branches[nth], opening, answers, limit))
