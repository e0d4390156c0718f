"""The results of the `suggest` and `solve` commands. docs/scripts.md describes their JSON."""

from dataclasses import asdict
from itertools import islice
from typing import NamedTuple

from wordlebot._game.game import Game
from wordlebot._game.match import Match
from wordlebot._solver.strategy import Advice

# The JSON lists at most this many candidates for `--words any`, which allows any five letters.
_MOST_STRINGS = 1000


class SolvedGame(NamedTuple):
    """A match that the bot has played to its end."""

    match: Match

    def as_json(self) -> dict[str, object]:
        if (match := self.match).has_several_boards:
            return {"answers": match.found_answers, "guesses": match.guesses}
        turns = [turn._asdict() for turn in match.boards[0].turns]
        return {"answer": match.guesses[-1], "turns": turns}


class AdvisedPosition(NamedTuple):
    """A game in progress, and the bot's best guesses for its next turn."""

    match: Match
    advice: Advice

    def as_json(self) -> dict[str, object]:
        match, advice = self
        found = {"proven": advice.proven, "suggestions": list(map(asdict, advice.suggestions))}
        if not match.has_several_boards:
            return found | _write_board(match.boards[0])
        boards = [{"board": i + 1} | _write_board(match.boards[i]) for i in match.open_boards]
        return found | {"boards": boards}


def _write_board(game: Game) -> dict[str, object]:
    most = None if game.vocabulary.is_listed else _MOST_STRINGS
    candidates = islice(game.candidates.items(), most)
    return {
        "remaining": len(game.candidates),
        "candidates": [{"word": word, "probability": chance} for word, chance in candidates],
    }
