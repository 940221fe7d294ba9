"""The rules: every turn and shift is tried. The one step lays the key where it fits, or where it misses by least."""

from collections.abc import Iterable, Iterator
from functools import cached_property
from itertools import product
from typing import NamedTuple

from gridjudge import kit
from gridjudge.kit import Cell
from gridjudge.problems.lock.case import BUMP, GROOVE, LockCase


class Placement(NamedTuple):
    """`corner` is where the turned key's top left cell lies, counted from the lock's."""

    quarters: int
    corner: Cell
    mirrored: bool = False


class LockRules(kit.Simulation[LockCase]):
    """Sets of cells are the bits of a number, on a board with room for the key on every side of the lock."""

    def set_up(self) -> None:
        self.margin = self.case.key_side - 1
        self.width = self.case.side + 2 * self.margin
        self.grooves, self.bumps = (self.on_the_lock(self.case.lock.where(kind)) for kind in (GROOVE, BUMP))

    def turnings(self) -> Iterable[tuple[int, bool]]:
        """Quarter turns clockwise, each with whether the key is first mirrored in its diagonal."""
        return [(quarters, False) for quarters in range(4)]

    def shifts(self) -> range:
        return range(-self.margin, self.case.side)

    def corners(self, key: list[Cell]) -> Iterable[Cell]:
        return product(self.shifts(), self.shifts())

    def unfilled(self, laid: int, corner: Cell) -> int:
        return self.grooves & ~laid

    def clashes(self, laid: int, corner: Cell) -> int:
        return self.bumps & laid

    def answer(self) -> bool:
        return self.best[0] == 0

    @cached_property
    def best(self) -> tuple[int, Placement]:
        """The first placement with the fewest faults, and their number."""
        best = None
        for quarters, mirrored in self.turnings():
            bits = self.as_bits(key := self.turned_key(quarters, mirrored))
            for corner in self.corners(key):
                laid = bits << self.place_of(corner)
                faults = (self.unfilled(laid, corner) | self.clashes(laid, corner)).bit_count()
                if best is None or faults < best[0]:
                    best = faults, Placement(quarters, corner, mirrored)
                    if not faults:
                        return best
        return best or (1, Placement(0, (0, 0)))

    def keep_close_to(self, other: kit.Game[LockCase]) -> None:
        """Where nothing fits, the placement that was taken for a fit tells more than the nearest miss."""
        assert isinstance(other, LockRules)
        if not self.answer() and not other.best[1].mirrored:
            self.best = self.best[0], other.best[1]

    def is_over(self) -> bool:
        return self.turn == 1

    def step(self) -> Iterator[kit.Phase]:
        quarters, corner, mirrored = self.best[1]
        laid = self.as_bits(self.turned_key(quarters, mirrored)) << self.place_of(corner)
        unfilled, clashes = self.grooves & ~laid, self.bumps & laid
        self.note("fits" if self.answer() else "misses", degrees=90 * quarters, at=corner, mirrored=mirrored)
        for kind, cells in (("unfilled", unfilled), ("clash", clashes)):
            if cells:
                self.note(kind, cells=self.as_cells(cells))
        if self.answer():
            self.note("opens", turn=f"by-{90 * quarters}", **self.overhangs(corner), grooves=self.grooves.bit_count())
        yield "lay"

    def state(self) -> kit.State:
        if not self.turn:
            return {"opens": None, "degrees": 0, "at": None, "bumps": []}
        quarters, corner, mirrored = self.best[1]
        bumps = [kit.shown(kit.ahead(cell, corner)) for cell in self.turned_key(quarters, mirrored)]
        return {"opens": self.answer(), "degrees": 90 * quarters, "at": kit.shown(corner), "bumps": bumps}

    def review(self) -> None:
        self.notice("opens" if self.answer() else "stays-shut")
        self.notice("same-size" if self.case.key_side == self.case.side else "smaller-key")
        if BUMP not in self.case.key.flat:
            self.notice("flat-key")

    def overhangs(self, corner: Cell) -> dict[str, int]:
        (row, column), room = corner, self.case.side - self.case.key_side
        by = {"above": -row, "left": -column, "below": row - room, "right": column - room}
        return {edge: max(0, cells) for edge, cells in by.items()}

    def turned_key(self, quarters: int, mirrored: bool) -> list[Cell]:
        cells = ((column, row) if mirrored else (row, column) for row, column in self.case.key.where(BUMP))
        return sorted(kit.turned(cell, (0, 0), self.case.key_side, quarters) for cell in cells)

    def place_of(self, cell: Cell) -> int:
        return (cell[0] + self.margin) * self.width + cell[1] + self.margin

    def as_bits(self, cells: Iterable[Cell]) -> int:
        return sum(1 << row * self.width + column for row, column in cells)

    def on_the_lock(self, cells: Iterable[Cell]) -> int:
        return self.as_bits(cells) << self.place_of((0, 0))

    def as_cells(self, bits: int) -> list[Cell]:
        return [cell for cell in kit.every_cell(self.case.extent) if bits >> self.place_of(cell) & 1]
