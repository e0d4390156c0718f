"""Tests the league's ranking on real players: python benchmarks/league.py TABLE [--tuning]

Each group has six held-out regular players and thirty days. Three of them skip most of the harder
days. A player's long-run average is that of their other games, less each day's average. See
real_games.py for the table.
"""

import sys
from collections import defaultdict
from itertools import combinations
from random import Random
from statistics import correlation, fmean, median

from real_games import read_games

from wordlebot._league.ratings import rate_players

GROUPS, PLAYERS, DAYS, REGULAR, FEWEST = 2_000, 6, 30, 100, 20
SKIPPED = 0.7  # of the harder days, by those who skip


def draw_group(regulars, usual, draw):
    """Return the scores that some players post in a month, and their long-run averages."""
    present = []
    while len(present) < PLAYERS:
        days = range(start := draw.choice(list(usual)), start + DAYS)
        present = [own for own in regulars if len(own.keys() & days) >= FEWEST]
    middle = median(usual[day] for day in days if day in usual)
    posted, long_run = [], []
    for number, own in enumerate(draw.sample(present, PLAYERS)):
        played = [day for day in days if day in own]
        if number % 2:
            played = [day for day in played if usual[day] <= middle or draw.random() > SKIPPED]
        posted.append({day: own[day] for day in played})
        long_run.append(fmean(own[day] - usual[day] for day in own if day not in days))
    return posted, long_run


def main(table):
    by_day, by_player = defaultdict(list), defaultdict(dict)
    for game in read_games(table):
        by_day[game.puzzle].append(game.score)
        if game.is_held_out != ("--tuning" in sys.argv):
            by_player[game.player][game.puzzle] = game.score
    usual = {puzzle: fmean(scores) for puzzle, scores in by_day.items()}
    regulars = [own for own in by_player.values() if len(own) >= REGULAR]
    correlations, real_leads, pairs = defaultdict(list), [], 0
    for draw in map(Random, range(GROUPS)):
        posted, long_run = draw_group(regulars, usual, draw)
        ratings, averages = rate_players(posted), [fmean(own.values()) for own in posted]
        correlations["Ratings"].append(correlation(ratings.means.tolist(), long_run))
        correlations["Plain averages"].append(correlation(averages, long_run))
        for better, worse in combinations(ratings.means.argsort().tolist(), 2):
            pairs += 1
            if ratings.is_really_better(better, worse):
                real_leads.append(long_run[better] < long_run[worse])
    for name, figures in correlations.items():
        print(f"{name}: correlation {fmean(figures):.2f} with the long run")
    print(f"{len(real_leads) / pairs:.1%} of leads are called real; {fmean(real_leads):.1%} hold")


if __name__ == "__main__":
    main(sys.argv[1])
