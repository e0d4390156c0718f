"""Turns a command's options into the game that they describe, which may be new or saved."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager, suppress
from dataclasses import dataclass, replace
from datetime import date
from functools import cache, cached_property
from pathlib import Path

from wordlebot._cli.options import GameOptions, MatchOptions
from wordlebot._cli.output import progress_bar, say, warn
from wordlebot._game.evidence import Account
from wordlebot._game.game import AgainstHardMode
from wordlebot._game.match import Match
from wordlebot._messages import BadOption, Warn, WordlebotError, pluralize
from wordlebot._people.chats import Chat, join_chats, read_chat
from wordlebot._people.grids import check_takes_grids, weigh_vocabulary
from wordlebot._play.arguments import lay_out_rows
from wordlebot._play.rows import find_doubt
from wordlebot._play.setup import Occasion, Setup
from wordlebot._record.earlier_grids import TakenGrids, take_grids
from wordlebot._record.record import Record, Wanted
from wordlebot._record.saved_games import SavedGame
from wordlebot._settings.settings import Settings, load_settings
from wordlebot._solver.bot import Bot
from wordlebot._user_files.paths import find_picture
from wordlebot._vocabularies.spec import name_or_full_path


@dataclass(frozen=True)
class GameContext:
    """A command's settings and game, with methods to read the arguments that refer to that game."""

    today: date
    options: GameOptions
    settings: Settings
    setup: Setup
    saved: SavedGame | None = None  # the game that is being resumed or reviewed
    warn: Warn = warn  # gives each warning only once

    @classmethod
    def from_options(
        cls,
        options: GameOptions,
        today: date,
        saved: SavedGame | None = None,
        **flags: object,
    ) -> "GameContext":
        """Set up the game that the options describe, or a saved one. `flags` are more settings."""
        warn_once = cache(warn)  # the words and the record may be loaded twice, but warn once
        settings = load_settings(vars(options) | flags, warn_once)
        if settings.is_from_flag("limit") and not settings.verbose:
            warn("--limit is used only with --verbose")
        if saved:
            settings = settings.override_unless_flagged(saved.setup.variant.own_settings)
            # A saved game keeps its choices, unless a flag says otherwise.
            coach = settings.coach or (saved.setup.coach and not settings.is_from_flag("coach"))
            familiar = saved.setup.familiar if options.familiar is None else options.familiar
            if saved.setup.opener:
                settings = settings.override_unless_flagged({"opener": saved.setup.opener})
            opener = settings.opener if settings.is_from_flag("opener") else saved.setup.opener
            setup = replace(saved.setup, coach=coach, familiar=familiar, opener=opener)
            if options.word_column or options.weight_column:
                warn("a saved game keeps its own words, so the choice of columns is not used")
            return cls(today, options, settings, setup, replace(saved, setup=setup), warn_once)
        return cls._for_new_game(today, options, settings, warn_once)

    @classmethod
    def _for_new_game(
        cls, today: date, options: GameOptions, settings: Settings, warn: Warn
    ) -> "GameContext":
        variant = MatchOptions(**vars(options)).to_variant(settings.words)
        settings = settings.override_unless_flagged(variant.own_settings)
        day = options.day or today
        spec = options.to_spec(settings.words, history=not options.no_history)
        setup = Setup(
            day,
            spec if settings.is_from_flag("words") else spec.with_english_for_other_lengths(),
            variant.name,
            variant.board_count,
            kind=Occasion.FUTURE if day > today else Occasion.PUZZLE,
            hard=settings.hard,
            familiar=None if settings.sources["familiar"] == "default" else settings.familiar,
            coach=settings.coach,
            opener=settings.opener if settings.is_from_flag("opener") else "",
        )
        return cls(today, options, settings, setup, warn=warn)

    def with_boards_unless_given(self, boards: int) -> "GameContext":
        """Return the context of a game with so many boards, unless `--boards` says how many."""
        options = MatchOptions(**vars(self.options))
        if options.boards or boards == 1:
            return self
        options = replace(options, boards=boards)
        return self._for_new_game(self.today, options, self.settings, self.warn)

    def with_turns(self, turns: int) -> "GameContext":
        options = replace(self.options, turns=turns)
        return self._for_new_game(self.today, options, self.settings, self.warn)

    def on_day(self, day: date) -> "GameContext":
        """Return the context for another day's puzzle, whose words are weighted for that day."""
        return self if day == self.setup.day else replace(self, setup=replace(self.setup, day=day))

    def with_theme_of_saved_game(self) -> "GameContext":
        """Switch to the theme that the saved game was played in, if there is a saved game."""
        theme = self.saved.theme if self.saved else ""
        return replace(self, settings=self.settings.with_theme_of_game(theme))

    @property
    def knows_mode(self) -> bool:
        """True if the player has said that games are in hard mode, or that they are not."""
        return self.settings.sources["hard"] != "default"

    @cached_property
    def record(self) -> Record:
        return Record(self.today, self.warn)

    @cached_property
    def match(self) -> Match:
        """The empty boards, or those of the saved game."""
        if self.saved and self.saved.setup.vocabulary.needs_keeping:
            from wordlebot._record.mending import keep_words_of_old_games  # seldom needed

            spec = self.saved.setup.vocabulary
            with suppress(WordlebotError):
                keep_words_of_old_games(self.record, spec.guesses or spec.words)
        make_match = self.saved.restore_match if self.saved else self.setup.new_match
        with progress_bar("Building the word list, once", hidden=self.settings.plain) as bar:
            return make_match(self.record.load_history, self.warn, bar)

    def restore_match(self, game: SavedGame) -> Match:
        """Put a saved game on its boards, reusing the loaded words if it has the same setup."""
        if game.setup == self.setup and game.max_turns == self.match.turn_limit:
            return self.match.rewind_to(0).with_rows(game.guesses, game.clues)
        return game.restore_match(self.record.load_history, self.warn)

    def new_bot(self, *, exact: bool = False, jobs: int | None = 1) -> Bot:
        """Make the game's bot. With `jobs` of None, it uses every core."""
        if jobs != 1:
            from wordlebot._workers import count_cores  # a game needs no workers

            if jobs and jobs > count_cores():
                warn(f"there are only {pluralize(count_cores(), 'core')} for --jobs to use")
            jobs = min(jobs or count_cores(), count_cores())
        return self.setup.new_bot(self.match, exact=exact).with_jobs(jobs)

    def with_own_opener(self, bot: Bot) -> Bot:
        """Give a bot the player's opener.

        If the opener does not suit the game, that is an error for `--opener`, but only a warning
        for a standing setting.
        """
        if not self.settings.opener:
            return bot
        try:
            return replace(bot, opening=self.read_opener(self.settings.opener))
        except WordlebotError as error:
            if self.settings.is_from_flag("opener"):
                raise BadOption(f"--opener: {error}") from None
            warn(f"{self.settings.sources['opener']}: the opener is not used, as {error}")
            return bot

    def read_opener(self, text: str) -> tuple[str, ...]:
        vocabulary = self.match.vocabulary
        for word in (words := vocabulary.read_several(text)):
            if word not in vocabulary:
                warn(f"the opener {vocabulary.show(word)} is not in the word list")
        return words

    def play_rows(self, texts: Sequence[str]) -> Match:
        """Play arguments such as crane:bybbg.

        They are checked together, so a repair can use every row.
        """
        match = lay_out_rows(texts, self.match, self.settings.emoji)
        self.warn_of_blue(texts)
        match.check_rows()
        return self._check_guesses(match)

    def play_account(self, account: Account) -> Match:
        """Put rows that have their clues on the empty boards, as those of a picture."""
        return self._check_guesses(self.match.with_rows(account.guesses, account.clues))

    def _check_guesses(self, match: Match) -> Match:
        with self.explain_standing_hard_mode():
            match.check_guesses(warn)
        return match

    def warn_of_blue(self, texts: Sequence[str]) -> None:
        """Say how the B of some typed rows was read, if it may have been meant for blue."""
        shows_blue = self.settings.active_theme.shows_blue
        doubts = (find_doubt(text, self.match, shows_blue=shows_blue) for text in texts)
        if doubt := next(filter(None, doubts), ""):
            warn(doubt)

    @contextmanager
    def explain_standing_hard_mode(self) -> Iterator[None]:
        """If hard mode comes from a setting, add to its errors how to turn it off."""
        try:
            yield
        except AgainstHardMode as error:
            cure = "" if self.settings.is_from_flag("hard") else " (--no-hard lifts your setting)"
            raise WordlebotError(f"{error}{cure}") from None

    def without_date(self) -> "GameContext":
        """Return the context for a game whose day is not known, and so has no puzzle number."""
        return replace(self, setup=replace(self.setup, kind=Occasion.UNDATED))

    def read_chat(self, sources: Sequence[str]) -> Chat:
        """Read the files of `--grids`, or the standard input for "-"."""
        from wordlebot._user_files.chat_files import read_chat_text  # seldom needed

        check_takes_grids(self.match)
        texts = map(read_chat_text, dict.fromkeys(sources))
        return join_chats([read_chat(text, self.settings.emoji) for text in texts])

    def read_grids(self, sources: Sequence[str]) -> TakenGrids:
        """Take the grids of `--grids`, and say what became of them."""
        chat = self.read_chat(sources)
        already = self.saved.grids if self.saved else ()
        taken = take_grids(chat, already, self.setup, self.match.vocabulary, self.today)
        for line in taken.report:
            say(line, stderr=True)
        return taken

    def with_grids(self, match: Match, sources: Sequence[str] | None) -> Match:
        if not sources:
            return match
        grids, openers, _ = self.read_grids(sources)
        return match.with_vocabulary(weigh_vocabulary(match.vocabulary, grids, openers))


def find_picture_argument(texts: Sequence[str] | None, clipboard: bool) -> Path | None:
    """Return the picture among a command's arguments, if there is one. It must stand alone."""
    if clipboard and texts:
        raise BadOption("--clipboard makes no sense with rows or a file")
    picture = next(filter(None, map(find_picture, texts or [])), None)
    if picture and texts and len(texts) > 1:
        raise BadOption("give one picture and no rows beside it; games log takes several")
    return picture


def want_games_like(options: MatchOptions, record: Record) -> Wanted:
    """Return a test of whether a saved game matches the options that were given."""
    words = options.words and record.name_list(options.words)
    guesses = options.guesses and name_or_full_path(options.guesses)

    def is_wanted(game: SavedGame) -> bool:
        setup = game.setup
        spec = game.setup.vocabulary
        asked_and_saved = [
            (words, spec.words),
            (guesses, spec.guesses),
            (options.length, game.length),
            (options.turns, game.max_turns),
            (options.fold_accents or None, spec.fold_accents),
            (options.keep_letters, spec.keep_letters),
            (options.no_history or None, not spec.history),
            (options.hard, setup.hard),
            (options.boards, setup.boards),
            *((name, setup.variant_name) for name in options.flagged_variants),
        ]
        return all(asked in (None, saved) for asked, saved in asked_and_saved)

    return is_wanted
