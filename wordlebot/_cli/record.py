"""From a command's options to the games of the player's record that they mean, with their marks."""

import os
from dataclasses import dataclass, replace
from datetime import date
from functools import cached_property

from wordlebot._analysis.insights import RatedGame
from wordlebot._analysis.stats import Marks
from wordlebot._cli.options import RecordOptions
from wordlebot._cli.output import progress_bar, say, warn
from wordlebot._messages import BadOption, ignore, quote
from wordlebot._play.setup import Setup
from wordlebot._record.marks import load_marks, rate_games
from wordlebot._record.saved_games import SavedGame, games_that_count, load_games
from wordlebot._vocabularies.named import all_names
from wordlebot._vocabularies.spec import VocabularySpec

_RATED_UNASKED = 7  # games; each takes about a second


@dataclass(frozen=True)
class Record:
    """The finished games of one word list and one variant."""

    like: Setup  # of a game that would count
    today: date

    @classmethod
    def from_options(cls, options: RecordOptions, today: date) -> "Record":
        variant = options.to_variant(options.words)
        spec = VocabularySpec(options.words, length=options.length).with_english_for_other_lengths()
        name, spec = spec.words.lower(), spec.with_full_paths()
        # The games of a named list that has been removed still have its name.
        is_gone = os.path.isabs(spec.words) and not os.path.lexists(spec.words)  # noqa: PTH117
        if is_gone and any(game.setup.vocabulary.words == name for game in load_games(ignore)):
            spec = replace(spec, words=name)
        return cls(Setup(today, spec, variant.name, variant.board_count), today)

    @cached_property
    def finished(self) -> list[SavedGame]:
        """Every finished game but those of practice, whether or not it counts here."""
        return [
            game for game in load_games(warn) if game.outcome.is_over and not game.setup.is_practice
        ]

    @cached_property
    def games(self) -> list[SavedGame]:
        return games_that_count(self.finished, self.like, self.today)

    def check_has_list(self) -> None:
        """Raise an error if there is neither such a list nor any game of it."""
        spec = self.like.vocabulary
        if spec.length and not spec.language and not spec.is_nyt:
            warn("--length only tells a language's games apart, so it is not used")
        is_there = spec.words in all_names() or spec.language or os.path.lexists(spec.words)
        if is_there or self.games:
            return
        if not any(game.setup.vocabulary.words == spec.words for game in load_games(ignore)):
            raise BadOption(f"there is no list {quote(spec.name)}, nor any game of it")

    def find_marks(self, *, rate_all: bool) -> list[Marks | None]:
        """Load each game's marks. Make outdated ones again, and missing ones if they are few."""
        found = dict(zip(self.games, load_marks(self.games, warn), strict=True))
        outdated = [game for game, marks in found.items() if marks and marks.skill is None]
        missing = [game for game, marks in found.items() if not marks]
        wanted = outdated + (missing if rate_all or len(missing) <= _RATED_UNASKED else [])
        return list((found | rate_with_progress(wanted, self.today)).values())

    def rate_unaided_games(self) -> dict[RatedGame, SavedGame]:
        """Rate the games that show the player's own skill: those without friends' grids."""
        return {
            RatedGame(game.setup.day, game.guesses, marks.turns): game
            for game, marks in zip(self.games, self.find_marks(rate_all=True), strict=True)
            if marks and 0 < len(marks.turns) <= len(game.guesses) and not game.used_grids
        }


def rate_with_progress(games: list[SavedGame], today: date) -> dict[SavedGame, Marks]:
    if not games:
        return {}
    try:
        with progress_bar("Rating") as bar:
            return rate_games(games, today, warn, bar)
    except KeyboardInterrupt:
        say("Stopped. The marks so far are kept, and wordlebot insights goes on.", stderr=True)
        raise
