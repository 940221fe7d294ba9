"""What solutions get wrong. Their sentences are in words.toml."""

from collections.abc import Iterable
from itertools import product

from gridjudge.kit import Cell, Mistakes, ahead, every_cell, inside
from gridjudge.problems.lock.case import GROOVE, LockCase
from gridjudge.problems.lock.rules import LockRules

MISTAKES = Mistakes(LockRules, LockCase.words)
variant, tweak = MISTAKES.variant, MISTAKES.tweak


class FewerShifts(LockRules):
    """Each end of the range is `whole`, `short` by one, or `flush` with the lock's edge."""

    first = last = "whole"
    axes: tuple[int, ...] = (0, 1)

    def corners(self, key: list[Cell]) -> Iterable[Cell]:
        lost = {"whole": 0, "short": 1, "flush": self.margin}
        kept = range(lost[self.first] - self.margin, self.case.side - lost[self.last])
        return [corner for corner in super().corners(key) if all(corner[axis] in kept for axis in self.axes)]


tweak("shifts-too-few/inside", FewerShifts, first="flush", last="flush")
tweak("shifts-too-few/not-top-left", FewerShifts, first="flush")
tweak("shifts-too-few/not-bottom-right", FewerShifts, last="flush")
tweak("shifts-too-few/first", FewerShifts, first="short")
tweak("shifts-too-few/last", FewerShifts, last="short")
tweak("shifts-too-few/both-ends", FewerShifts, first="short", last="short")
tweak("shifts-too-few/first-row", FewerShifts, first="short", axes=(0,))
tweak("shifts-too-few/first-column", FewerShifts, first="short", axes=(1,))
tweak("shifts-too-few/last-row", FewerShifts, last="short", axes=(0,))
tweak("shifts-too-few/last-column", FewerShifts, last="short", axes=(1,))


@variant("shifts-too-few/by-key-size")
class ShiftsByTheKeysSize(LockRules):
    def shifts(self) -> range:
        return range(super().shifts().start, self.case.key_side)


@variant("shifts-too-few/none-when-equal")
class NoShiftWhenEqual(LockRules):
    def shifts(self) -> range:
        return range(1) if self.case.key_side == self.case.side else super().shifts()


@variant("first-bump-only/on-first-groove")
class FirstBumpOnly(LockRules):
    def corners(self, key: list[Cell]) -> Iterable[Cell]:
        row, column = self.case.lock.where(GROOVE)[0]
        return [(row - down, column - across) for down, across in key[:1]]


@variant("bumps-must-be-inside/all")
class BumpsMustBeInside(LockRules):
    def corners(self, key: list[Cell]) -> Iterable[Cell]:
        return [one for one in super().corners(key) if all(inside(ahead(cell, one), self.case.extent) for cell in key)]


class OtherTurnings(LockRules):
    plain: tuple[int, ...] = (0, 1, 2, 3)
    mirrored: tuple[int, ...] = ()

    def turnings(self) -> Iterable[tuple[int, bool]]:
        return [*product(self.plain, [False]), *product(self.mirrored, [True])]


for _missing in range(4):
    _rest = tuple(quarters for quarters in range(4) if quarters != _missing)
    tweak(f"turn-missing/one/{_missing}", OtherTurnings, plain=_rest, degrees=90 * _missing)
for _kept in ((0,), (1,), (3,), (0, 1), (0, 2), (0, 3)):
    _name = "".join(map(str, _kept))
    tweak(f"turn-missing/only/{_name}", OtherTurnings, plain=_kept, degrees=[90 * quarters for quarters in _kept])
for _axis in range(4):
    tweak(f"key-mirrored/instead/{_axis}", OtherTurnings, plain=(0,), mirrored=(_axis,))
tweak("key-mirrored/half-turn/main", OtherTurnings, plain=(0, 1, 3), mirrored=(0,))
tweak("key-mirrored/half-turn/other", OtherTurnings, plain=(0, 1, 3), mirrored=(2,))
tweak("key-mirrored/as-well", OtherTurnings, mirrored=(0, 1, 2, 3))


@variant("clash-ignored/everywhere")
class ClashesIgnored(LockRules):
    def clashes(self, laid: int, corner: Cell) -> int:
        return 0


class ClashesNearGrooves(LockRules):
    in_a_box = False

    def set_up(self) -> None:
        super().set_up()
        rows, columns = zip(*self.case.lock.where(GROOVE), strict=True)
        box = range(min(rows), max(rows) + 1), range(min(columns), max(columns) + 1)
        self.near = self.on_the_lock(product(*box) if self.in_a_box else product(set(rows), range(self.case.side)))

    def clashes(self, laid: int, corner: Cell) -> int:
        return super().clashes(laid, corner) & self.near


tweak("clash-ignored/outside-the-box", ClashesNearGrooves, in_a_box=True)
tweak("clash-in-other-rows/ignored", ClashesNearGrooves)


@variant("groove-unchecked/beyond-the-key")
class OnlyUnderTheKey(LockRules):
    def set_up(self) -> None:
        super().set_up()
        self.square = self.as_bits(every_cell(self.case.key.extent))

    def unfilled(self, laid: int, corner: Cell) -> int:
        return super().unfilled(laid, corner) & self.square << self.place_of(corner)


class PartOfTheLock(LockRules):
    def is_checked(self, cell: Cell) -> bool:
        return max(cell) < self.case.key_side

    def set_up(self) -> None:
        super().set_up()
        self.checked = self.on_the_lock(filter(self.is_checked, every_cell(self.case.extent)))

    def unfilled(self, laid: int, corner: Cell) -> int:
        return super().unfilled(laid, corner) & self.checked

    def clashes(self, laid: int, corner: Cell) -> int:
        return super().clashes(laid, corner) & self.checked


tweak("lock-partly-checked/key-sized", PartOfTheLock)


class LinesUnchecked(PartOfTheLock):
    axes: tuple[int, ...] = ()
    line = -1

    def is_checked(self, cell: Cell) -> bool:
        return all(cell[axis] != self.line % self.case.side for axis in self.axes)


for _name, _axes in (("row", (0,)), ("column", (1,)), ("lines", (0, 1))):
    tweak(f"lock-partly-checked/last-{_name}", LinesUnchecked, axes=_axes)
    tweak(f"lock-partly-checked/first-{_name}", LinesUnchecked, axes=_axes, line=0)
