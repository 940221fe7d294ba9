"""Searches that miss the cheapest road."""

from collections import deque
from collections.abc import Hashable, Iterable
from heapq import heappop, heappush
from typing import NamedTuple

from gridjudge.core.grid import DOWN, LEFT, RIGHT, UP, Cell, Direction
from gridjudge.core.mistakes import Mistake, Undefined
from gridjudge.core.text import Text
from gridjudge.problems.track.rules import CORNER_PRICE, NO_HEADING, START, STEP_PRICE, Road, TrackRules

_BY_HEADING = Text(
    "A dearer arrival may point the better way, so keep a separate cost for each cell and heading.",
    "더 비싸게 도착해도 방향이 맞으면 결국 더 쌀 수 있으므로, 칸과 방향마다 비용을 따로 저장해야 합니다.",
)
PER_CELL = Mistake("cost-per-cell", "search", _BY_HEADING, whole_algorithm=True)
PATCHED = Mistake("cost-per-cell-patched", "search", _BY_HEADING, whole_algorithm=True, special_case_of=PER_CELL)
WRONG_SLOT = Mistake(
    "wrong-heading-slot",
    "search",
    Text(
        "A cost belongs to the cell and to the heading with which the road enters it.",
        "비용은 그 칸에 들어올 때의 방향에 맞춰 저장해야 합니다.",
    ),
    whole_algorithm=True,
)
MIXED = Mistake(
    "mixed-routes",
    "search",
    Text("A cost and a heading must come from the same road.", "비용과 방향은 같은 경로의 것이어야 합니다."),
    whole_algorithm=True,
)
SEPARATE = Mistake(
    "separate-minima",
    "search",
    Text(
        "The total, 100 a step and 500 a corner, must be least for one and the same road.",
        "직선 도로와 코너를 따로가 아니라, 한 경주로의 총비용을 최소로 해야 합니다.",
    ),
    whole_algorithm=True,
)
NEVER_AGAIN = Mistake(
    "never-revisited",
    "search",
    Text(
        "A cheaper road may arrive later, so a cell must be entered again whenever its cost improves.",
        "더 싼 경로가 나중에 도착할 수 있으므로, 비용이 줄어들면 다시 방문해야 합니다.",
    ),
    whole_algorithm=True,
)
MISTAKES = (PER_CELL, PATCHED, WRONG_SLOT, MIXED, SEPARATE, NEVER_AGAIN)

_WAYS = {"r": RIGHT, "d": DOWN, "l": LEFT, "u": UP}
_ORDERS = {name: tuple(_WAYS[way] for way in name) for name in ("rdlu", "drul", "udlr", "lrud")}
_MOST_VISITS = 50_000


class Visit(NamedTuple):
    cost: int
    cell: Cell
    heading: Direction
    cells: tuple[Cell, ...]


class Search(TrackRules):
    """The search that learners write, with one best cost for each `slot`."""

    queue = "plain"
    tolerance = 0
    """An arrival is followed if it costs less than the best so far plus this."""
    skips_outdated = False

    def slot(self, before: Visit, visit: Visit) -> Hashable:
        return visit.cell

    def admits(self, slot: Hashable, visit: Visit, best: dict[Hashable, int]) -> bool:
        return slot not in best or visit.cost < best[slot] + self.tolerance

    def cost_from(self, visit: Visit, best: dict[Hashable, int]) -> int:
        return visit.cost

    def search(self, start: Cell, goal: Cell, headings: Iterable[Direction] = (NO_HEADING,)) -> Road:
        first = [Visit(0, start, heading, (start,)) for heading in headings]
        best = {self.slot(visit, visit): 0 for visit in first}
        plain, heap = deque(first), sorted(first)
        seen, arrivals = set[Hashable](), list[Road]()
        while heap if self.queue == "heap" else plain:
            visit = heappop(heap) if self.queue == "heap" else plain.pop() if self.queue == "stack" else plain.popleft()
            if len(seen) > _MOST_VISITS:
                raise Undefined
            if self.skips_outdated and visit.cost > best[visit.cell]:
                continue
            for cell, way in self.moves(visit.cell):
                onward = Visit(
                    self.cost_from(visit, best) + self.price(visit.heading, way), cell, way, (*visit.cells, cell)
                )
                slot = self.slot(visit, onward)
                if (slot, *onward[:3]) not in seen and self.admits(slot, onward, best):
                    seen.add((slot, *onward[:3]))
                    best[slot] = min(onward.cost, best.get(slot, onward.cost))
                    if cell == goal:
                        arrivals.append(Road(onward.cost, list(onward.cells)))
                    elif self.queue == "heap":
                        heappush(heap, onward)
                    else:
                        plain.append(onward)
        if not arrivals:
            raise Undefined
        return min(arrivals)

    def cheapest_road(self) -> Road:
        return self.search(START, self.goal)


def _in_orders(mistake: Mistake, name: str, does: Text, base: type[Search], count: int, **constants: object) -> None:
    for order in list(_ORDERS)[:count]:
        mistake.tweak(f"{name}-{order}", does, base, directions=_ORDERS[order], **constants)


_ONE_COST = Text(
    "It keeps one best cost for each cell, whatever the heading.",
    "방향은 구분하지 않고 칸마다 최소 비용을 하나만 저장합니다.",
)
_in_orders(PER_CELL, "queue", _ONE_COST, Search, 4)
_in_orders(PER_CELL, "queue-equal", _ONE_COST, Search, 4, tolerance=1)
_in_orders(PER_CELL, "queue-closed-equal", _ONE_COST, Search, 2, tolerance=1, skips_outdated=True)
_in_orders(PER_CELL, "stack", _ONE_COST, Search, 4, queue="stack")
_in_orders(PER_CELL, "stack-equal", _ONE_COST, Search, 4, queue="stack", tolerance=1)
PER_CELL.tweak("heap", _ONE_COST, Search, queue="heap")
PER_CELL.tweak("heap-equal", _ONE_COST, Search, queue="heap", tolerance=1)
PER_CELL.tweak("heap-closed", _ONE_COST, Search, queue="heap", skips_outdated=True)
PER_CELL.tweak("heap-closed-equal", _ONE_COST, Search, queue="heap", skips_outdated=True, tolerance=1)


class TwoStarts(Search):
    def cheapest_road(self) -> Road:
        return min(self.search(START, self.goal, [heading]) for heading in (RIGHT, DOWN))


class BothEnds(Search):
    def cheapest_road(self) -> Road:
        back = self.search(self.goal, START)
        return min(self.search(START, self.goal), Road(back.cost, back.cells[::-1]))


class TwoOrders(Search):
    def cheapest_road(self) -> Road:
        first = super().cheapest_road()
        self.directions = self.directions[::-1]
        return min(first, super().cheapest_road())


class MarkPerHeading(Search):
    marked: frozenset[Hashable] = frozenset()

    def admits(self, slot: Hashable, visit: Visit, best: dict[Hashable, int]) -> bool:
        fresh = visit[1:3] not in self.marked
        self.marked |= {visit[1:3]}
        return fresh or super().admits(slot, visit, best)


_TWO_STARTS = Text(
    "It searches once starting right and once starting down, but still with one cost for each cell.",
    "오른쪽 출발과 아래쪽 출발을 따로 탐색하지만, 여전히 칸마다 비용을 하나만 저장합니다.",
)
_in_orders(PATCHED, "two-starts", _TWO_STARTS, TwoStarts, 4)
_in_orders(PATCHED, "two-starts-equal", _TWO_STARTS, TwoStarts, 4, tolerance=1)
_in_orders(
    PATCHED,
    "both-ends",
    Text(
        "It searches from both ends, but still with one cost for each cell.",
        "출발점과 도착점에서 각각 탐색하지만, 여전히 칸마다 비용을 하나만 저장합니다.",
    ),
    BothEnds,
    2,
    tolerance=1,
)
_in_orders(
    PATCHED,
    "two-orders",
    Text(
        "It tries two orders of directions, but still with one cost for each cell.",
        "방향 순서를 바꿔 두 번 탐색하지만, 여전히 칸마다 비용을 하나만 저장합니다.",
    ),
    TwoOrders,
    2,
)
_in_orders(
    PATCHED,
    "tolerance",
    Text(
        "It keeps one cost for each cell, and lets only slightly dearer arrivals through.",
        "칸마다 비용을 하나만 저장하고, 조금 더 비싼 경로까지만 허용합니다.",
    ),
    Search,
    2,
    tolerance=201,
)
_in_orders(
    PATCHED,
    "mark-per-heading",
    Text(
        "It marks visits by heading, but still keeps one cost for each cell.",
        "방문 표시는 방향별로 하지만, 비용은 칸마다 하나만 저장합니다.",
    ),
    MarkPerHeading,
    4,
    tolerance=1,
)


PATCHED.tweak("mark-per-heading-heap", PATCHED.variants[-1].does, MarkPerHeading, queue="heap")


class OldHeadingSlot(Search):
    def slot(self, before: Visit, visit: Visit) -> Hashable:
        return visit.cell, before.heading


_in_orders(
    WRONG_SLOT,
    "old-heading",
    Text(
        "It files a cost under the heading before the step, not the new one.",
        "비용을 새 방향이 아니라 이전 방향의 자리에 저장합니다.",
    ),
    OldHeadingSlot,
    4,
)


class MixedRoutes(Search):
    def cost_from(self, visit: Visit, best: dict[Hashable, int]) -> int:
        return best[visit.cell]


_MIXES = Text(
    "It takes the cost from its table but the heading from the queue, and so prices a road that does not exist.",
    "비용은 표에서, 방향은 큐에서 가져와서 실제로는 없는 경로의 비용을 계산합니다.",
)
_in_orders(MIXED, "table-cost", _MIXES, MixedRoutes, 2)
_in_orders(MIXED, "table-cost-equal", _MIXES, MixedRoutes, 4, tolerance=1)


class FirstVisit(Search):
    def admits(self, slot: Hashable, visit: Visit, best: dict[Hashable, int]) -> bool:
        return slot not in best


class FirstVisitByHeading(FirstVisit):
    def slot(self, before: Visit, visit: Visit) -> Hashable:
        return visit.cell, visit.heading


_in_orders(
    NEVER_AGAIN,
    "cell",
    Text(
        "It closes a cell at its first visit, however dear that was.",
        "비용에 상관없이, 한 번 방문한 칸은 다시 방문하지 않습니다.",
    ),
    FirstVisit,
    4,
)
_in_orders(
    NEVER_AGAIN,
    "heading",
    Text(
        "It closes a cell and heading at the first visit, however dear that was.",
        "비용에 상관없이, 한 번 방문한 칸과 방향은 다시 방문하지 않습니다.",
    ),
    FirstVisitByHeading,
    2,
)


class FewestSteps(TrackRules):
    def price(self, heading: Direction, direction: Direction) -> int:
        return STEP_PRICE


class FewestCorners(TrackRules):
    def price(self, heading: Direction, direction: Direction) -> int:
        return 0 if heading in (direction, NO_HEADING) else CORNER_PRICE


@SEPARATE.variant(
    "added",
    Text(
        "It finds the fewest steps and the fewest corners apart, and adds them up.",
        "직선 도로의 최소 개수와 코너의 최소 개수를 따로 구해 더합니다.",
    ),
)
class SeparateMinima(TrackRules):
    def cheapest_road(self) -> Road:
        shortest = FewestSteps(self.case).road
        return shortest._replace(cost=shortest.cost + FewestCorners(self.case).road.cost)
