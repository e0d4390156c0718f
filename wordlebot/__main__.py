"""The `wordlebot` command."""

import gc
import os
import signal
import sys
from _thread import interrupt_main
from collections.abc import Callable

_INTERRUPTED = 130


def main() -> None:
    # Until the program is loaded there is nothing to tidy up, and nothing to catch an exception.
    signal.signal(signal.SIGINT, lambda *_: os._exit(_INTERRUPTED))
    # Our matrices are small: threads only slow the start and the search.
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
    gc.set_threshold(100_000)  # searches make many tuples and few cycles
    from wordlebot._cli.app import run

    code = _run_until_ctrl_c(lambda: run(sys.argv[1:]))
    gc.freeze()  # or Python would search all our words for cycles on its way out
    sys.exit(code)


def _run_until_ctrl_c(run: Callable[[], int]) -> int:
    """Ctrl-C may surface as any error, as when it lands in the loading of numpy."""
    pressed = []

    def interrupt(*_: object) -> None:
        pressed.append(True)
        raise KeyboardInterrupt

    def interrupt_again(lost: "sys.UnraisableHookArgs") -> None:
        """Python drops a Ctrl-C that lands in a finalizer. To exit there would skip all tidying."""
        if lost.exc_type is KeyboardInterrupt:
            from threading import Timer  # late, as Ctrl-C must be caught at once

            Timer(0.01, interrupt_main).start()

    sys.unraisablehook = interrupt_again
    try:
        signal.signal(signal.SIGINT, interrupt)
        code = run()
        signal.signal(signal.SIGINT, signal.SIG_IGN)  # too late to stop anything
    except BaseException:
        if not pressed:
            raise
        signal.signal(signal.SIGINT, signal.SIG_IGN)
    return _INTERRUPTED if pressed else code


if __name__ == "__main__":
    main()
