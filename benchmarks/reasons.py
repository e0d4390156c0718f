"""Checks reviews' reasons: python benchmarks/reasons.py GAMES [TABLE] [OPTION]...

It reviews so many games of the held-out players of a table (see real_games.py), or else of seeded
players with every habit. The code that checks each sentence shares only `score` and the list of
plausible words with the product. The options are --hard, --show and --tuning.
"""

import re
import sys
from collections import Counter
from multiprocessing import Pool
from random import Random

from players import HABITS, play_game, read_answers
from real_games import read_games

from wordlebot import Game, load_vocabulary, review, score
from wordlebot._daily.calendar import day_of
from wordlebot._game.match import Match
from wordlebot._review.ordinary_words import list_likely_words, see_as_player

PLACES = ["first", "second", "third", "fourth", "fifth"]
COUNTS = ["three", "four", "five", "six", "seven", "eight", "nine"]
LETTERS = r"((?:\b[A-Z]\b(?:, | and | or )?)+)"
ANSWERS, HARD = read_answers(), "--hard" in sys.argv


class Facts:
    """What is so of a turn, worked out from its rows and the words as a player sees them."""

    def __init__(self, game, guess, best):
        self.game, self.guess, self.best = game, guess, best
        seen = see_as_player(Match.from_game(game)).boards[0]
        self.chances, self.likely = seen.candidates, list_likely_words(seen)
        self.tiles = [tile for row in game.turns for tile in zip(range(5), *row, strict=True)]
        self.found = {letter for _, letter, colour in self.tiles if colour != "B"}
        self.tried = {letter for _, letter, _ in self.tiles}

    def fits(self, word):
        return all(score(row.guess, word) == row.clue for row in self.game.turns)

    def count_copies(self, letter):
        shown = (zip(*row, strict=True) for row in self.game.turns)
        return max(sum(c == letter and colour != "B" for c, colour in row) for row in shown)

    def find_share(self, test):
        total = sum(map(self.chances.get, self.likely))
        return sum(self.chances[word] for word in self.likely if test(word)) / total

    def share_with(self, letter):
        return self.find_share(lambda word: letter in word)

    def find_new(self, word):
        return set(word) - self.tried

    def count_groups(self, word, among):
        return len({score(word, other) for other in among})

    def find_largest_group(self, word):
        return max(Counter(score(word, other) for other in self.likely).values())

    def count_left(self, word):
        sizes = Counter(score(word, other) for other in self.likely)
        total = sum(map(self.chances.get, self.likely))
        others = (other for other in self.likely if other != word)
        return sum(self.chances[other] * sizes[score(word, other)] for other in others) / total

    def is_green(self, place, letter):
        return (place, letter, "G") in self.tiles

    def is_barred(self, place, letter):
        return (place, letter, "Y") in self.tiles or (place, letter, "B") in self.tiles


def pick(found):
    return [one.lower() for one in re.findall("[A-Z]+", found)]


def check_clues(text, facts):
    """Yield whether each claim about the rows is true, and the better word free of the fault."""
    guess, best = facts.guess, facts.best
    is_excused = "Nor can" in text
    for letters in re.findall(rf"{LETTERS} (?:was|were) already grey", text):
        yield all(c in guess and c in facts.tried - facts.found for c in pick(letters))
        yield is_excused or (facts.tried - facts.found).isdisjoint(best)
    for letters in re.findall(rf"{LETTERS} (?:was|were) already green, so a", text):
        yield all(
            any(facts.is_green(p, c) and guess[p] == c for p in range(5)) for c in pick(letters)
        )
        yield not any(map(facts.is_green, range(5), best))
    for letter, how, place in re.findall(
        r"([A-Z]) was already (green|ruled out) as the (\w+)", text
    ):
        letter, place, is_green = letter.lower(), PLACES.index(place), how == "green"
        yield (facts.is_green if is_green else facts.is_barred)(place, letter)
        yield (guess[place] == letter) != is_green
        yield is_excused or (best[place] == letter) == is_green
    for letter in map(str.lower, re.findall("([A-Z]) was known to be in", text)):
        yield guess.count(letter) < facts.count_copies(letter)
        yield is_excused or best.count(letter) >= facts.count_copies(letter)
    for letter in map(str.lower, re.findall("([A-Z]) was known to come only", text)):
        yield guess.count(letter) > facts.count_copies(letter)
        yield is_excused or best.count(letter) <= facts.count_copies(letter)
    if any(claim in text for claim in ("fits every clue", "keeps to the clues", "is likelier.")):
        yield facts.fits(best)
    if facts.game.hard:
        yield facts.game.allows(best)


def check_letters(text, facts):
    """Yield whether each claim about the letters that the two words test is true."""
    guess, best = facts.guess, facts.best
    for amount, letters in re.findall(rf"(Few|No) plausible words? (?:have|has) {LETTERS}", text):
        most = 0.1 if amount == "Few" else 1e-9
        yield all(c in guess and facts.share_with(c) < most for c in pick(letters))
        yield all(facts.share_with(c) > 0.099 for c in facts.find_new(best))
    for common, rare in re.findall(rf"{LETTERS} (?:was|were) likelier than {LETTERS}", text):
        yield set(pick(common)) <= facts.find_new(best) and set(pick(rare)) <= set(guess)
        yield min(map(facts.share_with, pick(common))) > max(map(facts.share_with, pick(rare)))
    for letters in re.findall(rf"(?:tests|tests \d:|including) {LETTERS}", text):
        yield set(pick(letters)) <= facts.find_new(best)
    for count in re.findall(r"tests (?:only )?(\d|no) new", text):
        yield len(facts.find_new(guess)) == (0 if count == "no" else int(count))
    for count in re.findall(r"[A-Z]{5} tests (\d)", text):
        yield len(facts.find_new(best)) == int(count)
    for letters in re.findall(rf"Repeating {LETTERS}", text):
        yield all(guess.count(letter) > 1 for letter in pick(letters))
        yield all(best.count(c) == 1 or (facts.tiles and facts.count_copies(c) > 1) for c in best)
    for letter, there, here in re.findall(r"([A-Z]) is more likely to come (\w+) than (\w+)", text):
        letter, places = letter.lower(), [PLACES.index(there), PLACES.index(here)]
        more, less = (facts.find_share(lambda w, p=p, c=letter: w[p] == c) for p in places)
        yield more > less and best[places[0]] == letter == guess[places[1]]
    for letter, there in re.findall(r"tries ([A-Z]) as the (\w+)", text):
        yield best[PLACES.index(there)] == letter.lower() != guess[PLACES.index(there)]


def check_words(text, facts):
    """Yield whether each claim about the words that are left, and their chances, is true."""
    guess, best, chances = facts.guess, facts.best, facts.chances
    if "is likelier." in text or "an unlikely answer" in text:
        yield 2 * chances.get(guess, 0) < chances[best if "likelier." in text else facts.likely[0]]
    for ending in re.findall(r"ending in (S|ED)", text):
        yield guess.endswith(ending.lower())
        yield "likelier." in text or not re.fullmatch(".*([^aiosu]s|[^e]ed)", best)
        yield "not meant to win" in text or chances[best] > 2 * chances.get(guess, 0)
    if "could well have" in text:
        yield chances[best] >= 0.25
    for word, pattern in (best, r"chance of (\d+)%"), (guess, r"yours has (\d+)%"):
        yield from (abs(int(n) - 100 * chances[word]) < 0.51 for n in re.findall(pattern, text))
    if re.search(r"[Ii]t cannot win", text):
        yield guess not in chances
    if re.search(r"Nor can|not meant to win", text):
        yield best not in chances
    for same in map(
        pick, re.findall(r"(?:tell|words like) ((?:[A-Z]{5}(?:, | and | or )?)+)", text)
    ):
        yield all(map(facts.fits, same)) and facts.count_groups(guess, same) == 1
        yield facts.count_groups(best, same) == len(same)
    for word, pattern in (
        (guess, r"could have left ([\d,]+)"),
        (best, r"(?:at most|would leave) ([\d,]+)"),
    ):
        for count in re.findall(pattern, text):
            yield facts.find_largest_group(word) == int(count.replace(",", ""))
    if "usually leaves fewer" in text:
        yield facts.count_left(best) < facts.count_left(guess)
    if trap := re.search(r"pattern ([A-Z_]+)", text):
        family = [w for w in facts.likely if re.match(trap[1].lower().replace("_", "."), w)]
        count = re.search(r"(\w+) (?:look-alikes|words share)", text)[1].lower()
        yield len(family) == (COUNTS.index(count) + 3 if count in COUNTS else int(count))
        yield "faster" in text or facts.count_groups(best, family) == len(family)
        yield facts.count_groups(best, family) > facts.count_groups(guess, family)


def is_true(reason, turn, game, puzzle):
    """Check every claim of a reason, and that it names the better word."""
    if reason.kind == "past_answer":
        return any(ANSWERS[then] == turn.guess for then in range(puzzle))
    facts = Facts(game, turn.guess, turn.best)
    checks = check_clues, check_letters, check_words
    return turn.best.upper() in reason.text and all(all(c(reason.text, facts)) for c in checks)


def check_game(played: tuple[int, list[str]]) -> list[tuple[int, list[str], list[str], str]]:
    """Return each turn's skill, its kinds of reason, its false sentences, and a line to read."""
    puzzle, guesses = played
    game, states = Game(load_vocabulary(date=day_of(puzzle)), hard=HARD), []
    try:
        for guess in guesses:
            states.append(game)
            game = game.play(guess, score(guess, ANSWERS[puzzle]))
    except ValueError:  # it was not played in hard mode
        return []
    results = []
    for turn, before in zip(review(game, answer=ANSWERS[puzzle]).turns, states, strict=True):
        false = [r.text for r in turn.reasons if not is_true(r, turn, before, puzzle)]
        rows = " ".join(f"{row.guess}:{row.clue}" for row in before.turns)
        line = f"{rows} {turn.guess.upper()} {turn.skill}: {' '.join(r.text for r in turn.reasons)}"
        results.append((turn.skill, [str(reason.kind) for reason in turn.reasons], false, line))
    return results


def main(count: str, table: str = "") -> None:
    draw = Random(0)
    if table:
        held_out = "--tuning" not in sys.argv
        real = [game for game in read_games(table) if game.is_held_out == held_out]
        drawn = sorted(draw.sample(real, int(count)), key=lambda game: game.puzzle)
        games = [(game.puzzle, game.guesses) for game in drawn]
    else:
        puzzles = draw.sample(sorted(ANSWERS), int(count))
        games = [(n, play_game(draw.choice(list(HABITS)), ANSWERS[n], draw)) for n in puzzles]
    with Pool() as pool:
        turns = [turn for game in pool.map(check_game, games, 20) for turn in game]
    weak = [(kinds[0], line) for skill, kinds, _, line in turns if skill < 85]
    for kind, line in weak if "--show" in sys.argv else ():
        print(f"{kind}: {line}")
    print(*(f"False: {line}\n" for *_, false, line in turns if false), end="")
    kinds = Counter(kind for kind, _ in weak)
    share = (kinds["other"] + kinds["close"]) / len(weak)
    print(f"{len(weak)} turns under 85; {share:.1%} teach nothing: {dict(kinds)}")
    given, false = (sum(len(turn[part]) for turn in turns) for part in (1, 2))
    print(f"{given} reasons, {false} false")


if __name__ == "__main__":
    main(*(argument for argument in sys.argv[1:] if not argument.startswith("--")))
