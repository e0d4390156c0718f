"""The `wordlebot` command."""

import gc
import os
import sys


def main() -> None:
    # Our matrices are small: threads only slow the start and the search.
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
    try:
        from wordlebot._cli.app import run  # in here, as Ctrl-C may come while it loads

        gc.set_threshold(100_000)  # searches make many tuples and few cycles
        sys.exit(run(sys.argv[1:]))
    except KeyboardInterrupt:
        sys.exit(130)


if __name__ == "__main__":
    main()
