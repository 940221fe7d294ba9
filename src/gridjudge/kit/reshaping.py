"""Ways to cut, stretch or mirror a board, with everything that stands on it."""

from collections.abc import Iterator, Sequence
from itertools import product
from typing import NamedTuple

from gridjudge.core.grid import Cell, Direction, Extent


class Lost(Exception):
    """Something stood on a line that was cut."""


class Reshaping(NamedTuple):
    """A new board, made of these rows and columns of the old one, and then perhaps transposed."""

    rows: Sequence[int]
    columns: Sequence[int]
    transposed: bool = False

    @property
    def extent(self) -> Extent:
        return self._turned(len(self.rows), len(self.columns))

    def cell(self, cell: Cell) -> Cell:
        if cell[0] not in self.rows or cell[1] not in self.columns:
            raise Lost
        return self._turned(self.rows.index(cell[0]), self.columns.index(cell[1]))

    def direction(self, direction: Direction) -> Direction:
        return self._turned(direction[0] * _sense(self.rows), direction[1] * _sense(self.columns))

    def table(self, table: Sequence[Sequence[int]]) -> list[list[int]]:
        if self.transposed:
            return [[table[row][column] for row in self.rows] for column in self.columns]
        return [[table[row][column] for column in self.columns] for row in self.rows]

    def _turned(self, row: int, column: int) -> tuple[int, int]:
        return (column, row) if self.transposed else (row, column)


def mirrorings(extent: Extent) -> Iterator[Reshaping]:
    """The eight symmetries, beginning with the board as it is."""
    rows, columns = map(range, extent)
    for transposed, down, right in product((False, True), (1, -1), (1, -1)):
        yield Reshaping(rows[::down], columns[::right], transposed)


def _sense(lines: Sequence[int]) -> int:
    return -1 if lines[0] > lines[-1] else 1
