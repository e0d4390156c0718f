"""Describes a league table in words: the days it covers, and whether the lead could be luck."""

from collections.abc import Callable, Sequence

from wordlebot._league.tables import Row, Table
from wordlebot._messages import join_with_and

_MOST_NAMED = 4  # a longer list of names is replaced by its count


def name_days(table: Table) -> str:
    """Return the dates that a table covers, as a phrase such as "2 Feb to 31 Dec 2022"."""
    first, last = table.first_day, table.last_day
    start = f"{first.day} {first:%b}" + f" {first.year}" * (first.year != last.year)
    return f"{f'{start} to ' * (first != last)}{last.day} {last:%b %Y}"


def tell_verdict(table: Table, show: Callable[[str], str]) -> str:
    """Return a sentence that says who leads, and over whom the lead is more than luck.

    `show` formats a player's name for display.
    """

    def list_names(rows: Sequence[Row]) -> str:
        if len(rows) > _MOST_NAMED:
            return f"{len(rows):,} others"
        return join_with_and(show(row.name) for row in rows)

    leader = show(table.rows[0].name)
    rivals = table.rivals
    behind = [row for row in table.rows if row.is_behind_leader]
    if not (rivals or behind):
        return f"Only {leader} has played."
    if not rivals:
        return f"{leader} leads, and the lead is real: it is more than luck would explain."
    if not behind:
        return (
            f"{leader} leads, but that may be luck: nobody can be told apart from the leader yet."
        )
    return (
        f"{leader} cannot yet be told apart from {list_names(rivals)}, "
        f"but the lead over {list_names(behind)} is real."
    )
