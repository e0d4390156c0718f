"""How the bot and the crowd do on each bundled puzzle.

That is the same for every player, and would take a third of the time of rating a game. So it is
worked out beforehand, by wordlists/scripts/figures.py.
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
    """Look up how others do on a reviewed game, or work it out if the game is not a usual one."""
    if review.puzzle is not None and review.answers and _is_usual(review):
        found = look_up_yardsticks(review.puzzle, review.answers[0], hard=review.end.hard)
        return found or review.yardsticks
    return review.yardsticks


def look_up_yardsticks(puzzle: int, answer: str, *, hard: bool) -> Yardsticks | None:
    """Return the figures of a puzzle, if it is bundled and has that answer."""
    lines = _read_lines()
    if puzzle >= len(lines) or bundled.past_answers()[puzzle] != answer:
        return None
    cells = lines[puzzle].split()
    guesses, crowd = cells[2:] if hard else cells[:2]
    return Yardsticks(int(guesses), float(crowd))


def _is_usual(review: "GameReview") -> bool:
    """Tell whether the bot has the rules, words and past answers that the figures assume."""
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
