"""Checking many solutions at once, with only a few results in memory at any time."""

import os
import threading
from collections.abc import Generator, Iterable, Sequence
from concurrent.futures import FIRST_COMPLETED, ThreadPoolExecutor, wait
from dataclasses import replace
from itertools import islice
from typing import Any

from gridjudge.checking.check import not_checked
from gridjudge.checking.findings import Findings
from gridjudge.core.errors import InputError
from gridjudge.core.problem import Problem
from gridjudge.laptop.check import Options, check_file
from gridjudge.running.languages import BY_SUFFIX

_NOT_SOLUTIONS = ("node_modules", "__pycache__", "__MACOSX", "venv")


def solutions_in(folder: str) -> list[str]:
    """The source files in a folder and below it, without hidden ones and installed packages."""
    found = []
    for parent, folders, files in os.walk(folder):
        folders[:] = [name for name in folders if not name.startswith(".") and name not in _NOT_SOLUTIONS]
        names = [name for name in files if not name.startswith(".") and os.path.splitext(name)[1].lower() in BY_SUFFIX]
        found += [os.path.join(parent, name) for name in names]
    return sorted(found)


def check_or_excuse(problem: Problem[Any], file: str, options: Options) -> Findings:
    """The findings, with an unusable file as a result of its own, so that it does not stop the others."""
    try:
        return check_file(problem, file, options)
    except InputError as error:
        return replace(not_checked(problem, file, options, error.text), is_unusable=True)


def check_many(problem: Problem[Any], files: Sequence[str], options: Options) -> Generator[Findings, None, None]:
    """The findings, as each is ready. Closing the generator ends the checks that are under way."""
    stop = threading.Event()
    each = replace(options, jobs=1, stop=stop, progress=lambda text: None)
    with ThreadPoolExecutor(options.jobs) as pool:
        submitted: Iterable[Any] = (pool.submit(check_or_excuse, problem, file, each) for file in files)
        try:
            running = set(islice(submitted, options.jobs))
            while running:
                # With a time-out, Ctrl-C gets through on Windows too.
                done, running = wait(running, timeout=0.5, return_when=FIRST_COMPLETED)
                running.update(islice(submitted, len(done)))
                yield from (future.result() for future in done)
        finally:
            stop.set()
