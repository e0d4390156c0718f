"""The summaries that Discord's Wordle app posts, of the results of the day before."""

import re
from collections.abc import Iterable, Iterator
from contextlib import suppress
from datetime import date, datetime

from wordlebot._chats.messages import Message, Person
from wordlebot._people.crowd import LOSS

_HEADING = "Here are yesterday"
_RESULTS = r"(?m)^[^\w\n@<]*(?::\w+:)?\W{0,3}([1-6X])/6\**:\**(.*)$"
_MENTION = r"<@!?(\d+)>|@(.+?)(?= <?@|$)"

# DiscordChatExporter writes a date as the locale of the person who ran it does.
_DATE = r"\d{1,4}[-/.]\w{1,3}[-/.]\d{1,4}"
_DATE_FORMATS = "%Y %m %d", "%m %d %Y", "%d %m %Y", "%m %d %y", "%d %m %y", "%d %b %y", "%d %b %Y"


def is_summary(message: Message) -> bool:
    return _HEADING in message.text and bool(re.search(_RESULTS, message.text))


def read_summary(message: Message) -> Iterator[tuple[Person, int]]:
    """Yield each person that a summary names, with their score. A loss is `LOSS`."""
    known = {name: one for one in message.mentions for name in (one.login, one.name, one.id)}
    for score, people in re.findall(_RESULTS, message.text):
        for person_id, name in re.findall(_MENTION, people.strip()):
            person = known.get(person_id or name) or Person(name.replace("\\", ""), person_id)
            yield person, LOSS if score == "X" else int(score)


def read_stamps(stamps: Iterable[str]) -> dict[str, date]:
    """Return the day of each timestamp in an export, or nothing if their format is ambiguous.

    If both orders of day and month give real dates, the order that keeps the dates closest together
    is taken.
    """
    written = {stamp: found[0] for stamp in stamps if (found := re.search(_DATE, stamp))}
    texts = sorted(set(written.values()))
    readings = set[tuple[date, ...]]()
    for form in _DATE_FORMATS if texts else ():
        with suppress(ValueError):
            spaced = (re.sub("[-/.]", " ", text) for text in texts)
            readings.add(tuple(datetime.strptime(text, form).date() for text in spaced))
    spans = {days: max(days) - min(days) for days in readings}
    closest = [days for days in readings if spans[days] == min(spans.values())]
    if len(closest) != 1:
        return {}
    day_of_text = dict(zip(texts, closest[0], strict=True))
    return {stamp: day_of_text[text] for stamp, text in written.items()}
