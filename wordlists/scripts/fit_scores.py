"""Calibrates the model of human play, so that its simulated games predict real scores.

The real scores are those of *readers*: the people who use the NYT's own WordleBot.
"""

from collections.abc import Sequence
from dataclasses import replace
from functools import partial

import numpy as np

from wordlebot._arrays import Floats
from wordlebot._daily.calendar import puzzle_on
from wordlebot._people.imagined_games import describe_answer, imagine_wins, play_openers
from wordlebot._people.model import People, Readers
from wordlebot._workers import count_cores, map_in_processes
from wordlists.scripts.crowd_counts import DayOfScores

# Older data counts for less in the fits of openers and of scores. These half-lives are in days.
_OPENERS_HALF_LIFE, _SCORES_HALF_LIFE = 120, 250
_RIDGE = 0.1
_DRIFT_STEP = 90  # the days between estimates of how scores have drifted over time


def fit_scores(people: People, all_days: Sequence[DayOfScores]) -> People:
    """Calibrate the model to the scores of the NYT's WordleBot users, in normal and hard mode.

    `people` must already have been fitted by `fit_guesses`.
    """
    for hard in people.choices:
        days = [one for one in all_days if one.hard == hard]
        nothing = np.zeros(0)
        readers = Readers(_fit_openers(people, days), nothing, nothing, nothing)
        people = replace(people, readers={**people.readers, hard: readers})
        people = replace(people, readers={**people.readers, hard: _fit_odds(people, days)})
    return people


def _fit_openers(people: People, days: Sequence[DayOfScores]) -> Floats:
    """Estimate how much more the NYT's WordleBot users favour each opener than other players do.

    The data has only their scores, so their openers are inferred from each day's rate of wins in
    two guesses.
    """
    wins = np.array(list(map_in_processes(partial(_win_in_two, people), days, count_cores())))
    seen = np.array([one.shares[1] for one in days])
    worth = _weigh(days, _OPENERS_HALF_LIFE)
    shares = np.append(1, np.full(len(people.favourites), 0.01))
    for _ in range(500):
        shares *= (worth * seen / (wins @ shares)) @ wins / (worth @ wins)
    return np.asarray(shares[1:] / shares.sum())


def _win_in_two(people: People, day: DayOfScores) -> list[float]:
    """Return the chances of finding a day's answer with the second guess.

    The first chance is for players in general. The rest are for a player who starts with each of
    the popular openers in `people.favourites`.
    """
    people = people.with_word(day.answer)
    answer = people.numbers[day.answer]
    words = np.array([people.numbers[word] for word in people.favourites])
    chances = play_openers(people, day.hard, words, answer).find_try_chances(answer)
    everyone = imagine_wins(people, answer, day.hard, people.find_openers(day.hard))[1]
    return [everyone, *(chances * (words != answer))]


def _fit_odds(people: People, days: Sequence[DayOfScores]) -> Readers:
    hard = days[0].hard
    answers = [one.answer for one in days]
    describe = partial(describe_answer, people, hard=hard)
    facts = np.array(list(map_in_processes(describe, answers, count_cores())))
    shares = np.array([one.shares for one in days]) + 1e-4
    later = shares[:, ::-1].cumsum(axis=1)[:, ::-1]
    seen = np.log(shares[:, :-1] / later[:, 1:])
    weighted = facts.T * _weigh(days, _SCORES_HALF_LIFE)
    ridge = np.diag([0, *[_RIDGE] * (facts.shape[1] - 1)])
    odds = np.linalg.solve(weighted @ facts + ridge, weighted @ seen)

    # Scores drift over time. To correct for that, the residuals are smoothed with a Gaussian kernel
    # and sampled every `_DRIFT_STEP` days. The latest sample is set to zero.
    played = np.array([puzzle_on(one.day) for one in days])
    puzzles = np.arange(played.max(), played.min(), -_DRIFT_STEP, dtype=float)[::-1]
    nearness = np.exp(-(((played - puzzles[:, None]) / _DRIFT_STEP) ** 2))
    drift = nearness @ (seen - facts @ odds) / nearness.sum(axis=1, keepdims=True)
    drift[-1] = 0
    return people.readers[hard]._replace(odds=odds, puzzles=puzzles, drift=drift.T)


def _weigh(days: Sequence[DayOfScores], half_life: int) -> Floats:
    last = max(one.day for one in days)
    return np.array([0.5 ** ((last - one.day).days / half_life) for one in days])
