"""How long a user waits: `solve` and `check` as whole processes."""

import compileall
import json
import shlex
import shutil
import subprocess
import sys
import tempfile
from collections.abc import Iterator, Sequence
from concurrent.futures import ThreadPoolExecutor
from functools import partial
from itertools import chain
from pathlib import Path

import gridjudge
from benchmarks.measuring import Row, median_seconds, peak_of_children
from gridjudge.checking.cases import fixed_cases, generated_round
from gridjudge.problems import find_problem
from gridjudge.running.workshop import cores

EXAMPLES = Path(__file__).parent.parent / "examples" / "knights"
GRIDJUDGE, OJ = (str(Path(sys.executable).with_name(name)) for name in ("gridjudge", "oj"))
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


def call(command: Sequence[object], given: str = "", folder: str | None = None) -> str:
    return subprocess.run(
        list(map(str, command)), input=given, cwd=folder, capture_output=True, text=True, check=True
    ).stdout


def rows() -> Iterator[Row]:
    compileall.compile_dir(Path(gridjudge.__file__).parent, quiet=1)  # as installing does
    solve = partial(call, [GRIDJUDGE, "solve", "knights", EXAMPLES / "sample.txt"])
    bare = median_seconds(partial(call, [sys.executable, "-c", ""]))
    yield Row(
        "`solve` on a sample",
        '`python -c ""`',
        median_seconds(solve),
        bare,
        "at most 6x as long",
        peak_of_children(solve),
    )
    with tempfile.TemporaryDirectory() as folder:
        python = _check("Python", "right.py", [sys.executable, EXAMPLES / "right.py"], "4x")
        yield python
        yield python._replace(against="online-judge-tools", theirs=_online_judge_tools(folder), goal="20x")
        call(["javac", shutil.copy(EXAMPLES / "right.java", Path(folder, "Main.java"))])
        yield _check("Java", "right.java", ["java", "-cp", folder, "Main"], "10x")


def _check(language: str, file: str, plain: Sequence[object], goal: str) -> Row:
    """Seconds a case. Both sides use every core, and ours includes start-up, generating and solving."""
    check = partial(call, [GRIDJUDGE, "check", "knights", EXAMPLES / file, "--json"])
    cases = json.loads(check())["cases"]
    problem = find_problem("knights")
    inputs = [problem.write(case) for case in chain(fixed_cases(problem), generated_round(problem, 0, 0))][
        ::_BASELINE_STRIDE
    ]
    with ThreadPoolExecutor(cores()) as pool:
        theirs = median_seconds(lambda: list(pool.map(partial(call, plain), inputs))) / len(inputs)
    return Row(
        f"`check`, {language}, a case",
        "a new process",
        median_seconds(check) / cases,
        theirs,
        goal,
        peak_of_children(check),
    )


def _online_judge_tools(folder: str) -> float:
    Path(folder, "generate.py").write_text(_GENERATOR, encoding="utf-8")
    solution = shlex.join([sys.executable, str(EXAMPLES / "right.py")])

    def run_all() -> None:
        shutil.rmtree(Path(folder, "test"), ignore_errors=True)
        call([OJ, "generate-input", shlex.join([sys.executable, "generate.py"]), _BASELINE_CASES], folder=folder)
        call([OJ, "generate-output", "-c", solution], folder=folder)
        call([OJ, "test", "-c", solution], folder=folder)

    return median_seconds(run_all) / _BASELINE_CASES
