"""A track board from the forms that people paste or type, or from a Python value."""

import re
from collections.abc import Sequence
from math import isqrt
from typing import Any, NamedTuple

from gridjudge.core import texts as core_texts
from gridjudge.core.errors import InputError
from gridjudge.core.limits import refuse_huge_board
from gridjudge.core.reading import clipped, line_at, tidy
from gridjudge.problems.track import texts
from gridjudge.problems.track.case import TrackCase

_BRACES = str.maketrans("{}", "[]")
_DIGITS_TO_CELLS = bytes.maketrans(b"01", b"\0\1")
# Whatever a declaration puts before the board: `board =`, `int[][] b = new int[][]`, `solution(`.
_PREAMBLE = r"\s*(?:[^\W\d][^=\n]{0,80}=)?\s*(?:new\s+\w+\s*(?:\[\s*\]\s*)+|(?:[^\W\d][\w.]*\s*\(\s*)+)?(?=\[)"
_ROW = r"\[([^\[\]]*)\]"


class Row(NamedTuple):
    offset: int
    text: str


def read(text: str) -> TrackCase:
    text = tidy(text).translate(_BRACES)
    bracketed = "[" in text or "]" in text
    rows = _bracketed_rows(text) if bracketed else _plain_rows(text)
    cells: list[bytes] = []
    for offset, row in rows:
        digits = row.encode("ascii", "replace").translate(None, b" \n")
        if digits.translate(None, b"01") or (bracketed and _has_long_number(row)):
            raise _bad_cell(text, offset)
        if not cells:
            refuse_huge_board(len(rows) * len(digits), line_at(text, offset))
        elif len(digits) != len(cells[0]):
            cause = texts.UNEVEN_ROW(row=len(cells) + 1, found=len(digits), needed=len(cells[0]))
            raise InputError(cause, line_at(text, offset))
        cells.append(digits)
    if not cells or not cells[0]:
        raise InputError(core_texts.EMPTY)
    case = TrackCase(len(cells), len(cells[0]), b"".join(cells).translate(_DIGITS_TO_CELLS))
    return _with_free_ends(case, line_at(text, rows[0].offset), line_at(text, rows[-1].offset))


def _has_long_number(row: str) -> bool:
    """Whether a row with separators lacks one, as in [0,10,0]."""
    marks = row.strip().replace("1", "0")
    return "00" in marks and " " in marks


def _bad_cell(text: str, offset: int) -> InputError:
    words = re.compile(r"[^\s\[\]]+").finditer(text, offset)
    word = next(word for word in words if word[0] not in ("0", "1"))
    return InputError(texts.BAD_CELL(word=clipped(word[0])), line_at(text, word.start()))


def _bracketed_rows(text: str) -> list[Row]:
    preamble = re.match(_PREAMBLE, text)
    start = preamble.end() if preamble else 0
    rows, gaps = [], []
    for row in re.compile(_ROW).finditer(text, start):
        gaps.append((start, text[start : row.start()]))
        rows.append(Row(row.start(1), row[1]))
        start = row.end()
    outer = bool(gaps) and gaps[0][1].strip() == "["
    # A row of the site's table of examples ends with the answer.
    gaps.append((start, re.sub(r"(?<=\])\s+\d+$", "", text[start:].rstrip(") \n"))))
    for at, (offset, gap) in enumerate(gaps):
        wanted = "[" if outer and at == 0 else "]" if outer and at == len(rows) else ""
        if gap.strip() != wanted:
            found = gap.strip().removeprefix(wanted).split()
            cause = texts.STRAY(word=clipped(found[0])) if found else texts.UNCLOSED
            raise InputError(cause, line_at(text, offset + (gap.rfind(found[0]) if found else 0)))
    return rows


def _plain_rows(text: str) -> list[Row]:
    rows = [Row(line.start(), line[0]) for line in re.finditer(r"[^ \n][^\n]*", text)]
    first, *rest = rows[0].text.split()
    if len(rows) == 1 and rest:
        return _square_on_one_line(rows[0], text)
    # A board starts with its free corner, 0, so a lone number that does not is the size.
    if len(rest) > 1 or not re.fullmatch(r"[1-9][0-9]{0,3}", first) or _is_first_row(rows):
        return rows
    stated = [first, *rest] if rest else [first, first]
    found = [str(len(rows) - 1), str(len("".join(rows[1].text.split())) if len(rows) > 1 else 0)]
    if stated != found:
        raise InputError(
            texts.SIZE_DIFFERS(stated="x".join(stated), found="x".join(found)), line_at(text, rows[0].offset)
        )
    return rows[1:]


def _is_first_row(rows: list[Row]) -> bool:
    """Whether a first line such as '100' is cells, with a walled start, rather than a size."""
    digits = "".join(rows[0].text.split())
    return (
        not digits.strip("01")
        and int(rows[0].text.split()[0]) != len(rows) - 1
        and len(digits) == len("".join(rows[-1].text.split()))
    )


def _square_on_one_line(line: Row, text: str) -> list[Row]:
    """Rows that lost their line ends. Without a leading N, a square number of cells is taken as a square."""
    words = line.text.split()
    if any(word.strip("01") for word in words[1:]):
        return [line]
    stated = words.pop(0) if words[0].strip("01") or int(words[0][:9]) ** 2 == len("".join(words[1:])) else None
    digits = "".join(words)
    side = isqrt(len(digits))
    if stated is not None and (stated != str(side) or side * side != len(digits)):
        raise InputError(texts.COUNT_DIFFERS(stated=clipped(stated), found=len(digits)), line_at(text, line.offset))
    if side * side != len(digits):
        return [Row(line.offset, word) for word in words] if len(words[0]) > 1 else [line]
    return [Row(line.offset, digits[start : start + side]) for start in range(0, len(digits), side)]


def from_value(value: Any) -> TrackCase:
    """The case for a nested list or a NumPy array."""
    if hasattr(value, "__array_interface__") and value.ndim == 2 and value.size and value.dtype.kind in "biuf":
        refuse_huge_board(value.size, None)
        if ((value == 0) | (value == 1)).all():
            return _with_free_ends(TrackCase(len(value), value.shape[1], value.astype("uint8").tobytes()), None, None)
    board = value.tolist() if hasattr(value, "tolist") else value
    if not _is_list(board) or not board or not all(map(_is_list, board)) or not board[0]:
        raise InputError(texts.NOT_A_BOARD)
    refuse_huge_board(len(board) * len(board[0]), None)
    cells = [_cells(row, number, len(board[0])) for number, row in enumerate(board, 1)]
    return _with_free_ends(TrackCase(len(board), len(board[0]), b"".join(cells)), None, None)


def _is_list(value: object) -> bool:
    return isinstance(value, list | tuple)


def _cells(row: Sequence[Any], number: int, width: int) -> bytes:
    if len(row) != width:
        raise InputError(texts.UNEVEN_ROW(row=number, found=len(row), needed=width))
    try:
        cells = bytes(row)
        if not cells.translate(None, b"\0\1"):
            return cells
    except (TypeError, ValueError):
        pass
    for cell in row:
        if _is_list(cell) or cell not in (0, 1):
            raise InputError(texts.IN_ROW(row=number, cause=texts.BAD_CELL(word=clipped(repr(cell)))))
    return bytes(map(int, row))


def _with_free_ends(case: TrackCase, first_line: int | None, last_line: int | None) -> TrackCase:
    if case.walls[0]:
        raise InputError(texts.START_WALLED, first_line)
    if case.walls[-1]:
        raise InputError(texts.GOAL_WALLED, last_line)
    return case
