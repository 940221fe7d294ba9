"""The two designs that learners use, both right, and both able to hold a state that the true hall cannot."""

from functools import cached_property

from gridjudge.core.grid import Cell, Direction
from gridjudge.problems.knights.case import EMPTY, TRAP, WALL, Box
from gridjudge.problems.knights.hall import Roster
from gridjudge.problems.knights.rules import KnightsRules


class Rectangles(KnightsRules):
    """Compares rectangles, so knights may overlap or hang over the edge."""

    @cached_property
    def roster(self) -> Roster:
        return Roster(self.case)

    def ground(self, cell: Cell) -> int:
        row, column = cell
        side = self.case.side
        return self.case.terrain[row * side + column] if 0 <= row < side and 0 <= column < side else EMPTY

    def count(self, box: Box, kind: int) -> int:
        return sum(self.ground(cell) == kind for cell in box.cells())

    def ahead(self, knight: int, direction: Direction) -> Box:
        return self.roster.boxes[knight].moved(direction)

    def leading_edge(self, knight: int, direction: Direction) -> Box:
        row, column, height, width = self.ahead(knight, direction)
        down, right = direction
        if down:
            return Box(row + (height - 1) * (down > 0), column, 1, width)
        return Box(row, column + (width - 1) * (right > 0), height, 1)

    def present(self) -> list[int]:
        return [knight for knight, alive in enumerate(self.roster.alive) if alive]

    def collides(self, knight: int, direction: Direction, other: Box) -> bool:
        return self.ahead(knight, direction).overlaps(other)

    def in_the_way(self, knight: int, direction: Direction) -> list[int]:
        """In the order of their cells."""
        boxes = self.roster.boxes
        found = [
            other for other in self.present() if other != knight and self.collides(knight, direction, boxes[other])
        ]
        return sorted(found, key=lambda other: boxes[other].column if direction[0] else boxes[other].row)

    def is_inside(self, box: Box) -> bool:
        return box.fits(self.case.side)

    def meets_wall(self, knight: int, direction: Direction) -> bool:
        box = self.ahead(knight, direction)
        return not self.is_inside(box) or self.count(box, WALL) > 0

    def trap_damage(self, knight: int, direction: Direction) -> int:
        return self.count(self.roster.boxes[knight], TRAP)


class Painted(Rectangles):
    """Finds neighbours on a grid of knight numbers, which may drift from the rectangles."""

    @cached_property
    def grid(self) -> dict[Cell, int]:
        return {cell: knight for knight, box in enumerate(self.case.boxes) for cell in box.cells()}

    def in_the_way(self, knight: int, direction: Direction) -> list[int]:
        owners = (self.grid.get(cell, knight) for cell in self.ahead(knight, direction).cells())
        return [other for other in dict.fromkeys(owners) if other != knight]

    def erase(self, box: Box) -> None:
        for cell in box.cells():
            self.grid.pop(cell, None)

    def paint(self, knight: int, box: Box) -> None:
        self.grid.update(dict.fromkeys(box.cells(), knight))

    def redraw(self, members: list[int], direction: Direction) -> None:
        for knight in members:
            self.erase(self.roster.boxes[knight])
        for knight in members:
            self.paint(knight, self.ahead(knight, direction))

    def move(self, members: list[int], direction: Direction) -> None:
        self.redraw(members, direction)
        super().move(members, direction)

    def rub_out(self, knight: int) -> None:
        self.erase(self.roster.boxes[knight])

    def bury(self, knight: int) -> None:
        self.rub_out(knight)
        super().bury(knight)
