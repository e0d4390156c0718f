"""Splits the length of a game into what was to be expected, skill and luck."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from statistics import fmean
from types import MappingProxyType

from wordlebot._analysis import grading
from wordlebot._daily.pasted import Pasted, informed
from wordlebot._reporting import Progress, silently
from wordlebot._rules.match import Match, clues_due, open_boards, rewound, with_vocabulary
from wordlebot._solver.bot import Bot, widened
from wordlebot._solver.strategy import Suggestion


@dataclass(frozen=True)
class ReviewedTurn:
    """One guess, beside the bot's in the same position."""

    before: Match
    after: Match
    played: Suggestion
    best: Suggestion
    expected_after: float  # the guesses still to go, once the clues were in

    @property
    def clues(self) -> dict[int, str]:
        """By board, for those that were open."""
        row, boards = len(self.before.guesses), self.after.boards
        return {i: boards[i].turns[row].clue for i in open_boards(self.before)}

    @property
    def remaining(self) -> int:
        return sum(len(self.after.boards[index].candidates) for index in self.clues)

    @property
    def given_up(self) -> float:
        """In guesses. The bot's move may be longer and still be better, because it loses less."""
        return max(round(self.played.expected_guesses - self.best.expected_guesses, 12), 0.0)

    @property
    def saved_by_luck(self) -> float:
        """In guesses."""
        return self.best.expected_guesses + self.given_up - 1 - self.expected_after

    @property
    def skill(self) -> int:
        return grading.skill(self.played, self.best)

    @property
    def luck(self) -> int:
        word, boards = self.played.word, self.before.boards
        return round(fmean(grading.luck(boards[i], word, clue) for i, clue in self.clues.items()))


@dataclass(frozen=True)
class Review:
    """Guesses taken + still_needed = expected_guesses + all that was given up - all the luck."""

    turns: tuple[ReviewedTurn, ...]

    @property
    def expected_guesses(self) -> float:
        return self.turns[0].best.expected_guesses

    @property
    def still_needed(self) -> float:
        """0 if the answer was found."""
        return self.turns[-1].expected_after

    @property
    def skill(self) -> int:
        return round(fmean(turn.skill for turn in self.turns))

    @property
    def luck(self) -> int:
        return round(fmean(turn.luck for turn in self.turns))


def admitting(match: Match, answers: Iterable[str]) -> Match:
    """A game can be won with a word that no list has. Then it was the least likely of answers."""
    words = match.vocabulary
    if not (strays := [answer for answer in answers if answer not in words]):
        return match
    weights = MappingProxyType(
        {**words.weights, **dict.fromkeys(strays, min(words.weights.values()))}
    )
    return with_vocabulary(
        match, replace(words, weights=weights, guesses=(*words.guesses, *strays))
    )


def review(
    bot: Bot, match: Match, grids: Sequence[Pasted] = (), progress: Progress = silently
) -> Review:
    rows = len(match.guesses)
    while clues_due(rewound(match, rows)):  # a turn that lacks some of its clues is left out
        rows -= 1
    positions = [widened(informed(rewound(match, row), grids)) for row in range(rows + 1)]
    pairs = []
    for row, position in enumerate(positions):
        progress(row, len(positions))
        if not position.solved:
            word = bot.best(position).word
            pairs.append(bot.compare(position, [match.guesses[row] if row < rows else word, word]))
    expected = [best.expected_guesses for _, best in pairs] + [0.0]
    return Review(
        tuple(
            ReviewedTurn(positions[row], positions[row + 1], played, best, expected[row + 1])
            for row, (played, best) in enumerate(pairs[:rows])
        )
    )
