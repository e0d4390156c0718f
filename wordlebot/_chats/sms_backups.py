"""The XML of SMS Backup & Restore. A text to a group is an MMS there."""

import re
from collections.abc import Iterator
from xml.etree import ElementTree

from wordlebot._chats.messages import Message, Person
from wordlebot._messages import WordlebotError
from wordlebot._people.chat_text import join_halves

_OWNER = Person("Me", "the phone's owner")
_RECEIVED, _SENT = "1", "2"  # Drafts and failures have other types.
_FROM = "137"  # the address type that marks the sender of an MMS
_NO_NAMES = "", "(Unknown)", "null"
_NUMBER_DIGITS = 9  # numbers are compared by their last digits, to ignore country codes
_HALVES = r"&#(5[5-7]\d{3});&#(5[5-7]\d{3});"


def read_sms_backup(text: str) -> Iterator[Message]:
    # The app writes an emoji as its two halves in UTF-16, which XML does not allow.
    text = re.sub(_HALVES, lambda pair: join_halves(chr(int(pair[1])) + chr(int(pair[2]))), text)
    try:
        root = ElementTree.fromstring(text.lstrip())
    except ElementTree.ParseError as error:
        raise WordlebotError(f"its XML is damaged or cut short ({error})") from None
    # A group's names need not be in the order of its numbers, so they are learnt from other texts.
    names = {
        _shorten(address): name
        for entry in root
        if "~" not in (address := entry.get("address", ""))
        and (name := entry.get("contact_name", "")) not in _NO_NAMES
    }
    for entry in root:
        box = entry.get("type" if entry.tag == "sms" else "msg_box")
        date = entry.get("date", "")
        senders = (one.get("address") for one in entry.iter("addr") if one.get("type") == _FROM)
        address = next(senders, None) or entry.get("address", "")
        parts = (one.get("text", "") for one in entry.iter("part") if one.get("ct") == "text/plain")
        if box in (_RECEIVED, _SENT):
            other = Person(names.get(_shorten(address), address), _shorten(address))
            time = float(date) / 1000 if date.isdecimal() else None
            yield Message(
                _OWNER if box == _SENT else other, entry.get("body") or "\n".join(parts), time
            )


def _shorten(address: str) -> str:
    return address if "@" in address else re.sub(r"\D", "", address)[-_NUMBER_DIGITS:] or address
