"""What a group's earlier grids teach: those in its chat, and those saved with earlier games."""

from collections.abc import Sequence
from datetime import date, timedelta

from wordlebot._game.vocabulary import Vocabulary
from wordlebot._messages import ignore
from wordlebot._nyt.calendar import puzzle_on
from wordlebot._nyt.chats import Grid
from wordlebot._nyt.grids import Openers
from wordlebot._record.record import Record
from wordlebot._record.saved_games import load_games

_DAYS_LOOKED_BACK = 180


def learn_group_openers(
    chat_grids: Sequence[Grid], day: date, vocabulary: Vocabulary, today: date
) -> Openers:
    """Learn the openers to expect on a day, from earlier days whose answers are known."""
    days = (day - timedelta(back) for back in range(1, _DAYS_LOOKED_BACK + 1))
    saved = [pasted.grid for game in load_games(ignore, *days) for pasted in game.grids]
    puzzle = puzzle_on(day)
    if not (earlier := [grid for grid in (*chat_grids, *saved) if grid.puzzle < puzzle]):
        return ()
    from wordlebot._nyt.group_openers import learn_openers  # late, as it brings numpy

    answers = Record(today, ignore).load_history(puzzle).answers
    return learn_openers(earlier, answers, puzzle, vocabulary.guesses)
