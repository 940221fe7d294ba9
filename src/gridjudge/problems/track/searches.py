"""Searches that miss the cheapest road. mistakes.py lists them with their orders of directions."""

from collections import deque
from collections.abc import Hashable, Iterable
from heapq import heappop, heappush
from typing import NamedTuple

from gridjudge.kit import DOWN, RIGHT, Cell, Direction, Undefined
from gridjudge.problems.track.case import START
from gridjudge.problems.track.rules import CORNER_PRICE, NO_HEADING, STEP_PRICE, Road, TrackRules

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


class OldHeadingSlot(Search):
    def slot(self, before: Visit, visit: Visit) -> Hashable:
        return visit.cell, before.heading


class MixedRoutes(Search):
    def cost_from(self, visit: Visit, best: dict[Hashable, int]) -> int:
        return best[visit.cell]


class FirstVisit(Search):
    def admits(self, slot: Hashable, visit: Visit, best: dict[Hashable, int]) -> bool:
        return slot not in best


class FirstVisitByHeading(FirstVisit):
    def slot(self, before: Visit, visit: Visit) -> Hashable:
        return visit.cell, visit.heading


class FewestSteps(TrackRules):
    def price(self, heading: Direction, direction: Direction) -> int:
        return STEP_PRICE


class FewestCorners(TrackRules):
    def price(self, heading: Direction, direction: Direction) -> int:
        return 0 if heading in (direction, NO_HEADING) else CORNER_PRICE


class SeparateMinima(TrackRules):
    def cheapest_road(self) -> Road:
        shortest = FewestSteps(self.case).road
        return shortest._replace(cost=shortest.cost + FewestCorners(self.case).road.cost)
