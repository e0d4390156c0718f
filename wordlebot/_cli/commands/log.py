"""`wordlebot games log`: records games that were played elsewhere, one or a whole table."""

import os
from datetime import date
from pathlib import Path
from typing import Annotated

from typer import Argument

from wordlebot._cli.context import DayNeed, GameContext, take_any_picture
from wordlebot._cli.options import Answer, Clipboard, Force, MatchOptions, ThemeName
from wordlebot._cli.output import at_terminal, rating_bar, say, say_verbatim
from wordlebot._cli.prompt.questions import ask_for_answer, confirm
from wordlebot._cli.views.games import tell_logged_game, tell_logged_table
from wordlebot._game.letters import is_word
from wordlebot._messages import BadOption, quote
from wordlebot._play.arguments import read_account
from wordlebot._record.logbook import Logbook
from wordlebot._record.marks import find_marks
from wordlebot._record.record import Standing


def log(
    today: date,
    options: MatchOptions,
    played: Annotated[
        list[str] | None,
        Argument(
            metavar="WORD[:CLUE]... | FILE | FOLDER",
            help="Your guesses in order, a table of games, a screenshot, or a folder of them.",
        ),
    ] = None,
    clipboard: Clipboard = False,
    answer: Answer = None,
    force: Force = False,
    theme: ThemeName = None,
) -> None:
    """Record a game that you played elsewhere, or a whole table of them.

    Example: wordlebot games log crane prose drive tribe --date 2026-08-17
    """
    options, played = take_any_picture(
        options, today, played, clipboard, DayNeed.ALWAYS, theme=theme
    )
    if not played:
        raise BadOption("give your guesses, a table of games, a screenshot or a folder of them")
    context = GameContext.from_options(options, today, theme=theme)
    if len(played) == 1 and _names_a_file(played[0], context):
        if answer or options.day:
            raise BadOption(
                f"{'--answer' if answer else '--date'} makes no sense with a table or a folder"
            )
        path = Path(os.path.expanduser(played[0]))  # noqa: PTH111 (Path's own raises)
        _log_file(context, path, force)
    else:
        _log_game(context, played, answer)


def _names_a_file(text: str, context: GameContext) -> bool:
    if os.path.lexists(text) and is_word(text) and text.lower() in context.match.vocabulary:
        win = f"{text}:{'g' * context.match.vocabulary.length}"
        raise BadOption(f"{quote(text)} is both a word and a path: write ./{text}, or {win}")
    return os.path.lexists(text) or (any(sign in text for sign in "./\\") and ":" not in text[2:])


def _log_game(context: GameContext, played: list[str], answer: str | None) -> None:
    empty, settings = context.match, context.settings
    logbook = Logbook(context.record, context.setup, context.knows_mode, lambda: empty)
    account = read_account(played, answer, empty, settings.emoji)
    context.warn_of_blue(played)
    with context.explain_standing_hard_mode():
        logged = logbook.log_game(account, ask_for_answer(empty.vocabulary))
    say_verbatim(logged.game.share_text(settings.active_theme.emoji))
    for line in tell_logged_game(logged):
        say(line, stderr=True)
    if logged.standing is Standing.COUNTS and not logged.was_there and at_terminal():
        say()
        say(f"This counts as your game of {logged.game.setup.day}. See wordlebot review", "dim")
    logbook.rate_game(logged)


def _log_file(context: GameContext, path: Path, force: bool) -> None:
    logbook = Logbook(context.record, context.setup, context.knows_mode, lambda: context.match)
    names_words = context.settings.is_from_flag("words")
    if path.is_dir():
        from wordlebot._cli.pictures import take_folder  # late, as it brings Pillow

        accounts = take_folder(context, path)
        logged = logbook.log_accounts(path, accounts, _ask_about_hard_mode, force=force)
    else:
        logged = logbook.log_file(path, _ask_about_hard_mode, names_words=names_words, force=force)
    for line in tell_logged_table(logged):
        say(line)
    if logged.to_rate:
        with rating_bar() as bar:
            find_marks(context.record, logged.to_rate, bar, rate_all=True)
        say("See what they show: wordlebot insights", "dim")


def _ask_about_hard_mode(keeping: int, games: int) -> bool | None:
    question = f"{keeping:,} of {games:,} games keep to hard mode. Did you play in it?"
    return confirm(question, default=None) if at_terminal() else None
