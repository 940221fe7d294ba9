"""A square of cells, and the squares that hold two given cells."""

from itertools import product
from typing import NamedTuple

from gridjudge.kit import Cell


class Square(NamedTuple):
    side: int
    top: int
    left: int

    @property
    def corner(self) -> Cell:
        return self.top, self.left

    def holds(self, cell: Cell) -> bool:
        return 0 <= cell[0] - self.top < self.side and 0 <= cell[1] - self.left < self.side

    def cells(self) -> list[Cell]:
        """In reading order."""
        return list(product(range(self.top, self.top + self.side), range(self.left, self.left + self.side)))


def side_for(one: Cell, other: Cell) -> int:
    """The side of the smallest square that holds both cells."""
    return max(abs(one[0] - other[0]), abs(one[1] - other[1])) + 1


def squares_holding(one: Cell, other: Cell, side: int, board_side: int) -> list[Square]:
    """Those of this side that lie on the board, in reading order."""
    tops, lefts = (
        range(max(0, max(lines) - side + 1), min(*lines, board_side - side) + 1)
        for lines in zip(one, other, strict=True)
    )
    return [Square(side, top, left) for top in tops for left in lefts]
