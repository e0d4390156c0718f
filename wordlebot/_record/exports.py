"""The JSON that `stats --games --json` writes, and that `games log` reads on another machine."""

import datetime
from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import Any

from wordlebot._game.variants import VARIANTS, Wordle
from wordlebot._habits.stats import Totals
from wordlebot._people.grids import PastedGrids
from wordlebot._play.setup import Series, Setup
from wordlebot._record.saved_games import SavedGame
from wordlebot._review.marks import GameMarks


@dataclass(frozen=True)
class ExportedGame:
    """One game. The fields with defaults are missing from the exports of older releases."""

    date: datetime.date
    puzzle: int | None
    won: bool
    hard: bool
    used_grids: bool
    guesses: tuple[str, ...]
    clues: tuple[tuple[str, ...], ...]
    skill: int | None
    luck: int | None
    bot_guesses: int | None
    turns: int | None = None
    history: bool = True
    familiar: bool | None = None
    grids: PastedGrids = ()
    answers: tuple[str, ...] = ()  # the answers of a lost game, if the player gave them
    # The number of guesses in a win, or None for a loss. For a game saved with neither guesses nor
    # an emoji grid, this is the only record of that number.
    score: int | None = None


@dataclass(frozen=True)
class Export:
    """An exported file: a player's games for one word list and variant of Wordle.

    It has only the games that count in the stats. `carried_over` holds any earlier statistics that
    the player copied from the NYT.
    """

    games: tuple[ExportedGame, ...]
    words: str | None = None
    length: int | None = None
    variant: str = Wordle.name
    boards: int = 1
    carried_over: Totals | None = None

    def to_setup(self, given: Setup, *, keep_words: bool) -> Setup:
        """Return a setup with this export's word list and variant, if the export names them."""
        if self.words is None or self.variant not in VARIANTS:
            return given
        spec = given.vocabulary
        spec = replace(
            spec, words=spec.words if keep_words else self.words, length=spec.length or self.length
        )
        return replace(
            given, vocabulary=spec, variant_name=self.variant, boards=self.boards, hard=False
        )


def export_games(
    series: Series,
    games: Sequence[SavedGame],
    marks: Sequence[GameMarks | None],
    carried: Totals | None,
) -> dict[str, Any]:
    """Return the games and their marks as plain data that `json.dumps` can write."""
    import msgspec  # imported late, so that wordlebot starts faster

    exported = tuple(map(_export_game, games, marks))
    variant = series.variant
    export = Export(
        exported, series.words, series.length, variant.name, variant.board_count, carried
    )
    return dict(msgspec.to_builtins(export))


def read_export(text: str) -> Export | None:
    """Read a file's text as an export. Return None if it does not have exactly that format."""
    import msgspec  # imported late, so that wordlebot starts faster

    try:
        return msgspec.json.decode(text, type=Export)
    except (msgspec.DecodeError, RecursionError):
        return None


def _export_game(game: SavedGame, marks: GameMarks | None) -> ExportedGame:
    setup = game.setup
    return ExportedGame(
        setup.day,
        setup.puzzle,
        game.outcome.score is not None,
        setup.hard,
        game.used_grids,
        game.guesses,
        game.clues,
        skill=marks.skill if marks else None,
        luck=marks.luck if marks else None,
        bot_guesses=marks.bot_guesses if marks else None,
        turns=game.max_turns,
        history=setup.vocabulary.history,
        familiar=setup.familiar,
        grids=game.grids,
        answers=game.answers,
        score=game.outcome.score,
    )
