"""The `gridjudge` command, as a process of its own."""

import gc
import sys

_OBJECTS_BETWEEN_COLLECTIONS = 50_000
_SECONDS_BETWEEN_THREADS = 0.0003


def run() -> int:
    # Imports leave no garbage, yet looking for it as they go, and again at exit, is a sixth of what `solve` takes.
    gc.set_threshold(_OBJECTS_BETWEEN_COLLECTIONS)
    # A thread that feeds runs needs the interpreter often and briefly, and by default waits 5 ms for a busy one.
    sys.setswitchinterval(_SECONDS_BETWEEN_THREADS)
    from gridjudge.cli import main

    status = main()
    gc.freeze()
    return status


if __name__ == "__main__":
    sys.exit(run())
