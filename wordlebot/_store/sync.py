"""Fetches past answers from the NYT's unofficial endpoint. Nothing else uses the network."""

import json
import os
import time
from collections.abc import Sequence
from contextlib import suppress
from datetime import UTC, date, datetime
from email.utils import parsedate_to_datetime
from http.client import HTTPException
from urllib.error import HTTPError
from urllib.request import Request, urlopen

from wordlebot import __version__
from wordlebot._daily.calendar import day_of, number_of
from wordlebot._errors import WordlebotError, quote
from wordlebot._reporting import Progress, Warn
from wordlebot._store.answers import add_answers
from wordlebot.anystring._vocabulary import is_string

_ENDPOINT = "https://www.nytimes.com/svc/wordle/v2"
_AGENT = f"wordlebot/{__version__} (a terminal Wordle assistant; fetches past answers on request)"

# In seconds
_PACE = 0.15
_TIMEOUT = 10
_BACK_OFF = (1, 2, 4, 8)
_LONGEST_WAIT = 120

_REPLY_BYTES = 10_000
_BAD_DAYS = 10  # running; then the fault is not with one day


class _BadReply(WordlebotError):
    pass


def sync(numbers: Sequence[int], progress: Progress, warn: Warn) -> list[str]:
    """Fetch those of the puzzles that are past, storing each at once. Returns the bad replies."""
    numbers = [number for number in numbers if number < number_of(date.today())]
    add_answers({}, warn)  # find out now if there is nowhere to keep them
    faults: dict[int, str] = {}
    for done, number in enumerate(numbers):
        progress(done, len(numbers))
        time.sleep(_PACE if done else 0)
        try:
            add_answers({number: _answer(number, _get(day_of(number)))}, warn)
        except _BadReply as error:
            faults[number] = str(error)
            if all(number - back in faults for back in range(_BAD_DAYS)):
                raise
    return list(faults.values())


def _get(day: date) -> bytes:
    base = (os.environ.get("WORDLEBOT_ANSWERS_URL") or _ENDPOINT).rstrip("/")
    if not base.startswith(("http://", "https://")):
        raise WordlebotError(f"WORDLEBOT_ANSWERS_URL is {quote(base)}, not an http or https URL")
    pauses = iter(_BACK_OFF)
    while True:
        try:
            request = Request(f"{base}/{day}.json", headers={"User-Agent": _AGENT})
            with urlopen(request, timeout=_TIMEOUT) as reply:
                return bytes(reply.read(_REPLY_BYTES))
        except HTTPError as error:
            with error:
                time.sleep(_wait(error, day, next(pauses, None)))
        except (OSError, HTTPException, ValueError) as error:
            cause = getattr(error, "reason", error)
            raise WordlebotError(f"cannot reach {base}: {cause}") from error


def _wait(error: HTTPError, day: date, pause: int | None) -> float:
    """How long to wait before asking again, if it is worth asking again."""
    refusal = f"the server answered {error.code} for {day}"
    if error.code == 404:
        raise _BadReply(refusal)
    if pause is None or (error.code != 429 and error.code < 500):
        raise WordlebotError(refusal)
    asked = _retry_after(error.headers.get("Retry-After", "").strip())
    if asked > _LONGEST_WAIT:
        raise WordlebotError(f"{refusal} and asks for a pause of {asked:,.0f} seconds")
    return max(pause, asked)


def _retry_after(header: str) -> float:
    if header.isdecimal():
        return float(header)
    with suppress(ValueError, TypeError):
        return (parsedate_to_datetime(header) - datetime.now(UTC)).total_seconds()
    return 0


def _answer(number: int, body: bytes) -> str:
    with suppress(ValueError, LookupError, TypeError, AttributeError, RecursionError):
        reply = json.loads(body)
        word = str(reply["solution"].lower())
        numbered = reply.get("days_since_launch") in (None, number)
        if is_string(word) and numbered and reply["print_date"] == str(day_of(number)):
            return word
    raise _BadReply(f"the reply for {day_of(number)} is not that day's answer")
