"""Works with openings, which are one or more first guesses that are fixed in advance.

This module rates an opening, finds the bot's next guess after it, and plays whole games from it.
"""

from collections.abc import Iterator, Sequence, Set
from dataclasses import replace
from functools import partial
from typing import NamedTuple

from wordlebot._solver.one_board.effort import work_for_figures
from wordlebot._solver.one_board.position import Position, position_of
from wordlebot._solver.one_board.strategy import find_best_guess, rate_in_turn
from wordlebot._solver.scoring import decode
from wordlebot._solver.strategy import MOVE, Choice, Limit, Outlook, Task
from wordlebot._workers import map_in_processes

PlayedOut = tuple[Choice, ...]  # the guesses of one game; the last is the answer


class Reply(NamedTuple):
    """The guess that the bot plays after the fixed opening words have received these clues."""

    clues: tuple[str, ...]  # one per opening word, or fewer if hard mode cuts the opening short
    chance: float
    guess: str


def rate_opening(task: Task, words: tuple[str, ...]) -> Outlook:
    """Return the expected guesses and chance of a loss for a game that opens with these words.

    The words are played in order until one wins or hard mode forbids the next. The bot then plays
    the rest of the game.
    """
    position = position_of(task.match, task.objective)
    return rate_in_turn(position, words, task.limit.with_work(work_for_figures(position)))


def find_replies(task: Task, words: tuple[str, ...]) -> list[Reply]:
    """Find the bot's next guess for every way that the opening words can be coloured.

    Clues that win the game are left out. The replies are sorted with the likeliest clues first.
    """
    start = position_of(task.match, task.objective)
    ends = dict(_follow_opening(start, words))
    limit = replace(task.limit.with_work(MOVE.work), jobs=1)
    find_reply = partial(_find_reply, list(ends.values()), limit)
    guesses = map_in_processes(find_reply, range(len(ends)), task.limit.jobs)
    replies = list[Reply]()
    for (clues, end), guess in zip(ends.items(), guesses, strict=True):
        replies.append(Reply(clues, end.weight / start.weight, guess))
        task.progress(len(replies), len(ends))
    return sorted(replies, key=lambda reply: -round(reply.chance, 12))


def _follow_opening(
    position: Position, words: Sequence[str]
) -> Iterator[tuple[tuple[str, ...], Position]]:
    """Yield each sequence of clues that the opening `words` can get, and the position it leaves."""
    if not words or not position.allows(words[0]):
        yield (), position
        return
    for code, branch in position.branches(words[0]).items():
        clue = decode(code, len(position.letters))
        yield from (((clue, *clues), end) for clues, end in _follow_opening(branch, words[1:]))


def _find_reply(positions: Sequence[Position], limit: Limit, nth: int) -> str:
    return find_best_guess(positions[nth], limit).word


def play_answers(
    position: Position, opening: Sequence[Choice], answers: Set[str], limit: Limit
) -> Iterator[PlayedOut]:
    """Play a game for each word in `answers`, and yield the guesses of each game.

    An answer that is not a candidate in `position` is skipped. The opening words are played for as
    long as hard mode allows, and then the bot takes over. Games that have had the same clues so far
    share one search for their next guess.
    """
    on_course = bool(opening) and position.allows(opening[0].word)
    choice, *rest = opening if on_course else [find_best_guess(position, limit)]
    if choice.word in answers and choice.word in position.words:
        yield (choice,)
    if position.words == [choice.word]:
        return
    every_branch = position.branches(choice.word).values()
    branches = [branch for branch in every_branch if not answers.isdisjoint(branch.words)]
    follow = partial(_play_branch, branches, rest, answers, replace(limit, jobs=1))
    for lines in map_in_processes(follow, range(len(branches)), limit.jobs):
        yield from ((choice, *later) for later in lines)


def _play_branch(
    branches: list[Position], opening: Sequence[Choice], answers: Set[str], limit: Limit, nth: int
) -> list[PlayedOut]:
    return list(play_answers(branches[nth], opening, answers, limit))
