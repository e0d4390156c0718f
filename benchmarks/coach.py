"""Holds the coach to the real puzzles since 2026-02-02: `python benchmarks/coach.py`.

A seeded player opens with a popular word, and then plays any familiar word that fits.
"""

import random
import re
from collections import defaultdict
from statistics import fmean

from wordlebot import Game, load_vocabulary, score
from wordlebot._cli.views.advice import hints_phrase
from wordlebot._coach.hints import HintLevel, find_hints
from wordlebot._daily.calendar import day_of
from wordlebot._review.review import mark_luck
from wordlebot._vocabularies.bundled import familiar_words, past_answers

FIRST = 1689
OPENERS = ("adieu", "audio", "crane", "stare", "raise", "slate", "house", "train")


def positions(number: int, answer: str) -> list[Game]:
    draw, games = random.Random(number), [Game(load_vocabulary(date=day_of(number)))]
    guess = draw.choice(OPENERS)
    while not games[-1].solved:
        games.append(games[-1].play(guess, score(guess, answer)))
        guess = draw.choice(sorted(familiar_words().intersection(games[-1].candidates)))
    return games


def main() -> None:
    outcomes, lucks, named = defaultdict(list), [], 0
    for number, answer in list(past_answers().items())[FIRST:]:
        games = positions(number, answer)
        rows = zip(games, games[-1].turns, strict=False)
        lucks.append(fmean(mark_luck(game, *turn) for game, turn in rows))
        for game in games[:-1]:
            for level in HintLevel.SHAPE, HintLevel.LETTERS, HintLevel.PLACE:
                given = find_hints(game, level)
                named += any(
                    w.lower() in game.candidates for w in re.findall("[A-Z]+", hints_phrase(given))
                )
                for claim, chance in given:
                    band = "certain" if chance == 1 else f"about {round(chance * 5) * 20:3}%"
                    outcomes[band].append((chance, claim.holds(answer)))
    for band, results in sorted(outcomes.items()):
        said, true = map(fmean, zip(*results, strict=True))
        print(f"{band}: {len(results):,} hints, said {said:.1%}, true {true:.1%}")
    print(f"Hints that named a word that fits: {named}. Mean luck: {fmean(lucks):.1f}")


if __name__ == "__main__":
    main()
