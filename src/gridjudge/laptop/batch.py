"""Checking many solutions at once, with only a few results in memory at any time."""

import os
import threading
from collections.abc import Generator, Iterable, Sequence
from concurrent.futures import FIRST_COMPLETED, ThreadPoolExecutor, wait
from dataclasses import replace
from functools import lru_cache
from itertools import islice
from pathlib import Path
from typing import Any

from gridjudge.checking.casebook import Casebook
from gridjudge.checking.check import not_checked
from gridjudge.checking.findings import Findings
from gridjudge.core.errors import CannotCheck, InputError
from gridjudge.core.problem import Problem
from gridjudge.laptop.check import Options, check_file
from gridjudge.laptop.host import Laptop
from gridjudge.laptop.sorting import Entry
from gridjudge.recognising.behaviour import solved_by
from gridjudge.running import texts
from gridjudge.running.sources import read_source
from gridjudge.running.workshop import Workshop
from gridjudge.runs.waiting import finish

_KEPT_CASEBOOKS = 8


def check_or_excuse(problem: Problem[Any], file: str, options: Options) -> Findings:
    """The findings, with an unusable file as a result of its own, so that it does not stop the others."""
    try:
        return check_file(problem, file, options)
    except InputError as error:
        return replace(not_checked(problem, file, options, error.text), is_unusable=True)


def problem_of(entry: Entry, options: Options) -> Problem[Any] | None:
    """None in doubt. Raises InputError for a file that cannot be read, and CannotCheck if it cannot be run."""
    if entry.problem:
        return entry.problem
    text = read_source(path := Path(os.path.abspath(entry.file)))
    try:
        with Workshop(options.stop) as workshop:
            laptop = Laptop(workshop, options.jobs, options.python)
            return finish(solved_by(entry.candidates, path, text, laptop))
    except OSError as error:
        raise CannotCheck(texts.SYSTEM_ERROR(cause=error)) from None


def check_many(entries: Sequence[Entry], options: Options) -> Generator[tuple[Entry, Findings | None], None, None]:
    """The findings as each is ready, or None for a file of no known problem. Closing it ends the checks under way."""
    stop = threading.Event()
    each = replace(options, jobs=1, stop=stop, progress=lambda text: None)

    @lru_cache(_KEPT_CASEBOOKS)
    def casebook_of(problem: Problem[Any]) -> Casebook[Any]:
        return options.casebook or Casebook(problem, options.seed, threading.Lock())

    def checked(entry: Entry) -> tuple[Entry, Findings | None]:
        try:
            problem = problem_of(entry, each)
        except (InputError, CannotCheck):
            problem = None
        if not problem:
            return entry, None
        return entry, check_or_excuse(problem, entry.file, replace(each, casebook=casebook_of(problem)))

    with ThreadPoolExecutor(options.jobs) as pool:
        submitted: Iterable[Any] = (pool.submit(checked, entry) for entry in entries)
        try:
            running = set(islice(submitted, options.jobs))
            while running:
                # With a time-out, Ctrl-C gets through on Windows too.
                done, running = wait(running, timeout=0.5, return_when=FIRST_COMPLETED)
                running.update(islice(submitted, len(done)))
                yield from (future.result() for future in done)
        finally:
            stop.set()
