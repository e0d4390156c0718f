"""Holds imported answers against the known ones, and names the cause when they disagree."""

from collections import Counter, defaultdict
from collections.abc import Mapping
from datetime import date
from math import sqrt
from pathlib import Path

from wordlebot._daily.calendar import day_of, number_of
from wordlebot._errors import WordlebotError, counted

Answers = Mapping[int, str]

_MOST_TRIES = 7  # six, and a loss written as seven
_FEW = 0.1  # of the rows; slips of the hand are rarer than this, and other schedules far commoner
_NO_COINCIDENCE = 3  # answers at the same distance from their known days
_DAYS_AHEAD = 90  # well beyond the few weeks for which the NYT has set its puzzles
_REPEATS = 0.25  # of new answers; over twice the NYT's share, which was 22 in puzzles 1689 to 1889
_DEVIATIONS = 3.5  # above that share; with the real share, chance all but never gets there


def check_answers(path: Path, answers: Answers, known: Answers) -> None:
    """Refuses answers that contradict the known ones, or that cannot be the NYT's."""
    if cause := _contradiction(answers, known) or _implausibility(answers, known):
        raise WordlebotError(f"{path} was not imported: {cause}")


def _contradiction(answers: Answers, known: Answers) -> str | None:
    checked = sorted(answers.keys() & known.keys())
    wrong = {number: answers[number] for number in checked if answers[number] != known[number]}
    if not wrong:
        return None
    first = min(wrong)
    truth, claim = known[first].upper(), wrong[first].upper()
    example = f"puzzle {first} ({day_of(first)}) was {truth}, not {claim}"
    tally = f"{len(wrong):,} of the {counted(len(checked), 'answer')} that can be checked"
    mostly = 2 * len(wrong) > len(checked)

    shift, shifted = _commonest_shift(wrong, known)
    if 2 * shifted > len(wrong) and (shifted > 1 or (mostly and abs(shift) == 1)):
        extent = "" if mostly else f" in {counted(shifted, 'row')}"
        return f"{_off_by(shift)}{extent}; {example}"
    if mostly and max(answers) <= _MOST_TRIES:
        return f"its numbers look like tries or a count of rows, not puzzle numbers; {example}"
    if len(wrong) > max(_FEW * len(checked), 1 if mostly else 2):
        counts_rows = len(wrong) > (1 - _FEW) * len(checked) and _counts_rows(answers)
        cause = (
            "its numbers look like a count of rows, not puzzle numbers"
            if counts_rows
            else "it follows another schedule, such as the obsolete one of 2021"
        )
        return f"{cause}; {tally} are wrong: {example}"
    return f"{tally} {'is' if len(wrong) == 1 else 'are'} wrong: {example}"


def _implausibility(answers: Answers, known: Answers) -> str | None:
    """What gives away wrong answers for the days that are not known."""
    unchecked = {number: word for number, word in answers.items() if number not in known}
    shift, shifted = _commonest_shift(unchecked, known)
    if shifted >= _NO_COINCIDENCE and 2 * shifted > len(unchecked):
        return f"{_off_by(shift)}, since {shifted:,} of its answers are known from other days"

    # A list that was drawn up in advance is full of words that the NYT has since used elsewhere.
    used = set(known.values())
    repeats, total = sum(word in used for word in unchecked.values()), len(unchecked)
    if repeats > total * _REPEATS + _DEVIATIONS * sqrt(total * _REPEATS * (1 - _REPEATS)):
        return (
            f"it follows another schedule, such as the obsolete one of 2021; {repeats:,} of its "
            f"{total:,} new answers were used before, and the NYT repeats few"
        )
    horizon = number_of(date.today()) + _DAYS_AHEAD
    if sum(number > horizon for number in answers) >= _NO_COINCIDENCE:
        return (
            f"it runs to {day_of(max(answers))}, for which no puzzle is set yet, so it follows "
            "another schedule or its numbers are not puzzle numbers"
        )
    return None


def _commonest_shift(answers: Answers, known: Answers) -> tuple[int, int]:
    """How far answers most often lie from the days that are known for them, and how many do."""
    days = defaultdict(list)
    for number, word in known.items():
        days[word].append(number)
    shifts = Counter(number - day for number, word in answers.items() for day in days[word])
    return max(shifts.items(), key=lambda pair: (pair[1], -abs(pair[0])), default=(0, 0))


def _off_by(shift: int) -> str:
    size = "one" if abs(shift) == 1 else f"{abs(shift):,}"
    return f"its numbers or dates are off by {size} (too {'high' if shift > 0 else 'low'})"


def _counts_rows(answers: Answers) -> bool:
    return min(answers) <= 1 and max(answers) - min(answers) + 1 == len(answers)
