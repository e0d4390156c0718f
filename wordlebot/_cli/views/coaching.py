"""What the coach says."""

from collections.abc import Iterator, Sequence

from rich.console import Group

from wordlebot._analysis.checks import Check
from wordlebot._analysis.hints import Hint, Rung
from wordlebot._cli.screen import plain
from wordlebot._cli.views.tables import percent, risk
from wordlebot._rules.match import Match

_GIVES_AWAY = {
    Rung.LETTERS: "letters worth testing",
    Rung.PLACE: "one letter in its place",
    Rung.GUESSES: "a few good guesses, and one may be the answer",
    Rung.BEST: "the guess that I would play",
}
_GRADES = {96: "excellent", 85: "good", 55: "fair", 25: "weak", 0: "poor"}  # by the least skill


def grade(skill: int) -> str:
    return next(word for least, word in _GRADES.items() if skill >= least)


def verdict(match: Match, check: Check) -> Group:
    lines = [f"{match.vocabulary.show(check.word)} {fit}" for fit in _fit(match, check)]
    if check.is_trap:
        chances = (
            f"{risk(check.loss_chance)}, where it need only be {risk(check.least_loss_chance)}"
        )
        lines.append(f"It walks into a trap: the chance to lose is then {chances}.")
    return Group(*map(plain, lines), plain(f"Grade: {grade(check.skill)}, {check.skill} of 99."))


def _fit(match: Match, check: Check) -> Iterator[str]:
    if not match.guesses:
        return
    if len(check.forgets) > 1:
        fitting = [str(board + 1) for board, faults in check.forgets.items() if not faults]
        yield f"fits the clues of board {', '.join(fitting)}." if fitting else "fits no board."
    elif faults := next(iter(check.forgets.values())):
        yield f"cannot be the answer: {'; '.join(faults)}."
    else:
        yield "fits the clues."


def claims(hints: Sequence[Hint]) -> str:
    said = (f"{h.claim.text} ({'certain' if h.chance == 1 else percent(h.chance)})" for h in hints)
    return "; ".join(said) or "I can add nothing here to what your rows show"


def hint(rung: Rung, board: int | None, text: str) -> Group:
    about = "" if board is None else f", board {board + 1}"
    lines = [plain(f"Hint {rung} of {len(Rung)}{about}: {text}.")]
    if rung < Rung.BEST:
        lines.append(plain(f"The next hint gives away {_GIVES_AWAY[Rung(rung + 1)]}.", "dim"))
    return Group(*lines)
