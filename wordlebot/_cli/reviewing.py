"""Shows the review of a game, and saves the review's card, which is a picture to share."""

from functools import partial
from pathlib import Path

from wordlebot._cli.cards import find_card_colours
from wordlebot._cli.context import GameContext
from wordlebot._cli.output import present, progress_bar, say
from wordlebot._cli.prompt.review_questions import explore_review
from wordlebot._cli.views.games import tell_card_saved
from wordlebot._cli.views.opened_turn import draw_opened_turn
from wordlebot._cli.views.review import draw_review
from wordlebot._cli.views.review_details import draw_details
from wordlebot._game.match import Match
from wordlebot._ratings.reviews import review_match
from wordlebot._review.opened_turn import OpenedTurn
from wordlebot._review.report import ReviewReport
from wordlebot._review.review import GameReview


def make_report(context: GameContext, match: Match, answers: tuple[str, ...] = ()) -> ReviewReport:
    """Review a match, and return the review with a title, ready to be shown.

    If the context holds a saved game, the review uses the friends' share grids that were saved with
    that game. It also uses that game's answers, unless `answers` is given.
    """
    setup = context.setup
    saved = context.saved
    answers = answers or (saved.answers if saved else ())
    with progress_bar("Reviewing", hidden=context.settings.plain) as bar:
        review = review_match(setup, match, answers, saved.grids if saved else (), bar)
    title = f"{setup.title}, with friends' grids" if saved and saved.used_grids else setup.title
    return ReviewReport(review, title, can_go_on=bool(saved))


def show_review(
    context: GameContext, report: ReviewReport, *, as_json: bool = False, verbose: bool = False
) -> None:
    draw = partial(draw_details if verbose else draw_review, theme=context.settings.active_theme)
    present(report, draw, as_json)


def review_and_explore(context: GameContext, match: Match) -> None:
    """Show the review of a match, and then let the player pick turns to see in more detail."""
    show_review(context, report := make_report(context, match))
    explore_review(report, context.settings.active_theme)


def show_turn(context: GameContext, opened: OpenedTurn, *, as_json: bool) -> None:
    present(opened, partial(draw_opened_turn, theme=context.settings.active_theme), as_json)


def write_card(context: GameContext, review: GameReview, path: Path) -> None:
    # These are imported here because they use Pillow, which is slow to load.
    from wordlebot._review.canvas import save_card
    from wordlebot._review.card import draw_card

    palette = find_card_colours(context.settings.active_theme)
    save_card(draw_card(review, context.setup.share_name, palette), path)
    say(tell_card_saved(path, context.setup, review.end.outcome), stderr=True)
