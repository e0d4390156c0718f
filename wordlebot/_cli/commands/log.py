"""`wordlebot games log`: records games that were played elsewhere, one or many."""

import os
from collections.abc import Sequence
from contextlib import suppress
from datetime import date
from functools import partial
from pathlib import Path
from typing import Annotated

from typer import Argument

from wordlebot._cli.context import GameContext, find_picture_argument
from wordlebot._cli.options import Answer, Clipboard, Force, MatchOptions, Me, ThemeName, Yes
from wordlebot._cli.output import at_terminal, progress_bar, rating_bar, say, say_verbatim, warn
from wordlebot._cli.prompt.player import find_player
from wordlebot._cli.recording import ask_for_missed_words, log_batch
from wordlebot._cli.views.games import (
    tell_left_out,
    tell_logged_batch,
    tell_logged_game,
    tell_passed_over,
)
from wordlebot._game.letters import is_word
from wordlebot._intake.accounts import Batch
from wordlebot._intake.sources import take_file, take_typed_game
from wordlebot._intake.storing import Logged
from wordlebot._messages import BadOption, WordlebotError, quote
from wordlebot._play.arguments import read_account, read_answers
from wordlebot._ratings.rating import find_marks, rate_game
from wordlebot._ratings.reviews import find_missed_words
from wordlebot._record.marks import load_marks
from wordlebot._record.record import Standing
from wordlebot._user_files.paths import find_common_folder, names_a_picture, read_path


def log(
    today: date,
    options: MatchOptions,
    played: Annotated[
        list[str] | None,
        Argument(
            metavar="WORD[:CLUE]... | FILE | FOLDER",
            help="Your guesses in order, a table of games, a chat, a screenshot or a folder.",
        ),
    ] = None,
    clipboard: Clipboard = False,
    answer: Answer = None,
    me: Me = None,
    yes: Yes = False,
    force: Force = False,
    theme: ThemeName = None,
) -> None:
    """Record a game that you played elsewhere, or all those of a table or a chat.

    Example: wordlebot games log crane prose drive tribe --date 2026-08-17
    """
    played = played or []
    # The shell expands a pattern such as shots/*.png into several paths. Those pictures are handled
    # together, in the same way as a folder of pictures.
    is_album = len(played) > 1 and all(map(names_a_picture, played)) and not clipboard
    picture = None if is_album else find_picture_argument(played, clipboard)
    if not (played or clipboard):
        raise BadOption("give your guesses, a table of games, a screenshot or a folder of them")
    context = GameContext.from_options(options, today, theme=theme)
    names_file = len(played) == 1 and not picture and _names_a_file(played[0], context)
    if me is not None and not names_file:
        raise BadOption("--me goes with the export of a chat")
    if picture or not played:
        context, batch = _take_picture(context, picture, answer, yes)
    elif (is_album or names_file) and (answer or options.day):
        source = "several pictures" if is_album else "a table or a folder"
        raise BadOption(f"{'--answer' if answer else '--date'} makes no sense with {source}")
    elif is_album:
        paths = [read_path(text).absolute() for text in played]
        batch = _take_folder(context, find_common_folder(paths), paths)
    elif names_file:
        batch = _take_path(context, read_path(played[0]), me, force=force)
    else:
        account = read_account(played, answer, context.match, context.settings.emoji)
        context.warn_of_blue(played)
        batch = take_typed_game(account, context.setup, context.match, options.day)
    if force:
        batch = batch.with_leave_to_replace()
    logged = log_batch(context, batch, find_player(batch.empty.vocabulary, accepts_offers=yes))
    if batch.is_single:
        _report_game(context, logged)
    else:
        _report_many(context, logged)


def _names_a_file(text: str, context: GameContext) -> bool:
    if os.path.lexists(text) and is_word(text) and text.lower() in context.match.vocabulary:
        win = f"{text}:{'g' * context.match.vocabulary.length}"
        raise BadOption(f"{quote(text)} is both a word and a path: write ./{text}, or {win}")
    is_path = any(sign in text for sign in "./\\") and ":" not in text[2:]
    return os.path.lexists(text) or is_path or text.lower().startswith("file:/")


def _take_picture(
    context: GameContext, path: Path | None, answer: str | None, yes: bool
) -> tuple[GameContext, Batch]:
    # This is imported here because it uses Pillow, which is slow to load.
    from wordlebot._cli.pictures import read_shown_game

    shown = read_shown_game(context, path, accepts_offers=yes)
    shown.draw()
    empty = shown.context.match
    shown = shown.with_answers(read_answers(answer, empty))
    # An unfinished game will not be recorded, so there is no need to work out its day.
    if shown.dated.is_finished:
        shown = shown.with_day(find_player(empty.vocabulary, accepts_offers=yes))
    return shown.context, Batch([shown.dated], empty)


def _take_path(context: GameContext, path: Path, me: str | None, *, force: bool) -> Batch:
    """Read the games at `path`, which may hold a chat, a table or a folder of pictures."""
    # This is imported here because logging typed words or one screenshot does not need it.
    from wordlebot._intake.chats import take_chat_or_else

    is_folder = os.path.isdir(path)  # noqa: PTH112 (Path's own raises)
    take_games = partial(_take_folder if is_folder else _take_table, context, path)
    player = find_player(context.match.vocabulary, accepts_offers=False)
    return take_chat_or_else(take_games, path, context.record, player, me, force=force)


def _take_table(context: GameContext, path: Path) -> Batch:
    names_words = context.settings.is_from_flag("words")
    return take_file(
        path, context.record, context.setup, lambda: context.match, names_words=names_words
    )


def _take_folder(context: GameContext, path: Path, paths: Sequence[Path] = ()) -> Batch:
    """Read the games in the pictures of the folder `path`, or only in `paths` if that is given."""
    # These are imported here because they use Pillow and numpy, which are slow to load.
    from wordlebot._intake.pictures import gather_album, list_pictures, read_pictures

    paths = paths or list_pictures(path)
    read = []
    with progress_bar("Reading") as bar:
        for picture in read_pictures(paths, context.match):
            read.append(picture)
            bar(len(read), len(paths))
    album = gather_album(path, read, context.setup, context.match)
    for fault in album.faults:
        warn(fault)
    for number, line in enumerate(tell_passed_over(album.passed_over, len(paths))):
        say(line, "dim" if number else "")
    if not (album.batch.accounts or album.batch.left_out):
        raise WordlebotError(f"{path} has no game that can be recorded")
    return album.batch


def _report_game(context: GameContext, logged: Logged) -> None:
    [one] = logged.games
    record = context.record.quiet
    game = one.game
    say_verbatim(game.share_text(context.settings.active_theme.emoji))
    for line in tell_logged_game(one, record):
        say(line, stderr=True)
    if not find_missed_words(record, game):
        game = ask_for_missed_words(context, game)
    if record.find_standing(game) is not Standing.COUNTS:
        return
    if at_terminal() and not one.was_there:
        say()
        say(f"This counts as your game of {game.setup.day}. See wordlebot review", "dim")
    if load_marks([game], warn) == [None]:
        with suppress(WordlebotError):
            rate_game(context.record, game)


def _report_many(context: GameContext, logged: Logged) -> None:
    for line in tell_left_out(logged):
        warn(line)
    if logged.left_out and not (logged.games or logged.carried_over):
        raise WordlebotError(f"{logged.settled.batch.path} has no game that can be recorded")
    for line in tell_logged_batch(logged):
        say(line)
    if not logged.to_rate:
        return
    # This is imported here because logging a single game does not need it.
    from wordlebot._ratings.crowd_averages import find_crowd_averages

    with rating_bar() as bar:
        find_marks(context.record, logged.to_rate, bar, rate_all=True)
        find_crowd_averages(context.record, logged.to_rate, bar, work_out_all=True)
    has_marks = any(game.has_words for game in logged.to_rate)
    say(f"See what they show: wordlebot {'insights' if has_marks else 'stats'}", "dim")
