"""Says how good the player's own word is, for the coach, the `why` command and the drills."""

from collections.abc import Sequence

from rich.console import Group

from wordlebot._cli.output import safe_text
from wordlebot._cli.views.tables import loss_percent
from wordlebot._coach.word_check import WordCheck
from wordlebot._game.match import Match
from wordlebot._review.marks import GOOD_MARK, TOP_MARK, WEAK_MARK
from wordlebot._review.reasons import Reason
from wordlebot._review.skill import Assessment

# Each key is the lowest skill mark that earns that grade.
_GRADES = {
    96: "excellent",
    GOOD_MARK: "good",
    WEAK_MARK: "fair",
    25: "weak",
    0: "poor",
}


def grade(skill: int) -> str:
    return next(word for least, word in _GRADES.items() if skill >= least)


def verdict(match: Match, check: WordCheck) -> Group:
    """Give the coach's opinion of a word before the player uses a turn on it."""
    lines = [f"{match.vocabulary.show(check.word)} {_fit_phrase(check)}."] if match.guesses else []
    if check.is_trap:
        lines.append(
            f"It walks into a trap: the chance to lose is then {loss_percent(check.loss_chance)}, "
            f"where it need only be {loss_percent(check.least_loss_chance)}."
        )
    return Group(*map(safe_text, [*lines, *check.reasons, _write_grade(check.skill)]))


def explanation(assessment: Assessment, reasons: Sequence[Reason]) -> Group:
    """Show a word's grade and skill out of 99, then its faults or how close it is to the best."""
    word = assessment.fair.position.vocabulary.show(assessment.fair.played.word)
    has_fault = any(reason.explains_mark for reason in reasons)
    lines = [
        *([] if has_fault else [name_better_word(assessment)]),
        *(reason.text for reason in reasons),
    ]
    heading = f"{word}: {grade(assessment.skill)}, skill {assessment.skill} of 99."
    return Group(safe_text(heading, "bold"), *map(safe_text, lines))


def drill_result(
    assessment: Assessment, reasons: Sequence[Reason], played_then: str | None
) -> Group:
    show = assessment.fair.position.vocabulary.show
    lines = [f"In the game you played {show(played_then)}."] if played_then else []
    return Group(explanation(assessment, reasons), *map(safe_text, lines))


def name_better_word(assessment: Assessment) -> str:
    """Name the best guess, or say that no word is much better than the player's."""
    word = assessment.played.word
    best = assessment.best.word
    if word == best:
        return "No word is better."
    if grade(assessment.skill) == grade(TOP_MARK):
        return "No word is much better."
    better = assessment.fair.position.vocabulary.show(best)
    return f"{better} is {'a little ' if assessment.skill >= GOOD_MARK else ''}better."


def _write_grade(skill: int) -> str:
    return f"Grade: {grade(skill)}, {skill} of 99."


def _fit_phrase(check: WordCheck) -> str:
    if len(check.violated_clues) > 1:
        fitting = [str(board + 1) for board, faults in check.violated_clues.items() if not faults]
        return f"fits the clues of board {', '.join(fitting)}" if fitting else "fits no board"
    [faults] = check.violated_clues.values()
    return f"cannot be the answer: {'; '.join(faults)}" if faults else "fits the clues"
