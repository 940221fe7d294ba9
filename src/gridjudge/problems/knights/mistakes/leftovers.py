"""Mistakes that keep the marks or the damage of an earlier order, above all of a cancelled one."""

from collections import Counter
from collections.abc import Iterable, Iterator

from gridjudge.kit import Phase
from gridjudge.problems.knights.case import TRAP
from gridjudge.problems.knights.mistakes.bases import Rectangles, tweak, variant
from gridjudge.problems.knights.mistakes.searching import Searching, for_searches
from gridjudge.problems.knights.rules import Group


class StaleMarks(Searching):
    """The knights that a cancelled order touched stay marked until an order succeeds."""

    stale: frozenset[int] = frozenset()
    marks_ordered = False

    def touched(self, group: Group) -> Iterable[int]:
        return self.search()

    def cancel(self, group: Group, blocked: int) -> None:
        super().cancel(group, blocked)
        self.stale |= {knight for knight in self.touched(group) if self.marks_ordered or knight != self.ordered}

    def carry_out(self, group: Group) -> Iterator[Phase]:
        yield from super().carry_out(group)
        self.stale = frozenset()


class StaleVictims(StaleMarks):
    def victims(self, group: Group) -> list[int]:
        return super().victims(group | dict.fromkeys(sorted(self.stale), self.ordered))


class StaleMovers(StaleVictims):
    def move(self, members: list[int]) -> None:
        super().move([*members, *sorted(self.stale.difference(members))])


class StaleSeen(StaleMarks):
    def in_the_way(self, knight: int) -> list[int]:
        return [other for other in super().in_the_way(knight) if other not in self.stale]


for name, base in {"hurt-later": StaleVictims, "moved-later": StaleMovers, "skipped-later": StaleSeen}.items():
    tweak(f"stale-marks/{name}", base, touched=staticmethod(list))
    for_searches(f"stale-marks/{name}", base, "in-number-order", "recursive")
    tweak(f"stale-marks/{name}/ordered-too", base, marks_ordered=True)


@variant("stale-marks/moved-later/free-branches")
class StaleFreeBranches(StaleMovers):
    """The recursion lists a knight on its way back."""

    cell_by_cell = depth_first = True

    def touched(self, group: Group) -> Iterable[int]:
        return [knight for knight, free in self.search().items() if free]


@variant("stale-marks/never-cleared")
class NeverCleared(Rectangles):
    ever_pushed: frozenset[int] = frozenset()

    def victims(self, group: Group) -> list[int]:
        self.ever_pushed |= group.keys() - {self.ordered}
        return super().victims(dict.fromkeys(sorted(self.ever_pushed & self.corners.keys()), self.ordered))


class CountsAsItGoes(Searching):
    def traps_counted(self) -> dict[int, int]:
        return {knight: self.traps_met(knight) for knight, free in self.search().items() if free is not None}


class StaleDamage(CountsAsItGoes):
    counts_ordered = True

    def set_up(self) -> None:
        super().set_up()
        self.pending: Counter[int] = Counter()

    def cancel(self, group: Group, blocked: int) -> None:
        super().cancel(group, blocked)
        counted = self.traps_counted()
        self.pending.update(counted if self.counts_ordered else counted | {self.ordered: 0})

    def carry_out(self, group: Group) -> Iterator[Phase]:
        self.pending[self.ordered] = 0
        return super().carry_out(group)

    def traps_under(self, knight: int) -> int:
        return super().traps_under(knight) + self.pending.pop(knight, 0)


class WallsFirst(CountsAsItGoes):
    """Counts a knight's traps only once it has passed the test for walls."""

    def traps_met(self, knight: int) -> int:
        return 0 if self.meets_wall(knight) else super().traps_met(knight)


@variant("stale-marks/damage-kept")
class StaleWholeCounts(WallsFirst, StaleDamage):
    pass


for_searches("stale-marks/damage-kept", StaleDamage, "edge-first", "in-number-order")
tweak("stale-marks/damage-kept/pushed-only", StaleDamage, counts_ordered=False)


@variant("damage-on-blocked/whole-chain")
class HurtWhenBlocked(Rectangles):
    in_place = False

    def cancel(self, group: Group, blocked: int) -> None:
        super().cancel(group, blocked)
        for knight in list(group)[1:]:
            self.hurt(knight, self.count(self.boxes[knight] if self.in_place else self.ahead(knight), TRAP))


tweak("damage-on-blocked/in-place", HurtWhenBlocked, in_place=True)


class HurtUntilTheWall(CountsAsItGoes):
    """Unless it `kills`, a spent knight stays until it is next pushed."""

    kills = True

    def cancel(self, group: Group, blocked: int) -> None:
        super().cancel(group, blocked)
        for knight, traps in list(self.traps_counted().items())[1:]:
            if self.kills:
                self.hurt(knight, traps)
            else:
                self.health[knight] -= traps


@variant("damage-on-blocked/until-the-wall")
class HurtBeforeTheBlocked(WallsFirst, HurtUntilTheWall):
    pass


for_searches("damage-on-blocked/until-the-wall", HurtUntilTheWall, "edge-first", "recursive")
for_searches("damage-on-blocked/until-the-wall/dying-later", HurtUntilTheWall, "in-number-order", kills=False)
