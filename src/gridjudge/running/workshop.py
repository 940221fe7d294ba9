"""The temporary folder and the off switch that everything in one check shares."""

import os
import tempfile
import threading
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from pathlib import Path

from gridjudge.running.guardian import guarded
from gridjudge.running.scratch import remove


def cores() -> int:
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1


def is_plain(path: Path) -> bool:
    return str(path).isascii() and " " not in str(path)


def _temporary_folder() -> Path:
    """On Windows the usual one is under the user's name, and MinGW and Java cannot be trusted with Hangul there."""
    usual = Path(tempfile.gettempdir()).resolve()
    shared = [Path(os.environ[name]) for name in ("PUBLIC", "PROGRAMDATA") if os.name == "nt" and name in os.environ]
    return next((folder for folder in (usual, *shared) if is_plain(folder) and folder.is_dir()), usual)


class Workshop:
    """Every run in it ends at once when it is abandoned, or when another thread sets `stop`."""

    def __init__(self, stop: threading.Event | None = None) -> None:
        self._stop, self._abandoned = stop, False

    def abandon(self) -> None:
        self._abandoned = True

    def is_stopped(self) -> bool:
        return self._abandoned or (self._stop is not None and self._stop.is_set())

    def __enter__(self) -> "Workshop":
        # The Microsoft Store's Python sees other folders under AppData than the programs that it starts do.
        self.folder = Path(tempfile.mkdtemp(prefix="gridjudge-", dir=_temporary_folder())).resolve()
        with ExitStack() as opening:
            opening.callback(remove, self.folder)
            opening.enter_context(guarded(self.folder))
            self._closing = opening.pop_all()
        return self

    def __exit__(self, *exception: object) -> None:
        self._closing.close()

    def new_folder(self) -> Path:
        return Path(tempfile.mkdtemp(dir=self.folder))

    def new_file(self, name: str, text: str) -> Path:
        path = self.new_folder() / name
        path.write_bytes(text.encode())
        return path


class Floor:
    """Lets many runs go at once, or one run have the machine to itself."""

    def __init__(self) -> None:
        self._changed = threading.Condition()
        self._turnstile = threading.Lock()
        self._busy = 0

    @contextmanager
    def shared(self) -> Iterator[None]:
        with self._turnstile, self._changed:
            self._busy += 1
        try:
            yield
        finally:
            with self._changed:
                self._busy -= 1
                self._changed.notify_all()

    @contextmanager
    def alone(self) -> Iterator[None]:
        with self._turnstile:
            with self._changed:
                self._changed.wait_for(lambda: self._busy == 0)
            yield


FLOOR = Floor()
