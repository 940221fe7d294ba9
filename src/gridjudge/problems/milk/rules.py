"""The rules. Each is a method of its own, so that a mistake can replace one."""

from collections.abc import Iterator
from itertools import pairwise

from gridjudge import kit
from gridjudge.kit import DOWN, LEFT, RIGHT, UP, Cell, Direction, greatest, least, neighbours, ray, regions
from gridjudge.problems.milk.case import ITEMS, MilkCase

FOODS = {food: "".join(item for bit, item in enumerate(ITEMS) if food >> bit & 1) for food in (7, 3, 5, 6, 4, 2, 1)}
"""The letters of each food, in the order of the answer. A food has a bit for each of its items."""
_HUGE_GROUP = 450


class MilkRules(kit.Simulation[MilkCase]):
    settles_the_answer = False  # it also needs the foods, which solutions keep in too many ways

    faiths = kit.Layer()
    foods = kit.Layer(watched=False)

    leader = kit.Ranking(greatest("faith"), least("row"), least("column"), rule="leader")
    order = kit.Ranking(least("items"), greatest("faith"), least("row"), least("column"), rule="order")
    morning_gain = kit.Amount(1, rule="morning", others=[0])
    kept_faith = kit.Amount(1, rule="zeal", others=[0])
    strong_gain = kit.Amount(1, rule="strong", others=[0])
    joins: tuple[Direction, ...] = (UP, DOWN, LEFT, RIGHT)
    ways: tuple[Direction, ...] = (UP, DOWN, LEFT, RIGHT)

    def set_up(self) -> None:
        self.extent = self.case.extent
        self.faiths = self.case.faiths.filled()
        self.foods = {cell: 1 << letter - 1 for cell, letter in self.case.letters.filled().items()}
        self.defending: set[Cell] = set()
        self.reports: list[list[int]] = []

    def step(self) -> Iterator[kit.Phase]:
        self.wake()
        leaders = [self.lunch(group) for group in self.groups()]
        yield "lunch"  # many programs fold the morning into it
        for rank, leader in enumerate(self.queue(leaders), 1):
            if leader in self.defending:
                self.rest(leader, rank)
            else:
                self.spread(leader, rank)
        self.sleep()
        self.reports.append(self.sums())
        yield "evening"

    def answer(self) -> list[list[int]]:
        return self.reports

    def wake(self) -> None:
        self.faiths = {cell: faith + self.morning_gain for cell, faith in self.faiths.items()}

    def groups(self) -> list[list[Cell]]:
        return regions(self.foods, neighbours(self.extent, self.joins))

    def lunch(self, group: list[Cell]) -> Cell:
        choice = self.leader.choose({cell: (self.faiths[cell], *cell) for cell in group})
        leader = choice.winner
        self.collect(leader, group)
        food = FOODS[self.foods[leader]]
        self.note("leader", cell=leader, food=food, members=group, faith=self.faiths[leader], choice=choice)
        if choice.runner_up:
            self.notice("leader-tie")
        if len(group) > _HUGE_GROUP:
            self.notice("huge-group")
        return leader

    def collect(self, leader: Cell, group: list[Cell]) -> None:
        for member in group:
            self.faiths[member] -= 1
        self.faiths[leader] += len(group)

    def standing(self, leader: Cell) -> tuple[int, ...]:
        return self.foods[leader].bit_count(), self.faiths[leader], *leader

    def queue(self, leaders: list[Cell]) -> list[Cell]:
        measures = {leader: self.standing(leader) for leader in leaders}
        queue = self.order.ordered(measures)
        for one, other in pairwise(queue):
            if measures[one][:2] == measures[other][:2]:
                self.note("order", cell=one, choice=self.order.choose({one: measures[one], other: measures[other]}))
                self.notice("order-tie")
        return queue

    def rest(self, leader: Cell, rank: int) -> None:
        self.note("rest", cell=leader, rank=rank)

    def spread(self, leader: Cell, rank: int) -> None:
        food, zeal, way = self.foods[leader], self.zeal(leader), self.way(leader)
        faith = self.faiths[leader]
        self.note("spread", cell=leader, rank=rank, food=FOODS[food], faith=faith, zeal=zeal, direction=way)
        self.faiths[leader] = self.kept_faith
        for cell in ray(leader, way, self.extent):
            if self.is_spent(zeal):
                return
            zeal = self.visit(cell, food, zeal)
        if zeal > 0:
            self.run_off(leader, zeal)

    def zeal(self, leader: Cell) -> int:
        return self.faiths[leader] - 1

    def way(self, leader: Cell) -> Direction:
        return self.ways[self.faiths[leader] % 4]

    def is_spent(self, zeal: int) -> bool:
        return zeal <= 0

    def run_off(self, leader: Cell, zeal: int) -> None:
        self.note("edge", zeal=zeal)

    def visit(self, cell: Cell, food: int, zeal: int) -> int:
        """Gives the zeal that is left."""
        if self.agrees(cell, food):
            return self.pass_over(cell, zeal)
        was, faith, again = FOODS[self.foods[cell]], self.faiths[cell], cell in self.defending
        is_strong = self.is_strong(zeal, faith)
        left = self.convert(cell, food, zeal) if is_strong else self.sway(cell, food, zeal)
        self.defend(cell, is_strong)
        kind, now = "strong" if is_strong else "weak", FOODS[self.foods[cell]]
        self.note(kind, cell=cell, was=was, food=now, faith=faith, zeal=zeal, margin=abs(zeal - faith), again=again)
        if is_strong and not left:
            self.note("spent", cell=cell)
            self.notice("exact-zeal")
        if not is_strong and was == now:
            self.note("unchanged", cell=cell)
        return left

    def agrees(self, cell: Cell, food: int) -> bool:
        return self.foods[cell] == food

    def pass_over(self, cell: Cell, zeal: int) -> int:
        self.note("pass", cell=cell)
        return zeal

    def is_strong(self, zeal: int, faith: int) -> bool:
        return zeal > faith

    def convert(self, cell: Cell, food: int, zeal: int) -> int:
        left = zeal - (self.faiths[cell] + 1)
        self.foods[cell] = food
        self.faiths[cell] += self.strong_gain
        return left

    def sway(self, cell: Cell, food: int, zeal: int) -> int:
        self.foods[cell] |= food
        self.faiths[cell] += zeal
        return 0

    def defend(self, cell: Cell, is_strong: bool) -> None:
        self.defending.add(cell)

    def sleep(self) -> None:
        self.defending = set()

    def sums(self) -> list[int]:
        sums = dict.fromkeys(FOODS, 0)
        for cell, food in self.foods.items():
            sums[food] += self.faiths[cell]
        return list(sums.values())
