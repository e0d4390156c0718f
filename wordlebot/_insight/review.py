"""Splits the length of a game into what was to be expected, skill and luck."""

from collections.abc import Sequence
from dataclasses import dataclass

from wordlebot._errors import WordlebotError
from wordlebot._insight.adviser import compare, propose, widened
from wordlebot._rules.clues import clue_for
from wordlebot._rules.game import Game
from wordlebot._search.advice import Progress, silently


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


def review(
    game: Game, guesses: Sequence[str], answer: str, progress: Progress = silently
) -> Review:
    if answer in guesses[:-1]:
        raise WordlebotError(f"the game was over at {game.vocabulary.show(answer)}, the answer")
    games = [game]
    for guess in guesses:
        games.append(games[-1].play(guess, clue_for(guess, answer)))

    best, expected, played = list[str](), list[float](), list[float]()
    for before, guess in zip(games, [*guesses, ""], strict=True):
        progress(len(best), len(games))
        if before.solved:
            expected.append(0.0)
            break
        before = widened(before)
        best.append(propose(before)[0])
        ours, theirs = compare(before, [best[-1], guess or best[-1]])
        expected.append(ours.expected_guesses)
        # The bot's move may be longer on average and still be better, because it loses less.
        played.append(max(theirs.expected_guesses, ours.expected_guesses))

    turns = tuple(
        ReviewedTurn(
            *after.turns[-1],
            remaining=len(widened(after).candidates),
            best=best[turn],
            given_up=played[turn] - expected[turn],
            luck=played[turn] - 1 - expected[turn + 1],
        )
        for turn, after in enumerate(games[1:])
    )
    return Review(expected[0], turns, expected[-1])
