"""Reads chats that were exported as HTML from Discord, Telegram or Messenger."""

from enum import Enum, auto
from html.parser import HTMLParser

from wordlebot._chats.messages import Message, Person


class _Role(Enum):
    """The part of a chat message that an HTML element holds."""

    SENDER = auto()
    STAMP = auto()
    TEXT = auto()
    BOT_LABEL = auto()
    ASIDE = auto()  # a quotation, a forwarded message or a reaction


# These CSS classes identify each part of a message. Discord's class names start with "chatlog",
# Messenger's start with an underscore, and the rest are Telegram's.
_CLASSES = {
    _Role.SENDER: "chatlog__author chatlog__author-name from_name _a6-h _2lek",
    _Role.STAMP: "chatlog__timestamp",
    _Role.TEXT: "chatlog__content text _a6-p _2let",
    _Role.BOT_LABEL: "chatlog__author-tag chatlog__bot-label",
    _Role.ASIDE: """chatlog__reply chatlog__reference chatlog__forwarded chatlog__markdown-quote
        chatlog__embed chatlog__edited-timestamp forwarded details _a6-q""",
}
_ROLES = {name: role for role, names in _CLASSES.items() for name in names.split()}
_MESSENGERS_SENDERS = "_a6-h", "_2lek"
# The parser tracks the nesting of only these tags. Every part of a message is in one of them, and
# their end tags are always present, whereas minified HTML may omit end tags such as </p>.
_CONTAINERS = {"div", "span", "h2", "ul", "blockquote"}


def is_latest_first(page: str) -> bool:
    """Tell whether a page lists its messages newest first, as Messenger's exports do."""
    return any(name in page for name in _MESSENGERS_SENDERS)


def read_html_export(page: str) -> list[Message]:
    """List the messages of an HTML chat export, in the order in which they appear on the page.

    The list is empty if the HTML is not a recognised chat export.
    """
    parser = _ExportParser()
    parser.feed(page)
    parser.close()
    return parser.messages


class _ExportParser(HTMLParser):
    """Collects the messages of an HTML chat export.

    A message that does not name its sender is credited to the most recently named sender.
    """

    def __init__(self) -> None:
        super().__init__()
        self.messages = list[Message]()
        # This stack has an entry for each open element, saying which part of a message it holds. An
        # element nested inside such a part normally inherits its parent's entry.
        self._roles: list[_Role | None] = [None]
        self._pieces = list[str]()
        self._sender = Person("")
        self._stamp = ""

    def handle_starttag(self, tag: str, attrs: list[tuple[str, str | None]]) -> None:
        outer = self._roles[-1]
        attributes = dict(attrs)
        if outer in (_Role.TEXT, _Role.SENDER):
            breaks_line = tag in ("br", "div", "p")
            self._pieces.append("\n" if breaks_line else attributes.get("alt") or "")
        if tag not in _CONTAINERS:
            return
        roles = [_ROLES[name] for name in (attributes.get("class") or "").split() if name in _ROLES]
        if tag == "blockquote" or outer is _Role.ASIDE or _Role.ASIDE in roles:
            self._roles.append(_Role.ASIDE)
            return
        if outer is _Role.TEXT and _Role.SENDER in roles:
            # Messenger may put the sender's name inside an element whose class marks message text.
            # That outer element is then only a wrapper, so forget the text collected from it.
            self._roles = [None] * len(self._roles)
            self._pieces = []
            outer = None
        self._roles.append(outer or (roles[0] if roles else None))
        if not outer and _Role.SENDER in roles:
            person_id = attributes.get("data-user-id")
            login = attributes.get("title")
            self._sender = Person("", person_id or "", login or "")

    def handle_data(self, data: str) -> None:
        if self._roles[-1] not in (None, _Role.ASIDE):
            self._pieces.append(data)

    def handle_endtag(self, tag: str) -> None:
        if tag not in _CONTAINERS or len(self._roles) == 1:
            return
        role = self._roles.pop()
        if self._roles[-1] or not role:
            return
        text = "".join(self._pieces).strip()
        self._pieces = []
        if role is _Role.SENDER:
            self._sender = self._sender._replace(name=text.partition(" via @")[0])
        elif role is _Role.BOT_LABEL:
            self._sender = self._sender._replace(is_bot=True)
        elif role is _Role.STAMP:
            self._stamp = text
        elif role is _Role.TEXT and self._sender.name:
            self.messages.append(Message(self._sender, text, stamp=self._stamp))
