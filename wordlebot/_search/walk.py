"""Plays many answers at once. Games with the same clues share a search of each position."""

from collections.abc import Iterator, Sequence, Set
from dataclasses import replace
from functools import partial

from wordlebot._search.engine import best_guess
from wordlebot._search.position import Position
from wordlebot._strategy import Choice, Limit
from wordlebot._workers import mapped

Line = tuple[Choice, ...]  # the guesses of one game; the last is the answer


def walk(
    position: Position, opening: Sequence[Choice], answers: Set[str], limit: Limit
) -> Iterator[Line]:
    """The guesses for each of the answers that are candidates.

    The opening is played for as long as hard mode allows it, and then the bot takes over.
    """
    on_course = bool(opening) and position.allows(opening[0].word)
    choice, *rest = opening if on_course else [best_guess(position, limit)]
    if choice.word in answers and choice.word in position.words:
        yield (choice,)
    if position.words == [choice.word]:
        return
    branches = [
        b for b in position.branches(choice.word).values() if not answers.isdisjoint(b.words)
    ]
    follow = partial(_lines, branches, rest, answers, replace(limit, jobs=1))
    for lines in mapped(follow, range(len(branches)), limit.jobs):
        yield from ((choice, *later) for later in lines)


def _lines(
    branches: list[Position], opening: Sequence[Choice], answers: Set[str], limit: Limit, nth: int
) -> list[Line]:
    return list(walk(branches[nth], opening, answers, limit))
