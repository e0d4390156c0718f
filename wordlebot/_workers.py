"""Runs work in parallel processes, which stop when the work ends or the parent process dies."""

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

# A pool of worker processes is started only once the work has lasted this many seconds. The first
# figure applies where Python forks its workers, and the second where it spawns them. Each is a few
# times the cost of starting such a pool.
_WORTH_FORKING = 0.1
_WORTH_SPAWNING = 1.5
_MOST_WORKERS = 61  # the most processes that Windows can wait for at once
_POLL_SECONDS = 0.1

_function: Callable[[Any], Any]  # set in each worker to the function that it applies to the items


def count_cores() -> int:
    """Count the cores that this process may use."""
    if sys.platform == "linux":
        return len(os.sched_getaffinity(0))
    return os.cpu_count() or 1


def map_in_processes(
    function: Callable[[Item], Output], items: Iterable[Item], jobs: int, *, at_once: bool = False
) -> Generator[Output, None, None]:
    """Map a function over the items, in order, in up to `jobs` processes.

    The work starts in this process, and moves to a pool only if it turns out to be slow. With
    `at_once`, it starts in the pool. Closing the iterator stops the work. The function is sent to
    each worker, so it must be picklable.
    """
    waiting = deque(items)
    start = monotonic()
    alone = 0 if at_once else _seconds_before_pool()
    while waiting and (min(jobs, len(waiting)) < 2 or monotonic() - start < alone):
        yield function(waiting.popleft())
    if waiting:
        with _open_pool(function, min(jobs, len(waiting), _MOST_WORKERS)) as pool:
            # Ctrl-C is blocked while the workers start, as they have not yet been set to ignore it.
            with _hold_ctrl_c():
                futures = deque(pool.submit(_call_function, item) for item in waiting)
            while futures:
                # We wait in short steps, because on Windows before Python 3.14, Ctrl-C cannot
                # interrupt a wait that has no timeout.
                if wait([futures[0]], _POLL_SECONDS).done:
                    yield futures.popleft().result()


def _seconds_before_pool() -> float:
    """Return how long to work in this process before starting a pool."""
    return _WORTH_FORKING if multiprocessing.get_start_method() == "fork" else _WORTH_SPAWNING


@contextmanager
def _open_pool(function: Callable[[Any], Any], jobs: int) -> Iterator[ProcessPoolExecutor]:
    """Open a pool that kills its workers when the block ends, without waiting for their work."""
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
    """Turn SIGTERM into a normal exit, so that Python does not warn of leaked semaphores."""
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
    # A worker ignores Ctrl-C, because the parent process receives it too and kills the workers.
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    signal.signal(signal.SIGTERM, signal.SIG_DFL)
    threading.Thread(target=_die_with_parent, daemon=True).start()


def _die_with_parent() -> None:
    """Exit when the parent process does, since a parent that is killed cannot stop its workers."""
    if parent := multiprocessing.parent_process():
        parent.join()
        os._exit(1)


def _call_function(item: Any) -> Any:
    return _function(item)
