"""A knights input: its format and its limits."""

from array import array
from collections.abc import Iterable, Sequence
from itertools import chain
from typing import NamedTuple

from gridjudge.core.grid import DOWN, LEFT, RIGHT, UP, Cell, Direction, as_lines, as_rows, shown, spot
from gridjudge.core.limits import MAX_STEPS, MAX_VALUE, outside, refuse_huge_board
from gridjudge.core.reading import Numbers
from gridjudge.core.text import Text
from gridjudge.problems.knights import texts

MIN_SIDE, MAX_SIDE, MAX_KNIGHTS, MAX_ORDERS, MAX_HEALTH = 3, 40, 30, 100, 100
EMPTY, TRAP, WALL = 0, 1, 2
DIRECTIONS = (UP, RIGHT, DOWN, LEFT)
Order = tuple[int, int]


class Box(NamedTuple):
    row: int
    column: int
    height: int
    width: int

    def moved(self, direction: Direction) -> "Box":
        return Box(self.row + direction[0], self.column + direction[1], self.height, self.width)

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


class KnightsCase(NamedTuple):
    """Order i goes to knight `ordered[i]`, in direction `headings[i]`. Packed, millions of them take little room."""

    side: int
    terrain: bytes
    boxes: tuple[Box, ...]
    healths: tuple[int, ...]
    packed_ordered: bytes
    headings: bytes

    @classmethod
    def of(
        cls, terrain: Sequence[Sequence[int]], boxes: Iterable[Box], healths: Iterable[int], orders: Sequence[Order]
    ) -> "KnightsCase":
        flat = bytes(chain.from_iterable(terrain))
        return cls(len(terrain), flat, tuple(boxes), tuple(healths), b"", b"").with_orders(orders)

    @property
    def board(self) -> list[list[int]]:
        return as_rows(self.terrain, self.side)

    @property
    def ordered(self) -> Sequence[int]:
        return memoryview(self.packed_ordered).cast("I")

    @property
    def orders(self) -> list[Order]:
        return list(zip(self.ordered, self.headings, strict=True))

    def with_orders(self, orders: Sequence[Order]) -> "KnightsCase":
        return self._replace(
            packed_ordered=_packed([who for who, _ in orders]), headings=bytes([way for _, way in orders])
        )


def _packed(knights: list[int]) -> bytes:
    return array("I", knights).tobytes()


def read(text: str) -> KnightsCase:
    numbers = Numbers(text)
    side = numbers.take("L", 1, MAX_VALUE)
    refuse_huge_board(side * side, numbers.line_of(0))
    count, order_count = numbers.take("N", 0, side * side), numbers.take("Q", 0, MAX_STEPS)
    board = numbers.table(texts.BOARD, side, side)
    knights = numbers.table(texts.KNIGHTS, count, 5)
    orders = numbers.table(texts.ORDERS, order_count, 2)
    numbers.finish()
    terrain = bytes(board.cells(texts.CELL, EMPTY, WALL))
    shapes = zip(*(knights.column(at, name, 1, side) for at, name in enumerate("rchw")), strict=True)
    case = KnightsCase(
        side,
        terrain,
        tuple(Box(row - 1, column - 1, height, width) for row, column, height, width in shapes),
        tuple(knights.column(4, texts.HEALTH, 1, MAX_VALUE)),
        _packed([who - 1 for who in orders.column(0, texts.ORDERED_KNIGHT, 1, count)]),
        bytes(orders.column(1, texts.DIRECTION, 0, 3)),
    )
    if misplaced := misplaced_knight(case):
        raise knights.error(*misplaced)
    return case


def misplaced_knight(case: KnightsCase) -> tuple[Text, int] | None:
    """The first knight that sticks out, or stands on a wall or on another knight, and which of these it does."""
    taken = bytearray(len(case.terrain))
    for index, box in enumerate(case.boxes):
        if not box.fits(case.side):
            return texts.STICKS_OUT(knight=index + 1), index
        for span in box.spans(case.side):
            if (wall := case.terrain.find(WALL, span.start, span.stop)) >= 0:
                return texts.ON_WALL(knight=index + 1, cell=spot(shown(divmod(wall, case.side)))), index
            if 1 in taken[span]:
                other = next(at for at, earlier in enumerate(case.boxes) if earlier.overlaps(box))
                return texts.OVERLAP(knight=index + 1, other=other + 1), index
            taken[span] = b"\1" * box.width
    return None


def write(case: KnightsCase) -> str:
    knights = [(r + 1, c + 1, h, w, health) for (r, c, h, w), health in zip(case.boxes, case.healths, strict=True)]
    orders = [(who + 1, way) for who, way in case.orders]
    return as_lines([(case.side, len(knights), len(orders)), *case.board, *knights, *orders])


def broken_limit(case: KnightsCase) -> Text | None:
    return (
        outside("L", case.side, MIN_SIDE, MAX_SIDE)
        or outside("N", len(case.boxes), 1, MAX_KNIGHTS)
        or outside("Q", len(case.ordered), 1, MAX_ORDERS)
        or outside(texts.HEALTH, max(case.healths), 1, MAX_HEALTH)
    )
