"""Seeded players for the benchmarks. Each follows the bot but for one habit, in normal mode."""

from collections import Counter
from collections.abc import Callable
from functools import cache
from random import Random

from wordlebot import Game, advise, load_vocabulary, score
from wordlebot._vocabularies.bundled import past_answers

HOW_OFTEN = 0.6  # a player gives in to the habit, where there is a chance to
WORDS = load_vocabulary(history=False)
KNOWN = WORDS.guesses[:4500]  # the most familiar come first
USUAL = [word for word in KNOWN if WORDS.weights[word] == 1]


def read_answers() -> dict[int, str]:
    return dict(past_answers())


def find_likely(game: Game) -> list[str]:
    return [word for word in game.candidates if WORDS.weights[word] == 1]


def forget_a_clue(game: Game) -> list[str]:
    """Find words that would fit, if one grey letter had never been tried."""
    found = {c for row in game.turns for c, colour in zip(*row, strict=True) if colour != "B"}
    grey = {c for row in game.turns for c in row.guess} - found
    once = (word for word in USUAL if len(grey.intersection(word)) == 1)
    blanked = {word: "".join("ø" if c in grey else c for c in word) for word in once}
    return [w for w in blanked if all(score(r.guess, blanked[w]) == r.clue for r in game.turns)]


def try_look_alikes(game: Game) -> list[str]:
    """Find the words of a trap: three or more that differ in one place, and are a third of all."""
    likely = find_likely(game)
    patterns = Counter(word[:p] + "_" + word[p + 1 :] for word in likely for p in range(5))
    least = max(3, len(likely) / 3)
    return [w for w in likely if any(patterns[w[:p] + "_" + w[p + 1 :]] >= least for p in range(5))]


def test_when_sure(game: Game) -> list[str]:
    tried = set("".join(row.guess for row in game.turns))
    is_sure = 0 < len(find_likely(game)) <= 2
    return [w for w in USUAL if is_sure and len(set(w) - tried) == 5 and w not in game.candidates]


def is_plural(word: str) -> bool:
    return word[-1] == "s" and word[-2] not in "aiosu"


HABITS: dict[str, Callable[[Game], list[str]]] = {
    "forgot_clue": forget_a_clue,
    "look_alikes": try_look_alikes,
    "missed_win": test_when_sure,
    "plural": lambda game: [w for w in KNOWN if is_plural(w) and w in game.candidates],
    "unlikely_word": lambda game: [
        w for w in game.candidates if WORDS.weights[w] < 0.02 and not is_plural(w)
    ],
    "repeated_letter": lambda game: [
        w for w in find_likely(game) if len(set(w)) < 5 and len(game.turns) == 1
    ],
    "weak_opener": lambda game: [],
}


def play_game(habit: str, answer: str, draw: Random) -> list[str]:
    """Play one game. A player of plurals opens without an S, or none would ever fit."""
    openers = {"weak_opener": ["fuzzy", "mummy", "vivid", "jumpy"], "plural": ["crane", "trace"]}
    game, guess = Game(WORDS), draw.choice(openers.get(habit, ["slate", "crate", "trace"]))
    while not (game := game.play(guess, score(guess, answer))).solved and len(game.turns) < 6:
        gives_in = draw.random() < HOW_OFTEN or habit == "look_alikes"  # as traps are few
        tempting = HABITS[habit](game) if habit in HABITS and gives_in else []
        guess = draw.choice(tempting) if tempting else ask_bot(game)
    return [row.guess for row in game.turns]


@cache
def ask_bot(game: Game) -> str:
    return advise(game).guess
