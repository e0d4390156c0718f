"""Finds the bundled openers for games of several boards. Each search takes a few minutes.

Run it as `python -m wordlists.scripts.board_openers [BOARDS]...`.
"""

import sys

from wordlebot._api import start_match
from wordlebot._solver.several_boards.position import OpenBoards
from wordlebot._solver.several_boards.strategy import Planner
from wordlebot._solver.strategy import Objective
from wordlists.scripts import DATA_FOLDER
from wordlists.scripts.board_opener_search import find_best_openers


def renew_line(line: str, wanted: list[str]) -> str:
    """Return a line of openers.tsv with its opener found afresh.

    The line is returned unchanged if it is for one board, or if `wanted` lists numbers of boards
    and the line's number is not among them.
    """
    edition, boards, mode, guesses, _ = line.split("\t")
    if boards == "1" or (wanted and boards not in wanted):
        return line
    match = start_match(int(boards), edition.partition("+")[0])
    objective = Objective(familiar=guesses == "familiar")
    planner = Planner(objective.guesses(match.vocabulary), objective.loss_charge)
    start = OpenBoards(tuple(game.candidates for game in match.boards), match.vocabulary.max_turns)
    return "\t".join([edition, boards, mode, guesses, find_best_openers(planner, start)[0].word])


if __name__ == "__main__":
    path = DATA_FOLDER / "openers.tsv"
    lines = [renew_line(line, sys.argv[1:]) for line in path.read_text("ascii").splitlines()]
    path.write_text("\n".join(lines) + "\n", "ascii", newline="\n")
