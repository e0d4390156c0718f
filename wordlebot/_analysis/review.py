"""Splits the length of a game into what was to be expected, skill and luck."""

from dataclasses import dataclass, replace

from wordlebot._bot.bot import Bot, widened
from wordlebot._errors import WordlebotError
from wordlebot._reporting import Progress, silently
from wordlebot._rules.clues import Turn
from wordlebot._rules.game import Game
from wordlebot._rules.match import match_of


@dataclass(frozen=True)
class ReviewedTurn:
    guess: str
    clue: str
    remaining: int  # after the clue
    best: str
    given_up: float
    luck: float


@dataclass(frozen=True)
class Review:
    """Guesses taken + still_needed = expected_guesses + all that was given up - all the luck."""

    expected_guesses: float
    turns: tuple[ReviewedTurn, ...]
    still_needed: float  # 0 if the answer was found


def admitting(game: Game, answer: str) -> Game:
    """A game can be won with a word that no list has. Then it was the least likely of answers."""
    words = game.vocabulary
    if answer in words:
        return game
    weights = {**words.weights, answer: min(words.weights.values())}
    return replace(
        game, vocabulary=replace(words, weights=weights, guesses=(*words.guesses, answer))
    )


def review(bot: Bot, game: Game, rows: tuple[Turn, ...], progress: Progress = silently) -> Review:
    if wins := [row.guess for row in rows[:-1] if row.won]:
        raise WordlebotError(f"the game was over at {game.vocabulary.show(wins[0])}, the answer")
    games = [widened(match_of(replace(game, turns=rows[:count]))) for count in range(len(rows) + 1)]
    guesses = [row.guess for row in rows]

    best, expected, played = list[str](), list[float](), list[float]()
    for before, guess in zip(games, [*guesses, ""], strict=True):
        progress(len(best), len(games))
        if before.solved:
            expected.append(0.0)
            break
        best.append(bot.best(before).word)
        ours, theirs = bot.compare(before, [best[-1], guess or best[-1]])
        expected.append(ours.expected_guesses)
        # The bot's move may be longer on average and still be better, because it loses less.
        played.append(max(theirs.expected_guesses, ours.expected_guesses))

    turns = tuple(
        ReviewedTurn(
            *after.boards[0].turns[-1],
            remaining=len(after.boards[0].candidates),
            best=best[turn],
            given_up=played[turn] - expected[turn],
            luck=played[turn] - 1 - expected[turn + 1],
        )
        for turn, after in enumerate(games[1:])
    )
    return Review(expected[0], turns, expected[-1])
