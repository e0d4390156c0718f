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
    """The settings and the game that a command works with.

    Its methods read the arguments that depend on the game, such as rows and opening words.
    """

    today: date
    options: GameOptions
    settings: Settings
    setup: Setup
    saved: SavedGame | None = None  # the game that is being resumed or reviewed
    warn: Warn = warn  # prints a warning; `from_options` makes it skip repeated warnings

    @classmethod
    def from_options(
        cls,
        options: GameOptions,
        today: date,
        saved: SavedGame | None = None,
        **flags: object,
    ) -> "GameContext":
        """Return the context for a `saved` game, or else for a new game with these options.

        `flags` holds the values of the command's other options that override settings, such as
        `theme`.
        """
        # The word list and the saved games may be loaded twice, so print each warning only once.
        warn_once = cache(warn)
        settings = load_settings(vars(options) | flags, warn_once)
        if settings.is_from_flag("limit") and not settings.verbose:
            warn("--limit is used only with --verbose")
        if saved:
            settings = settings.override_unless_flagged(saved.setup.variant.own_settings)
            # A saved game keeps the settings that it was played with, such as the coach and the
            # opener, unless an option on the command line overrides them.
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
        """Return a context for a game with this number of boards, unless `--boards` was given."""
        options = MatchOptions(**vars(self.options))
        if options.boards or boards == 1:
            return self
        options = replace(options, boards=boards)
        return self._for_new_game(self.today, options, self.settings, self.warn)

    def with_turns(self, turns: int) -> "GameContext":
        options = replace(self.options, turns=turns)
        return self._for_new_game(self.today, options, self.settings, self.warn)

    def on_day(self, day: date) -> "GameContext":
        """Return the context for the puzzle of another day.

        The day matters because a word's chance of being the answer depends on earlier answers.
        """
        return self if day == self.setup.day else replace(self, setup=replace(self.setup, day=day))

    def with_theme_of_saved_game(self) -> "GameContext":
        """Switch to the theme that the saved game was played in, if there is a saved game."""
        theme = self.saved.theme if self.saved else ""
        return replace(self, settings=self.settings.with_theme_of_game(theme))

    @property
    def knows_mode(self) -> bool:
        """True if an option or a setting says whether the player uses hard mode."""
        return self.settings.sources["hard"] != "default"

    @cached_property
    def record(self) -> Record:
        return Record(self.today, self.warn)

    @cached_property
    def match(self) -> Match:
        """The game's boards, which are empty for a new game and hold the rows of a saved one."""
        if self.saved and self.saved.setup.vocabulary.needs_keeping:
            # This is imported here because it is seldom needed, and would slow every start.
            from wordlebot._record.mending import keep_words_of_old_games

            spec = self.saved.setup.vocabulary
            with suppress(WordlebotError):
                keep_words_of_old_games(self.record, spec.guesses or spec.words)
        make_match = self.saved.restore_match if self.saved else self.setup.new_match
        with progress_bar("Building the word list, once", hidden=self.settings.plain) as bar:
            return make_match(self.record.load_history, self.warn, bar)

    def restore_match(self, game: SavedGame) -> Match:
        """Return boards that hold the rows of a saved game.

        If that game has the same setup as this context, the word list is not loaded again.
        """
        if game.setup == self.setup and game.max_turns == self.match.turn_limit:
            return self.match.rewind_to(0).with_rows(game.guesses, game.clues)
        return game.restore_match(self.record.load_history, self.warn)

    def new_bot(self, *, exact: bool = False, jobs: int | None = 1) -> Bot:
        """Make the solver for this game. `jobs` is how many cores it may use, or None for all."""
        if jobs != 1:
            # This is imported here because an ordinary game uses no worker processes.
            from wordlebot._workers import count_cores

            if jobs and jobs > count_cores():
                warn(f"--jobs can use only {pluralize(count_cores(), 'core')} here")
            jobs = min(jobs or count_cores(), count_cores())
        return self.setup.new_bot(self.match, exact=exact).with_jobs(jobs)

    def with_own_opener(self, bot: Bot) -> Bot:
        """Return the bot, set to start with the player's own opening words if there are any.

        An opener that cannot be played in this game raises an error if it came from `--opener`. If
        it came from the settings file or the environment, it is skipped with a warning.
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
        """Return the boards with rows such as crane:bybbg played on them.

        The rows are checked only once they are all on the boards, so that every row can help to
        suggest a correction for a mistyped clue.
        """
        match = lay_out_rows(texts, self.match, self.settings.emoji)
        self.warn_of_blue(texts)
        match.check_rows()
        return self._check_guesses(match)

    def play_account(self, account: Account) -> Match:
        """Return the boards with the rows of a reported game, such as a screenshot's, on them."""
        return self._check_guesses(self.match.with_rows(account.guesses, account.clues))

    def _check_guesses(self, match: Match) -> Match:
        with self.explain_standing_hard_mode():
            match.check_guesses(warn)
        return match

    def warn_of_blue(self, texts: Sequence[str]) -> None:
        """Warn that B in a typed clue was read as grey, if the player may have meant blue.

        Wordle's high-contrast mode shows blue tiles in place of yellow ones.
        """
        shows_blue = self.settings.active_theme.shows_blue
        doubts = (find_doubt(text, self.match, shows_blue=shows_blue) for text in texts)
        if doubt := next(filter(None, doubts), ""):
            warn(doubt)

    @contextmanager
    def explain_standing_hard_mode(self) -> Iterator[None]:
        """Add a tip about `--no-hard` to any error in the block that says hard mode was broken.

        The tip is left out if the player turned hard mode on with `--hard` in this very command.
        """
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
        # This is imported here because it is seldom needed, and would slow every start.
        from wordlebot._user_files.chat_files import read_chat_text

        check_takes_grids(self.match)
        texts = map(read_chat_text, dict.fromkeys(sources))
        return join_chats([read_chat(text, self.settings.emoji) for text in texts])

    def read_grids(self, sources: Sequence[str]) -> TakenGrids:
        """Read friends' share grids from the files of `--grids`, and print how many were used."""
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
    """Return the path of the picture among a command's arguments, or None if there is none.

    Raise `BadOption` if a picture or `--clipboard` is given together with other arguments.
    """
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
