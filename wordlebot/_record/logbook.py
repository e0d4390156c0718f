"""Brings games that were played elsewhere into the record: one, a table, or an export."""

from collections import defaultdict
from collections.abc import Callable, Iterable, Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass, replace
from datetime import date
from functools import cached_property, partial
from pathlib import Path
from typing import NamedTuple

from wordlebot._daily.calendar import FIRST_DAY, day_of, puzzle_on
from wordlebot._game.evidence import (
    Account,
    AskForAnswer,
    OtherAnswer,
    UnknownAnswer,
    replay_account,
)
from wordlebot._game.match import Match
from wordlebot._messages import BadOption, WordlebotError, pluralize
from wordlebot._play.setup import Setup
from wordlebot._record.carried_totals import adopt_totals, load_totals
from wordlebot._record.exports import Export, ExportedGame, read_export
from wordlebot._record.marks import load_marks, rate_game
from wordlebot._record.mending import set_aside
from wordlebot._record.record import Entry, Record, Standing, pick_rivals
from wordlebot._record.saved_games import SavedGame, lock_games, save_games
from wordlebot._wordfiles.games.reader import PlayedGame, read_games, tell_left_out
from wordlebot._wordfiles.tables import BadLine
from wordlebot._wordfiles.text import read_text

# Is told how many games keep to hard mode, and of how many. None means that nobody can be asked.
AskAboutHardMode = Callable[[int, int], bool | None]

_RECORD_ANYWAY = "Check --date, or add --no-history if your game had another answer"
_LOOKS_LIKE_HARD_MODE = 0.9  # of the games keep to its rule
_ENOUGH_TO_TELL = 20  # games


class LoggedGame(NamedTuple):
    """What became of one game."""

    game: SavedGame
    answers: tuple[str, ...]  # if they are known or stated
    was_there: bool
    displaced: SavedGame | None  # the game that counted until now
    was_removed: bool  # that game
    standing: Standing = Standing.COUNTS
    counted: Sequence[SavedGame] = ()  # the game that counts now


class LoggedTable(NamedTuple):
    """What became of the games of a file."""

    recorded: list[SavedGame]
    present: list[SavedGame]  # before it was logged
    replaced: list[SavedGame]  # and now removed
    left_out: list[BadLine]
    broke_hard_mode: int = 0  # games that were given as hard, and so count as normal
    mode_in_doubt: int = 0  # games that keep to hard mode, where nobody could be asked
    carried_over: bool = False

    @property
    def to_rate(self) -> list[SavedGame]:
        """The games whose marks can be made, which they cannot while their mode is in doubt."""
        return [] if self.mode_in_doubt else self.recorded + self.present


@dataclass(frozen=True)
class Logbook:
    """Logs games of one setup. Logging the same again changes nothing."""

    record: Record
    setup: Setup
    knows_mode: bool  # whether the player has said that the games are hard, or that they are not
    load_empty: Callable[[], Match]  # an export may bring other words, so they load when needed

    @cached_property
    def empty(self) -> Match:
        return self.load_empty()

    def log_game(self, account: Account, ask: AskForAnswer) -> LoggedGame:
        """Record a finished game. It corrects the one that counts for its day, if there is one."""
        logged, record = self._store_game(*self._read_typed_game(account, ask)), self.record
        setup, standing = logged.game.setup, record.find_standing(logged.game)
        counts_for_nyt = standing is Standing.COUNTS and setup.is_nyt_game
        if (
            counts_for_nyt
            and (carried := load_totals(record.warn))
            and setup.day <= carried.through
        ):
            record.warn(f"your NYT totals already include {setup.day}, so only your marks change")
        return logged._replace(
            standing=standing, counted=record.list_counted(setup.series, setup.day)
        )

    def rate_game(self, logged: LoggedGame) -> None:
        """Make the marks of a game that counts. That takes a moment, so it is a step of its own."""
        record = self.record
        if logged.standing is Standing.COUNTS and load_marks([logged.game], record.warn) == [None]:
            with suppress(WordlebotError):
                rate_game(record, logged.game, logged.answers)

    def log_file(
        self, path: Path, ask: AskAboutHardMode, *, names_words: bool, force: bool
    ) -> LoggedTable:
        """Record a table or an export. The player may name an export's list, if it has moved."""
        if export := read_export(text := read_text(path)):
            setup, record = export.to_setup(self.setup, keep_words=names_words), self.record
            load_empty = partial(setup.new_match, record.load_history, record.warn)
            logged = replace(self, setup=setup, load_empty=load_empty).log_export(
                path, export, force
            )
        elif self.empty.has_several_boards:
            raise BadOption("a table holds games of one board; log others one by one")
        else:
            logged = self._log_table(path, text, ask, force)
        unit = "entry" if text.lstrip().startswith(("[", "{")) else "line"
        for line in tell_left_out(logged.left_out, unit):
            self.record.warn(line)
        if logged.left_out and not (logged.recorded or logged.present):
            raise WordlebotError(f"{path} has no game that can be recorded")
        return logged

    def _store_game(self, game: SavedGame, answers: tuple[str, ...]) -> LoggedGame:
        with lock_games():
            rivals = pick_rivals(self.record.list_entries(game.setup.day), game.setup.series)
            old = rivals[0] if rivals else None
            if old and self._is_same(old, game, knows_mode=self.knows_mode):
                return LoggedGame(old, answers, True, None, False)
            # A game without history may be a friend's word, so neither corrects the other.
            history = game.setup.vocabulary.history
            corrected = [one for one in rivals if one.setup.vocabulary.history == history]
            counts = history or corrected == rivals
            game = _inherit(old, game).with_words_kept(self.empty.vocabulary).save()
            set_aside(self.record, corrected if counts else [])
        return LoggedGame(
            game, answers, False, old if counts else None, counts and old in corrected
        )

    def _log_table(self, path: Path, text: str, ask: AskAboutHardMode, force: bool) -> LoggedTable:
        """Record each game of a table that can be one."""
        words, record = self.empty.vocabulary, self.record
        rows, left_out = read_games(text, path, words, self._published, record.today, record.warn)
        return self._log_rows(path, rows, left_out, ask, force)

    def log_accounts(
        self, folder: Path, accounts: Mapping[date, Account], ask: AskAboutHardMode, *, force: bool
    ) -> LoggedTable:
        """Record the games that a folder of pictures shows, as those of a table are."""
        days = sorted(accounts)
        rows = [
            PlayedGame(n, puzzle_on(day), accounts[day], None, False) for n, day in enumerate(days)
        ]
        logged = self._log_rows(folder, rows, [], ask, force)
        for row in logged.left_out:
            self.record.warn(f"left out the game of {days[row.line]}: {row.cause}")
        return logged

    @property
    def _published(self) -> Mapping[int, str]:
        return self.record.published if self.setup.uses_history else {}

    def _log_rows(
        self,
        path: Path,
        rows: Sequence[PlayedGame],
        left_out: list[BadLine],
        ask: AskAboutHardMode,
        force: bool,
    ) -> LoggedTable:
        source, known = str(path.absolute()), self._published
        games, keeping = dict[PlayedGame, SavedGame](), set[PlayedGame]()
        for row in rows:
            try:
                match = self._replay_row(row, known.get(row.puzzle))
            except WordlebotError as error:
                cure = self._tell_how_to_add_answer() if isinstance(error, UnknownAnswer) else ""
                left_out.append(BadLine(row.line, f"{error}{cure}"))
                continue
            game = SavedGame.from_match(replace(self.setup, day=day_of(row.puzzle)), match)
            games[row] = replace(game, table=source, had_grids=row.used_grids)
            keeping |= {row} if match.keeps_to_hard_mode else set()

        is_hard = self._settle_mode(games, keeping, ask)
        claimed = {row for row in games if (is_hard if row.hard is None else row.hard)}
        lines = [
            (row.line, _with_mode(game, row in claimed and row in keeping), row.hard is not None)
            for row, game in games.items()
        ]
        logged = self._store(lines, left_out, force=force)
        in_doubt = len(keeping) if is_hard is None else 0
        return logged._replace(broke_hard_mode=len(claimed - keeping), mode_in_doubt=in_doubt)

    def log_export(self, path: Path, export: Export, force: bool) -> LoggedTable:
        """Record the games that another home has exported, and take over its carried totals."""
        if self.setup.is_nyt_game and any(game.puzzle is None for game in export.games):
            raise BadOption(f"{path} has games of another kind; say which with --words or --boards")
        lines, left_out = [], []
        for number, exported in enumerate(export.games, 1):
            try:
                game = replace(self._read_exported(exported), table=str(path.absolute()))
                lines.append((number, game, True))
            except WordlebotError as error:
                left_out.append(BadLine(number, str(error)))
        logged = self._store(lines, left_out, force=force)
        totals = export.carried_over if self.setup.is_nyt_game else None
        return logged._replace(carried_over=bool(totals and adopt_totals(totals, self.record.warn)))

    def _read_typed_game(
        self, account: Account, ask: AskForAnswer
    ) -> tuple[SavedGame, tuple[str, ...]]:
        turns, known = self.empty.turn_limit, self.record.find_published(self.setup)
        if turns and len(account.guesses) > turns and not account.clues:
            guesses = pluralize(len(account.guesses), "guess", "guesses")
            raise WordlebotError(f"that is {guesses}, but the game has {pluralize(turns, 'turn')}")
        try:
            match = replay_account(account, self.empty, known, ask)
            if known and not (match.outcome.is_over or account.answers or account.clues):
                raise OtherAnswer("the last guess is not the known answer of that day")
        except OtherAnswer as error:
            raise WordlebotError(f"the game is not recorded: {error}. {_RECORD_ANYWAY}") from None
        if not match.outcome.is_over:
            raise WordlebotError("the game is not recorded: it is not solved, and turns are left")
        match.check_guesses(self.record.warn)
        return SavedGame.from_match(self.setup, match), (known,) if known else account.answers

    def _replay_row(self, row: PlayedGame, known: str | None) -> Match:
        vocabulary = self.empty.vocabulary
        self._check_day(day_of(row.puzzle))
        if self.setup.vocabulary.is_nyt:  # the game takes no word outside that list
            for word in (word for word in row.account.guesses if word not in vocabulary):
                raise WordlebotError(f"{vocabulary.show(word)} is not in the word list: a typo?")
        return _require_over(replay_account(row.account, self.empty, known, _refuse_full_board))

    def _read_exported(self, exported: ExportedGame) -> SavedGame:
        self._check_day(exported.date)
        spec, words = self.setup.vocabulary, self.empty.vocabulary
        spec = replace(spec, history=spec.history and exported.history)
        if exported.turns not in (None, self.empty.turn_limit):
            spec = replace(spec, turns=exported.turns)
            words = replace(words, max_turns=exported.turns or 0)
        setup = replace(
            self.setup,
            day=exported.date,
            vocabulary=spec,
            hard=exported.hard,
            familiar=exported.familiar,
        )
        account = Account(
            tuple(map(words.read, exported.guesses)), exported.clues, (), exported.won
        )
        empty, known = self.empty.with_vocabulary(words), self.record.find_published(setup)
        match = _require_over(replay_account(account, empty, known, _refuse_full_board))
        game = replace(SavedGame.from_match(setup, match), grids=exported.grids)
        game = replace(game, had_grids=exported.used_grids and not game.used_grids)
        if not game.is_sound():
            raise WordlebotError("it is damaged")
        return game

    def _tell_how_to_add_answer(self) -> str:
        sync = ", or run wordlebot answers sync" if self.setup.uses_history else ""
        return f'; give it in a column "answer"{sync}, and log the table again'

    def _check_day(self, day: date) -> None:
        if day > self.record.today:
            raise WordlebotError("its day is in the future")
        if day < FIRST_DAY:
            raise WordlebotError("its day is before the first puzzle")

    def _settle_mode(
        self, games: dict[PlayedGame, SavedGame], keeping: set[PlayedGame], ask: AskAboutHardMode
    ) -> bool | None:
        """Say whether rows with no mode of their own are hard. Ask if nearly all look so."""
        rows = [row for row in games if row.hard is None]
        kept = len(keeping.intersection(rows))
        looks_hard = len(rows) >= _ENOUGH_TO_TELL and kept >= _LOOKS_LIKE_HARD_MODE * len(rows)
        if self.knows_mode or not looks_hard or self.empty.has_several_boards:
            return self.setup.hard
        # Games that are hard or rated already have had their mode settled.
        series, days = games[rows[0]].setup.series, {games[row].setup.day for row in rows}
        old = [game for game in self.record.list_counted(series) if game.setup.day in days]
        marks = load_marks(old, self.record.warn)
        if len(old) == len(days) and (all(marks) or any(game.setup.hard for game in old)):
            return False
        return ask(kept, len(rows))

    def _store(
        self, lines: Iterable[tuple[int, SavedGame, bool]], left_out: list[BadLine], *, force: bool
    ) -> LoggedTable:
        """Save games, each given with its line and whether its mode is stated.

        A game corrects its day's if it has the same guesses, or comes from the same file.
        """
        with lock_games():
            by_day = defaultdict[date, list[Entry]](list)
            for entry in self.record.list_entries():
                by_day[entry.game.setup.day].append(entry)
            seen, new = dict[date, SavedGame](), list[SavedGame]()
            present, replaced = list[SavedGame](), list[list[SavedGame]]()
            for line, game, is_stated in lines:
                day = game.setup.day
                if (earlier := seen.setdefault(day, game)) is not game:
                    if earlier.guesses != game.guesses:
                        left_out.append(BadLine(line, "an earlier row has another game of its day"))
                    continue
                rivals = pick_rivals(by_day[day], game.setup.series)
                old = rivals[0] if rivals else None
                if old and self._is_same(old, game, knows_mode=is_stated or self.knows_mode):
                    present.append(old)
                elif old and not (force or old.guesses == game.guesses or old.table == game.table):
                    cause = "its day already has another game; --force replaces that"
                    left_out.append(BadLine(line, cause))
                else:
                    new.append(_inherit(old, game))
                    replaced += [rivals] if rivals else []
            recorded = save_games(self._keep_words(new))
            set_aside(self.record, [game for rivals in replaced for game in rivals])
        left_out.sort(key=lambda fault: fault.line)
        return LoggedTable(recorded, present, [rivals[0] for rivals in replaced], left_out)

    def _keep_words(self, games: Sequence[SavedGame]) -> list[SavedGame]:
        """Give many games one copy of their words."""
        if not games or not self.setup.vocabulary.needs_keeping:
            return list(games)
        digest = self.setup.vocabulary.with_copy_of(self.empty.vocabulary).kept_list
        specs = (replace(game.setup.vocabulary, kept_list=digest) for game in games)
        pairs = zip(games, specs, strict=True)
        return [replace(game, setup=replace(game.setup, vocabulary=spec)) for game, spec in pairs]

    @staticmethod
    def _is_same(old: SavedGame, new: SavedGame, *, knows_mode: bool) -> bool:
        has_same_mode = old.setup.hard == new.setup.hard or not (knows_mode or new.setup.hard)
        return (old.guesses, old.clues) == (new.guesses, new.clues) and has_same_mode


def _inherit(old: SavedGame | None, new: SavedGame) -> SavedGame:
    """Keep the friends' grids of a game that is logged again with the same guesses."""
    if old and old.guesses == new.guesses and not new.grids:
        return replace(new, grids=old.grids, had_grids=old.had_grids or new.had_grids)
    return new


def _with_mode(game: SavedGame, hard: bool) -> SavedGame:
    return replace(game, setup=replace(game.setup, hard=hard))


def _require_over(match: Match) -> Match:
    if not match.outcome.is_over:
        raise WordlebotError("its last guess is not the answer, and turns are left")
    return match


def _refuse_full_board(last_guess: str) -> str:
    raise UnknownAnswer('it takes every turn with no "result" of won, and its answer is not known')
