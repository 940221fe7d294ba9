"""What real solutions get wrong, beyond the slips that the kit derives. Their sentences are in words.toml."""

from itertools import accumulate
from operator import add

from gridjudge.kit import AROUND, DOWN, LEFT, RIGHT, UP, Cell, Direction, Mistakes, greatest, least
from gridjudge.problems.milk.case import MilkCase
from gridjudge.problems.milk.rules import FOODS, MilkRules

MISTAKES = Mistakes(MilkRules, MilkCase.words)
variant, tweak = MISTAKES.variant, MISTAKES.tweak

tweak("groups-wrong/diagonal", MilkRules, joins=AROUND)
tweak("groups-wrong/forward", MilkRules, joins=(DOWN, RIGHT))


tweak(
    "leader-wrong/weakest", MilkRules, leader=MilkRules.leader.misread([least("faith"), *MilkRules.leader.criteria[1:]])
)
tweak("leader-wrong/position", MilkRules, leader=MilkRules.leader.misread(MilkRules.leader.criteria[1:]))


class Collects(MilkRules):
    leader_more, members_more = 0, 0

    def collect(self, leader: Cell, group: list[Cell]) -> None:
        super().collect(leader, group)
        for cell in group:
            self.faiths[cell] += self.leader_more if cell == leader else self.members_more


tweak("lunch-faith/leader-more", Collects, leader_more=1)
tweak("lunch-faith/leader-less", Collects, leader_more=-1)
tweak("lunch-faith/members-keep", Collects, members_more=1)

_ITEMS, _FAITH, *_PLACE = MilkRules.order.criteria
tweak("order-wrong/no-items", MilkRules, order=MilkRules.order.misread([_FAITH, *_PLACE]))
tweak("order-wrong/more-items", MilkRules, order=MilkRules.order.misread([greatest("items"), _FAITH, *_PLACE]))


class RanksFoods(MilkRules):
    ranks: tuple[int, ...] = ()
    """For T, C, TC, M, TM, CM and TCM."""

    def standing(self, leader: Cell) -> tuple[int, ...]:
        return self.ranks[self.foods[leader] - 1], *super().standing(leader)[1:]


tweak("order-wrong/by-food/bits", RanksFoods, ranks=(1, 2, 3, 4, 5, 6, 7))
tweak("order-wrong/by-food/listed", RanksFoods, ranks=(1, 2, 6, 3, 5, 4, 7))
tweak("order-wrong/pairs-as-singles", RanksFoods, ranks=(1, 1, 1, 1, 1, 1, 3))
for food, letters in FOODS.items():
    for count in {1, 2, 3} & {len(letters) - 1, len(letters) + 1}:
        ranks = tuple(count if other == food else other.bit_count() for other in sorted(FOODS))
        tweak(f"order-wrong/miscounted/{letters}-{count}", RanksFoods, ranks=ranks, food=letters, count=count)


class RemembersTheMorning(MilkRules):
    def wake(self) -> None:
        super().wake()
        self.before_lunch = dict(self.faiths)


@variant("order-wrong/before-lunch")
class RanksBeforeLunch(RemembersTheMorning):
    def standing(self, leader: Cell) -> tuple[int, ...]:
        return super().standing(leader)[0], self.before_lunch[leader], *leader


class LeavesOut(MilkRules):
    items: tuple[int, ...] = ()

    def queue(self, leaders: list[Cell]) -> list[Cell]:
        return super().queue([cell for cell in leaders if self.foods[cell].bit_count() not in self.items])


tweak("leaders-left-out/all", LeavesOut, items=(1, 2, 3))
tweak("leaders-left-out/mixed", LeavesOut, items=(2, 3))
tweak("leaders-left-out/triple", LeavesOut, items=(3,))


@variant("leaders-left-out/alone")
class ListsOnlyCompany(MilkRules):
    def groups(self) -> list[list[Cell]]:
        groups = super().groups()
        self.alone = {group[0] for group in groups if len(group) == 1}
        return groups

    def queue(self, leaders: list[Cell]) -> list[Cell]:
        return super().queue([cell for cell in leaders if cell not in self.alone])


@variant("old-leaders-kept/list")
class KeepsOldLeaders(MilkRules):
    listed: tuple[tuple[int, int, Cell], ...] = ()

    def queue(self, leaders: list[Cell]) -> list[Cell]:
        self.listed += tuple((self.standing(cell)[0], -self.standing(cell)[1], cell) for cell in leaders)
        return [cell for _, _, cell in sorted(self.listed)]


tweak("direction-wrong/clockwise", MilkRules, ways=(UP, RIGHT, DOWN, LEFT))
tweak("direction-wrong/sideways", MilkRules, ways=(UP, DOWN, RIGHT, LEFT))
tweak("direction-wrong/upside-down", MilkRules, ways=(DOWN, UP, LEFT, RIGHT))
tweak("direction-wrong/axes", MilkRules, ways=(LEFT, RIGHT, UP, DOWN))
tweak("direction-wrong/by-zeal", MilkRules, ways=(RIGHT, UP, DOWN, LEFT))
tweak("direction-wrong/down", MilkRules, ways=(DOWN,) * 4)


@variant("direction-wrong/before-lunch")
class AimsBeforeLunch(RemembersTheMorning):
    def way(self, leader: Cell) -> Direction:
        return self.ways[self.before_lunch[leader] % 4]


@variant("zeal-wrong/whole")
class SpendsAll(MilkRules):
    def zeal(self, leader: Cell) -> int:
        return super().zeal(leader) + 1


@variant("zeal-wrong/returned")
class TakesZealBack(MilkRules):
    def run_off(self, leader: Cell, zeal: int) -> None:
        self.faiths[leader] += zeal


class PaysLate(MilkRules):
    """The leader's faith only falls once it has reached someone, or never."""

    ever = True

    def spread(self, leader: Cell, rank: int) -> None:
        faith, self.has_reached = self.faiths[leader], False
        super().spread(leader, rank)
        if not (self.ever and self.has_reached):
            self.faiths[leader] = faith

    def defend(self, cell: Cell, is_strong: bool) -> None:
        super().defend(cell, is_strong)
        self.has_reached = True


tweak("zeal-wrong/unused", PaysLate)
tweak("zeal-wrong/kept", PaysLate, ever=False)


@variant("exact-zeal/goes-on")
class GoesOnAtZero(MilkRules):
    """Only a weak spread ends its loop."""

    def is_spent(self, zeal: int) -> bool:
        return zeal < 0

    def sway(self, cell: Cell, food: int, zeal: int) -> int:
        return super().sway(cell, food, zeal) - 1


class StopsTooSoon(MilkRules):
    """Leaves its loop as the zeal reaches 0, before it has done all of a strong spread."""

    converts, gains = False, False

    def visit(self, cell: Cell, food: int, zeal: int) -> int:
        if self.agrees(cell, food) or zeal != self.faiths[cell] + 1:
            return super().visit(cell, food, zeal)
        self.foods[cell] = food if self.converts else self.foods[cell]
        self.faiths[cell] += self.gains
        return 0


tweak("exact-zeal/nothing", StopsTooSoon)
tweak("exact-zeal/no-gain", StopsTooSoon, converts=True)
tweak("exact-zeal/no-defence", StopsTooSoon, converts=True, gains=True)


class Threshold(MilkRules):
    lead = 1

    def is_strong(self, zeal: int, faith: int) -> bool:
        return zeal >= faith + self.lead


tweak("exact-zeal/weak", Threshold, lead=2)
tweak("strong-at-equal/always", Threshold, lead=0)


class Costs(MilkRules):
    more = 0

    def convert(self, cell: Cell, food: int, zeal: int) -> int:
        return super().convert(cell, food, zeal) - self.more


tweak("strong-wrong/cheap", Costs, more=-1)
tweak("strong-wrong/dear", Costs, more=1)


@variant("strong-wrong/once")
class ConvertsOnlyOne(MilkRules):
    def convert(self, cell: Cell, food: int, zeal: int) -> int:
        super().convert(cell, food, zeal)
        return 0


@variant("strong-wrong/union")
class AlwaysMixes(MilkRules):
    def convert(self, cell: Cell, food: int, zeal: int) -> int:
        return super().convert(cell, food | self.foods[cell], zeal)


class Sways(MilkRules):
    gain: int | None = None
    goes_on = False

    def sway(self, cell: Cell, food: int, zeal: int) -> int:
        left = super().sway(cell, food, zeal if self.gain is None else self.gain)
        return zeal if self.goes_on else left


tweak("weak-wrong/no-gain", Sways, gain=0)
tweak("weak-wrong/one", Sways, gain=1)
tweak("weak-wrong/goes-on", Sways, goes_on=True)


class Mixes(MilkRules):
    def sway(self, cell: Cell, food: int, zeal: int) -> int:
        mixed = self.mixed(self.foods[cell], food)
        left = super().sway(cell, food, zeal)
        self.foods[cell] = mixed
        return left

    def mixed(self, own: int, brought: int) -> int:
        return own | brought


@variant("union-wrong/replaced")
class Replaces(Mixes):
    def mixed(self, own: int, brought: int) -> int:
        return brought


@variant("union-wrong/overlap")
class MixesOnlyStrangers(Mixes):
    def mixed(self, own: int, brought: int) -> int:
        return own if own & brought else own | brought


@variant("union-wrong/triple")
class MixesIntoAll(Mixes):
    def mixed(self, own: int, brought: int) -> int:
        return own | brought if own.bit_count() == brought.bit_count() == 1 else 0b111


@variant("same-food/stops")
class StopsAtItsOwn(MilkRules):
    def pass_over(self, cell: Cell, zeal: int) -> int:
        return 0


@variant("same-food/defends")
class ItsOwnDefend(MilkRules):
    def pass_over(self, cell: Cell, zeal: int) -> int:
        self.defending.add(cell)
        return super().pass_over(cell, zeal)


@variant("same-food/spread")
class PassesNobody(MilkRules):
    def agrees(self, cell: Cell, food: int) -> bool:
        return False


@variant("same-food/contains")
class PassesWhoHasIt(MilkRules):
    def agrees(self, cell: Cell, food: int) -> bool:
        return self.foods[cell] & food == food


@variant("same-food/overlaps")
class PassesWhoShares(MilkRules):
    def agrees(self, cell: Cell, food: int) -> bool:
        return bool(self.foods[cell] & food)


class DefendsAfter(MilkRules):
    strong, weak = False, False

    def defend(self, cell: Cell, is_strong: bool) -> None:
        if self.strong if is_strong else self.weak:
            super().defend(cell, is_strong)


tweak("defence-missed/strong", DefendsAfter, weak=True)
tweak("defence-missed/weak", DefendsAfter, strong=True)
tweak("defence-missed/always", DefendsAfter)


@variant("defence-missed/stale")
class SpreadsAsListed(MilkRules):
    """Spreads with the faith that it noted at lunch."""

    def set_up(self) -> None:
        super().set_up()
        self.at_lunch: dict[Cell, int] = {}

    def lunch(self, group: list[Cell]) -> Cell:
        leader = super().lunch(group)
        self.at_lunch[leader] = self.faiths[leader]
        return leader

    def rest(self, leader: Cell, rank: int) -> None:
        self.faiths[leader] = self.at_lunch[leader]
        self.spread(leader, rank)


@variant("defence-lasts/forever")
class NeverStandsDown(MilkRules):
    def sleep(self) -> None:
        pass


@variant("defender-loses-faith/reset")
class PaysWithoutSpreading(MilkRules):
    def rest(self, leader: Cell, rank: int) -> None:
        self.faiths[leader] = self.kept_faith


class Shielded(MilkRules):
    blocks = False

    def visit(self, cell: Cell, food: int, zeal: int) -> int:
        if cell in self.defending and not self.agrees(cell, food):
            return 0 if self.blocks else zeal
        return super().visit(cell, food, zeal)


tweak("defence-shields/passed", Shielded)
tweak("defence-shields/blocks", Shielded, blocks=True)


class PrintsInOrder(MilkRules):
    places: tuple[int, ...] = ()

    def sums(self) -> list[int]:
        sums = super().sums()
        return [sums[place] for place in self.places]


tweak("sums-wrong/singles", PrintsInOrder, places=(0, 1, 2, 3, 6, 5, 4))
tweak("sums-wrong/pairs/first", PrintsInOrder, places=(0, 2, 1, 3, 4, 5, 6))
tweak("sums-wrong/pairs/last", PrintsInOrder, places=(0, 1, 3, 2, 4, 5, 6))
tweak("sums-wrong/pairs/outer", PrintsInOrder, places=(0, 3, 2, 1, 4, 5, 6))


@variant("sums-wrong/running")
class NeverClearsTheSums(MilkRules):
    def answer(self) -> list[list[int]]:
        return list(accumulate(super().answer(), lambda total, day: list(map(add, total, day))))
