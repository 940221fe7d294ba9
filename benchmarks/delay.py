"""What `check` takes for a case, against other ways to run it."""

import json
import shlex
import shutil
import sys
import tempfile
from collections.abc import Iterator, Sequence
from concurrent.futures import ThreadPoolExecutor
from functools import partial
from pathlib import Path
from typing import NamedTuple

from benchmarks.commands import EXAMPLES, GRIDJUDGE, OJ, call
from benchmarks.measuring import Row, Work, peak_of_children, side_by_side
from gridjudge.checking.casebook import Casebook
from gridjudge.problems import find_problem
from gridjudge.running.workshop import cores

KNIGHTS = EXAMPLES / "knights"
_BASELINE_CASES = 100
_BASELINE_STRIDE = 5  # a new process is timed on every fifth of the cases that `check` runs
_GENERATOR = """\
import random
side, count, orders = random.randint(6, 40), random.randint(1, 30), random.randint(1, 100)
print(side, count, orders)
for _ in range(side):
    print(*random.choices((0, 1), k=side))
for cell in random.sample(range(side * side), count):
    print(cell // side + 1, cell % side + 1, 1, 1, random.randint(1, 100))
for _ in range(orders):
    print(random.randint(1, count), random.randrange(4))
"""


class Rival(NamedTuple):
    name: str
    work: Work
    cases: int


def rows() -> Iterator[Row]:
    with tempfile.TemporaryDirectory() as folder:
        python, unsealed = KNIGHTS / "right.py", Path(folder, "unsealed.py")
        unsealed.write_text(f"import os\n{python.read_text(encoding='utf-8')}", encoding="utf-8")
        call(["javac", shutil.copy(KNIGHTS / "right.java", Path(folder, "Main.java"))])
        yield _check("Python", python, _new_processes([sys.executable, python]), "4x")
        yield _check("Python, not sealed", unsealed, _new_processes([sys.executable, unsealed]), "")
        yield _check("Java", KNIGHTS / "right.java", _new_processes(["java", "-cp", folder, "Main"]), "10x")
        yield _check("Python", python, _online_judge_tools(folder), "20x")


def _check(language: str, file: Path, rival: Rival, goal: str) -> Row:
    """Seconds a case. Ours includes start-up, generating and solving."""
    check = partial(call, [GRIDJUDGE, "check", "knights", file, "--json"])
    cases = json.loads(check())["cases"]
    ours, theirs = side_by_side(check, rival.work)
    return Row(
        f"`check` a case, {language}", rival.name, ours / cases, theirs / rival.cases, goal, peak_of_children(check)
    )


def _new_processes(command: Sequence[object]) -> Rival:
    """On every core, as `check` is, and on inputs that are ready."""
    problem = find_problem("knights")
    inputs = list(map(problem.write, Casebook(problem, 0)))[::_BASELINE_STRIDE]

    def run_all() -> None:
        with ThreadPoolExecutor(cores()) as pool:
            list(pool.map(partial(call, command), inputs))

    return Rival("a new process", run_all, len(inputs))


def _online_judge_tools(folder: str) -> Rival:
    Path(folder, "generate.py").write_text(_GENERATOR, encoding="utf-8")
    solution = shlex.join([sys.executable, str(KNIGHTS / "right.py")])

    def run_all() -> None:
        shutil.rmtree(Path(folder, "test"), ignore_errors=True)
        call([OJ, "generate-input", shlex.join([sys.executable, "generate.py"]), _BASELINE_CASES], folder=folder)
        call([OJ, "generate-output", "-c", solution], folder=folder)
        call([OJ, "test", "-c", solution], folder=folder)

    return Rival("online-judge-tools", run_all, _BASELINE_CASES)
