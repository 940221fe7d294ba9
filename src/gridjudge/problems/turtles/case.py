"""The input: `N M K`, the board with a 1 for each coral, each turtle's cell, and each volcano's cell and threshold."""

from functools import cached_property
from typing import NamedTuple

from gridjudge.kit import Cell, Count, Flaw, Grid, Input, Kind, Number, Rows, Side, Spot, Words

THRESHOLD = Number("P", 1, 1000, accepts=(1, 10**9))


class Turtle(NamedTuple):
    cell: Cell


class Volcano(NamedTuple):
    cell: Cell
    threshold: int


class TurtlesCase(Input):
    words = Words(__file__)
    base = 0

    side = Side("N", 4, 20)
    turtle_count = Count("M", 1, 10)
    volcano_count = Count("K", 1, 10)
    board = Grid(Kind("cell", 0, 1), ground=True)
    turtles = Rows(turtle_count, Turtle, Spot(base=0, apart=True))
    volcanoes = Rows(volcano_count, Volcano, Spot(base=0, apart=True), THRESHOLD)

    @property
    def haven(self) -> Cell:
        return self.side - 1, self.side - 1

    @cached_property
    def water(self) -> frozenset[Cell]:
        return frozenset(self.board.where(0))

    def flaw(self) -> Flaw | None:
        if self.haven not in self.water:
            return Flaw(
                self.words["illegal.coral-on-haven"](cell=self.spot(self.haven)), TurtlesCase.board, self.side - 1
            )
        for part in self.parts(Rows):
            for row, (cell, *_) in enumerate(part.of(self)):
                if cell == self.haven or cell not in self.water:
                    cause = "illegal.on-haven" if cell == self.haven else "illegal.on-coral"
                    return Flaw(self.words[cause](cell=self.spot(cell)), part, row)
        return None
