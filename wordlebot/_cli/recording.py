"""Takes games into the record for a command, and completes a lost one with its answer."""

from wordlebot._cli.context import GameContext
from wordlebot._cli.output import at_terminal, say_error
from wordlebot._cli.prompt.terminal import ask
from wordlebot._intake.accounts import Batch
from wordlebot._intake.missed_words import add_missed_words, lacks_answers
from wordlebot._intake.player import Player
from wordlebot._intake.settling import settle
from wordlebot._intake.storing import Logged, store
from wordlebot._messages import WordlebotError
from wordlebot._play.arguments import read_answers
from wordlebot._record.saved_games import SavedGame


def log_batch(context: GameContext, batch: Batch, player: Player) -> Logged:
    """Settle and store games, in the context's mode and in any theme that a flag names."""
    with context.explain_standing_hard_mode():
        settled = settle(batch, context.record, player, knows_mode=context.knows_mode)
    theme = context.settings.theme if context.settings.is_from_flag("theme") else ""
    return store(settled, context.record, theme)


def ask_for_missed_words(context: GameContext, game: SavedGame) -> SavedGame:
    """On a terminal, ask for the answer of a lost game that lacks it, and keep it with the game."""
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
