"""What is known of a hidden string, letter by letter.

A letter's *layout* is the set of places that it fills, written as a five-bit number. Its *options*
are the layouts that it may still have, written as a 32-bit number with a bit for each layout. A
*state* holds the options of all 26 letters.
"""

from bisect import bisect
from collections import Counter
from collections.abc import Iterable, Iterator
from functools import cache, lru_cache
from itertools import accumulate, product
from random import Random

from wordlebot._game.clues import GREEN, MISS, Turn, clue_for
from wordlebot._game.letters import A_TO_Z

State = tuple[int, ...]

LENGTH = 5
WIN = GREEN * LENGTH
PLACES = range(LENGTH)
LAYOUTS = range(2**LENGTH)
# This is a state's entry for a letter that is not in the string. Bit 0 means "fills no places".
ABSENT = 1
START: State = (2 ** len(LAYOUTS) - 1,) * len(A_TO_Z)

_APART = [sum(1 << other for other in LAYOUTS if not layout & other) for layout in LAYOUTS]
_FILLING = [sum(1 << layout for layout in LAYOUTS if layout >> place & 1) for place in PLACES]


@lru_cache(20_000)
def state_after(state: State, guess: str, clue: str) -> State:
    """Return what is known of the hidden string after one more guess and its clue.

    If no string fits all the clues, every entry of the returned state is 0.
    """
    options = list(state)
    for letter, allowed in _options_allowed_by(guess, clue):
        options[letter] &= allowed
    return _drop_unworkable(options)


def state_of(turns: Iterable[Turn]) -> State:
    state = START
    for turn in turns:
        state = state_after(state, *turn)
    return state


@lru_cache(20_000)
def only_string(state: State) -> str | None:
    """Return the hidden string, if only one fits."""
    if max(map(int.bit_count, state)) != 1:
        return None
    layouts = {o.bit_length() - 1: c for c, o in zip(A_TO_Z, state, strict=True) if o != ABSENT}
    return "".join([c for place in PLACES for m, c in layouts.items() if m >> place & 1])


def count_strings(state: State) -> int:
    return _count_ways(state)[-1][LAYOUTS[-1]]


def sample_strings(state: State, most: int) -> list[str]:
    """Return a random sample of up to `most` strings that fit, without listing them all.

    The sample is the same on every run.
    """
    ways = _count_ways(state)
    total = count_strings(state)
    # Strings are numbered so that `spell` can build the nth one, placing letters from Z back to A.
    # `choices[i][filled]` lists the sets of places that letter i can take when letters 0 to i must
    # cover exactly `filled`. It also has the cumulative counts of the strings that result.
    choices = [
        {
            filled: (
                own := [m for m in _list_layouts(options) if m & filled == m],
                list(accumulate(before[filled ^ m] for m in own)),
            )
            for filled in after
        }
        for options, before, after in zip(state, ways, ways[1:], strict=False)
    ]

    def spell(number: int) -> str:
        letters = [""] * LENGTH
        filled = LAYOUTS[-1]
        index = len(state)
        while filled:
            index -= 1
            layouts, ends = choices[index][filled]
            if chosen := bisect(ends, number):
                number -= ends[chosen - 1]
            if layout := layouts[chosen]:
                filled ^= layout
                for place in PLACES:
                    letters[place] = A_TO_Z[index] if layout >> place & 1 else letters[place]
        return "".join(letters)

    return list(map(spell, Random(0).sample(range(total), min(total, most))))


def _count_ways(state: State) -> list[Counter[int]]:
    """Count the ways in which the letters can fill each set of places.

    `result[n][places]` is the number of ways to fill exactly `places` with the first n letters of
    the alphabet, for n from 0 to 26.
    """
    ways = [Counter({0: 1})]  # each key is a set of filled places, as five bits
    for options in state:
        more = Counter[int]()
        for filled, layout in product(ways[-1], _list_layouts(options)):
            if not filled & layout:
                more[filled | layout] += ways[-1][filled]
        ways.append(more)
    return ways


def _list_layouts(options: int) -> list[int]:
    return [layout for layout in LAYOUTS if options >> layout & 1]


def letters_at(state: State, place: int) -> str:
    filling = _FILLING[place]
    return "".join([A_TO_Z[i] for i, options in enumerate(state) if options & filling])


def list_strings(state: State, place: int = 0) -> Iterator[str]:
    """Yield every string that fits, in alphabetical order."""
    if string := only_string(state):
        yield string
        return
    for letter in letters_at(state, place):
        options = list(state)
        options[A_TO_Z.index(letter)] &= _FILLING[place]
        yield from list_strings(_drop_unworkable(options), place + 1)


@lru_cache(20_000)
def _options_allowed_by(guess: str, clue: str) -> list[tuple[int, int]]:
    """Work out where each letter of a guess can be in the hidden string, given the clue.

    For each letter, return its index in the alphabet, and a bit mask of the sets of places that it
    may fill. The colours of a letter's tiles depend only on where that letter is in the hidden
    string, so each letter is handled separately.
    """
    tiles = {letter: ["."] * LENGTH for letter in guess}
    for place, letter in enumerate(guess):
        tiles[letter][place] = clue[place]
    return [(A_TO_Z.index(c), _options_giving("".join(own))) for c, own in tiles.items()]


@cache
def _options_giving(tiles: str) -> int:
    guess = "".join("." if tile == "." else "x" for tile in tiles)
    hidden = ("".join("-x"[layout >> place & 1] for place in PLACES) for layout in LAYOUTS)
    clue = tiles.replace(".", MISS)
    return sum(1 << layout for layout, word in enumerate(hidden) if clue_for(guess, word) == clue)


def _drop_unworkable(options: list[int]) -> State:
    alive = sorted([letter for letter in options if letter != ABSENT])
    return tuple(map(_workable_options((ABSENT, *alive)).__getitem__, options))


@lru_cache(20_000)
def _workable_options(letters: State) -> dict[int, int]:
    """Drop each layout (a letter's set of places) that leaves gaps the other letters cannot fill.

    `letters` has a bit mask of possible layouts for each letter. The result maps each old mask to
    its new one. This makes states canonical: two that allow the same strings are equal.
    """
    before = accumulate(letters, _fill_together, initial=ABSENT)
    behind = list(accumulate(reversed(letters), _fill_together, initial=ABSENT))[-2::-1]
    sides = dict(zip(letters, zip(before, behind, strict=False), strict=True))
    return {own: own & _places_left(_fill_together(*others)) for own, others in sides.items()}


@lru_cache(50_000)
def _fill_together(one: int, other: int) -> int:
    """Return every union of a layout in `one` with a disjoint layout in `other`.

    A layout is a set of places, written as a number: the first two places are 0b00011, or 3. The
    arguments and the result are sets of layouts, written as bit masks: {3} is `1 << 3`.

    Disjoint layouts are joined by adding them, as in 3 + 4 = 7. So shifting a mask left by 4 joins
    layout 4 to each of its layouts.
    """
    both = 0
    while one:
        layout = one.bit_length() - 1
        both |= (other & _APART[layout]) << layout
        one ^= 1 << layout
    return both


@lru_cache(50_000)
def _places_left(options: int) -> int:
    """Replace each set of places in `options` by the set of the other places.

    Bit n of `options` stands for the set of places whose five-bit number is n. The complement of
    set n is set 31 - n, so reversing the 32 bits replaces every set at once.
    """
    return int(f"{options:032b}"[::-1], 2)
