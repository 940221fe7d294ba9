"""Which array a line of C++ or Java overran, given the index and the length that its runtime told."""

import re
from typing import NamedTuple

from gridjudge.runs.records import Overrun

_SUBSCRIPT = r"\[(?:[^][]|\[(?:[^][]|\[[^][]*\])*\])*\]"
_ACCESS = re.compile(rf"(?=(?<![\w.])([A-Za-z_][\w.]*)((?:\s*{_SUBSCRIPT})+)((?:\.\w+)*))")
_WRITE_AFTER, _WRITE_BEFORE = (
    re.compile(r"\s*(?:[-+*/%|&^]?=(?!=)|\+\+|--)"),
    re.compile(r"(?:>>|[,(]\s*&|\+\+|--)\s*$"),
)


class _Access(NamedTuple):
    array: str
    subscripts: list[str]
    span: range
    writes: bool


def overrun_in(line: str, index: int, length: int, column: int | None = None, dimensions: int = 0) -> Overrun:
    """`dimensions` is how many the overrun array has, or 0 if unknown. In doubt, no array is named."""
    accesses = [_access(line, found) for found in _ACCESS.finditer(line)]
    if column is not None and (around := [one for one in accesses if column - 1 in one.span]):
        accesses = [min(around, key=lambda one: len(one.span))]
    if len({(one.array, *one.subscripts) for one in accesses}) != 1:
        return Overrun("", length, index)
    array, subscripts, _, writes = accesses[0]
    if not 0 < dimensions <= len(subscripts):
        return Overrun(array, length, index, writes=writes) if len(subscripts) == 1 else Overrun("", length, index)
    return Overrun(array + "".join(subscripts[: len(subscripts) - dimensions]), length, index, dimensions > 1, writes)


def _access(line: str, found: re.Match[str]) -> _Access:
    start, end = found.start(1), found.end(3)
    writes = bool(_WRITE_AFTER.match(line, end) or _WRITE_BEFORE.search(line[:start]))
    return _Access(found[1], re.findall(_SUBSCRIPT, found[2]), range(start, end), writes)
