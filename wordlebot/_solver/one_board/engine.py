"""Picks the way to rank guesses that a position's size and the limit allow."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import partial
from math import inf

from wordlebot._reporting import Progress, silently
from wordlebot._rules.clues import partition
from wordlebot._solver.one_board import effort
from wordlebot._solver.one_board.estimate import by_promise, estimates, pace, with_light_words
from wordlebot._solver.one_board.passes import Passes
from wordlebot._solver.one_board.position import Position
from wordlebot._solver.one_board.proof import prove
from wordlebot._solver.one_board.search import Search
from wordlebot._solver.strategy import Choice, Limit, Outlook
from wordlebot._workers import map_in_processes

_WORTH_A_LOOK = 12  # more candidates than this are seldom all told apart by one of them


def best_guess(position: Position, limit: Limit, progress: Progress = silently) -> Choice:
    """The guess to play. Always the first of `rank`."""
    if sure := _sure_thing(position):
        return Choice(sure, proven=True)
    [word], proven = rank(position, 1, limit, progress)
    return Choice(word, proven)


def rank(
    position: Position, top: int, limit: Limit, progress: Progress = silently
) -> tuple[list[str], bool]:
    """The best guesses, and whether the first is proven best."""
    if len(position.candidates) == 1:
        return position.words, True
    if limit.exact:
        *_, leaders = proof(position, top, limit, progress)
        return [outlook.word for outlook in leaders], True
    work = limit.work if position.turns_left > 0 else limit.work * effort.LOST_GAME
    if effort.searchable(heavy := effort.to_search(position, work), work):
        passes = Passes(Search(heavy, heavy.useful_guesses), effort.worth(position, work))
        plans = [passes.best, *passes.runners_up(top - 1)]
        words = [passes.search.table.word(plan.guess) for plan in plans]
        return words, passes.proven and heavy is position
    words = _promising(position, work)
    if (finalists := effort.finalists(position, work)) > 1:
        each = limit.with_work(effort.FIGURE_WORK)
        played_out = position.cheapest_first(judged(position, words[:finalists], each, progress))
        words[:finalists] = [outlook.word for outlook in played_out]
    return words[:top], False


def proof(
    position: Position, top: int, limit: Limit, progress: Progress = silently
) -> Iterator[list[Outlook]]:
    """The best guesses so far, time and again. The last time, they are proven."""
    if len(position.candidates) == 1:
        yield [_outlook(position, limit)]
    elif effort.provable(position):
        yield from prove(position, top, limit.jobs, progress)
    else:
        leaders = list[Outlook]()
        for outlook in judged(position, _promising(position, inf), limit, progress):
            yield (leaders := position.cheapest_first([*leaders, outlook])[:top])


def judged(
    position: Position, words: Sequence[str], limit: Limit, progress: Progress = silently
) -> Iterator[Outlook]:
    """Any words, listed or not, on an equal footing with `limit` each."""
    each = partial(judge, position, limit=replace(limit, jobs=1))
    for done, outlook in enumerate(
        map_in_processes(each, [[word] for word in words], limit.jobs), 1
    ):
        yield outlook
        progress(done, len(words))


def judge(position: Position, words: Sequence[str], limit: Limit) -> Outlook:
    """What to expect of playing the words in turn, until one wins or hard mode forbids it."""
    if limit.exact:
        return _play_out(position, words, limit, 0, inf)
    lightest = effort.lightest_to_play_out(position, limit.work)
    if lightest == inf and len(words) == 1:
        return estimates(position, words)[0]
    return _play_out(position, words, limit, lightest, pace(position))


def _play_out(
    position: Position, words: Sequence[str], limit: Limit, lightest: float, speed: float
) -> Outlook:
    """Search after every clue that the words may get, sharing the work by their chances."""
    guess, *rest = words
    guesses, lost = 1.0, 0.0
    for branch in position.branches(guess).values():
        chance = branch.weight / position.weight
        share = limit.with_work(limit.work * chance)
        if rest and branch.allows(rest[0]):
            later = _play_out(branch, rest, share, lightest, speed)
        else:
            searched = max(int((branch.weights >= lightest).sum()), 1)
            later = _outlook(branch.heaviest(searched), share)
            later = with_light_words(later, branch, searched, speed)
        guesses += chance * later.guesses
        lost += chance * later.loss_chance
    return Outlook(guess, guesses, min(lost, 1.0) if position.turns_left > 0 else 1.0)


def _outlook(position: Position, limit: Limit) -> Outlook:
    """What to expect of the best guess."""
    if sure := _sure_thing(position):
        missed = 1 - float(position.chances[0])
        lost = 1.0 if position.turns_left < 1 else missed if position.turns_left == 1 else 0.0
        return Outlook(sure, 1 + missed, lost)
    if limit.exact:
        *_, [best] = proof(position, 1, limit)
        return best
    if effort.searchable(position, limit.work):
        passes = Passes(Search(position, position.useful_guesses), limit.work + effort.LEAST_WORK)
        return passes.search.outlook(passes.best.guess)
    return estimates(position, _promising(position, limit.work)[:1])[0]


def _promising(position: Position, work: float) -> list[str]:
    """Every guess to propose. Those that may be best are in the order of their estimates."""
    words, count = by_promise(position), effort.shortlisted(work)
    likeliest = set(words).intersection(position.words[: count // 10])
    shortlist = dict.fromkeys([*words[:count], *filter(likeliest.__contains__, words)])
    outlooks = position.cheapest_first(estimates(position, list(shortlist)))
    return [it.word for it in outlooks] + [word for word in words if word not in shortlist]


def _sure_thing(position: Position) -> str | None:
    """A likeliest candidate that tells all the others apart. Nothing can do better."""
    if len(position.candidates) <= 2:
        return position.words[0]
    if len(position.candidates) <= _WORTH_A_LOOK:
        words, weights = position.words, position.weights.tolist()
        proposable = position.lexicon.proposable[position.candidates].tolist()
        for i, guess in enumerate(words[: weights.count(weights[0])]):
            if (proposable[i] or i == 0) and len(partition(words, guess)) == len(words):
                return guess
    return None
