"""From a command's options to the game that they mean: a new one, or one that was saved."""

from collections.abc import Iterable, Iterator, Sequence
from contextlib import contextmanager, suppress
from dataclasses import dataclass, replace
from datetime import date
from functools import cached_property
from typing import NamedTuple

from wordlebot._cli.options import GameOptions, MatchOptions
from wordlebot._cli.output import progress_bar, say, warn
from wordlebot._cli.settings import Settings, load_settings
from wordlebot._game.evidence import Account
from wordlebot._game.game import AgainstHardMode
from wordlebot._game.letters import is_word
from wordlebot._game.match import Match
from wordlebot._messages import BadOption, WordlebotError, join_with_and, pluralize, quote
from wordlebot._nyt.calendar import puzzle_on
from wordlebot._nyt.chats import Chat, Grid, join_chats, read_chat
from wordlebot._nyt.grids import Openers, PastedGrid, check_takes_grids, weigh_vocabulary
from wordlebot._play.rows import read_row
from wordlebot._play.setup import Kind, Setup
from wordlebot._record.record import Record, Wanted
from wordlebot._record.saved_games import SavedGame
from wordlebot._solver.bot import Bot
from wordlebot._vocabularies.spec import name_or_full_path

_OPENERS_NAMED = 4


class TakenGrids(NamedTuple):
    """The new grids in a chat, what its earlier days teach, and the lines that say so."""

    grids: tuple[Grid, ...]
    openers: Openers
    report: list[str]


@dataclass(frozen=True)
class GameContext:
    """All that a command knows of its game, and the ways to read arguments that refer to it."""

    today: date
    settings: Settings
    setup: Setup
    saved: SavedGame | None = None  # the game that is being resumed or reviewed

    @classmethod
    def from_options(
        cls, options: GameOptions, today: date, saved: SavedGame | None = None, **flags: object
    ) -> "GameContext":
        """Set up the game that the options describe, or a saved one. `flags` are more settings."""
        settings = load_settings(vars(options) | flags)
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
            return cls(today, settings, setup, replace(saved, setup=setup))
        variant = MatchOptions(**vars(options)).to_variant(settings.words)
        settings, day = settings.override_unless_flagged(variant.own_settings), options.day or today
        spec = options.to_spec(settings.words, history=not options.no_history)
        setup = Setup(
            day,
            spec if settings.is_from_flag("words") else spec.with_english_for_other_lengths(),
            variant.name,
            variant.board_count,
            kind=Kind.FUTURE if day > today else Kind.PUZZLE,
            hard=settings.hard,
            familiar=None if settings.sources["familiar"] == "default" else settings.familiar,
            coach=settings.coach,
            opener=settings.opener if settings.is_from_flag("opener") else "",
        )
        return cls(today, settings, setup)

    @cached_property
    def record(self) -> Record:
        return Record(self.today, warn)

    @cached_property
    def match(self) -> Match:
        """The empty boards, or those of the saved game."""
        if self.saved and self.saved.setup.vocabulary.needs_keeping:
            from wordlebot._record.mending import keep_words_of_old_games  # late, as it is rare

            spec = self.saved.setup.vocabulary
            with suppress(WordlebotError):
                keep_words_of_old_games(self.record, spec.guesses or spec.words)
        make_match = self.saved.restore_match if self.saved else self.setup.new_match
        with progress_bar("Building the word list, once", hidden=self.settings.plain) as bar:
            return make_match(self.record.load_history, warn, bar)

    def new_bot(self, *, exact: bool = False, jobs: int | None = 1) -> Bot:
        """Make the game's bot. With `jobs` of None, it uses every core."""
        if jobs != 1:
            from wordlebot._workers import count_cores  # late, as a game uses only one

            if jobs and jobs > count_cores():
                warn(f"there are only {pluralize(count_cores(), 'core')} for --jobs to use")
            jobs = min(jobs or count_cores(), count_cores())
        return self.setup.new_bot(self.match, exact=exact).with_jobs(jobs)

    def with_own_opener(self, bot: Bot) -> Bot:
        """Give a bot the player's opener. One from a flag must suit the game; others may not."""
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

    def read_answers(self, text: str) -> tuple[str, ...]:
        """Read a word for each board."""
        answers, boards = self.match.vocabulary.read_several(text), self.setup.boards
        if len(answers) != boards:
            raise BadOption(f"{quote(text)} is {pluralize(len(answers), 'answer')}, not {boards}")
        return answers

    def play_rows(self, texts: Sequence[str]) -> Match:
        """Play arguments such as crane:bybbg. All are checked together, for a better repair."""
        match = self._lay_out_rows(texts)
        match.check_rows()
        with self.explain_standing_hard_mode():
            match.check_guesses(warn)
        return match

    def read_account(self, texts: Sequence[str], answer: str | None) -> Account:
        """Read a game that is given by its guesses, with or without their clues."""
        answers = self.read_answers(answer) if answer else ()
        if all(is_word(text.strip()) for text in texts):
            return Account(tuple(map(self.match.vocabulary.read, texts)), answers=answers)
        match = self._lay_out_rows(texts)
        return Account(match.guesses, match.clues, answers)

    @contextmanager
    def explain_standing_hard_mode(self) -> Iterator[None]:
        """Add to an error of hard mode how to lift it, if no flag has asked for that mode."""
        try:
            yield
        except AgainstHardMode as error:
            cure = "" if self.settings.is_from_flag("hard") else " (--no-hard lifts your setting)"
            raise WordlebotError(f"{error}{cure}") from None

    def without_date(self) -> "GameContext":
        """Return the same for a game that is not known to be today's, and so has no number."""
        return replace(self, setup=replace(self.setup, kind=Kind.UNDATED))

    def read_chat(self, sources: Sequence[str]) -> Chat:
        """Read the files of `--grids`, or the standard input for "-"."""
        from wordlebot._wordfiles.chat_files import read_chat_text  # late, as few games need it

        check_takes_grids(self.match)
        texts = map(read_chat_text, dict.fromkeys(sources))
        return join_chats([read_chat(text, self.settings.emoji) for text in texts])

    def take_grids(self, chat: Chat, already: Iterable[PastedGrid] = ()) -> TakenGrids:
        """Pick the grids of this game's day that it does not have yet, and learn from the rest."""
        # Late, as few games need it.
        from wordlebot._record.earlier_grids import learn_group_openers

        if self.setup.kind == Kind.FRIEND:
            raise BadOption("share grids say nothing of a friend's own word")
        day, vocabulary = self.setup.day, self.match.vocabulary
        grids, summary = chat.select(puzzle_on(day), [pasted.grid for pasted in already])
        openers = learn_group_openers(chat.grids, day, vocabulary, self.today) if grids else ()
        sure = vocabulary.without_offensive(opener.word for opener in openers if opener.is_sure)
        named = list(map(vocabulary.show, sure))[:_OPENERS_NAMED]
        # With a friend's opener, that friend's first row gives letters away.
        if named and not self.setup.coach:
            return TakenGrids(
                grids, openers, [summary, f"Your group often opens with {join_with_and(named)}."]
            )
        return TakenGrids(grids, openers, [summary])

    def read_grids(self, sources: Sequence[str]) -> TakenGrids:
        """Take the grids of `--grids`, and say what became of them."""
        taken = self.take_grids(self.read_chat(sources), self.saved.grids if self.saved else ())
        for line in taken.report:
            say(line, stderr=True)
        return taken

    def with_grids(self, match: Match, sources: Sequence[str] | None) -> Match:
        if not sources:
            return match
        grids, openers, _ = self.read_grids(sources)
        return match.with_vocabulary(weigh_vocabulary(match.vocabulary, grids, openers))

    def _lay_out_rows(self, texts: Sequence[str]) -> Match:
        match = self.match
        for word, clues in self._read_rows(texts):
            if match.solved:
                raise WordlebotError("only the last row can be all green")
            match = match.with_guess(word, check=False).with_clues(clues, check=False)
            match.check_nothing_due()
        return match

    def _read_rows(self, texts: Sequence[str]) -> Iterator[tuple[str, tuple[str, ...]]]:
        for text in texts:
            # Unknown options land here, so that a clue such as -y--g can.
            is_clue = set(text.lower()) <= set("-._gybwx012,")
            if text.startswith("-") and not is_clue:
                raise BadOption(f"no such option: {quote(text)}")
        pending, emoji = iter(texts), self.settings.emoji
        for text in pending:
            word, clues = read_row(text, self.match, emoji)
            if not clues:
                word, clues = read_row(f"{word} {next(pending, '')}", self.match, emoji)
            if not (word and clues):
                raise WordlebotError(
                    f"{quote(text)} is not a row: write WORD:CLUE, as in crane:bybbg"
                )
            yield word, clues


def want_games_like(options: MatchOptions, record: Record) -> Wanted:
    """Make the test of whether a saved game is of the kind that the flags ask for."""
    words = options.words and record.name_list(options.words)
    guesses = options.guesses and name_or_full_path(options.guesses)

    def is_wanted(game: SavedGame) -> bool:
        setup, spec = game.setup, game.setup.vocabulary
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
