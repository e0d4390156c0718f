import json
import threading
from datetime import date
from http.server import BaseHTTPRequestHandler, HTTPServer
from types import SimpleNamespace

import pytest

from wordlebot import WordlebotError
from wordlebot._daily.calendar import day_of, number_of
from wordlebot._store import sync
from wordlebot._store.answers import add_answers, load_history

TODAY = number_of(date.today())
MISSING = [TODAY - 3, TODAY - 2, TODAY - 1]


def body(day, **changes):
    return json.dumps({"id": 1, "solution": "cigar", "print_date": str(day), **changes})


@pytest.fixture
def server(monkeypatch):
    """A stand-in for the NYT on loopback. `script` holds replies to give before the good ones."""
    state = SimpleNamespace(script=[], asked=[], agents=set(), slept=[])

    class Handler(BaseHTTPRequestHandler):
        def do_GET(self):
            day = date.fromisoformat(self.path[-15:-5])
            state.asked.append(number_of(day))
            state.agents.add(self.headers["User-Agent"].partition("/")[0])
            status, headers, text = state.script.pop(0) if state.script else (200, {}, body(day))
            self.send_response(status)
            for header in headers.items():
                self.send_header(*header)
            self.end_headers()
            self.wfile.write(text.encode())

        def log_message(self, *arguments):
            pass

    with HTTPServer(("127.0.0.1", 0), Handler) as httpd:
        threading.Thread(target=httpd.serve_forever, args=[0.01], daemon=True).start()
        monkeypatch.setenv("WORDLEBOT_ANSWERS_URL", f"http://127.0.0.1:{httpd.server_port}/v2")
        monkeypatch.setenv("no_proxy", "127.0.0.1")
        monkeypatch.setattr(sync, "time", SimpleNamespace(sleep=state.slept.append))
        add_answers(dict.fromkeys(range(1564, MISSING[0]), "rebut"), pytest.fail)
        state.httpd = httpd
        yield state
        httpd.shutdown()


def missing():
    return load_history(pytest.fail).missing(TODAY)


def test_only_missing_past_answers_are_fetched(cli, server):
    assert "Fetched 3 answers" in cli("answers", "sync").out
    assert "Fetched 0 answers" in cli("answers", "sync").out
    assert (server.asked, server.agents, missing()) == (MISSING, {"wordlebot"}, [])
    assert server.slept == [0, 0.15, 0.15]


def test_today_is_never_requested(server):
    assert sync.sync([TODAY, TODAY + 1], lambda *_: None, pytest.fail) == []
    assert server.asked == []


def test_all_dates_the_bundled_answers(cli, server):
    add_answers(dict.fromkeys(range(2, 1564), "rebut"), pytest.fail)
    assert cli("answers", "sync", "--all").code == 0
    assert server.asked == [*MISSING, 0, 1]


def test_it_backs_off_and_honours_retry_after(cli, server):
    server.script = [
        (429, {"Retry-After": "30"}, ""),
        (503, {}, ""),
        (500, {"Retry-After": "?"}, ""),
    ]
    assert cli("answers", "sync").code == 0
    assert server.slept[1:4] == [30, 2, 4]


@pytest.mark.parametrize(
    ("replies", "cause"),
    [
        ([(503, {}, "")] * 5, "answered 503"),
        ([(403, {}, "")], "answered 403"),
        ([(429, {"Retry-After": "Fri, 01 Jan 2100 00:00:00 GMT"}, "")], "asks for a pause"),
    ],
)
def test_a_failure_keeps_what_arrived_and_the_next_sync_resumes(cli, server, replies, cause):
    server.script = [(200, {}, body(day_of(MISSING[0]))), *replies]
    assert cli("answers", "sync").refused(1, cause)
    assert missing() == MISSING[1:]
    assert (cli("answers", "sync").code, missing()) == (0, [])


@pytest.mark.parametrize(
    "text",
    [
        "<html>",
        "[]",
        body("2021-01-01"),
        body(day_of(MISSING[0]), solution="\x1b[31m"),
        body(day_of(MISSING[0]), days_since_launch=5),
    ],
    ids=["html", "list", "date", "word", "number"],
)
def test_a_bad_reply_is_not_stored(cli, server, text):
    server.script = [(200, {}, text)]
    assert cli("answers", "sync").refused(1, "1 answer did not arrive")
    assert missing() == MISSING[:1]


def test_only_a_long_run_of_bad_days_stops_it(server):
    server.script = [(404, {}, "")] * 40
    assert len(sync.sync(range(0, 30, 2), lambda *_: None, pytest.fail)) == 15
    with pytest.raises(WordlebotError, match="404"):
        sync.sync(range(100, 130), lambda *_: None, pytest.fail)
    assert server.asked[-1] == 109


def test_a_server_that_is_gone_gets_one_line(cli, server):
    server.httpd.shutdown()
    server.httpd.server_close()
    assert cli("answers", "sync").refused(1, "cannot reach")
