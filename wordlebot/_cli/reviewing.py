"""Shows the review of a game, and saves its card."""

import os
from functools import partial
from pathlib import Path

from wordlebot._cli.context import GameContext
from wordlebot._cli.output import at_terminal, present, progress_bar, say
from wordlebot._cli.prompt.questions import confirm
from wordlebot._cli.views.games import tell_card_saved
from wordlebot._cli.views.review import draw_review
from wordlebot._cli.views.review_details import draw_details
from wordlebot._game.match import Match
from wordlebot._messages import BadOption, WordlebotError, quote
from wordlebot._record.reviews import review_match
from wordlebot._review.report import ReviewReport
from wordlebot._review.review import GameReview


def show_review(
    context: GameContext,
    match: Match,
    answers: tuple[str, ...] = (),
    *,
    as_json: bool = False,
    verbose: bool = False,
) -> GameReview:
    """Review a match of the context's setup, which is its saved game if it has one."""
    setup, saved = context.setup, context.saved
    answers = answers or (saved.answers if saved else ())
    with progress_bar("Reviewing", hidden=context.settings.plain) as bar:
        review = review_match(setup, match, answers, saved.grids if saved else (), bar)
    title = f"{setup.title}, with friends' grids" if saved and saved.used_grids else setup.title
    draw = partial(draw_details if verbose else draw_review, theme=context.settings.active_theme)
    present(ReviewReport(review, title, can_go_on=bool(saved)), draw, as_json)
    return review


def choose_card_path(text: str, screenshot: Path | None) -> Path:
    """Check the path of a card before any work is done, so that no picture is lost to it."""
    # Late, as it brings Pillow.
    from wordlebot._review.card import check_card_path, holds_other_picture

    path = Path(os.path.expanduser(text))  # noqa: PTH111 (Path's own raises)
    check_card_path(path)
    if screenshot and screenshot.exists() and path.exists() and path.samefile(screenshot):
        raise BadOption("the card would replace the screenshot, so give it another name")
    question = f"{quote(path.name)} is a picture of yours, and no card. Replace it?"
    if at_terminal() and holds_other_picture(path) and not confirm(question, default=False):
        raise WordlebotError("I left it alone. To review a screenshot, name it before --card")
    return path


def write_card(context: GameContext, review: GameReview, path: Path) -> None:
    # Late, as it brings Pillow.
    from wordlebot._review.card import CardColours, draw_card, save_card

    theme = context.settings.active_theme
    palette = CardColours.around(theme.true_colours, is_light=theme.is_light)
    save_card(draw_card(review, context.setup.share_name, palette), path)
    say(tell_card_saved(path, context.setup, review.end.outcome), stderr=True)
