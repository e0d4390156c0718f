"""Finds the bundled openers for several boards again. Each takes a few minutes.

python -m wordlebot.wordlists._board_openers [BOARDS]...
"""

import sys
from pathlib import Path

from wordlebot._api import start_match
from wordlebot._solver.several_boards.openers import best_openers
from wordlebot._solver.several_boards.planner import Planner, Standing
from wordlebot._solver.strategy import Objective


def renewed(line: str, wanted: list[str]) -> str:
    """A line of openers.tsv. Those for one board stay as they are."""
    edition, boards, mode, guesses, _ = line.split("\t")
    if boards == "1" or (wanted and boards not in wanted):
        return line
    match = start_match(int(boards), edition.partition("+")[0])
    objective = Objective(familiar=guesses == "familiar")
    planner = Planner(objective.guesses(match.vocabulary), objective.loss_charge)
    start = Standing(tuple(game.candidates for game in match.boards), match.vocabulary.max_turns)
    return "\t".join([edition, boards, mode, guesses, best_openers(planner, start)[0].word])


if __name__ == "__main__":
    path = Path(__file__).with_name("openers.tsv")
    lines = [renewed(line, sys.argv[1:]) for line in path.read_text("ascii").splitlines()]
    path.write_text("\n".join(lines) + "\n", "ascii", newline="\n")
