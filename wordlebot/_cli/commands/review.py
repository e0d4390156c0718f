"""`wordlebot review`: the skill and the luck in each turn of a game."""

from dataclasses import replace
from datetime import date
from typing import Annotated

from typer import Argument, Option

from wordlebot._cli.context import GameContext, take_any_picture, want_games_like
from wordlebot._cli.options import Answer, AsJson, Clipboard, MatchOptions, ThemeName
from wordlebot._cli.output import progress_bar, say_json, show, warn
from wordlebot._cli.prompt.questions import ask_for_answer
from wordlebot._cli.views.review import draw_review
from wordlebot._cli.views.review_details import draw_details
from wordlebot._game.match import Match
from wordlebot._play.arguments import read_account, read_answers
from wordlebot._record.record import Record
from wordlebot._record.reviews import replay_for_review
from wordlebot._review.published import review_as_json
from wordlebot._review.review import review_game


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
    theme: ThemeName = None,
    verbose: Annotated[bool, Option("--verbose", "-v", help="Give all the figures.")] = False,
    as_json: AsJson = False,
) -> None:
    """See how good each guess of a game was, and why.

    Example: wordlebot review crane moist camel
    """
    options, played = take_any_picture(
        options, today, played, clipboard, needs_day=False, draws=as_json, theme=theme
    )
    record = Record(today, warn)
    saved = None if played else record.find_finished(options.day, want_games_like(options, record))
    context = GameContext.from_options(options, today, saved, theme=theme)
    if played:
        context = context if options.day else context.without_date()
        account = read_account(played, answer, context.match, context.settings.emoji)
        ask = ask_for_answer(context.match.vocabulary)
        typed = replay_for_review(record, context.setup, context.match, account, ask)
        with context.explain_standing_hard_mode():
            typed.match.check_guesses(warn)
        context, match, answers = replace(context, setup=typed.setup), typed.match, typed.answers
    else:
        match, answers = context.match, read_answers(answer, context.match)
        match.check_fits(answers)
    show_review(context, match, answers, as_json=as_json, verbose=verbose)


def show_review(
    context: GameContext,
    match: Match,
    answers: tuple[str, ...] = (),
    *,
    as_json: bool = False,
    verbose: bool = False,
) -> None:
    setup, saved = context.setup, context.saved
    grids = saved.grids if saved else ()
    with progress_bar("Reviewing", hidden=context.settings.plain) as bar:
        result = review_game(setup.new_bot(match), match, answers or setup.secrets, grids, bar)
    is_unknown = not (result.answers or match.variant.host)
    if as_json:
        say_json(review_as_json(result, keep_secret=is_unknown and not match.outcome.is_over))
        return
    title = f"{setup.title}, with friends' grids" if saved and saved.used_grids else setup.title
    # A saved game that is lost can still be played on, so its review keeps the word back too.
    keep_secret = is_unknown and (bool(saved) or not match.outcome.is_over)
    draw = draw_details if verbose else draw_review
    show(draw(result, title, context.settings.active_theme, keep_secret=keep_secret))
