"""The long search for the openers that come with wordlebot.

Two openers may leave boards of the same sizes and yet differ: words that share their vowels are
harder to tell apart than words that share their consonants. The formula cannot see that, so here
the second guess is searched as well, on dealt matches, in rounds that drop the weaker openers.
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
_SECOND_GUESS = SearchSize(sample=2_000, shortlist=3, matches=480)  # rough, but the same for all
# Each round gives the number of openers kept, and of new matches played for each. Together the
# rounds give a standard error of about 0.004 guesses.
ROUNDS = ((30, 30), (8, 100), (3, 250))


def find_best_openers(
    planner: Planner, start: OpenBoards, rounds: tuple[tuple[int, int], ...] = ROUNDS
) -> list[Outlook]:
    """Return the openers of the last round, the best first. All boards must start alike."""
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
    """Play the opener in each dealt match, and yield the formula's error for what it leaves."""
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
    """Return how much more waste a search finds in a position than the formula does."""
    boards = position.boards
    formula = planner.formula
    if any(board.chances[0] >= EASY_CHANCE for board in boards):
        return 0  # the lookahead has already corrected the formula for such matches
    search = planner.search(position, _SECOND_GUESS)
    found = search.outlook(search.pick_finalists(1)[0]).guesses - len(boards)
    sizes = np.array([1 / (board.chances**2).sum() for board in boards])
    return found - float(formula.waste(formula.factors(sizes).prod(axis=0)))
