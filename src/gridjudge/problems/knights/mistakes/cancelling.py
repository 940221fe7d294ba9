"""Mistakes that let knights move although one of the chain is blocked."""

from collections.abc import Iterator

from gridjudge.kit import Phase, Undefined
from gridjudge.problems.knights.mistakes.bases import Rectangles, tweak, variant
from gridjudge.problems.knights.mistakes.searching import Searching, for_searches
from gridjudge.problems.knights.rules import Group


class MovesAsItGoes(Searching):
    """A recursion that moves each knight on its way back. These variants only ever see contest-sized cases."""

    hurts = True

    def cancel(self, group: Group, blocked: int) -> None:
        super().cancel(group, blocked)
        moved: Group = {}
        self.shove(self.ordered, moved, ())
        for knight in self.victims(moved) if self.hurts or self.ordered in moved else ():
            self.hurt(knight, self.traps_under(knight))

    def shove(self, knight: int, moved: Group, route: tuple[int, ...]) -> bool:
        if knight in route:
            raise Undefined
        if knight not in moved:
            results = (self.shove(other, moved, (*route, knight)) for other in self.branches(knight))
            if not self.is_clear(results) or self.meets_wall(knight):
                return False
            self.move([knight])
            moved[knight] = self.ordered
        return True

    def is_clear(self, results: Iterator[bool]) -> bool:
        """A branch is only tried when its result is asked for."""
        return all(results)


class TriesEveryBranch(MovesAsItGoes):
    def is_clear(self, results: Iterator[bool]) -> bool:
        return all([*results])


for name, hurts in (("hurt", True), ("unhurt", False)):
    orders = "in-cell-order", "in-number-order", "in-stack-order", "cell-by-cell"
    for_searches(f"partial-move/{name}", MovesAsItGoes, *orders, hurts=hurts)
    tweak(f"partial-move/{name}/every-branch", TriesEveryBranch, hurts=hurts)


@variant("partial-move/half-undone")
class HalfUndone(Searching):
    def cancel(self, group: Group, blocked: int) -> None:
        super().cancel(group, blocked)
        self.move([knight for knight, free in self.search().items() if free and knight != self.ordered])


@variant("block-lost/first-branch")
class OneBranchDecides(Searching):
    def first_blocked(self, group: Group) -> int | None:
        route = [self.ordered]
        for knight in route:
            if self.meets_wall(knight):
                return knight
            route += [other for other in self.branches(knight)[:1] if other not in route]
        return None


tweak("block-lost/first-branch/by-number", OneBranchDecides, by_number=True)
tweak("block-lost/last-branch", OneBranchDecides, backwards=True)
tweak("block-lost/last-branch/by-number", OneBranchDecides, backwards=True, by_number=True)


class BranchCutShort(OneBranchDecides):
    """The search of a blocked branch ends at the wall, so no more knights or traps are found in it."""

    def in_the_way(self, knight: int) -> list[int]:
        return [] if self.meets_wall(knight) else super().in_the_way(knight)

    def carry_out(self, group: Group) -> Iterator[Phase]:
        self.cut_short = {knight: self.traps_met(knight) for knight in group if self.meets_wall(knight)}
        return super().carry_out(group)

    def traps_under(self, knight: int) -> int:
        return self.cut_short.get(knight, super().traps_under(knight))


for_searches("block-lost/last-branch/cut-short", BranchCutShort, "in-cell-order", "edge-first", backwards=True)


@variant("block-lost/not-passed-back")
class NotPassedBack(Rectangles):
    def in_the_way(self, knight: int) -> list[int]:
        return [other for other in super().in_the_way(knight) if not self.meets_wall(other)]


@variant("block-lost/one-step-back")
class PassedOneBack(Searching):
    """A knight stays if a neighbour meets a wall, but reports to its own pusher that all is well."""

    def is_held(self, knight: int) -> bool:
        return any(map(self.meets_wall, [knight, *self.branches(knight)]))

    def first_blocked(self, group: Group) -> int | None:
        return self.ordered if self.is_held(self.ordered) else None

    def gather(self) -> Group:
        group: Group = {}
        for knight, by in super().gather().items():
            if knight == by or (by in group and not self.meets_wall(knight)):
                group[knight] = by
        return group

    def move(self, members: list[int]) -> None:
        super().move([knight for knight in members if not self.is_held(knight)])
