"""Kernels and rules engines, in one process, on cases that are already read."""

import contextlib
import io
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
from benchmarks.measuring import Row, Work, median_seconds, peak_allocated, side_by_side
from gridjudge.core.files import decode
from gridjudge.problems import find_problem

_RACED_TURNS = 200
_STEP_PRICE, _CORNER_PRICE = 100, 500


def kernel_work(name: str, case: Any) -> Work:
    kernel = find_problem(name).kernel()
    answer = kernel.load() if kernel else None
    if answer is None:
        sys.exit("The benchmarks need the fast extra.")
    answer(case)  # compiling, or loading from the cache, is not timed
    return partial(answer, case)


def _compare(work: str, against: str, ours: Work, theirs: Work, goal: str) -> Row:
    answers: set[str] = set()
    times = side_by_side(lambda: answers.add(str(ours())), lambda: answers.add(str(theirs())))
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
    case = (workloads.turret(10, 1000) if name == "turret" else workloads.knights(40, 30, 100)).case()
    text, right, rivals = problem.write(case), problem.expected(case), []
    for path in sorted(submissions.glob("*.py")):
        with contextlib.suppress(Exception):
            run = partial(_run_submission, compile(decode(path.read_bytes(), is_input=False), path, "exec"), text)
            if run() == right:
                rivals.append((median_seconds(run), run))
    if not rivals:
        sys.exit(f"No Python file in {submissions} gives the right answer.")
    _, median = sorted(rivals, key=lambda rival: rival[0])[(len(rivals) - 1) // 2]
    against = f"the median of {len(rivals)} submissions"
    yield _compare(f"{name} at the limits, kernel", against, kernel_work(name, case), median, "100x")
    yield _compare(
        f"{name} at the limits, rules engine with reading",
        against,
        lambda: problem.rules(problem.read(text)).play_out(),
        median,
        "1x",
    )


def _scipy(case: Any) -> Work:
    """A node for each cell and axis. Building the graph is not timed."""
    free = np.array(find_problem("track").arguments(case)[0], np.uint8) == 0
    node = 2 * np.arange(free.size, dtype=np.int32).reshape(free.shape)
    across, down, here = node[:, :-1][free[:, :-1] & free[:, 1:]], node[:-1][free[:-1] & free[1:]] + 1, node[free]
    one, other = np.concatenate([across, down, here]), np.concatenate([across + 2, down + 2 * free.shape[1], here + 1])
    prices = np.repeat([float(_STEP_PRICE), _CORNER_PRICE], [len(across) + len(down), len(here)])
    graph = csr_matrix(
        (np.tile(prices, 2), (np.concatenate([one, other]), np.concatenate([other, one]))), (2 * free.size,) * 2
    )
    return lambda: int(dijkstra(graph, indices=[0, 1], min_only=True)[-2:].min())


def huge(tenth: bool, whole_game: bool) -> Iterator[Row]:
    loads = workloads.huge(tenth) if tenth or whole_game else workloads.huge(tenth, _RACED_TURNS)
    board = loads["track"].case()
    yield _compare(_title("track", board), "SciPy's Dijkstra", kernel_work("track", board), _scipy(board), "10x")
    yield _against_the_rules("knights", loads["knights"].case())
    yield _against_the_rules("turret", loads["turret"].case())


def _title(name: str, case: Any) -> str:
    return f"{name} {find_problem(name).summary(case).say('en')}"


def _against_the_rules(name: str, case: Any) -> Row:
    """It plays afresh each time, since `Problem.expected` remembers its answers."""
    rules, kernel = find_problem(name).rules, kernel_work(name, case)
    return _compare(_title(name, case), "the rules engine", kernel, lambda: rules(case).play_out(), "30x")
