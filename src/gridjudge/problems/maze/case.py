"""The input: `N M K`, the strength of each cell's wall, each runner's cell, and the exit's."""

from typing import NamedTuple

from gridjudge.kit import Cell, Count, Flaw, Grid, Input, Number, Rows, Side, Spot, Turns, Words


class Runner(NamedTuple):
    cell: Cell


class MazeCase(Input):
    words = Words(__file__)

    side = Side("N", 4, 10)
    count = Count("M", 1, 10)
    turns = Turns("K", 1, 100)
    walls = Grid(Number("strength", 0, 9))
    runners = Rows(count, Runner, Spot())
    exit = Spot()

    def flaw(self) -> Flaw | None:
        for row, (cell,) in enumerate(self.runners):
            if cell == self.exit or self.walls.at(cell):
                cause = "runner-on-exit" if cell == self.exit else "runner-on-wall"
                return Flaw(self.words[f"flaws.{cause}"](runner=row + 1, cell=self.spot(cell)), MazeCase.runners, row)
        if self.walls.at(self.exit):
            return Flaw(self.words["flaws.exit-on-wall"](cell=self.spot(self.exit)), MazeCase.exit)
        return None
