"""The list that each group of mistakes adds to, and the two right designs that learners use.

Unlike the true rules, both can hold knights that overlap or hang over the edge.
"""

from gridjudge.kit import Cell, Mistakes
from gridjudge.problems.knights.box import Box
from gridjudge.problems.knights.case import EMPTY, TRAP, WALL, KnightsCase
from gridjudge.problems.knights.rules import KnightsRules

MISTAKES = Mistakes(KnightsRules, KnightsCase.words)
variant, tweak = MISTAKES.variant, MISTAKES.tweak


class Rectangles(KnightsRules):
    """Compares rectangles, and keeps no grid."""

    def ground(self, cell: Cell) -> int:
        (row, column), side = cell, self.case.side
        return self.case.terrain[row * side + column] if 0 <= row < side and 0 <= column < side else EMPTY

    def count(self, box: Box, kind: int) -> int:
        return sum(self.ground(cell) == kind for cell in box.cells())

    def leading_edge(self, knight: int) -> Box:
        (row, column, height, width), (down, right) = self.ahead(knight), self.way
        if down:
            return Box(row + (height - 1) * (down > 0), column, 1, width)
        return Box(row, column + (width - 1) * (right > 0), height, 1)

    def trailing_edge(self, knight: int) -> Box:
        """The cells that it would leave."""
        (down, right), box = self.way, self.boxes[knight]
        return self.leading_edge(knight).moved((-down * box.height, -right * box.width))

    def present(self) -> list[int]:
        return list(self.corners)

    def collides(self, knight: int, other: Box) -> bool:
        return self.ahead(knight).overlaps(other)

    def in_the_way(self, knight: int) -> list[int]:
        """In the order of their cells."""
        found = [other for other in self.present() if other != knight and self.collides(knight, self.boxes[other])]
        return sorted(found, key=lambda other: self.boxes[other].column if self.way[0] else self.boxes[other].row)

    def is_inside(self, box: Box) -> bool:
        return box.fits(self.case.side)

    def meets_wall(self, knight: int) -> bool:
        return not self.is_inside(box := self.ahead(knight)) or self.count(box, WALL) > 0

    def traps_under(self, knight: int) -> int:
        return self.count(self.boxes[knight], TRAP)

    def redraw(self, members: list[int]) -> None:
        pass

    def rub_out(self, knight: int) -> None:
        pass


class Painted(Rectangles):
    """Finds neighbours on a grid of knight numbers, which may drift from the rectangles."""

    def set_up(self) -> None:
        super().set_up()
        self.grid = {cell: knight for knight, box in self.boxes.items() for cell in box.cells()}

    def in_the_way(self, knight: int) -> list[int]:
        owners = (self.grid.get(cell, knight) for cell in self.ahead(knight).cells())
        return [other for other in dict.fromkeys(owners) if other != knight]

    def erase(self, box: Box) -> None:
        for cell in box.cells():
            self.grid.pop(cell, None)

    def paint(self, knight: int, box: Box) -> None:
        self.grid |= dict.fromkeys(box.cells(), knight)

    def redraw(self, members: list[int]) -> None:
        for knight in members:
            self.erase(self.boxes[knight])
        for knight in members:
            self.paint(knight, self.ahead(knight))

    def rub_out(self, knight: int) -> None:
        self.erase(self.boxes[knight])
