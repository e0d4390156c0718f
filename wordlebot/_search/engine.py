"""Picks the way to rank guesses that a position's size and the budget allow."""

from collections.abc import Sequence
from math import inf

from wordlebot._reporting import Progress, silently
from wordlebot._rules.clues import clue_for
from wordlebot._search.bounds import loss_charge
from wordlebot._search.estimate import by_promise, estimate
from wordlebot._search.position import Position
from wordlebot._search.search import Outlook, Search, scan_work

# Budgets, in units of work
MOVE = 150_000
OPENING = 4_000_000
EXACT = inf

_TABLE_CELLS = 20_000_000
_SHORTLIST = 300  # how many promising guesses get an estimate
_SPARE_RIVALS = 3  # play out a few more guesses than are shown, as the estimate is rough
_LEAST_BUDGET = 5_000  # with less, a small branch may walk into a trap and spoil the comparison
_WORTH_THINNING = 1_000
_LONGEST_SCAN = 250_000
_LONGEST_PLAY_OUT = 1_000_000
_WORK_PER_CELL = 1 / 100  # to play out one guess, for each candidate and each word


def best_guess(
    position: Position, budget: float, progress: Progress = silently
) -> tuple[str, bool]:
    """The guess to play, and whether it is proven best. Always the first of `rank`."""
    if sure := _sure_thing(position):
        return sure, True
    if _searchable(position):
        return Search(position, progress).best(budget)
    [best], proven = rank(position, 1, budget, progress)
    return best.word, proven


def rank(
    position: Position, top: int, budget: float, progress: Progress = silently
) -> tuple[list[Outlook], bool]:
    """The best guesses, and whether the first is proven best."""
    if len(position.candidates) == 1:
        return [Outlook(position.words[0], guesses=1)], True
    if _searchable(position):
        search = Search(position, progress)
        _, proven = search.best(budget)
        return search.ranking(top, budget), proven

    words = _promising(position)
    if budget == EXACT:
        return compare(position, words, budget, progress)[:top], True
    work = _work_to_play_out(position)
    affordable = min(int(budget / work), _SHORTLIST)
    if affordable < 2 or work > _LONGEST_PLAY_OUT:
        return [estimate(position, word) for word in words[:top]], False
    best, *others = compare(position, words[:affordable], budget / affordable, progress)
    others += compare(position, words[affordable:top], budget / affordable, progress)
    return [best, *_sorted(others)][:top], False


def rank_behind(
    position: Position, first: str, top: int, progress: Progress
) -> tuple[list[Outlook], bool]:
    """A guess that a longer search chose earlier, and then its rivals."""
    if _searchable(position):
        outlooks, proven = rank(position, top, MOVE)
        if proven and outlooks[0].word == first:
            return outlooks, True
        rivals = [outlook.word for outlook in outlooks]
    else:
        rivals = _promising(position)
    words = list(dict.fromkeys([first, *rivals]))[: top + _SPARE_RIVALS if top > 1 else 1]
    outlooks = compare(position, words, MOVE, progress)
    return sorted(outlooks, key=lambda o: (o.word != first, o.guesses))[:top], False


def compare(
    position: Position, words: Sequence[str], budget: float, progress: Progress = silently
) -> list[Outlook]:
    """Any words, listed or not, judged on an equal footing with `budget` each. The best first."""
    too_large = budget < EXACT and _work_to_play_out(position) > _LONGEST_PLAY_OUT
    played = position if budget == EXACT else _manageable(position)
    outlooks = list[Outlook]()
    for word in words:
        progress(len(outlooks), len(words))
        outlooks.append(estimate(position, word) if too_large else _play_out(played, word, budget))
    candidates = set(position.words)
    return _sorted(sorted(outlooks, key=lambda outlook: outlook.word not in candidates))


def _promising(position: Position) -> list[str]:
    words = by_promise(position)
    shortlist = _sorted([estimate(position, word) for word in words[:_SHORTLIST]])
    return [outlook.word for outlook in shortlist] + words[_SHORTLIST:]


def _manageable(position: Position) -> Position:
    return position.thinned() if len(position.candidates) > _WORTH_THINNING else position


def _play_out(position: Position, guess: str, budget: float) -> Outlook:
    """Search after every clue that the guess may get, sharing the budget by their chances."""
    guesses, risk, total = 1.0, 0.0, position.weights.sum()
    for branch in position.branches(guess):
        chance = float(branch.weights.sum() / total)
        best = _outlook(branch, _LEAST_BUDGET + budget * chance)
        guesses += chance * best.guesses
        risk += chance * (loss_charge(branch.rule) if branch.turns == 0 else best.risk)
    return Outlook(guess, guesses, risk)


def _outlook(position: Position, budget: float) -> Outlook:
    if sure := _sure_thing(position):
        missed = 1 - float(position.chances[0])
        return Outlook(
            sure, 1 + missed, missed * (position.turns == 1) * loss_charge(position.rule)
        )
    return rank(position, 1, budget)[0][0]


def _sure_thing(position: Position) -> str | None:
    """A likeliest candidate that tells all the others apart. Nothing can do better."""
    if len(position.candidates) <= 2:
        return position.words[0]
    if len(position.candidates) <= 12:
        words, weights = position.words, position.weights.tolist()
        for guess in words[: weights.count(weights[0])]:
            if len({clue_for(guess, answer) for answer in words}) == len(words):
                return guess
    return None


def _searchable(position: Position) -> bool:
    size = len(position.candidates)
    if size**2 > _TABLE_CELLS:
        return False
    guesses = len(position.useful_guesses)
    work = scan_work(size, guesses, position.lexicon.win + 1)
    return size <= 2 or (size * guesses <= _TABLE_CELLS and work <= _LONGEST_SCAN)


def _work_to_play_out(position: Position) -> float:
    return len(_manageable(position).candidates) * len(position.lexicon.words) * _WORK_PER_CELL


def _sorted(outlooks: list[Outlook]) -> list[Outlook]:
    return sorted(outlooks, key=lambda outlook: round(outlook.cost, 9))
