"""The arguments and inputs that several commands share."""

import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from typing import Any

import click

from gridjudge.cli import texts
from gridjudge.cli.frame import option, warn
from gridjudge.core import texts as core_texts
from gridjudge.core.errors import InputError
from gridjudge.core.exam import read_cases, read_contest_cases
from gridjudge.core.files import decode, read_file, read_stream
from gridjudge.core.limits import MAX_INPUT_MB
from gridjudge.core.problem import Problem
from gridjudge.core.text import Text
from gridjudge.problems import find_problem, load_problems


class InRange(click.ParamType):  # type: ignore[type-arg,unused-ignore]
    name = "number"

    def __init__(self, kind: Callable[[str], float], low: float, high: float) -> None:
        self._kind, self._low, self._high = kind, low, high

    def convert(self, value: Any, param: click.Parameter | None, ctx: click.Context | None) -> float:
        with suppress(ValueError):
            if self._low <= (number := self._kind(value)) <= self._high:
                return number
        wanted = texts.WHOLE_NUMBER if self._kind is int else texts.NUMBER
        raise click.BadParameter(str(wanted(low=self._low, high=self._high)), ctx, param)


def complete_problem(ctx: click.Context, param: click.Parameter, typed: str) -> list[str]:
    return [problem.name for problem in load_problems()[0] if problem.name.startswith(typed)]


def _as_problem(ctx: click.Context, param: click.Parameter, name: str) -> Problem[Any] | None:
    return None if ctx.resilient_parsing else find_problem(name)


PATH = click.Path(readable=False)  # for completion alone: the checks are ours, so that they speak Korean too
problem_argument = click.argument("problem", callback=_as_problem, shell_complete=complete_problem)
input_argument = click.argument("file", metavar="[INPUT]", default="-", type=PATH)
seed_option = option("--seed", says=texts.SEED, type=InRange(int, -(2**63), 2**64), metavar="N", default=0)
force_option = option("--force", says=texts.FORCE, is_flag=True)
open_option = option("--open", "open_page", says=texts.OPEN, is_flag=True)


@contextmanager
def about(file: str) -> Iterator[None]:
    """Put the file's name before any complaint about it."""
    try:
        yield
    except InputError as error:
        raise (error if file == "-" else InputError(in_file(file, error.text))) from None


def in_file(file: str, cause: Text) -> Text:
    return core_texts.IN_FILE(file=file, cause=cause)


def read_text(file: str) -> str:
    if file != "-":
        return decode(read_file(file, MAX_INPUT_MB))
    if sys.stdin is None:
        raise InputError(core_texts.EMPTY)
    if sys.stdin.isatty():
        warn(texts.PASTE_ON_WINDOWS if sys.platform == "win32" else texts.PASTE)
    return decode(read_stream(sys.stdin.buffer, MAX_INPUT_MB))


def cases_in(problem: Problem[Any], file: str) -> tuple[list[Any], bool]:
    """The cases, and whether they came in the exam's format."""
    with about(file):
        return read_cases(problem, read_text(file))


def contest_cases_in(problem: Problem[Any], file: str) -> list[Any]:
    with about(file):
        return read_contest_cases(problem, read_text(file))
