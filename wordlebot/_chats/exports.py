"""Recognises which app a chat was exported from, and puts its messages in order."""

import re
from collections.abc import Iterable, Sequence

from wordlebot._chats.html_exports import is_latest_first, read_html_export
from wordlebot._chats.json_exports import read_json_export
from wordlebot._chats.messages import Message
from wordlebot._chats.sms_backups import read_sms_backup
from wordlebot._chats.text_exports import read_text_export

# Only this many characters from the start of a file are examined to recognise its format.
_OPENING = 2_000


def read_messages(pages: Sequence[str]) -> list[Message]:
    """List the messages of an exported chat, with the earliest first.

    `pages` holds the text of each file in the export. A file that does not say who sent its
    messages contributes nothing to the list.
    """
    messages = list[Message]()
    backwards = list[Message]()
    for page in pages:
        opening = page[:_OPENING].lstrip()
        if opening.startswith("<") and "<smses" not in opening and is_latest_first(page):
            backwards += read_html_export(page)
        else:
            messages += _read_page(page, opening)
    messages += reversed(backwards)
    if all(message.time is not None for message in messages):
        messages.sort(key=lambda message: message.time or 0)
    return messages


def _read_page(page: str, opening: str) -> Iterable[Message]:
    if opening.startswith("<"):
        return read_sms_backup(page) if "<smses" in opening else read_html_export(page)
    if re.match(r'(?:\[\s*)?\{\s*"', opening):
        return read_json_export(page)
    return read_text_export(page)
