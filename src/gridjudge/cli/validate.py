from typing import Any

from gridjudge.cli import texts
from gridjudge.cli.arguments import contest_cases_in, input_argument, problem_argument
from gridjudge.cli.frame import command
from gridjudge.core.problem import Problem


@command("validate", texts.VALIDATE, "validate {problem} input.txt")
@problem_argument
@input_argument
def validate(problem: Problem[Any], file: str) -> None:
    for case in contest_cases_in(problem, file):
        print(texts.VALID(size=problem.summary(case)))
