"""Reads chats that were exported as plain text or CSV, by WhatsApp or by DiscordChatExporter."""

import csv
import io
import re
from collections import defaultdict
from collections.abc import Iterator
from functools import cache
from itertools import chain, pairwise

from wordlebot._chats.messages import Message, Person
from wordlebot._messages import WordlebotError

# WhatsApp starts each message with a timestamp in the phone's locale, so these patterns match only
# its rough shape. An iPhone puts the timestamp in brackets, and Android puts a dash after it.
_MARKS = "[\u200e\u200f\u202a-\u202e\ufeff]*"
_TIME = r"\d\d?(?:[:.]|\sh\s)\d\d"
_BRACKETS = rf"\[(?P<stamp>[^\]\n]{{0,30}}?{_TIME}[^\]\n]{{0,30}})\]"
_DATE = r"\d{1,4}[^\d\n]{1,4}\d\d?[^\d\n]{1,4}\d{1,4}"
_BEFORE_DASH = rf"{_DATE}[^\d\n]{{1,16}}{_TIME}(?:[:.]\d\d)?[^\d\n]{{0,20}}?\s[-\u2013]"
_SENDER = r"(?:(?P<sender>[^\n]{1,100}?):(?:[ \xa0]|$))?"  # a system notice has no sender
_WHATSAPP = rf"^{_MARKS}(?:{_BRACKETS}|{_BEFORE_DASH})[ \xa0]{_SENDER}"

_DISCORD = rf"^{_BRACKETS} (?P<sender>[^\n]{{1,100}}?)(?: \(pinned\))?$"
_DISCORD_PREAMBLE = r"\s*=+\nGuild: "
_DISCORD_EXTRAS = r"(?m)^\{(?:Forwarded Message|Embed|Attachments|Reactions|Stickers)\}$"
# This matches the header row of a Discord chat exported as CSV. If the file was saved again from a
# spreadsheet, it may have a separator other than a comma, or a title above the header.
_DISCORD_HEADER = r'(?im)^.*\bauthor[" ]*(?P<separator>[,;\t|])[" ]*date\W+content\b'
_ABOVE_HEADER = 2_000  # how many characters at the start of a file are searched for the header

_person_named = cache(Person)


def read_text_export(text: str) -> Iterator[Message]:
    """Yield the messages of a WhatsApp or Discord export in text or CSV.

    Nothing is yielded if the text is not such an export.
    """
    text = text.replace("\r\n", "\n")
    if header := re.search(_DISCORD_HEADER, text[:_ABOVE_HEADER]):
        return _read_discord_csv(text[header.start() :], header["separator"])
    is_discord = re.match(_DISCORD_PREAMBLE, text) or not any(_split(text, _WHATSAPP))
    return _read_discord_text(text) if is_discord else _split(text, _WHATSAPP)


def _split(text: str, start: str) -> Iterator[Message]:
    """Split a chat's text into messages, each starting where the regex `start` matches a line."""
    for found, following in pairwise(chain(re.finditer(start, text, re.MULTILINE), [None])):
        if found and found["sender"]:
            body = text[found.end() : following.start() if following else None]
            yield Message(_person_named(found["sender"]), body, None, found["stamp"] or "")


def _read_discord_text(text: str) -> Iterator[Message]:
    for message in _split(text, _DISCORD):
        yield message._replace(text=re.split(_DISCORD_EXTRAS, message.text, maxsplit=1)[0])


def _read_discord_csv(text: str, separator: str) -> Iterator[Message]:
    try:
        rows = csv.reader(io.StringIO(text), delimiter=separator, skipinitialspace=True)
        headings = [heading.strip().lower() for heading in next(rows)]
        for cells in rows:
            row = defaultdict(str, zip(headings, cells, strict=False))
            if row["author"]:
                yield Message(
                    Person(row["author"], row["authorid"]), row["content"], None, row["date"]
                )
    except csv.Error as error:
        raise WordlebotError(f"its CSV is damaged ({error})") from None
