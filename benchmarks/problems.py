"""How long a user waits on each built-in problem, with no code for any one of them."""

import subprocess
import sys
from collections.abc import Iterator
from functools import partial

from benchmarks.commands import EXAMPLES, GRIDJUDGE, call
from benchmarks.measuring import Waits, side_by_side
from gridjudge.problems import BUILT_IN, find_problem

_CHECK_ROUNDS = 3


def rows() -> Iterator[Waits]:
    for problem in map(find_problem, BUILT_IN):
        solve = partial(call, [GRIDJUDGE, "solve", problem.name], problem.samples[0])
        solving, bare = side_by_side(solve, partial(call, [sys.executable, "-c", ""]))
        passing = partial(call, [GRIDJUDGE, "check", problem.name, problem.example])
        failing = partial(_report, problem.name)
        yield Waits(problem.name, solving, bare, *side_by_side(passing, failing, rounds=_CHECK_ROUNDS))


def _report(name: str) -> None:
    done = subprocess.run([GRIDJUDGE, "check", name, EXAMPLES / name / "wrong.py"], capture_output=True, text=True)
    if done.returncode != 1:
        sys.exit(f"The wrong example of {name} did not fail: {done.stderr}")
