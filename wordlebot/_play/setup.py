"""The options of a game, such as its day, word list and variant.

Saved games store the fields of `Setup` by name, so renaming a field changes the file format.
"""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from datetime import date
from enum import StrEnum
from functools import cache
from typing import NamedTuple

from wordlebot._daily.calendar import FIRST_DAY, puzzle_on
from wordlebot._game.hosts import Host, SecretHost
from wordlebot._game.match import Match
from wordlebot._game.share_text import Emoji, Scorecard
from wordlebot._game.variants import VARIANTS, Variant, Wordle
from wordlebot._game.vocabulary import USUAL_LENGTH
from wordlebot._messages import BadOption, Progress, Warn, ignore, quote_argument
from wordlebot._solver.bot import Bot
from wordlebot._vocabularies.bundled import NYT
from wordlebot._vocabularies.languages import PREFIX
from wordlebot._vocabularies.spec import HistoryBefore, VocabularySpec
from wordlebot._vocabularies.stored_openers import CachedOpeners

_FRIENDS_WORD = "a friend's word"


class Occasion(StrEnum):
    """Why a game is played, which decides whether it can count in the player's stats."""

    PUZZLE = "puzzle"  # a daily puzzle, played on its day or later
    FUTURE = "ahead"  # a daily puzzle played before its date, which never counts in the stats
    FRIEND = "friend"  # a game whose answer is not the daily word, as in a clone of Wordle
    PRACTICE = "practice"  # a game in which wordlebot hides the word and gives the clues
    # A game that is reviewed or solved with no date. It has no puzzle number, and is never saved.
    UNDATED = "undated"


class Series(NamedTuple):
    """A kind of game that has its own stats and streak, such as the NYT's Wordle or Quordle.

    At most one game of each series counts in the stats for each day.
    """

    words: str  # the word list's name or full path, as saved games store it
    # The word length, if the word list is a language such as Spanish, which has a list for each
    # length. Otherwise it is None.
    length: int | None
    variant: Variant

    @property
    def flags(self) -> list[str]:
        """The command-line options that select this kind of game, such as `--words es`."""
        words = (
            []
            if self.words == NYT
            else ["--words", quote_argument(self.words.removeprefix(PREFIX))]
        )
        length = [] if self.length in (None, USUAL_LENGTH) else [f"--length {self.length}"]
        return [*words, *length, *self.variant.flags]


NYT_SERIES = Series(NYT, None, Wordle())


@cache  # cached, since loading many saved games asks for the same variant thousands of times
def _make_variant(name: str, boards: int) -> Variant:
    return VARIANTS[name](boards)


@dataclass(frozen=True)
class Setup:
    """All the choices that are made before the first guess.

    >>> setup = Setup(date(2026, 8, 19), VocabularySpec(), hard=True)
    >>> setup.title
    'Wordle 1,887, hard mode'
    >>> setup.for_a_friends_word().puzzle is None
    True
    """

    day: date
    vocabulary: VocabularySpec
    variant_name: str = Wordle.name
    boards: int = 1
    kind: Occasion = Occasion.PUZZLE
    hard: bool = False
    # Whether the bot proposes only well-known words. None means the word list's own default.
    familiar: bool | None = None
    coach: bool = False
    opener: str = ""  # the bot's opening words, as the player typed them for --opener
    secrets: tuple[str, ...] = ()  # the hidden words of a practice game
    # The random seed that chose a practice game's hidden words, or None if they were not random.
    seed: int | None = None

    @property
    def variant(self) -> Variant:
        return _make_variant(self.variant_name, self.boards)

    @property
    def series(self) -> Series:
        """The kind of game (word list and variant) in whose stats this game belongs.

        If the word list is a file, call `with_full_paths` first, since saved games use full paths.
        """
        spec = self.vocabulary
        length = (spec.length or USUAL_LENGTH) if spec.words.startswith(PREFIX) else None
        return Series(spec.words, length, self.variant)

    @property
    def is_practice(self) -> bool:
        return self.kind == Occasion.PRACTICE

    @property
    def is_nyt_game(self) -> bool:
        """True if the game has the words and the rules of the NYT's puzzle."""
        return self.vocabulary.is_nyt and self.variant.is_nyt_game and self.kind != Occasion.FRIEND

    @property
    def uses_history(self) -> bool:
        """True if this is taken to be the NYT's daily puzzle, so its list of answers applies."""
        return self.is_nyt_game and self.vocabulary.history

    @property
    def puzzle(self) -> int | None:
        """The NYT's number for the puzzle, or None if the game is not one of its daily puzzles."""
        has_number = self.is_nyt_game and self.kind in (Occasion.PUZZLE, Occasion.FUTURE)
        return puzzle_on(self.day) if has_number else None

    @property
    def host(self) -> Host | None:
        """The object that colours each guess in a practice game.

        In any other game this is None, and the player types the colours.
        """
        return (self.variant.host or SecretHost(self.secrets)) if self.is_practice else None

    @property
    def title(self) -> str:
        """The game's name on screen, such as "Wordle 2,015, hard mode"."""
        is_friends = self.kind == Occasion.FRIEND
        name = (
            self._known_name
            or f"wordlebot: {_FRIENDS_WORD if is_friends else self.vocabulary.name}"
        )
        return self.variant.title(name) + (", hard mode" if self.hard else "")

    @property
    def share_name(self) -> str:
        """The game's name at the top of its share text, such as "Wordle 1,887".

        It never includes the name of a word file, which may be private.
        """
        if self._official_name and not self.is_practice:
            return self.variant.badge(self.vocabulary.turns) + self._official_name
        return self.variant.share_name(self._known_name or "wordlebot")

    @property
    def resume_command(self) -> str:
        return f"wordlebot {'practice' if self.is_practice else 'play'} --resume"

    def write_games_command(self, action: str) -> str:
        """Return a command for this game, such as "wordlebot games remove 2026-08-19"."""
        return " ".join(["wordlebot games", action, str(self.day), *self.series.flags])

    def write_share_text(
        self, clues: Sequence[Sequence[str]], max_turns: int | None, emoji: Emoji
    ) -> str:
        """Write the share text from each board's clues, without any rows past the turn limit."""
        card = Scorecard(self.share_name, [own[:max_turns] for own in clues], max_turns, self.hard)
        return self.variant.share_text(card, emoji)

    def with_full_paths(self) -> "Setup":
        """Replace relative paths by absolute ones, so that the setup works from any folder."""
        return replace(self, vocabulary=self.vocabulary.with_full_paths())

    def for_a_friends_word(self) -> "Setup":
        """Return this setup for a game whose answer is not the daily word, as with `--friend`.

        Such an answer may well be a past NYT answer, so past answers are not made less likely.
        """
        spec = self.vocabulary
        return replace(
            self, kind=Occasion.FRIEND, vocabulary=replace(spec, history=not spec.is_nyt)
        )

    def new_match(self, history: HistoryBefore, warn: Warn, progress: Progress = ignore) -> Match:
        if self.day < FIRST_DAY:
            raise BadOption(f"{self.day} is before the first puzzle, on {FIRST_DAY}")
        words = self.vocabulary.load(self.variant, puzzle_on(self.day), history, warn, progress)
        # The hidden words of a saved practice game are added to the word list if it lacks them,
        # since the list may have changed after they were chosen.
        return Match.start(self.variant, words.with_unlisted_answers(self.secrets), hard=self.hard)

    def new_bot(self, match: Match, *, exact: bool = False) -> Bot:
        return Bot.for_match(match, CachedOpeners(), exact=exact, familiar=self.familiar)

    @property
    def _official_name(self) -> str | None:
        if self.puzzle is not None:
            return f"Wordle {self.puzzle:,}"
        if self.kind == Occasion.UNDATED and self.is_nyt_game:
            return "Wordle"
        spec = self.vocabulary
        is_official = spec.is_bundled and self.kind not in (Occasion.FRIEND, Occasion.UNDATED)
        return self.variant.official_name(self.day, is_official, spec.turns)

    @property
    def _known_name(self) -> str | None:
        """A name that identifies this puzzle to other people, such as "Wordle 1,887", or None."""
        if not self.is_practice:
            return self._official_name
        if self.seed is not None:
            return f"wordlebot practice #{self.seed}"
        return f"wordlebot practice {self.day if self.secrets else self._official_name}"
