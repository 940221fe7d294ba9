"""Mistakes in dealing damage and adding it up."""

from collections import Counter

from gridjudge.problems.knights.case import TRAP
from gridjudge.problems.knights.mistakes.bases import Rectangles, tweak, variant
from gridjudge.problems.knights.rules import Group


@variant("bystander-damaged/after-moves")
class BystandersHurt(Rectangles):
    smallest_group = 1

    def victims(self, group: Group) -> list[int]:
        everyone = group | dict.fromkeys(self.present(), self.ordered)
        return super().victims(everyone if len(group) >= self.smallest_group else group)


tweak("bystander-damaged/after-pushes", BystandersHurt, smallest_group=2)


@variant("bystander-damaged/after-all-orders")
class BystandersAlwaysHurt(BystandersHurt):
    def cancel(self, group: Group, blocked: int) -> None:
        super().cancel(group, blocked)
        for knight in self.victims(group):
            self.hurt(knight, self.traps_under(knight))


@variant("commander-damaged/no-exemption")
class OrderedHurt(Rectangles):
    spared_offset: int | None = None

    def victims(self, group: Group) -> list[int]:
        return [
            knight for knight in [self.ordered, *super().victims(group)] if knight - self.ordered != self.spared_offset
        ]


tweak("commander-damaged/other-exempt/next", OrderedHurt, spared_offset=1)
tweak("commander-damaged/other-exempt/previous", OrderedHurt, spared_offset=-1)


@variant("damage-miscounted/neighbours-only")
class NeighboursHurt(Rectangles):
    def victims(self, group: Group) -> list[int]:
        return super().victims({knight: by for knight, by in group.items() if by == self.ordered})


@variant("damage-miscounted/new-cells-only")
class NewCellsOnly(Rectangles):
    whole_area = False

    def traps_under(self, knight: int) -> int:
        entered = self.count(self.leading_edge(knight).moved((-self.way[0], -self.way[1])), TRAP)
        return super().traps_under(knight) if entered and self.whole_area else entered


tweak("damage-miscounted/only-with-new-trap", NewCellsOnly, whole_area=True)


@variant("damage-miscounted/to-far-corner")
class ToFarCorner(Rectangles):
    def traps_under(self, knight: int) -> int:
        return self.count(self.boxes[knight]._replace(height=self.case.side, width=self.case.side), TRAP)


@variant("damage-miscounted/old-place")
class OldPlace(Rectangles):
    def traps_under(self, knight: int) -> int:
        return self.count(self.boxes[knight].moved((-self.way[0], -self.way[1])), TRAP)


@variant("damage-miscounted/one-per-push")
class OnePerPush(Rectangles):
    def traps_under(self, knight: int) -> int:
        return min(1, super().traps_under(knight))


@variant("damage-miscounted/total-again")
class TotalAgain(Rectangles):
    def traps_under(self, knight: int) -> int:
        return super().traps_under(knight) + self.damage_taken(knight)


@variant("damage-miscounted/total-again/in-health-only")
class DrainedAgain(Rectangles):
    """The total is of the true damage, but knights die too soon."""

    def set_up(self) -> None:
        super().set_up()
        self.trodden: Counter[int] = Counter()

    def hurt(self, knight: int, traps: int) -> None:
        self.trodden[knight] += traps
        super().hurt(knight, self.trodden[knight])

    def damage_taken(self, knight: int) -> int:
        return self.trodden[knight]


tweak("damage-miscounted/total-again/never-reset", DrainedAgain, damage_taken=Rectangles.damage_taken)


@variant("damage-miscounted/last-order-harmless")
class LastOrderHarmless(Rectangles):
    def is_over(self) -> bool:
        return super().is_over() or self.turn == self.case.turns - 1


@variant("sum-includes-dead/all")
class SumsTheDead(Rectangles):
    def counted(self, damage: int, health: int) -> int:
        return damage

    def answer(self) -> int:
        dead = self.boxes.keys() - self.corners
        return super().answer() + sum(self.counted(self.damage_taken(one), self.first_health[one]) for one in dead)


tweak("sum-includes-dead/up-to-health", SumsTheDead, counted=staticmethod(min))
tweak("sum-includes-dead/but-the-last-point", SumsTheDead, counted=staticmethod(lambda damage, health: health - 1))


@variant("sum-wrong-quantity/health-left")
class SumsHealth(Rectangles):
    def damage_taken(self, knight: int) -> int:
        return self.health[knight]


@variant("sum-wrong-quantity/final-traps")
class SumsFinalTraps(Rectangles):
    def damage_taken(self, knight: int) -> int:
        return self.count(self.boxes[knight], TRAP)
