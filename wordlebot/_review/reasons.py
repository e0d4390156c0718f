"""Gives the reasons why a guess was weak, for reviews, the coach, insights and drills alike.

A fault becomes a reason only if the most similar word without it would have saved much of the cost.
If no fault passes that test, the reason is a merit of the better word.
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

GUESSES_PER_BIT = 0.35  # about how many guesses one bit of entropy costs in a small group

_LEAST_COST = 0.1  # avoiding a fault must save at least this many guesses
_LEAST_SHARE = 1 / 3  # it must also save this share of the guess's cost, or of one guess if less
# A guess is pointed out as a past answer only if that leaves it less than this share of the
# likeliest word's chance.
_WORTH_MENTIONING = 0.5
_WORTH_A_TRY = 0.05  # a word with less chance to win was played only for its letters
_NOTABLE_RISK = 0.01
_WORDS_WEIGHED = 100  # this many of the likeliest words are used to pick the best mended word


class Reason(NamedTuple):
    """Why a guess was weak, and what would have been better.

    `kind` names the type of reason, and `text` is a sentence for the player. Only those two are
    public.
    """

    kind: ReasonKind
    text: str
    without_spoilers: str  # a version that names no other word and no letter of the answer
    cost: float = 0  # the guesses that avoiding this would have saved, with a charge for risk
    guesses_lost: float = 0  # the same saving, without the charge for the risk of a loss

    @property
    def explains_mark(self) -> bool:
        """False for the mere fact that a word was a past answer, which costs no skill."""
        return self.kind != ReasonKind.PAST_ANSWER


def find_reasons(bot: Bot, assessment: Assessment) -> list[Reason]:
    """List the reasons for a mark, the costliest first. A good guess has no fault."""
    # Faults are sought with the player's weights, since a fault must be one that the player could
    # have seen.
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
            # The best word avoids every fault at once. So a fault that only it mends is credited
            # with just the cost that earlier reasons leave unexplained.
            is_whole = list(fault.mended) == [move.best]
            explained = max((reason.cost for reason in reasons if is_whole), default=0)
            reasons += _test_fault(marker, move, fault, explained)
        if reasons:
            return reasons
    return [_explain_without_fault(move)]


def _test_fault(marker: Bot, move: Move, fault: Fault, explained: float) -> list[Reason]:
    """Return a fault as a reason if avoiding it saves enough beyond what is `explained`."""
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
    """Give a merit of the better word as the reason or, if it has none, just name that word."""
    comparison = move.comparison
    best = move.show(move.best)
    risk = comparison.played.loss_chance
    least_risk = comparison.best.loss_chance
    if merit := find_merit(move):
        kind = merit.kind
        summary = merit.summary
        text = merit.text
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
    """Add a full stop, and write "the letter I" where "I" could be read as the speaker."""
    text = text.replace(", and I was", ", and the letter I was")
    return f"The letter {text}." if text.startswith(("I was", "I is")) else f"{text}."


def _mention_past_answer(assessment: Assessment) -> list[Reason]:
    """Point out a guess that has been the answer before. That costs no skill.

    Naming the date would spoil that day's puzzle, so it is given only if the player has finished
    it.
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
