"""Reads text messages from the XML that the app "SMS Backup & Restore" exports.

In that XML, a message to a group is stored as an MMS, and not as an SMS.
"""

import re
from collections.abc import Iterator
from xml.etree import ElementTree

from wordlebot._chats.messages import Message, Person
from wordlebot._messages import WordlebotError
from wordlebot._people.chat_text import join_halves

_OWNER = Person("Me", "the phone's owner")
# These are the type codes of received and sent messages. Drafts and failed messages have others.
_RECEIVED, _SENT = "1", "2"
_FROM = "137"  # the address type that marks the sender of an MMS
_NO_NAMES = "", "(Unknown)", "null"
# Phone numbers are compared by only this many final digits, so that country codes are ignored.
_NUMBER_DIGITS = 9
_HALVES = r"&#(5[5-7]\d{3});&#(5[5-7]\d{3});"


def read_sms_backup(text: str) -> Iterator[Message]:
    # The backup app writes an emoji as a UTF-16 surrogate pair, such as "&#55357;&#57321;". XML
    # does not allow surrogates, so each pair is joined into one character before parsing.
    text = re.sub(_HALVES, lambda pair: join_halves(chr(int(pair[1])) + chr(int(pair[2]))), text)
    try:
        root = ElementTree.fromstring(text.lstrip())
    except ElementTree.ParseError as error:
        raise WordlebotError(f"its XML is damaged or cut short ({error})") from None
    # Learn the name for each phone number from one-to-one messages only. A group message, whose
    # numbers are joined by "~", may list its names in a different order from its numbers.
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
