"""Checks reviews' reasons: python benchmarks/reasons.py GAMES [TABLE] [--hard] [--show]

It reviews so many games of a table with the columns number, answer and guesses, or else of seeded
players with every habit. The code that checks each sentence shares only `score` with the product.
"""

import csv
import re
import sys
from collections import Counter
from datetime import date, timedelta
from multiprocessing import Pool
from pathlib import Path
from random import Random

from players import HABITS, play_game, read_answers

from wordlebot import Game, load_vocabulary, review, score

FIRST_DAY = date(2021, 6, 19)
PLACES = ["first", "second", "third", "fourth", "fifth"]
COUNTS = ["Three", "Four", "Five", "Six", "Seven", "Eight", "Nine"]
ANSWERS, HARD = read_answers(), "--hard" in sys.argv


def is_true(kind: str, text: str, guess: str, games: list[Game], puzzle: int) -> bool:
    """Check a sentence against the rows, and its chances against either view of the words."""
    rows = games[0].turns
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

    def holds_in(game: Game) -> bool:
        chances = game.candidates
        least = max(chances.values()) / 20
        likely = [word for word in chances if chances[word] >= least]
        claims = []
        for word, percent in re.findall(r"([A-Z]{5}) has a chance of \D?([\d.]+)%", text):
            claims.append(abs(100 * chances.get(word.lower(), -1) - float(percent)) <= 0.5)
        for percent in re.findall(r"likely answer, at \D?([\d.]+)%", text):
            claims.append(abs(100 * chances.get(guess, -1) - float(percent)) <= 0.5)
            claims.append(2 * chances.get(guess, 1) <= chances.get(words[-1], 0))
        for letter in letters_before("in few likely"):
            weight = sum(chances[word] for word in likely if letter in word)
            claims.append(letter in guess and weight < 0.1 * sum(map(chances.get, likely)))
        if kind == "look_alikes":
            count, how, part = re.match(r"(\w+) likely words (\D+?) ([A-Z_]+):", text).groups()
            pattern = part.rjust(5, "_") if how == "end in" else part.ljust(5, "_")
            family = [word for word in likely if re.match(pattern.lower().replace("_", "."), word)]
            alone = list(Counter(score(words[-1], word) for word in family).values()).count(1)
            said = re.search(r"singles out (\d+) of", text)
            claims.append(
                len(family) == (COUNTS.index(count) + 3 if count in COUNTS else int(count))
            )
            claims.append(alone == (int(said[1]) if said else len(family)))
        return all(claims)

    claims = [any(map(holds_in, games))]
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
    if "fits every clue" in text or "could be" in text:
        claims.append(fits(words[-1]))
    if "almost never" in text:
        claims.append(guess.endswith("s" if kind == "plural" else "ed"))
    if kind == "same_colours":
        *same, better = words
        claims.append(all(map(fits, same)) and len({score(guess, word) for word in same}) == 1)
        claims.append(len({score(better, word) for word in same}) == len(same))
    if kind == "past_answer":
        then = (date.fromisoformat(text[-11:-1]) - FIRST_DAY).days
        claims.append(then < puzzle and ANSWERS[then] == guess)
    elif games[0].hard and words:  # the word that it advises must be legal
        claims += [words[-1][p] == c for p, c, colour in tiles if colour == "G"]
        claims += [words[-1].count(letter) >= copies(letter) for letter in found]
    return all(claims)


def check_game(played: tuple[int, list[str]]) -> list[tuple[int, list[str], list[str], str]]:
    """Return each turn's skill, its kinds of reason, its false sentences, and a line to read."""
    puzzle, guesses = played
    day = FIRST_DAY + timedelta(puzzle)
    games = [Game(load_vocabulary(date=day, history=h), hard=HARD) for h in (True, False)]
    states = []
    try:
        for guess in guesses:
            states.append(games)
            games = [game.play(guess, score(guess, ANSWERS[puzzle])) for game in games]
    except ValueError:  # it was not played in hard mode
        return []
    results = []
    for turn, before in zip(review(games[0], answer=ANSWERS[puzzle]).turns, states, strict=True):
        false = [
            r.text for r in turn.reasons if not is_true(r.kind, r.text, turn.guess, before, puzzle)
        ]
        rows = " ".join(f"{row.guess}:{row.clue}" for row in before[0].turns)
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
