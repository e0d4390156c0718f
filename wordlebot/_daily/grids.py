"""Friends' share grids: reading them from a chat, and picking those of one puzzle."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from types import MappingProxyType
from typing import NamedTuple

from wordlebot._daily.chats import TURNS, WIDTH, Share, plain, shares
from wordlebot._daily.pasted import Grid
from wordlebot._errors import counted
from wordlebot._rules.clues import GREEN, MISS, YELLOW, is_win

_NORMAL = {"⬛": MISS, "⬜": MISS, "🟨": YELLOW, "🟩": GREEN}
_HIGH_CONTRAST = {"⬛": MISS, "⬜": MISS, "🟦": YELLOW, "🟧": GREEN}


@dataclass(frozen=True)
class Chat:
    """The grids in some text, and how many shares could not be used. It holds no name or talk."""

    grids: tuple[Grid, ...] = ()
    broken: int = 0  # cut short, or at odds with their score
    other_games: int = 0
    headless: int = 0  # blocks of rows with no header
    unfinished: bool = False  # the text ends inside a grid that still expects rows


class Selection(NamedTuple):
    """The new grids of one puzzle, and a line that says what became of the rest."""

    grids: tuple[Grid, ...]
    summary: str


def has_header(line: str) -> bool:
    """Whether a line holds the header of a share, from Wordle or from a game like it."""
    return any(share.headed for share in shares(plain(line), {}))


def read_chat(text: str, emoji: Mapping[str, str] = MappingProxyType({})) -> Chat:
    """Every grid in a chat, in order. `emoji` gives the colours of a theme of the user's own."""
    emoji = {plain(symbol): colour for symbol, colour in emoji.items() if plain(symbol)}
    # A friend's blue is the NYT's, even if the user's own theme gives it another meaning.
    themes = _NORMAL, _HIGH_CONTRAST, {**_NORMAL, **_HIGH_CONTRAST, **emoji}
    found = list(shares(plain(text), emoji))
    wordles = {share: _grid(share, themes) for share in set(found) if share.puzzle is not None}
    # A reply quotes the start of a share, and Slack exports each header twice. Neither is a loss.
    quotes = {start for share, grid in wordles.items() if grid for start in _starts(share)}
    return Chat(
        grids=tuple(grid for share in found if (grid := wordles.get(share))),
        broken=sum(not grid and _start(share) not in quotes for share, grid in wordles.items()),
        other_games=len(set(filter(_is_another_game, found))),
        headless=len({share for share in found if not share.headed}),
        unfinished=bool(found) and found[-1].unfinished,
    )


def select(chat: Chat, puzzle: int, already: Sequence[Grid] = ()) -> Selection:
    """The chat's grids of this puzzle, less repeats. With no names, the same rows are a repeat."""
    ours = [grid for grid in chat.grids if grid.puzzle == puzzle]
    seen, new = {grid.rows for grid in already if grid.puzzle == puzzle}, list[Grid]()
    for grid in ours:
        if grid.rows not in seen:
            seen.add(grid.rows)
            new.append(grid)

    others = {grid for grid in chat.grids if grid.puzzle != puzzle}
    reasons = {
        "already counted": len(ours) - len(new),
        _of_puzzles({grid.puzzle for grid in others}): len(others),
        "cut short or at odds with the score": chat.broken,
        "of another game": chat.other_games,
        "with no header": chat.headless,
    }
    used = f"Used {counted(len(new), 'grid') if new else 'no grids'} of puzzle {puzzle:,}"
    left_out = ", ".join(f"{count:,} {reason}" for reason, count in reasons.items() if count)
    if left_out:
        return Selection(tuple(new), f"{used}; left out {left_out}.")
    return Selection(tuple(new), f"{used}." if new else "Found no share grids.")


def _grid(share: Share, themes: Sequence[Mapping[str, str]]) -> Grid | None:
    """The share in the first theme that bears out its score, if any does."""
    if share.puzzle is None or len(share.rows) != share.length or not 1 <= share.length <= TURNS:
        return None
    for theme in themes:
        if all(len(row) == WIDTH and theme.keys() >= set(row) for row in share.rows):
            *earlier, last = ("".join(theme[tile] for tile in row) for row in share.rows)
            if is_win(last) != share.lost and not any(map(is_win, earlier)):
                return Grid(share.puzzle, (*earlier, last), share.hard)
    return None


def _starts(share: Share) -> list[Share]:
    return [_start(share._replace(rows=share.rows[:kept])) for kept in range(len(share.rows))]


def _start(share: Share) -> Share:
    return share._replace(hard=False, unfinished=False)


def _is_another_game(share: Share) -> bool:
    """A score with no rows is only talk, as in "Wordle was hard, 5/6"."""
    return share.headed and share.puzzle is None and (bool(share.rows) or share.length is None)


def _of_puzzles(puzzles: set[int]) -> str:
    """A lone puzzle is named: it is often a friend in another time zone, or a wrong date."""
    return f"of puzzle {min(puzzles):,}" if len(puzzles) == 1 else "of other puzzles"
