"""Reviews a game: to show it, or to keep its marks for the stats."""

from wordlebot._analysis.review import Review, admitting, review
from wordlebot._analysis.solve import solve
from wordlebot._analysis.stats import Marks
from wordlebot._cli.screen import progress, show, warn
from wordlebot._cli.settings import Settings
from wordlebot._cli.starting import new_bot
from wordlebot._cli.views import review as view
from wordlebot._cli.views import titles
from wordlebot._daily.pasted import Pasted, any_used, informed
from wordlebot._errors import WordlebotError
from wordlebot._reporting import silently
from wordlebot._rules.hosts import Absurdle, Secret, fits
from wordlebot._rules.match import Match, found_answers, rewound
from wordlebot._store.history import answer_on
from wordlebot._store.marks import add_marks
from wordlebot._store.matches import restored
from wordlebot._store.records import Record, Setup


def answers_of(match: Match, setup: Setup) -> tuple[str, ...]:
    """As far as the player has seen them. Empty if they have not, so a review spoils nothing."""
    return found_answers(match) if match.solved else setup.secrets


def reviewed(
    match: Match, setup: Setup, answers: tuple[str, ...], grids: tuple[Pasted, ...]
) -> Review:
    match = admitting(match, answers)
    with progress("Reviewing") as bar:
        return review(new_bot(match, setup), match, grids, bar)


def show_review(
    match: Match,
    setup: Setup,
    answers: tuple[str, ...],
    grids: tuple[Pasted, ...],
    settings: Settings,
    *,
    discreet: bool = False,
) -> None:
    """A `discreet` review names no word that may still be the answer."""
    result, bots = reviewed(match, setup, answers, grids), _bots_game(match, setup, answers, grids)
    name = f"{titles.title(setup)}, with friends' grids" if any_used(grids) else titles.title(setup)
    show(view.review(result, name, bots, settings.look, discreet=discreet))


def rate(record: Record, answers: tuple[str, ...] = ()) -> Marks:
    match, setup = restored(record, silently), record.setup
    answers = answers or answers_of(match, setup)
    known = answer_on(setup.day, silently) if not answers and setup.recipe.uses_history else None
    if known and fits(match, Secret((known,))):
        answers = (known,)
    match = admitting(match, answers)
    result = review(new_bot(match, setup), match, record.grids)
    bots = _bots_game(match, setup, answers, record.grids)
    marks = Marks(result.skill, result.luck, len(bots.guesses) if bots else None)
    try:
        add_marks(record, marks, warn)
    except WordlebotError as error:
        warn(f"{error}; the game will be rated again next time")
    return marks


def _bots_game(
    match: Match, setup: Setup, answers: tuple[str, ...], grids: tuple[Pasted, ...]
) -> Match | None:
    """The same puzzle as the bot would have played it, if its answers are known."""
    if not (answers or setup.absurdle):
        return None
    start = informed(rewound(admitting(match, answers), 0), grids)
    return solve(
        new_bot(start, setup), start, Absurdle() if setup.absurdle else Secret(answers)
    ).match
