"""Saves games in the player's record, and asks for the answer of a game that was lost."""

from wordlebot._cli.context import GameContext
from wordlebot._cli.output import at_terminal, say, say_error
from wordlebot._cli.prompt.questions import confirm
from wordlebot._cli.prompt.terminal import ask
from wordlebot._intake.accounts import Batch, DatedAccount
from wordlebot._intake.days import Calendar
from wordlebot._intake.missed_words import add_missed_words, lacks_answers
from wordlebot._intake.player import Player
from wordlebot._intake.settling import settle
from wordlebot._intake.storing import Logged, store
from wordlebot._messages import WordlebotError
from wordlebot._play.arguments import read_answers
from wordlebot._record.mending import remove_game
from wordlebot._record.saved_games import SavedGame


def log_batch(context: GameContext, batch: Batch, player: Player) -> Logged:
    """Save a batch of games in the player's record, after asking about anything in doubt.

    If `--theme` was given, that theme is saved with the games for their share texts.
    """
    with context.explain_standing_hard_mode():
        settled = settle(batch, context.record, player, knows_mode=context.knows_mode)
    theme = context.settings.theme if context.settings.is_from_flag("theme") else ""
    logged = store(settled, context.record, theme)
    if batch.is_single and logged.recorded:
        _offer_to_remove_copies(context, batch.accounts[0])
    return logged


def ask_for_missed_words(context: GameContext, game: SavedGame) -> SavedGame:
    """If a game was lost and its answer is unknown, ask for the answer and save it.

    Return the game, with the answer if one was typed. Nothing is asked without a terminal.
    """
    if not (at_terminal() and lacks_answers(game)):
        return game
    match = context.restore_match(game)
    wanted = "were the words, in order" if match.has_several_boards else "was the word"
    while typed := ask(f"The game was lost. What {wanted}? Enter skips this:").strip():
        try:
            return add_missed_words(context.record, game, match, read_answers(typed, match))
        except WordlebotError as error:
            say_error(error)
    return game


def _offer_to_remove_copies(context: GameContext, dated: DatedAccount) -> None:
    """If a screenshot's game is also recorded on another day, offer to remove that copy.

    The screenshot may have been recorded earlier under the wrong date.
    """
    # This check applies only to a screenshot whose day was given with `--date`.
    if not (dated.name and dated.day and dated.may_replace):
        return
    for copy in Calendar(context.record, dated.setup).find_copies(dated.account, dated.day):
        also = f"The same game is also recorded on {copy.setup.day}."
        if at_terminal() and confirm(f"{also} Take it off that day?"):
            remove_game(context.record, copy.setup.day, copy.setup.series)
        elif not at_terminal():
            say(f"{also} To take it off: {copy.setup.write_games_command('remove')}", stderr=True)
