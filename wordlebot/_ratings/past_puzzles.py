"""Looks up the bot's score and other players' average score for each bundled past puzzle.

These figures are the same for every user, and would take a third of the time spent marking a game
for skill and luck. So wordlists/scripts/figures.py works them out in advance.
"""

from functools import cache
from typing import TYPE_CHECKING

from wordlebot._daily.calendar import NYT_TURNS
from wordlebot._review.marks import Yardsticks
from wordlebot._solver.strategy import Objective
from wordlebot._vocabularies import bundled

if TYPE_CHECKING:
    from wordlebot._review.review import GameReview

FILE = "past-puzzles.tsv"


def find_yardsticks(review: "GameReview") -> Yardsticks:
    """Return the bot's score and other players' average score for a reviewed game's answer.

    The bundled figures are used for an ordinary past NYT puzzle. Otherwise they are worked out.
    """
    if review.puzzle is not None and review.answers and _is_usual(review):
        found = look_up_yardsticks(review.puzzle, review.answers[0], hard=review.end.hard)
        return found or review.yardsticks
    return review.yardsticks


def look_up_yardsticks(puzzle: int, answer: str, *, hard: bool) -> Yardsticks | None:
    """Return the bot's score and other players' average for a puzzle, from the bundled figures.

    Return None if the puzzle is not bundled, or if its bundled answer is not `answer`.
    """
    lines = _read_lines()
    if puzzle >= len(lines) or bundled.past_answers()[puzzle] != answer:
        return None
    cells = lines[puzzle].split()
    guesses, crowd = cells[2:] if hard else cells[:2]
    return Yardsticks(int(guesses), float(crowd))


def _is_usual(review: "GameReview") -> bool:
    """Tell whether a review used the same rules, words and past answers as the bundled scores."""
    start = review.bots_start
    words = start.vocabulary
    past = start.vocabulary.history
    if not (past and words.is_nyt and start.variant.is_nyt_game) or words.weighted_by_grids:
        return False
    has_usual_rules = words.max_turns == NYT_TURNS and review.bot.objective == Objective(
        familiar=True
    )
    is_whole = len(past.answers) == past.puzzle
    return has_usual_rules and is_whole and past.answers.items() <= bundled.past_answers().items()


@cache
def _read_lines() -> list[str]:
    return bundled.read_file(FILE).splitlines()
