"""The `wordlebot` command."""

import gc
import os
import signal
import sys
from _thread import interrupt_main
from collections.abc import Callable

_INTERRUPTED = 130


def main() -> None:
    # While wordlebot's modules load there is nothing to clean up, so Ctrl-C simply exits.
    signal.signal(signal.SIGINT, lambda *_: os._exit(_INTERRUPTED))
    # Our matrices are so small that numpy's threads would only slow the start and the search.
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
    # The search for a guess makes many tuples and few reference cycles, so the garbage collector
    # can run rarely.
    gc.set_threshold(100_000)
    from wordlebot._cli.app import run

    code = _run_until_ctrl_c(lambda: run(sys.argv[1:]))
    # Without this, Python would search all our word lists for reference cycles as it exits.
    gc.freeze()
    sys.exit(code)


def _run_until_ctrl_c(run: Callable[[], int]) -> int:
    """Call `run` and return its exit code, or return 130 if Ctrl-C was pressed.

    A Ctrl-C can surface as any kind of error, as when it arrives while numpy is loading. So the
    signal handler notes the key press, and we check that note instead of the type of the error.
    """
    pressed = []

    def interrupt(*_: object) -> None:
        pressed.append(True)
        raise KeyboardInterrupt

    def interrupt_again(lost: "sys.UnraisableHookArgs") -> None:
        """Raise a Ctrl-C again if Python swallowed it, as it does inside a `__del__` method.

        Exiting from this hook instead would skip the clean-up in `finally` and `with` blocks.
        """
        if lost.exc_type is KeyboardInterrupt:
            from threading import Timer  # imported late, to keep the start short

            Timer(0.01, interrupt_main).start()

    sys.unraisablehook = interrupt_again
    try:
        signal.signal(signal.SIGINT, interrupt)
        code = run()
        signal.signal(signal.SIGINT, signal.SIG_IGN)  # the work is done, so ignore Ctrl-C
    except BaseException:
        if not pressed:
            raise
        signal.signal(signal.SIGINT, signal.SIG_IGN)
    return _INTERRUPTED if pressed else code


if __name__ == "__main__":
    main()
