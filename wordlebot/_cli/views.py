"""How games, advice and counts are drawn. All of it reads without colour, and at 40 columns."""

from collections import Counter
from collections.abc import Iterable, Sequence
from itertools import islice
from textwrap import wrap

from rich.cells import cell_len
from rich.text import Text

from wordlebot._analysis.repair import Repair
from wordlebot._cli.screen import console, has_colour, say
from wordlebot._cli.theme import Theme
from wordlebot._errors import counted
from wordlebot._rules.clues import GREEN, MISS, YELLOW
from wordlebot._rules.facts import facts
from wordlebot._rules.game import Game
from wordlebot._search.advice import Advice


def percent(chance: float) -> str:
    """Never 0% or 100% for what is not quite so."""
    if 0 < chance < 0.001 or 0.999 < chance < 1 - 1e-12:
        return "<0.1%" if chance < 0.5 else ">99.9%"
    return f"{chance:.1%}" if 0 < chance < 0.1 or 0.99 < chance <= 0.999 else f"{chance:.0%}"


def tiles(capitals: str, clue: str, theme: Theme) -> Text:
    if not has_colour():
        return Text(f"{capitals}  {clue}")
    pairs = zip(capitals, clue, strict=True)
    gap = " " if 4 * len(clue) + 4 <= console().width else ""
    return Text(gap).join(Text(f" {letter} ", theme.style(colour)) for letter, colour in pairs)


def row(number: int, capitals: str, clue: str, theme: Theme) -> None:
    say(Text.assemble((f"{number:2} ", "dim"), tiles(capitals, clue, theme)))


def board(game: Game, theme: Theme) -> None:
    for number, (guess, clue) in enumerate(game.turns, 1):
        row(number, game.vocabulary.show(guess), clue, theme)


def solved(game: Game) -> None:
    say(f'Solved it! The word was "{game.vocabulary.show(game.turns[-1].guess)}"', "bold")


def letters(game: Game, theme: Theme) -> None:
    known = facts(*game.turns)
    found = {c: GREEN if c in known.greens.values() else YELLOW for c in sorted(known.least)}
    absent = {c: MISS for c in sorted(known.most) if c not in found}
    for label, colours in ("In: ", found), ("Out:", absent):
        if colours:
            show = game.vocabulary.show
            keys = (
                Text(show(c), "dim" if c in absent else theme.colours[colours[c]]) for c in colours
            )
            say(Text.assemble((f"   {label} ", "dim"), Text(" ").join(keys)))


def words_left(game: Game) -> str:
    return f"{counted(len(game.candidates), 'word')} left"


def candidates(game: Game, most: int) -> None:
    """In as many columns as fit, the likeliest first along the rows."""
    shown = islice(game.candidates.items(), min(most, len(game.candidates)))
    cells = [f"  {game.vocabulary.show(word)} {percent(chance):>6}" for word, chance in shown]
    if cells:
        across = max(min(console().width, 80) // cell_len(cells[0]), 1)
        for start in range(0, len(cells), across):
            say("".join(cells[start : start + across]))
    if more := len(game.candidates) - len(cells):
        say(f"  and {more:,} more", "dim")


def verbose_count(game: Game, limit: int) -> None:
    say(words_left(game))
    if len(game.candidates) < limit:
        candidates(game, limit)


def ranking(game: Game, advice: Advice) -> None:
    rows = [
        (
            game.vocabulary.show(suggestion.word),
            f"{suggestion.expected_guesses:.3f}",
            percent(suggestion.win_chance),
            f"{suggestion.groups:,}",
            f"{suggestion.largest_group:,}",
        )
        for suggestion in advice.suggestions
    ]
    table(("Guess", "Expected", "Win now", "Groups", "Largest"), rows)
    say(f"{rows[0][0]} is {standing(advice.proven)}.", "dim")
    expected = [suggestion.expected_guesses for suggestion in advice.suggestions]
    if expected[0] > min(expected) + 0.001:
        say("The choice also weighs the risk of a loss.", "dim")


def standing(proven: bool) -> str:
    return "proven best" if proven else "the best found, not proven"


def table(header: Sequence[str], rows: Iterable[Sequence[str]]) -> None:
    """The first column is text, and the others are numbers. No cell is ever cut."""
    lines = [header, *rows]
    widths = [max(map(len, cells)) for cells in zip(*lines, strict=True)]
    gap = "  " if sum(widths) + 2 * len(widths) <= console().width else " "
    for line in lines:
        cells = [line[0].ljust(widths[0]), *map(str.rjust, line[1:], widths[1:])]
        say(gap.join(cells).rstrip(), "bold" if line is header else "")


def item(marker: str, text: str) -> None:
    """An entry of a list. On a narrow screen, its later lines hang under its first."""
    out = console()
    width = out.width if out.is_terminal else len(marker + text)
    for line in wrap(text, width, initial_indent=marker, subsequent_indent=" " * len(marker)):
        say(line)


def repair_line(repair: Repair) -> str:
    game = repair.game
    clue = game.turns[repair.row].clue
    changes = " and ".join(f"tile {tile + 1} as {clue[tile]}" for tile in repair.tiles)
    likeliest = ", ".join(map(game.vocabulary.show, islice(game.candidates, 2)))
    more = f" and {len(game.candidates) - 2:,} more" if len(game.candidates) > 2 else ""
    return f"row {repair.row + 1}, {changes} leaves {likeliest}{more}"


def histogram(counts: Counter[int], upto: int) -> None:
    longest, digits = max(counts.values(), default=1), len(f"{max(counts.values(), default=0):,}")
    room = min(console().width, 60) - digits - 5
    for guesses in range(1, max(upto, max(counts, default=0)) + 1):
        bar = "█" * -(-counts[guesses] * room // longest)
        say(Text.assemble(f"{guesses:2} {counts[guesses]:{digits},} ", (bar, "green")))
