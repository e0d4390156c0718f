"""The player's record: totals, form by month, and the list of games."""

from collections.abc import Container, Sequence

from rich.console import Group, RenderableType

from wordlebot._analysis.stats import DayResult, Form, Totals, form_by_month, measure_form
from wordlebot._cli.output import safe_text
from wordlebot._cli.views.tables import histogram, table
from wordlebot._game.letters import Spelling
from wordlebot._messages import escape_controls, pluralize
from wordlebot._record.saved_games import SavedGame

_MONTHS = 5  # as many as leave it all on a small screen


def overview(
    totals: Totals, guesses: range, days: Sequence[DayResult], *, all_months: bool
) -> Group:
    share = f" ({totals.won / totals.played:.0%})" if totals.played else ""
    lines = [
        f"Played          {totals.played:,}",
        f"Won             {totals.won:,}{share}",
        f"Current streak  {totals.current_streak:,}",
        f"Max streak      {totals.max_streak:,}",
        f"Average win     {_format_mean(totals.average, 2)}",
    ]
    parts: list[RenderableType] = [*map(safe_text, lines), ""]
    parts.append(histogram(totals.distribution, guesses))
    if days:
        months = list(form_by_month(days).items())
        shown = months if all_months else months[-_MONTHS:]
        periods = [*shown, ("In all", measure_form(days))]
        header = "Month", "Games", "You", "Bot", "Skill", "Luck"
        parts += ["", table(header, ((name, *_format_form(form)) for name, form in periods))]
        if len(shown) < len(months):
            rest = f"These are the last {len(shown)} of {len(months)} months; --months shows all."
            parts.append(safe_text(rest, "dim"))
    return Group(*parts)


def footnotes(days: Sequence[DayResult], not_counted: int, carried: Totals | None) -> Group:
    lines = []
    if carried:
        lines.append(f"With your NYT totals up to {carried.through}.")
    if unrated := sum(not day.marks for day in days):
        games = pluralize(unrated, "game")
        lines.append(f"Not rated yet: {games}. Add --rate.")
    if not_counted:
        lines.append(
            f"Not counted: {pluralize(not_counted, 'game')} (replayed, a friend's or another kind)."
        )
    return Group(*(safe_text(line, "dim") for line in lines))


def game_list(games: Sequence[SavedGame], days: Sequence[DayResult]) -> str:
    """Write a line for each game. It is plain text, as rich takes a second to lay out thousands."""
    lines = ["Date        You  Bot  Skill  Luck  Guesses"]
    for game, result in zip(games, days, strict=True):
        skill, luck, bot = ("-" if n is None else n for n in (result.marks or [None] * 3)[:3])
        score = f"{game.outcome.score or 'X'}{'*' if game.setup.hard else ' '}"
        words = " ".join([*game.guesses, "(with grids)"] if game.used_grids else game.guesses)
        lines.append(f"{result.day}  {score:>3}  {bot:>3}  {skill:>5}  {luck:>4}  {words}")
    return "\n".join(lines)


def list_every_game(games: Sequence[SavedGame], counted: Container[str]) -> str:
    """Write a line for each game, and say if it does not count. `counted` has the others' files."""
    lines = []
    for game in games:
        state = "" if game.file in counted else "  (does not count)" if game.outcome.is_over else ""
        lines.append(escape_controls(f"{game.setup.day}  {name_game(game)}{state}"))
    return "\n".join(lines)


def name_game(game: SavedGame) -> str:
    """Write a phrase such as "Wordle 1,887, won in 2: CRANE GRILL"."""
    result = (
        f"won in {game.outcome.score}"
        if game.outcome.score
        else "lost"
        if game.outcome.is_over
        else "unfinished"
    )
    guesses = f": {' '.join(map(Spelling().show, game.guesses))}" if game.guesses else ""
    return f"{game.setup.title}, {result}{guesses}"


def _format_form(form: Form) -> tuple[str, ...]:
    guesses = (_format_mean(mean, 2) for mean in (form.average, form.bot_average))
    return f"{form.games:,}", *guesses, _format_mean(form.skill, 0), _format_mean(form.luck, 0)


def _format_mean(mean: float | None, places: int) -> str:
    return "-" if mean is None else f"{mean:.{places}f}"
