"""A message of a chat, whichever app it came from."""

from collections.abc import Sequence
from typing import NamedTuple


class Person(NamedTuple):
    """A person in a chat, with whatever details a single message gives about them."""

    name: str  # the name that the chat app shows, or "" if only the id is known
    id: str = ""  # the app's id for them, which stays the same when the name changes
    login: str = ""  # the person's username, which other messages may use to mention them
    is_bot: bool = False


class Message(NamedTuple):
    """One chat message, without any text that the export marks as forwarded from someone else."""

    sender: Person
    text: str
    # This is when the message was sent, in seconds since 1970. It is set only for the formats whose
    # messages may need sorting.
    time: float | None = None
    # This is the message's timestamp as written in the export. It is used only to date the daily
    # summaries that Discord's Wordle app posts.
    stamp: str = ""
    mentions: Sequence[Person] = ()
