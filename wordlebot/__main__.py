"""The `wordlebot` command."""

import os
import sys


def main() -> None:
    # Our matrices are small: threads only slow the start and the search.
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
    try:
        from wordlebot._cli.app import run  # in here, as Ctrl-C may come while it loads

        sys.exit(run(sys.argv[1:]))
    except KeyboardInterrupt:
        sys.exit(130)


if __name__ == "__main__":
    main()
