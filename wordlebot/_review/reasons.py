"""The one source of reasons why a guess was weak, for reviews, the coach, insights and drills.

A fault becomes a reason only if the nearest word without it would have saved much of the cost.
"""

from itertools import islice
from math import log2
from typing import NamedTuple

from wordlebot._daily.calendar import day_of
from wordlebot._game.clues import partition
from wordlebot._messages import percent
from wordlebot._review.faults import describe_opener, find_faults
from wordlebot._review.kinds import ReasonKind
from wordlebot._review.moves import Fault, Move
from wordlebot._review.skill import GOOD_MARK, WEAK_MARK, Assessment, compare_words, make_marker
from wordlebot._solver.bot import Bot

_LEAST_COST = 0.1  # guesses that mending a fault must save...
_LEAST_SHARE = 1 / 3  # ...and the share of the whole cost, up to that of a wasted guess
_WORTH_MENTIONING = 0.5  # of the likeliest word's chance; a past answer with more cost little
_WORTH_A_TRY = 0.05  # chance of a win; with less, a word was played for its letters
_NOTABLE_RISK = 0.01
_WORDS_WEIGHED = 100  # the likeliest, to choose among the words that mend a fault
_GUESSES_PER_BIT = 0.35  # roughly, in a small group of words


class Reason(NamedTuple):
    """Why a guess was weak, and what would be better. Only what docs/api.md lists is public."""

    kind: ReasonKind
    text: str
    without_spoilers: str  # names no other word, and no letter of the answer
    cost: float = 0  # that mending only this would have saved, as skill counts it
    guesses_lost: float = 0  # the same, without the chance of a loss


def find_reasons(bot: Bot, assessment: Assessment) -> list[Reason]:
    """List the reasons for a mark, the costliest first. A good guess has no fault."""
    # A fault must be one that the player could have seen, so it is sought in the player's view.
    move = Move(assessment.fair, assessment.skill)
    marker = make_marker(bot, assessment.fair.position)
    reasons = _explain(marker, move) if assessment.skill < GOOD_MARK else []
    reasons.sort(key=lambda reason: -reason.cost)
    most = assessment.guesses_lost
    capped = [reason._replace(guesses_lost=min(reason.guesses_lost, most)) for reason in reasons]
    return capped + _mention_past_answer(assessment)


def _explain(marker: Bot, move: Move) -> list[Reason]:
    if not move.comparison.position.guesses:
        return [_explain_opener(move)]
    for finders in find_faults(move):
        reasons = list[Reason]()
        for fault in filter(None, (find(move) for find in finders)):
            # The best word mends every other fault as well, so it gets only what they leave.
            is_whole = list(fault.mended) == [move.best]
            explained = max((reason.cost for reason in reasons if is_whole), default=0)
            reasons += _test_fault(marker, move, fault, explained)
        if reasons:
            return reasons
    return [_explain_by_figures(move)] if move.skill < WEAK_MARK else []


def _test_fault(marker: Bot, move: Move, fault: Fault, explained: float) -> list[Reason]:
    """Return a fault as a reason if mending it saves enough, beyond what is `explained`."""
    least = max(_LEAST_COST, _LEAST_SHARE * min(move.comparison.cost, 1))
    most = min(move.comparison.cost - explained, fault.most_cost)
    if not fault.mended or most < least:
        return []
    word, mended = min(fault.mended, key=lambda w: _estimate_guesses(move, w)), move.comparison
    if word != move.best:
        mended = compare_words(marker, mended.position, move.word, word)
    if (cost := min(mended.cost, most)) < least:
        return []
    lost = min(mended.guesses_lost, move.comparison.guesses_lost, cost)
    return [Reason(fault.kind, f"{fault.text}.", f"{fault.summary}.", cost, lost)]


def _estimate_guesses(move: Move, word: str) -> float:
    """Estimate the guesses to go after a word, only well enough to pick among a few."""
    chances, total = move.game.candidates, 0.0
    for group in partition(islice(chances, _WORDS_WEIGHED), word).values():
        if group != [word]:
            weight = sum(chances[one] for one in group)
            bits = sum(chances[one] * log2(weight / chances[one]) for one in group)
            total += weight + _GUESSES_PER_BIT * bits
    return total


def _explain_opener(move: Move) -> Reason:
    comparison, fault = move.comparison, describe_opener(move)
    summary = f"{fault}." if fault else "It tells less than a good opener does."
    saves = f"saves {comparison.guesses_lost:.2f} guesses a game"
    if comparison.guesses_lost < _LEAST_COST:
        saves = "loses fewer games"
    text = f"{summary} {move.show(move.best)} {saves}."
    return Reason(ReasonKind.WEAK_OPENER, text, summary, comparison.cost, comparison.guesses_lost)


def _explain_by_figures(move: Move) -> Reason:
    """Say only how much worse a guess is, when no plainer cause has been found."""
    comparison, best = move.comparison, move.show(move.best)
    risk, least_risk = comparison.played.loss_chance, comparison.best.loss_chance
    if risk - least_risk >= _NOTABLE_RISK:
        summary = f"It loses the game {percent(risk)} of the time"
        text = f"{summary}, against {percent(least_risk)} for {best}."
    else:
        summary = "It narrows the words down too little"
        text = f"{summary}: {best} saves {comparison.guesses_lost:.1f} guesses."
    return Reason(ReasonKind.OTHER, text, f"{summary}.", comparison.cost, comparison.guesses_lost)


def _mention_past_answer(assessment: Assessment) -> list[Reason]:
    """Say that a word that fits has been the answer. It is a fact, and costs no skill.

    The date would give that day away, so it is named only if the player is through with it.
    """
    position, word = assessment.bots_view, assessment.played.word
    history = position.vocabulary.history
    if not (history and word in history.last_used and position.guesses):
        return []
    chances = position.boards[0].candidates
    if assessment.played.win_chance < _WORTH_A_TRY:
        return []
    if not 0 < chances.get(word, 0) < _WORTH_MENTIONING * next(iter(chances.values())):
        return []
    puzzle = history.last_used[word]
    when = (
        f"was the answer on {day_of(puzzle)}"
        if puzzle in history.finished
        else "was an earlier answer"
    )
    text = f"{position.vocabulary.show(word)} {when}."
    return [Reason(ReasonKind.PAST_ANSWER, text, text)]
