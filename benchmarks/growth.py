"""How time and memory grow from a tenth of the size: for the whole `solve` command, and for its kernel alone."""

import tempfile
from collections.abc import Callable, Iterator
from functools import partial
from pathlib import Path

from benchmarks import workloads
from benchmarks.commands import GRIDJUDGE, call
from benchmarks.engines import kernel_work
from benchmarks.measuring import Growth, Work, peak_allocated, peak_of_children, side_by_side


def rows() -> Iterator[Growth]:
    for pair in zip(workloads.huge(tenth=True).values(), workloads.huge(tenth=False).values(), strict=True):
        name, work_grows = pair[0].problem, pair[1].work / pair[0].work
        with tempfile.TemporaryDirectory() as folder:
            commands = [_solve(workload, Path(folder, f"{at}.txt")) for at, workload in enumerate(pair)]
            yield _growth(f"{name}, `solve` with reading", work_grows, commands, peak_of_children)
        yield _growth(f"{name}, kernel", work_grows, [kernel_work(name, one.case()) for one in pair], peak_allocated)


def _solve(workload: workloads.Workload, file: Path) -> Work:
    file.write_text(workload.text, encoding="utf-8")
    return partial(call, [GRIDJUDGE, "solve", workload.problem, file])


def _growth(title: str, work_grows: float, works: list[Work], peak: Callable[[Work], int]) -> Growth:
    quick, slow = side_by_side(*works)
    return Growth(title, work_grows, (quick, slow), (peak(works[0]), peak(works[1])))
