"""`wordlebot stats`: the player's record."""

from datetime import date
from typing import Annotated

from typer import Option

from wordlebot._analysis.stats import DayResult, Marks, Totals, add_up, form_by_month, measure_form
from wordlebot._cli.options import Day, Json, VariantOptions, complete_vocabulary
from wordlebot._cli.output import progress_bar, say_json, say_verbatim, show, warn
from wordlebot._cli.views.stats import footnotes, game_list, overview
from wordlebot._messages import WordlebotError
from wordlebot._nyt.calendar import NYT_TURNS
from wordlebot._play.setup import Setup
from wordlebot._record.carried_totals import load_totals
from wordlebot._record.marks import load_marks, rate_game
from wordlebot._record.saved_games import SavedGame, games_that_count, load_games
from wordlebot._vocabularies.bundled import NYT
from wordlebot._vocabularies.spec import VocabularySpec

_RATED_UNASKED = 7  # games; each takes about a second
_WORDS = Option(
    "--words", metavar="NAME", help="Count this list's.", autocompletion=complete_vocabulary
)


def stats(
    today: date,
    options: VariantOptions,
    day: Day = None,
    words: Annotated[str, _WORDS] = NYT,
    listed: Annotated[bool, Option("--games", help="List the games.")] = False,
    rate: Annotated[bool, Option("--rate", help="Work out the marks that games lack.")] = False,
    as_json: Json = False,
) -> None:
    """Show your games, streaks, skill and luck.

    Example: wordlebot stats
    """
    variant = options.to_variant(words)
    like = Setup(today, VocabularySpec(words).with_full_paths(), variant.name, variant.board_count)
    finished = [game for game in load_games(warn) if game.is_over and not game.setup.is_practice]
    games = games_that_count(finished, like, today)
    days = [
        DayResult(game.setup.day, game.score, marks, game.used_grids)
        for game, marks in zip(games, _find_marks(games, today, rate_all=rate), strict=True)
    ]
    carried = load_totals(warn) if like.is_nyt_game else None
    totals = add_up({result.day: result.score for result in days}, day or today, carried)
    usual = variant.usual_turns(NYT_TURNS)
    turns = max((game.max_turns or usual for game in games), default=usual)
    guesses = range(variant.board_count, turns + 1)

    if as_json:
        each = {"games": list(map(_game_as_json, games, days))} if listed else {}
        say_json(_stats_as_json(totals, guesses, days) | each)
    elif listed:
        say_verbatim(game_list(games, days))
    else:
        show(overview(totals, guesses, days), footnotes(days, len(finished) - len(games), carried))


def _find_marks(games: list[SavedGame], today: date, *, rate_all: bool) -> list[Marks | None]:
    """Load the games' marks, and make those of a few that were piped or are older than marks."""
    marks = load_marks(games, warn)
    unrated = [index for index, found in enumerate(marks) if not found]
    if rate_all or len(unrated) <= _RATED_UNASKED:
        with progress_bar("Rating") as bar:
            for done, index in enumerate(unrated):
                bar(done, len(unrated))
                try:
                    marks[index] = rate_game(games[index], today, warn)
                except WordlebotError as error:
                    warn(f"the game of {games[index].setup.day} is not rated: {error}")
    return marks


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


def _game_as_json(game: SavedGame, result: DayResult) -> dict[str, object]:
    return {
        "date": str(game.setup.day),
        "puzzle": game.setup.puzzle,
        "won": game.score is not None,
        "hard": game.setup.hard,
        "used_grids": game.used_grids,
        "guesses": game.guesses,
        "clues": game.clues,
        **(result.marks._asdict() if result.marks else dict.fromkeys(Marks._fields)),
    }
