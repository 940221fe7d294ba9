"""The rules. Each is a method of its own, so that a mistake can replace one."""

from collections.abc import Iterable, Iterator
from itertools import product
from typing import NamedTuple

from gridjudge import kit
from gridjudge.kit import LEFT, RIGHT, Cell, Direction
from gridjudge.problems.parcels.case import NUMBER, Parcel, ParcelsCase


class Box(NamedTuple):
    rows: range
    columns: range

    @property
    def corner(self) -> Cell:
        return self.rows.start, self.columns.start

    def cells(self) -> Iterator[Cell]:
        return product(self.rows, self.columns)

    def standing_on(self, row: int) -> "Box":
        return Box(range(row - len(self.rows), row), self.columns)


class ParcelsRules(kit.Simulation[ParcelsCase]):
    """Play starts with everything loaded, and a step unloads one parcel. Row 0 is the top."""

    board = kit.Layer()

    def set_up(self) -> None:
        self.side = self.case.side
        self.board = {}
        self.boxes: dict[int, Box] = {}
        self.unloaded: list[int] = []
        for parcel in self.loading_order():
            self.load(parcel)

    def step(self) -> Iterator[kit.Phase]:
        self.unload(self.door())
        yield "unload"
        self.settle()
        yield "fall"

    def is_over(self) -> bool:
        return not self.boxes

    def answer(self) -> list[int]:
        return self.unloaded

    def loading_order(self) -> Iterable[Parcel]:
        return self.case.parcels

    def load(self, parcel: Parcel) -> None:
        above = Box(range(-parcel.height, 0), parcel.columns)
        box = above.standing_on(self.landing_row(above))
        self.put(parcel.number, box)
        if box.rows.start == 0:
            self.notice("full-height")

    def landing_row(self, box: Box) -> int:
        return self.first_support(box.rows.stop, box.columns)

    def first_support(self, row: int, columns: Iterable[int]) -> int:
        """The first row from this one down that has a parcel in these columns, or else the floor."""
        return next((cell[0] for cell in product(range(row, self.side), columns) if cell in self.board), self.side)

    def door(self) -> Direction:
        return LEFT if self.turn % 2 else RIGHT

    def unload(self, door: Direction) -> None:
        free = [number for number in self.boxes if self.is_free(number, door)]
        number = self.choose(free, door)
        box = self.boxes[number]
        self.note(
            "unload",
            parcel=number,
            direction=door,
            cell=box.corner,
            height=len(box.rows),
            width=len(box.columns),
            candidates=sorted(free),
            laden=bool(self.resting_on(box)),
            passed_over=number != min(self.boxes),
        )
        self.erase(number)
        del self.boxes[number]
        self.unloaded.append(number)

    def is_free(self, number: int, door: Direction) -> bool:
        box = self.boxes[number]
        return self.board.keys().isdisjoint(product(self.rows_to_clear(box), self.way_out(box, door)))

    def rows_to_clear(self, box: Box) -> Iterable[int]:
        return box.rows

    def way_out(self, box: Box, door: Direction) -> range:
        """The columns between a parcel and the door, the nearest first."""
        return range(box.columns.start - 1, -1, -1) if door == LEFT else range(box.columns.stop, self.side)

    def choose(self, free: list[int], door: Direction) -> int:
        return min(free)

    def resting_on(self, box: Box) -> set[int]:
        return {self.board[cell] for cell in product([box.rows.start - 1], box.columns) if cell in self.board}

    def settle(self) -> None:
        fallen = [number for number in self.falling_order() if self.fall(number)]
        if fallen:
            self.note("settle", parcels=fallen)
        if fallen[1:]:
            self.notice("several-fall")

    def falling_order(self) -> Iterable[int]:
        return sorted(self.boxes, key=lambda number: -self.boxes[number].rows.stop)

    def fall(self, number: int) -> int:
        """How many rows it falls."""
        box = self.boxes[number]
        row = self.resting_row(box)
        if rows := row - box.rows.stop:
            self.erase(number)
            self.put(number, box.standing_on(row))
            self.note("fall", parcel=number, rows=rows, to_floor=row == self.side)
            self.notice("fall")
        return rows

    def resting_row(self, box: Box) -> int:
        return self.first_support(box.rows.stop, box.columns)

    def put(self, number: int, box: Box) -> None:
        self.boxes[number] = box
        self.board.update(dict.fromkeys(box.cells(), number))

    def erase(self, number: int) -> None:
        for cell in self.boxes[number].cells():
            self.board.pop(cell, None)

    def review(self) -> None:
        if self.case.count % 2:
            self.notice("odd-count")
        if max(self.unloaded, default=0) > self.case.count:
            self.notice("large-number")
        if NUMBER.most in self.unloaded:
            self.notice("largest-number")
