"""A solution's output and source, cut to what a report has room for."""

from collections.abc import Iterator

from gridjudge.checking.findings import Findings
from gridjudge.showing.blocks import Block, SourceLines

_SHOWN_LINES, SHOWN_WIDTH = 10, 160


def excerpt(text: str) -> str:
    lines = [line[:SHOWN_WIDTH] + "..." * (len(line) > SHOWN_WIDTH) for line in text.strip().split("\n")]
    half = _SHOWN_LINES // 2
    return "\n".join(lines if len(lines) <= _SHOWN_LINES else [*lines[:half], "...", *lines[-half:]])


def source_lines(findings: Findings, lines: list[int]) -> Iterator[Block]:
    if findings.source and lines:
        yield SourceLines([(line, findings.source.line(line)[: 2 * SHOWN_WIDTH]) for line in lines])
