"""A process that waits beside a check, and cleans up if gridjudge is killed before it can do so itself."""

import subprocess
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from gridjudge.running.processes import kill_strays, start
from gridjudge.running.scratch import remove

# Its input only ends in silence if we are gone. Until then it imports nothing.
_WAITING = f"import sys\nif not sys.stdin.read(1):\n from {__name__} import clean_up\n clean_up(sys.argv[1])"


@contextmanager
def guarded(folder: Path) -> Iterator[None]:
    # With a console or a session of its own, it hears nothing of Ctrl-C.
    apart = {"creationflags": getattr(subprocess, "CREATE_NO_WINDOW", 0), "start_new_session": True}
    streams = {"stdin": subprocess.PIPE, "stdout": subprocess.DEVNULL, "stderr": subprocess.DEVNULL}
    guardian = start([sys.executable, "-P", "-c", _WAITING, str(folder)], **streams, **apart)
    try:
        yield
    finally:
        guardian.communicate(b"done")


def clean_up(folder: str) -> None:
    kill_strays(Path(folder), set())
    remove(folder)
