"""Work shared among processes, none of which outlives it."""

import multiprocessing
import os
import signal
import sys
import threading
from collections import deque
from collections.abc import Callable, Generator, Iterable, Iterator
from concurrent.futures import ProcessPoolExecutor, wait
from concurrent.futures.process import BrokenProcessPool
from contextlib import contextmanager
from time import monotonic
from typing import Any, TypeVar

from wordlebot._messages import WordlebotError

Item = TypeVar("Item")
Output = TypeVar("Output")

# Seconds of work that earn a pool: a few times what it takes to start one.
_WORTH_FORKING = 0.1
_WORTH_SPAWNING = 1.5
_MOST_WORKERS = 61  # Windows can wait for no more
_PATIENCE = 0.1  # seconds

_function: Callable[[Any], Any]  # in a worker, what it does with each item


def count_cores() -> int:
    """Count the cores that this process may use."""
    if sys.platform == "linux":
        return len(os.sched_getaffinity(0))
    return os.cpu_count() or 1


def map_in_processes(
    function: Callable[[Item], Output], items: Iterable[Item], jobs: int, *, at_once: bool = False
) -> Generator[Output, None, None]:
    """Map a function over the items, in order, in up to `jobs` processes.

    The work starts here, and moves to a pool only if it lasts, or `at_once` if it is known to.
    Closing the iterator ends it. Each process is sent the function once, so it must pickle.
    """
    waiting = deque(items)
    start = monotonic()
    alone = 0 if at_once else _seconds_before_pool()
    while waiting and (min(jobs, len(waiting)) < 2 or monotonic() - start < alone):
        yield function(waiting.popleft())
    if waiting:
        with _open_pool(function, min(jobs, len(waiting), _MOST_WORKERS)) as pool:
            with _hold_ctrl_c():  # the workers start now, and cannot ignore it yet
                futures = deque(pool.submit(_call_function, item) for item in waiting)
            while futures:
                # On Windows before Python 3.14, Ctrl-C cannot end a wait that has no limit.
                if wait([futures[0]], _PATIENCE).done:
                    yield futures.popleft().result()


def _seconds_before_pool() -> float:
    """Return the seconds to work alone before starting a pool."""
    return _WORTH_FORKING if multiprocessing.get_start_method() == "fork" else _WORTH_SPAWNING


@contextmanager
def _open_pool(function: Callable[[Any], Any], jobs: int) -> Iterator[ProcessPoolExecutor]:
    """Open a pool that kills its workers when it is left, without waiting for their work."""
    others = set(multiprocessing.active_children())
    with _exit_on_sigterm(), ProcessPoolExecutor(jobs, None, _start_worker, (function,)) as pool:
        try:
            yield pool
        except BrokenProcessPool:
            raise WordlebotError("a worker process was killed: try fewer --jobs") from None
        finally:
            for worker in set(multiprocessing.active_children()) - others:
                worker.kill()


@contextmanager
def _exit_on_sigterm() -> Iterator[None]:
    """Exit tidily on SIGTERM. By default it skips tidying, and Python warns of semaphores."""
    in_charge = threading.current_thread() is threading.main_thread()
    if not in_charge or signal.getsignal(signal.SIGTERM) != signal.SIG_DFL:
        yield
        return
    signal.signal(signal.SIGTERM, lambda number, frame: sys.exit(128 + number))
    try:
        yield
    finally:
        signal.signal(signal.SIGTERM, signal.SIG_DFL)


@contextmanager
def _hold_ctrl_c() -> Iterator[None]:
    if sys.platform == "win32":
        yield
        return
    before = signal.pthread_sigmask(signal.SIG_BLOCK, {signal.SIGINT})
    try:
        yield
    finally:
        signal.pthread_sigmask(signal.SIG_SETMASK, before)


def _start_worker(function: Callable[[Any], Any]) -> None:
    global _function
    _function = function
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # the parent hears it too, and stops us
    signal.signal(signal.SIGTERM, signal.SIG_DFL)
    threading.Thread(target=_die_with_parent, daemon=True).start()


def _die_with_parent() -> None:
    """Exit when the parent does: one that is killed outright has no chance to stop us."""
    if parent := multiprocessing.parent_process():
        parent.join()
        os._exit(1)


def _call_function(item: Any) -> Any:
    return _function(item)
