"""Explains why the best guess beats the player's, in terms that will help in the next game.

Such an explanation is called a *merit*. An example is "GUPPY usually leaves fewer words". A merit
is given when the player's guess has no flaw of its own, or after the sentence that names the flaw.
The two guesses are compared on the answers that were still plausible.
"""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from wordlebot._game.clues import partition
from wordlebot._game.facts import ORDINALS
from wordlebot._game.letters import tiles
from wordlebot._messages import join_with_and, pluralize
from wordlebot._review.kinds import ReasonKind
from wordlebot._review.moves import FEW_WORDS, Move

# The best guess is praised for its chance of winning at once only if that chance exceeds the
# player's by at least this much.
_LEAST_WIN_GAIN = 0.04
_MOST_NAMED = 3  # the most letters or words that a sentence names
# A sentence such as "R and T were likelier than J and V" names at most this many letters on each
# side.
_MOST_COMPARED = 2
# A letter is worth testing if its chance of being in the answer is at least this far from 0 and 1.
_USEFUL_SHARE = 0.1
_CLEARLY_MORE = 1.15  # one figure is clearly more than another if it is this many times as large
# A position is called likely for a letter if the letter has at least this chance of being there.
_LIKELY_PLACE = 0.2


class Merit(NamedTuple):
    """One way in which the best guess beats the player's guess, in three wordings."""

    kind: ReasonKind
    summary: str  # a sentence that names no better word or letter, and so spoils nothing
    text: str  # the full explanation, shown when the player's guess has no flaw of its own
    praise: str  # a phrase to follow the best guess's name, such as "tests R and T"


def find_merit(move: Move) -> Merit | None:
    """Find the main way in which the best guess beats the player's, or None if none is clear."""
    comparison = move.comparison
    finders: list[Callable[[Move], Merit | None]] = []
    if move.game.vocabulary.is_listed and not comparison.position.has_several_boards:
        finders = [_parts_words, _tests_better_letters, _tries_better_place, _leaves_fewer]
    if comparison.position.variant.has_answer:
        # Winning at once saves a guess or more. So if the best guess is much likelier to win at
        # once, that is the main difference between the two guesses, and it is checked first.
        is_main = comparison.best.win_chance - comparison.played.win_chance >= comparison.cost / 2
        finders.insert(0 if is_main else len(finders), _may_win_at_once)
    return next(filter(None, (find(move) for find in finders)), None)


def _may_win_at_once(move: Move) -> Merit | None:
    own, best = move.comparison.played.win_chance, move.comparison.best.win_chance
    if best < max(own + _LEAST_WIN_GAIN, _CLEARLY_MORE * own):
        return None
    summary = "It is less likely to win at once than another word" if own else "It cannot win"
    praise = (
        f"has a chance of {best:.0%} to win at once" if best < 0.995 else "is nearly sure to win"
    )
    if own >= 0.005:
        text = f"{move.show(move.best)} {praise}, and yours has {own:.0%}"
    else:
        text = f"It {'can hardly' if own else 'cannot'} win. {move.show(move.best)} {praise}"
    return Merit(ReasonKind.BETTER_CHANCE, summary, text, praise)


def _parts_words(move: Move) -> Merit | None:
    """Name a few possible answers that the best guess tells apart, but the player's does not."""
    if len(move.likely) > FEW_WORDS or _count_left(move, move.best) >= _count_left(move, move.word):
        return None
    if not (apart := list_parted_words(move)):
        return None
    return Merit(
        ReasonKind.BETTER_SPLIT,
        "It cannot tell some of the plausible words apart",
        describe_parted_words(move, apart),
        f"separates words like {move.show(apart[0])} and {move.show(apart[1])}",
    )


def list_parted_words(move: Move) -> list[str]:
    """List two or three answers that the best guess tells apart, but the player's does not.

    The list is empty if there are no such answers.
    """
    together = partition(move.game.vocabulary.without_offensive(move.likely), move.word).values()
    parted = ([same[0] for same in partition(group, move.best).values()] for group in together)
    most = max(parted, key=len, default=[])
    return most[:_MOST_NAMED] if len(most) > 1 else []


def describe_parted_words(move: Move, apart: Sequence[str]) -> str:
    """Write a sentence such as "It cannot tell PAGER and PAYER apart. GUPPY can"."""
    words = join_with_and(map(move.show, apart))
    return f"It cannot tell {words} apart. {move.show(move.best)} can"


def _tests_better_letters(move: Move) -> Merit | None:
    """Explain that the best guess tests more new letters than the player's, or likelier ones."""
    own, best = (move.find_new_letters(word) for word in (move.word, move.best))
    only_own = [letter for letter in own if letter not in best]
    only_best = [letter for letter in best if letter not in own]

    def measure_use(letter: str) -> float:
        return min(move.chance_of_letter(letter), 1 - move.chance_of_letter(letter))

    useful = [letter for letter in only_best if measure_use(letter) >= _USEFUL_SHARE]
    useful = sorted(useful, key=measure_use, reverse=True)[:_MOST_NAMED]
    own_use, best_use = (sum(map(measure_use, some)) for some in (only_own, only_best))
    if not useful or best_use < _CLEARLY_MORE * own_use:
        return None
    name = move.show(move.best)
    praise = f"tests {move.show_letters(useful)}"
    if len(own) < len(best):
        summary = f"It tests {count_new_letters(own)}"
        text = f"{summary}. {name} tests {len(best)}"
        text += f"{':' if len(useful) == len(best) else ', including'} {move.show_letters(useful)}"
        return Merit(ReasonKind.BETTER_LETTERS, summary, text, praise)
    # The text will read like "R and T were likelier than J and V". For that to be true, each letter
    # taken from the best guess must be likelier than each one taken from the player's.
    rarest = min(only_own, key=move.chance_of_letter)
    if not (named := [c for c in useful if _is_commoner(move, c, rarest)]):
        return None
    named = named[:_MOST_COMPARED]
    rarer = [c for c in only_own if all(_is_commoner(move, one, c) for one in named)]
    likely, unlikely = move.show_letters(named), move.show_letters(rarer[:_MOST_COMPARED])
    verb = "were" if named[1:] else "was"
    text = f"{likely} {verb} likelier than {unlikely} to be in the word. {name} tests {likely}"
    summary = "Other new letters are in more of the plausible words"
    return Merit(ReasonKind.BETTER_LETTERS, summary, text, praise)


def count_new_letters(letters: Sequence[str]) -> str:
    return f"only {pluralize(len(letters), 'new letter')}" if letters else "no new letter"


def _is_commoner(move: Move, letter: str, other: str) -> bool:
    return move.chance_of_letter(letter) > _CLEARLY_MORE * move.chance_of_letter(other)


def _tries_better_place(move: Move) -> Merit | None:
    """Find a letter that both guesses have, and that the best guess puts in a likelier place."""
    own = tiles(move.word)
    best = tiles(move.best)
    greens = move.game.facts.greens
    if _count_left(move, move.best) >= _count_left(move, move.word):
        return None

    def find_share(place: int, letter: str) -> float:
        return move.share_of(word for word in move.likely if tiles(word)[place] == letter)

    for place, letter in enumerate(best):
        if own.count(letter) != 1 or letter in greens.values():
            continue
        own_place = own.index(letter)
        if find_share(place, letter) >= max(_LIKELY_PLACE, 2 * find_share(own_place, letter)):
            name = move.show(letter)
            there = ORDINALS[place]
            return Merit(
                ReasonKind.BETTER_PLACES,
                "One of its letters is likelier in another place",
                f"{name} is more likely to come {there} than {ORDINALS[own_place]}. "
                f"{move.show(move.best)} tries it there",
                f"tries {name} as the {there} letter",
            )
    return None


def _leaves_fewer(move: Move) -> Merit | None:
    """Explain that the best guess leaves fewer likely answers than the player's guess.

    The text compares the two worst cases if they differ clearly, and otherwise the averages.
    """
    own, best = _count_left(move, move.word), _count_left(move, move.best)
    if own < _CLEARLY_MORE * best or own == best:
        return None
    name = move.show(move.best)
    summary = "It may leave more words than another guess would"
    most_own, most_best = (
        max(map(len, partition(move.likely, word).values())) for word in (move.word, move.best)
    )
    if most_own > _CLEARLY_MORE * most_best:
        text = (
            f"With bad luck it could have left {most_own:,} words, and {name} at most {most_best:,}"
        )
        praise = f"would leave {pluralize(most_best, 'word')} at worst"
    else:
        praise = "usually leaves fewer words"
        text = f"{name} {praise} to choose from"
    return Merit(ReasonKind.BETTER_SPLIT, summary, text, praise)


def _count_left(move: Move, word: str) -> float:
    """Return the expected number of likely answers left after a guess. A win leaves none."""
    groups = partition(move.likely, word).values()
    return round(sum(move.share_of(group) * len(group) for group in groups if group != [word]), 9)
