from typing import Any

from gridjudge.cli import texts
from gridjudge.cli.arguments import input_argument, problem_argument, read_contest_case
from gridjudge.cli.frame import command
from gridjudge.core.problem import Problem


@command("validate", texts.VALIDATE, "validate {problem} input.txt")
@problem_argument
@input_argument
def validate(problem: Problem[Any], file: str) -> None:
    print(texts.VALID(size=problem.summary(read_contest_case(problem, file))))
