"""Scores a mined suite on mutants that it was not mined against: `python -m tools.score_suite PROBLEM`.

The mutants are those of the tests' naive twin. Each one that the suite lets through is tried on 20,000 varied inputs.
Those that no input exposes are recorded for the tests, which cannot afford that search.
"""

import json
from pathlib import Path
from typing import Any

import click

from gridjudge.checking.cases import fixed_cases
from gridjudge.core.problem import Problem
from gridjudge.problems import find_problem
from tools.mutants import Mutant, Test, mutants_of, varied_tests

TESTS = Path(__file__).parent.parent / "tests"
SEED = 1


def survivors(problem: Problem[Any]) -> tuple[int, dict[int, Mutant]]:
    """How many fresh mutants there are, and those that pass the fixed cases, by number."""
    mutants = mutants_of((TESTS.parent / "examples" / problem.name / "right.py").read_text(encoding="utf-8"), SEED)
    suite = [Test.of(problem, case) for case in fixed_cases(problem)]
    return len(mutants), {at: mutant for at, mutant in enumerate(mutants) if not mutant.first_failure(problem, suite)}


def record_file(problem: Problem[Any]) -> Path:
    return TESTS / "data" / f"{problem.name}-unexposed.json"


@click.command(help=__doc__)
@click.argument("name")
def main(name: str) -> None:
    problem = find_problem(name)
    total, passing = survivors(problem)
    click.echo(f"{total} mutants, of which {len(passing)} pass the suite")
    varied = varied_tests(problem, SEED)
    unexposed = [at for at, mutant in passing.items() if not mutant.first_failure(problem, varied)]
    record_file(problem).write_text(json.dumps({"mutants": total, "unexposed": unexposed}) + "\n", encoding="utf-8")
    click.echo(f"The suite fails {total - len(passing)} of the {total - len(unexposed)} that are known to be wrong")


if __name__ == "__main__":
    main()
