"""Fits the part of the model of human play that predicts the scores of the NYT's readers.

That part takes the results of simulated games, and adjusts them to match the real scores.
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

_OPENERS_HALF_LIFE, _SCORES_HALF_LIFE = 120, 250  # days
_RIDGE = 0.1
_DRIFT_STEP = 90  # days


def fit_scores(people: People, all_days: Sequence[DayOfScores]) -> People:
    """Return the model with its predictions of the NYT readers' scores fitted, for both modes.

    The modes are normal and hard. `people` must already have been fitted by `fit_guesses`.
    """
    for hard in people.choices:
        days = [one for one in all_days if one.hard == hard]
        nothing = np.zeros(0)
        readers = Readers(_fit_openers(people, days), nothing, nothing, nothing)
        people = replace(people, readers={**people.readers, hard: readers})
        people = replace(people, readers={**people.readers, hard: _fit_odds(people, days)})
    return people


def _fit_openers(people: People, days: Sequence[DayOfScores]) -> Floats:
    """Estimate how much more the NYT's readers use each popular opener than other players do.

    The readers' openers are not counted directly. They are inferred from which days had many wins
    in two guesses.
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

    # Readers' results drift over time. The fit's errors, averaged around dates `_DRIFT_STEP` days
    # apart, give a correction for each date. The latest date gets no correction.
    played = np.array([puzzle_on(one.day) for one in days])
    puzzles = np.arange(played.max(), played.min(), -_DRIFT_STEP, dtype=float)[::-1]
    nearness = np.exp(-(((played - puzzles[:, None]) / _DRIFT_STEP) ** 2))
    drift = nearness @ (seen - facts @ odds) / nearness.sum(axis=1, keepdims=True)
    drift[-1] = 0
    return people.readers[hard]._replace(odds=odds, puzzles=puzzles, drift=drift.T)


def _weigh(days: Sequence[DayOfScores], half_life: int) -> Floats:
    last = max(one.day for one in days)
    return np.array([0.5 ** ((last - one.day).days / half_life) for one in days])
