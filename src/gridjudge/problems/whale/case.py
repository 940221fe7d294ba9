"""The input: `N r c d`, and a board with a 1 for each reef."""

from collections.abc import Container
from functools import cached_property
from typing import Self

from gridjudge import kit
from gridjudge.kit import DOWN, LEFT, RIGHT, UP, Cell, Direction, Flaw, distances, neighbours

SEA, REEF = 0, 1
HEADINGS = (UP, DOWN, LEFT, RIGHT)


class WhaleCase(kit.Input):
    words = kit.Words(__file__)

    side = kit.Side("N", 1, 50)
    start = kit.Spot()
    heading = kit.Way(*HEADINGS, base=1)
    board = kit.Grid(kit.Kind("cell", SEA, REEF))

    @classmethod
    def of(cls, side: int, start: Cell, heading: Direction, water: Container[Cell]) -> Self:
        """The case whose sea is the start, and as much of this water as can be reached from it."""
        sea = distances(start, neighbours((side, side)), water)
        board = [[SEA if (row, column) in sea else REEF for column in range(side)] for row in range(side)]
        return cls(start=start, heading=heading, board=board)

    @cached_property
    def sea(self) -> frozenset[Cell]:
        return frozenset(self.board.where(SEA))

    def flaw(self) -> Flaw | None:
        if self.start not in self.sea:
            return Flaw(self.words["illegal.start-on-reef"](cell=self.spot(self.start)), WhaleCase.board, self.start[0])
        if cut_off := self.sea - distances(self.start, neighbours(self.extent), self.sea).keys():
            cell = min(cut_off)
            return Flaw(self.words["illegal.cut-off"](cell=self.spot(cell)), WhaleCase.board, cell[0])
        return None
