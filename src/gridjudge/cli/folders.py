"""Folders of tests: NAME.in and NAME.out, as online-judge-tools keeps them."""

import hashlib
import os
from pathlib import Path
from typing import Any

from gridjudge.cli import texts
from gridjudge.cli.arguments import about, contest_cases_in, read_text
from gridjudge.cli.frame import warn
from gridjudge.cli.outputs import writing
from gridjudge.core.errors import InputError
from gridjudge.core.exam import read_cases, without_labels, write_answers
from gridjudge.core.problem import Problem


def read_tests(problem: Problem[Any], folder: str) -> list[Any]:
    """The cases of a folder. The rules decide the answers, so an .out that differs only earns a warning."""
    if not os.path.isdir(folder):
        raise InputError(texts.NO_FOLDER(folder=folder))
    cases = []
    for path in sorted(Path(folder).glob("[!.]*.in")):
        cases += (found := contest_cases_in(problem, str(path)))
        if (stated := path.with_suffix(".out")).is_file():
            with about(str(stated)):
                right = "\n".join(map(problem.expected, found))
                if not problem.same_answer(right, without_labels(read_text(str(stated)))):
                    warn(texts.OUT_DIFFERS(file=str(stated), right=right))
    return cases


def write_test(problem: Problem[Any], case: Any, folder: Path, name: str, *, replace: bool) -> None:
    _write_pair(problem.write(case), problem.expected(case), folder, name, replace=replace)


def _write_pair(given: str, answer: str, folder: Path, name: str, *, replace: bool) -> None:
    for suffix, text in ((".in", given), (".out", answer + "\n")):
        path = folder / (name + suffix)
        if replace or not os.path.lexists(path):
            with writing(path):
                path.write_bytes(text.encode())


def keep_test(problem: Problem[Any], text: str, folder: str, kind: str) -> None:
    """Save an input under a name made from its content, so that saving it again changes nothing."""
    name = f"{kind}-{hashlib.sha256(text.encode()).hexdigest()[:8]}"
    cases, is_an_exam = read_cases(problem, text)
    answers = list(map(problem.expected, cases))
    _write_pair(text, write_answers(answers) if is_an_exam else answers[0], Path(folder), name, replace=False)
    warn(texts.WROTE(file=os.path.join(folder, f"{name}.in")))
