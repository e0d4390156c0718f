"""One board: its tiles, its rows and its keyboard."""

from itertools import zip_longest
from string import ascii_lowercase

from rich.cells import cell_len, set_cell_size
from rich.console import Group, RenderableType
from rich.text import Text

from wordlebot._cli.output import get_console, has_colour, safe_text
from wordlebot._cli.theme import Theme
from wordlebot._game.clues import GREEN, YELLOW
from wordlebot._game.game import Game
from wordlebot._game.letters import tiles
from wordlebot._game.vocabulary import Vocabulary

MOST_KEYS = 72

_MOST_EMPTY_ROWS = 8  # more would push the turn off a small screen
_QWERTY = ("qwertyuiop", "asdfghjkl", "zxcvbnm")
_KEYS_ACROSS = 12
_KEYBOARD_GAP = 5


def draw_board(game: Game, theme: Theme, turn_limit: int | None) -> RenderableType:
    """Draw the rows and, until it is solved, what is known of each letter."""
    if game.solved:
        return Group(*_draw_rows(game, theme))
    if not get_console().is_terminal:
        lines = _draw_rows(game, theme) + _list_known_letters(game, theme)
        return Group(*lines, "") if game.turns else Group()
    rows = _draw_rows(game, theme, turn_limit or len(game.turns) + 1)
    return Group(_put_beside(rows, _draw_keyboard(game, theme)), "")


def draw_row(game: Game, row: int, theme: Theme) -> Text:
    guess, clue = game.turns[row]
    return number_row(row, draw_tiles(game.vocabulary.show(guess), clue, theme, tile_width(game)))


def draw_tiles(word: str, clue: str, theme: Theme, width: int = 1, *, tight: bool = False) -> Text:
    """Colour a word in capitals. `width` is that of the board's widest letter, so rows line up."""
    cells = [set_cell_size(letter, max(width, cell_len(letter))) for letter in tiles(word)]
    if not has_colour():
        return Text(f"{''.join(cells)}  {clue}")
    margin = "" if tight else " "
    pairs = zip(cells, clue, strict=True)
    coloured = (Text(f"{margin}{cell}{margin}", theme.style(colour)) for cell, colour in pairs)
    return Text("" if tight else _gap(len(clue), width)).join(coloured)


def tile_width(game: Game) -> int:
    shown = "".join(game.vocabulary.show(turn.guess) for turn in game.turns)
    return max([1, *map(cell_len, tiles(shown))])


def number_row(row: int, line: Text) -> Text:
    return Text.assemble((f"{row + 1:2} ", "dim"), line)


def _draw_rows(game: Game, theme: Theme, turns: int = 0) -> list[Text]:
    """Draw the rows played, and empty ones up to `turns`."""
    played, length, width = len(game.turns), game.vocabulary.length, tile_width(game)
    dots = ["·".ljust(width)] * length
    empty = _gap(length, width).join(f" {dot} " for dot in dots) if has_colour() else "".join(dots)
    to_come = range(played, min(turns, played + _MOST_EMPTY_ROWS))
    rows = [draw_row(game, row, theme) for row in range(played)]
    return rows + [number_row(row, Text(empty, "dim")) for row in to_come]


def _gap(length: int, width: int) -> str:
    return " " if (width + 3) * length + 4 <= get_console().width else ""


def _put_beside(rows: list[Text], keys: list[Text]) -> Group:
    """Put the keyboard beside the rows or, on a narrow screen, under them."""
    left = max(row.cell_len for row in rows) + _KEYBOARD_GAP
    if left + max((line.cell_len for line in keys), default=0) > get_console().width:
        return Group(*rows, "", *keys)
    pairs = zip_longest(rows, keys, fillvalue=Text())
    return Group(*(Text.assemble(row, " " * (left - row.cell_len), line) for row, line in pairs))


def _draw_keyboard(game: Game, theme: Theme) -> list[Text]:
    """Draw the keys, with a dot for one that is used up or, without colour, found."""
    found, absent, show = _found_letters(game), game.facts.most, game.vocabulary.show
    if len(game.vocabulary.alphabet) > MOST_KEYS:
        return _list_known_letters(game, theme)

    def key(letter: str) -> Text:
        if letter in found and has_colour():
            return Text(show(letter), theme.style(found[letter]))
        return Text("·", "dim") if letter in found or letter in absent else Text(show(letter))

    layout = _lay_out_keys(game.vocabulary)
    lines = [Text(" " * indent) + Text(" ").join(map(key, keys)) for indent, keys in layout]
    if found and not has_colour():
        lines.append(safe_text(f"In: {' '.join(map(show, found))}"))
    return lines


def _list_known_letters(game: Game, theme: Theme) -> list[Text]:
    """List the letters that are in and out: for a pipe, or an alphabet too large for keys."""
    found, show = _found_letters(game), game.vocabulary.show
    present = [Text(show(letter), theme.colours[colour]) for letter, colour in found.items()]
    absent = [Text(show(c), "dim") for c in sorted(game.facts.most) if c not in found]
    lines = {"   In:  ": present, "   Out: ": absent}
    return [Text.assemble((s, "dim"), Text(" ").join(keys)) for s, keys in lines.items() if keys]


def _found_letters(game: Game) -> dict[str, str]:
    """Give each letter that is known to be in the word its best colour."""
    facts = game.facts
    return {c: GREEN if c in facts.greens.values() else YELLOW for c in sorted(facts.least)}


def _lay_out_keys(vocabulary: Vocabulary) -> list[tuple[int, list[str]]]:
    """Return the rows of keys, each with its indent."""
    others = [letter for letter in vocabulary.alphabet if letter not in ascii_lowercase]
    is_latin = len(others) < len(vocabulary.alphabet)
    rows = [(indent, list(keys)) for indent, keys in enumerate(_QWERTY) if is_latin]
    return rows + [(0, others[i : i + _KEYS_ACROSS]) for i in range(0, len(others), _KEYS_ACROSS)]
