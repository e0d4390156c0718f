"""Collects friends' share grids from a chat, and picks out those of one puzzle."""

import re
from collections.abc import Mapping, Sequence
from itertools import groupby
from types import MappingProxyType
from typing import NamedTuple

from wordlebot._messages import pluralize
from wordlebot._people.chat_text import clean_text
from wordlebot._people.shares import Grid, find_shares, make_row_readers


class Selection(NamedTuple):
    """The grids picked from a chat for one puzzle, and a sentence on what was used and left out."""

    grids: tuple[Grid, ...]
    summary: str


class Chat(NamedTuple):
    """The share grids found in a chat, and counts of the shares that could not be used.

    The senders' names and the rest of the conversation are not kept.
    """

    grids: tuple[Grid, ...] = ()
    broken: int = 0  # the number of shares that are cut short or contradict their score
    without_rows: int = 0
    undated: int = 0  # the number of grids from the website Scoredle that lack a puzzle number
    other_games: int = 0
    headless: int = 0  # the number of grids that have no header line above them
    unfinished: bool = False  # true if the text ends before the last grid has all its rows

    def select(self, puzzle: int, already: Sequence[Grid] = ()) -> Selection:
        """Pick the grids of one puzzle, leaving out those in `already` and any repeats.

        Senders' names are not kept, so two grids with the same rows count as one grid.
        """
        ours = [grid for grid in self.grids if grid.puzzle == puzzle]
        seen = {grid.rows for grid in already if grid.puzzle == puzzle}
        new = list[Grid]()
        for grid in ours:
            if grid.rows not in seen:
                seen.add(grid.rows)
                new.append(grid)

        others = {grid for grid in self.grids if grid.puzzle != puzzle}
        days = {grid.puzzle for grid in others}
        reasons = {
            "already counted": len(ours) - len(new),
            # If the grids left out are all of one other puzzle, the summary gives its number. That
            # often reveals a friend in another time zone, or that the date is wrong.
            f"of puzzle {min(days):,}" if len(days) == 1 else "of other puzzles": len(others),
            "cut short or at odds with the score": self.broken,
            "with a header but no rows that I can read": self.without_rows,
            "from Scoredle, with no puzzle number": self.undated,
            "of another game": self.other_games,
            "with no header": self.headless,
        }
        used = f"Used {pluralize(len(new), 'grid') if new else 'no grids'} of puzzle {puzzle:,}"
        left_out = ", ".join(f"{count:,} {reason}" for reason, count in reasons.items() if count)
        if left_out:
            return Selection(tuple(new), f"{used}; left out {left_out}.")
        return Selection(tuple(new), f"{used}." if new else "Found no share grids.")


def join_chats(chats: Sequence[Chat]) -> Chat:
    """Combine several chats into one, by joining their grids and adding up their counts.

    Each chat is read separately first, so that a share at the end of one cannot take in rows from
    the start of the next.
    """
    return Chat(
        tuple(grid for chat in chats for grid in chat.grids),
        broken=sum(chat.broken for chat in chats),
        without_rows=sum(chat.without_rows for chat in chats),
        undated=sum(chat.undated for chat in chats),
        other_games=sum(chat.other_games for chat in chats),
        headless=sum(chat.headless for chat in chats),
    )


def read_chat(text: str, emoji: Mapping[str, str] = MappingProxyType({})) -> Chat:
    """Find every share grid in a chat, in order.

    `emoji` maps each tile symbol of the user's own themes to the colour that it stands for.
    """
    emoji = {clean_text(symbol): colour for symbol, colour in emoji.items() if clean_text(symbol)}
    readers = make_row_readers(emoji)
    shares = list(find_shares(clean_text(text), emoji))
    grids = {share: share.to_grid(readers) for share in set(shares) if share.puzzle is not None}
    unused = [share for share, grid in grids.items() if not grid]
    # A chat may repeat the start of a complete share, as when a reply quotes it or Slack exports
    # its header twice. Such partial copies are not counted as broken.
    days = {share.puzzle for share in unused}
    whole = (share for share, grid in grids.items() if grid and share.puzzle in days)
    quotes = {share.first_rows(n) for share in whole for n in range(len(share.rows))}
    unused = [share for share in unused if share.first_rows() not in quotes]
    found = [grid for share in shares if (grid := grids.get(share))]
    if re.match(r'\s*(?:\[\s*)?\{\s*"', text):
        # A chat exported as JSON may hold each message twice, once as plain text and once split
        # into parts. So a grid that is the same as the one before it is dropped.
        found = [grid for grid, _ in groupby(found)]
    return Chat(
        grids=tuple(found),
        broken=sum(bool(share.rows) for share in unused),
        without_rows=sum(share.has_score and not share.rows for share in unused),
        undated=len({share for share in shares if share.is_undated and share.rows}),
        other_games=len({share for share in shares if share.is_another_game}),
        headless=len({share for share in shares if not share.headed}),
        unfinished=bool(shares) and shares[-1].unfinished,
    )
