from pathlib import Path
from typing import Any

from gridjudge.checking.cases import cases_for_setters
from gridjudge.cli import texts
from gridjudge.cli.arguments import PATH, InRange, force_option, problem_argument, seed_option
from gridjudge.cli.folders import write_test
from gridjudge.cli.frame import command, option
from gridjudge.cli.outputs import refuse_existing
from gridjudge.core.problem import Problem


@command("generate", texts.GENERATE, "generate {problem} --count 50 --out test")
@problem_argument
@option("--count", says=texts.COUNT, metavar="N", type=InRange(int, 1, 99_999))
@option("--out", says=texts.OUT, metavar="DIR", type=PATH, default="test")
@seed_option
@force_option
def generate(problem: Problem[Any], count: int | None, out: str, seed: int, force: bool) -> None:
    cases = {
        f"{problem.name}-{number:05}": case for number, case in enumerate(cases_for_setters(problem, seed, count), 1)
    }
    for name in cases:
        for suffix in (".in", ".out"):
            refuse_existing(Path(out, name + suffix), force)
    for name, case in cases.items():
        write_test(problem, case, Path(out), name, replace=force)
    print(texts.GENERATED(count=len(cases), folder=out))
