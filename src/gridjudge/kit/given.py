"""An argument as it was given, before its numbers are checked, and the arguments that come as Python values."""

from abc import ABC, abstractmethod
from collections.abc import Iterator, Sequence
from contextlib import suppress
from functools import reduce
from operator import or_
from typing import Any

from gridjudge.core import texts as core_texts
from gridjudge.core.errors import InputError
from gridjudge.core.limits import MAX_VALUE, refuse_huge_board
from gridjudge.core.reading import clipped
from gridjudge.core.text import Text
from gridjudge.kit import texts
from gridjudge.kit.parts import Part, Value
from gridjudge.kit.tables import Board, Grid


class Given(ABC):
    """Rows that are converted in turn, so that the first fault is the one reported. A number is one row of one."""

    def __init__(self, part: Part[Any], rows: Sequence[Any]) -> None:
        self._part, self._rows = part, rows

    @abstractmethod
    def number_rows(self) -> Iterator[list[int]]: ...

    @abstractmethod
    def digit_rows(self, allowed: range) -> Iterator[bytes]:
        """A byte for each cell, which keeps a board of millions quick."""

    def board(self, allowed: range) -> Board:
        rows: list[bytes] = []
        for at, row in enumerate(self.digit_rows(allowed)):
            if not rows:
                refuse_huge_board(len(self._rows) * len(row), self.line(0))
            elif len(row) != len(rows[0]):
                raise InputError(texts.UNEVEN_ROW(row=at + 1, found=len(row), needed=len(rows[0])), self.line(at))
            rows.append(row)
        if not rows or not rows[0]:
            raise InputError(texts.NO_CELLS(name=self._part.name))
        return Board((len(rows), len(rows[0])), b"".join(rows))

    def line(self, row: int) -> int | None:
        return None

    def error(self, cause: Text, row: int, line: int | None = None) -> InputError:
        """The site prints everything on one line, so the place is also given as a row of the argument."""
        if not isinstance(self._part, Value):
            cause = texts.IN_ROW(name=self._part.name, row=row + 1, cause=cause)
        return InputError(cause, line or self.line(row))


def bad_cell(word: str, allowed: range) -> Text:
    return texts.BAD_CELL(low=allowed[0], high=allowed[-1], word=clipped(word))


def passed(value: object, signature: Sequence[Part[Any]]) -> list[Given]:
    values: Any = [value] if len(signature) == 1 else value
    if not _is_list(values) or len(values) != len(signature):
        raise InputError(texts.NOT_THE_ARGUMENTS(names=[part.name for part in signature]))
    return list(map(_argument, signature, values))


def _argument(part: Part[Any], value: Any) -> Given:
    if isinstance(part, Value):
        return _Passed(part, [[value]])
    if isinstance(part, Grid) and hasattr(value, "__array_interface__") and value.ndim == 2 and value.size:
        return _Array(part, value)
    rows = value.tolist() if hasattr(value, "tolist") else value
    if not _is_list(rows) or not all(map(_is_list, rows)):
        raise InputError(texts.NOT_A_TABLE(name=part.name))
    return _Passed(part, rows)


class _Passed(Given):
    def number_rows(self) -> Iterator[list[int]]:
        for at, row in enumerate(self._rows):
            for item in row:
                if not _is_whole(item):
                    raise self.error(core_texts.NOT_A_NUMBER(word=clipped(repr(item))), at)
            yield list(map(int, row))

    def digit_rows(self, allowed: range) -> Iterator[bytes]:
        known = bytes(allowed)
        for at, row in enumerate(self._rows):
            with suppress(TypeError, ValueError):
                if not (cells := bytes(row)).translate(None, known):
                    yield cells
                    continue
            for item in row:
                if not _is_whole(item) or int(item) not in allowed:
                    raise self.error(bad_cell(repr(item), allowed), at)
            yield bytes(map(int, row))


class _Array(_Passed):
    """A NumPy array, which is only gone through row by row to find what is wrong with it."""

    def board(self, allowed: range) -> Board:
        array: Any = self._rows
        refuse_huge_board(array.size, None)
        if array.dtype.kind in "biuf" and reduce(or_, (array == digit for digit in allowed)).all():
            return Board(array.shape, array.astype("uint8").tobytes())
        return _Passed(self._part, array.tolist()).board(allowed)


def _is_list(value: object) -> bool:
    return isinstance(value, list | tuple)


def _is_whole(value: Any) -> bool:
    try:
        return bool(int(value) == value and abs(value) <= MAX_VALUE)
    except (TypeError, ValueError, OverflowError):
        return False
