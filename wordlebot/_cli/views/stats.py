"""Draws the player's statistics: totals, averages for each month, and the list of games."""

from collections.abc import Iterator

from rich.console import Group, RenderableType

from wordlebot._cli.output import safe_text
from wordlebot._cli.views.games import tell_of_other_answers
from wordlebot._cli.views.tables import histogram, paragraph, table
from wordlebot._habits.stats import Form, form_by_month, measure_form
from wordlebot._messages import percent, pluralize
from wordlebot._ratings.stats import Stats
from wordlebot._record.record import Standing

# A player's luck is called ordinary if it saves or costs fewer guesses a game than this.
_NOTABLE_LUCK = 0.1
_MONTHS = 4  # the months to show, which is as many as fit a small screen


def draw_stats(stats: Stats, *, all_months: bool) -> Group:
    totals = stats.totals
    days = stats.days
    share = f" ({percent(totals.won / totals.played)})" if totals.played else ""
    lines = [
        f"Played          {totals.played:,}",
        f"Won             {totals.won:,}{share}",
        f"Current streak  {totals.current_streak:,}",
        f"Max streak      {totals.max_streak:,}",
        f"Average win     {_format_mean(totals.average, 2)}",
    ]
    form = measure_form(days)
    parts = list[RenderableType](map(safe_text, lines))
    if form.saved_by_luck is not None:
        rated = sum(bool(day.marks) and not day.used_grids for day in days)
        basis = f", from {pluralize(rated, 'game')}" if rated < totals.played else ""
        luck = f"{_format_without_luck(form)}{basis}. {_tell_luck(form.saved_by_luck)}"
        parts.append(paragraph(luck, "Without luck    ", label_style=""))
    parts += ["", histogram(totals.distribution, stats.scores)]
    if days:
        months = list(form_by_month(days).items())
        shown = months if all_months else months[-_MONTHS:]
        periods = [*shown, ("In all", form)]
        parts += ["", *_draw_months(periods, has_words=any(day.has_words for day in days))]
        if len(shown) < len(months):
            rest = f"These are the last {len(shown)} of {len(months)} months; --months shows all."
            parts.append(safe_text(rest, "dim"))
    return Group(*parts, _write_footnotes(stats))


def _write_footnotes(stats: Stats) -> Group:
    days = stats.days
    standings = stats.standings
    carried = stats.carried
    lines = []
    if carried:
        lines.append(f"With your NYT totals up to {carried.through}.")
    if unrated := sum(day.has_words and not day.marks for day in days):
        games = pluralize(unrated, "game")
        lines.append(f"Not rated yet: {games}. Add --rate.")
    if wordless := sum(not day.has_words for day in days):
        lines.append(f"Without words, and so without marks: {pluralize(wordless, 'game')}.")
    with_crowd = sum(bool(day.marks.crowd if day.marks else day.crowd) for day in days)
    if 0 < with_crowd < len(days):
        lines.append(f"Crowd and Lead cover only {pluralize(with_crowd, 'game')}.")
    if wrong := standings.count(Standing.OTHER_ANSWER):
        lines.append(tell_of_other_answers(wrong))
    apart = Standing.UNFINISHED, Standing.PRACTICE, Standing.OTHER_ANSWER
    if not_counted := sum(standing not in apart for standing in standings) - len(days):
        lines.append(
            f"Not counted: {pluralize(not_counted, 'game')} (replayed, a friend's or another kind)."
        )
    return Group(*(safe_text(line, "dim") for line in lines))


def list_games(stats: Stats) -> str:
    """Write a line for each game.

    The result is plain text, because the Rich library takes a second to lay out thousands of rows.
    """
    lines = ["Date        You  Bot  Skill  Luck  Guesses"]
    for game, result in zip(stats.games, stats.days, strict=True):
        skill, luck, bot = ("-" if n is None else n for n in (result.marks or [None] * 3)[:3])
        score = f"{game.outcome.score or 'X'}{'*' if game.setup.hard else ' '}"
        words = " ".join([*game.guesses, "(with grids)"] if game.used_grids else game.guesses)
        lines.append(f"{result.day}  {score:>3}  {bot:>3}  {skill:>5}  {luck:>4}  {words or '-'}")
    return "\n".join(lines)


def _draw_months(periods: list[tuple[str, Form]], *, has_words: bool) -> Iterator[RenderableType]:
    """Draw a table of the player's averages, with a row for each period.

    The periods are months, except that the last one covers all the games.
    """
    has_crowd = periods[-1][1].crowd_average is not None
    rows = []
    unknown = [] if has_crowd else ["Crowd", "Lead"]
    unknown += [] if has_words else ["Bot", "Skill", "Luck", "Without luck"]
    for name, form in periods:
        cells = {
            "Month": name,
            "Games": f"{form.games:,}",
            "You": _format_mean(form.average, 2),
            "Crowd": _format_mean(form.crowd_average, 1),
            "Bot": _format_mean(form.bot_average, 2),
            "Skill": _format_mean(form.skill, 0),
            "Luck": _format_mean(form.luck, 0),
            "Without luck": _format_without_luck(form),
            "Lead": "-" if form.lead is None else f"{round(form.lead, 1) + 0:+.1f}",
        }
        rows.append({heading: cell for heading, cell in cells.items() if heading not in unknown})
    optional = has_words + has_crowd
    yield table(list(rows[0]), (list(row.values()) for row in rows), optional)
    if has_crowd:
        note = "You and Bot leave out losses. Crowd, an estimate, and Lead count them as 7."
        yield safe_text(note, "dim")


def _format_without_luck(form: Form) -> str:
    if form.average_without_luck is None:
        return "-"
    return f"{form.average_without_luck:.2f} ± {form.average_without_luck_error:.2f}"


def _tell_luck(saved: float) -> str:
    if abs(saved) < _NOTABLE_LUCK:
        return "Your luck has been ordinary."
    return (
        f"You have been {'lucky' if saved > 0 else 'unlucky'}, by {abs(saved):.1f} guesses a game."
    )


def _format_mean(mean: float | None, places: int) -> str:
    return "-" if mean is None else f"{mean:.{places}f}"
