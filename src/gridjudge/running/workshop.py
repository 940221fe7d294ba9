"""The temporary folder and the off switch that everything in one check shares."""

import os
import tempfile
import threading
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from gridjudge.running.scratch import remove


def cores() -> int:
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1


class Workshop:
    """Every run in it ends at once when it is abandoned, or when another thread sets `stop`."""

    def __init__(self, stop: threading.Event | None = None) -> None:
        self._stop, self._abandoned = stop, False

    def abandon(self) -> None:
        self._abandoned = True

    def is_stopped(self) -> bool:
        return self._abandoned or (self._stop is not None and self._stop.is_set())

    def __enter__(self) -> "Workshop":
        self.folder = Path(tempfile.mkdtemp(prefix="gridjudge-"))
        return self

    def __exit__(self, *exception: object) -> None:
        remove(self.folder)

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
