"""Tests the average without luck: python benchmarks/luck.py [TABLE]

With a table of many players (see real_games.py), it sets ten games of each held-out player who has
100 against their other games. With a table of one player, it sets the estimate beside their real
average. With no table, it measures how much easier real answers are than a review expects.
"""

import sys
from collections import defaultdict
from functools import cache
from multiprocessing import Pool
from random import Random
from statistics import correlation, fmean, stdev

from players import WORDS, read_answers
from real_games import read_games

from wordlebot import Game, load_vocabulary, review, score
from wordlebot._daily.calendar import day_of
from wordlebot._game.match import Match
from wordlebot._habits.stats import DayResult, measure_form
from wordlebot._review.ordinary_words import see_as_player
from wordlebot._review.skill import make_marker
from wordlebot._solver.bot import Bot
from wordlebot._vocabularies.stored_openers import BundledOpeners

REGULAR, RATED, FEW, DRAWS = 100, 20, 10, 30  # games, and draws of a few from those rated
START = see_as_player(Match.from_game(Game(WORDS)))
MARKER = make_marker(Bot.for_match(START, BundledOpeners()), START)


def rate(real):
    game = Game(load_vocabulary(date=day_of(real.puzzle)))
    for guess in real.guesses:
        game = game.play(guess, score(guess, real.answer))
    marks = review(game, answer=real.answer).sum_up((None, None))
    return DayResult(day_of(real.puzzle), real.score if real.score < 7 else None, marks, False)


def rate_all(games):
    with Pool() as pool:
        return dict(zip(games, pool.map(rate, games, 10), strict=True))


def compare_players(games):
    by_day, by_player = defaultdict(list), defaultdict(list)
    for game in games:
        by_day[game.puzzle].append(game.score)
        by_player[game.player].append(game)
    usual = {puzzle: fmean(scores) for puzzle, scores in by_day.items()}
    regulars = [own for own in by_player.values() if len(own) >= REGULAR and own[0].is_held_out]
    samples = [Random(0).sample(own, RATED) for own in regulars]
    rated, found = rate_all([game for some in samples for game in some]), defaultdict(list)
    for draw in map(Random, range(DRAWS)):
        drawn = [draw.sample(some, FEW) for some in samples]
        long_run = [
            fmean(game.score - usual[game.puzzle] for game in own if game not in few)
            for own, few in zip(regulars, drawn, strict=True)
        ]
        scores = [fmean(game.score for game in few) for few in drawn]
        fair = [measure_form([rated[g] for g in few]).average_without_luck for few in drawn]
        found["Scores"].append(correlation(scores, long_run))
        found["Without luck"].append(correlation(fair, long_run))
    for name, figures in found.items():
        print(f"{name}: correlation {fmean(figures):.2f}, among {len(regulars)} players")


def compare_with_record(games):
    form = measure_form(list(rate_all(games).values()))
    print(f"Without luck {form.average_without_luck:.3f} ± {form.average_without_luck_error:.3f}")
    print(f"Really {fmean(game.score for game in games):.3f}, in {len(games)} games")


@cache
def find_best(match):
    return MARKER.best(match).word


def measure_ease():
    taken = []
    for answer in read_answers().values():
        match = START
        while not match.solved:
            match = match.play(find_best(match), [score(find_best(match), answer)])
        taken.append(len(match.guesses))
    ease = MARKER.rate(START, find_best(START)).expected_guesses - fmean(taken)
    print(f"Real answers are easier by {ease:.3f} ± {stdev(taken) / len(taken) ** 0.5:.3f}")


if __name__ == "__main__":
    table = read_games(sys.argv[1]) if sys.argv[1:] else []
    if not table:
        measure_ease()
    elif len({game.player for game in table}) > 1:
        compare_players(table)
    else:
        compare_with_record(table)
