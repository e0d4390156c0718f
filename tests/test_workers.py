import os
import signal
import subprocess
import sys
import time
from concurrent.futures import Future, ThreadPoolExecutor
from functools import partial
from operator import truediv

import pytest

from wordlebot import _workers
from wordlebot._workers import map_in_processes

SCRIPT = """
import multiprocessing, os, signal, sys, time
from wordlebot import _workers

def nap(seconds):
    os.write(1, b"%d\\n" % seconds)
    time.sleep(seconds)

if __name__ == "__main__":
    signal.signal(signal.SIGINT, signal.default_int_handler)  # a background job ignores it
    multiprocessing.set_start_method(sys.argv[1])
    _workers._WORTH_FORKING = _workers._WORTH_SPAWNING = 0
    try:
        list(_workers.map_in_processes(nap, [60] * 50, 2))
    except KeyboardInterrupt:
        sys.exit(130)
"""


def process_of(item):
    return os.getpid()


@pytest.fixture
def eager(monkeypatch):
    monkeypatch.setattr(_workers, "_seconds_before_pool", lambda: 0)


def test_little_work_gets_no_pool():
    assert set(map_in_processes(process_of, range(9), 4)) == {os.getpid()}


def test_one_job_gets_no_pool(eager):
    assert set(map_in_processes(process_of, range(9), 1)) == {os.getpid()}
    assert os.getpid() not in set(map_in_processes(process_of, range(9), 2))


def test_results_come_in_order(eager):
    assert list(map_in_processes(partial(pow, 2), range(50), 3)) == [2**n for n in range(50)]


def test_an_error_comes_back_and_leaves_no_worker(eager):
    with pytest.raises(ZeroDivisionError):
        list(map_in_processes(partial(truediv, 1), [1, 0, 2], 2))
    assert not _workers.multiprocessing.active_children()


@pytest.mark.skipif(sys.platform == "win32", reason="needs process groups")
@pytest.mark.parametrize(
    ("method", "send", "stop", "code"),
    [
        ("fork", "killpg", "SIGINT", 130),
        ("spawn", "killpg", "SIGINT", 130),
        ("spawn", "kill", "SIGTERM", 143),
        ("fork", "kill", "SIGKILL", -9),
    ],
)
def test_a_signal_stops_every_worker_in_silence(write, method, send, stop, code):
    command = [sys.executable, write(SCRIPT, "naps.py"), method]
    pipe = subprocess.PIPE
    with subprocess.Popen(command, stdout=pipe, stderr=pipe, start_new_session=True) as run:
        assert [run.stdout.readline(), run.stdout.readline()] == [b"60\n"] * 2
        getattr(os, send)(run.pid, getattr(signal, stop))
        _, errors = run.communicate(timeout=10)  # the pipes stay open while any worker lives
    assert run.returncode == code
    assert errors == b""


def test_it_keeps_to_what_windows_allows(monkeypatch):
    """There a pool has at most 61 workers, and Ctrl-C cannot end a wait that has no limit."""
    sizes, result = [], Future.result

    def open_threads(function, jobs):
        sizes.append(jobs)
        monkeypatch.setattr(_workers, "_function", function, raising=False)
        return ThreadPoolExecutor(1)

    monkeypatch.setattr(_workers, "_open_pool", open_threads)
    monkeypatch.setattr(Future, "result", lambda self: result(self, timeout=0))
    naps = [0.01] * 3 + [0] * 97
    assert list(map_in_processes(time.sleep, naps, 128, at_once=True)) == [None] * 100
    assert sizes == [61]
