"""Reads the daily summaries in which Discord's Wordle app lists everyone's scores of yesterday."""

import re
from collections.abc import Iterable, Iterator
from contextlib import suppress
from datetime import date, datetime

from wordlebot._chats.messages import Message, Person
from wordlebot._people.crowd import LOSS

_HEADING = "Here are yesterday"
_RESULTS = r"(?m)^[^\w\n@<]*(?::\w+:)?\W{0,3}([1-6X])/6\**:\**(.*)$"
_MENTION = r"<@!?(\d+)>|@(.+?)(?= <?@|$)"

# Several date formats are accepted, because the DiscordChatExporter tool writes dates in the locale
# of whoever ran it.
_DATE = r"\d{1,4}[-/.]\w{1,3}[-/.]\d{1,4}"
_DATE_FORMATS = "%Y %m %d", "%m %d %Y", "%d %m %Y", "%m %d %y", "%d %m %y", "%d %b %y", "%d %b %Y"


def is_summary(message: Message) -> bool:
    return _HEADING in message.text and bool(re.search(_RESULTS, message.text))


def read_summary(message: Message) -> Iterator[tuple[Person, int]]:
    """Yield each person named in a summary from Discord's Wordle app, with their score.

    A loss is given as a score of 7 (`LOSS`).
    """
    known = {name: one for one in message.mentions for name in (one.login, one.name, one.id)}
    for score, people in re.findall(_RESULTS, message.text):
        for person_id, name in re.findall(_MENTION, people.strip()):
            person = known.get(person_id or name) or Person(name.replace("\\", ""), person_id)
            yield person, LOSS if score == "X" else int(score)


def read_stamps(stamps: Iterable[str]) -> dict[str, date]:
    """Map each timestamp of an export to its date, or return {} if the date format is unclear.

    If the timestamps are valid both as day/month and as month/day, the reading whose dates span the
    shortest period is used.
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
