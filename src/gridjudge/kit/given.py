"""An argument as it was given, before its numbers are checked, and the arguments that come as Python values."""

from abc import ABC, abstractmethod
from collections.abc import Iterator, Sequence
from contextlib import suppress
from typing import Any

from gridjudge.core import texts as core_texts
from gridjudge.core.errors import InputError
from gridjudge.core.limits import MAX_VALUE, refuse_huge_board
from gridjudge.core.reading import clipped
from gridjudge.core.text import Text
from gridjudge.kit import texts
from gridjudge.kit.parts import Part, Value


class Given(ABC):
    """Rows that are converted in turn, so that the first fault is the one reported. A number is one row of one."""

    def __init__(self, part: Part[Any], rows: Sequence[Any]) -> None:
        self._part, self._rows = part, rows

    def __len__(self) -> int:
        return len(self._rows)

    @abstractmethod
    def number_rows(self) -> Iterator[list[int]]: ...

    @abstractmethod
    def digit_rows(self, allowed: range) -> Iterator[bytes]:
        """A byte for each cell, which keeps a board of millions quick."""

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
    return [
        _Passed(part, [[one]] if isinstance(part, Value) else _table(one, part.name))
        for part, one in zip(signature, values, strict=True)
    ]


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


def _table(value: Any, name: str) -> Sequence[Sequence[Any]]:
    if hasattr(value, "__array_interface__") and value.ndim == 2 and value.size and value.dtype.kind in "biuf":
        refuse_huge_board(value.size, None)
        if 0 <= value.min() <= value.max() <= 255 and ((small := value.astype("uint8")) == value).all():
            flat, width = small.tobytes(), value.shape[1]
            return [flat[start : start + width] for start in range(0, len(flat), width)]
    rows: Sequence[Sequence[Any]] = value.tolist() if hasattr(value, "tolist") else value
    if not _is_list(rows) or not all(map(_is_list, rows)):
        raise InputError(texts.NOT_A_TABLE(name=name))
    return rows


def _is_list(value: object) -> bool:
    return isinstance(value, list | tuple)


def _is_whole(value: Any) -> bool:
    try:
        return bool(int(value) == value and abs(value) <= MAX_VALUE)
    except (TypeError, ValueError, OverflowError):
        return False
