"""Draws a league's tables and head-to-head results, and says whose lead is more than luck."""

from collections.abc import Iterator

from rich.cells import cell_len, set_cell_size
from rich.console import Group, RenderableType

from wordlebot._chats.results import tell_unused
from wordlebot._cli.output import get_console, safe_text
from wordlebot._cli.views.tables import paragraph, table
from wordlebot._league.tables import League, Table
from wordlebot._league.verdict import name_days, tell_verdict
from wordlebot._messages import join_with_and

# A player's name may take 20 columns on a wide screen, and 10 on a narrow screen.
_WIDEST_NAME, _NARROWEST_NAME = 20, 10
_NARROW = 75  # on a screen with fewer columns than this, names are cut to `_NARROWEST_NAME`
# A conflict is a player posting two different results for one puzzle. At most this many are named.
_MOST_CONFLICTS = 3
_RATING = "A rating is the average to expect on a usual day, with a loss as 7. Lower is better."


def draw_league(league: League) -> Group:
    parts = [
        *_draw_table(league.table, "All time: " * bool(league.month) + name_days(league.table))
    ]
    if league.month:
        parts += ["", *_draw_table(league.month, f"{league.month.last_day:%B %Y}")]
    if league.me and league.head_to_head:
        rows = (
            [show_name(name), *(f"{count:,}" for count in counts)]
            for name, *counts in league.head_to_head
        )
        heading = safe_text(f"{show_name(league.me)}, on the days that both played", "bold")
        parts += ["", heading, table(["Against", "Days", "Won", "Tied", "Lost"], rows)]
    notes = [_RATING, *_tell_conflicts(league), *tell_unused(league.chat)]
    return Group(*parts, "", *(paragraph(note, style="dim") for note in notes))


def show_name(name: str) -> str:
    """Cut a name to its column's width, and drop invisible characters such as emoji joiners."""
    name = "".join(filter(str.isprintable, name))
    room = _WIDEST_NAME if get_console().width >= _NARROW else _NARROWEST_NAME
    return name if cell_len(name) <= room else f"{set_cell_size(name, room - 1).rstrip()}…"


def _draw_table(standings: Table, title: str) -> Iterator[RenderableType]:
    digits = len(str(len(standings.rows)))
    header = [
        f"{'':{digits}} Player",
        "Rating",
        "Games",
        "Average",
        "Solved",
        "Max streak",
        "Days won",
    ]
    rows = (
        [
            f"{place:{digits}} {show_name(row.name)}",
            f"{row.rating:.2f} ± {row.standard_error:.2f}",
            f"{row.games:,}",
            f"{row.average:.2f}",
            *(f"{count:,}" for count in (row.won, row.best_streak, row.days_won)),
        ]
        for place, row in enumerate(standings.rows, 1)
    )
    yield safe_text(title, "bold")
    yield table(header, rows, optional=3)
    yield paragraph(tell_verdict(standings, show_name))


def _tell_conflicts(league: League) -> Iterator[str]:
    named = [f"{show_name(name)} for {puzzle:,}" for name, puzzle in league.conflicts]
    if more := named[_MOST_CONFLICTS:]:
        named[_MOST_CONFLICTS:] = [f"{len(more):,} more"]
    if named:
        yield f"Two different results were posted by {join_with_and(named)}. The first counts."
