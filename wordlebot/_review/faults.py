"""What may be wrong with a guess. Each fault is true of the position, but not yet known to matter.

A fault comes with the words that mend it, and `reasons.py` tests whether they would have helped.
To add one, write a function that takes a `Move`, and list it in `find_faults`.
"""

import re
from collections import Counter
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass
from enum import StrEnum
from functools import cached_property
from itertools import combinations, islice
from math import inf
from typing import NamedTuple

from wordlebot._game.clues import clue_for, partition
from wordlebot._game.facts import ORDINALS, Violation, ViolationKind
from wordlebot._game.game import Game
from wordlebot._game.letters import tiles
from wordlebot._messages import join_with_and, percent
from wordlebot._review.skill import LOSS_IN_GUESSES, Comparison

WEAK_MARK = 70

_NEAREST = 8  # words that mend a fault; more would mend other things as well
_FAIR_CHANCE = 0.25  # of a win, from which it is worth going for
_UNLIKELY = 0.1  # chance
_LIKELIER = 2  # times, before a word counts as the likelier answer
_GUESSES_SAVED_BY_WIN = 1.5  # at most, when a word wins and does not merely narrow down
_RARE_LETTER = 0.1  # chance of being in the answer
_FEW_WORDS = 12  # likely ones, which a player can be expected to think through
_NUMBERS = "No One Two Three Four Five Six Seven Eight Nine".split()  # noqa: SIM905
# An English word with such an ending is nearly always a plural or a past tense.
_PLURAL, _PAST_TENSE = re.compile(r".*[^aiosu]s"), re.compile(r".*[^e]ed")
_ALMOST_NEVER = 0.05  # of the weight of a usual answer


class ReasonKind(StrEnum):
    """The kinds of reason. Their values are public, in JSON and in the library."""

    FORGOT_CLUE = "forgot_clue"
    LOOK_ALIKES = "look_alikes"
    UNLIKELY_WORD = "unlikely_word"
    PLURAL = "plural"
    MISSED_WIN = "missed_win"
    RETESTED_LETTERS = "retested_letters"
    REPEATED_LETTER = "repeated_letter"
    RARE_LETTERS = "rare_letters"
    SAME_COLOURS = "same_colours"
    WEAK_OPENER = "weak_opener"
    PAST_ANSWER = "past_answer"
    OTHER = "other"


class Fault(NamedTuple):
    """Something that is so of a guess, and the words of which it is not."""

    kind: ReasonKind
    summary: str  # which names no other word, and so spoils nothing
    mended: Sequence[str]
    explain: Callable[[str], str]  # writes the whole sentence, given the best mended word
    most_cost: Callable[[str], float] = lambda word: inf  # that this fault alone can explain


@dataclass(frozen=True)
class Move:
    """A guess on the first open board, and the facts about it that faults are made of."""

    comparison: Comparison
    skill: int

    @cached_property
    def game(self) -> Game:
        position = self.comparison.position
        return position.boards[position.open_boards[0]]

    @property
    def word(self) -> str:
        return self.comparison.played.word

    @property
    def best(self) -> str:
        return self.comparison.best.word

    @cached_property
    def likely(self) -> list[str]:
        return list(self.game.likely_words)

    @cached_property
    def violations(self) -> list[Violation]:
        return list(self.game.facts.find_violations(self.word))

    @cached_property
    def is_attempt(self) -> bool:
        """True if it seems meant to win: it drops at most one of several known letters."""
        dropped = {
            v.letter
            for v in self.violations
            if v.kind in (ViolationKind.MOVED, ViolationKind.DROPPED)
        }
        return not dropped or (len(dropped) == 1 and len(self.game.facts.least) > 2)

    def show(self, word: str) -> str:
        return self.game.vocabulary.show(word)

    def show_letters(self, letters: Iterable[str]) -> str:
        return join_with_and(map(self.show, letters))

    def chance_of_letter(self, letter: str) -> float:
        """Return the chance that the answer has a letter, if it is one of the likely words."""
        chances = self.game.candidates
        having = sum(chances[word] for word in self.likely if letter in tiles(word))
        return having / sum(map(chances.__getitem__, self.likely))

    def find_nearest(self, is_mended: Callable[[Sequence[str]], bool]) -> list[str]:
        """Find the most similar words that pass a test. For an attempt, they are likely answers."""
        vocabulary, letters = self.game.vocabulary, tiles(self.word)
        pool = self.likely
        if not self.is_attempt:  # a word that may win would mend more than the one fault
            test_words = vocabulary.familiar_words.difference(self.likely)
            pool = [word for word in vocabulary.guesses if word in test_words]

        def likeness(word: str) -> int:
            return len(set(letters).intersection(tiles(word))) + clue_for(word, self.word).count(
                "G"
            )

        mended = (w for w in vocabulary.without_offensive(pool) if is_mended(tiles(w)))
        ranked = sorted(mended, key=likeness, reverse=True)
        return list(islice(filter(self.game.allows, ranked), _NEAREST))


def find_faults(move: Move) -> Iterator[Fault]:
    """Yield the faults of a guess after the first, as far as its kind of game has them."""
    match = move.comparison.position
    finders: list[Callable[[Move], Fault | None]]
    if not match.vocabulary.is_listed:
        finders = []
    elif match.has_several_boards:
        finders = [_missed_win]
    elif not match.variant.has_answer:
        finders = [_forgot_clue]
    elif not move.violations:
        finders = [_unlikely_word, _repeated_letter, _rare_letters, _look_alikes]
    elif move.is_attempt:
        finders = [_forgot_clue]
    else:
        finders = [_missed_win, _forgot_clue, _retested_letters, _repeated_letter, _rare_letters]
    return (fault for find in finders if (fault := find(move)))


def describe_opener(move: Move) -> str:
    """Say what is wrong with an opener's letters, if anything plain is."""
    if not move.game.vocabulary.is_listed:
        return ""
    fault = _repeated_letter(move) or _rare_letters(move)
    return fault.summary if fault else ""


def find_same_colours(move: Move) -> Fault | None:
    """Find likely words that the guess leaves together, and the bot's parts."""
    if move.comparison.position.has_several_boards or len(move.game.likely_words) > _FEW_WORDS:
        return None
    if len(partition(move.likely, move.best)) <= len(partition(move.likely, move.word)):
        return None
    groups = partition(move.game.vocabulary.without_offensive(move.likely), move.word).values()
    parted = ([same[0] for same in partition(group, move.best).values()] for group in groups)
    if len(apart := max(parted, key=len, default=[])[:3]) < 2:
        return None
    fact = f"{join_with_and(map(move.show, apart))} would give it the same colours"
    return Fault(
        ReasonKind.SAME_COLOURS,
        "Several likely words would give it the same colours",
        [move.best],
        lambda word: f"{fact}: {move.show(word)} tells them apart",
    )


def _forgot_clue(move: Move) -> Fault | None:
    """Find the clues that an attempt ignores, or the tiles that a weak test word wastes."""
    violations, facts = move.violations, move.game.facts
    if not move.is_attempt:  # it leaves known letters out on purpose
        is_weak = move.skill < WEAK_MARK
        violations = [
            v
            for v in violations
            if is_weak and v.kind in (ViolationKind.ABSENT, ViolationKind.BARRED)
        ]
    if not violations:
        return None
    grey = [violation.letter for violation in violations if violation.kind == ViolationKind.ABSENT]
    phrases = [f"{move.show_letters(grey)} {_be(grey)} already grey"] if grey else []
    phrases += [
        _recall(move, violation) for violation in violations if violation.letter not in grey
    ]
    summary = ", and ".join(phrases[:2])

    def wastes_no_tile(word: Sequence[str]) -> bool:
        is_absent = (facts.most.get(letter) == 0 for letter in word)
        return not any(is_absent) and facts.barred.isdisjoint(enumerate(word))

    cure = "fits every clue" if move.is_attempt else "tests more"
    mended = move.find_nearest(wastes_no_tile)
    return Fault(
        ReasonKind.FORGOT_CLUE, summary, mended, lambda w: f"{summary}. {move.show(w)} {cure}"
    )


def _recall(move: Move, violation: Violation) -> str:
    letter, number = move.show(violation.letter), violation.number
    if violation.kind == ViolationKind.MOVED:
        return f"{letter} was already green as the {ORDINALS[number]} letter"
    if violation.kind == ViolationKind.BARRED:
        return f"{letter} was already ruled out as the {ORDINALS[number]} letter"
    if violation.kind == ViolationKind.DROPPED:
        return f"{letter} was known to be in the word" + f" {number} times" * (number > 1)
    return f"{letter} was known to come only {'once' if number == 1 else f'{number} times'}"


def _unlikely_word(move: Move) -> Fault | None:
    """Find a word that fits but is seldom an answer, for another cause than having been one."""
    vocabulary, chances = move.game.vocabulary, move.game.candidates
    usual, chance = vocabulary.usual_weights or vocabulary.weights, chances.get(move.word, 0)
    weight = usual.get(move.word, 0)
    likelier = [
        word
        for word in vocabulary.without_offensive(move.likely)
        if chances[word] >= _LIKELIER * chance and usual.get(word, 0) >= _LIKELIER * weight
    ]
    if not likelier:
        return None
    mended = move.find_nearest(lambda word: "".join(word) in likelier)
    is_rare = vocabulary.has_english_answers and weight < _ALMOST_NEVER * usual[likelier[0]]
    if is_rare and _PLURAL.fullmatch(move.word):
        rule = "Plurals and verbs in S are almost never the answer"
        return Fault(ReasonKind.PLURAL, rule, mended, lambda w: f"{rule}. {move.show(w)} could be")

    if move.word not in chances:
        summary = "It is not among the possible answers"
    elif is_rare and _PAST_TENSE.fullmatch(move.word):
        summary = "Past tenses in ED are almost never the answer"
    else:
        kind_of_answer = "a less likely" if chance > _UNLIKELY else "an unlikely"
        summary = f"It is {kind_of_answer} answer, at {percent(chance)}"
    risk = LOSS_IN_GUESSES if move.comparison.position.turns_left <= 2 else 0
    return Fault(
        ReasonKind.UNLIKELY_WORD,
        summary,
        list(dict.fromkeys([*mended, likelier[0]])),
        lambda word: f"{summary}. {move.show(word)} has a chance of {percent(chances[word])}",
        lambda word: (chances[word] - chance) * (_GUESSES_SAVED_BY_WIN + risk),
    )


def _missed_win(move: Move) -> Fault | None:
    """Find the likely wins that a test word passes up, on any board."""
    match, chances = move.comparison.position, dict[str, float]()
    if move.comparison.played.win_chance >= _FAIR_CHANCE:
        return None
    for board in (match.boards[index] for index in match.open_boards):
        for word in islice(match.vocabulary.without_offensive(board.candidates), _NEAREST):
            chances[word] = max(chances.get(word, 0), board.candidates[word])
    summary = "It is time to go for the win"
    return Fault(
        ReasonKind.MISSED_WIN,
        summary,
        [word for word, chance in chances.items() if chance >= _FAIR_CHANCE],
        lambda word: f"{summary}: {move.show(word)} has a chance of {percent(chances[word])}",
    )


def _look_alikes(move: Move) -> Fault | None:
    """Find likely words that differ in a letter or two, and that the guess tries one by one."""
    for shared, family in _find_families(move):
        told_apart = _count_told_apart(family, move.best)
        if len(family) > 2 and told_apart > _count_told_apart(family, move.word):
            return _describe_family(move, shared, len(family), told_apart)
    return None


def _find_families(move: Move) -> Iterator[tuple[tuple[int, ...], list[str]]]:
    """Yield places, and the likely words with the guess's letters there: the closest kin first."""
    letters, length = tiles(move.word), move.game.vocabulary.length
    for size in (size for size in (length - 1, length - 2) if size > length / 2):
        families = {
            shared: [w for w in move.likely if all(tiles(w)[p] == letters[p] for p in shared)]
            for shared in combinations(range(length), size)
        }
        yield from sorted(families.items(), key=lambda item: -len(item[1]))


def _describe_family(move: Move, shared: tuple[int, ...], size: int, told_apart: int) -> Fault:
    count = _NUMBERS[size] if size < len(_NUMBERS) else size
    fact = f"{count} likely words {_name_pattern(move, shared)}"
    gain = "tells them all apart" if told_apart == size else f"singles out {told_apart} of them"
    return Fault(
        ReasonKind.LOOK_ALIKES,
        "It tries look-alikes one by one, when one word could test several",
        [move.best],
        lambda word: f"{fact}: {move.show(word)} {gain}",
    )


def _count_told_apart(words: list[str], guess: str) -> int:
    return sum(len(group) == 1 for group in partition(words, guess).values())


def _name_pattern(move: Move, shared: tuple[int, ...]) -> str:
    letters = enumerate(tiles(move.show(move.word)))
    pattern = "".join(letter if place in shared else "_" for place, letter in letters)
    if "_" not in pattern.lstrip("_"):
        return f"end in {pattern.lstrip('_')}"
    return f"fit {pattern}" if "_" in pattern.rstrip("_") else f"start with {pattern.rstrip('_')}"


def _retested_letters(move: Move) -> Fault | None:
    """Find the greens that a test word keeps in place, where they can tell nothing."""
    greens = set(move.game.facts.greens.items())
    kept = list(
        dict.fromkeys(c for place, c in enumerate(tiles(move.word)) if (place, c) in greens)
    )
    if not kept:
        return None
    summary = f"{move.show_letters(kept)} {_be(kept)} already green, and can tell nothing new there"
    mended = move.find_nearest(lambda word: greens.isdisjoint(enumerate(word)))
    return Fault(
        ReasonKind.RETESTED_LETTERS,
        summary,
        mended,
        lambda w: f"{summary}. {move.show(w)} tests more",
    )


def _repeated_letter(move: Move) -> Fault | None:
    known = move.game.facts.least

    def find_repeats(word: Sequence[str]) -> list[str]:
        return [letter for letter, count in Counter(word).items() if count > max(known[letter], 1)]

    if not (repeats := find_repeats(tiles(move.word))):
        return None
    summary = f"Repeating {move.show_letters(repeats)} tests fewer letters"
    mended = move.find_nearest(lambda word: not find_repeats(word))
    return Fault(
        ReasonKind.REPEATED_LETTER,
        summary,
        mended,
        lambda w: f"{summary}. {move.show(w)} tells more",
    )


def _rare_letters(move: Move) -> Fault | None:
    """Find new letters that hardly any word left has. Among few words, every letter is rare."""
    if move.is_attempt and len(move.likely) <= _FEW_WORDS:
        return None
    tried = {letter for turn in move.game.turns for letter in tiles(turn.guess)}
    new = [letter for letter in dict.fromkeys(tiles(move.word)) if letter not in tried]
    if not (rare := [letter for letter in new if move.chance_of_letter(letter) < _RARE_LETTER]):
        return None
    summary = f"{move.show_letters(rare)} {'is' if len(rare) == 1 else 'are'} in few likely words"
    mended = move.find_nearest(set(rare).isdisjoint)
    return Fault(
        ReasonKind.RARE_LETTERS, summary, mended, lambda w: f"{summary}. {move.show(w)} tells more"
    )


def _be(letters: Sequence[str]) -> str:
    return "was" if len(letters) == 1 else "were"
