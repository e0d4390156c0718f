"""What is known of each letter."""

from string import ascii_lowercase

from rich.console import Group
from rich.text import Text

from wordlebot._cli.screen import has_colour, plain
from wordlebot._cli.theme import Theme
from wordlebot._rules.clues import GREEN, YELLOW
from wordlebot._rules.facts import facts
from wordlebot._rules.game import Game
from wordlebot._rules.letters import tiles
from wordlebot._rules.match import Match
from wordlebot._rules.vocabulary import Vocabulary, alphabet

_QWERTY = ("qwertyuiop", "asdfghjkl", "zxcvbnm")
_ACROSS, _MOST_KEYS = 12, 72


def keyboard(game: Game, theme: Theme) -> Group:
    """A key that is used up becomes a dot. Without colour, so does one that is found."""
    found, absent, show = _found(game), facts(*game.turns).most, game.vocabulary.show
    if not (layout := _layout(game.vocabulary)):
        return known_letters(game, theme)

    def key(letter: str) -> Text:
        if letter in found and has_colour():
            return Text(show(letter), theme.style(found[letter]))
        return Text("·", "dim") if letter in found or letter in absent else Text(show(letter))

    lines = [Text(" " * indent) + Text(" ").join(map(key, keys)) for indent, keys in layout]
    if found and not has_colour():
        lines.append(plain(f"In: {' '.join(map(show, found))}"))
    return Group(*lines)


def known_letters(game: Game, theme: Theme) -> Group:
    """The same in two plain lines: for a pipe, and for alphabets too large for a keyboard."""
    found, show = _found(game), game.vocabulary.show
    present = [Text(show(letter), theme.colours[colour]) for letter, colour in found.items()]
    absent = [Text(show(c), "dim") for c in sorted(facts(*game.turns).most) if c not in found]
    lines = {"   In:  ": present, "   Out: ": absent}
    return Group(
        *(Text.assemble((s, "dim"), Text(" ").join(keys)) for s, keys in lines.items() if keys)
    )


def untried(match: Match) -> Group:
    """On several boards a letter has no one colour."""
    letters, tried = alphabet(match.vocabulary), set(tiles("".join(match.guesses)))
    left = [match.vocabulary.show(letter) for letter in letters if letter not in tried]
    return Group(plain(f"Untried: {' '.join(left)}")) if 0 < len(left) <= _MOST_KEYS else Group()


def _found(game: Game) -> dict[str, str]:
    known = facts(*game.turns)
    return {c: GREEN if c in known.greens.values() else YELLOW for c in sorted(known.least)}


def _layout(vocabulary: Vocabulary) -> list[tuple[int, list[str]]]:
    """The rows of keys, each with its indent."""
    letters = alphabet(vocabulary)
    if len(letters) > _MOST_KEYS:
        return []
    others = [letter for letter in letters if letter not in ascii_lowercase]
    is_latin = len(others) < len(letters)
    rows = [(indent, list(keys)) for indent, keys in enumerate(_QWERTY) if is_latin]
    return rows + [(0, others[i : i + _ACROSS]) for i in range(0, len(others), _ACROSS)]
