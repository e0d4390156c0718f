"""The strategy against Absurdle. With no luck in the game, its figures are whole and certain."""

from collections.abc import Sequence

from wordlebot._rules.clues import partition
from wordlebot._search.absurdle import Duel, Line
from wordlebot._strategy import Advice, Choice, Strategy, Suggestion, Task


class AgainstAbsurdle(Strategy):
    """Looks for the shortest win."""

    def best(self, task: Task) -> Choice:
        [line], proven = _duel(task).shortest(1)
        return Choice(line[0], proven)

    def rank(self, task: Task, top: int, openers: Sequence[str]) -> Advice:
        (best, *others), proven = _duel(task).shortest(top)
        rivals = self.compare(task, [line[0] for line in others])
        rivals.sort(key=lambda rival: rival.expected_guesses)
        return Advice((_suggestion(task, best), *rivals), proven)

    def compare(self, task: Task, words: Sequence[str]) -> list[Suggestion]:
        duel = _duel(task)
        return [_suggestion(task, duel.after(word)) for word in words]


def _duel(task: Task) -> Duel:
    [game] = task.match.boards
    return Duel(game, task.objective.guesses(game.vocabulary))


def _suggestion(task: Task, line: Line) -> Suggestion:
    sizes = [len(group) for group in partition(task.match.boards[0].candidates, line[0]).values()]
    return Suggestion(line[0], len(line), float(len(line) == 1), len(sizes), max(sizes))
