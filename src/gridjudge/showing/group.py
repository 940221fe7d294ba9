"""Many findings: a row each as they come, a count at the end, and a spreadsheet."""

import csv
from collections import Counter
from collections.abc import Sequence
from typing import TextIO

from rich.cells import cell_len
from rich.text import Text as Styled

from gridjudge.checking.findings import Findings
from gridjudge.checking.report import Report
from gridjudge.core.printable import harmless
from gridjudge.showing import texts
from gridjudge.showing.terminal import STYLES, Terminal

_WIDEST_NAME = 60
_COMMONEST = 10
_COLUMNS = ("file", "verdict", "mistakes", "warnings", "cases", "expected", "got", "input", "reason")
_FORMULA_SIGNS = tuple("=+-@\uff1d\uff0b\uff0d\uff20")


def _padded(text: str, width: int) -> str:
    return text + " " * max(2, width + 2 - cell_len(text))


class Scoreboard:
    def __init__(self, terminal: Terminal, files: Sequence[str]) -> None:
        self._terminal = terminal
        self._name_width = min(_WIDEST_NAME, max(map(cell_len, [*files, str(texts.FILE)])))
        self._verdict_width = max(cell_len(str(text)) for text in texts.VERDICTS.values())
        self._verdicts: Counter[str] = Counter()
        self._mistakes: Counter[str] = Counter()
        self._row(str(texts.FILE), str(texts.VERDICT), str(texts.MISTAKES), "bold")

    def add(self, findings: Findings) -> None:
        report = findings.report()
        self._verdicts[report.verdict] += 1
        self._mistakes.update(report.mistakes)
        notes = [*report.mistakes, *(f"({warning})" for warning in report.warnings)]
        tone = STYLES["good" if report.verdict == "passed" else "warning" if report.verdict == "not-checked" else "bad"]
        self._row(
            report.file,
            str(texts.VERDICTS[report.verdict]),
            ", ".join(notes) or (report.reason or "").partition("\n")[0],
            tone,
        )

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

    def _row(self, file: str, verdict: str, notes: str, style: str) -> None:
        name = _padded(harmless(file).replace("\n", "\\n"), self._name_width)
        self._terminal.exactly([Styled.assemble(name, (_padded(verdict, self._verdict_width), style), harmless(notes))])


class Spreadsheet:
    """CSV with a byte-order mark, without which Korean Excel reads it as CP949."""

    def __init__(self, stream: TextIO) -> None:
        self._stream, self._writer = stream, csv.writer(stream)
        stream.write("\ufeff")
        self._writer.writerow(_COLUMNS)

    def add(self, report: Report) -> None:
        values = report.as_dict()
        self._writer.writerow([_as_cell(values[column]) for column in _COLUMNS])
        self._stream.flush()


def _as_cell(value: object) -> str:
    text = harmless(" ".join(value) if isinstance(value, list) else "" if value is None else str(value)).strip()
    return f"'{text}" if text.startswith(_FORMULA_SIGNS) else text
