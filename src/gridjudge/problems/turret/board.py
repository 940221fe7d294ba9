"""The turrets' state. Only its own methods change it."""

from collections.abc import Iterable

from gridjudge.core.grid import Cell
from gridjudge.problems.turret.case import TurretCase


class Board:
    """`power` holds the live turrets alone, in reading order. `attacked_at` holds those that have attacked."""

    def __init__(self, case: TurretCase) -> None:
        self.rows, self.columns = case.rows, case.columns
        self.power = {divmod(at, case.columns): power for at, power in enumerate(case.powers) if power}
        self.attacked_at: dict[Cell, int] = {}

    def change(self, cell: Cell, amount: int) -> None:
        self.power[cell] = self.power.get(cell, 0) + amount

    def destroy(self, cell: Cell) -> None:
        del self.power[cell]

    def stamp(self, cell: Cell, turn: int) -> None:
        self.attacked_at[cell] = turn

    def repair(self, cells: Iterable[Cell]) -> None:
        power = self.power
        for cell in cells:
            power[cell] += 1

    def as_table(self, values: dict[Cell, int]) -> list[list[int]]:
        return [[values.get((r, c), 0) for c in range(self.columns)] for r in range(self.rows)]
