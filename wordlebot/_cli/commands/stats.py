from datetime import date
from typing import Annotated

from typer import Option

from wordlebot._analysis.stats import Marks, Played, Totals, by_month, form, totals
from wordlebot._cli.options import Boards, Day, Json, Sequence, vocabulary_names
from wordlebot._cli.screen import progress, say_json, show, verbatim, warn
from wordlebot._cli.views import record as view
from wordlebot._daily.calendar import number_of
from wordlebot._errors import BadOption, WordlebotError
from wordlebot._rules.match import usual_turns
from wordlebot._store.bundled import NYT
from wordlebot._store.counting import counting
from wordlebot._store.games import saved_games
from wordlebot._store.marks import key_of, stored_marks
from wordlebot._store.recipes import Recipe, anchored
from wordlebot._store.records import NYT_TURNS, Kind, Record
from wordlebot._store.totals import carried_over

_RATED_UNASKED = 7  # games; each takes about a second
_WORDS = Option(
    "--words", metavar="NAME", help="Count this list's.", autocompletion=vocabulary_names
)


def stats(
    day: Day = None,
    words: Annotated[str, _WORDS] = NYT,
    boards: Boards = None,
    sequence: Sequence = False,
    games: Annotated[bool, Option("--games", help="List the games.")] = False,
    rate: Annotated[bool, Option("--rate", help="Work out the marks that games lack.")] = False,
    as_json: Json = False,
) -> None:
    """Show your games, streaks, skill and luck.

    Example: wordlebot stats
    """
    if sequence and (boards or 1) == 1:
        raise BadOption("--sequence needs several --boards")
    wanted = Recipe(anchored(words), boards=boards or 1, sequence=sequence)
    finished = [r for r in saved_games(warn) if r.over and r.setup.kind != Kind.PRACTICE]
    records = counting(finished, wanted)
    marks = _marks(records, everything=rate)
    played = [Played(r.setup.day, r.score, marks.get(key_of(r)), r.used_grids) for r in records]
    carried = carried_over(warn) if wanted.is_nyt else None
    scores = {number_of(game.day): game.score for game in played}
    result = totals(scores, number_of(day or date.today()), carried)
    usual = usual_turns(wanted.boards, wanted.sequence) if wanted.boards > 1 else NYT_TURNS
    turns = max((record.max_turns or usual for record in records), default=usual)
    guesses = range(wanted.boards, turns + 1)

    if as_json:
        listed = {"games": list(map(_game_as_json, records, played))} if games else {}
        say_json(_as_json(result, guesses, played) | listed)
    elif games:
        verbatim(view.games(records, played))
    else:
        show(view.overview(result, guesses, played))
        show(view.notes(played, len(finished) - len(records), carried))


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


def _as_json(result: Totals, guesses: range, played: list[Played]) -> dict[str, object]:
    overall = form(played)
    return vars(result) | {
        "distribution": {n: result.distribution[n] for n in guesses},
        "average": result.average,
        "bot_average": overall.bot_average,
        "skill": overall.skill,
        "luck": overall.luck,
        "months": [{"month": month, **some._asdict()} for month, some in by_month(played).items()],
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
