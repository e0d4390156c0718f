"""Which strategy plays which game. This is the one place that tells the games apart."""

from functools import cache
from pkgutil import resolve_name
from typing import NamedTuple

from wordlebot._rules.match import Match, is_absurdle
from wordlebot._rules.vocabulary import is_listed
from wordlebot._solver.strategy import Strategy


class Variant(NamedTuple):
    """A kind of game, as the bot sees it."""

    strategy: str  # named, not imported: it brings numpy, which the first guess does not wait for
    option: str = ""  # that asks for this game
    refuses: tuple[str, ...] = ()  # options that make no sense in it
    keeps_openers: bool = True


_ONE_BOARD = Variant("wordlebot._solver.one_board.strategy:OneBoard")
_ANY_STRING = Variant(
    "wordlebot.anystring._strategy:AnyStringStrategy",
    "--words any",
    refuses=("--hard", "--exact"),
    keeps_openers=False,
)
_SEVERAL_BOARDS = Variant(
    "wordlebot._solver.several_boards.strategy:SeveralBoards", "--boards", ("--hard", "--exact")
)
_ABSURDLE = Variant(
    "wordlebot._solver.absurdle:AgainstAbsurdle", "--absurdle", ("--exact",), keeps_openers=False
)


def variant_of(match: Match) -> Variant:
    if is_absurdle(match):
        return _ABSURDLE
    if len(match.boards) > 1:
        return _SEVERAL_BOARDS
    return _ONE_BOARD if is_listed(match.vocabulary) else _ANY_STRING


@cache
def strategy_for(variant: Variant) -> Strategy:
    strategy: Strategy = resolve_name(variant.strategy)()
    return strategy
