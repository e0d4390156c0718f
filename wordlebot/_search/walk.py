"""Plays many answers at once. Games with the same clues share a search of each position."""

from collections.abc import Iterator, Set

from wordlebot._search.engine import best_guess
from wordlebot._search.position import Position
from wordlebot._strategy import Choice, Limit


def walk(
    position: Position, choice: Choice, answers: Set[str], limit: Limit
) -> Iterator[tuple[Choice, ...]]:
    """The bot's guesses for each of the answers that are candidates. The last is the answer."""
    if choice.word in answers and choice.word in position.words:
        yield (choice,)
    for branch in position.branches(choice.word):
        if not answers.isdisjoint(branch.words):
            for later in walk(branch, best_guess(branch, limit), answers, limit):
                yield (choice, *later)
