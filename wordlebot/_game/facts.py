"""What the clues reveal about the answer, and which clues are impossible. No word list is used."""

from collections import Counter
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from enum import Enum, auto
from itertools import combinations, groupby, permutations
from random import Random
from typing import NamedTuple

from wordlebot._game.clues import GREEN, MISS, YELLOW, Turn
from wordlebot._game.letters import tiles

Show = Callable[[str], str]  # puts a letter in capitals, for a message

ORDINALS = (
    *("first", "second", "third", "fourth", "fifth", "sixth"),
    *("seventh", "eighth", "ninth", "tenth", "eleventh", "twelfth"),
)


class ViolationKind(Enum):
    """The ways in which a guess can go against a clue."""

    MOVED = auto()  # a green is not in its place
    DROPPED = auto()  # a known letter is missing
    ABSENT = auto()  # a letter is used although it is known to be absent
    SURPLUS = auto()  # a letter is used more times than the answer can contain it
    BARRED = auto()  # a yellow letter is in a place that has been ruled out


class Violation(NamedTuple):
    """One way in which a guess goes against the clues."""

    kind: ViolationKind
    letter: str
    # For MOVED and BARRED, this is the letter's place in the word, counted from 0. For the other
    # kinds, it is how many copies of the letter the clues show that the answer has.
    number: int


@dataclass(frozen=True)
class Facts:
    """Everything that the guesses and their clues reveal about the answer."""

    greens: dict[int, str]  # the letter that is known at each place
    barred: set[tuple[int, str]]  # each (place, letter) that the clues have ruled out
    least: Counter[str]  # the fewest copies of each letter that the answer can have
    # The most copies of each letter that the answer can have. Only a letter that has had a grey
    # tile is listed, since nothing limits the others.
    most: dict[str, int]

    @classmethod
    def from_turns(cls, turns: Iterable[Turn]) -> "Facts":
        greens = {}
        barred = set()
        least = Counter[str]()
        most = {}
        for turn in turns:
            row = _letters_and_colours(turn)
            shown = Counter(letter for letter, colour in row if colour != MISS)
            least |= shown
            for place, (letter, colour) in enumerate(row):
                if colour == GREEN:
                    greens[place] = letter
                else:
                    barred.add((place, letter))
                if colour == MISS:
                    most[letter] = shown[letter]
        return cls(greens, barred, least, most)

    def find_violations(self, guess: str) -> Iterator[Violation]:
        """Yield each way in which a guess differs from what is known of the answer."""
        letters = list(tiles(guess))
        for place, letter in sorted(self.greens.items()):
            if letters[place] != letter:
                yield Violation(ViolationKind.MOVED, letter, place)
        for letter, copies in self.least.items():
            in_place = list(self.greens.values()).count(letter)
            if copies > max(letters.count(letter), in_place):
                yield Violation(ViolationKind.DROPPED, letter, copies)
        for letter in dict.fromkeys(letters):
            if self.most.get(letter) == 0:
                yield Violation(ViolationKind.ABSENT, letter, 0)
        for letter, copies in self.most.items():
            if letters.count(letter) > copies > 0:
                yield Violation(ViolationKind.SURPLUS, letter, copies)
        for place, letter in enumerate(letters):
            if (place, letter) in self.barred and self.least[letter]:
                yield Violation(ViolationKind.BARRED, letter, place)

    def violated_clues(self, guess: str, show: Show = str.upper) -> Iterator[str]:
        """Yield each reason why a guess cannot be the answer.

        >>> list(Facts.from_turns([Turn("cat", "GBY")]).violated_clues("cot"))
        ['T cannot be third']
        """
        for kind, alike in groupby(self.find_violations(guess), key=lambda found: found.kind):
            if kind == ViolationKind.ABSENT:
                yield f"there is no {' or '.join(show(violation.letter) for violation in alike)}"
            else:
                yield from (_describe_violation(violation, show) for violation in alike)

    def yellows_without_room(self, length: int, show: Show = str.upper) -> Iterator[str]:
        """Yield a message for each set of yellow letters that has too few places left to go in.

        If nothing is yielded, all the yellows can be placed together, by Hall's marriage theorem.
        """
        yellows = self.least - Counter(self.greens.values())
        places = [place for place in range(length) if place not in self.greens]
        # Check at most `length + 1` letters, since that is already too many to fit in the word.
        letters = list(yellows)[: length + 1]
        for size in range(1, len(letters) + 1):
            for some in combinations(letters, size):
                room = sum(any((p, letter) not in self.barred for letter in some) for p in places)
                if room < sum(yellows[letter] for letter in some):
                    yield f"there is no room left for the yellow {' and '.join(map(show, some))}"

    def draw_string(self, alphabet: Sequence[str], length: int, draw: Random) -> list[str]:
        """Draw a random string that fits the facts. The caller must know that one exists."""
        known = self
        for place in draw.sample(range(length), length):
            if place not in known.greens:
                letters = draw.sample(alphabet, len(alphabet))
                tries = (replace(known, greens=known.greens | {place: c}) for c in letters)
                known = next((tried for tried in tries if tried.is_possible(length)), known)
        return [known.greens.get(place, "") for place in range(length)]

    def is_possible(self, length: int) -> bool:
        """Tell whether any string of this length fits the facts."""
        placed = Counter(self.greens.values())
        too_many = any(copies > self.most.get(letter, length) for letter, copies in placed.items())
        misplaced = not self.barred.isdisjoint(self.greens.items())
        return not (too_many or misplaced or any(self.yellows_without_room(length)))


def impossibilities(turn: Turn, show: Show = str.upper) -> Iterator[str]:
    """Yield each reason why no string of letters at all would give a guess this clue.

    >>> next(impossibilities(Turn("cat", "YGG")))
    'there is no room left for the yellow C'
    """
    for (letter, first), (same, second) in combinations(_letters_and_colours(turn), 2):
        if letter == same and (first, second) == (MISS, YELLOW):
            yield f"yellows go left to right, so a yellow {show(letter)} cannot follow a grey one"
    yield from Facts.from_turns([turn]).yellows_without_room(len(turn.clue), show)


def contradictions(turns: Sequence[Turn], show: Show = str.upper) -> Iterator[str]:
    """Yield each reason why no string of letters at all would give these clues together.

    >>> next(contradictions([Turn("cat", "BBB"), Turn("cub", "YBB")]))
    'row 1 says the word has no C, but row 2 shows one C'
    """
    rows = [(f"row {number}", Facts.from_turns([turn])) for number, turn in enumerate(turns, 1)]
    for (one, said), (other, seen) in permutations(rows, 2):
        for letter, copies in said.most.items():
            if seen.least[letter] > copies:
                few, many = (name_copies(n, show(letter)) for n in (copies, seen.least[letter]))
                only = "only " if copies else ""
                yield f"{one} says the word has {only}{few}, but {other} shows {many}"
        for place, letter in said.greens.items():
            if seen.greens.get(place, letter) != letter or (place, letter) in seen.barred:
                yield f"{one} has {show(letter)} green at tile {place + 1}, but {other} does not"
    if turns:
        yield from Facts.from_turns(turns).yellows_without_room(len(turns[0].clue), show)


def _describe_violation(violation: Violation, show: Show) -> str:
    kind = violation.kind
    letter = show(violation.letter)
    number = violation.number
    if kind in (ViolationKind.MOVED, ViolationKind.BARRED):
        return (
            f"{letter} {'must' if kind == ViolationKind.MOVED else 'cannot'} be {ORDINALS[number]}"
        )
    needs = "it needs" if kind == ViolationKind.DROPPED else "there can be only"
    return f"{needs} {name_copies(number, letter)}"


def _letters_and_colours(turn: Turn) -> list[tuple[str, str]]:
    return list(zip(tiles(turn.guess), turn.clue, strict=True))


def name_copies(number: int, letter: str) -> str:
    return f"{('no', 'one')[number]} {letter}" if number < 2 else f"{number} {letter}s"
