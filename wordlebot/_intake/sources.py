"""Reads games from typed words, tables and exported files, and returns each source as a `Batch`."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import replace
from datetime import date
from pathlib import Path

from wordlebot._daily.calendar import day_of
from wordlebot._game.evidence import Account
from wordlebot._game.match import Match
from wordlebot._habits.stats import Totals
from wordlebot._intake.accounts import Batch, DatedAccount, LeftOut
from wordlebot._messages import BadOption, WordlebotError, pluralize
from wordlebot._play.setup import Setup
from wordlebot._record.exports import Export, ExportedGame, read_export
from wordlebot._record.record import Record
from wordlebot._user_files.formats import check_dated_size
from wordlebot._user_files.games.layouts import read_games_file
from wordlebot._user_files.games.nyt_states import NytTotals, read_nyt_states
from wordlebot._user_files.games.reader import PlayedGame, read_games
from wordlebot._user_files.tables import BadLine, name_file_in_messages


def take_typed_game(account: Account, setup: Setup, empty: Match, day: date | None) -> Batch:
    """Make a batch of the one game that the player typed.

    If the player gave a `day`, this game may replace the game that is saved for that day.
    """
    turns = empty.turn_limit
    if turns and len(account.guesses) > turns and not account.clues:
        guesses = pluralize(len(account.guesses), "guess", "guesses")
        raise WordlebotError(f"that is {guesses}, but the game has {pluralize(turns, 'turn')}")
    return Batch([DatedAccount(account, setup, day, may_replace=bool(day))], empty)


def take_file(
    path: Path, record: Record, setup: Setup, load_empty: Callable[[], Match], *, names_words: bool
) -> Batch:
    """Read the games in a table, a spreadsheet, the NYT's JSON or wordlebot's own export.

    `load_empty` loads the word list and returns blank boards. It is not called for an export, which
    names its own word list. `names_words` is true if the player gave --words. That list is then
    used instead of the export's, which helps if the export's word file has since moved.
    """
    text = read_games_file(path, lambda: load_empty().vocabulary, record.warn)
    if export := read_export(text):
        return _take_export(path, export, record, export.to_setup(setup, keep_words=names_words))
    empty = load_empty()
    if empty.has_several_boards:
        raise BadOption("a table holds games of one board; log others one by one")
    with name_file_in_messages(path, record.warn):
        check_dated_size(text)
        states = read_nyt_states(text, empty.vocabulary)
    if states:
        batch = _take_rows(path, states.games, states.left_out, setup, empty)
        totals = _to_totals(states.totals) if states.totals and setup.is_nyt_game else None
        return replace(batch, unit="entry", totals=totals)
    known = record.published if setup.uses_history else {}
    rows, left_out = read_games(text, path, empty.vocabulary, known, record.today, record.warn)
    is_json = text.lstrip().startswith(("[", "{"))
    return replace(
        _take_rows(path, rows, left_out, setup, empty), unit="entry" if is_json else "line"
    )


def _take_rows(
    path: Path, rows: Sequence[PlayedGame], faults: Iterable[BadLine], setup: Setup, empty: Match
) -> Batch:
    accounts = [
        DatedAccount(
            row.account,
            setup,
            day_of(row.puzzle),
            line=row.line,
            hard=row.hard,
            used_grids=row.used_grids,
        )
        for row in rows
    ]
    return Batch(accounts, empty, path, [LeftOut(fault.line, fault.cause) for fault in faults])


def _to_totals(nyt: NytTotals) -> Totals:
    won = sum(nyt.wins.values())
    return Totals(nyt.through, nyt.played, won, nyt.current_streak, nyt.max_streak, nyt.wins)


def _take_export(path: Path, export: Export, record: Record, setup: Setup) -> Batch:
    if setup.is_nyt_game and any(game.puzzle is None for game in export.games):
        raise BadOption(f"{path} has games of another kind; say which with --words or --boards")
    empty = setup.new_match(record.load_history, record.warn)
    accounts = []
    left_out = []
    for number, game in enumerate(export.games, 1):
        try:
            accounts.append(_take_exported_game(game, number, setup, empty))
        except WordlebotError as error:
            left_out.append(LeftOut(number, str(error)))
    totals = export.carried_over if setup.is_nyt_game else None
    return Batch(accounts, empty, path, left_out, "entry", is_export=True, totals=totals)


def _take_exported_game(
    game: ExportedGame, number: int, setup: Setup, empty: Match
) -> DatedAccount:
    """Convert an exported game, restoring its own options, such as its turn limit."""
    spec = replace(setup.vocabulary, history=setup.vocabulary.history and game.history)
    if game.turns not in (None, empty.turn_limit):
        spec = replace(spec, turns=game.turns)
    read = empty.vocabulary.read
    guesses = tuple(map(read, game.guesses))
    return DatedAccount(
        Account(
            guesses,
            game.clues,
            tuple(map(read, game.answers)),
            game.won,
            None if guesses else game.score,
        ),
        replace(setup, vocabulary=spec, familiar=game.familiar),
        game.date,
        line=number,
        hard=game.hard,
        grids=game.grids,
        used_grids=game.used_grids,
    )
