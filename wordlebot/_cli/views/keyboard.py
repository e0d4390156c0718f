"""Draws the on-screen keyboard, and the legend that says which key to type for each colour."""

from rich.style import Style
from rich.text import Text

from wordlebot._cli.output import safe_text
from wordlebot._cli.views.colours import style_tiles, style_untried_key
from wordlebot._game.clues import GREEN, YELLOW
from wordlebot._game.game import Game
from wordlebot._game.letters import A_TO_Z
from wordlebot._game.vocabulary import Vocabulary
from wordlebot._settings.themes import Theme

MOST_KEYS = 72

_QWERTY = ("qwertyuiop", "asdfghjkl", "zxcvbnm")
_KEYS_ACROSS = 10


def draw_legend(theme: Theme) -> Text:
    """Say which key to type for each colour, with the key in that colour."""
    legend = Text(theme.legend)
    for colour, style in (style_tiles(theme) or {}).items():
        legend.highlight_regex(rf"\b{theme.keys[colour]}\b", style)
    return legend


def draw_keyboard(game: Game, theme: Theme, *, large: bool = False) -> list[Text]:
    """Draw a keyboard that shows what is known about each letter.

    A letter that is ruled out is drawn as a dot. On a screen without colour, every tried letter is
    a dot, and those that are in the word are listed under the keyboard.
    """
    if len(game.vocabulary.alphabet) > MOST_KEYS:
        return list_known_letters(game, theme)
    found = _find_letters(game)
    absent = game.facts.most
    show = game.vocabulary.show
    styles = style_tiles(theme)
    margin = " " if large else ""

    def key(letter: str) -> Text:
        face = f"{margin}{show(letter)}{margin}"
        if letter in found and styles:
            return Text(face, styles[found[letter]])
        if letter in found or letter in absent:
            return Text(f"{margin}·{margin}", "dim")
        return Text(face, style_untried_key(theme) if large else "")

    lines = list[Text]()
    for indent, keys in _lay_out_keys(game.vocabulary):
        lines += [Text()] if large and lines else []
        lines.append(Text(f"{margin} " * indent) + Text(" ").join(map(key, keys)))
    if found and not styles:
        lines.append(safe_text(f"In: {' '.join(map(show, found))}"))
    return lines


def list_known_letters(game: Game, theme: Theme) -> list[Text]:
    """List the letters that are known to be in the word, and those that are ruled out.

    This replaces the drawn keyboard for piped output, a screen reader or a very large alphabet.
    """
    found = _find_letters(game)
    show = game.vocabulary.show
    inks = {
        colour: Style(color=tile.bgcolor) for colour, tile in (style_tiles(theme) or {}).items()
    }
    present = [Text(show(letter), inks.get(colour, "")) for letter, colour in found.items()]
    absent = [Text(show(c), "dim") for c in sorted(game.facts.most) if c not in found]
    lines = {"   In:  ": present, "   Out: ": absent}
    return [Text.assemble((s, "dim"), Text(" ").join(keys)) for s, keys in lines.items() if keys]


def _find_letters(game: Game) -> dict[str, str]:
    """Map each letter known to be in the word to green if its place is known, or else to yellow."""
    facts = game.facts
    return {c: GREEN if c in facts.greens.values() else YELLOW for c in sorted(facts.least)}


def _lay_out_keys(vocabulary: Vocabulary) -> list[tuple[int, list[str]]]:
    """Return the rows of keys, each with its indent."""
    others = [letter for letter in vocabulary.alphabet if letter not in A_TO_Z]
    is_latin = len(others) < len(vocabulary.alphabet)
    rows = [(indent, list(keys)) for indent, keys in enumerate(_QWERTY) if is_latin]
    return rows + [(0, others[i : i + _KEYS_ACROSS]) for i in range(0, len(others), _KEYS_ACROSS)]
