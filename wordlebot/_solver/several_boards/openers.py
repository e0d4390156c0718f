"""The long search for the openers that come with wordlebot.

Two openers may leave boards of the same sizes and yet differ: words that share their vowels are
harder to tell apart than words that share their consonants. The value cannot see that, so here
the second guess is searched as well, on dealt matches, in rounds that drop the weaker openers.
"""

from statistics import fmean

import numpy as np

from wordlebot._reporting import Progress, silently
from wordlebot._solver.scoring import Ints, all_green, encode, score_all
from wordlebot._solver.several_boards.lookahead import EASY
from wordlebot._solver.several_boards.planner import Effort, Planner, Search, Standing
from wordlebot._solver.several_boards.position import Position
from wordlebot._solver.strategy import Outlook

_FIRST_GUESS = Effort(sample=5_000, shortlist=40, matches=15_000)
_SECOND_GUESS = Effort(sample=2_000, shortlist=3, matches=480)  # rough, but fair to every opener
# Openers, and new matches for each. In all they give a standard error of about 0.004 guesses.
ROUNDS = ((30, 30), (8, 100), (3, 250))


def best_openers(
    planner: Planner,
    start: Standing,
    rounds: tuple[tuple[int, int], ...] = ROUNDS,
    progress: Progress = silently,
) -> list[Outlook]:
    """The openers of the last round, the best first. Boards must all start with the same words."""
    search, position = Search(planner, start, _FIRST_GUESS), Position(*start)
    words = search.promising(rounds[0][0])
    surprises: dict[str, list[float]] = {word: [] for word in words}

    def corrected(word: str) -> Outlook:
        outlook = search.outlook(word)
        return outlook._replace(guesses=outlook.guesses + fmean(surprises[word]))

    def cost(word: str) -> float:
        _, guesses, loss_chance = corrected(word)
        return guesses + planner.loss_charge * loss_chance

    for done, (openers, matches) in enumerate(rounds):
        progress(done, len(rounds))
        deals = position.deal(matches)
        for word in words[:openers]:
            surprises[word] += _surprises(planner, start, word, deals)
        words = sorted(words[:openers], key=cost)
    return [corrected(word) for word in words]


def _surprises(planner: Planner, start: Standing, opener: str, deals: Ints) -> list[float]:
    """In each match, how much more waste a search finds after the opener than the value did."""
    words = start.boards[0]
    clues = score_all(encode([opener]), encode(list(words)))
    boards: dict[int, dict[str, float]] = {}
    for (word, chance), clue in zip(words.items(), clues.tolist(), strict=True):
        boards.setdefault(clue, {})[word] = chance
    boards.pop(all_green(len(opener)), None)
    standings = (
        Standing(tuple(boards[clue] for clue in row if clue in boards), start.turns_left - 1)
        for row in clues[deals].tolist()
    )
    return [_surprise(planner, standing) for standing in standings]


def _surprise(planner: Planner, standing: Standing) -> float:
    if not standing.boards:
        return 0
    boards = Position(*standing).boards
    if any(board.chances[0] >= EASY for board in boards):
        return 0  # the look ahead has played such matches out already
    search = Search(planner, standing, _SECOND_GUESS)
    found = search.outlook(search.promising(1)[0]).guesses - len(boards)
    sizes = np.array([1 / (board.chances**2).sum() for board in boards])
    return found - float(planner.value.waste(planner.value.factors(sizes).prod(axis=0)))
