"""Rows, answers and grids that are given all at once, as arguments."""

import sys
from collections.abc import Iterator, Sequence
from dataclasses import replace
from pathlib import Path

from wordlebot._cli.prompt.rows import read_row
from wordlebot._cli.screen import say, warn
from wordlebot._cli.settings import Settings
from wordlebot._cli.starting import read_words
from wordlebot._daily.calendar import number_of
from wordlebot._daily.grids import Chat, read_chat, select
from wordlebot._daily.pasted import Grid, Pasted, check_takes_grids, informed
from wordlebot._errors import BadOption, WordlebotError, counted, quote
from wordlebot._rules.game import check_legal
from wordlebot._rules.hosts import Host, answered
from wordlebot._rules.match import Match, check_nothing_due, checked, rewound, with_unchecked_clues
from wordlebot._session.actions import Play
from wordlebot._store.records import Setup
from wordlebot._wordfiles.text import decode_text, read_text


def with_rows(match: Match, texts: Sequence[str], settings: Settings) -> Match:
    """The rows are checked together at the end, so that a repair can draw on them all."""
    for row in _rows(match, texts, settings):
        if match.solved:
            raise WordlebotError("only the last row can be all green")
        match = with_unchecked_clues(
            replace(match, guesses=(*match.guesses, row.word or "")), row.clues
        )
        check_nothing_due(match)
    _check_guesses(match := checked(match), settings)
    return match


def with_words(match: Match, texts: Sequence[str], host: Host, settings: Settings) -> Match:
    """Guesses alone, with the clues that the host gives them."""
    for word in map(match.vocabulary.read, texts):
        if match.solved:
            last = match.vocabulary.show(match.guesses[-1])
            raise WordlebotError(f"the game was over at {last}, the answer")
        match = answered(replace(match, guesses=(*match.guesses, word)), host)
    _check_guesses(match, settings)
    return match


def read_answers(text: str, match: Match) -> tuple[str, ...]:
    answers, boards = read_words(text, match.vocabulary), len(match.boards)
    if len(answers) != boards:
        raise BadOption(f"{quote(text)} is {counted(len(answers), 'answer')}, not {boards}")
    return answers


def chat_in(source: str, match: Match, settings: Settings) -> Chat:
    check_takes_grids(match)
    if source != "-":
        return read_chat(read_text(Path(source)), settings.emoji)
    return read_chat(decode_text(sys.stdin.buffer.read(), "the standard input"), settings.emoji)


def grids_in(
    source: str, match: Match, setup: Setup, settings: Settings, already: Sequence[Grid] = ()
) -> tuple[Grid, ...]:
    selection = select(chat_in(source, match, settings), number_of(setup.day), already)
    say(selection.summary, stderr=True)
    return selection.grids


def with_grids(match: Match, source: str | None, setup: Setup, settings: Settings) -> Match:
    grids = () if source is None else grids_in(source, match, setup, settings)
    return informed(match, (Pasted(grid, used_from=0) for grid in grids))


def _rows(match: Match, texts: Sequence[str], settings: Settings) -> Iterator[Play]:
    for text in texts:
        # Unknown options land here, so that a clue such as -y--g can.
        if text.startswith("-") and text.lower().strip("-._gybwx012,"):
            raise BadOption(f"no such option: {quote(text)}")
    pending = iter(texts)
    for text in pending:
        row = read_row(text, match, settings.emoji)
        if not row.clues:
            row = read_row(f"{row.word} {next(pending, '')}", match, settings.emoji)
        if not (row.word and row.clues):
            raise WordlebotError(f"{quote(text)} is not a row: write WORD:CLUE, as in crane:bybbg")
        yield row


def _check_guesses(match: Match, settings: Settings) -> None:
    for row, guess in enumerate(match.guesses):
        if guess not in match.vocabulary:
            warn(f"{match.vocabulary.show(guess)} is not in the word list")
        try:
            check_legal(rewound(match, row).boards[0], guess)
        except WordlebotError as error:
            hint = "" if settings.flagged("hard") else " (--no-hard lifts your setting)"
            raise WordlebotError(f"{error}{hint}") from None
