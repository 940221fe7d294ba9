"""Mistakes that let a cancelled order change a later one."""

from collections import Counter
from collections.abc import Iterator
from itertools import takewhile

from gridjudge.kit import Phase
from gridjudge.problems.knights.case import TRAP
from gridjudge.problems.knights.mistakes.bases import Rectangles, variant
from gridjudge.problems.knights.rules import Group


class StaleMarks(Rectangles):
    """The knights that a cancelled order touched stay marked until an order succeeds."""

    stale: frozenset[int] = frozenset()

    def cancel(self, group: Group, blocked: int) -> None:
        super().cancel(group, blocked)
        self.stale |= group.keys() - {self.ordered}

    def carry_out(self, group: Group) -> Iterator[Phase]:
        yield from super().carry_out(group)
        self.stale = frozenset()


@variant("stale-marks/hurt-later")
class StaleVictims(StaleMarks):
    def victims(self, group: Group) -> list[int]:
        return super().victims(group | dict.fromkeys(sorted(self.stale), self.ordered))


@variant("stale-marks/moved-later")
class StaleMovers(StaleVictims):
    def move(self, members: list[int]) -> None:
        super().move([*members, *sorted(self.stale.difference(members))])


@variant("stale-marks/skipped-later")
class StaleSeen(StaleMarks):
    def in_the_way(self, knight: int) -> list[int]:
        return [other for other in super().in_the_way(knight) if other not in self.stale]


@variant("stale-marks/damage-kept")
class StaleDamage(Rectangles):
    def set_up(self) -> None:
        super().set_up()
        self.pending: Counter[int] = Counter()

    def cancel(self, group: Group, blocked: int) -> None:
        super().cancel(group, blocked)
        for knight in takewhile(lambda member: member != blocked, group):
            self.pending[knight] += self.count(self.ahead(knight), TRAP)

    def carry_out(self, group: Group) -> Iterator[Phase]:
        self.pending[self.ordered] = 0
        return super().carry_out(group)

    def traps_under(self, knight: int) -> int:
        return super().traps_under(knight) + self.pending.pop(knight, 0)
