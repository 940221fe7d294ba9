"""The input: `N K L`, the room with its dust and objects, and each vacuum's cell."""

from typing import NamedTuple

from gridjudge.kit import MAX_VALUE, Cell, Count, Flaw, Grid, Input, Number, Rows, Side, Spot, Text, Turns, Words

OBJECT = -1
MOST_DUST = 100


class Vacuum(NamedTuple):
    cell: Cell


class VacuumsCase(Input):
    words = Words(__file__)

    side = Side("N", 2, 30)
    count = Count("K", 1, 50)
    turns = Turns("L", 1, 50)
    room = Grid(Number("cell", OBJECT, MOST_DUST, accepts=(OBJECT, MAX_VALUE)))
    vacuums = Rows(count, Vacuum, Spot(apart=True))

    def flaw(self) -> Flaw | None:
        for row, (cell,) in enumerate(self.vacuums):
            if self.room.at(cell) == OBJECT:
                cause = self.words["illegal.on-object"](vacuum=row + 1, cell=self.spot(cell))
                return Flaw(cause, VacuumsCase.vacuums, row)
        return None

    def broken_guarantee(self) -> Text | None:
        for number, (cell,) in enumerate(self.vacuums, 1):
            if self.room.at(cell):
                return self.words["illegal.on-dust"](vacuum=number, cell=self.spot(cell))
        return None
