"""Works out and reads clues, which are strings of G (green), Y (yellow) and B (grey) tiles."""

import re
from collections.abc import Iterable, Mapping, Sequence
from functools import lru_cache
from typing import NamedTuple

from wordlebot._game.letters import A_TO_Z, Spelling, tiles
from wordlebot._messages import WordlebotError, check_type, pluralize, quote

ClueSymbols = Mapping[str, str]  # the colour that each emoji stands for

MISS, YELLOW, GREEN = COLOURS = ("B", "Y", "G")

_HUES = {"yellow": YELLOW, "blue": YELLOW, "green": GREEN, "orange": GREEN}
_SYMBOLS = {
    **dict.fromkeys("bwx0-._⬛⬜", MISS),
    **dict.fromkeys("y1🟨🟦", YELLOW),
    **dict.fromkeys("go2🟩🟧", GREEN),
    **dict.fromkeys([":black_large_square:", ":white_large_square:"], MISS),
    # Slack writes an emoji as :large_green_square:, and Discord writes :green_square:.
    **{f":{size}{hue}_square:": _HUES[hue] for hue in _HUES for size in ("", "large_")},
}
_CACHED_PATTERNS = 10_000
# With fewer words than this, it is faster to work out each word's clue separately.
_MIN_WORDS_FOR_PATTERNS = 200
_VARIATION_SELECTORS = dict.fromkeys([0xFE0E, 0xFE0F])


class Turn(NamedTuple):
    """One row of a board: a guess, and its clue as a string of G, Y and B."""

    guess: str
    clue: str

    @property
    def won(self) -> bool:
        return is_win(self.clue)


def is_win(clue: str) -> bool:
    return set(clue) == {GREEN}


def ends_in_win(clues: Sequence[str]) -> bool:
    return bool(clues) and is_win(clues[-1])


def score(guess: str, answer: str) -> str:
    """Return the clue that `guess` gets when the answer is `answer`, as a string of G, Y and B.

    Letter case and surrounding spaces are ignored. Words of different lengths raise
    `WordlebotError`.

    >>> score("tatty", "otter")
    'YBGBB'
    """
    check_type("guess", guess, str, "text")
    check_type("answer", answer, str, "text")
    guess = Spelling().read(guess.strip())
    answer = Spelling().read(answer.strip())
    if len(tiles(guess)) != len(tiles(answer)):
        raise WordlebotError(f"{quote(guess)} and {quote(answer)} differ in length")
    return clue_for(guess, answer)


def clue_for(guess: str, answer: str) -> str:
    """Return the clue that `guess` gets when the answer is `answer`.

    Greens are marked first. Then, from the left, a letter is yellow if the answer still has a copy
    of it that no other tile has matched.

    >>> clue_for("eerie", "camel")
    'YBBBB'
    """
    played = tiles(guess)
    hidden = tiles(answer)
    spare = [right for letter, right in zip(played, hidden, strict=True) if letter != right]
    clue = ""
    for place, letter in enumerate(played):
        if letter == hidden[place]:
            clue += GREEN
        elif letter in spare:
            spare.remove(letter)
            clue += YELLOW
        else:
            clue += MISS
    return clue


def partition(words: Iterable[str], guess: str) -> dict[str, list[str]]:
    """Group the words by the clue that each would give `guess`.

    >>> partition(["cat", "bat", "hat"], "cab")
    {'GGB': ['cat'], 'BGY': ['bat'], 'BGB': ['hat']}
    """
    words = list(words)
    groups = dict[str, list[str]]()
    for word, clue in zip(words, _find_clues(words, guess), strict=True):
        groups.setdefault(clue, []).append(word)
    return groups


def _find_clues(words: list[str], guess: str) -> Iterable[str]:
    """Return the clue that `guess` gets for each of `words` as the answer.

    To save time, each word is reduced to a pattern, and each pattern's clue is worked out once. In
    a pattern, the guess's letters are renamed a, b, c and so on by their first place in the guess,
    and other letters become "_". For the guess CRANE, both BRICK and TRUCK become "_b_a_". The
    renaming lets different guesses share cached results too. Patterns are not used for a short
    list, or for words with combining marks.
    """
    letters = "".join(words)
    if len(words) < _MIN_WORDS_FOR_PATTERNS or not (letters + guess).isalpha():
        return (clue_for(guess, word) for word in words)
    names = dict.fromkeys(map(ord, set(letters)), "_")
    names |= {ord(letter): A_TO_Z[guess.index(letter)] for letter in guess}
    patterns = " ".join(words).translate(names).split()
    own = guess.translate(names)
    clues = {pattern: _clue_for_pattern(own, pattern) for pattern in set(patterns)}
    return map(clues.__getitem__, patterns)


_clue_for_pattern = lru_cache(_CACHED_PATTERNS)(clue_for)


def read_clue(text: str, length: int, emoji: ClueSymbols | None = None) -> str:
    """Turn a typed or pasted clue into a string of G, Y and B.

    `emoji` maps any extra symbols, such as those of the user's own theme, to their colours.

    >>> read_clue("g-y-b", 3), read_clue("🟩🟨⬜", 3)
    ('GYB', 'GYB')
    """
    check_type("clue", text, str, 'text such as "GYBBG"')
    symbols = _gather_symbols(emoji)
    typed = _split_tiles(text, symbols)
    if len(typed) == 2 * length - 1 and set(typed[1::2]) in ({"-"}, {"."}, {"_"}):
        typed = typed[::2]  # in g-y-b-b-g, the dashes are separators and not grey tiles
    if {"o", "g"} <= set(typed):
        raise WordlebotError("O and G both mean the right place: type B or - for a grey tile")
    if len(typed) != length:
        raise WordlebotError(f"that clue has {pluralize(len(typed), 'tile')}, not {length}")
    return "".join(symbols[tile] for tile in typed)


def read_colours(text: str, emoji: ClueSymbols | None = None) -> str:
    """Read any number of tiles, which may be part of a clue or several clues run together.

    >>> read_colours("2y, b")
    'GYB'
    """
    symbols = _gather_symbols(emoji)
    return "".join(symbols[tile] for tile in _split_tiles(text, symbols))


def _gather_symbols(emoji: ClueSymbols | None) -> ClueSymbols:
    return _SYMBOLS | {_normalize(symbol): colour for symbol, colour in (emoji or {}).items()}


def _split_tiles(text: str, symbols: ClueSymbols) -> list[str]:
    known = "|".join(map(re.escape, sorted(symbols, key=len, reverse=True)))
    typed = re.findall(rf"{known}|:\w{{2,}}:|[^\s,;:/|()\[\]'\"]", _normalize(text))
    for tile in typed:
        if tile not in symbols:
            raise WordlebotError(f"{quote(tile)} is not a colour: use G, Y or B for each tile")
    return typed


def _normalize(text: str) -> str:
    return text.translate(_VARIATION_SELECTORS).lower()
