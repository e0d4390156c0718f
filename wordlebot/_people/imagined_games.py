"""Games imagined by the model of people: how they go on an answer, and what is played in them."""

from collections.abc import Sequence
from dataclasses import replace
from typing import Any

import numpy as np

from wordlebot._arrays import Floats, Ints, tally
from wordlebot._game.clues import Turn
from wordlebot._people.choices import Choices, Options
from wordlebot._people.knowledge import Knowledge, LetterBits
from wordlebot._people.model import People, sample, spell
from wordlebot._solver.scoring import code_of, score_all

# So many are drawn for each turn from the second. More are a little truer, but slow to rate.
_GAMES = (240, 200, 100, 50, 30)
# These bounds keep a word that is unlike any real answer within reach of the fit.
_LEAST_WINS = np.array([1e-4, 1e-3, 0.01, 0.05, 0.1, 0.1])
_MOST_WINS = 0.99
_LEAST_APPEAL = -6


def estimate_scores(people: People, answer: str, hard: bool, puzzle: int | None) -> Floats:
    """Return the shares of the NYT's readers who would take one to six guesses, or lose."""
    readers = people.readers[hard]
    odds = describe_answer(people, answer, hard) @ readers.odds
    if puzzle is not None:
        odds += [np.interp(puzzle, readers.puzzles, shifts) for shifts in readers.drift]
    wins = np.append(1 / (1 + np.exp(-odds)), 1)
    return np.asarray(wins * np.append(1, np.cumprod(1 - wins[:-1])))


def describe_answer(people: People, answer: str, hard: bool) -> Floats:
    """List the facts from which the readers' odds of a win in each turn are worked out."""
    people = people.with_word(answer)
    number = people.numbers[answer]
    openers = people.find_readers_openers(hard)
    wins = imagine_wins(people, number, hard, openers).clip(_LEAST_WINS, _MOST_WINS)
    appeals = np.maximum([people.appeals.early[number], people.appeals.late[number]], _LEAST_APPEAL)
    return np.array([1, *np.log(wins / (1 - wins)), *appeals, len(set(answer))])


def imagine_wins(people: People, answer: int, hard: bool, openers: Floats) -> Floats:
    """Return, for each turn, the share of those still playing who find the answer in it."""
    choices, shares = open_games(people, hard, openers, answer, _GAMES[0])
    wins = [openers[answer]]
    for size in _GAMES[1:]:
        wins.append(shares @ choices.find_try_chances(answer))
        choices, shares = _miss(choices, shares, answer, size)
    return np.array([*wins, shares @ choices.find_try_chances(answer)])


def open_games(
    people: People, hard: bool, openers: Floats, answer: int, size: int
) -> tuple[Choices, Floats]:
    """Draw games whose first guess missed, and give the share of such games that each is."""
    words, shares = sample(openers * (np.arange(len(openers)) != answer), size)
    return play_openers(people, hard, words, answer), shares / shares.sum()


def play_openers(people: People, hard: bool, words: Ints, answer: int) -> Choices:
    """Start a game with each word."""
    no_probes = np.zeros(len(words), bool)
    start = Choices(people, hard, Knowledge.at_start(len(words)), 0, words, no_probes)
    return play_on(start, np.arange(len(words)), words, no_probes, answer)


def play_on(choices: Choices, games: Ints, words: Ints, probed: Any, answer: int) -> Choices:
    """Make a guess in each of some games. A game may be given more than once."""
    letters = choices.people.spelt.letters
    guesses = LetterBits(letters[:, words])
    known = choices.known.select(games).after(
        guesses, score_all(guesses.letters, letters[:, [answer]])
    )
    turn = choices.turn + 1
    opener = choices.opener[games]
    return replace(choices, known=known, turn=turn, opener=opener, probed=probed)


def draw_probers(shares: Floats, size: int) -> Floats:
    """Pass the shares of the games that probe to a few of them, since probes are many."""
    drawn = np.zeros(len(shares))
    if shares.any():
        games, parts = sample(shares, size)
        drawn[games] = parts * shares.sum() / parts.sum()
    return drawn


def draw_moves(
    choices: Choices, probes: Options, moves: Floats, answer: int, size: int
) -> tuple[Choices, Floats]:
    """Draw the games that go on. `moves` has the share of each try, and then of each probe."""
    tries = choices.tries
    games, words = np.append(tries.game, probes.game), np.append(tries.word, probes.word)
    # The sliver lets a game go on in which nothing but the answer could be played.
    drawn, shares = sample(moves * (words != answer) + 1e-30, size)
    later = play_on(choices, games[drawn], words[drawn], drawn >= len(tries.word), answer)
    return later, shares / shares.sum()


def find_guess_shares(people: People, turns: Sequence[Turn], hard: bool) -> dict[str, float]:
    """Return the share of people who would play each word after some rows."""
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
    """Return each word's share of the next guesses, over games that have these shares."""
    urge = choices.probe_chances
    size = len(choices.people.words)
    tries = choices.tries
    probes = choices.find_probes(np.flatnonzero(urge))
    by_try = tally(tries.word, tries.spread(shares * (1 - urge)) * tries.chances, size)
    return by_try + tally(probes.word, probes.spread(shares * urge) * probes.chances, size)


def _miss(choices: Choices, shares: Floats, answer: int, size: int) -> tuple[Choices, Floats]:
    """Draw the games that go on after one more guess."""
    tries, urge = choices.tries, choices.probe_chances
    probers = draw_probers(shares * urge, size // 6)
    probes = choices.find_probes(np.flatnonzero(probers))
    by_try = tries.spread(shares * (1 - urge)) * tries.chances
    by_probe = probes.spread(probers) * probes.chances
    return draw_moves(choices, probes, np.append(by_try, by_probe), answer, size)
