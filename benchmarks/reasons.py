"""Checks reviews' reasons: python benchmarks/reasons.py GAMES [TABLE] [--hard] [--show]

It reviews so many games of a table with the columns number, answer and guesses, or else of seeded
players with every habit. The code that checks each sentence shares only `score` and
the list of likely words with the product.
"""

import csv
import re
import sys
from collections import Counter
from collections.abc import Callable
from datetime import date, timedelta
from multiprocessing import Pool
from pathlib import Path
from random import Random

from players import HABITS, play_game, read_answers

from wordlebot import Game, TurnReview, load_vocabulary, review, score
from wordlebot._game.match import Match
from wordlebot._review.ordinary_words import list_likely_words, see_as_player

FIRST_DAY = date(2021, 6, 19)
PLACES = ["first", "second", "third", "fourth", "fifth"]
COUNTS = ["three", "four", "five", "six", "seven", "eight", "nine"]
ANSWERS, HARD = read_answers(), "--hard" in sys.argv


def find_share_of_letters(letters: set[str], chances: dict[str, float], words: list[str]) -> float:
    return sum(chances[word] * len(letters.intersection(word)) for word in words)


def is_true(kind: str, text: str, turn: TurnReview, game: Game, puzzle: int) -> bool:
    """Check a sentence against the rows, and against the words as a player sees them."""
    rows, guess, best = game.turns, turn.guess, turn.best
    seen = see_as_player(Match.from_game(game)).boards[0]
    chances, likely = seen.candidates, list_likely_words(seen)
    tiles = [tile for row in rows for tile in zip(range(5), *row, strict=True)]
    found = {letter for _, letter, colour in tiles if colour != "B"}
    words = [word.lower() for word in re.findall(r"\b[A-Z]{5}\b", text)]

    def fits(word: str) -> bool:
        return all(score(row.guess, word) == row.clue for row in rows)

    def letters_before(phrase: str) -> list[str]:
        lists = re.findall(rf"\b((?:[A-Z](?:, | and )?)+) (?:was|were|is|are) {phrase}", text)
        return [letter.lower() for letter in re.findall("[A-Z]", " ".join(lists))]

    def copies(letter: str) -> int:
        shown = (zip(*row, strict=True) for row in rows)
        return max(sum(c == letter and colour != "B" for c, colour in row) for row in shown)

    def count_groups(word: str, among: list[str]) -> int:
        return len({score(word, other) for other in among})

    def find_share(test: Callable[[str], object]) -> float:
        return sum(chances[word] for word in likely if test(word)) / sum(map(chances.get, likely))

    def find_new_letters(word: str) -> set[str]:
        return set(word) - {letter for _, letter, _ in tiles}

    claims = [kind == "past_answer" or words[-1] == best]
    for letter in letters_before("in few likely"):
        claims.append(letter in guess and find_share(lambda word, c=letter: c in word) < 0.1)
    if "tells more" in text:
        claims.append(count_groups(best, likely) > count_groups(guess, likely))
    if "is likelier" in text or "an unlikely answer" in text:
        better = best if "is likelier" in text else likely[0]
        claims.append(2 * chances.get(guess, 0) < chances[better])
    if "may well be" in text:
        claims.append(chances[best] >= 0.25)
    for count in re.findall(r"tests only (\d) new", text):
        claims.append(len(find_new_letters(guess)) == int(count))
    if "not the commonest" in text:
        own, other = (
            find_share_of_letters(find_new_letters(word), chances, likely) for word in (guess, best)
        )
        claims.append(own < other)
    if kind == "look_alikes":
        pattern = re.search(r"trap ([A-Z_]+)", text)[1].lower().replace("_", ".")
        family = [word for word in likely if re.match(pattern, word)]
        count = re.search(r"(\w+) (?:likely )?words", text)[1].lower()
        said = re.search(r"splits them (\d+) ways", text)
        claims.append(len(family) == (COUNTS.index(count) + 3 if count in COUNTS else int(count)))
        if "the better try" not in text:
            claims.append(count_groups(best, family) == (int(said[1]) if said else len(family)))
    for letter in letters_before("already grey"):
        claims.append(
            letter in guess and letter not in found and any(t[1] == letter for t in tiles)
        )
    for letter in letters_before("already green, and"):
        claims.append(any(guess[p] == c == letter and colour == "G" for p, c, colour in tiles))
    for letter, how, place in re.findall(
        r"([A-Z]) was already (green|ruled out) as the (\w+)", text
    ):
        letter, place, is_green = letter.lower(), PLACES.index(place), how == "green"
        claims.append((place, letter, is_green) in {(p, c, hue == "G") for p, c, hue in tiles})
        claims.append((guess[place] == letter) != is_green)
    for letter in letters_before("known to be in"):
        claims.append(guess.count(letter) < copies(letter))
    for letter in letters_before("known to come only"):
        claims.append(
            guess.count(letter) > copies(letter) and any(t[1:] == (letter, "B") for t in tiles)
        )
    for letters in re.findall(r"Repeating (.*?) tests", text):
        claims += [guess.count(letter.lower()) > 1 for letter in re.findall("[A-Z]", letters)]
    if any(claim in text for claim in ("fits every clue", "is likelier", "may well be")):
        claims.append(fits(words[-1]))
    if "almost never" in text:
        claims.append(guess.endswith("s" if kind == "plural" else "ed"))
    if kind == "same_colours":
        *same, better = words
        claims.append(all(map(fits, same)) and len({score(guess, word) for word in same}) == 1)
        claims.append(len({score(better, word) for word in same}) == len(same))
    if kind == "past_answer":
        claims.append(any(ANSWERS[then] == guess for then in range(puzzle)))
    elif game.hard and words:  # the word that it advises must be legal
        claims += [words[-1][p] == c for p, c, colour in tiles if colour == "G"]
        claims += [words[-1].count(letter) >= copies(letter) for letter in found]
    return all(claims)


def check_game(played: tuple[int, list[str]]) -> list[tuple[int, list[str], list[str], str]]:
    """Return each turn's skill, its kinds of reason, its false sentences, and a line to read."""
    puzzle, guesses = played
    day = FIRST_DAY + timedelta(puzzle)
    game, states = Game(load_vocabulary(date=day), hard=HARD), []
    try:
        for guess in guesses:
            states.append(game)
            game = game.play(guess, score(guess, ANSWERS[puzzle]))
    except ValueError:  # it was not played in hard mode
        return []
    results = []
    for turn, before in zip(review(game, answer=ANSWERS[puzzle]).turns, states, strict=True):
        false = [r.text for r in turn.reasons if not is_true(r.kind, r.text, turn, before, puzzle)]
        rows = " ".join(f"{row.guess}:{row.clue}" for row in before.turns)
        line = f"{rows} {turn.guess.upper()} {turn.skill}: {' '.join(r.text for r in turn.reasons)}"
        results.append((turn.skill, [reason.kind for reason in turn.reasons], false, line))
    return results


def main(count: str, table: str = "") -> None:
    draw = Random(0)
    if table:
        rows = list(csv.DictReader(Path(table).read_text().splitlines()))
        games = [(int(r["number"]), r["guesses"].split()) for r in draw.sample(rows, int(count))]
    else:
        puzzles = draw.sample(sorted(ANSWERS), int(count))
        games = [(n, play_game(draw.choice(list(HABITS)), ANSWERS[n], draw)) for n in puzzles]
    with Pool() as pool:
        turns = [turn for game in pool.map(check_game, games) for turn in game]
    weak = [(kinds[0], line) for skill, kinds, _, line in turns if skill < 70]
    for kind, line in weak if "--show" in sys.argv else ():
        print(f"{kind}: {line}")
    print(*(f"False: {line}\n" for *_, false, line in turns if false), end="")
    kinds = Counter(kind for kind, _ in weak)
    share = 1 - kinds["other"] / len(weak)
    print(f"{len(weak)} turns under 70; {share:.1%} not other: {dict(kinds)}")
    given, false = (sum(len(turn[part]) for turn in turns) for part in (1, 2))
    print(f"{given} reasons, {false} false")


if __name__ == "__main__":
    main(*(argument for argument in sys.argv[1:] if not argument.startswith("--")))
