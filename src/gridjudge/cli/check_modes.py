"""The three ways to check: one file, one file on each save, and many files."""

import json
import os
import time
from collections.abc import Callable, Iterator
from contextlib import ExitStack, closing, contextmanager
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Any

from gridjudge.checking.findings import Findings
from gridjudge.cli import texts
from gridjudge.cli.arguments import in_file
from gridjudge.cli.folders import keep_test
from gridjudge.cli.frame import warn
from gridjudge.cli.outputs import save_page, writing
from gridjudge.core.errors import InputError
from gridjudge.core.problem import Problem
from gridjudge.core.text import Text
from gridjudge.laptop.batch import check_many, check_or_excuse
from gridjudge.laptop.check import Options
from gridjudge.showing.group import Scoreboard, Spreadsheet
from gridjudge.showing.page import report_page
from gridjudge.showing.story import tell
from gridjudge.showing.terminal import StatusLine, Terminal

_POLL_SECONDS = 0.2
_BAR_WIDTH = 24


@dataclass(frozen=True)
class Delivery:
    """Where results go."""

    as_json: bool
    page: Path | None
    open_page: bool
    save: str | None
    csv: Path | None

    @contextmanager
    def opened(self, show: Callable[[Findings], None]) -> Iterator[Callable[[Findings], None]]:
        """A function that delivers one result, at once, so that an interrupted run loses nothing."""
        with ExitStack() as stack:
            sheet, unopened = None, self.open_page
            if self.csv:
                with writing(self.csv):
                    sheet = Spreadsheet(stack.enter_context(open(self.csv, "w", encoding="utf-8", newline="")))

            def deliver(findings: Findings) -> None:
                nonlocal unopened
                report = findings.report()
                if self.as_json:
                    print(json.dumps(report.as_dict()), flush=True)
                else:
                    show(findings)
                if sheet:
                    sheet.add(report)
                for kind, text in {"failed": report.input, **report.warning_inputs}.items():
                    if self.save and text:
                        keep_test(findings.problem, text, self.save, kind)
                if self.page:
                    save_page(self.page, report_page(findings), unopened)
                    unopened = False

            yield deliver


def _show_report(findings: Findings) -> None:
    problem, failure = findings.problem, findings.failure
    Terminal().show(tell(findings), problem.view(problem.rules(failure.case)).legend if failure else ())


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
    return findings.exit_status


def check_on_each_save(problem: Problem[Any], file: str, options: Options, delivery: Delivery) -> int:
    """Runs until Ctrl-C, and then gives the last check's status."""
    if not os.path.exists(file):
        return check_once(problem, file, options, delivery)
    first_cases = list(options.first_cases)
    with delivery.opened(_show_report) as deliver:
        while True:
            checked = _version(file)
            with StatusLine() as status:
                telling = _telling(options, status, delivery)
                findings = check_or_excuse(problem, file, replace(telling, first_cases=first_cases))
            deliver(findings)
            if findings.failure:
                first_cases, options = [findings.failure.case, *first_cases], replace(options, own_case=None)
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


def check_group(problem: Problem[Any], files: list[str], options: Options, delivery: Delivery) -> int:
    scoreboard = None if delivery.as_json else Scoreboard(Terminal(), files)
    worst = 0
    with (
        delivery.opened(lambda findings: scoreboard.add(findings) if scoreboard else None) as deliver,
        closing(check_many(problem, files, options)) as results,
    ):
        for done in range(len(files)):
            with StatusLine(_bar(done, len(files))):
                findings = next(results)
            deliver(findings)
            worst = max(worst, findings.exit_status)
    if scoreboard:
        scoreboard.finish()
    return worst


def _bar(done: int, total: int) -> Text:
    return texts.PROGRESS(bar=("#" * (_BAR_WIDTH * done // total)).ljust(_BAR_WIDTH, "-"), done=done, total=total)
