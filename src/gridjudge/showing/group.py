"""Many findings: a row each as they come, a count at the end, and a spreadsheet."""

import csv
from collections import Counter
from collections.abc import Sequence
from typing import TextIO

from rich.cells import cell_len
from rich.text import Text as Styled

from gridjudge.checking.findings import Findings
from gridjudge.core.printable import harmless
from gridjudge.showing import texts
from gridjudge.showing.summary import cause_of, in_brief, line_of, tone_of
from gridjudge.showing.terminal import STYLES, Terminal

_WIDEST_NAME = 60
_COMMONEST = 10
_COLUMNS = (
    "file",
    "verdict",
    "mistakes",
    "warnings",
    "cases",
    "expected",
    "got",
    "input",
    "reason",
    "problem",
    "cause",
    "line",
)
_FORMULA_SIGNS = tuple("=+-@\uff1d\uff0b\uff0d\uff20")


def _padded(text: str, width: int) -> str:
    return text + " " * max(2, width + 2 - cell_len(text))


class Scoreboard:
    """It has a column for the problem if it is given the `titles` that may come up."""

    def __init__(self, terminal: Terminal, files: Sequence[str], titles: Sequence[str] = ()) -> None:
        self._terminal = terminal
        self._name_width = min(_WIDEST_NAME, max(map(cell_len, [*files, str(texts.FILE)])))
        self._title_width = max(map(cell_len, [*titles, str(texts.PROBLEM)])) if titles else 0
        self._verdict_width = max(cell_len(str(text)) for text in texts.VERDICTS.values())
        self._verdicts: Counter[str] = Counter()
        self._mistakes: Counter[str] = Counter()
        self._row(str(texts.FILE), str(texts.PROBLEM), str(texts.VERDICT), str(texts.CAUSE), "bold")

    def add(self, findings: Findings) -> None:
        self._verdicts[findings.verdict] += 1
        mistakes = [named.mistake for named in findings.diagnosis.named]
        self._mistakes.update(f"{one.id}  {one.title}" if one.title else one.id for one in mistakes)
        verdict, style = str(texts.VERDICTS[findings.verdict]), STYLES[tone_of(findings)]
        self._row(findings.file, str(findings.problem.title), verdict, in_brief(findings), style)

    def finish(self) -> None:
        say = self._terminal.say
        say()
        counts = [
            texts.COUNTED(what=texts.VERDICTS[verdict], count=count) for verdict, count in self._verdicts.most_common()
        ]
        say(texts.TOTALS(files=self._verdicts.total(), counts=counts), "bold")
        if self._mistakes:
            say(texts.COMMONEST, "bold")
        for mistake, count in self._mistakes.most_common(_COMMONEST):
            say(f"{count:>5}  {mistake}")

    def _row(self, file: str, title: str, verdict: str, cause: str, style: str) -> None:
        name = _padded(harmless(file).replace("\n", "\\n"), self._name_width)
        name += _padded(title, self._title_width) if self._title_width else ""
        self._terminal.exactly([Styled.assemble(name, (_padded(verdict, self._verdict_width), style), harmless(cause))])


class Spreadsheet:
    """CSV with a byte-order mark, without which Korean Excel reads it as CP949."""

    def __init__(self, stream: TextIO) -> None:
        self._stream, self._writer = stream, csv.writer(stream)
        stream.write("\ufeff")
        self._writer.writerow(_COLUMNS)

    def add(self, findings: Findings) -> None:
        values = findings.report().as_dict() | {"cause": cause_of(findings), "line": line_of(findings)}
        self._writer.writerow([_as_cell(values[column]) for column in _COLUMNS])
        self._stream.flush()


def _as_cell(value: object) -> str:
    text = harmless(" ".join(value) if isinstance(value, list) else "" if value is None else str(value)).strip()
    return f"'{text}" if text.startswith(_FORMULA_SIGNS) else text
