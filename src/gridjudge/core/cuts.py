"""Ways to make things smaller, biggest cut first, for problems to build their shrinking from."""

from __future__ import annotations

import contextlib
from collections.abc import Iterator, Sequence
from typing import TYPE_CHECKING, TypeVar

from gridjudge.core.errors import InputError
from gridjudge.core.game import Case
from gridjudge.core.grid import as_lines, without_row

if TYPE_CHECKING:
    from gridjudge.core.problem import Problem

T = TypeVar("T")


def lower(value: int, floor: int) -> list[int]:
    """Values below this one: the lowest few, then ever closer to it."""
    closer = (value - ((value - floor) >> shift) for shift in range(1, (value - floor).bit_length()))
    return sorted({low for low in (floor, floor + 1, floor + 2, *closer, value - 1) if floor <= low < value})


def runs(items: Sequence[T]) -> Iterator[Sequence[T]]:
    """Runs of items to remove: all of them, then halves, quarters and so on, down to each one."""
    length = len(items)
    while length:
        yield from (items[start : start + length] for start in range(0, len(items), length))
        length = 0 if length == 1 else (length + 1) // 2


def cuts_of_text(problem: Problem[Case], case: Case) -> Iterator[Case]:
    """Shrinking that knows no format: edit the lines and numbers, and keep whatever still reads."""
    for rows in _edits([line.split() for line in problem.write(case).splitlines()]):
        with contextlib.suppress(InputError):
            yield problem.read(as_lines(rows))


def _edits(rows: list[list[str]]) -> Iterator[list[list[str]]]:
    # A count in the first line usually governs some lines, some columns, or both.
    for at in range(len(rows[0])):
        for count in _lower_words(rows[0][at])[-1:]:
            headed = _with_word(rows, 0, at, count)
            width = int(rows[0][at])
            narrowed = [
                [headed[0], *(row[:cut] + row[cut + 1 :] if len(row) == width else row for row in headed[1:])]
                for cut in range(width if any(len(row) == width for row in rows[1:]) else 0)
            ]
            for shape in (headed, *narrowed):
                yield shape
                yield from (without_row(shape, line) for line in range(len(rows) - 1, 0, -1))
    for line, row in enumerate(rows):
        for at, word in enumerate(row):
            yield from (_with_word(rows, line, at, less) for less in _lower_words(word))


def _lower_words(word: str) -> list[str]:
    return [str(value) for value in lower(int(word), 0)] if word.isdecimal() else []


def _with_word(rows: list[list[str]], line: int, at: int, word: str) -> list[list[str]]:
    return [*rows[:line], [*rows[line][:at], word, *rows[line][at + 1 :]], *rows[line + 1 :]]
