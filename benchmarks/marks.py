"""Tests the search for marks against ten times the work: python benchmarks/marks.py TABLE GAMES

TABLE has the columns number, answer and guesses. Every other game is played in hard mode.
"""

import csv
import sys
from dataclasses import replace
from multiprocessing import Pool
from pathlib import Path
from random import Random
from statistics import fmean

from wordlebot import Game, load_vocabulary, review, score
from wordlebot._daily.calendar import day_of
from wordlebot._review import skill

USUAL = skill.SHORT_SEARCH
LONGER = replace(
    USUAL,
    work=10 * USUAL.work,
    figures_share=10 * USUAL.figures_share,
    least_work=10 * USUAL.least_work,
)


def find_gaps(row: dict[str, str], hard: bool) -> list[int]:
    """Return by how much the skill of each turn differs. A game that breaks hard mode has none."""
    game, skills = Game(load_vocabulary(date=day_of(int(row["number"]))), hard=hard), []
    for guess in row["guesses"].split():
        if not game.allows(guess):
            return []
        game = game.play(guess, score(guess, row["answer"]))
    for skill.SHORT_SEARCH in USUAL, LONGER:
        skills.append([turn.skill for turn in review(game).turns])
    return [usual - longer for usual, longer in zip(*skills, strict=True)]


if __name__ == "__main__":
    rows = list(csv.DictReader(Path(sys.argv[1]).read_text().splitlines()))
    drawn = Random(0).sample(rows, int(sys.argv[2]))
    with Pool() as pool:
        games = list(
            filter(None, pool.starmap(find_gaps, [(r, n % 2 > 0) for n, r in enumerate(drawn)]))
        )
    turns = [abs(gap) for game in games for gap in game]
    print(f"{len(turns)} turns: {fmean(turns):.2f} apart on average, and {max(turns)} at most")
    print(f"{len(games)} games: {fmean(abs(fmean(game)) for game in games):.2f} apart on average")
