"""The input: `N M`, the house and the park, every warrior's cell on one line, and the board with a 0 for each road."""

from collections.abc import Iterable, Sequence
from functools import cached_property
from typing import NamedTuple

from gridjudge import kit
from gridjudge.kit import Cell, Context, Count, Flaw, Grid, Kind, Range, Reshaping, Rows, Side, Spot, Text, Words


class Trip(NamedTuple):
    house: Cell
    park: Cell


class TripLine(kit.Value[Trip]):
    """Two cells that share a line of their own."""

    width, own_line = 4, True

    def ranges(self, case: Context, contest: bool) -> Sequence[Range]:
        return [Range(label, 0, case.extent[0] - 1) for label in ("sr", "sc", "er", "ec")]

    def decode(self, *columns: Sequence[int]) -> Iterable[Trip]:
        return (Trip((sr, sc), (er, ec)) for sr, sc, er, ec in zip(*columns, strict=True))

    def numbers(self, value: Trip) -> Sequence[int]:
        return *value.house, *value.park

    def reshaped(self, value: Trip, reshaping: Reshaping) -> Trip:
        return Trip(*map(reshaping.cell, value))


class Warrior(NamedTuple):
    cell: Cell


class MedusaCase(kit.Input):
    words = Words(__file__)
    base = 0

    side = Side("N", 4, 50)
    count = Count("M", 0, 300)
    trip = TripLine()
    warriors = Rows(count, Warrior, Spot(base=0), one_line=True)
    board = Grid(Kind("cell", 0, 1), ground=True)

    @cached_property
    def roads(self) -> set[Cell]:
        return set(self.board.where(0))

    @cached_property
    def steps_to_park(self) -> dict[Cell, int]:
        """From each cell that has a road there."""
        return kit.distances(self.trip.park, kit.neighbours(self.extent), self.roads)

    @property
    def turns(self) -> int:
        """With no road, the one turn gives the answer -1."""
        return self.steps_to_park.get(self.trip.house, 1)

    def flaw(self) -> Flaw | None:
        if self.trip.house == self.trip.park:
            return Flaw(self.words["illegal.house-is-park"], MedusaCase.trip)
        for cell in self.trip:
            if self.board.at(cell):
                return Flaw(self.words["illegal.off-road"](cell=self.spot(cell)), MedusaCase.trip)
        return None

    def broken_guarantee(self) -> Text | None:
        if not self.count:
            return self.words["illegal.no-warriors"]
        if Warrior(self.trip.house) in self.warriors:
            return self.words["illegal.warrior-at-house"](cell=self.spot(self.trip.house))
        return None
