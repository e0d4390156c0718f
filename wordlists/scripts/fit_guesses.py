"""Fits the model of how people choose guesses, from daily counts of the words played in each turn.

The counts come from the NYT, and do not say which guess followed which. So the fit simulates games,
and divides each word's real count among the simulated games that could have played that word. It
then adjusts the model to make those guesses likelier.
"""

from collections import Counter
from collections.abc import Sequence
from dataclasses import replace
from functools import partial
from random import Random

import numpy as np

from wordlebot._arrays import Floats, tally
from wordlebot._daily.calendar import NYT_TURNS, puzzle_on
from wordlebot._people.choices import LOG_SCALE, PROBES, Choices, Options
from wordlebot._people.features import (
    PROBE_FEATURES,
    PROBING_FEATURES,
    STAGE_FEATURES,
    TRY_FEATURES,
)
from wordlebot._people.imagined_games import draw_moves, draw_probers, open_games
from wordlebot._people.model import Appeals, ChoiceWeights, People, describe_words
from wordlebot._vocabularies import bundled
from wordlebot._workers import map_in_processes
from wordlists.scripts.crowd_counts import DayOfGuesses

_WORDS = 6_000
_GAMES = 700  # games to simulate for each day
_ROUNDS = 13
FAVOURITES = 24
_FOLLOW_UPS = 7_000
# The half-lives, in days, for down-weighting old data. Fashions in openers change faster.
_OPENERS_HALF_LIFE, _GUESSES_HALF_LIFE = 45, 365
# The training data says how many people played each word in each turn, but omits rare words. At
# most this many people are assumed to have played an omitted word.
_UNCOUNTED = 8
# The step sizes for the feature weights, and for each word's appeal (how readily people play it).
_LEARNING_RATE, _APPEAL_STEP = 0.04, 1.2
_FOLLOW_UP_PRIOR = 0.02
# Of the rare guesses that the data omits, the fraction assumed to be in the model's vocabulary.
_KNOWN_WORDS = 0.7
# The strength of the prior that shrinks a rare word's appeal towards that of similar words.
_PRIOR = 0.00005


def fit_guesses(days: Sequence[DayOfGuesses]) -> People:
    """Fit how people choose their guesses. `fit_scores` later adds the prediction of scores."""
    people = _start(days)
    optimisers = [_Adam(hard, weights) for hard, weights in people.choices.items()]
    for done in range(_ROUNDS):
        fit_mode = partial(_fit_mode, people, days, done)
        optimisers, counts = map(
            list, zip(*map_in_processes(fit_mode, optimisers, 2, at_once=True), strict=True)
        )
        people = replace(people, choices={one.hard: one.weights for one in optimisers})
        people = _shift_appeals(people, np.sum(counts, axis=0))
    return people


def _fit_mode(
    people: People, days: Sequence[DayOfGuesses], done: int, optimiser: "_Adam"
) -> tuple["_Adam", Floats]:
    """Make one pass of the fit over the days of one mode, normal or hard.

    Return the optimiser, which holds the updated weights, and the totals of how often each word was
    played and how often the model expected it.
    """
    last = max(one.day for one in days)
    totals = _start_counts(people)
    step = _LEARNING_RATE * min(1, 2.05 - 2 * done / (_ROUNDS - 1))
    for one in Random(done).sample(days, len(days)):
        if one.hard == optimiser.hard:
            worth = 0.5 ** ((last - one.day).days / _GUESSES_HALF_LIFE)
            now = replace(people, choices={one.hard: optimiser.weights})
            gradients, counts = _replay_day(now, optimiser.peeks, one)
            optimiser.step_up(gradients, step * worth)
            # A word is played far more on the few days when it resembles the answer. Dividing by
            # the square root of the day's count stops those days from dominating its total.
            totals += worth * counts / np.sqrt(counts.sum(axis=0) + 1e-4)
    return optimiser, totals


def _start(days: Sequence[DayOfGuesses]) -> People:
    """Build the model that the fit starts from.

    Its vocabulary and opener frequencies come from `days`. Its other parameters are rough guesses.
    """
    played = Counter[str]()
    probed = Counter[str]()
    for one in days:
        for turn, counts in enumerate(one.turns[1:], 1):
            for word, count in counts.items():
                # The square root favours a word that is played on many days over one that was
                # popular on a single day.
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
    choices = {False: _start_weights(), True: _start_weights()}
    favourites = tuple(words[n] for n in np.argsort(-opener - hard_opener)[:FAVOURITES])
    follow_ups = np.zeros((FAVOURITES + 1, len(words)))
    return _with_typical(People(words, appeals, choices, {}, np.zeros(0), favourites, follow_ups))


def _start_weights() -> ChoiceWeights:
    """Return starting weights, for players who mostly obey the clues and seldom test letters."""
    turns = slice(NYT_TURNS - 1)  # `STAGE_FEATURES` starts with a one-hot encoding of the turn
    tries = np.zeros((len(STAGE_FEATURES), len(TRY_FEATURES)))
    for name in "is_slip", "has_grey", "has_two_greys":
        tries[turns, TRY_FEATURES.index(name)] = -1.5
    probes = np.zeros((len(STAGE_FEATURES), len(PROBE_FEATURES)))
    for name in "has_grey", "has_two_greys":
        probes[turns, PROBE_FEATURES.index(name)] = -2
    probing = np.array([-1.5 if name in STAGE_FEATURES[turns] else 0 for name in PROBING_FEATURES])
    return ChoiceWeights(tries, probes, probing)


def _count_openers(days: Sequence[DayOfGuesses], words: Sequence[str]) -> Floats:
    """Return the log of the fraction of players who open with each word, weighted by recency."""
    last = max(one.day for one in days)
    answers = bundled.past_answers()
    shares = np.array([[one.turns[0].get(w, 2) / one.players for w in words] for one in days])
    worth = np.array([[0.5 ** ((last - one.day).days / _OPENERS_HALF_LIFE)] for one in days])
    # More people open with a word on the day when it is the answer, and on the day after. Those two
    # days are not typical, so they are left out of that word's average.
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
    """Return two tables of zeros, for the observed and the expected counts of each word.

    Each word has a column. Rows 0 and 1 count attempts at the answer, early and late in the game.
    Row 2 counts probes (guesses that ignore a known green or yellow). The other rows count second
    guesses, with one row for each opener in `people.follow_ups`.
    """
    return np.zeros((2, 3 + len(people.follow_ups), len(people.words)))


def _shift_appeals(people: People, counts: Floats) -> People:
    """Return the model with each word's appeal (how readily people play it) adjusted.

    An appeal rises if the word was played more often than the model expected, and falls if it was
    played less often.
    """
    now = np.array(people.appeals[2:])
    typical = (_find_descriptions(people) @ people.typical).T[2:]
    pull = _PRIOR * np.exp((now - typical).clip(-3, 3))
    played, expected = counts
    early, late, probe = now + _APPEAL_STEP * np.log((played[:3] + _PRIOR) / (expected[:3] + pull))
    appeals = people.appeals._replace(early=early, late=late, probe=probe)
    # `follow_ups` holds each word's extra popularity as a second guess after a given opener. It is
    # fitted to the residual, after correcting for the word's overall popularity.
    played = played[3:]
    expected = expected[3:]
    follow_ups = people.follow_ups
    expected = expected * (played.sum(axis=0) + _PRIOR) / (expected.sum(axis=0) + _PRIOR)
    pull = _FOLLOW_UP_PRIOR * np.exp(follow_ups)
    follow_ups = follow_ups + _APPEAL_STEP * np.log((played + _FOLLOW_UP_PRIOR) / (expected + pull))
    follow_ups[-1] = 0
    effects = np.abs(follow_ups) * (played + expected)
    follow_ups *= effects >= np.sort(effects, axis=None)[-_FOLLOW_UPS]
    return _with_typical(replace(people, appeals=appeals, follow_ups=follow_ups))


class _Adam:
    """Updates the weights for normal or hard mode in place, by gradient ascent with Adam."""

    def __init__(self, hard: bool, weights: ChoiceWeights) -> None:
        self.hard = hard
        self.weights = weights
        self._steps = 0
        # For each turn, the fraction of players who cheat by looking up the answer.
        self.peeks = np.full(NYT_TURNS, 0.01)
        self._means = [np.zeros_like(part) for part in (*weights, self.peeks)]
        self._mean_squares = [np.zeros_like(part) for part in (*weights, self.peeks)]

    def step_up(self, gradients: Sequence[Floats], step: float) -> None:
        self._steps += 1
        moves = []
        for gradient, mean, square in zip(gradients, self._means, self._mean_squares, strict=True):
            mean += 0.2 * (gradient - mean)
            square += 0.02 * (gradient**2 - square)
            moves.append(step * mean / (np.sqrt(square / (1 - 0.98**self._steps)) + 1e-5))
        for part, move in zip(self.weights, moves, strict=False):
            part += move
        self.peeks *= np.exp(moves[-1])


def _replay_day(people: People, peeks: Floats, day: DayOfGuesses) -> tuple[list[Floats], Floats]:
    """Simulate one day's games, and compare their guesses with the real ones.

    `peeks` holds the fraction of players who look up the answer in each turn. Return the gradients
    for the model's weights and for `peeks`, and the observed and expected counts of each word.
    """
    answer = people.numbers[day.answer]
    counts = _start_counts(people)
    gradients = [np.zeros_like(part) for part in (*people.choices[day.hard], peeks)]
    of_tries, of_probes, of_probing, of_peeks = gradients
    openers = np.array([day.turns[0].get(word, 0) for word in people.words], float)
    choices, shares = open_games(people, day.hard, openers, answer, _GAMES)
    for turn in range(1, NYT_TURNS):
        tries = choices.tries
        urge = choices.probe_chances
        honest = (1 - peeks[turn]) * shares
        probers = draw_probers(honest * urge, _GAMES // 4)
        probes = choices.find_probes(np.flatnonzero(probers))
        by_try = tries.spread(honest * (1 - urge)) * tries.chances
        by_probe = probes.spread(probers) * probes.chances
        size = len(people.words)
        expected = tally(tries.word, by_try, size) + tally(probes.word, by_probe, size) + 1e-9
        expected[answer] += peeks[turn]
        ratios = _share_guesses(people, day, turn, expected) / expected
        by_try = by_try * ratios[tries.word]
        by_probe = by_probe * ratios[probes.word]

        playing = 1 - day.count_winners(turn) / day.players
        tried = tries.add_up(by_try)
        probed = probes.add_up(by_probe)
        # This is how much more people probe (ignore a known green or yellow) than the model
        # predicts. For speed, probes are simulated in only a sample of the games, and the other
        # games are assumed to probe at the predicted rate.
        too_few_probes = (1 - urge) * (probed - probers + honest * urge) - urge * tried
        # People probe less when possible answers come readily to mind. `pull` is the gradient's
        # term for that effect.
        pull = (
            too_few_probes
            * choices.weights.probing[PROBING_FEATURES.index("appeal_of_tries")]
            / LOG_SCALE
        )
        due_tries = tries.spread(tried - pull) * tries.chances
        due_probes = probes.spread(probed) * probes.chances
        of_tries += playing * _find_gradient(choices, tries, by_try - due_tries)
        of_probes += playing * _find_gradient(choices, probes, by_probe - due_probes)
        of_probing += playing * too_few_probes @ choices.probing_features
        of_peeks[turn] += playing * peeks[turn] * (ratios[answer] - 1)
        counts[0] += playing * _count_words(choices, probes, by_try, by_probe)
        counts[1] += playing * _count_words(choices, probes, due_tries.clip(0), due_probes)
        choices, shares = draw_moves(choices, probes, np.append(by_try, by_probe), answer, _GAMES)
    # Leave out the day's answer. Its count is inflated by players who look it up, which says
    # nothing about how readily people play that word on other days.
    counts[..., answer] = 0
    return gradients, counts


def _share_guesses(people: People, day: DayOfGuesses, turn: int, expected: Floats) -> Floats:
    """Return the observed distribution of a turn's guesses, among players who have not yet won.

    The data omits rare words, so their frequencies are imputed from the model's `expected` ones.
    """
    playing = day.players - day.count_winners(turn)
    guesses = day.count_guesses(turn)
    shares = np.array([guesses.get(word, 0) for word in people.words]) / playing
    unlisted = np.minimum(expected, _UNCOUNTED / playing) * (shares == 0)
    missing = _KNOWN_WORDS * (1 - sum(guesses.values()) / playing)
    shares += unlisted * min(1, missing / unlisted.sum())
    return np.asarray(shares / shares.sum())


def _count_words(choices: Choices, probes: Options, by_try: Floats, by_probe: Floats) -> Floats:
    """Total the simulated guesses' weights by word, in a table laid out as in `_start_counts`.

    `by_try` has the weights of attempts at the answer, and `by_probe` those of probes (guesses that
    ignore a known green or yellow).
    """
    people = choices.people
    tries = choices.tries
    counts = _start_counts(people)[0]
    size = len(people.words)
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


def _find_gradient(choices: Choices, options: Options, excess: Floats) -> Floats:
    by_game = options.add_up(options.features * excess.astype(np.float32))
    return np.asarray((by_game @ choices.stages).T)
