"""Mistakes in dealing damage and adding it up."""

from collections.abc import Iterator

from gridjudge.core.grid import Direction
from gridjudge.core.mistakes import Mistake
from gridjudge.core.text import Text
from gridjudge.problems.knights.case import TRAP
from gridjudge.problems.knights.mistakes.bases import Rectangles
from gridjudge.problems.knights.rules import Group, Outcome

BYSTANDER = Mistake(
    "bystander-damaged",
    "damage",
    Text("Only the knights that this order pushed take damage.", "이번 명령으로 밀려난 기사만 피해를 입습니다."),
)
COMMANDER = Mistake(
    "commander-damaged",
    "damage",
    Text(
        "The ordered knight, and only that one, moves without damage.",
        "명령을 받은 기사만은 함정 위로 움직여도 피해를 입지 않습니다.",
    ),
)
MISCOUNTED = Mistake(
    "damage-miscounted",
    "damage",
    Text(
        "Every pushed knight loses 1 health for each trap under its whole new rectangle.",
        "밀린 기사는 모두, 이동한 직사각형 전체에 있는 함정의 수만큼 피해를 입습니다.",
    ),
)
ON_BLOCKED = Mistake(
    "damage-on-blocked",
    "damage",
    Text("A cancelled order hurts nobody.", "취소된 명령에서는 아무도 피해를 입지 않습니다."),
)
SUM_DEAD = Mistake(
    "sum-includes-dead",
    "total",
    Text(
        "Only the damage of the knights that are alive at the end counts.",
        "끝까지 살아남은 기사가 받은 대미지만 더합니다.",
    ),
)
SUM_QUANTITY = Mistake(
    "sum-wrong-quantity",
    "total",
    Text(
        "The answer is the damage that the survivors took: first health minus last.",
        "답은 살아남은 기사가 받은 대미지, 즉 처음 체력에서 남은 체력을 뺀 값의 합입니다.",
    ),
)
MISTAKES = (BYSTANDER, COMMANDER, MISCOUNTED, ON_BLOCKED, SUM_DEAD, SUM_QUANTITY)


@BYSTANDER.variant(
    "after-moves",
    Text(
        "After a move, it also hurts knights that were not pushed.",
        "이동이 끝나면 밀리지 않은 기사에게도 함정의 피해를 줍니다.",
    ),
)
class BystandersHurt(Rectangles):
    smallest_group = 1

    def victims(self, ordered: int, group: Group) -> list[int]:
        everyone = group | dict.fromkeys(self.present(), ordered)
        return super().victims(ordered, everyone if len(group) >= self.smallest_group else group)


BYSTANDER.tweak(
    "after-pushes",
    Text(
        "After a push, it also hurts knights that were not pushed.",
        "누군가 밀리고 나면 밀리지 않은 기사에게도 함정의 피해를 줍니다.",
    ),
    BystandersHurt,
    smallest_group=2,
)


@BYSTANDER.variant(
    "after-all-orders",
    Text(
        "After every order, even a cancelled one, it hurts all the other knights on traps.",
        "취소된 명령까지 포함해, 명령마다 함정 위의 다른 기사 모두에게 피해를 줍니다.",
    ),
)
class BystandersAlwaysHurt(BystandersHurt):
    def carry_out(self, ordered: int, direction: Direction) -> Outcome:
        outcome = super().carry_out(ordered, direction)
        if outcome.blocked is not None:
            self.spring_traps(self.victims(ordered, outcome.group), direction)
        return outcome


@COMMANDER.variant(
    "no-exemption", Text("It hurts the ordered knight too.", "명령을 받은 기사에게도 함정의 피해를 줍니다.")
)
class OrderedHurt(Rectangles):
    def exempt(self, ordered: int) -> int:
        return -1

    def victims(self, ordered: int, group: Group) -> list[int]:
        return super().victims(self.exempt(ordered), group)


_WRONG_EXEMPTION = Text(
    "It spares another knight instead of the ordered one.", "명령을 받은 기사 대신 다른 기사를 피해에서 제외합니다."
)
COMMANDER.tweak("next-exempt", _WRONG_EXEMPTION, OrderedHurt, exempt=staticmethod(lambda ordered: ordered + 1))
COMMANDER.tweak("previous-exempt", _WRONG_EXEMPTION, OrderedHurt, exempt=staticmethod(lambda ordered: ordered - 1))


@MISCOUNTED.variant(
    "neighbours-only",
    Text(
        "It hurts only the knights that the ordered knight pushes directly.",
        "명령받은 기사가 직접 민 기사에게만 피해를 줍니다.",
    ),
)
class NeighboursHurt(Rectangles):
    def victims(self, ordered: int, group: Group) -> list[int]:
        return super().victims(ordered, {knight: by for knight, by in group.items() if by == ordered})


@MISCOUNTED.variant(
    "new-cells-only",
    Text("It counts only the traps in the cells that a knight newly enters.", "기사가 새로 들어간 칸의 함정만 셉니다."),
)
class NewCellsOnly(Rectangles):
    whole_area = False

    def trap_damage(self, knight: int, direction: Direction) -> int:
        entered = self.count(self.leading_edge(knight, direction).moved((-direction[0], -direction[1])), TRAP)
        return super().trap_damage(knight, direction) if entered and self.whole_area else entered


MISCOUNTED.tweak(
    "only-with-new-trap",
    Text("It hurts a knight only when it newly enters a trap.", "새로 들어간 칸에 함정이 있을 때만 피해를 줍니다."),
    NewCellsOnly,
    whole_area=True,
)


@MISCOUNTED.variant(
    "to-far-corner",
    Text(
        "It counts every trap from the knight's corner to the board's bottom right.",
        "기사의 왼쪽 위 칸부터 체스판의 오른쪽 아래 끝까지의 함정을 모두 셉니다.",
    ),
)
class ToFarCorner(Rectangles):
    def trap_damage(self, knight: int, direction: Direction) -> int:
        return self.count(self.roster.boxes[knight]._replace(height=self.case.side, width=self.case.side), TRAP)


@MISCOUNTED.variant(
    "old-place", Text("It counts the traps under a knight before it moves.", "이동하기 전 위치의 함정을 셉니다.")
)
class OldPlace(Rectangles):
    def trap_damage(self, knight: int, direction: Direction) -> int:
        return self.count(self.ahead(knight, (-direction[0], -direction[1])), TRAP)


@MISCOUNTED.variant(
    "one-per-push",
    Text("It takes at most 1 health a push, however many traps there are.", "함정이 여러 개여도 한 번에 1만 깎습니다."),
)
class OnePerPush(Rectangles):
    def trap_damage(self, knight: int, direction: Direction) -> int:
        return min(1, super().trap_damage(knight, direction))


@MISCOUNTED.variant(
    "total-again",
    Text(
        "At each push, it takes the knight's earlier damage from its health again.",
        "밀릴 때마다 그동안 쌓인 대미지를 체력에서 또 뺍니다.",
    ),
)
class TotalAgain(Rectangles):
    def trap_damage(self, knight: int, direction: Direction) -> int:
        return super().trap_damage(knight, direction) + self.damage_taken(knight)


@MISCOUNTED.variant(
    "last-order-harmless", Text("Its last order does no damage.", "마지막 명령의 피해를 반영하지 않습니다.")
)
class LastOrderHarmless(Rectangles):
    def orders(self) -> Iterator[tuple[int, Direction]]:
        return iter(list(super().orders())[:-1])


@ON_BLOCKED.variant(
    "whole-chain",
    Text(
        "It keeps the damage that it counted along the chain, although the order is then cancelled.",
        "연쇄를 살피면서 준 피해를, 명령이 취소된 뒤에도 되돌리지 않습니다.",
    ),
)
class HurtWhenBlocked(Rectangles):
    in_place = False
    stops_at_wall = False

    def carry_out(self, ordered: int, direction: Direction) -> Outcome:
        outcome = super().carry_out(ordered, direction)
        if outcome.blocked is not None:
            members = list(outcome.group)
            reached = members[1 : members.index(outcome.blocked) if self.stops_at_wall else None]
            for knight in reached:
                self.roster.hurt(knight, self.count(self.ahead(knight, (0, 0) if self.in_place else direction), TRAP))
                if self.is_spent(knight):
                    self.bury(knight)
        return outcome


ON_BLOCKED.tweak(
    "until-the-wall",
    Text(
        "It keeps the damage that it counted before it met the wall, although the order is cancelled.",
        "벽을 만나기 전까지 준 피해를, 명령이 취소된 뒤에도 되돌리지 않습니다.",
    ),
    HurtWhenBlocked,
    stops_at_wall=True,
)
ON_BLOCKED.tweak(
    "in-place",
    Text(
        "After a cancelled order, it hurts the knights of the chain where they stand.",
        "명령이 취소되어도 연쇄에 있던 기사에게 제자리 함정의 피해를 줍니다.",
    ),
    HurtWhenBlocked,
    in_place=True,
)


@SUM_DEAD.variant("all", Text("Its total includes the damage of dead knights.", "사라진 기사의 대미지까지 더합니다."))
class SumsTheDead(Rectangles):
    def counted(self, damage: int, health: int) -> int:
        return damage

    def answer(self) -> int:
        dead = [knight for knight, alive in enumerate(self.roster.alive) if not alive]
        return super().answer() + sum(
            self.counted(self.damage_taken(knight), self.case.healths[knight]) for knight in dead
        )


SUM_DEAD.tweak(
    "up-to-health",
    Text("Its total includes the whole health of dead knights.", "사라진 기사가 잃은 체력까지 더합니다."),
    SumsTheDead,
    counted=staticmethod(min),
)
SUM_DEAD.tweak(
    "but-the-last-point",
    Text(
        "Its total includes the damage of dead knights, but for the point that killed them.",
        "사라진 기사의 대미지도 마지막 1만 빼고 더합니다.",
    ),
    SumsTheDead,
    counted=staticmethod(lambda damage, health: health - 1),
)


@SUM_QUANTITY.variant(
    "health-left", Text("It adds up the survivors' remaining health.", "살아남은 기사의 남은 체력을 더합니다.")
)
class SumsHealth(Rectangles):
    def damage_taken(self, knight: int) -> int:
        return self.roster.health[knight]


@SUM_QUANTITY.variant(
    "final-traps",
    Text(
        "It adds up the traps under the survivors' final places.",
        "살아남은 기사의 마지막 위치에 있는 함정 수를 더합니다.",
    ),
)
class SumsFinalTraps(Rectangles):
    def damage_taken(self, knight: int) -> int:
        return self.count(self.roster.boxes[knight], TRAP)
