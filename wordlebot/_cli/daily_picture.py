"""Records the finished game in a screenshot, reviews it and prints its share text."""

from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path

from wordlebot._cli.context import GameContext
from wordlebot._cli.output import progress_bar, rating_bar, say, say_verbatim, warn
from wordlebot._cli.pictures import ShownGame
from wordlebot._cli.prompt.player import find_player
from wordlebot._cli.prompt.questions import confirm
from wordlebot._cli.recording import ask_for_missed_words, log_batch
from wordlebot._cli.reviewing import make_report, show_review
from wordlebot._cli.views.games import (
    tell_how_to_get_card,
    tell_logged_batch,
    tell_logged_game,
    tell_streak,
)
from wordlebot._intake.accounts import Batch
from wordlebot._intake.pictures import ReadPicture, gather_album, read_pictures
from wordlebot._intake.player import NotRecorded, Player
from wordlebot._intake.storing import LoggedGame
from wordlebot._intake.watched_folder import remember_pictures
from wordlebot._messages import pluralize
from wordlebot._pictures.reading import Reading, UnreadableBoard
from wordlebot._ratings.rating import find_marks, keep_marks
from wordlebot._ratings.reviews import find_missed_words
from wordlebot._ratings.stats import count_streak

# This many new pictures are read without asking. More would take a while, so the player is asked
# first.
_READ_UNASKED = 30


def record_and_review(shown: ShownGame, player: Player) -> None:
    """Record a picture's game, review it and print its share text.

    If the game cannot be recorded, as when its day is unknown, it is still reviewed.
    """
    try:
        shown = shown.with_day(player)
        logged = log_batch(shown.context, Batch([shown.dated], shown.context.match), player)
    except NotRecorded:
        context = shown.context if shown.dated.day else shown.context.without_date()
        say()
        show_review(context, make_report(context, context.play_account(shown.dated.account)))
        say("This game is not recorded.", "dim")
    else:
        _show_recorded_game(shown.context, logged.games[0])


def take_new_pictures(
    context: GameContext, folder: Path, new: dict[Path, str], *, accepts_offers: bool
) -> bool:
    """Read a folder's new pictures, and offer to record the games in them.

    Return whether any game was recorded.
    """
    question = f"{folder} has {len(new):,} pictures that I have not seen. Look for games in them?"
    if len(new) > _READ_UNASKED and not (accepts_offers or confirm(question)):
        remember_pictures(new.values(), warn)
        say(f"I will look only at later ones. For these: wordlebot games log {folder}", "dim")
        return False
    album = gather_album(folder, _read_with_bar(context, new), context.setup, context.match)
    for name, cause in album.batch.left_out:
        say(f"{name} seems to show a game, but {cause}.", "dim")
    player = find_player(context.match.vocabulary, accepts_offers=accepts_offers)
    logged = log_batch(context, replace(album.batch, needs_consent=True), player)
    remember_pictures(new.values(), warn)
    if not (games := [game for game in logged.games if not game.was_there]):
        return False
    if len(games) > 1:
        for line in tell_logged_batch(logged):
            say(line)
        with rating_bar() as bar:
            earlier = [game for game in logged.to_rate if game != games[-1].game]
            find_marks(context.record, earlier, bar, rate_all=True)
    _show_recorded_game(context, games[-1])
    return True


def _read_with_bar(context: GameContext, new: dict[Path, str]) -> Sequence[ReadPicture]:
    """Read the new pictures, while showing a progress bar.

    After Ctrl-C, the pictures that were found to hold no game are noted as seen, so that the next
    run skips them.
    """
    read = list[ReadPicture]()
    try:
        with progress_bar("Reading", hidden=context.settings.plain) as bar:
            for picture in read_pictures(list(new), context.match):
                read.append(picture)
                bar(len(read), len(new))
    except KeyboardInterrupt:
        no_games = [
            path for path, result in read if not isinstance(result, Reading | UnreadableBoard)
        ]
        remember_pictures((new[path] for path in no_games), warn)
        say(f"Stopped after {pluralize(len(read), 'picture')}. Next time I go on.", stderr=True)
        raise
    return read


def _show_recorded_game(context: GameContext, logged: LoggedGame) -> None:
    """Print a game's review, its share text, the streak and the command that draws its card."""
    record = context.record.quiet
    game = logged.game
    match = context.restore_match(game)
    if not find_missed_words(record, game):
        game = ask_for_missed_words(context, game)
    say()
    context = replace(context, setup=game.setup, saved=game)
    report = make_report(context, match, find_missed_words(record, game))
    show_review(context, report)
    say()
    say_verbatim(game.share_text(context.settings.active_theme.emoji))
    say()
    say(tell_streak(game, count_streak(record, game.setup.series), is_new=not logged.was_there))
    for line in tell_logged_game(logged._replace(was_there=False), record):
        say(line, "dim")
    say(tell_how_to_get_card(game, record), "dim", whole=True)
    keep_marks(context.record, game, report.review)
