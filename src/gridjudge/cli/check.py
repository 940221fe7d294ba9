import os
import signal
import threading
from dataclasses import replace
from pathlib import Path
from typing import Any

import click

from gridjudge.checking.casebook import Casebook
from gridjudge.cli import texts
from gridjudge.cli.arguments import (
    PATH,
    InRange,
    force_option,
    open_option,
    problem_argument,
    read_contest_case,
    seed_option,
)
from gridjudge.cli.check_modes import Delivery, check_group, check_on_each_save, check_once
from gridjudge.cli.folders import read_tests
from gridjudge.cli.frame import Misuse, command, option
from gridjudge.cli.outputs import page_path, refuse_existing, refuse_own_input
from gridjudge.core.errors import InputError
from gridjudge.core.problem import Problem
from gridjudge.laptop.batch import solutions_in
from gridjudge.laptop.check import Options
from gridjudge.runs.records import DEFAULT_MEMORY_MB, DEFAULT_SECONDS, Limits


@command("check", texts.CHECK, "check {problem} my.py")
@problem_argument
@click.argument("solutions", metavar="SOLUTION...", nargs=-1, required=True, type=PATH)
@option("--input", "own_input", says=texts.INPUT, metavar="FILE", type=PATH)
@option("--html", says=texts.HTML, metavar="FILE", type=PATH)
@open_option
@option("--watch", says=texts.WATCH, is_flag=True)
@option("--save", says=texts.SAVE, metavar="DIR", type=PATH)
@option("--tests", says=texts.TESTS, metavar="DIR", type=PATH)
@option("--thorough", says=texts.THOROUGH, metavar="SECONDS", type=InRange(float, 0, 86_400), default=0.0)
@seed_option
@option(
    "--time-limit", says=texts.TIME_LIMIT(default=DEFAULT_SECONDS), metavar="SECONDS", type=InRange(float, 0.01, 3600)
)
@option(
    "--memory-limit", says=texts.MEMORY_LIMIT(default=DEFAULT_MEMORY_MB), metavar="MB", type=InRange(int, 16, 65_536)
)
@option("--python", says=texts.PYTHON, metavar="PROGRAM")
@option("--run", says=texts.RUN, metavar="COMMAND")
@option("--json", "as_json", says=texts.CHECK_JSON, is_flag=True)
@option("--csv", says=texts.CSV, metavar="FILE", type=PATH)
@force_option
def check(problem: Problem[Any], solutions: tuple[str, ...], **given: Any) -> int:
    files = [file for name in solutions for file in _files(name)]
    is_group = len(files) > 1 or os.path.isdir(solutions[0])
    for name, flag in (("html", "--html"), ("open_page", "--open"), ("watch", "--watch")):
        if is_group and given[name]:
            raise Misuse(texts.ONE_FILE_ONLY(name=flag))
    for output in (given["html"], given["csv"]):
        refuse_own_input(output, [*files, given["own_input"]])
    if given["csv"]:
        refuse_existing(Path(given["csv"]), given["force"])
    delivery = Delivery(
        as_json=given["as_json"],
        page=page_path(given["html"], given["open_page"], given["force"]),
        open_page=given["open_page"],
        save=given["save"],
        csv=Path(given["csv"]) if given["csv"] else None,
    )
    options = _options(problem, given)
    _clean_up_when_terminated()
    if is_group:
        return check_group(problem, files, options, delivery)
    return (check_on_each_save if given["watch"] else check_once)(problem, files[0], options, delivery)


def _files(name: str) -> list[str]:
    if not os.path.isdir(name):
        return [name]
    if files := solutions_in(name):
        return files
    raise InputError(texts.NO_SOLUTIONS(folder=name))


def _options(problem: Problem[Any], given: dict[str, Any]) -> Options:
    limits = Limits.chosen(given["time_limit"], given["memory_limit"])
    options = Options(
        given["seed"],
        limits,
        thorough_seconds=given["thorough"],
        python=given["python"],
        command=given["run"],
        casebook=Casebook(problem, given["seed"], threading.Lock()),
    )
    if given["own_input"]:
        options = replace(options, own_case=read_contest_case(problem, given["own_input"]))
    # `--save DIR --tests DIR` has nothing to read the first time.
    if given["tests"] and (given["tests"] != given["save"] or os.path.exists(given["tests"])):
        options = replace(options, first_cases=read_tests(problem, given["tests"]))
    return options


def _clean_up_when_terminated() -> None:
    """A closed terminal or a `kill` is treated like Ctrl-C, so that no solution is left running."""
    for name in ("SIGTERM", "SIGHUP", "SIGBREAK"):
        number = getattr(signal, name, None)
        if (
            number
            and threading.current_thread() is threading.main_thread()
            and signal.getsignal(number) == signal.SIG_DFL
        ):
            signal.signal(number, signal.default_int_handler)
