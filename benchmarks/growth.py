"""How time and memory grow from a tenth of the size: for the whole `solve` command, and for its kernel alone."""

import tempfile
from collections.abc import Callable, Iterator
from functools import partial
from pathlib import Path
from typing import Any

from benchmarks import workloads
from benchmarks.delay import GRIDJUDGE, call
from benchmarks.engines import kernel_work
from benchmarks.measuring import Growth, Work, peak_allocated, peak_of_children, side_by_side
from gridjudge.problems import find_problem

_WORK: dict[str, Callable[[Any], int]] = {
    "track": lambda case: len(case.walls),
    "knights": lambda case: len(case.terrain) + len(case.ordered),
    "turret": lambda case: len(case.powers) * case.turns,  # a laser's search may cross the whole board
}


def rows() -> Iterator[Growth]:
    tenths, wholes = workloads.huge(tenth=True), workloads.huge(tenth=False)
    for name, work in _WORK.items():
        cases = tenths[name], wholes[name]
        work_grows = work(cases[1]) / work(cases[0])
        with tempfile.TemporaryDirectory() as folder:
            commands = [_solve(name, case, Path(folder, f"{at}.txt")) for at, case in enumerate(cases)]
            yield _growth(f"{name}, `solve` with reading", work_grows, commands, peak_of_children)
        yield _growth(f"{name}, kernel", work_grows, [kernel_work(name, case) for case in cases], peak_allocated)


def _solve(name: str, case: Any, file: Path) -> Work:
    file.write_text(find_problem(name).write(case), encoding="utf-8")
    return partial(call, [GRIDJUDGE, "solve", name, file])


def _growth(title: str, work_grows: float, works: list[Work], peak: Callable[[Work], int]) -> Growth:
    quick, slow = side_by_side(*works)
    return Growth(title, work_grows, (quick, slow), (peak(works[0]), peak(works[1])))
