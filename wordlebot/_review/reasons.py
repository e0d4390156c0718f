"""The one source of reasons why a guess was weak, for reviews, the coach, insights and drills.

A fault becomes a reason only if the nearest word without it would have saved much of the cost.
Where no fault does, the reason is a merit of the better word.
"""

from itertools import islice
from math import log2
from typing import NamedTuple

from wordlebot._daily.calendar import day_of
from wordlebot._game.clues import partition
from wordlebot._messages import percent
from wordlebot._review.faults import find_faults, find_openers_fault
from wordlebot._review.kinds import ReasonKind
from wordlebot._review.marks import GOOD_MARK, WEAK_MARK
from wordlebot._review.merits import find_merit
from wordlebot._review.moves import Fault, Move
from wordlebot._review.skill import Assessment, compare_words, make_marker
from wordlebot._solver.bot import Bot

GUESSES_PER_BIT = 0.35  # roughly, in a small group of words

_LEAST_COST = 0.1  # guesses that mending a fault must save...
_LEAST_SHARE = 1 / 3  # ...and the share of the whole cost, up to that of a wasted guess
_WORTH_MENTIONING = 0.5  # of the likeliest word's chance; a past answer with more cost little
_WORTH_A_TRY = 0.05  # chance of a win; with less, a word was played for its letters
_NOTABLE_RISK = 0.01
_WORDS_WEIGHED = 100  # the likeliest, to choose among the words that mend a fault


class Reason(NamedTuple):
    """Why a guess was weak, and what would be better. Only what docs/api.md lists is public."""

    kind: ReasonKind
    text: str
    without_spoilers: str  # names no other word, and no letter of the answer
    cost: float = 0  # that mending only this would have saved, as skill counts it
    guesses_lost: float = 0  # the same, without the chance of a loss

    @property
    def explains_mark(self) -> bool:
        """False for the mere fact that a word was a past answer, which costs no skill."""
        return self.kind != ReasonKind.PAST_ANSWER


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
    return [_explain_without_fault(move)]


def _test_fault(marker: Bot, move: Move, fault: Fault, explained: float) -> list[Reason]:
    """Return a fault as a reason if mending it saves enough, beyond what is `explained`."""
    least = max(_LEAST_COST, _LEAST_SHARE * min(move.comparison.cost, 1))
    most = min(move.comparison.cost - explained, fault.most_cost)
    if not fault.mended or most < least:
        return []
    word = min(fault.mended, key=lambda w: _estimate_guesses(move, w))
    mended = move.comparison
    if word != move.best:
        mended = compare_words(marker, mended.position, move.word, word)
    if (cost := min(mended.cost, most)) < least:
        return []
    lost = min(mended.guesses_lost, move.comparison.guesses_lost, cost)
    return [Reason(fault.kind, _finish(fault.text), _finish(fault.summary), cost, lost)]


def _estimate_guesses(move: Move, word: str) -> float:
    """Estimate the guesses to go after a word, only well enough to pick among a few."""
    chances = move.game.candidates
    total = 0.0
    for group in partition(islice(chances, _WORDS_WEIGHED), word).values():
        if group != [word]:
            weight = sum(chances[one] for one in group)
            bits = sum(chances[one] * log2(weight / chances[one]) for one in group)
            total += weight + GUESSES_PER_BIT * bits
    return total


def _explain_opener(move: Move) -> Reason:
    reason = _explain_without_fault(move)
    if fault := find_openers_fault(move):
        reason = reason._replace(text=_finish(fault.text), without_spoilers=_finish(fault.summary))
    return reason._replace(kind=ReasonKind.WEAK_OPENER)


def _explain_without_fault(move: Move) -> Reason:
    """Give a merit of the better word or, if it has no plain one, only how much better it is."""
    comparison = move.comparison
    best = move.show(move.best)
    risk, least_risk = comparison.played.loss_chance, comparison.best.loss_chance
    if merit := find_merit(move):
        kind, summary, text = merit.kind, merit.summary, merit.text
    elif risk - least_risk >= _NOTABLE_RISK:
        kind = ReasonKind.OTHER
        summary = f"Its risk of running out of turns is {percent(risk)}"
        text = f"{summary}. {best} is safer"
    elif move.skill >= WEAK_MARK:
        kind = ReasonKind.CLOSE
        summary = "It was close, but another word is a little better"
        text = f"It was close, but {best} is a little better"
    else:
        kind = ReasonKind.OTHER
        summary = "It narrows the words down too little"
        text = f"{summary}. {best} usually wins sooner"
    return Reason(kind, _finish(text), _finish(summary), comparison.cost, comparison.guesses_lost)


def _finish(text: str) -> str:
    """End a sentence, and keep the letter I from being read as the speaker."""
    text = text.replace(", and I was", ", and the letter I was")
    return f"The letter {text}." if text.startswith(("I was", "I is")) else f"{text}."


def _mention_past_answer(assessment: Assessment) -> list[Reason]:
    """Say that a word that fits has been the answer. It is a fact, and costs no skill.

    The date would give that day away, so it is named only if the player is through with it.
    """
    position = assessment.bots_view
    word = assessment.played.word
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
