"""Where the results of checks go: the screen, a spreadsheet, saved tests and pages."""

import hashlib
import json
import sys
from collections.abc import Callable, Iterator
from contextlib import AbstractContextManager, ExitStack, contextmanager, nullcontext
from dataclasses import dataclass
from pathlib import Path

from gridjudge.checking.findings import Findings
from gridjudge.cli.folders import keep_test
from gridjudge.cli.outputs import page_path, save_page, writing
from gridjudge.cli.pipes import even_if_unread
from gridjudge.showing.group import Spreadsheet
from gridjudge.showing.page import report_page
from gridjudge.showing.roster import Roster

Deliver = Callable[[Findings], None]


@dataclass(frozen=True)
class Delivery:
    as_json: bool
    page: Path | None
    open_page: bool
    save: str | None
    csv: Path | None
    force: bool = False

    @contextmanager
    def opened(self, show: Deliver) -> Iterator[Deliver]:
        """A function that delivers one result, at once, so that an interrupted run loses nothing."""
        with ExitStack() as stack:
            sheet = None
            if self.csv:
                with writing(self.csv):
                    sheet = Spreadsheet(stack.enter_context(open(self.csv, "w", encoding="utf-8", newline="")))

            def deliver(findings: Findings) -> None:
                report = findings.report()
                with self.showing():
                    print(json.dumps(report.as_dict()), flush=True) if self.as_json else show(findings)
                if sheet:
                    sheet.add(findings)
                for kind, text in {"failed": report.input, **report.warning_inputs}.items():
                    if self.save and text:
                        keep_test(findings.problem, text, self.save, kind)

            yield deliver

    def showing(self) -> AbstractContextManager[None]:
        """With files still to write, a closed pipe is no reason to stop."""
        return even_if_unread(sys.stdout) if self.page or self.csv or self.save else nullcontext()

    def write_report(self, findings: Findings, is_the_first: bool = True) -> None:
        if self.page:
            save_page(self.page, report_page(findings), self.open_page and is_the_first)

    @contextmanager
    def group_page(self) -> Iterator[Callable[[str, Findings], None]]:
        """A function that takes a member's result. The reports go in a folder beside the page."""
        roster, page = Roster(), self.page

        def add(member: str, findings: Findings) -> None:
            if page:
                key = hashlib.sha256(findings.file.encode("utf-8", "replace")).hexdigest()[:10]
                link = f"{page.stem}-reports/{findings.problem.name}-{key}.html"
                page_path(str(path := page.parent / link), False, self.force)
                with writing(path):
                    path.write_bytes(report_page(findings).encode())
                roster.add(member, findings, link)

        is_finished = False
        try:
            yield add
            is_finished = True
        finally:
            if page:
                save_page(page, roster.page(), self.open_page and is_finished)
