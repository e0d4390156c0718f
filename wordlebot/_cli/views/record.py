"""The player's record."""

from collections import defaultdict
from collections.abc import Mapping

from rich.console import Group, RenderableType

from wordlebot._analysis.stats import Form, Played, Totals, form
from wordlebot._cli.screen import plain
from wordlebot._cli.views.tables import histogram, table
from wordlebot._store.records import Record

_MONTHS = 6  # as many as leave it all on a small screen


def overview(totals: Totals, guesses: range, played: Mapping[Record, Played]) -> Group:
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
        periods = dict(list(by_month(played).items())[-_MONTHS:]) | {
            "In all": form(list(played.values()))
        }
        header = "Month", "Games", "You", "Bot", "Skill", "Luck"
        parts += ["", table(header, ((name, *_figures(some)) for name, some in periods.items()))]
    return Group(*parts)


def by_month(played: Mapping[Record, Played]) -> dict[str, Form]:
    months = defaultdict(list)
    for record, game in played.items():
        months[f"{record.setup.day:%Y-%m}"].append(game)
    return {month: form(some) for month, some in months.items()}


def games(played: Mapping[Record, Played]) -> RenderableType:
    """A line for each. It is one text, as rich takes a second to lay out thousands."""
    lines = ["Date        You  Bot  Skill  Luck  Guesses"]
    for record, (score, marks, used_grids) in played.items():
        skill, luck, bot = marks or ("-", "-", "-")
        result = f"{score or 'X'}{'*' if record.setup.hard else ' '}"
        words = " ".join(record.guesses) + " (with grids)" * used_grids
        lines.append(
            f"{record.setup.day}  {result:>3}  {bot or '-':>3}  {skill:>5}  {luck:>4}  {words}"
        )
    return "\n".join(lines)


def _figures(some: Form) -> tuple[str, ...]:
    guesses = (_figure(mean, 2) for mean in (some.average, some.bot_average))
    return f"{some.games:,}", *guesses, _figure(some.skill, 0), _figure(some.luck, 0)


def _figure(mean: float | None, places: int) -> str:
    return "-" if mean is None else f"{mean:.{places}f}"
