"""The slow search for the bundled first guesses in games of several boards, such as Quordle.

The solver's quick formula judges an opener only by how many words it leaves on each board. But it
also matters which words are left: those that share their vowels are harder to tell apart than those
that share their consonants. So this search also tries second guesses in simulated games, and drops
the weaker openers each round.
"""

from collections.abc import Iterator
from statistics import fmean

import numpy as np

from wordlebot._arrays import Ints
from wordlebot._solver.scoring import all_green, encode, score_all
from wordlebot._solver.several_boards.lookahead import EASY_CHANCE
from wordlebot._solver.several_boards.position import OpenBoards
from wordlebot._solver.several_boards.strategy import Planner, SearchSize
from wordlebot._solver.strategy import Outlook

_FIRST_GUESS = SearchSize(sample=5_000, shortlist=40, matches=15_000)
# A rough search for the second guess is enough, since it is equally rough for every opener.
_SECOND_GUESS = SearchSize(sample=2_000, shortlist=3, matches=480)
# Each round is two numbers: how many of the best openers take part, and how many more games are
# simulated for each. After all the rounds, an opener's mean number of guesses has a standard error
# of about 0.004.
ROUNDS = ((30, 30), (8, 100), (3, 250))


def find_best_openers(
    planner: Planner, start: OpenBoards, rounds: tuple[tuple[int, int], ...] = ROUNDS
) -> list[Outlook]:
    """Return the openers that reach the search's last round, with the best first.

    Every board in `start` must have the same possible answers.
    """
    search = planner.search(start, _FIRST_GUESS)
    words = search.pick_finalists(rounds[0][0])
    errors: dict[str, list[float]] = {word: [] for word in words}

    def correct_outlook(word: str) -> Outlook:
        outlook = search.outlook(word)
        return outlook._replace(guesses=outlook.guesses + fmean(errors[word]))

    def cost(word: str) -> float:
        _, guesses, loss_chance = correct_outlook(word)
        return guesses + planner.loss_charge * loss_chance

    for openers, matches in rounds:
        deals = start.deal(matches)
        for word in words[:openers]:
            errors[word] += _measure_errors(planner, start, word, deals)
        words = sorted(words[:openers], key=cost)
    return [correct_outlook(word) for word in words]


def _measure_errors(
    planner: Planner, start: OpenBoards, opener: str, deals: Ints
) -> Iterator[float]:
    """Play the opener in each simulated game, and yield the error of the solver's quick formula.

    Each row of `deals` holds one game's answers. The error is the amount by which the formula
    underestimates the number of guesses still needed.
    """
    words = start.given_boards[0]
    clues = score_all(encode([opener]), encode(list(words)))
    groups: dict[int, dict[str, float]] = {}
    for (word, chance), clue in zip(words.items(), clues.tolist(), strict=True):
        groups.setdefault(clue, {})[word] = chance
    groups.pop(all_green(len(opener)), None)
    for row in clues[deals].tolist():
        boards = [groups[clue] for clue in row if clue in groups]
        yield _formula_error(planner, OpenBoards(boards, start.turns_left - 1)) if boards else 0


def _formula_error(planner: Planner, position: OpenBoards) -> float:
    """Return how far the quick formula underestimates the guesses needed, judged by a search."""
    boards = position.boards
    formula = planner.formula
    if any(board.chances[0] >= EASY_CHANCE for board in boards):
        # Some board's answer is very likely known. The opener's first estimate already simulates
        # playing that word next, so there is no error to correct.
        return 0
    search = planner.search(position, _SECOND_GUESS)
    found = search.outlook(search.pick_finalists(1)[0]).guesses - len(boards)
    sizes = np.array([1 / (board.chances**2).sum() for board in boards])
    return found - float(formula.waste(formula.factors(sizes).prod(axis=0)))
