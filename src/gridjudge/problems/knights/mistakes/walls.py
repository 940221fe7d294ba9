"""Mistakes about walls, the board's edge and the input's sizes."""

from gridjudge.kit import LEFT, SIDES, UP, Cell, Direction
from gridjudge.problems.knights.box import Box
from gridjudge.problems.knights.case import EMPTY
from gridjudge.problems.knights.mistakes.bases import Rectangles, tweak, variant
from gridjudge.problems.knights.rules import Group


@variant("border-check/corner-only")
class CornerOnly(Rectangles):
    def is_inside(self, box: Box) -> bool:
        return super().is_inside(box._replace(height=1, width=1))


@variant("border-check/too-lax")
class ShiftedBorder(Rectangles):
    before, after = 0, 1

    def is_inside(self, box: Box) -> bool:
        return box.moved((self.before, self.before)).fits(self.case.side + self.before + self.after)


tweak("border-check/too-strict", ShiftedBorder, after=-1)
tweak("border-check/lax-at-top", ShiftedBorder, before=1, after=0)
tweak("border-check/strict-at-top", ShiftedBorder, before=-1, after=0)
tweak("border-check/none", ShiftedBorder, before=100, after=100)


@variant("wall-check-slip/up")
class WallsMissed(Rectangles):
    blind: tuple[Direction, ...] = (UP,)

    def meets_wall(self, knight: int) -> bool:
        return not self.is_inside(self.ahead(knight)) if self.way in self.blind else super().meets_wall(knight)


tweak("wall-check-slip/up-and-left", WallsMissed, blind=(UP, LEFT))
tweak("wall-check-slip/all", WallsMissed, blind=SIDES)


@variant("wall-check-slip/ordered-knight")
class OrderedUnchecked(Rectangles):
    def first_blocked(self, group: Group) -> int | None:
        return super().first_blocked({knight: by for knight, by in group.items() if knight != by} or group)


@variant("wall-check-slip/pushed-knights")
class NearEndChecked(Rectangles):
    def is_checked(self, knight: int, group: Group) -> bool:
        return knight == self.ordered

    def first_blocked(self, group: Group) -> int | None:
        return super().first_blocked({knight: by for knight, by in group.items() if self.is_checked(knight, group)})


@variant("wall-check-slip/far-knights")
class NeighboursChecked(NearEndChecked):
    def is_checked(self, knight: int, group: Group) -> bool:
        return group[knight] == self.ordered


@variant("wall-check-slip/pushers")
class FarEndChecked(NearEndChecked):
    def is_checked(self, knight: int, group: Group) -> bool:
        return not self.in_the_way(knight)


@variant("size-mixup/border-by-n", rule="walls")
class BorderByN(Rectangles):
    def is_inside(self, box: Box) -> bool:
        return box.fits(self.case.count)


@variant("size-mixup/sum-to-q", rule="total")
class SumCutShort(Rectangles):
    summed = "turns"

    def damage_taken(self, knight: int) -> int:
        return super().damage_taken(knight) if knight <= getattr(self.case, self.summed) else 0


tweak("size-mixup/sum-to-l", SumCutShort, rule="total", summed="side")


@variant("size-mixup/pushes-to-l", rule="push")
class PushesToL(Rectangles):
    def present(self) -> list[int]:
        return [knight for knight in super().present() if knight <= self.case.side]


@variant("size-mixup/n-orders", rule="orders")
class NOrders(Rectangles):
    def is_over(self) -> bool:
        return super().is_over() or self.turn == self.case.count


@variant("base-mixup/terrain-ahead")
class TerrainShifted(Rectangles):
    shift = 1

    def ground(self, cell: Cell) -> int:
        return super().ground((cell[0] + self.shift, cell[1] + self.shift))


tweak("base-mixup/terrain-behind", TerrainShifted, shift=-1)


@variant("base-mixup/last-line-lost")
class LastLineLost(Rectangles):
    def ground(self, cell: Cell) -> int:
        return EMPTY if self.case.side - 1 in cell else super().ground(cell)
