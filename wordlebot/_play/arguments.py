"""Reads the rows and the answers of a game from the arguments of a command."""

from collections.abc import Iterator, Sequence

from wordlebot._game.clues import ClueSymbols
from wordlebot._game.evidence import Account
from wordlebot._game.hosts import Host, SecretHost
from wordlebot._game.letters import is_word
from wordlebot._game.match import Match
from wordlebot._messages import BadOption, WordlebotError, pluralize, quote
from wordlebot._play.rows import read_row


def read_answers(text: str | None, match: Match) -> tuple[str, ...]:
    """Read the answer of each board from the text of `--answer`, if it was given."""
    answers = match.vocabulary.read_several(text) if text else ()
    boards = len(match.boards)
    if text and len(answers) != boards:
        raise BadOption(f"{quote(text)} is {pluralize(len(answers), 'answer')}, not {boards}")
    return answers


def read_account(
    texts: Sequence[str], answer: str | None, empty: Match, emoji: ClueSymbols
) -> Account:
    """Read a game that is given by its guesses, with or without their clues."""
    answers = read_answers(answer, empty)
    if all(is_word(text.strip()) for text in texts):
        return Account(tuple(map(empty.vocabulary.read, texts)), answers=answers)
    match = lay_out_rows(texts, empty, emoji)
    return Account(match.guesses, match.clues, answers)


def read_hosts(texts: Sequence[str], empty: Match) -> list[Host]:
    """Return a `Host`, which colours the guesses, for each game that the bot is to solve.

    `texts` are the answers given on the command line, one for each board of each game.
    """
    variant = empty.variant
    size = len(empty.boards)
    if variant.host:
        if texts:
            raise BadOption(f"{variant.option} has no answer to name, so it takes no WORD")
        return [variant.host]
    if not texts or len(texts) % size:
        each = f" for each of the {size} boards" if size > 1 else ""
        raise BadOption(f"name a WORD to find{each}")
    answers = list(map(empty.vocabulary.read_answer, texts))
    games = (" ".join(answers[start : start + size]) for start in range(0, len(answers), size))
    return [SecretHost(read_answers(game, empty)) for game in games]


def lay_out_rows(texts: Sequence[str], match: Match, emoji: ClueSymbols) -> Match:
    """Add rows such as "crane:bybbg" to the match, without checking that their clues agree."""
    for word, clues in _read_rows(texts, match, emoji):
        if match.solved:
            raise WordlebotError("only the last row can be all green")
        match = match.with_guess(word, check=False).with_clues(clues, check=False)
        match.check_nothing_due()
    return match


def _read_rows(
    texts: Sequence[str], match: Match, emoji: ClueSymbols
) -> Iterator[tuple[str, tuple[str, ...]]]:
    for text in texts:
        # The `suggest` command treats unknown options as rows, because a clue such as -y--g looks
        # like an option. So text that starts with a dash and cannot be a clue is refused here.
        if text.startswith("-") and not set(text.lower()) <= set("-._goybwx012,"):
            raise BadOption(f"no such option: {quote(text)}")
    for text in (pending := iter(texts)):
        word, clues = read_row(text, match, emoji)
        if not clues:
            word, clues = read_row(f"{word} {next(pending, '')}", match, emoji)
        if not (word and clues):
            raise WordlebotError(f"{quote(text)} is not a row: write WORD:CLUE, as in crane:bybbg")
        yield word, clues
