"""Gathers what the `stats` and `insights` commands show for one word list and variant."""

from contextlib import suppress
from datetime import date
from typing import NamedTuple

from wordlebot._daily.calendar import NYT_TURNS
from wordlebot._habits.insights import Insights, find_insights
from wordlebot._habits.stats import DayResult, Totals, add_up, form_by_month, measure_form
from wordlebot._messages import Progress, WordlebotError, ignore
from wordlebot._play.setup import NYT_SERIES, Series
from wordlebot._ratings.rating import find_marks, rate_unaided_games
from wordlebot._record.carried_totals import load_totals
from wordlebot._record.record import Record, Standing, pick_counted
from wordlebot._record.saved_games import SavedGame


class Stats(NamedTuple):
    """The stats of one word list and variant of Wordle, and the games that they are made from."""

    series: Series
    games: list[SavedGame]
    days: list[DayResult]  # the result of each game in `games`, in the same order
    totals: Totals
    carried: Totals | None  # the earlier statistics that the player copied from the NYT, if any
    # Whether each saved game, of any variant, counts towards the stats and, if not, why not.
    standings: list[Standing]
    with_games: bool = False  # whether `as_json` also lists every game

    @property
    def scores(self) -> range:
        """The numbers of guesses in which a game can be won."""
        usual = self.series.variant.usual_turns(NYT_TURNS)
        turns = max((game.max_turns or usual for game in self.games), default=usual)
        return range(self.series.variant.board_count, turns + 1)

    def as_json(self) -> dict[str, object]:
        from wordlebot._record.exports import export_games  # needed only for JSON

        totals = self.totals
        form = measure_form(self.days)
        months = form_by_month(self.days)
        marks = [day.marks for day in self.days]
        return {
            "played": totals.played,
            "won": totals.won,
            "current_streak": totals.current_streak,
            "max_streak": totals.max_streak,
            "distribution": {n: totals.distribution.get(n, 0) for n in self.scores},
            "average": totals.average,
            "average_without_luck": form.average_without_luck,
            "average_without_luck_error": form.average_without_luck_error,
            "saved_by_luck": form.saved_by_luck,
            "bot_average": form.bot_average,
            "crowd_average": form.crowd_average,
            "lead": form.lead,
            "skill": form.skill,
            "luck": form.luck,
            "months": [{"month": name, **some._asdict()} for name, some in months.items()],
            **(
                export_games(self.series, self.games, marks, self.carried)
                if self.with_games
                else {}
            ),
        }


def gather_stats(
    record: Record, series: Series, day: date | None, progress: Progress, *, rate_all: bool
) -> Stats:
    """Add up the stats of one word list and variant, with the streak as of `day` or of today."""
    games = pick_counted(entries := record.list_entries(), series)
    marks = find_marks(record, games, progress, rate_all=rate_all)
    crowds = {}
    if not all(game.has_words for game in games):
        # This is imported late because it is seldom needed.
        from wordlebot._ratings.crowd_averages import find_crowd_averages

        crowds = find_crowd_averages(record, games, progress, work_out_all=rate_all)
    days = [
        DayResult(
            game.setup.day,
            game.outcome.score,
            its_marks,
            game.used_grids,
            game.has_words,
            crowds.get(game.setup.day),
        )
        for game, its_marks in zip(games, marks, strict=True)
    ]
    carried = load_totals(record.warn) if series == NYT_SERIES else None
    totals = add_up({result.day: result.score for result in days}, day or record.today, carried)
    return Stats(series, games, days, totals, carried, [entry.standing for entry in entries])


def count_streak(record: Record, series: Series) -> int:
    """Return the current winning streak, without the slow work of reviewing any games."""
    scores = {game.setup.day: game.outcome.score for game in record.list_counted(series)}
    carried = load_totals(record.warn) if series == NYT_SERIES else None
    return add_up(scores, record.today, carried).current_streak


def gather_insights(
    record: Record, series: Series, day: date | None, progress: Progress
) -> Insights:
    """Find the habits that cost the player guesses, in their games up to `day` or today.

    Games that have no skill and luck marks yet are rated first.
    """
    counted = [g for g in record.list_counted(series) if g.setup.day <= (day or record.today)]
    games = rate_unaided_games(record, counted, progress)
    found = find_insights(list(games))
    if not games:
        return found
    last = list(games.values())[-1]
    found = found._replace(
        spelling=last.setup.vocabulary.find_spelling(),
        leaves_out_grids=any(game.used_grids for game in counted),
    )
    with suppress(WordlebotError):  # the last game's word file may have been deleted
        match = last.restore_match(record.quiet.load_history, ignore).rewind_to(0)
        return found._replace(best_opener=last.setup.new_bot(match).best(match).word)
    return found
