"""Reads chats that were exported as JSON from Discord, Telegram, Slack or Messenger."""

from collections.abc import Iterator
from contextlib import suppress

import msgspec

from wordlebot._chats.messages import Message, Person
from wordlebot._messages import WordlebotError
from wordlebot._people.chat_text import mend_bytes


class _Profile(msgspec.Struct):
    """A user, as Discord's or Slack's export describes one."""

    id: str | int = ""
    name: str | None = None
    nickname: str | None = None
    real_name: str | None = None
    display_name: str | None = None
    is_bot: bool = msgspec.field(default=False, name="isBot")

    def to_person(self, person_id: str = "") -> Person:
        name = self.nickname or self.real_name or self.display_name or self.name
        return Person(name or "", person_id or str(self.id), self.name or "", self.is_bot)


class _Part(msgspec.Struct):
    """A span of formatted text in a Telegram message."""

    type: str = ""
    text: str = ""


class _Entry(_Profile):
    """One message in a JSON export, with the keys of all the supported chat apps.

    The entries in Slack's list of users are decoded with this class too.
    """

    text: str | list[str | _Part] | None = None
    content: str | None = None
    timestamp: str | float | None = None
    # Discord
    author: _Profile | str | None = None
    mentions: list[_Profile] = []
    # Telegram
    sender: str | None = msgspec.field(default=None, name="from")
    from_id: str | int = ""
    forwarded_from: str | msgspec.UnsetType | None = msgspec.UNSET
    # Slack
    user: str = ""
    user_profile: _Profile | None = None
    profile: _Profile | None = None
    bot_id: str | None = None
    ts: str | float | None = None
    # These keys are Messenger's. It uses "senderName" only in exports of encrypted chats.
    sender_name: str = ""
    timestamp_ms: float | None = None
    encrypted_sender: str = msgspec.field(default="", name="senderName")


class _Chats(msgspec.Struct):
    chats: list["_Export"] = msgspec.field(default_factory=list, name="list")


class _Export(msgspec.Struct):
    messages: list[_Entry] = []
    chats: _Chats | None = None  # the list of chats, in an export of a whole Telegram account


def read_json_export(text: str) -> Iterator[Message]:
    """Yield the messages of a JSON chat export. Yield nothing if the JSON is not a chat export."""
    try:
        content = msgspec.json.decode(text, type=_Export | list[_Entry])
    except msgspec.ValidationError:
        # JSON of another shape is not an error, as an export's folder also holds files without
        # messages.
        return
    except (msgspec.DecodeError, RecursionError):
        raise WordlebotError("its JSON is damaged or cut short") from None
    if isinstance(content, _Export):
        exports = [content, *(content.chats.chats if content.chats else [])]
        content = [entry for export in exports for entry in export.messages]
    if content and content[0].sender_name:  # Messenger puts the latest first.
        content.reverse()
    yield from filter(None, map(_read_entry, content))


def _read_entry(entry: _Entry) -> Message | None:
    if isinstance(entry.author, _Profile):
        mentions = [profile.to_person() for profile in entry.mentions]
        stamp = str(entry.timestamp or "")
        return Message(entry.author.to_person(), entry.content or "", None, stamp, mentions)
    if entry.sender or entry.from_id:
        is_own = entry.forwarded_from is msgspec.UNSET
        sender = Person(entry.sender or "", str(entry.from_id))
        return Message(sender, _join_parts(entry.text)) if is_own else None
    if entry.user:
        sender = (entry.user_profile or _Profile()).to_person(entry.user)
        sender = sender._replace(is_bot=bool(entry.bot_id))
        return Message(sender, _join_parts(entry.text), _read_seconds(entry.ts))
    if entry.profile:
        # This entry is from Slack's list of users. It becomes an empty message, which supplies the
        # name for older messages that give only the sender's id.
        name = entry.real_name or entry.profile.to_person().name or entry.name
        return Message(Person(name or "", str(entry.id)), "", 0)
    if name := entry.sender_name or entry.encrypted_sender:
        time = _read_seconds(entry.timestamp_ms or entry.timestamp)
        text = entry.content or _join_parts(entry.text)
        return Message(Person(mend_bytes(name)), mend_bytes(text), time and time / 1000)
    return None


def _join_parts(text: str | list[str | _Part] | None) -> str:
    if not isinstance(text, list):
        return text or ""
    own = (part for part in text if isinstance(part, str) or part.type != "blockquote")
    return "".join(part if isinstance(part, str) else part.text for part in own)


def _read_seconds(time: str | float | None) -> float | None:
    with suppress(ValueError):
        return None if time is None else float(time)
    return None
