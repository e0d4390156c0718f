import json
import ssl
import threading
from contextlib import suppress
from datetime import date
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from types import SimpleNamespace
from urllib.error import URLError

import pytest
import truststore

from wordlebot import WordlebotError
from wordlebot._answers import sync
from wordlebot._daily.calendar import day_of, puzzle_on
from wordlebot._record.past_answers import PastAnswers
from wordlebot._storage import folder

DAYS = [1901, 1902, 1903]  # from 2026-09-02
SERVER_TIME = "Sun, 06 Nov 1994 08:49:07 GMT"


def body(day, **changes):
    return json.dumps({"id": 1, "solution": "cigar", "print_date": str(day), **changes})


def reply(status, text="", *headers):
    return "\r\n".join([f"HTTP/1.0 {status} -", f"Date: {SERVER_TIME}", *headers, "", text])


@pytest.fixture
def server(monkeypatch):
    """A stand-in for the NYT on loopback. `script` holds replies to give before the good ones."""
    state = SimpleNamespace(script=[], asked=[], agents=set(), slept=[], warned=[])
    finished = threading.Event()

    class Handler(BaseHTTPRequestHandler):
        def do_GET(self):
            day = date.fromisoformat(self.path[-15:-5])
            state.asked.append(puzzle_on(day))
            state.agents.add(self.headers["User-Agent"].partition("/")[0])
            text = state.script.pop(0) if state.script else reply(200, body(day))
            with suppress(OSError):
                self.wfile.write(text.encode())
                while text.endswith("...") and not finished.wait(0.02):  # and so on, for ever
                    self.wfile.write(b".")

    with ThreadingHTTPServer(("127.0.0.1", 0), Handler) as httpd:
        threading.Thread(target=httpd.serve_forever, args=[0.01], daemon=True).start()
        monkeypatch.setenv("WORDLEBOT_ANSWERS_URL", f"http://127.0.0.1:{httpd.server_port}/v2")
        monkeypatch.setenv("no_proxy", "127.0.0.1")
        monkeypatch.setattr(sync, "time", SimpleNamespace(sleep=state.slept.append))
        state.httpd = httpd
        past = PastAnswers(state.warned.append)
        state.sync = lambda numbers=DAYS: sync.fetch_answers(
            numbers, day_of(2000), past.add, lambda *_: None, past.warn
        )
        yield state
        finished.set()
        httpd.shutdown()


def stored():
    path = folder("data") / "answers.json"
    return list(map(int, json.loads(path.read_text())["answers"])) if path.exists() else []


def test_answers_are_fetched_at_a_gentle_pace(server):
    assert server.sync() == []
    assert server.asked == DAYS
    assert server.agents == {"wordlebot"}
    assert stored() == DAYS
    assert server.slept == [0, 0.15, 0.15]


def test_today_is_never_requested(server):
    assert server.sync([1999, 2000, 2001]) == []
    assert server.asked == [1999]


def test_it_goes_on_past_gaps_and_names_them(server):
    server.script = [
        reply(200, body(day_of(1900))),
        *[reply(404)] * 12,
        reply(200, "[]"),
        reply(404),
        reply(404),
    ]
    assert server.sync([*range(1900, 1915), 1920, 1921]) == [
        "no answers for 2026-09-02 to 2026-09-13: the server answered 404",
        "no answer for 2026-09-14: the reply is not that day's answer",
        "no answer for 2026-09-15: the server answered 404",
        "no answer for 2026-09-21: the server answered 404",
    ]
    assert stored() == [1900, 1921]


@pytest.mark.parametrize(
    "bad", [reply(200, "<html>Sign in</html>"), reply(404)], ids=["html", "404"]
)
def test_it_stops_soon_if_no_reply_is_an_answer(server, bad):
    server.script = [bad] * 99
    with pytest.raises(WordlebotError, match="gave up"):
        server.sync(range(1901, 2000))
    assert len(server.asked) <= 4


def test_a_gap_at_the_start_does_not_keep_later_days_out(server):
    server.script = [reply(404)] * 3
    server.sync(range(1901, 1911))
    assert stored() == list(range(1904, 1911))


@pytest.mark.parametrize(
    ("asked", "pause"),
    [
        ("30", 30),
        ("Sun, 06 Nov 1994 08:49:37 GMT", 30),
        ("Sunday, 06-Nov-94 08:49:37 GMT", 30),
        ("Sun Nov  6 08:49:37 1994", 30),
        ("Sun, 06 Nov 1994 08:00:00 GMT", 1),
        (f"Sun, 06 Nov {'9' * 20} 08:49:37 GMT", 1),
        ("-5", 1),
        ("?", 1),
    ],
)
def test_every_form_of_retry_after_is_obeyed(server, asked, pause):
    server.script = [reply(429, "", f"Retry-After: {asked}"), reply(503)]
    assert server.sync(DAYS[:1]) == []
    assert server.slept == [0, pause, 2]


@pytest.mark.parametrize(
    ("replies", "cause"),
    [
        ([reply(429)] * 5, "answered 429"),
        ([reply(403)], "answered 403"),
        ([reply(429, "", "Retry-After: 3600")], "a pause of 3,600 seconds"),
    ],
    ids=["busy", "barred", "pause"],
)
def test_a_refusal_stops_it_and_keeps_what_arrived(server, replies, cause):
    server.script = [reply(200, body(day_of(1901))), reply(404), *replies]
    with pytest.raises(WordlebotError, match=cause):
        server.sync([*DAYS, 1904])
    assert stored() == [1901]
    assert server.asked[-1] == 1903
    assert server.warned == ["no answer for 2026-09-03: the server answered 404"]


@pytest.mark.parametrize(
    ("replies", "cause"),
    [
        ([reply(200, "<html>")], "not that day's"),
        ([reply(200, body("2021-01-01"))], "not that day's"),
        ([reply(200, body(day_of(1901), solution="\x1b[31m"))], "not that day's"),
        ([reply(200, body(day_of(1901), days_since_launch=5))], "not that day's"),
        ([reply(500)] * 5, "answered 500"),
        ([""], "broke off"),
        ([reply(200, "...")], "took over"),
        (["HTTP/1.0 200 OK\r\nServer: ..."], "took over"),
    ],
    ids=["html", "date", "word", "number", "error", "hang-up", "slow body", "slow header"],
)
def test_a_bad_reply_costs_only_its_day(server, monkeypatch, replies, cause):
    monkeypatch.setattr(sync, "_DEADLINE", 0.7)
    server.script = list(replies)
    [fault] = server.sync()
    assert cause in fault
    assert stored() == DAYS[1:]


def test_a_server_that_fails_day_after_day_is_left_alone(server):
    server.script = [reply(500)] * 50
    with pytest.raises(WordlebotError, match="gave up after 3 bad days"):
        server.sync(range(1901, 1910))
    assert server.asked[-1] == 1903


def test_a_server_that_is_gone_gets_one_line(server):
    server.httpd.shutdown()
    server.httpd.server_close()
    with pytest.raises(WordlebotError, match="cannot reach"):
        server.sync()


def test_the_systems_certificates_are_used_and_a_failure_says_what_to_do(server, monkeypatch):
    contexts = []

    def distrust(request, timeout, context):
        contexts.append(context)
        raise URLError(ssl.SSLCertVerificationError("self-signed certificate"))

    monkeypatch.setattr(sync, "urlopen", distrust)
    with pytest.raises(WordlebotError, match=r"self-signed.*update the system's certificates"):
        server.sync()
    assert isinstance(contexts[0], truststore.SSLContext)


def test_the_command_fetches_what_is_missing_and_names_a_gap(cli, server):
    today = day_of(1894)
    server.script = [reply(404)] * 2
    first = cli("answers", "sync", today=today)
    first.assert_refused(1, "2 answers did not arrive: no answers for 2026-08-22 to 2026-08-23")
    assert "Fetched 2 answers" in first.out
    assert "None is missing" in cli("answers", "sync", today=today).out
    assert server.asked == [1890, 1891, 1892, 1893, 1890, 1891]


def test_bad_days_with_good_ones_between_them_do_not_stop_it(server):
    days = list(range(1901, 1912))
    for puzzle in days:
        server.script.append(reply(200, body(day_of(puzzle)) if puzzle % 2 else "<html>"))
    server.sync(days)
    assert list(PastAnswers(pytest.fail).load_stored()) == days[::2]
