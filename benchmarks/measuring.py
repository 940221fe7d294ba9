"""Timing, peak memory, and the rows of the table."""

import contextlib
import statistics
import threading
import time
import tracemalloc
from collections.abc import Callable
from typing import NamedTuple

import psutil

Work = Callable[[], object]
_MOST_REPEATS = 200


class Row(NamedTuple):
    work: str
    against: str
    ours: float
    theirs: float | None
    goal: str
    peak_bytes: int

    def __str__(self) -> str:
        theirs = speed = ""
        if self.theirs:
            ratio, theirs = self.theirs / self.ours, _time(self.theirs)
            speed = f"{ratio:.1f}x as fast" if ratio >= 1 else f"{1 / ratio:.1f}x as long"
        cells = (
            self.work,
            self.against,
            _time(self.ours),
            theirs,
            speed,
            self.goal,
            f"{self.peak_bytes / 2**20:.2f}",
        )
        return "| " + " | ".join(cells) + " |"


HEADER = "| Work | Against | Ours | Theirs | Ratio | Goal | Our peak MB |\n|---|---|---|---|---|---|---|"


def _time(seconds: float) -> str:
    return f"{seconds:.3g} s" if seconds >= 1 else f"{seconds * 1000:.3g} ms"


def median_seconds(work: Work, enough: float = 2.0) -> float:
    """The median of as many runs as fit in `enough` seconds. That is a single run for anything slower."""
    times: list[float] = []
    while sum(times) < enough and len(times) < _MOST_REPEATS:
        started = time.perf_counter()
        work()
        times.append(time.perf_counter() - started)
    return statistics.median(times)


def peak_allocated(work: Work) -> int:
    """The most bytes that Python, NumPy and Numba held for the work at once."""
    tracemalloc.start()
    work()
    peak = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    return peak


def peak_of_children(work: Work) -> int:
    """The greatest sampled resident memory of all the processes that the work starts."""
    peak, running = 0, threading.Thread(target=work)
    running.start()
    while running.is_alive():
        with contextlib.suppress(psutil.Error):
            peak = max(peak, sum(child.memory_info().rss for child in psutil.Process().children(recursive=True)))
        running.join(0.003)
    return peak
