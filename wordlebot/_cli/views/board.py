"""One board: its tiles, and what they show of each letter."""

from rich.console import Group
from rich.text import Text

from wordlebot._cli.screen import console, has_colour, plain
from wordlebot._cli.theme import Theme
from wordlebot._rules.clues import GREEN, MISS, YELLOW
from wordlebot._rules.facts import facts
from wordlebot._rules.game import Game


def tiles(capitals: str, clue: str, theme: Theme) -> Text:
    if not has_colour():
        return Text(f"{capitals}  {clue}")
    pairs = zip(capitals, clue, strict=True)
    gap = " " if 4 * len(clue) + 4 <= console().width else ""
    return Text(gap).join(Text(f" {letter} ", theme.style(colour)) for letter, colour in pairs)


def row(number: int, capitals: str, clue: str, theme: Theme) -> Text:
    return Text.assemble((f"{number:2} ", "dim"), tiles(capitals, clue, theme))


def rows(game: Game, theme: Theme) -> Group:
    show = game.vocabulary.show
    return Group(*(row(n, show(t.guess), t.clue, theme) for n, t in enumerate(game.turns, 1)))


def solved(game: Game) -> Text:
    return plain(f'Solved it! The word was "{game.vocabulary.show(game.turns[-1].guess)}"', "bold")


def letters(game: Game, theme: Theme) -> Group:
    known, show = facts(*game.turns), game.vocabulary.show
    found = {c: GREEN if c in known.greens.values() else YELLOW for c in sorted(known.least)}
    absent = {c: MISS for c in sorted(known.most) if c not in found}

    def line(label: str, colours: dict[str, str]) -> Text:
        keys = (Text(show(c), "dim" if c in absent else theme.colours[colours[c]]) for c in colours)
        return Text.assemble((f"   {label} ", "dim"), Text(" ").join(keys))

    return Group(
        *(line(label, some) for label, some in [("In: ", found), ("Out:", absent)] if some)
    )
