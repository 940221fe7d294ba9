"""A study group's page: a row for each member, a column for each problem, and a link to each report."""

import re
from collections.abc import Iterable, Iterator
from html import escape
from typing import NamedTuple
from urllib.parse import quote

from gridjudge.checking.findings import Findings
from gridjudge.core.locale import current_locale
from gridjudge.core.printable import harmless
from gridjudge.showing import texts
from gridjudge.showing.page import SIGNATURE, asset
from gridjudge.showing.summary import in_brief, tone_of


class _Result(NamedTuple):
    file: str
    verdict: str
    tone: str
    cause: str
    report: str


class Roster:
    def __init__(self) -> None:
        self._cells: dict[tuple[str, str], list[_Result]] = {}
        self._titles: dict[str, str] = {}

    def add(self, member: str, findings: Findings, report: str) -> None:
        """`report` is the path of its page, from this one."""
        verdict, problem = str(texts.VERDICTS[findings.verdict]), findings.problem
        result = _Result(findings.file, verdict, tone_of(findings), in_brief(findings), report)
        self._cells.setdefault((member, problem.name), []).append(result)
        self._titles[problem.name] = str(problem.title)

    def page(self) -> str:
        problems, members = sorted(self._titles, key=self._titles.__getitem__), sorted({one for one, _ in self._cells})
        head = "".join(
            f'<th scope="col">{_text(name)}</th>' for name in (texts.MEMBER, *map(self._titles.get, problems))
        )
        rows = (
            f'<tr><th scope="row">{_text(member)}</th>'
            + "".join(f"<td>{''.join(_links(self._cells.get((member, name), ())))}</td>" for name in problems)
            + "</tr>"
            for member in members
        )
        parts = {"locale": current_locale(), "title": _text(texts.STUDY_GROUP), "head": head, "rows": "\n".join(rows)}
        return f"{SIGNATURE}\n{asset('roster.html').format(style=asset('page.css') + asset('roster.css'), **parts)}"


def _links(results: Iterable[_Result]) -> Iterator[str]:
    for file, verdict, tone, cause, report in sorted(results):
        address = quote(report, errors="surrogateescape")
        yield (
            f'<a class="result {tone}" href="{address}"><strong>{_text(verdict)}</strong>'
            f'<span>{_with_code(cause)}</span><small class="quiet">{_text(file)}</small></a>'
        )


def _with_code(words: str) -> str:
    return re.sub("`([^`]+)`", r"<code>\1</code>", _text(words))


def _text(words: object) -> str:
    return escape(harmless(str(words)))
