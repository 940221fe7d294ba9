"""Mistakes about walls, the board's edge and cancelled orders."""

from gridjudge.kit import LEFT, SIDES, UP, Cell, Direction, Undefined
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


class BranchByBranch(Rectangles):
    """Depth first, as learners write it. These variants only ever see contest-sized cases."""

    by_number = backwards = False

    def branches(self, knight: int, route: tuple[int, ...]) -> list[int]:
        if knight in route:
            raise Undefined
        found = self.in_the_way(knight)
        return (sorted(found) if self.by_number else found)[:: -1 if self.backwards else 1]


class MovesAsItGoes(BranchByBranch):
    hurts = True

    def cancel(self, group: Group, blocked: int) -> None:
        super().cancel(group, blocked)
        moved: Group = {}
        self.shove(self.ordered, moved, ())
        for knight in self.victims(moved) if self.hurts else ():
            self.hurt(knight, self.traps_under(knight))

    def shove(self, knight: int, moved: Group, route: tuple[int, ...]) -> bool:
        if knight not in moved:
            if self.meets_wall(knight):
                return False
            if not all(self.shove(other, moved, (*route, knight)) for other in self.branches(knight, route)):
                return False
            self.move([knight])
            moved[knight] = self.ordered
        return True


for name, hurts in (("hurt", True), ("unhurt", False)):
    tweak(f"partial-move/{name}/in-cell-order", MovesAsItGoes, hurts=hurts)
    tweak(f"partial-move/{name}/in-number-order", MovesAsItGoes, hurts=hurts, by_number=True)
    tweak(f"partial-move/{name}/in-stack-order", MovesAsItGoes, hurts=hurts, backwards=True)


@variant("block-lost/first-branch")
class OneBranchDecides(BranchByBranch):
    def first_blocked(self, group: Group) -> int | None:
        route: tuple[int, ...] = ()
        heeded = [self.ordered]
        while heeded and not self.meets_wall(heeded[0]):
            heeded, route = self.branches(heeded[0], route)[:1], (*route, heeded[0])
        return heeded[0] if heeded else None


tweak("block-lost/last-branch", OneBranchDecides, backwards=True)
tweak("block-lost/last-branch/by-number", OneBranchDecides, backwards=True, by_number=True)


@variant("block-lost/not-passed-back")
class NotPassedBack(Rectangles):
    def in_the_way(self, knight: int) -> list[int]:
        return [other for other in super().in_the_way(knight) if not self.meets_wall(other)]


@variant("size-mixup/border-by-n", rule="walls")
class BorderByN(Rectangles):
    def is_inside(self, box: Box) -> bool:
        return box.fits(self.case.count)


@variant("size-mixup/sum-to-q", rule="total")
class SumToQ(Rectangles):
    def damage_taken(self, knight: int) -> int:
        return super().damage_taken(knight) if knight <= self.case.turns else 0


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
