"""Which strategy plays which game. This is the one place that tells the games apart."""

from functools import cache
from pkgutil import resolve_name
from typing import NamedTuple

from wordlebot._rules.match import Match, is_absurdle
from wordlebot._rules.vocabulary import is_listed
from wordlebot._strategy import Strategy


class Kind(NamedTuple):
    """A kind of game, as the bot sees it."""

    strategy: str  # named, not imported: it brings numpy, which the first guess does not wait for
    option: str = ""  # that asks for this game
    refuses: tuple[str, ...] = ()  # options that make no sense in it
    keeps_openers: bool = True


_ONE_BOARD = Kind("wordlebot._search.strategy:OneBoard")
_ANY_STRING = Kind(
    "wordlebot.anystring._strategy:AnyStringStrategy",
    "--words any",
    refuses=("--hard", "--exact"),
    keeps_openers=False,
)
_SEVERAL_BOARDS = Kind("wordlebot._bot.boards:SeveralBoards", "--boards", ("--hard", "--exact"))
_ABSURDLE = Kind(
    "wordlebot._bot.absurdle:AgainstAbsurdle", "--absurdle", ("--exact",), keeps_openers=False
)


def kind_for(match: Match) -> Kind:
    if is_absurdle(match):
        return _ABSURDLE
    if len(match.boards) > 1:
        return _SEVERAL_BOARDS
    return _ONE_BOARD if is_listed(match.vocabulary) else _ANY_STRING


@cache
def strategy_for(kind: Kind) -> Strategy:
    strategy: Strategy = resolve_name(kind.strategy)()
    return strategy
