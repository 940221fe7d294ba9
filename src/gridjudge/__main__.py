"""The `gridjudge` command, as a process of its own."""

import gc
import sys

_OBJECTS_BETWEEN_COLLECTIONS = 50_000


def run() -> int:
    # Imports leave no garbage, yet looking for it as they go, and again at exit, is a sixth of what `solve` takes.
    gc.set_threshold(_OBJECTS_BETWEEN_COLLECTIONS)
    from gridjudge.cli import main

    status = main()
    gc.freeze()
    return status


if __name__ == "__main__":
    sys.exit(run())
