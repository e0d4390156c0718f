"""`wordlebot stats`: the player's record."""

from datetime import date
from typing import Annotated

from typer import Option

from wordlebot._analysis.stats import DayResult, Totals, add_up, form_by_month, measure_form
from wordlebot._cli.options import Json, RecordOptions
from wordlebot._cli.output import rating_bar, say_json, say_verbatim, show, warn
from wordlebot._cli.views.stats import footnotes, game_list, overview
from wordlebot._nyt.calendar import NYT_TURNS
from wordlebot._record.carried_totals import load_totals
from wordlebot._record.marks import find_marks
from wordlebot._record.record import Record, pick_counted


def stats(
    today: date,
    options: RecordOptions,
    listed: Annotated[bool, Option("--games", help="List the games.")] = False,
    all_months: Annotated[bool, Option("--months", help="Show every month.")] = False,
    rate: Annotated[bool, Option("--rate", help="Work out the marks that games lack.")] = False,
    as_json: Json = False,
) -> None:
    """Show your games, streaks, skill and luck.

    Example: wordlebot stats
    """
    record = Record(today, warn)
    series, entries = options.to_series(record), record.list_entries()
    games, variant = pick_counted(entries, series), series.variant
    with rating_bar() as bar:
        marks = find_marks(record, games, bar, rate_all=rate)
    days = [
        DayResult(game.setup.day, game.outcome.score, its_marks, game.used_grids)
        for game, its_marks in zip(games, marks, strict=True)
    ]
    carried = load_totals(warn) if series.is_nyt else None
    totals = add_up({result.day: result.score for result in days}, options.day or today, carried)
    usual = variant.usual_turns(NYT_TURNS)
    turns = max((game.max_turns or usual for game in games), default=usual)
    guesses = range(variant.board_count, turns + 1)

    if as_json:
        from wordlebot._record.exports import export_games  # late, as only JSON needs it

        each = export_games(series, games, marks, carried) if listed else {}
        say_json(_stats_as_json(totals, guesses, days) | each)
    elif listed:
        say_verbatim(game_list(games, days))
    else:
        show(
            overview(totals, guesses, days, all_months=all_months),
            footnotes(days, [entry.standing for entry in entries], carried),
        )


def _stats_as_json(totals: Totals, guesses: range, days: list[DayResult]) -> dict[str, object]:
    form = measure_form(days)
    return {
        "played": totals.played,
        "won": totals.won,
        "current_streak": totals.current_streak,
        "max_streak": totals.max_streak,
        "distribution": {n: totals.distribution.get(n, 0) for n in guesses},
        "average": totals.average,
        "bot_average": form.bot_average,
        "skill": form.skill,
        "luck": form.luck,
        "months": [{"month": name, **some._asdict()} for name, some in form_by_month(days).items()],
    }
