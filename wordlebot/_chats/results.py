"""Collects each person's Wordle results from a chat.

The results come from the share texts that people post, such as "Wordle 1,349 4/6" and its grid, and
from the daily summaries that Discord's Wordle app posts.
"""

import re
import unicodedata
from collections import Counter, defaultdict
from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager
from datetime import date
from functools import lru_cache
from typing import NamedTuple

from wordlebot._chats.exports import read_messages
from wordlebot._chats.messages import Message, Person
from wordlebot._chats.summaries import is_summary, read_stamps, read_summary
from wordlebot._daily.calendar import puzzle_on
from wordlebot._messages import WordlebotError, join_with_and, pluralize, quote
from wordlebot._people.shares import Result, find_results

NOBODY = ""  # the sender's name, for a file that has Wordle results but names no senders

# This matches quoted text: a line that starts with ">", everything after ">>>", and a phone's
# reaction such as 'Liked "Wordle ..."'.
_QUOTED = r"(?mi)^ *(?:>|&gt;){3}[\s\S]*|^ *(?:>|&gt;).*|[“„«\"]\s?Wordle[^”“»\"]*"
_UNSEEN = "[\x00-\x1f\x7f-\x9f\u061c\u200b\u200e\u200f\u202a-\u202e\u2066-\u2069\ufeff]"
_LONGEST_NAME = 100  # characters
_MOST_LISTED = 30  # the most names that an error message lists


class Conflict(NamedTuple):
    """A puzzle for which somebody posted two different results. The first counts."""

    name: str
    puzzle: int


class ChatResults(NamedTuple):
    """Each player's Wordle results in a chat. The text of the messages is not kept."""

    players: Mapping[str, Mapping[int, Result]]  # by player's name, then by puzzle number
    conflicts: Sequence[Conflict] = ()
    # This counts the posted results that were left out, either because the grid contradicts the
    # score or because the puzzle is in the future.
    unreadable: int = 0
    # This counts the summaries from Discord's Wordle app that were left out for lack of a clear
    # date.
    undated: int = 0

    @property
    def has_senders(self) -> bool:
        return bool(self.players) and NOBODY not in self.players

    def find_player(self, typed: str) -> str:
        """Return the full name of the player whom the user means by `typed`.

        The user may type just a part of the name, in upper or lower case.
        """
        for is_meant in (
            lambda name: name == typed,
            lambda name: _simplify(name) == _simplify(typed),
            lambda name: _simplify(typed) and _simplify(typed) in _simplify(name),
        ):
            if len(names := list(filter(is_meant, self.players))) == 1:
                return names[0]
        raise WordlebotError(f"{quote(typed)} is not one of {self.list_names()}")

    def list_names(self) -> str:
        names = list(map(quote, self.players))
        more = len(self.players) - _MOST_LISTED
        return join_with_and(names[:_MOST_LISTED] + [f"{more:,} more"] * (more > 0))


def read_results(pages: Sequence[str], name: str, today: date) -> ChatResults:
    """Read each player's results from an exported chat, given the text of each of its files.

    The players are ordered with the one who has the most results first. `name` is what error
    messages call the export.
    """
    with _blame_file(name):
        messages = read_messages(pages) or [Message(Person(NOBODY), page) for page in pages]
    summaries = [message for message in messages if is_summary(message)]
    people = _People(messages, summaries)
    days = read_stamps(message.stamp for message in messages) if summaries else {}
    # Results for tomorrow's puzzle are accepted, as it is already tomorrow in some time zones.
    tally = _Tally(latest=puzzle_on(today) + 1)
    undated = 0
    for message in messages:
        if not people.is_app(message.sender):
            for puzzle, result in find_results(_drop_quotes(message.text)):
                tally.add(people.identify(message.sender), puzzle, result)
        elif message.stamp in days and is_summary(message):
            for person, score in read_summary(message):
                tally.add(
                    people.identify(person), puzzle_on(days[message.stamp]) - 1, Result(score)
                )
        else:
            undated += is_summary(message)
    names = people.name_each(list(tally.results))
    keenest = sorted(tally.results, key=lambda key: -len(tally.results[key]))
    players = {names[key]: tally.results[key] for key in keenest}
    conflicts = [Conflict(names[key], puzzle) for key, puzzle in tally.conflicts]
    return ChatResults(players, conflicts, tally.unreadable, undated)


@contextmanager
def _blame_file(name: str) -> Iterator[None]:
    try:
        yield
    except WordlebotError as error:
        raise WordlebotError(f"cannot read {name}: {error}") from None


def _drop_quotes(text: str) -> str:
    may_quote = ">" in text or "&gt;" in text or not text.startswith("Wordle")
    return re.sub(_QUOTED, "", text) if may_quote and "ordle" in text.lower() else text


class _Tally:
    """Collects each person's results, and notes any that conflict or cannot be read."""

    def __init__(self, latest: int) -> None:
        self.results = defaultdict[str, dict[int, Result]](dict)
        self.conflicts = dict[tuple[str, int], None]()  # a set that keeps its order
        self.unreadable = 0
        self._latest = latest

    def add(self, key: str, puzzle: int, result: Result | None) -> None:
        if not (result and 0 <= puzzle <= self._latest):
            self.unreadable += 1
            return
        first = self.results[key].setdefault(puzzle, result)
        if first is result:
            return
        if not first.agrees_with(result):
            self.conflicts[key, puzzle] = None
        elif not first.rows and result.rows:
            self.results[key][puzzle] = result


class _People:
    """Works out which messages and mentions belong to the same person.

    Each person has a *key*, which is their id if the export has ids, and otherwise their name.
    """

    def __init__(self, messages: Sequence[Message], summaries: Sequence[Message]) -> None:
        senders = dict.fromkeys(message.sender for message in reversed(messages))
        mentioned = (person for message in reversed(summaries) for person in message.mentions)
        self._names = dict[str, str]()  # the latest name for each key
        self._keys_by_name = defaultdict[str, set[str]](set)
        self._senders = {sender: sender.id or _tidy(sender.name) for sender in senders}
        for person in *senders, *mentioned:
            key = self.identify(person)
            if _tidy(person.name):
                self._names.setdefault(key, _tidy(person.name))
            for name in filter(None, map(_simplify, (person.name, person.login))):
                self._keys_by_name[name].add(key)
        self._apps = {sender for sender in senders if sender.is_bot}
        if not self._apps:
            # Some exports do not mark bots. Discord's Wordle app is then recognised by its name.
            self._apps = {one.sender for one in summaries if one.sender.name.startswith("Wordle")}

    def is_app(self, sender: Person) -> bool:
        return sender in self._apps

    def identify(self, person: Person) -> str:
        """Return the string that identifies a person across messages: their id, or else their name.

        The person may be a sender, or somebody mentioned in a summary from Discord's Wordle app.
        """
        if person in self._senders:
            return self._senders[person]
        by_login, by_name = (
            self._keys_by_name.get(_simplify(n)) for n in (person.login, person.name)
        )
        keys = by_login or by_name or set()
        return person.id or (min(keys) if len(keys) == 1 else _tidy(person.name))

    def name_each(self, keys: Sequence[str]) -> dict[str, str]:
        """Map each person's key (their id or name) to the name to show for them.

        If two people have the same name, the second gets a number, as in "Ann (2)".
        """
        names = {}
        seen = Counter[str]()
        for key in keys:
            seen[name := self._names.get(key) or _tidy(key)] += 1
            names[key] = f"{name} ({seen[name]})" if seen[name] > 1 else name
        return names


def _tidy(name: str) -> str:
    """Remove a name's invisible characters, and the "~" that WhatsApp puts before non-contacts."""
    return " ".join(re.sub(_UNSEEN, "", name[:_LONGEST_NAME]).lstrip("~").split())


@lru_cache(4096)
def _simplify(name: str) -> str:
    """Reduce a name to bare letters and digits, so that "Ann Lee" and "ann_lee#0001" are one."""
    name = unicodedata.normalize("NFKD", re.sub(r"#\d{4}$", "", name))
    return "".join(filter(str.isalnum, name.casefold()))


def tell_unused(chat: ChatResults) -> Iterator[str]:
    if chat.unreadable:
        shares = pluralize(chat.unreadable, "share")
        yield f"Left out {shares} whose rows do not match the score, or whose day is still to come."
    if chat.undated:
        summaries = pluralize(chat.undated, "summary", "summaries")
        yield f"Left out {summaries} of the Wordle app with no clear date. Export the chat as JSON."
