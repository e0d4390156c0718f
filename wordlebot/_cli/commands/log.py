"""`wordlebot games log`: records games that were played elsewhere, one or a whole table."""

import os
from contextlib import suppress
from dataclasses import replace
from datetime import date
from pathlib import Path
from typing import Annotated

from typer import Argument

from wordlebot._cli.context import GameContext
from wordlebot._cli.options import Answer, Force, MatchOptions, ThemeName
from wordlebot._cli.output import at_terminal, rating_bar, say, say_verbatim, warn
from wordlebot._cli.prompt.questions import ask_for_answer, confirm
from wordlebot._cli.views.games import tell_left_out, tell_logged_game, tell_logged_table
from wordlebot._game.letters import is_word
from wordlebot._game.variants import VARIANTS
from wordlebot._messages import BadOption, WordlebotError
from wordlebot._record.carried_totals import load_totals
from wordlebot._record.exports import Export, read_export
from wordlebot._record.logbook import Logbook
from wordlebot._record.marks import find_marks, load_marks, rate_game
from wordlebot._record.record import Standing
from wordlebot._wordfiles.text import read_text


def log(
    today: date,
    played: Annotated[
        list[str],
        Argument(
            metavar="WORD[:CLUE]... | FILE", help="Your guesses in order, or a table of games."
        ),
    ],
    options: MatchOptions,
    answer: Answer = None,
    force: Force = False,
    theme: ThemeName = None,
) -> None:
    """Record a game that you played elsewhere, or a whole table of them.

    Example: wordlebot games log crane prose drive tribe --date 2026-08-17
    """
    context = GameContext.from_options(options, today, theme=theme)
    if len(played) == 1 and _names_a_file(played[0], context):
        if answer or options.day:
            raise BadOption(f"{'--answer' if answer else '--date'} makes no sense with a table")
        path = Path(os.path.expanduser(played[0]))  # noqa: PTH111 (Path's own raises)
        _log_file(context, options, path, force)
    else:
        _log_game(context, played, answer)


def _names_a_file(text: str, context: GameContext) -> bool:
    if is_word(text.strip()):
        return os.path.lexists(text) and text.lower() not in context.match.vocabulary
    return os.path.lexists(text) or (any(sign in text for sign in "./\\") and ":" not in text[2:])


def _open_logbook(context: GameContext) -> Logbook:
    knows_mode = context.settings.sources["hard"] != "default"
    return Logbook(context.record, context.setup, context.match, knows_mode)


def _log_game(context: GameContext, played: list[str], answer: str | None) -> None:
    account, record = context.read_account(played, answer), context.record
    with context.explain_standing_hard_mode():
        logged = _open_logbook(context).log_game(account, ask_for_answer(context.match.vocabulary))
    game, setup = logged.game, logged.game.setup
    say_verbatim(game.share_text(context.settings.active_theme.emoji))
    standing = record.find_standing(game)
    for line in tell_logged_game(logged, standing, record.list_counted(setup.series, setup.day)):
        say(line, stderr=True)
    if standing is Standing.COUNTS:
        carried = load_totals(warn) if setup.is_nyt_game else None
        if carried and setup.day <= carried.through:
            warn(f"your NYT totals already include {setup.day}, so only your marks change")
        if load_marks([game], warn) == [None]:
            with suppress(WordlebotError):
                rate_game(game, context.today, warn, logged.answers)


def _log_file(context: GameContext, options: MatchOptions, path: Path, force: bool) -> None:
    if export := read_export(text := read_text(path)):
        context = GameContext.from_options(_with_series_of(export, options), context.today)
        logged = _open_logbook(context).log_export(path, export, force=force)
    else:
        if context.match.has_several_boards:
            raise BadOption("a table holds games of one board; log others one by one")
        logged = _open_logbook(context).log_table(path, text, _ask_about_hard_mode, force=force)
    is_json = text.lstrip().startswith(("[", "{"))
    for line in tell_left_out(logged.left_out, "entry" if is_json else "line"):
        warn(line)
    games = logged.recorded + logged.present
    if logged.left_out and not games:
        raise WordlebotError(f"{path} has no game that can be recorded")
    for line in tell_logged_table(logged):
        say(line)
    if games and not logged.mode_in_doubt:
        with rating_bar() as bar:
            find_marks(context.record, games, bar, rate_all=True)
        say("See what they show: wordlebot insights", "dim")


def _with_series_of(export: Export, options: MatchOptions) -> MatchOptions:
    """Take the kind of game from an export. The player may name a list that has moved."""
    flags = {export.variant: True} if export.variant in vars(options).keys() - {"boards"} else {}
    if export.words is None or export.variant not in VARIANTS:
        return options
    words, length = options.words or export.words, options.length or export.length
    return replace(options, words=words, length=length, boards=export.boards, **flags)  # type: ignore[arg-type]


def _ask_about_hard_mode(keeping: int, games: int) -> bool | None:
    question = f"{keeping:,} of {games:,} games keep to hard mode. Did you play in it?"
    return confirm(question, default=None) if at_terminal() else None
