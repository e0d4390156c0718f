"""The bot against a known answer."""

from wordlebot._analysis.adviser import propose, widened
from wordlebot._errors import WordlebotError
from wordlebot._reporting import Progress, silently
from wordlebot._rules.clues import clue_for
from wordlebot._rules.game import Game
from wordlebot._rules.vocabulary import Vocabulary


def read_answer(vocabulary: Vocabulary, text: str) -> str:
    if (answer := vocabulary.read(text)) not in vocabulary:
        raise WordlebotError(f"{vocabulary.show(answer)} is not in the word list {vocabulary.name}")
    return answer


def solve(
    game: Game,
    answer: str,
    opener: str | None = None,
    exact: bool = False,
    progress: Progress = silently,
) -> tuple[Game, bool]:
    """The finished game, and whether every guess that the bot chose is proven best."""
    all_proven = True
    while not game.solved:
        if opener and not game.turns:
            guess = opener
        else:
            guess, proven = propose(widened(game), exact, progress)
            all_proven &= proven
        game = game.play(guess, clue_for(guess, answer))
    return game, all_proven
