"""Finds traps: families of likely answers, such as LIGHT, MIGHT and NIGHT, that look alike.

Guessing one word of such a family says little about which of the others is the answer.
"""

from collections import defaultdict
from collections.abc import Iterator
from functools import lru_cache
from itertools import chain, combinations
from typing import NamedTuple

from wordlebot._game.clues import partition
from wordlebot._game.letters import tiles
from wordlebot._review.kinds import ReasonKind
from wordlebot._review.merits import describe_parted_words, list_parted_words
from wordlebot._review.moves import FEW_WORDS, MUCH, Fault, Move

_FEWEST_IN_TRAP = 3
# A family of look-alike words is an obvious trap if the answer has at least this chance of being in
# the family.
_MOST = 2 / 3
# Look-alike words that differ in two places, such as those that fit _A_ER, are a trap only if the
# answer has at least this chance of being one of them.
_MUCH_IF_LOOSE = 1 / 2
# In hard mode, trying look-alikes one by one can lose the game. If that risk is the main thing
# wrong with a guess, a family of `_FEWEST_TO_LOSE` words or more needs only this chance of holding
# the answer to count as a trap.
_MUCH_TO_LOSE = 1 / 6
_FEWEST_TO_LOSE = 5
# A review names the family of look-alikes that is likeliest to hold the answer. For that choice, a
# family's chance is multiplied by this if its words differ in only one place.
_CLOSE_KIN = 1.4
# With more likely answers than this, no traps are sought, since no one family of look-alikes would
# have much chance of holding the answer.
_MOST_WORDS = 150
_NUMBERS = "No One Two Three Four Five Six Seven Eight Nine".split()  # noqa: SIM905

Pattern = tuple[str, ...]  # for each place in a word, a letter or the wildcard `_ANY`
_ANY = "_"


class Family(NamedTuple):
    """The likely answers that fit a pattern, such as PAGER, PAPER and PAYER for PA_ER."""

    pattern: Pattern
    words: list[str]

    @property
    def is_close(self) -> bool:
        return self.pattern.count(_ANY) == 1

    def holds(self, word: str) -> bool:
        return all(fixed in (_ANY, c) for fixed, c in zip(self.pattern, tiles(word), strict=True))

    def count_groups(self, guess: str) -> int:
        return len(partition(self.words, guess))


def find_plain_trap(move: Move) -> Fault | None:
    """Find an obvious family of look-alike answers that the guess does little to tell apart."""
    return _choose_trap(move, [one for one in _find_traps(move) if _is_plain(move, one)])


def find_trap(move: Move) -> Fault | None:
    """Find a family of look-alike answers that the guess does little to tell apart.

    In hard mode, the guess may also force the player to try that family's words one by one.
    """
    return _choose_trap(move, _find_traps(move))


def find_same_colours(move: Move) -> Fault | None:
    """Find likely answers that the player's guess cannot tell apart, but the best guess can."""
    if move.comparison.position.has_several_boards or len(move.likely) > FEW_WORDS:
        return None
    if len(partition(move.likely, move.best)) <= len(partition(move.likely, move.word)):
        return None
    vocabulary = move.game.vocabulary
    groups = partition(vocabulary.without_offensive(move.likely), move.word).values()
    together = [group for group in groups if len(group) > 1]
    if move.share_of(chain(*together)) < MUCH or not (apart := list_parted_words(move)):
        return None
    return Fault(
        ReasonKind.SAME_COLOURS,
        "It cannot tell several plausible words apart",
        describe_parted_words(move, apart),
        [move.best],
    )


@lru_cache(1)
def _find_traps(move: Move) -> list[Family]:
    families = _find_families(move) if len(move.likely) <= _MOST_WORDS else []
    return [family for family in families if _is_trap(move, family)]


def _choose_trap(move: Move, traps: list[Family]) -> Fault | None:
    def weigh(trap: Family) -> float:
        return move.share_of(trap.words) * (_CLOSE_KIN if trap.is_close else 1)

    return _describe_trap(move, max(traps, key=weigh)) if traps else None


def _is_plain(move: Move, trap: Family) -> bool:
    is_large = len(trap.words) >= _FEWEST_TO_LOSE
    is_most = move.share_of(trap.words) >= _MOST
    return is_most or (trap.is_close and (is_large or trap.holds(move.word)))


def _find_families(move: Move) -> Iterator[Family]:
    """Yield each family of likely words that are the same except in one or two places."""
    length = move.game.vocabulary.length
    members = defaultdict[Pattern, list[str]](list)
    sizes = [size for size in (1, 2) if size < length / 2]
    gaps = [places for size in sizes for places in combinations(range(length), size)]
    for word in move.likely:
        for places in gaps:
            pattern = tuple(_ANY if p in places else c for p, c in enumerate(tiles(word)))
            members[pattern].append(word)
    return (Family(*item) for item in members.items() if len(item[1]) >= _FEWEST_IN_TRAP)


def _is_trap(move: Move, family: Family) -> bool:
    size = len(family.words)
    comparison = move.comparison
    least = MUCH if family.is_close else _MUCH_IF_LOOSE
    may_lose = move.game.hard and 2 * comparison.risk > comparison.cost
    if may_lose and size >= _FEWEST_TO_LOSE:
        least = _MUCH_TO_LOSE
    if move.share_of(family.words) < least - 1e-9:
        return False
    together = max(map(len, partition(family.words, move.word).values()))
    is_caught = family.holds(move.word) or together >= max(_FEWEST_IN_TRAP, size / 2)
    # Name the trap only if the best guess splits the family into more groups than the player's did.
    return is_caught and family.count_groups(move.best) > family.count_groups(move.word)


def _describe_trap(move: Move, family: Family) -> Fault:
    size = len(family.words)
    best = move.show(move.best)
    pattern = "".join(letter if letter == _ANY else move.show(letter) for letter in family.pattern)
    count = _NUMBERS[size] if size < len(_NUMBERS) else str(size)
    fixed = {place for place, letter in enumerate(family.pattern) if letter != _ANY}
    is_ahead = not fixed <= move.game.facts.greens.keys()
    groups = family.count_groups(move.best)
    gain = "tells them all apart" if groups == size else "narrows them faster"
    if move.game.hard and is_ahead and not family.holds(move.best):
        summary = "It risks a family of look-alikes, where hard mode would hold you"
        verb = "walks into" if family.holds(move.word) else "risks"
        text = f"It {verb} a trap: {count.lower()} words share the pattern {pattern}. {best} {gain}"
    else:
        summary = "It does too little to tell some look-alikes apart"
        text = f"It faced {count.lower()} look-alikes with the pattern {pattern}. {best} {gain}"
    return Fault(ReasonKind.LOOK_ALIKES, summary, text, [move.best])
