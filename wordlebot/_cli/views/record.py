"""The player's record."""

from collections.abc import Sequence

from rich.console import Group, RenderableType

from wordlebot._analysis.stats import Carried, Form, Played, Totals, by_month, form
from wordlebot._cli.screen import plain
from wordlebot._cli.views.tables import histogram, table
from wordlebot._daily.calendar import day_of
from wordlebot._errors import counted
from wordlebot._store.records import Record

_MONTHS = 5  # as many as leave it all on a small screen


def overview(totals: Totals, guesses: range, played: Sequence[Played]) -> Group:
    share = f" ({totals.won / totals.played:.0%})" if totals.played else ""
    lines = [
        f"Played          {totals.played:,}",
        f"Won             {totals.won:,}{share}",
        f"Current streak  {totals.current_streak:,}",
        f"Max streak      {totals.max_streak:,}",
        f"Average win     {_figure(totals.average, 2)}",
    ]
    parts: list[RenderableType] = [*map(plain, lines), "", histogram(totals.distribution, guesses)]
    if played:
        periods = [*list(by_month(played).items())[-_MONTHS:], ("In all", form(played))]
        header = "Month", "Games", "You", "Bot", "Skill", "Luck"
        parts += ["", table(header, ((name, *_figures(some)) for name, some in periods))]
    return Group(*parts)


def notes(played: Sequence[Played], others: int, carried: Carried | None) -> Group:
    lines = []
    if carried:
        lines.append(f"With your NYT totals up to {day_of(carried.through)}.")
    if unrated := sum(not game.marks for game in played):
        lines.append(f"Not rated yet: {counted(unrated, 'game')}. Add --rate; each takes a second.")
    if others:
        lines.append(f"Not counted: {counted(others, 'game')} replayed, or of another kind.")
    return Group(*(plain(line, "dim") for line in lines))


def games(records: Sequence[Record], played: Sequence[Played]) -> str:
    """A line for each. It is plain text, as rich takes a second to lay out thousands."""
    lines = ["Date        You  Bot  Skill  Luck  Guesses"]
    for record, game in zip(records, played, strict=True):
        skill, luck, bot = game.marks or ("-", "-", "-")
        score = f"{game.score or 'X'}{'*' if record.setup.hard else ' '}"
        words = " ".join([*record.guesses, "(with grids)"] if game.used_grids else record.guesses)
        lines.append(f"{game.day}  {score:>3}  {bot or '-':>3}  {skill:>5}  {luck:>4}  {words}")
    return "\n".join(lines)


def _figures(some: Form) -> tuple[str, ...]:
    guesses = (_figure(mean, 2) for mean in (some.average, some.bot_average))
    return f"{some.games:,}", *guesses, _figure(some.skill, 0), _figure(some.luck, 0)


def _figure(mean: float | None, places: int) -> str:
    return "-" if mean is None else f"{mean:.{places}f}"
