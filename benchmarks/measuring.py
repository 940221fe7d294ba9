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
_ROUNDS, _TURN_SECONDS, _PATIENCE_SECONDS = 9, 0.2, 45


class Row(NamedTuple):
    work: str
    against: str
    ours: float
    theirs: float
    goal: str
    peak_bytes: int

    def __str__(self) -> str:
        ratio = self.theirs / self.ours
        speed = f"{ratio:,.1f}x as fast" if ratio >= 1 else f"{1 / ratio:.1f}x as long"
        return _line(
            self.work, self.against, _time(self.ours), _time(self.theirs), speed, self.goal, _size(self.peak_bytes)
        )


class Growth(NamedTuple):
    """Each pair is for a tenth of the size, and for all of it."""

    work: str
    work_grows: float
    seconds: tuple[float, float]
    peak_bytes: tuple[int, int]

    def __str__(self) -> str:
        (quick, slow), (small, large) = self.seconds, self.peak_bytes
        time_grows = f"{_time(quick)} to {_time(slow)}, {slow / quick:.1f}x"
        memory_grows = f"{_size(small)} to {_size(large)}, {large / small:.1f}x"
        return _line(self.work, f"{self.work_grows:.1f}x", time_grows, memory_grows)


class Waits(NamedTuple):
    problem: str
    solve: float
    bare_interpreter: float
    clean_pass: float
    report: float

    def __str__(self) -> str:
        solve = f"{_time(self.solve)}, {self.solve / self.bare_interpreter:.1f}x"
        return _line(self.problem, solve, _time(self.clean_pass), _time(self.report))


def _line(*cells: str) -> str:
    return "| " + " | ".join(cells) + " |"


def _header(*titles: str) -> str:
    return f"{_line(*titles)}\n{'|---' * len(titles)}|"


WAITS_HEADER = _header("Problem", '`solve` on a sample, against `python -c ""`', "A clean pass", "A full report")
ROW_HEADER = _header("Work", "Against", "Ours", "Theirs", "Ratio", "Goal", "Our peak MB")
GROWTH_HEADER = _header("From a tenth to the full size", "Work", "Time", "Peak MB")


def _time(seconds: float) -> str:
    return f"{seconds:,.0f} s" if seconds >= 100 else f"{seconds:.3g} s" if seconds >= 1 else f"{seconds * 1000:.3g} ms"


def _size(count: int) -> str:
    return f"{count / 2**20:.{2 if count < 10 << 20 else 0}f}"


def median_seconds(work: Work, enough: float = _TURN_SECONDS) -> float:
    """The median of as many runs as fit in `enough` seconds. That is a single run for anything slower."""
    times: list[float] = []
    while sum(times) < enough and len(times) < _MOST_REPEATS:
        started = time.perf_counter()
        work()
        times.append(time.perf_counter() - started)
    return statistics.median(times)


def side_by_side(*works: Work, rounds: int = _ROUNDS) -> list[float]:
    """The median seconds of each. They take turns, since a shared machine's speed drifts from minute to minute."""
    timed: list[list[float]] = []
    while len(timed) < rounds and sum(map(sum, timed)) < _PATIENCE_SECONDS:
        timed.append([median_seconds(work) for work in works])
    return [statistics.median(times) for times in zip(*timed, strict=True)]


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
