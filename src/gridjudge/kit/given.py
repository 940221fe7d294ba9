"""An argument as it was given, before its numbers are checked, and the arguments that come as Python values."""

from abc import ABC, abstractmethod
from collections.abc import Iterator, Sequence
from contextlib import suppress
from functools import reduce
from itertools import islice
from operator import or_
from typing import Any

from gridjudge.core import texts as core_texts
from gridjudge.core.errors import InputError
from gridjudge.core.limits import MAX_VALUE, refuse_huge_board
from gridjudge.core.reading import clipped
from gridjudge.core.text import Text
from gridjudge.kit import texts
from gridjudge.kit.parts import Part, Value
from gridjudge.kit.tables import Board, Grid, Letters, Rows
from gridjudge.kit.values import Spot

_LAST_DIGIT = 9


class Given(ABC):
    """Rows that are converted in turn, so that the first fault is the one reported. A number is one row of one.

    So is each item of a flat list.
    """

    def __init__(self, part: Part[Any], rows: Sequence[Any]) -> None:
        self._part, self._rows = part, rows

    @abstractmethod
    def number_rows(self) -> Iterator[list[int]]: ...

    @abstractmethod
    def digit_rows(self, allowed: range) -> Iterator[bytes]:
        """A byte for each cell, which keeps a board of millions quick."""

    @abstractmethod
    def strings(self) -> Iterator[str]: ...

    def board(self, allowed: range) -> Board:
        rows: list[Any] = []
        for at, row in enumerate(self._cell_rows(allowed)):
            if not rows:
                refuse_huge_board(len(self._rows) * len(row), self.line(0))
            elif len(row) != len(rows[0]):
                raise InputError(texts.UNEVEN_ROW(row=at + 1, found=len(row), needed=len(rows[0])), self.line(at))
            rows.append(row)
        if not rows or not rows[0]:
            raise InputError(texts.NO_CELLS(name=self._part.name))
        flat = b"".join(rows) if isinstance(rows[0], bytes) else [cell for row in rows for cell in row]
        return Board((len(rows), len(rows[0])), flat)

    def line(self, row: int) -> int | None:
        return None

    def error(self, cause: Text, row: int, line: int | None = None) -> InputError:
        """The site prints everything on one line, so the place is also given as a row of the argument."""
        if not isinstance(self._part, Value):
            place = texts.IN_ITEM if is_flat(self._part) else texts.IN_ROW
            cause = place(name=self._part.name, row=row + 1, cause=cause)
        return InputError(cause, line or self.line(row))

    def _cell_rows(self, allowed: range) -> Iterator[Sequence[int]]:
        if isinstance(self._part, Letters):
            return self._letter_rows(self._part.alphabet)
        return self.digit_rows(allowed) if has_digits(self._part) else self._amount_rows(allowed)

    def _letter_rows(self, alphabet: str) -> Iterator[bytes]:
        for at, row in enumerate(self.strings()):
            if stray := row.lstrip(alphabet):
                raise self.error(texts.BAD_LETTER(alphabet=alphabet, word=clipped(stray[0])), at)
            yield bytes(map(alphabet.index, row))

    def _amount_rows(self, allowed: range) -> Iterator[list[int]]:
        for at, row in enumerate(self.number_rows()):
            for extreme in (min(row), max(row)) if row else ():
                if extreme not in allowed:
                    raise self.error(bad_cell(str(extreme), allowed), at)
            yield row


def is_flat(part: Part[Any]) -> bool:
    return isinstance(part, Rows) and part.one_line


def has_digits(part: Part[Any]) -> bool:
    return isinstance(part, Grid) and not isinstance(part, Letters) and part.cell.most <= _LAST_DIGIT


def names_of(*parts: Part[Any]) -> list[str]:
    """The function's parameters. A cell is passed as two."""
    return [name for part in parts for name in (part.labels if isinstance(part, Spot) else [part.name])]


def bad_cell(word: str, allowed: range) -> Text:
    return texts.BAD_CELL(low=allowed[0], high=allowed[-1], word=clipped(word))


def passed(value: object, signature: Sequence[Part[Any]]) -> list[Given]:
    names = names_of(*signature)
    values: Any = [value] if len(names) == 1 else value
    if not _is_list(values) or len(values) != len(names):
        raise InputError(texts.NOT_THE_ARGUMENTS(names=names))
    left = iter(values)
    return [
        _Passed(part, [list(islice(left, part.width))]) if isinstance(part, Value) else _table(part, next(left))
        for part in signature
    ]


def _table(part: Part[Any], value: Any) -> Given:
    if has_digits(part) and hasattr(value, "__array_interface__") and value.ndim == 2 and value.size:
        return _Array(part, value)
    rows = value.tolist() if hasattr(value, "tolist") else value
    if is_flat(part):
        if not _is_list(rows):
            raise InputError(texts.NOT_A_LIST(name=part.name))
        return _Passed(part, [[item] for item in rows])
    if isinstance(part, Letters):
        return _Passed(part, _strings(part, rows))
    if not _is_list(rows) or not all(map(_is_list, rows)):
        raise InputError(texts.NOT_A_TABLE(name=part.name))
    return _Passed(part, rows)


def _strings(part: Letters, rows: Any) -> Any:
    if part.stacked:
        if not _is_list(rows) or not all(_is_list(square) and len(square) == part.stacked for square in rows):
            raise InputError(texts.NOT_STACKED(name=part.name, side=part.stacked))
        rows = [row for square in rows for row in square]
    if not _is_list(rows) or not all(isinstance(row, str) for row in rows):
        raise InputError(texts.NOT_STRINGS(name=part.name))
    return rows


class _Passed(Given):
    def strings(self) -> Iterator[str]:
        return iter(self._rows)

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
