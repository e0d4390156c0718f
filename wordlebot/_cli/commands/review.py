"""`wordlebot review`: the skill and the luck in each turn of a game."""

import os
from dataclasses import replace
from datetime import date
from functools import partial
from pathlib import Path
from typing import Annotated

from typer import Argument, Option

from wordlebot._cli.context import DayNeed, GameContext, take_any_picture, want_games_like
from wordlebot._cli.options import Answer, AsJson, Clipboard, MatchOptions, Plain, ThemeName
from wordlebot._cli.output import at_terminal, present, progress_bar, say, warn
from wordlebot._cli.prompt.questions import ask_for_answer, confirm
from wordlebot._cli.views.review import draw_review
from wordlebot._cli.views.review_details import draw_details
from wordlebot._daily.calendar import puzzle_on
from wordlebot._game.match import Match
from wordlebot._messages import BadOption, WordlebotError, quote
from wordlebot._pictures.names import read_dropped_path
from wordlebot._play.arguments import read_account, read_answers
from wordlebot._play.setup import Occasion
from wordlebot._record.record import Record
from wordlebot._record.reviews import replay_for_review
from wordlebot._review.report import ReviewReport
from wordlebot._review.review import GameReview, review_game


def review(
    today: date,
    options: MatchOptions,
    played: Annotated[
        list[str] | None,
        Argument(
            metavar="[WORD[:CLUE]]... | PICTURE",
            help="The guesses, or a screenshot. Without any, the last game played.",
        ),
    ] = None,
    clipboard: Clipboard = False,
    answer: Answer = None,
    card: Annotated[
        str | None,
        Option(
            "--card", metavar="FILE.png", help="Also draw a picture to share. It spoils nothing."
        ),
    ] = None,
    theme: ThemeName = None,
    plain: Plain = None,
    verbose: Annotated[bool, Option("--verbose", "-v", help="Give all the figures.")] = False,
    as_json: AsJson = False,
) -> None:
    """See how good each guess of a game was, and why.

    Example: wordlebot review crane moist camel
    """
    card_path = None if card is None else _choose_card_path(card, played or [])
    options, played = take_any_picture(
        options, today, played, clipboard, DayNeed.IF_KNOWN, draws=as_json, theme=theme
    )
    record = Record(today, warn)
    saved = None if played else record.find_finished(options.day, want_games_like(options, record))
    context = GameContext.from_options(options, today, saved, theme=theme, plain=plain)
    if played:
        context = context if options.day else context.without_date()
        account = read_account(played, answer, context.match, context.settings.emoji)
        context.warn_of_blue(played)
        ask = ask_for_answer(context.match.vocabulary)
        typed = replay_for_review(record, context.setup, context.match, account, ask)
        with context.explain_standing_hard_mode():
            typed.match.check_guesses(warn)
        context, match, answers = replace(context, setup=typed.setup), typed.match, typed.answers
    else:
        match, answers = context.match, read_answers(answer, context.match)
        match.check_fits(answers)
    shown = show_review(context, match, answers, as_json=as_json, verbose=verbose)
    if card_path:
        _save_card(context, shown, card_path)


def show_review(
    context: GameContext,
    match: Match,
    answers: tuple[str, ...] = (),
    *,
    as_json: bool = False,
    verbose: bool = False,
) -> GameReview:
    setup, saved = context.setup, context.saved
    grids = saved.grids if saved else ()
    with progress_bar("Reviewing", hidden=context.settings.plain) as bar:
        bot = setup.new_bot(match)
        puzzle = None if setup.kind == Occasion.UNDATED else puzzle_on(setup.day)
        result = review_game(bot, match, answers or setup.secrets, grids, bar, puzzle=puzzle)
    title = f"{setup.title}, with friends' grids" if saved and saved.used_grids else setup.title
    draw = partial(draw_details if verbose else draw_review, theme=context.settings.active_theme)
    present(ReviewReport(result, title, can_go_on=bool(saved)), draw, as_json)
    return result


def _choose_card_path(text: str, played: list[str]) -> Path:
    from wordlebot._review.card import (  # late, as it brings Pillow
        check_card_path,
        holds_other_picture,
    )

    check_card_path(path := Path(os.path.expanduser(text)))  # noqa: PTH111 (Path's own raises)
    pictures = filter(None, map(read_dropped_path, played))
    if path.exists() and any(one.exists() and path.samefile(one) for one in pictures):
        raise BadOption("the card would replace the screenshot, so give it another name")
    question = f"{quote(path.name)} is a picture of yours, and no card. Replace it?"
    if at_terminal() and holds_other_picture(path) and not confirm(question, default=False):
        raise WordlebotError("I left it alone. To review a screenshot, name it before --card")
    return path


def _save_card(context: GameContext, review: GameReview, path: Path) -> None:
    from wordlebot._review.card import (  # late, as it brings Pillow
        CardColours,
        draw_card,
        save_card,
    )

    theme = context.settings.active_theme
    palette = CardColours.around(theme.true_colours, is_light=theme.is_light)
    save_card(draw_card(review, context.setup.share_name, palette), path)
    say(f"The card is in {path}", stderr=True)
