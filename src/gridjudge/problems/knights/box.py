"""The rectangle that a knight takes up, and how the input gives one."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

from gridjudge.kit import Cell, Context, Direction, Lost, Range, Reshaping, Value


class Box(NamedTuple):
    row: int
    column: int
    height: int
    width: int

    def moved(self, way: Direction) -> "Box":
        row, column, height, width = self
        return Box(row + way[0], column + way[1], height, width)

    def cells(self) -> list[Cell]:
        row, column, height, width = self
        return [(r, c) for r in range(row, row + height) for c in range(column, column + width)]

    def overlaps(self, other: "Box") -> bool:
        return (
            self.row < other.row + other.height
            and other.row < self.row + self.height
            and self.column < other.column + other.width
            and other.column < self.column + self.width
        )

    def fits(self, side: int) -> bool:
        return 0 <= self.row <= side - self.height and 0 <= self.column <= side - self.width

    def spans(self, side: int) -> list[slice]:
        """The box's rows, as slices of a board that is stored flat."""
        first = self.row * side + self.column
        return [slice(start, start + self.width) for start in range(first, first + self.height * side, side)]


class Rectangle(Value[Box]):
    """A box, written as `r c h w`."""

    width = 4

    def ranges(self, case: Context, contest: bool) -> Sequence[Range]:
        return [Range(label, 1, case.extent[0]) for label in "rchw"]

    def decode(self, *columns: Sequence[int]) -> Iterable[Box]:
        return (Box(row - 1, column - 1, height, width) for row, column, height, width in zip(*columns, strict=True))

    def numbers(self, value: Box) -> Sequence[int]:
        return value.row + 1, value.column + 1, value.height, value.width

    def reshaped(self, value: Box, reshaping: Reshaping) -> Box:
        rows = [at for at, row in enumerate(reshaping.rows) if 0 <= row - value.row < value.height]
        columns = [at for at, column in enumerate(reshaping.columns) if 0 <= column - value.column < value.width]
        if not (rows and columns):
            raise Lost
        rows, columns = (columns, rows) if reshaping.transposed else (rows, columns)
        return Box(rows[0], columns[0], len(rows), len(columns))

    def simpler(self, value: Box, case: Context) -> Iterable[Box]:
        r, c, h, w = value
        trimmed = Box(r, c, h - 1, w), Box(r + 1, c, h - 1, w), Box(r, c, h, w - 1), Box(r, c + 1, h, w - 1)
        return (box for box in trimmed if box.height and box.width)
