import sys
from typing import Any

from gridjudge.cli import texts
from gridjudge.cli.arguments import cases_in, input_argument, problem_argument
from gridjudge.cli.frame import command, warn
from gridjudge.core.exam import write_answers
from gridjudge.core.problem import Problem
from gridjudge.core.solving import solve_case

_WORDS_PER_LOGGED_LINE = 50


@command("solve", texts.SOLVE, "solve {problem} input.txt")
@problem_argument
@input_argument
def solve(problem: Problem[Any], file: str) -> None:
    words = 0

    def show_progress(steps: int) -> None:
        nonlocal words
        if sys.stderr.isatty():
            print(f"\r{texts.SOLVING(steps=steps)}", end="", file=sys.stderr, flush=True)
        elif words % _WORDS_PER_LOGGED_LINE == 0:
            warn(texts.SOLVING(steps=steps))
        words += 1

    cases, is_an_exam = cases_in(problem, file)
    try:
        answers = [solve_case(problem, case, show_progress, lambda: warn(texts.GET_FAST)) for case in cases]
    finally:
        if words and sys.stderr.isatty():
            print(file=sys.stderr)
    written = list(map(problem.write_answer, answers))
    print(write_answers(written) if is_an_exam else written[0])
