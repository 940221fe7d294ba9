"""Cells and directions. Everything counts from 0 here; `shown` converts for people."""

from collections.abc import Iterable, Sequence
from typing import TypeVar

T = TypeVar("T")
Cell = tuple[int, int]
Direction = tuple[int, int]
Extent = tuple[int, int]
"""A board's numbers of rows and of columns."""

UP, RIGHT, DOWN, LEFT = (-1, 0), (0, 1), (1, 0), (0, -1)
AROUND = tuple((dr, dc) for dr in (-1, 0, 1) for dc in (-1, 0, 1) if dr or dc)
DIRECTION_NAMES = {
    UP: "up",
    RIGHT: "right",
    DOWN: "down",
    LEFT: "left",
    (-1, -1): "up-left",
    (-1, 1): "up-right",
    (1, -1): "down-left",
    (1, 1): "down-right",
}

DIRECTIONS_BY_NAME = {name: direction for direction, name in DIRECTION_NAMES.items()}


def shown(cell: Cell) -> list[int]:
    """The cell as people and JSON see it, counted from 1."""
    return [cell[0] + 1, cell[1] + 1]


def unshown(pair: Sequence[int]) -> Cell:
    return pair[0] - 1, pair[1] - 1


def spot(pair: Sequence[int]) -> str:
    """A shown cell as it stands in a sentence."""
    return f"({pair[0]},{pair[1]})"


def as_rows(flat: Sequence[T], width: int) -> list[list[T]]:
    return [list(flat[start : start + width]) for start in range(0, len(flat), width)]


def transposed(rows: Sequence[Sequence[T]]) -> list[list[T]]:
    return [list(column) for column in zip(*rows, strict=True)]


def without_row(rows: Sequence[Sequence[T]], index: int) -> list[list[T]]:
    return [list(row) for at, row in enumerate(rows) if at != index]


def as_lines(rows: Iterable[Iterable[object]]) -> str:
    """The rows as a judge writes them: a line each, with single spaces."""
    return "".join(" ".join(map(str, row)) + "\n" for row in rows)
