"""Kernels and rules engines, in one process, on cases that are already read."""

import contextlib
import io
import statistics
import sys
from collections.abc import Iterator
from functools import partial
from pathlib import Path
from types import CodeType
from typing import Any

import numpy as np
from scipy.sparse import csr_matrix
from scipy.sparse.csgraph import dijkstra

from benchmarks import workloads
from benchmarks.measuring import Row, Work, median_seconds, peak_allocated
from gridjudge.core.files import decode
from gridjudge.problems import find_problem
from gridjudge.problems.track.case import TrackCase
from gridjudge.problems.track.rules import CORNER_PRICE, STEP_PRICE

_RACED_TURNS = 200


def _kernel(name: str, case: Any) -> Work:
    kernel = find_problem(name).kernel()
    answer = kernel.load() if kernel else None
    if answer is None:
        sys.exit("The benchmarks need the fast extra.")
    answer(case)  # compiling, or loading from the cache, is not timed
    return partial(answer, case)


def _compare(work: str, against: str, ours: Work, theirs: Work, goal: str) -> Row:
    answers: set[str] = set()
    times = median_seconds(lambda: answers.add(str(ours()))), median_seconds(lambda: answers.add(str(theirs())))
    if len(answers) != 1:
        sys.exit(f"{work}: the two sides disagree: {answers}")
    return Row(work, against, times[0], times[1], goal, peak_allocated(ours))


def _run_submission(code: CodeType, text: str) -> str:
    printed, sys.stdin = io.StringIO(), io.StringIO(text)
    with contextlib.redirect_stdout(printed), contextlib.suppress(SystemExit):
        exec(code, {"__name__": "__main__"})
    return printed.getvalue().strip()


def contest_size(name: str, submissions: Path) -> Iterator[Row]:
    """Against the median of the submissions that give the right answer here, without their start-up."""
    problem = find_problem(name)
    case = workloads.turret(10, 1000) if name == "turret" else workloads.knights(40, 30, 100)
    text, right, times = problem.write(case), problem.expected(case), []
    for path in sorted(submissions.glob("*.py")):
        run = partial(_run_submission, compile(decode(path.read_bytes()), path, "exec"), text)
        with contextlib.suppress(Exception):
            if run() == right:
                times.append(median_seconds(run, 0.3))
    if not times:
        sys.exit(f"No Python file in {submissions} gives the right answer.")
    engines: list[tuple[str, Work, str]] = [
        ("kernel", _kernel(name, case), "100x"),
        ("rules engine with reading", lambda: problem.expected(problem.read(text)), "1x"),
    ]
    for engine, work, goal in engines:
        against = f"median of {len(times)} submissions"
        yield Row(
            f"{name} at the limits, {engine}",
            against,
            median_seconds(work),
            statistics.median(times),
            goal,
            peak_allocated(work),
        )


def _scipy(case: TrackCase) -> Work:
    """A node for each cell and axis. Building the graph is not timed."""
    free = np.frombuffer(case.walls, np.uint8).reshape(case.rows, case.columns) == 0
    node = 2 * np.arange(free.size, dtype=np.int32).reshape(free.shape)
    across, down, here = node[:, :-1][free[:, :-1] & free[:, 1:]], node[:-1][free[:-1] & free[1:]] + 1, node[free]
    one, other = np.concatenate([across, down, here]), np.concatenate([across + 2, down + 2 * case.columns, here + 1])
    prices = np.repeat([float(STEP_PRICE), CORNER_PRICE], [len(across) + len(down), len(here)])
    graph = csr_matrix(
        (np.tile(prices, 2), (np.concatenate([one, other]), np.concatenate([other, one]))), (2 * free.size,) * 2
    )
    return lambda: int(dijkstra(graph, indices=[0, 1], min_only=True)[-2:].min())


def huge(tenth: bool) -> Iterator[Row]:
    """A tenth has a tenth of the cells, and as many of the knights, orders and turns."""

    def side(full: int) -> int:
        return round(full / 10**0.5) if tenth else full

    def count(full: int) -> int:
        return full // 10 if tenth else full

    board = workloads.track(side(2000))
    yield _compare(f"track {board.rows}²", "SciPy's Dijkstra", _kernel("track", board), _scipy(board), "10x")
    yield _against_the_rules("knights", workloads.knights(side(1000), count(20_000), count(1_000_000)))
    turrets = workloads.turret(side(300), count(20_000))
    # The rules engine would need about half an hour for the whole game, so the two only race over its start.
    yield _against_the_rules("turret", turrets._replace(turns=_RACED_TURNS))
    whole = _kernel("turret", turrets)
    yield Row(_title("turret", turrets), "", median_seconds(whole), None, "", peak_allocated(whole))


def _title(name: str, case: Any) -> str:
    return f"{name} {find_problem(name).summary(case).say('en')}"


def _against_the_rules(name: str, case: Any) -> Row:
    rules = partial(find_problem(name).expected, case)
    return _compare(_title(name, case), "the rules engine", _kernel(name, case), rules, "30x")
