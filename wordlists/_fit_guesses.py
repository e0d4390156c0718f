"""Fits how people choose their guesses, from the count of each word in each turn of a day.

The counts do not say which guess followed which. So games are imagined, each word's count is shared
among the games that would play it, and the model moves towards those shares.
"""

from collections import Counter
from collections.abc import Sequence
from dataclasses import replace
from functools import partial
from random import Random

import numpy as np

from wordlebot._arrays import Floats, tally
from wordlebot._daily.calendar import NYT_TURNS, puzzle_on
from wordlebot._people.choices import PROBES, Choices, Options
from wordlebot._people.imagined_games import draw_moves, draw_probers, open_games
from wordlebot._people.model import Appeals, Manner, People, describe_words
from wordlebot._vocabularies import bundled
from wordlebot._workers import map_in_processes

from ._crowd_counts import DayOfGuesses

_WORDS = 6_000
_GAMES = 700  # imagined for each day
_ROUNDS = 13
FAVOURITES, _FOLLOW_UPS = 24, 7_000
_OPENERS_HALF_LIFE, _GUESSES_HALF_LIFE = 45, 365  # days; fashions in openers change faster
_UNCOUNTED = 8  # players, at most, for a word that is too rare to be in the counts
_STEP, _HASTE = 0.04, 1.2  # for the weights, and for the words
_FOLLOW_UP_PRIOR = 0.02
_KNOWN_WORDS = 0.7  # the share of those players whose word is among the model's
_PRIOR = 0.00005  # draws a word with few counts towards the typical appeal

# The rows and columns of each table of weights, which choices.py sets.
_STAGES, _TRY_TRAITS, _PROBE_TRAITS, _URGES = 13, 15, 18, 39


def fit_guesses(days: Sequence[DayOfGuesses]) -> People:
    """Fit all of the model but its last step, from imagined games to the readers' scores."""
    people = _start(days)
    climbers = [_Climber(hard, manner) for hard, manner in people.manners.items()]
    for done in range(_ROUNDS):
        fit_mode = partial(_fit_mode, people, days, done)
        climbers, counts = map(
            list, zip(*map_in_processes(fit_mode, climbers, 2, at_once=True), strict=True)
        )
        people = replace(people, manners={one.hard: one.manner for one in climbers})
        people = _shift_appeals(people, np.sum(counts, axis=0))
    return people


def _fit_mode(
    people: People, days: Sequence[DayOfGuesses], done: int, climber: "_Climber"
) -> tuple["_Climber", Floats]:
    """Go once through the days of one mode. Return its new weights, and the words' counts."""
    last, totals = max(one.day for one in days), _start_counts(people)
    step = _STEP * min(1, 2.05 - 2 * done / (_ROUNDS - 1))
    for one in Random(done).sample(days, len(days)):
        if one.hard == climber.hard:
            worth = 0.5 ** ((last - one.day).days / _GUESSES_HALF_LIFE)
            now = replace(people, manners={one.hard: climber.manner})
            slopes, counts = _replay_day(now, climber.peeks, one)
            climber.climb(slopes, step * worth)
            # A day on which a word fits has most of its counts, and must not drown the others.
            totals += worth * counts / np.sqrt(counts.sum(axis=0) + 1e-4)
    return climber, totals


def _start(days: Sequence[DayOfGuesses]) -> People:
    """Choose the words, count the openers, and make a rough start on the rest."""
    played, probed = Counter[str](), Counter[str]()
    for one in days:
        for turn, counts in enumerate(one.turns[1:], 1):
            for word, count in counts.items():
                # The root favours a word that is played on many days over one that fitted once.
                played[word] += count**0.5
                probed[word] += count**0.5 * (turn < 3 and not one.hard)
    listed = bundled.vocabulary(bundled.NYT)
    usable = [word for word in listed.guesses if word not in listed.offensive]
    chosen = sorted(usable, key=lambda w: (w not in listed.familiar_words, -played[w]))[:_WORDS]
    words = tuple(sorted(chosen, key=lambda word: -probed[word]))

    opener, hard_opener = (
        _count_openers([one for one in days if one.hard == hard], words) for hard in (False, True)
    )
    rough = 1.5 * np.log([played[word] + 10 for word in words])
    rough -= rough[:PROBES].mean()
    appeals = Appeals(opener, hard_opener, rough, rough, rough)
    manners = {False: _start_manner(), True: _start_manner()}
    favourites = tuple(words[n] for n in np.argsort(-opener - hard_opener)[:FAVOURITES])
    follow_ups = np.zeros((FAVOURITES + 1, len(words)))
    return _with_typical(People(words, appeals, manners, {}, np.zeros(0), favourites, follow_ups))


def _start_manner() -> Manner:
    trying, probing = np.zeros((_STAGES, _TRY_TRAITS)), np.zeros((_STAGES, _PROBE_TRAITS))
    trying[: NYT_TURNS - 1, 1:5] = -1.5, 0, -1.5, -1.5  # people mostly heed the clues
    probing[: NYT_TURNS - 1, 3:5] = -2
    urges = np.zeros(_URGES)
    urges[1:NYT_TURNS] = -1.5
    return Manner(trying, probing, urges)


def _count_openers(days: Sequence[DayOfGuesses], words: Sequence[str]) -> Floats:
    """Return each word's appeal as an opener."""
    last, answers = max(one.day for one in days), bundled.past_answers()
    shares = np.array([[one.turns[0].get(w, 2) / one.players for w in words] for one in days])
    worth = np.array([[0.5 ** ((last - one.day).days / _OPENERS_HALF_LIFE)] for one in days])
    # A word is played more on its own day and on the next, which says nothing of other days.
    today = np.array([np.equal(words, one.answer) for one in days])
    before = np.array([np.equal(words, answers[puzzle_on(one.day) - 1]) for one in days])
    usual = np.average(shares, axis=0, weights=worth * ~(today | before))
    return np.asarray(np.log(usual))


def _find_descriptions(people: People) -> Floats:
    listed = bundled.vocabulary(bundled.NYT).guesses
    ranks = {word: rank for rank, word in enumerate(listed)}
    return describe_words(listed)[[ranks[word] for word in people.words]]


def _with_typical(people: People) -> People:
    typical = np.linalg.lstsq(_find_descriptions(people), np.array(people.appeals).T)[0]
    return replace(people, typical=typical.astype(float))


def _start_counts(people: People) -> Floats:
    """Make room for each word's count, as played and as expected.

    The rows are for the early, late and probe appeals, and then for those of `follow_ups`.
    """
    return np.zeros((2, 3 + len(people.follow_ups), len(people.words)))


def _shift_appeals(people: People, counts: Floats) -> People:
    """Move each word's appeals, by how often it was played against how often it was expected."""
    now = np.array(people.appeals[2:])
    typical = (_find_descriptions(people) @ people.typical).T[2:]
    pull = _PRIOR * np.exp((now - typical).clip(-3, 3))
    played, expected = counts
    early, late, probe = now + _HASTE * np.log((played[:3] + _PRIOR) / (expected[:3] + pull))
    appeals = people.appeals._replace(early=early, late=late, probe=probe)
    # A follow-up takes only what is left once the word's own appeal has moved.
    played, expected, follow_ups = played[3:], expected[3:], people.follow_ups
    expected = expected * (played.sum(axis=0) + _PRIOR) / (expected.sum(axis=0) + _PRIOR)
    pull = _FOLLOW_UP_PRIOR * np.exp(follow_ups)
    follow_ups = follow_ups + _HASTE * np.log((played + _FOLLOW_UP_PRIOR) / (expected + pull))
    follow_ups[-1] = 0
    effects = np.abs(follow_ups) * (played + expected)
    follow_ups *= effects >= np.sort(effects, axis=None)[-_FOLLOW_UPS]
    return _with_typical(replace(people, appeals=appeals, follow_ups=follow_ups))


class _Climber:
    """Moves a mode's weights up their slopes, in place, by the method called Adam."""

    def __init__(self, hard: bool, manner: Manner) -> None:
        self.hard, self.manner, self._steps = hard, manner, 0
        self.peeks = np.full(NYT_TURNS, 0.01)  # by turn: the share who have looked the answer up
        self._speeds = [np.zeros_like(part) for part in (*manner, self.peeks)]
        self._sizes = [np.zeros_like(part) for part in (*manner, self.peeks)]

    def climb(self, slopes: Sequence[Floats], step: float) -> None:
        self._steps += 1
        moves = []
        for slope, speed, size in zip(slopes, self._speeds, self._sizes, strict=True):
            speed += 0.2 * (slope - speed)
            size += 0.02 * (slope**2 - size)
            moves.append(step * speed / (np.sqrt(size / (1 - 0.98**self._steps)) + 1e-5))
        for part, move in zip(self.manner, moves, strict=False):
            part += move
        self.peeks *= np.exp(moves[-1])


def _replay_day(people: People, peeks: Floats, day: DayOfGuesses) -> tuple[list[Floats], Floats]:
    """Return the slopes of a mode's weights on a day, and its words as played and as expected."""
    answer, counts = people.numbers[day.answer], _start_counts(people)
    slopes = [np.zeros_like(part) for part in (*people.manners[day.hard], peeks)]
    trying, probing, urging, peeking = slopes
    openers = np.array([day.turns[0].get(word, 0) for word in people.words], float)
    choices, shares = open_games(people, day.hard, openers, answer, _GAMES)
    for turn in range(1, NYT_TURNS):
        tries, urge, honest = choices.tries, choices.probe_chances, (1 - peeks[turn]) * shares
        probers = draw_probers(honest * urge, _GAMES // 4)
        probes = choices.find_probes(np.flatnonzero(probers))
        by_try = tries.spread(honest * (1 - urge)) * tries.chances
        by_probe = probes.spread(probers) * probes.chances
        size = len(people.words)
        expected = tally(tries.word, by_try, size) + tally(probes.word, by_probe, size) + 1e-9
        expected[answer] += peeks[turn]
        ratios = _share_guesses(people, day, turn, expected) / expected
        by_try, by_probe = by_try * ratios[tries.word], by_probe * ratios[probes.word]

        playing = 1 - day.count_winners(turn) / day.players
        tried, probed = tries.add_up(by_try), probes.add_up(by_probe)
        # Only some games' probes were listed, so the others count as they were expected to.
        too_few_probes = (1 - urge) * (probed - probers + honest * urge) - urge * tried
        # Tries that come to mind more readily also make a probe less likely.
        pull = too_few_probes * choices.manner.urge_to_probe[0] / 4
        due_tries = tries.spread(tried - pull) * tries.chances
        due_probes = probes.spread(probed) * probes.chances
        trying += playing * _find_slopes(choices, tries, by_try - due_tries)
        probing += playing * _find_slopes(choices, probes, by_probe - due_probes)
        urging += playing * too_few_probes @ choices.urges
        peeking[turn] += playing * peeks[turn] * (ratios[answer] - 1)
        counts[0] += playing * _count_words(choices, probes, by_try, by_probe)
        counts[1] += playing * _count_words(choices, probes, due_tries.clip(0), due_probes)
        choices, shares = draw_moves(choices, probes, np.append(by_try, by_probe), answer, _GAMES)
    # The answer is helped by hints, and a word that is yet to be one has had no such day.
    counts[..., answer] = 0
    return slopes, counts


def _share_guesses(people: People, day: DayOfGuesses, turn: int, expected: Floats) -> Floats:
    """Return each word's real share of a turn. The words too rare to be listed are estimated."""
    playing, guesses = day.players - day.count_winners(turn), day.count_guesses(turn)
    shares = np.array([guesses.get(word, 0) for word in people.words]) / playing
    unlisted = np.minimum(expected, _UNCOUNTED / playing) * (shares == 0)
    missing = _KNOWN_WORDS * (1 - sum(guesses.values()) / playing)
    shares += unlisted * min(1, missing / unlisted.sum())
    return np.asarray(shares / shares.sum())


def _count_words(choices: Choices, probes: Options, by_try: Floats, by_probe: Floats) -> Floats:
    """Total some shares of tries and probes by word, in the rows of `_start_counts`."""
    people, tries = choices.people, choices.tries
    counts, size = _start_counts(people)[0], len(people.words)
    late = tries.spread(choices.lateness)
    counts[0] = tally(tries.word, by_try * (1 - late), size)
    counts[1] = tally(tries.word, by_try * late, size)
    counts[2] = tally(probes.word, by_probe, size)
    if choices.turn == 1:
        starts = people.favourite_numbers[choices.opener] * size
        for options, shares in (tries, by_try), (probes, by_probe):
            cells = starts[options.game] + options.word
            counts[3:] += tally(cells, shares, counts[3:].size).reshape(-1, size)
    return np.asarray(counts)


def _find_slopes(choices: Choices, options: Options, excess: Floats) -> Floats:
    by_game = options.add_up(options.traits * excess.astype(np.float32))
    return np.asarray((by_game @ choices.stages).T)
