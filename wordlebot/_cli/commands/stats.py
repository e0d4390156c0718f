from collections.abc import Iterable
from datetime import date
from typing import Annotated

from typer import Option

from wordlebot._analysis.stats import Marks, Played, Totals, form, totals
from wordlebot._cli.options import Boards, Day, Json, Sequence, vocabulary_names
from wordlebot._cli.screen import progress, say, say_json, show, warn
from wordlebot._cli.views import record as view
from wordlebot._daily.calendar import number_of
from wordlebot._errors import WordlebotError, counted
from wordlebot._store.bundled import NYT
from wordlebot._store.games import saved_games
from wordlebot._store.marks import key_of, stored_marks
from wordlebot._store.recipes import Recipe, anchored
from wordlebot._store.records import NYT_TURNS, Kind, Record
from wordlebot._store.totals import carried_over

_RATED_UNASKED = 7  # games; each takes about a second


def stats(
    day: Day = None,
    words: Annotated[
        str,
        Option(
            "--words",
            metavar="NAME",
            help="Count the games of this list.",
            autocompletion=vocabulary_names,
        ),
    ] = NYT,
    boards: Boards = None,
    sequence: Sequence = False,
    games: Annotated[bool, Option("--games", help="List the games.")] = False,
    rate: Annotated[bool, Option("--rate", help="Work out the marks that games lack.")] = False,
    as_json: Json = False,
) -> None:
    """Show your games, streaks, skill and luck.

    Example: wordlebot stats
    """
    wanted = Recipe(anchored(words), boards=boards or 1, sequence=sequence)
    finished = [r for r in saved_games(warn) if r.over and r.setup.kind != Kind.PRACTICE]
    counting = _counting(finished, wanted)
    marks = _marks(counting, everything=rate)
    played = {r: Played(r.score, marks.get(key_of(r)), r.used_grids) for r in counting}
    carried = carried_over(warn) if wanted.is_nyt else None
    scores = {number_of(record.setup.day): record.score for record in counting}
    result = totals(scores, number_of(day or date.today()), carried)
    turns = max((record.max_turns or 0 for record in counting), default=NYT_TURNS)
    guesses = range(wanted.boards, max(turns, wanted.boards) + 1)

    if as_json:
        listed = {"games": [_game_as_json(*game) for game in played.items()]} if games else {}
        say_json(_as_json(result, guesses, played) | listed)
        return
    show(view.games(played) if games else view.overview(result, guesses, played))
    notes = (
        [f"With your NYT totals up to puzzle {carried.through:,}."] if carried and not games else []
    )
    if unrated := sum(not game.marks for game in played.values()):
        notes.append(f"Not rated yet: {counted(unrated, 'game')}. Add --rate; each takes a second.")
    if others := len(finished) - len(counting):
        notes.append(f"Not counted: {counted(others, 'game')} replayed, or of another kind.")
    for note in [""] * bool(notes) + notes:
        say(note, "dim")


def _counting(finished: Iterable[Record], wanted: Recipe) -> list[Record]:
    """The first game of each day, in the order of the days."""

    def counts(record: Record) -> bool:
        setup, recipe = record.setup, record.setup.recipe
        if setup.kind == Kind.AHEAD or setup.day > date.today() or setup.absurdle:
            return False
        same = (recipe.words, recipe.boards, recipe.sequence) == (
            wanted.words,
            wanted.boards,
            wanted.sequence,
        )
        return record.is_daily if wanted.is_nyt else same

    # A game without history may be a friend's word, so it never displaces the day's puzzle.
    first: dict[date, Record] = {}
    for game in sorted(
        filter(counts, finished), key=lambda g: (not g.setup.recipe.history, g.ended)
    ):
        first.setdefault(game.setup.day, game)
    return [first[day] for day in sorted(first)]


def _marks(records: list[Record], *, everything: bool) -> dict[str, Marks]:
    """A game is rated as it ends, unless it was piped or is older than the marks."""
    marks = stored_marks(warn)
    unrated = [record for record in records if key_of(record) not in marks]
    if unrated and (everything or len(unrated) <= _RATED_UNASKED):
        from wordlebot._cli.reviewing import rate  # late, as it is seldom needed

        with progress("Rating") as bar:
            for done, record in enumerate(unrated):
                bar(done, len(unrated))
                try:
                    marks[key_of(record)] = rate(record)
                except WordlebotError as error:
                    warn(f"the game of {record.setup.day} is not rated: {error}")
    return marks


def _as_json(result: Totals, guesses: range, played: dict[Record, Played]) -> dict[str, object]:
    overall = form(list(played.values()))
    return vars(result) | {
        "distribution": {n: result.distribution[n] for n in guesses},
        "average": result.average,
        "bot_average": overall.bot_average,
        "skill": overall.skill,
        "luck": overall.luck,
        "months": [
            {"month": month, **some._asdict()} for month, some in view.by_month(played).items()
        ],
    }


def _game_as_json(record: Record, game: Played) -> dict[str, object]:
    marks = game.marks._asdict() if game.marks else dict.fromkeys(Marks._fields)
    return {
        "date": str(record.setup.day),
        "puzzle": record.setup.puzzle,
        "won": game.score is not None,
        "hard": record.setup.hard,
        "used_grids": game.used_grids,
        "guesses": record.guesses,
        "clues": record.clues,
        **marks,
    }
