"""Rebuilds a game's rows from a partial report, such as a list of guesses with no colours.

A game counts as won only if the reported facts show a win.
"""

from collections.abc import Callable
from typing import NamedTuple

from wordlebot._game.clues import clue_for, ends_in_win
from wordlebot._game.hosts import Host, SecretHost
from wordlebot._game.match import Match
from wordlebot._messages import BadOption, WordlebotError

# A function that asks the player for the answer of a game that used every turn. Its argument is the
# game's last guess. It raises an error if there is no player to ask.
AskForAnswer = Callable[[str], str]


class OtherAnswer(WordlebotError):
    """An error for a game that does not fit the known answer of its day.

    The message never names that answer, so as not to spoil the puzzle.
    """


class UnknownAnswer(WordlebotError):
    """An error for a game whose clues cannot be worked out, because its answer is not known."""


class Account(NamedTuple):
    """The facts about a game, as typed by the player or read from a file. Any may be missing.

    `guesses` is empty if the words played are not known, as with a share text, which gives only the
    result and the grid of colours.
    """

    guesses: tuple[str, ...]
    clues: tuple[tuple[str, ...], ...] = ()  # one tuple for each board
    answers: tuple[str, ...] = ()
    won: bool | None = None
    score: int | None = None

    @property
    def found_word(self) -> str | None:
        """The answer of a game of one board, if its clues show a win or its answer is given."""
        if self.guesses and len(self.clues) == 1 and ends_in_win(self.clues[0]):
            return self.guesses[-1]
        return self.answers[0] if len(self.answers) == 1 else None

    def may_have_answer(self, answer: str, turns: int) -> bool:
        """Tell whether a word could be the answer of this one-board game, given its turn limit."""
        if word := self.found_word:
            return answer == word
        if self.clues:
            rows = zip(self.guesses, self.clues[0], strict=False)
            return all(clue_for(guess, answer) == clue for guess, clue in rows)
        if len(self.guesses) < turns:  # a game that ended early was won by its last guess
            return answer == self.guesses[-1]
        return answer not in self.guesses[:-1]


class Replayed(NamedTuple):
    """A match rebuilt from a report of a game, with any answers that the player has given."""

    match: Match
    answers: tuple[str, ...]


def replay_account(
    account: Account, empty: Match, known: str | None, ask: AskForAnswer
) -> Replayed:
    """Rebuild a reported game, by playing its guesses on the unplayed match `empty`.

    `known` is the answer of the puzzle on the game's day, or None if that is not known. An error is
    raised if the reported facts disagree, or if they are too few to work out the clues.
    """
    if known and account.answers not in ((), (known,)):
        raise OtherAnswer("its answer is not the known one of that day")
    answers = account.answers
    if account.clues:
        match = _lay_out_clues(account, empty)
    else:
        if not (answers or known) and _may_be_won_or_lost(account, empty):
            answers = (ask(account.guesses[-1]),)
        host = _choose_host(account, empty, answers or ((known,) if known else ()))
        match = _ask_host(account, empty, host, known)
    match.check_fits(account.answers)
    if known and not match.fits([known]):
        raise OtherAnswer("its clues do not fit the known answer of that day")
    _check_result(account, match, known)
    return Replayed(match, answers)


def _may_be_won_or_lost(account: Account, empty: Match) -> bool:
    """Tell whether a one-board game, reported without clues, could be either a win or a loss.

    That is so only if it used exactly all its turns and no result was reported. A shorter game is
    taken as won by its last guess, and one that went on past the turn limit as lost.
    """
    is_full = len(account.guesses) == empty.turn_limit
    return is_full and account.won is None and not empty.has_several_boards


def _choose_host(account: Account, empty: Match, answers: tuple[str, ...]) -> Host:
    if answers:
        return SecretHost(answers)
    if empty.variant.host:
        return empty.variant.host
    if empty.has_several_boards:
        raise BadOption(
            "give each board's word with --answer A,B or write the rows as WORD:CLUE,CLUE"
        )
    if account.won is False:
        raise UnknownAnswer("it was lost, and its answer is not known")
    return SecretHost(account.guesses[-1:])


def _ask_host(account: Account, empty: Match, host: Host, known: str | None) -> Match:
    match = empty
    for guess in account.guesses:
        if match.solved:
            last = match.guesses[-1]
            if last == known and last not in (*account.answers, account.guesses[-1]):
                raise OtherAnswer("its guesses do not fit the known answer of that day")
            raise WordlebotError(
                f"it goes on after the game's end at {match.vocabulary.show(last)}"
            )
        match = match.with_guess(guess, check=False).with_clues_from(host)
    return match


def _lay_out_clues(account: Account, empty: Match) -> Match:
    rows = len(account.guesses)
    length = empty.vocabulary.length
    if len(account.clues) != len(empty.boards):
        raise WordlebotError(f"it has clues for {len(account.clues)} boards: give --boards")
    if any(len(clue) != length for clues in account.clues for clue in clues):
        raise WordlebotError(f"one of its clues does not have {length} tiles")
    unsolved = [board for board, clues in enumerate(account.clues) if not ends_in_win(clues)]
    lacks_clues = any(len(account.clues[n]) < rows for n in empty.variant.open_boards(unsolved))
    if max(map(len, account.clues)) != rows or (lacks_clues and rows <= (empty.turn_limit or rows)):
        raise WordlebotError("it does not have a clue for each guess")
    return empty.with_rows(account.guesses, account.clues)


def _check_result(account: Account, match: Match, known: str | None) -> None:
    score = match.outcome.score
    if account.won and not score:
        if known and not (match.solved or account.answers):
            raise OtherAnswer("it is given as won, but not with the known answer of that day")
        raise WordlebotError("it is given as won, but its guesses do not reach the answer in time")
    if account.won is False and score:
        raise WordlebotError("it is given as lost, but its guesses reach the answer")
    if account.score not in (None, score):
        raise WordlebotError("its score is not the number of its guesses")
