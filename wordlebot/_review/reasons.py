"""Gives the reasons why a guess was weak, for reviews, the coach, insights and drills alike.

A flaw in the guess, such as a repeated letter, is given as a reason only if a similar word without
that flaw would have done much better. If no flaw passes that test, the reason says what the best
guess does better.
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

# When few words are left, each bit of entropy (a doubling of the number of equally likely words)
# adds about this many guesses to a game.
GUESSES_PER_BIT = 0.35

# A flaw in a guess is given as a reason only if avoiding it saves at least this many guesses.
_LEAST_COST = 0.1
# The saving must also be at least this fraction of the gap, in expected guesses, between the
# player's word and the best word. A gap of more than one guess counts as one.
_LEAST_SHARE = 1 / 3
# Past answers are less likely to come up again. A review points out that a guess is a past answer
# only if its probability is below this fraction of the likeliest word's.
_WORTH_MENTIONING = 0.5
# A guess with less chance than this of winning is assumed to be played only to test its letters.
_WORTH_A_TRY = 0.05
_NOTABLE_RISK = 0.01
# To keep it quick, `_estimate_guesses` looks at only this many of the likeliest answers.
_WORDS_WEIGHED = 100


class Reason(NamedTuple):
    """Why a guess was weak, and what would have been better.

    `kind` names the type of reason, and `text` is a sentence for the player. Only those two are
    public.
    """

    kind: ReasonKind
    text: str
    # This is a version of `text` that names no other word and no letter of the answer.
    without_spoilers: str
    # This is how many guesses the player would have saved by avoiding the mistake. It includes a
    # penalty, in guesses, for any extra risk of losing.
    cost: float = 0
    # This is `cost` without the penalty for the risk of losing.
    guesses_lost: float = 0

    @property
    def explains_mark(self) -> bool:
        """True if this reason explains why the guess lost marks.

        The only exception is the remark that a word has been the answer before, which never lowers
        a mark.
        """
        return self.kind != ReasonKind.PAST_ANSWER


def find_reasons(bot: Bot, assessment: Assessment) -> list[Reason]:
    """List the reasons why a guess lost marks, with the costliest first.

    A good guess has none. Whatever the mark, the list may end with a remark that the word is a past
    answer.
    """
    # `fair` compares the guess with the best one without the bot's extra knowledge, such as past
    # answers, so the player is blamed only for mistakes that they could have seen.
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
            # A flaw's cost is measured against a word that lacks the flaw. If that word is the best
            # guess, the cost includes all the other flaws too, so the part that earlier reasons
            # explain is subtracted.
            is_whole = list(fault.mended) == [move.best]
            explained = max((reason.cost for reason in reasons if is_whole), default=0)
            reasons += _test_fault(marker, move, fault, explained)
        if reasons:
            return reasons
    return [_explain_without_fault(move)]


def _test_fault(marker: Bot, move: Move, fault: Fault, explained: float) -> list[Reason]:
    """Return `[reason]` if avoiding a flaw would have saved enough guesses, and otherwise `[]`.

    `explained` is the cost, in guesses, already blamed on other flaws. It is not counted again.
    """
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
    """Roughly estimate the guesses still needed after a word, so as to rank a few words quickly."""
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
    """Explain a weak guess by what the best guess does better, without naming any flaw.

    If the best guess has no clear advantage to describe, the reason just names that word.
    """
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
    """Point out that a guess has been the answer before. This does not lower its mark.

    Naming the date would spoil that day's puzzle, so the date is given only if the player has
    finished that puzzle.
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
