"""`wordlebot review`: the skill and the luck in each turn of a game."""

from contextlib import suppress
from dataclasses import replace
from datetime import date
from pathlib import Path
from typing import Annotated

from typer import Argument, Option

from wordlebot._cli.cards import choose_card_path
from wordlebot._cli.context import GameContext, find_picture_argument, want_games_like
from wordlebot._cli.options import Answer, AsJson, Clipboard, MatchOptions, Plain, ThemeName, Yes
from wordlebot._cli.output import at_terminal, say, warn
from wordlebot._cli.prompt.player import find_player
from wordlebot._cli.prompt.questions import confirm
from wordlebot._cli.prompt.review_questions import explore_review
from wordlebot._cli.recording import ask_for_missed_words, log_batch
from wordlebot._cli.reviewing import (
    make_report,
    show_review,
    show_turn,
    write_card,
)
from wordlebot._cli.views.games import tell_logged_game
from wordlebot._game.evidence import Account
from wordlebot._game.match import Match
from wordlebot._intake.accounts import Batch, DatedAccount
from wordlebot._intake.days import Calendar
from wordlebot._intake.player import NotRecorded
from wordlebot._messages import BadOption
from wordlebot._play.arguments import read_account, read_answers
from wordlebot._play.setup import Occasion
from wordlebot._ratings.rating import keep_marks
from wordlebot._ratings.reviews import replay_for_review
from wordlebot._record.record import Record
from wordlebot._review.opened_turn import OpenedTurn
from wordlebot._review.review import GameReview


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
    turn: Annotated[
        int | None,
        Option("--turn", metavar="N", help="Open one turn: its words and its best guesses."),
    ] = None,
    tried: Annotated[
        str | None,
        Option("--try", metavar="WORD", help="With --turn: see what another word would have done."),
    ] = None,
    card: Annotated[
        str | None,
        Option(
            "--card", metavar="FILE.png", help="Also draw a picture to share. It spoils nothing."
        ),
    ] = None,
    yes: Yes = False,
    theme: ThemeName = None,
    plain: Plain = None,
    verbose: Annotated[bool, Option("--verbose", "-v", help="Give all the figures.")] = False,
    as_json: AsJson = False,
) -> None:
    """See how good each guess of a game was, and why.

    Example: wordlebot review crane moist camel
    """
    if tried is not None and turn is None:
        raise BadOption("--try needs --turn N, to say in which turn to try the word")
    picture = find_picture_argument(played, clipboard)
    card_path = None if card is None else choose_card_path(card, picture)
    saved = None
    dated = None
    if not (played or clipboard):
        record = Record(today, warn)
        saved = record.find_finished(options.day, want_games_like(options, record))
    context = GameContext.from_options(options, today, saved, theme=theme, plain=plain)
    if context.saved:
        match = context.match
        answers = read_answers(answer, context.match)
        match.check_fits(answers)
        if not (answers or as_json):
            context = replace(context, saved=ask_for_missed_words(context, context.saved))
    else:
        if picture or not played:
            context, dated = _take_picture(context, picture, answer, yes, draws=as_json)
            account = dated.account
            day = dated.day
        else:
            account = read_account(played, answer, context.match, context.settings.emoji)
            context.warn_of_blue(played)
            day = options.day
        context, match, answers = _replay(context if day else context.without_date(), account)
    report = make_report(context, match, answers)
    is_asked = at_terminal() and not as_json
    if turn is None:
        show_review(context, report, as_json=as_json, verbose=verbose)
    else:
        show_turn(context, OpenedTurn(report, turn, tried), as_json=as_json)
    if card_path:
        write_card(context, report.review, card_path)
    if dated and (yes or is_asked):
        with suppress(NotRecorded, EOFError):
            _offer_to_record(context, dated, report.review, yes)
    if is_asked and turn is None and not (card_path or yes):
        explore_review(report, context.settings.active_theme)


def _take_picture(
    context: GameContext, path: Path | None, answer: str | None, yes: bool, *, draws: bool
) -> tuple[GameContext, DatedAccount]:
    # This is imported here because it uses Pillow, which is slow to load.
    from wordlebot._cli.pictures import read_shown_game

    shown = read_shown_game(context, path, accepts_offers=yes)
    if draws:
        shown.draw()
    empty = shown.context.match
    shown = shown.with_answers(read_answers(answer, empty))
    if shown.dated.is_finished:
        try:
            shown = shown.with_day(find_player(empty.vocabulary, accepts_offers=yes))
        except NotRecorded:
            if not at_terminal():
                say("Its day is in doubt, so it has no number. Add --date or --yes.", stderr=True)
    return shown


def _replay(context: GameContext, account: Account) -> tuple[GameContext, Match, tuple[str, ...]]:
    player = find_player(context.match.vocabulary, accepts_offers=False)
    typed = replay_for_review(
        context.record, context.setup, context.match, account, player.name_answer
    )
    with context.explain_standing_hard_mode():
        typed.match.check_guesses(warn)
    return replace(context, setup=typed.setup), typed.match, typed.answers


def _offer_to_record(
    context: GameContext, dated: DatedAccount, review: GameReview, yes: bool
) -> None:
    """Offer to record the finished game from a screenshot, unless it is already recorded.

    If a different game is recorded for that day, ask whether to replace that game.
    """
    if not (dated.day and dated.is_finished and context.setup.kind == Occasion.PUZZLE):
        return
    calendar = Calendar(context.record, context.setup)
    if calendar.is_recorded(dated.account, dated.day):
        return
    is_free = not calendar.find_rival(dated.account, dated.day)
    if is_free and not (yes or confirm(f"Record it as your game of {dated.day}?")):
        return
    batch = Batch([replace(dated, may_replace=False)], context.match)
    player = find_player(context.match.vocabulary, accepts_offers=yes)
    [logged] = log_batch(context, batch, player).games
    for line in f"Recorded as your game of {dated.day}.", *tell_logged_game(logged, context.record):
        say(line, stderr=True)
    if review.answers:
        keep_marks(context.record, logged.game, review)
    else:
        ask_for_missed_words(context, logged.game)
