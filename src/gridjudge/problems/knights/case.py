"""The input: `L N Q`, the board, each knight's rectangle and health, and the orders."""

from functools import cached_property
from typing import NamedTuple

from gridjudge.kit import (
    MAX_VALUE,
    SIDES,
    Count,
    Direction,
    Flaw,
    Grid,
    Input,
    Kind,
    Number,
    Ref,
    Rows,
    Side,
    Text,
    Turns,
    Way,
    Words,
    shown,
    spot,
)
from gridjudge.problems.knights.box import Box, Rectangle

EMPTY, TRAP, WALL = 0, 1, 2
MAX_HEALTH = 100


class Knight(NamedTuple):
    box: Box
    health: int


class Command(NamedTuple):
    knight: int
    way: Direction


class KnightsCase(Input):
    words = Words(__file__)

    side = Side("L", 3, 40)
    count = Count("N", 1, 30, accepts=(0, lambda case: case.side**2))
    turns = Turns("Q", 1, 100)
    board = Grid(Kind("cell", EMPTY, WALL), ground=True)
    knights = Rows(count, Knight, Rectangle(), Number("health", 1, MAX_HEALTH, accepts=(1, MAX_VALUE)))
    orders = Rows(turns, Command, Ref("knight", count), Way(*SIDES))

    @cached_property
    def terrain(self) -> bytes:
        """The board as bytes, which are quick to slice and search."""
        return bytes(iter(self.board.flat))

    def flaw(self) -> Flaw | None:
        taken = bytearray(len(self.terrain))
        for row, (box, _) in enumerate(self.knights):
            if cause := self._misplaced(row + 1, box, taken):
                return Flaw(cause, KnightsCase.knights, row)
        return None

    def _misplaced(self, knight: int, box: Box, taken: bytearray) -> Text | None:
        """Why the knight cannot stand where it does. If it can, its cells are now `taken`."""
        if not box.fits(self.side):
            return self.words["illegal.sticks-out"](knight=knight)
        for span in box.spans(self.side):
            if (wall := self.terrain.find(WALL, span.start, span.stop)) >= 0:
                return self.words["illegal.on-wall"](knight=knight, cell=spot(shown(divmod(wall, self.side))))
            if 1 in taken[span]:
                other = next(number for number, (earlier, _) in enumerate(self.knights, 1) if earlier.overlaps(box))
                return self.words["illegal.overlap"](knight=knight, other=other)
            taken[span] = b"\1" * box.width
        return None
