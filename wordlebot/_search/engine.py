"""Picks the way to rank guesses that a position's size and the limit allow."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import partial

from wordlebot._reporting import Progress, silently
from wordlebot._rules.clues import partition
from wordlebot._search.estimate import by_promise, estimate
from wordlebot._search.position import Outlook, Position
from wordlebot._search.search import Search, scan_work
from wordlebot._strategy import MOVE, Choice, Limit
from wordlebot._workers import mapped

_TABLE_CELLS = 20_000_000  # a byte each: a game stays under 150 MB
_SHORTLIST = 300  # how many promising guesses get an estimate
_WORTH_THINNING = 1_000  # candidates
_WORTH_A_LOOK = 12  # more candidates than this are seldom all told apart by one of them

# In units of work
_LEAST_WORK = 5_000  # with less, a small branch may walk into a trap and spoil the comparison
_LONGEST_SCAN = 250_000  # a move scans its root whatever the limit, and should not be felt
_LONGEST_PLAY_OUT = 1_000_000  # about a second for one word; past that, it is estimated
_WORK_PER_CELL = 1 / 100  # to play out one guess, for each candidate and each word


def best_guess(position: Position, limit: Limit, progress: Progress = silently) -> Choice:
    """The guess to play. Always the first of `rank`."""
    if sure := _sure_thing(position):
        return Choice(sure, proven=True)
    if _searchable(position):
        return Search(position, limit, progress).choice
    [best], proven = rank(position, 1, limit, progress)
    return Choice(best.word, proven)


def rank(
    position: Position, top: int, limit: Limit, progress: Progress = silently
) -> tuple[list[Outlook], bool]:
    """The best guesses, and whether the first is proven best."""
    if len(position.candidates) == 1:
        return [_outlook(position, limit)], True
    if _searchable(position):
        search = Search(position, limit, progress)
        return search.ranking(top), search.choice.proven

    words = _promising(position)
    if limit.exact:
        return _prove(position, words, top, limit, progress), True
    work = _work_to_play_out(position)
    affordable = min(int(limit.work / work), _SHORTLIST)
    if affordable < 2 or work > _LONGEST_PLAY_OUT:
        return [estimate(position, word) for word in words[:top]], False
    each = limit.with_work(limit.work / affordable)
    best, *others = compare(position, words[:affordable], each, progress)
    others += compare(position, words[affordable:top], each, progress)
    return [best, *position.cheapest_first(others)][:top], False


def rivals(position: Position, top: int) -> tuple[list[str], bool]:
    """The best guesses at a glance, and whether the first is proven best."""
    if not _searchable(position):
        return _promising(position)[:top], False
    outlooks, proven = rank(position, top, MOVE)
    return [outlook.word for outlook in outlooks], proven


def compare(
    position: Position, words: Sequence[str], limit: Limit, progress: Progress = silently
) -> list[Outlook]:
    """Any words, listed or not, judged on an equal footing with `limit` each. The best first."""
    outlooks = list[Outlook]()
    for outlook in outlooks_of(position, words, limit):
        outlooks.append(outlook)
        progress(len(outlooks), len(words))
    return in_order(position, outlooks)


def outlooks_of(position: Position, words: Sequence[str], limit: Limit) -> Iterator[Outlook]:
    each = partial(judge, position, limit=replace(limit, jobs=1))
    return mapped(each, [(word,) for word in words], limit.jobs)


def in_order(position: Position, outlooks: list[Outlook]) -> list[Outlook]:
    candidates = set(position.words)
    return position.cheapest_first(sorted(outlooks, key=lambda o: o.word not in candidates))


def judge(
    position: Position, words: Sequence[str], limit: Limit, progress: Progress = silently
) -> Outlook:
    """What to expect of playing the words in turn."""
    if limit.exact:
        return _play_out(position, words, limit)
    if len(words) == 1 and _work_to_play_out(position) > _LONGEST_PLAY_OUT:
        return estimate(position, words[0])
    return _play_out(_manageable(position), words, limit)


class Unfinished(KeyboardInterrupt):
    """Ctrl-C during a proof."""

    def __init__(self, outlooks: list[Outlook]) -> None:
        self.outlooks = outlooks


def _prove(
    position: Position, words: list[str], top: int, limit: Limit, progress: Progress
) -> list[Outlook]:
    found = list[Outlook]()
    try:
        for outlook in outlooks_of(position, words, limit):
            found.append(outlook)
            progress(len(found), len(words))
    except KeyboardInterrupt:
        raise Unfinished(in_order(position, found)[:top]) from None
    return in_order(position, found)[:top]


def _promising(position: Position) -> list[str]:
    words = by_promise(position)
    shortlist = position.cheapest_first([estimate(position, word) for word in words[:_SHORTLIST]])
    return [outlook.word for outlook in shortlist] + words[_SHORTLIST:]


def _manageable(position: Position) -> Position:
    return position.thinned() if len(position.candidates) > _WORTH_THINNING else position


def _play_out(position: Position, words: Sequence[str], limit: Limit) -> Outlook:
    """Search after every clue that the guess may get, sharing the work by their chances."""
    guesses, lost, total = 1.0, 0.0, position.weights.sum()
    guess, *rest = words
    for branch in position.branches(guess).values():
        chance = float(branch.weights.sum() / total)
        if rest and branch.allows(rest[0]):
            best = _play_out(branch, rest, limit.with_work(limit.work * chance))
        else:
            best = _outlook(branch, limit.with_work(_LEAST_WORK + limit.work * chance))
        guesses += chance * best.guesses
        lost += chance * best.loss_chance
    return Outlook(guess, guesses, lost if position.turns_left > 0 else 1.0)


def _outlook(position: Position, limit: Limit) -> Outlook:
    if not (sure := _sure_thing(position)):
        return rank(position, 1, limit)[0][0]
    missed = 1 - float(position.chances[0])
    if position.turns_left < 1:
        return Outlook(sure, 1 + missed, loss_chance=1.0)
    return Outlook(sure, 1 + missed, missed if position.turns_left == 1 else 0.0)


def _sure_thing(position: Position) -> str | None:
    """A likeliest candidate that tells all the others apart. Nothing can do better."""
    if len(position.candidates) <= 2:
        return position.words[0]
    if len(position.candidates) <= _WORTH_A_LOOK:
        words, weights = position.words, position.weights.tolist()
        free = position.lexicon.free[position.candidates].tolist()
        for i, guess in enumerate(words[: weights.count(weights[0])]):
            if (free[i] or i == 0) and len(partition(words, guess)) == len(words):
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
    size = len(_manageable(position).candidates)
    return size * max(size, int(position.lexicon.free.sum())) * _WORK_PER_CELL
