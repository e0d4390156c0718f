"""Fetches past answers from the NYT's unofficial endpoint. No other module uses the network."""

import json
import os
import ssl
import time
from collections import deque
from collections.abc import Callable, Mapping, Sequence
from concurrent.futures import Future
from contextlib import suppress
from datetime import UTC, date, datetime
from email.message import Message
from email.utils import parsedate_to_datetime
from http.client import HTTPException, InvalidURL
from itertools import groupby
from threading import Thread
from urllib.error import HTTPError, URLError
from urllib.request import Request, urlopen

from wordlebot import __version__
from wordlebot._daily.calendar import day_of
from wordlebot._game.letters import is_five_letters
from wordlebot._messages import Progress, Warn, WordlebotError, escape_controls, quote

_ENDPOINT = "https://www.nytimes.com/svc/wordle/v2"
_AGENT = f"wordlebot/{__version__} (a terminal Wordle assistant; fetches past answers on request)"

# These four times are in seconds.
_PACE = 0.15  # the pause between requests; a year of answers takes about a minute
_DEADLINE = 10  # the time allowed for a whole reply, which is about a hundred bytes
_BACK_OFF = (1, 2, 4, 8)
# The longest Retry-After wait that we obey. If the server asks for more, the fetch stops with an
# error.
_LONGEST_WAIT = 120

_REPLY_BYTES = 10_000  # the most bytes read from a reply, which is far more than an answer needs
# If the requests for this many days fail in a row, we assume that the server is down, and stop.
_BAD_DAYS = 3


class _NoAnswer(Exception):
    """The server works, but has no answer for a day."""


class _ServerTrouble(Exception):
    """The server failed on one day's request, and may fail on the next as well."""


def fetch_answers(
    puzzles: Sequence[int],
    today: date,
    store: Callable[[dict[int, str]], object],
    progress: Progress,
    warn: Warn,
) -> list[str]:
    """Fetch the answers of the given puzzles up to yesterday, and store each as it arrives.

    Return a message for each range of days that could not be fetched. If the server fails so badly
    that we give up, pass those messages to `warn` and raise `WordlebotError`.
    """
    numbers = [number for number in puzzles if day_of(number) < today]
    store({})  # fail before any request if the answers cannot be stored
    faults: dict[int, str] = {}
    waiting = deque(numbers)
    bad_days = 0
    has_arrived = False
    try:
        while waiting:
            progress(done := len(numbers) - len(waiting), len(numbers))
            time.sleep(_PACE if done else 0)
            number = waiting.popleft()
            try:
                store({number: _read_reply(number, _fetch_day(day_of(number)))})
                bad_days = 0
                has_arrived = True
            except _NoAnswer as fault:
                faults[number] = str(fault)
                if has_arrived or len(faults) < _BAD_DAYS:
                    continue
                if len(faults) > _BAD_DAYS and waiting:
                    raise WordlebotError(f"gave up, as no day has an answer: {fault}") from fault
                # None of the first few days has an answer, so the latest day is tried next. If that
                # day has none either, we conclude that the endpoint no longer exists.
                waiting.rotate()
            except _ServerTrouble as fault:
                faults[number] = str(fault)
                bad_days += 1
                if bad_days == _BAD_DAYS:
                    raise WordlebotError(f"gave up after {bad_days} bad days: {fault}") from fault
    except WordlebotError:
        for line in _describe_gaps(faults):
            warn(line)
        raise
    return _describe_gaps(faults)


def _describe_gaps(faults: Mapping[int, str]) -> list[str]:
    """Write a message for each range of consecutive days that failed for the same reason."""
    lines = []
    ranks = {number: rank for rank, number in enumerate(sorted(faults))}
    for (cause, _), run in groupby(ranks, lambda number: (faults[number], number - ranks[number])):
        first, *rest = map(day_of, run)
        days = f"answers for {first} to {rest[-1]}" if rest else f"answer for {first}"
        lines.append(f"no {days}: {cause}")
    return lines


def _fetch_day(day: date) -> bytes:
    """Request a day's answer, and retry after a pause if the server is busy or failing."""
    base = (os.environ.get("WORDLEBOT_ANSWERS_URL") or _ENDPOINT).rstrip("/")
    if not base.startswith(("http://", "https://")):
        raise WordlebotError(f"WORDLEBOT_ANSWERS_URL is {quote(base)}, not an http or https URL")
    pauses = iter(_BACK_OFF)
    while True:
        try:
            return _download(f"{base}/{day}.json")
        except HTTPError as error:
            with error:
                time.sleep(_seconds_to_wait(error, day, next(pauses, None)))
        except (URLError, InvalidURL, ValueError) as error:
            raise WordlebotError(
                _explain_unreachable(base, getattr(error, "reason", error))
            ) from error
        except TimeoutError:
            raise _ServerTrouble(f"the reply took over {_DEADLINE} seconds") from None
        except (OSError, HTTPException):
            raise _ServerTrouble("the reply broke off") from None


def _download(url: str) -> bytes:
    """Return the body of a reply, or raise `TimeoutError` if it is not complete by the deadline.

    The request runs on a thread, because a socket's own timeout starts again with every byte.
    """
    import truststore  # imported late, since only a sync needs it

    # Use the system's certificates, since Python's own are often missing on macOS.
    context = truststore.SSLContext(ssl.PROTOCOL_TLS_CLIENT)
    request = Request(url, headers={"User-Agent": _AGENT})
    body = Future[bytes]()

    def fetch() -> None:
        try:
            with urlopen(request, timeout=2 * _DEADLINE, context=context) as reply:
                body.set_result(reply.read(_REPLY_BYTES))
        except Exception as error:
            body.set_exception(error)

    # A daemon thread lets wordlebot exit while a request hangs. A `ThreadPoolExecutor` would wait.
    Thread(target=fetch, daemon=True).start()
    return body.result(_DEADLINE)


def _explain_unreachable(base: str, cause: object) -> str:
    if isinstance(cause, ssl.SSLCertVerificationError):
        return (
            f"cannot trust the certificate of {base}: {getattr(cause, 'verify_message', cause)}. "
            "Check the clock and update the system's certificates; behind a proxy, add its own"
        )
    return f"cannot reach {base}: {escape_controls(cause)}"


def _seconds_to_wait(error: HTTPError, day: date, pause: int | None) -> float:
    """Say how long to wait before asking again, or raise if it is not worth asking again."""
    refusal = f"the server answered {error.code}"
    if error.code in (404, 410):
        raise _NoAnswer(refusal)
    if error.code != 429 and error.code < 500:
        raise WordlebotError(f"{refusal} for {day}")
    asked = _retry_after(error.headers)
    if asked > _LONGEST_WAIT:
        raise WordlebotError(f"{refusal} for {day} and asks for a pause of {asked:,.0f} seconds")
    if pause is None:
        # The retries are used up. If the server asked us to slow down (status 429 or Retry-After),
        # the whole fetch stops. Otherwise only this day is given up.
        stop = error.code == 429 or asked > 0
        raise WordlebotError(f"{refusal} for {day}") if stop else _ServerTrouble(refusal)
    return max(pause, asked)


def _retry_after(headers: Message) -> float:
    """Return the seconds that a Retry-After header asks for, or 0 if it cannot be read.

    The header may hold a date, which is compared with the server's own clock.
    """
    asked = str(headers.get("Retry-After", "")).strip()
    if asked.isdecimal():
        return float(asked)
    now = _read_time(str(headers.get("Date", ""))) or datetime.now(UTC)
    return ((_read_time(asked) or now) - now).total_seconds()


def _read_time(text: str) -> datetime | None:
    try:
        moment = parsedate_to_datetime(text)
    except (ValueError, OverflowError):
        return None
    # HTTP's oldest date format names no time zone, and means UTC.
    return moment if moment.tzinfo else moment.replace(tzinfo=UTC)


def _read_reply(number: int, body: bytes) -> str:
    with suppress(ValueError, LookupError, TypeError, AttributeError, RecursionError):
        reply = json.loads(body)
        word = str(reply["solution"].lower())
        numbered = reply.get("days_since_launch") in (None, number)
        if is_five_letters(word) and numbered and reply["print_date"] == str(day_of(number)):
            return word
    raise _ServerTrouble("the reply is not that day's answer")
