"""Simulates games with the model of how people play, to estimate their scores and guesses."""

from collections.abc import Sequence
from dataclasses import replace
from typing import Any

import numpy as np

from wordlebot._arrays import Floats, Ints, tally
from wordlebot._game.clues import Turn
from wordlebot._people.choices import Choices, Options
from wordlebot._people.features import ANSWER_FEATURES
from wordlebot._people.knowledge import Knowledge, LetterBits
from wordlebot._people.model import People, sample, spell
from wordlebot._solver.scoring import code_of, score_all

# These are the numbers of games to simulate in turns 2 to 6. More games would be slightly more
# accurate, but would make it slower to rate a player's long history of games.
_GAMES = (240, 200, 100, 50, 30)
# These bounds keep the estimated scores sensible for a word that is unlike any real answer. They
# clip each turn's simulated win rate, and the word's appeal: a log-weight for how readily people
# guess it.
_LEAST_WINS = np.array([1e-4, 1e-3, 0.01, 0.05, 0.1, 0.1])
_MOST_WINS = 0.99
_LEAST_APPEAL = -6


def estimate_scores(people: People, answer: str, hard: bool, puzzle: int | None) -> Floats:
    """Return the fractions of NYT WordleBot users who would take one to six guesses, or lose."""
    readers = people.readers[hard]
    odds = describe_answer(people, answer, hard) @ readers.odds
    if puzzle is not None:
        odds += [np.interp(puzzle, readers.puzzles, shifts) for shifts in readers.drift]
    wins = np.append(1 / (1 + np.exp(-odds)), 1)
    return np.asarray(wins * np.append(1, np.cumprod(1 - wins[:-1])))


def describe_answer(people: People, answer: str, hard: bool) -> Floats:
    """Return an answer's `ANSWER_FEATURES`, which predict how many people solve it in each turn."""
    people = people.with_word(answer)
    number = people.numbers[answer]
    openers = people.find_readers_openers(hard)
    wins = imagine_wins(people, number, hard, openers).clip(_LEAST_WINS, _MOST_WINS)
    log_odds = np.log(wins / (1 - wins))
    features = {
        "constant": 1,
        **{f"log_odds_of_win_in_{turn}": odds for turn, odds in enumerate(log_odds, 1)},
        "early_appeal": max(people.appeals.early[number], _LEAST_APPEAL),
        "late_appeal": max(people.appeals.late[number], _LEAST_APPEAL),
        "distinct_letters": len(set(answer)),
    }
    return np.array([features[name] for name in ANSWER_FEATURES])


def imagine_wins(people: People, answer: int, hard: bool, openers: Floats) -> Floats:
    """Return each turn's win rate among the players who reach that turn."""
    choices, shares = open_games(people, hard, openers, answer, _GAMES[0])
    wins = [openers[answer]]
    for size in _GAMES[1:]:
        wins.append(shares @ choices.find_try_chances(answer))
        choices, shares = _miss(choices, shares, answer, size)
    return np.array([*wins, shares @ choices.find_try_chances(answer)])


def open_games(
    people: People, hard: bool, openers: Floats, answer: int, size: int
) -> tuple[Choices, Floats]:
    """Sample games whose first guess was not the answer.

    Return the games, and the fraction of players that each game stands for.
    """
    words, shares = sample(openers * (np.arange(len(openers)) != answer), size)
    return play_openers(people, hard, words, answer), shares / shares.sum()


def play_openers(people: People, hard: bool, words: Ints, answer: int) -> Choices:
    """Start one game for each of `words`, with that word as its first guess."""
    no_probes = np.zeros(len(words), bool)
    start = Choices(people, hard, Knowledge.at_start(len(words)), 0, words, no_probes)
    return play_on(start, np.arange(len(words)), words, no_probes, answer)


def play_on(choices: Choices, games: Ints, words: Ints, probed: Any, answer: int) -> Choices:
    """Play `words[i]` in `games[i]`, and return the games that result.

    A game may be listed more than once, to continue it with several different words.
    """
    letters = choices.people.spelt.letters
    guesses = LetterBits(letters[:, words])
    known = choices.known.select(games).after(
        guesses, score_all(guesses.letters, letters[:, [answer]])
    )
    turn = choices.turn + 1
    opener = choices.opener[games]
    return replace(choices, known=known, turn=turn, opener=opener, probed=probed)


def draw_probers(shares: Floats, size: int) -> Floats:
    """Sample at most `size` games in which to simulate a probe, and return a weight for each game.

    A probe is a guess that gives up a known green or yellow. A game has thousands of possible
    probes, too many to list for every game. `shares` holds the fraction of all players who probe in
    each game. The sampled games' weights have the same total, and the other games get 0.
    """
    drawn = np.zeros(len(shares))
    if shares.any():
        games, parts = sample(shares, size)
        drawn[games] = parts * shares.sum() / parts.sum()
    return drawn


def draw_moves(
    choices: Choices, probes: Options, moves: Floats, answer: int, size: int
) -> tuple[Choices, Floats]:
    """Advance the games by one wrong guess, and return a sample of them with their weights.

    A game's weight is the fraction of players that it stands for. `moves` holds the fraction who
    make each possible guess. It lists `choices.tries` first, which keep the known greens and
    yellows, and then `probes`, which do not.
    """
    tries = choices.tries
    games = np.append(tries.game, probes.game)
    words = np.append(tries.word, probes.word)
    # Adding 1e-30 keeps the sample from being empty when the answer is the only possible guess.
    drawn, shares = sample(moves * (words != answer) + 1e-30, size)
    later = play_on(choices, games[drawn], words[drawn], drawn >= len(tries.word), answer)
    return later, shares / shares.sum()


def find_guess_shares(people: People, turns: Sequence[Turn], hard: bool) -> dict[str, float]:
    """Return the fraction of people who would play each word next, after the given turns."""
    if not turns:
        return dict(zip(people.words, people.find_openers(hard).tolist(), strict=True))
    people = people.with_word(turns[0].guess)
    known = Knowledge.at_start(1)
    for guess, clue in turns:
        probed = ~known.find_keepers(spell([guess]))[0]
        known = known.after(spell([guess]), np.array([code_of(clue)]))
    opener = np.array([people.numbers[turns[0].guess]])
    shares = add_up_guesses(Choices(people, hard, known, len(turns), opener, probed), np.ones(1))
    return {people.words[word]: float(shares[word]) for word in np.flatnonzero(shares).tolist()}


def add_up_guesses(choices: Choices, shares: Floats) -> Floats:
    """Return, for each word, the fraction of all players who guess it next.

    `shares` holds the fraction of players that each game in `choices` stands for.
    """
    urge = choices.probe_chances
    size = len(choices.people.words)
    tries = choices.tries
    probes = choices.find_probes(np.flatnonzero(urge))
    by_try = tally(tries.word, tries.spread(shares * (1 - urge)) * tries.chances, size)
    return by_try + tally(probes.word, probes.spread(shares * urge) * probes.chances, size)


def _miss(choices: Choices, shares: Floats, answer: int, size: int) -> tuple[Choices, Floats]:
    """Play one more guess, and sample the games in which it was not the answer."""
    tries = choices.tries
    urge = choices.probe_chances
    probers = draw_probers(shares * urge, size // 6)
    probes = choices.find_probes(np.flatnonzero(probers))
    by_try = tries.spread(shares * (1 - urge)) * tries.chances
    by_probe = probes.spread(probers) * probes.chances
    return draw_moves(choices, probes, np.append(by_try, by_probe), answer, size)
