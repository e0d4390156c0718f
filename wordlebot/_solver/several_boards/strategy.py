"""The strategy for several boards. While only one is open, the search for one board plays it."""

from collections.abc import Sequence
from dataclasses import replace
from functools import lru_cache

from wordlebot._rules.match import Match, open_boards, turns_left, unsolved_boards
from wordlebot._rules.vocabulary import groups_after
from wordlebot._solver.one_board.strategy import OneBoard
from wordlebot._solver.several_boards.planner import Planner, Standing
from wordlebot._solver.strategy import Advice, Choice, Outlook, Strategy, Suggestion, Task, ranked

# A board that comes into view after n guesses needs about 1 + _FRESH * _FADING**n more.
_FRESH, _FADING = 2.4, 0.64  # a rough estimate: it shapes the figures shown, never a guess


class SeveralBoards(Strategy):
    """Looks for the fewest guesses in the whole match."""

    def best(self, task: Task) -> Choice:
        if len(open_boards(task.match)) == 1:
            return OneBoard().best(task)
        if not task.match.guesses:
            return Choice(_planner(task).opener(_standing(task)), proven=False)
        return _planner(task).best(_standing(task))

    def rank(self, task: Task, top: int, openers: Sequence[str]) -> Advice:
        if len(open_boards(task.match)) == 1:
            advice = OneBoard().rank(task, top, openers)
            suggestions = (_with_hidden(task.match, found) for found in advice.suggestions)
            return Advice(tuple(suggestions), advice.proven)
        words = list(openers)
        if len(words) < top:
            words += [outlook.word for outlook in _planner(task).rank(_standing(task), top)]
        proven = bool(task.match.guesses) and self.best(task).proven
        return ranked(self.compare(task, list(dict.fromkeys(words))[:top]), task.objective, proven)

    def compare(self, task: Task, words: Sequence[str]) -> list[Suggestion]:
        if len(open_boards(task.match)) == 1:
            return [_with_hidden(task.match, found) for found in OneBoard().compare(task, words)]
        planner, standing = _planner(task), _standing(task)
        return [_suggestion(task.match, planner.outlook(standing, word)) for word in words]


def _planner(task: Task) -> Planner:
    return _planner_of(task.objective.guesses(task.match.vocabulary), task.objective.loss_charge)


_planner_of = lru_cache(1)(Planner)


def _standing(task: Task) -> Standing:
    boards = (task.match.boards[index].candidates for index in open_boards(task.match))
    return Standing(tuple(boards), turns_left(task.match))


def _suggestion(match: Match, outlook: Outlook) -> Suggestion:
    """The chance is that of solving some board, and the groups are those of all the boards."""
    word, guesses, loss_chance = outlook
    boards = [match.boards[index] for index in open_boards(match)]
    chance = min(sum(board.candidates.get(word, 0) for board in boards), 1.0)
    groups = (groups_after(board.vocabulary, board.turns, word) for board in boards)
    sizes = [len(group) for split in groups for group in split.values()]
    return Suggestion(word, guesses, chance, len(sizes), max(sizes), loss_chance)


def _with_hidden(match: Match, suggestion: Suggestion) -> Suggestion:
    """Add an estimate for the boards of a sequence that are still out of sight."""
    total = len(match.guesses) + suggestion.expected_guesses
    for _ in unsolved_boards(match)[1:]:
        total += 1 + _FRESH * _FADING**total
    return replace(suggestion, expected_guesses=total - len(match.guesses))
