"""A message of a chat, whichever app it came from."""

from collections.abc import Sequence
from typing import NamedTuple


class Person(NamedTuple):
    """Somebody in a chat, as far as one message identifies them."""

    name: str  # as the app shows it; empty if only the id is known
    id: str = ""  # the app's id for them, which stays the same when the name changes
    login: str = ""  # another name, by which they may be mentioned
    is_bot: bool = False


class Message(NamedTuple):
    """What one person wrote, without any text that the export marks as forwarded."""

    sender: Person
    text: str
    time: float | None = None  # seconds since 1970, where it is needed to put messages in order
    stamp: str = ""  # its date as the export writes it; only Discord's summaries need that
    mentions: Sequence[Person] = ()
