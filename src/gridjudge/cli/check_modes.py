"""The three ways to check: one file, one file on each save, and many files."""

import os
import time
from collections.abc import Sequence
from contextlib import closing
from dataclasses import replace
from typing import Any

from rich.text import Text as Styled

from gridjudge.checking.findings import Findings
from gridjudge.cli import texts
from gridjudge.cli.arguments import in_file
from gridjudge.cli.delivery import Delivery
from gridjudge.cli.frame import warn
from gridjudge.core.errors import InputError
from gridjudge.core.printable import harmless
from gridjudge.core.problem import Problem
from gridjudge.core.text import Text
from gridjudge.laptop.batch import check_many, check_or_excuse
from gridjudge.laptop.check import Options
from gridjudge.laptop.sorting import Entry
from gridjudge.showing.group import Scoreboard
from gridjudge.showing.story import tell
from gridjudge.showing.summary import cause_of, line_of
from gridjudge.showing.terminal import StatusLine, Terminal

_POLL_SECONDS = 0.2
_BAR_WIDTH = 24


def _show_report(findings: Findings) -> None:
    problem, failure, terminal = findings.problem, findings.failure, Terminal()
    terminal.show(tell(findings), problem.view(problem.rules(failure.case)).legend if failure else ())
    if (line := line_of(findings)) and not findings.file.lower().endswith(".ipynb"):
        severity = "error" if findings.exit_status else "warning"
        said = cause_of(findings) or next(str(one.text) for one in findings.warnings.values() if line in one.lines)
        terminal.say()
        terminal.exactly([Styled(harmless(f"{findings.file}:{line}: {severity}: {said.splitlines()[0]}"), "dim")])


def _telling(options: Options, status: StatusLine, delivery: Delivery) -> Options:
    return replace(options, progress=status.update, announce=options.announce if delivery.as_json else warn)


def check_once(problem: Problem[Any], file: str, options: Options, delivery: Delivery) -> int:
    with StatusLine() as status:
        findings = check_or_excuse(problem, file, _telling(options, status, delivery))
    if findings.is_unusable and findings.reason:
        complaint = in_file(file, findings.reason)
        if not delivery.as_json:
            raise InputError(complaint)
        warn(complaint)
    with delivery.opened(_show_report) as deliver:
        deliver(findings)
    delivery.write_report(findings)
    return findings.exit_status


def check_on_each_save(problem: Problem[Any], file: str, options: Options, delivery: Delivery) -> int:
    """Runs until Ctrl-C, and then gives the last check's status."""
    if not os.path.exists(file):
        return check_once(problem, file, options, delivery)
    first_cases = list(options.first_cases)
    with delivery.opened(_show_report) as deliver:
        is_the_first = True
        while True:
            checked = _version(file)
            with StatusLine() as status:
                telling = _telling(options, status, delivery)
                findings = check_or_excuse(problem, file, replace(telling, first_cases=first_cases))
            deliver(findings)
            delivery.write_report(findings, is_the_first)
            is_the_first = False
            if findings.failure:
                first_cases, options = [findings.failure.case, *first_cases], replace(options, own_cases=())
            try:
                warn(texts.AWAITING_SAVE(file=file))
                _wait_for_save(file, checked)
            except KeyboardInterrupt:
                return findings.exit_status
            warn(texts.SAVED(time=time.strftime("%H:%M:%S")))


def _version(file: str) -> tuple[int, int] | None:
    try:
        status = os.stat(file)
    except OSError:
        return None
    return status.st_mtime_ns, status.st_size


def _wait_for_save(file: str, checked: tuple[int, int] | None) -> None:
    """Editors save in several steps, and some remove the file first, so a change must hold for a moment."""
    before = checked
    while (now := _version(file)) in (checked, None) or now != before:
        before = now
        time.sleep(_POLL_SECONDS)


def check_group(entries: Sequence[Entry], titles: Sequence[str], options: Options, delivery: Delivery) -> int:
    """`titles` are those of the problems that may come up, unless the user has named one."""
    statuses, unknown, scoreboard = [], 0, None
    if not delivery.as_json:
        with delivery.showing():
            scoreboard = Scoreboard(Terminal(), [entry.file for entry in entries], titles)
    with (
        delivery.opened(lambda findings: scoreboard.add(findings) if scoreboard else None) as deliver,
        delivery.group_page() as add_to_the_page,
        closing(check_many(entries, options)) as results,
    ):
        for done in range(len(entries)):
            with StatusLine(_bar(done, len(entries))):
                entry, findings = next(results)
            if findings:
                deliver(findings)
                add_to_the_page(entry.owner, findings)
                statuses.append(findings.exit_status)
            elif entry.asked_for:
                warn(texts.WHICH_PROBLEM(file=entry.file))
                statuses.append(2)
            else:
                unknown += 1
    if scoreboard and statuses:
        with delivery.showing():
            scoreboard.finish()
    if unknown:
        warn(texts.SOLVED_NONE(count=unknown))
    return max(statuses, default=2)


def _bar(done: int, total: int) -> Text:
    return texts.PROGRESS(bar=("#" * (_BAR_WIDTH * done // total)).ljust(_BAR_WIDTH, "-"), done=done, total=total)
