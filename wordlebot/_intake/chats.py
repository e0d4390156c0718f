"""Reads the Wordle results that a player posted in a chat, as games with no known guesses."""

from collections.abc import Callable
from datetime import date
from pathlib import Path

from wordlebot._chats.results import NOBODY, ChatResults, read_results, tell_unused
from wordlebot._daily.calendar import day_of
from wordlebot._game.evidence import Account
from wordlebot._intake.accounts import Batch, DatedAccount, LeftOut
from wordlebot._intake.player import Player
from wordlebot._intake.wrong_sender import find_mismatch
from wordlebot._messages import WordlebotError
from wordlebot._people.crowd import LOSS
from wordlebot._people.shares import Result
from wordlebot._play.setup import Setup
from wordlebot._record.record import Record
from wordlebot._user_files.chat_files import read_chat_pages
from wordlebot._vocabularies.spec import VocabularySpec

_WORKBOOKS = ".xlsx", ".xlsm", ".xls", ".ods"
_ONLY_CHATS = ".zip", ".xml"
# Results pasted without senders' names are assumed to come from several people if more than this
# fraction of the puzzles have two different results.
_MOST_CONFLICTS = 0.05
_SECOND_RESULT = "you posted a second, different result, and the first counts"


def take_chat_or_else(
    take_games: Callable[[], Batch],
    path: Path,
    record: Record,
    player: Player,
    me: str | None,
    *,
    force: bool,
) -> Batch:
    """Read the player's Wordle results if a path holds a chat, and otherwise call `take_games`.

    A file that names its senders is always a chat. A file of emoji grids with no names could
    instead be the player's own notes of their games, so it is read as a chat only if `take_games`
    finds no games with guesses in it.
    """
    chat = _find_chat(path, record.today, is_meant=me is not None)
    if not chat.has_senders and me is None:
        try:
            batch = take_games()
        except WordlebotError:
            if not chat.players:
                raise
        else:
            if not _is_only_shares(chat, batch):
                return batch
    return _take_chat(chat, path, record, player, me, force=force)


def _find_chat(path: Path, today: date, *, is_meant: bool) -> ChatResults:
    """Read the Wordle results in a file that may be a chat.

    An unreadable file gives no results, unless it has to be a chat, in which case an error is
    raised. It has to be one if the player said so (`is_meant`), or if it is a .zip or .xml file.
    """
    if not is_meant and path.suffix.lower() in _WORKBOOKS:
        return ChatResults({})
    try:
        return read_results(read_chat_pages(str(path)), str(path), today)
    except WordlebotError:
        if is_meant or path.suffix.lower() in _ONLY_CHATS:
            raise
        return ChatResults({})


def _is_only_shares(chat: ChatResults, diary: Batch) -> bool:
    """Tell whether a file holds only posted results and conversation, with no guessed words.

    The file has been parsed in two ways: as a chat (`chat`), and as a log of games (`diary`).
    """
    worded = (dated.account for dated in diary.accounts if dated.account.guesses)
    has_game = any(not one.clues or len(one.guesses) == len(one.clues[0]) for one in worded)
    return len(chat.players.get(NOBODY, ())) >= max(len(diary.accounts), 1) and not has_game


def _take_chat(
    chat: ChatResults, path: Path, record: Record, player: Player, me: str | None, *, force: bool
) -> Batch:
    """Make a batch of NYT games from one person's results in a chat.

    That person is `me`, if given. Otherwise it is the only sender, or the player is asked to
    choose. If that person's results contradict the record, the player must confirm the choice or
    give `force`.
    """
    for line in tell_unused(chat):
        record.warn(line)
    name = _choose_sender(chat, path, player, me)
    setup = Setup(record.today, VocabularySpec())
    games = record.quiet.list_counted(setup.series) if chat.has_senders else []
    mismatch = find_mismatch(chat, name, games)
    if mismatch and not force:
        player.confirm_sender(mismatch)
    accounts = [
        DatedAccount(_give_account(result), setup, day_of(puzzle), line=puzzle, hard=result.hard)
        for puzzle, result in sorted(chat.players[name].items())
    ]
    seconds = [LeftOut(one.puzzle, _SECOND_RESULT) for one in chat.conflicts if one.name == name]
    empty = setup.new_match(record.load_history, record.warn)
    mistaken = mismatch.earlier_games if mismatch else ()
    return Batch(accounts, empty, path, seconds, "puzzle", sender=name, mistaken=mistaken)


def _choose_sender(chat: ChatResults, path: Path, player: Player, me: str | None) -> str:
    if not chat.players:
        raise WordlebotError(f"{path} has no Wordle shares")
    if chat.has_senders:
        if me is not None:
            return chat.find_player(me)
        return player.choose_sender(chat) if len(chat.players) > 1 else next(iter(chat.players))
    if me is not None or len(chat.conflicts) > _MOST_CONFLICTS * len(chat.players[NOBODY]):
        seems = "" if me is not None else ", and they seem to be of several people"
        raise WordlebotError(
            f"{path} does not say who sent its shares{seems}: "
            "give the app's own export of the chat, or only your own shares and no --me"
        )
    return NOBODY


def _give_account(result: Result) -> Account:
    won = result.score < LOSS
    return Account((), (result.rows,), won=won, score=result.score if won else None)
