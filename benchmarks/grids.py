"""Measures what share grids tell, in bits of surprise: `python benchmarks/grids.py FILE`.

FILE is a chat with at least four grids for each puzzle. The answers must be known to wordlebot.
The columns "tuned" and "held out" take the puzzles in turn. That split is a fair test only for the
file on whose "tuned" half the constants were chosen.
"""

import random
import sys
from collections.abc import Mapping, Sequence
from math import log2
from pathlib import Path
from statistics import mean

from wordlebot import load_vocabulary
from wordlebot._daily.calendar import day_of
from wordlebot._game.clues import clue_for
from wordlebot._people.chats import read_chat
from wordlebot._people.grid_evidence import weigh_answers
from wordlebot._people.shares import Grid
from wordlebot._record.past_answers import PastAnswers
from wordlebot._user_files.text import read_text

FAMILIAR = 4_000  # how many words a simulated player knows, beside an opener


def known_answers() -> Mapping[int, str]:
    return PastAnswers(print).load_published().answers


def simulate_grid(puzzle: int, answer: str, start: Sequence[str], words: Sequence[str]) -> Grid:
    """Play as someone who makes these guesses first, and then any familiar word that fits."""
    draw, rows = random.Random(f"{puzzle} {start}"), list[str]()
    left = sorted({*words[:FAMILIAR], answer})
    for turn in range(6):
        guess = start[turn] if turn < len(start) else draw.choice(left)
        rows.append(clue_for(guess, answer))
        if guess == answer:
            break
        left = [word for word in left if clue_for(guess, word) == rows[-1]]
    return Grid(puzzle, tuple(rows), hard=False)


def trials(
    puzzle: int, answer: str, words: Sequence[str], real: Sequence[Grid], false: Grid
) -> dict[str, Sequence[Grid]]:
    """Choose the grids for each line of the report."""
    draw = random.Random(puzzle)
    starts = {
        "a rare opener": [draw.sample(words[FAMILIAR * 2 :], 1) for _ in range(4)],
        "any familiar opener": [draw.sample(words[:FAMILIAR], 1) for _ in range(4)],
        "six random words": [draw.sample(words, 6) for _ in range(4)],
    }
    lines = {
        "no grids": real[:0],
        "4 real": real[:4],
        "1 real": real[:1],
        "3 real, 1 of another day": [*real[:3], Grid(puzzle, false.rows, false.hard)],
    }
    for player, four in starts.items():
        grids = [simulate_grid(puzzle, answer, start, words) for start in four]
        lines |= {f"1 simulated, {player}": grids[:1], f"4 simulated, {player}": grids}
    return lines


def main(path: Path) -> None:
    answers, by_puzzle = known_answers(), dict[int, list[Grid]]()
    for grid in read_chat(read_text(path)).grids:
        by_puzzle.setdefault(grid.puzzle, []).append(grid)
    puzzles = sorted(n for n, grids in by_puzzle.items() if len(grids) >= 4 and n in answers)
    if len(puzzles) < 2:
        sys.exit(f"{path} needs four grids for each of two or more puzzles with known answers")

    bits: dict[str, list[float]] = {}
    for place, puzzle in enumerate(puzzles):
        words, answer = load_vocabulary(date=day_of(puzzle)), answers[puzzle]
        false = by_puzzle[puzzles[place - 1]][3]
        for line, grids in trials(puzzle, answer, words.guesses, by_puzzle[puzzle], false).items():
            chance = weigh_answers(words.weights, words.guesses, grids)[answer]
            bits.setdefault(line, []).append(-log2(chance))

    print(f"{f'Bits, over {len(puzzles)} puzzles':36}{'tuned':>10}{'held out':>10}{'all':>10}")
    for line, each in bits.items():
        print(f"{line:36}{mean(each[::2]):10.2f}{mean(each[1::2]):10.2f}{mean(each):10.2f}")


if __name__ == "__main__":
    main(Path(sys.argv[1]))
