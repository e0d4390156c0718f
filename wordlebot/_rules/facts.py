"""What rows reveal about the answer, with no dictionary: hard mode, and clues that cannot be."""

from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, replace
from itertools import combinations, permutations
from random import Random

from wordlebot._rules.clues import GREEN, MISS, YELLOW, Turn
from wordlebot._rules.letters import tiles

Show = Callable[[str], str]

_ORDINALS = (
    *("first", "second", "third", "fourth", "fifth", "sixth"),
    *("seventh", "eighth", "ninth", "tenth", "eleventh", "twelfth"),
)


@dataclass(frozen=True)
class Facts:
    """What some rows say about the answer, taken together."""

    greens: dict[int, str]  # the letter at a place
    barred: set[tuple[int, str]]  # a place, and a letter that is not there
    least: Counter[str]
    most: dict[str, int]  # known only for letters with a miss


def facts(*turns: Turn) -> Facts:
    greens, barred, least, most = {}, set(), Counter[str](), {}
    for turn in turns:
        row = _coloured(turn)
        shown = Counter(letter for letter, colour in row if colour != MISS)
        least |= shown
        for place, (letter, colour) in enumerate(row):
            if colour == GREEN:
                greens[place] = letter
            else:
                barred.add((place, letter))
            if colour == MISS:
                most[letter] = shown[letter]
    return Facts(greens, barred, least, most)


def hard_mode_faults(guess: str, turns: Sequence[Turn], show: Show) -> Iterator[str]:
    """The NYT's rule: keep the greens and use what is revealed. Misses may return.

    >>> list(hard_mode_faults("bun", [Turn("cat", "GBY")], str.upper))
    ['letter 1 must be C', 'the guess must contain one C', 'the guess must contain one T']
    """
    known = facts(*turns)
    for place, letter in sorted(known.greens.items()):
        if tiles(guess)[place] != letter:
            yield f"letter {place + 1} must be {show(letter)}"
    for letter, copies in known.least.items():
        if tiles(guess).count(letter) < copies:
            yield f"the guess must contain {_copies(copies, show(letter))}"


def forgotten(guess: str, turns: Sequence[Turn], show: Show) -> Iterator[str]:
    """Each reason why the guess cannot be the answer.

    >>> list(forgotten("cot", [Turn("cat", "GBY")], str.upper))
    ['T cannot be third']
    """
    known, letters = facts(*turns), list(tiles(guess))
    for place, letter in sorted(known.greens.items()):
        if letters[place] != letter:
            yield f"{show(letter)} must be {ordinal(place)}"
    for letter, copies in known.least.items():
        in_place = list(known.greens.values()).count(letter)
        if copies > max(letters.count(letter), in_place):
            yield f"it needs {_copies(copies, show(letter))}"
    if absent := [letter for letter in dict.fromkeys(letters) if known.most.get(letter) == 0]:
        yield f"there is no {' or '.join(map(show, absent))}"
    for letter, copies in known.most.items():
        if letters.count(letter) > copies > 0:
            yield f"there can be only {_copies(copies, show(letter))}"
    for place, letter in enumerate(letters):
        if (place, letter) in known.barred and known.least[letter]:
            yield f"{show(letter)} cannot be {ordinal(place)}"


def some_string(known: Facts, letters: Sequence[str], length: int, lot: Random) -> list[str]:
    """Letters that fit the facts, drawn by lot. Some word of these letters must fit them."""
    for place in lot.sample(range(length), length):
        if place not in known.greens:
            tries = (_with_letter(known, place, c) for c in lot.sample(letters, len(letters)))
            known = next(filter(lambda tried: _can_be(tried, length), tries), known)
    return [known.greens.get(place, "") for place in range(length)]


def _with_letter(known: Facts, place: int, letter: str) -> Facts:
    return replace(known, greens=known.greens | {place: letter})


def _can_be(known: Facts, length: int) -> bool:
    placed = Counter(known.greens.values())
    too_many = any(copies > known.most.get(letter, length) for letter, copies in placed.items())
    misplaced = not known.barred.isdisjoint(known.greens.items())
    return not (too_many or misplaced or any(_homeless(known, length, str)))


def ordinal(place: int) -> str:
    return _ORDINALS[place]


def impossibilities(turn: Turn, show: Show) -> Iterator[str]:
    """Why no string of letters at all would give this clue."""
    for (letter, first), (same, second) in combinations(_coloured(turn), 2):
        if letter == same and (first, second) == (MISS, YELLOW):
            yield f"yellows go left to right, so a yellow {show(letter)} cannot follow a grey one"
    yield from _homeless(facts(turn), len(turn.clue), show)


def contradictions(turns: Sequence[Turn], show: Show) -> Iterator[str]:
    """Why no string of letters at all would give these clues together."""
    rows = [(f"row {number}", facts(turn)) for number, turn in enumerate(turns, 1)]
    for (one, said), (other, seen) in permutations(rows, 2):
        for letter, copies in said.most.items():
            if seen.least[letter] > copies:
                few, many = (_copies(n, show(letter)) for n in (copies, seen.least[letter]))
                only = "only " if copies else ""
                yield f"{one} says the word has {only}{few}, but {other} shows {many}"
        for place, letter in said.greens.items():
            if seen.greens.get(place, letter) != letter or (place, letter) in seen.barred:
                yield f"{one} has {show(letter)} green at tile {place + 1}, but {other} does not"
    if turns:
        yield from _homeless(facts(*turns), len(turns[0].clue), show)


def _homeless(known: Facts, length: int, show: Show) -> Iterator[str]:
    """Yellows can all be placed unless some of them outnumber their places (Hall's theorem)."""
    loose = known.least - Counter(known.greens.values())
    places = [place for place in range(length) if place not in known.greens]
    letters = list(loose)[: length + 1]  # one more than fits is already too many
    for size in range(1, len(letters) + 1):
        for crowd in combinations(letters, size):
            room = sum(any((p, letter) not in known.barred for letter in crowd) for p in places)
            if room < sum(loose[letter] for letter in crowd):
                yield f"there is no room left for the yellow {' and '.join(map(show, crowd))}"


def _coloured(turn: Turn) -> list[tuple[str, str]]:
    return list(zip(tiles(turn.guess), turn.clue, strict=True))


def _copies(number: int, letter: str) -> str:
    return f"{('no', 'one')[number]} {letter}" if number < 2 else f"{number} {letter}s"
