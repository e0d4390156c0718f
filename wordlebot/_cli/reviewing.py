"""Reviews a game: to show it, or to keep its marks for the stats."""

from wordlebot._analysis.review import Review, admitting, review
from wordlebot._analysis.solve import solve
from wordlebot._analysis.stats import Marks
from wordlebot._cli.screen import progress, show, warn
from wordlebot._cli.settings import Settings
from wordlebot._cli.starting import new_bot
from wordlebot._cli.views import review as view
from wordlebot._cli.views import titles
from wordlebot._daily.pasted import Pasted, informed
from wordlebot._reporting import Progress, silently
from wordlebot._rules.hosts import Absurdle, Secret, fits
from wordlebot._rules.match import Match, rewound
from wordlebot._store.history import answer_on
from wordlebot._store.marks import add_marks
from wordlebot._store.matches import restored
from wordlebot._store.records import Record, Setup


def answers_of(match: Match, setup: Setup) -> tuple[str, ...]:
    """As far as the player has seen them. Empty if they have not, so a review spoils nothing."""
    return tuple(board.turns[-1].guess for board in match.boards) if match.solved else setup.secrets


def reviewed(
    match: Match,
    setup: Setup,
    answers: tuple[str, ...],
    grids: tuple[Pasted, ...] = (),
    progress: Progress = silently,
    *,
    with_bots_game: bool = True,
) -> tuple[Review, Match | None]:
    """The review, and the bot's own game if it can be played."""
    match = admitting(match, answers)
    bot = new_bot(match, setup)
    host = Absurdle() if setup.absurdle else Secret(answers) if answers else None
    start = informed(rewound(match, 0), grids)
    result = review(bot, match, grids, progress)
    return result, solve(bot, start, host).match if host and with_bots_game else None


def rate(record: Record, answers: tuple[str, ...] = ()) -> Marks:
    match, setup = restored(record, silently), record.setup
    answers = answers or answers_of(match, setup)
    known = answer_on(setup.day, silently) if not answers and setup.recipe.uses_history else None
    if known and fits(match, Secret((known,))):
        answers = (known,)
    result, bots = reviewed(match, setup, answers, record.grids)
    marks = Marks(result.skill, result.luck, len(bots.guesses) if bots else None)
    add_marks(record, marks, warn)
    return marks


def show_review(
    match: Match,
    setup: Setup,
    answers: tuple[str, ...],
    grids: tuple[Pasted, ...],
    settings: Settings,
) -> None:
    with progress("Reviewing") as bar:
        result, bots = reviewed(match, setup, answers, grids, bar)
    with_grids = any(pasted.used_from is not None for pasted in grids)
    name = f"{titles.title(setup)}, with friends' grids" if with_grids else titles.title(setup)
    show(view.review(result, name, bots, settings.look))
