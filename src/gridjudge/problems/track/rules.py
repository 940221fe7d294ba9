"""The rules of track. The search takes O(cells log cells); the steps are those of the cheapest road."""

from collections.abc import Iterator, Sequence
from functools import cached_property
from heapq import heappop, heappush
from itertools import pairwise
from typing import NamedTuple

from gridjudge.core.errors import NoAnswer
from gridjudge.core.game import Event, Game, State
from gridjudge.core.grid import DIRECTION_NAMES, DOWN, LEFT, RIGHT, UP, Cell, Direction, shown
from gridjudge.problems.track import texts
from gridjudge.problems.track.case import TrackCase

STEP_PRICE, CORNER_PRICE = 100, 500
START = (0, 0)
NO_HEADING = (0, 0)
Arrival = tuple[Cell, Direction]


class Road(NamedTuple):
    cost: int
    cells: list[Cell]


class TrackRules(Game[TrackCase]):
    directions: Sequence[Direction] = (RIGHT, DOWN, LEFT, UP)

    def __init__(self, case: TrackCase) -> None:
        super().__init__(case)
        self.goal = (case.rows - 1, case.columns - 1)
        self.cell, self.heading = START, NO_HEADING
        self.cost = self.corners = 0

    def price(self, heading: Direction, direction: Direction) -> int:
        """A step costs 100, and 500 more if it turns. The first step has no heading to turn from."""
        return STEP_PRICE if heading in (direction, NO_HEADING) else STEP_PRICE + CORNER_PRICE

    def moves(self, cell: Cell) -> list[Arrival]:
        row, column = cell
        is_free = self.case.is_free
        return [
            ((row + way[0], column + way[1]), way) for way in self.directions if is_free(row + way[0], column + way[1])
        ]

    def arrivals(self) -> Iterator[tuple[int, Arrival, Arrival]]:
        """Each cell and heading with its least cost and the arrival before it, cheapest first."""
        start = (START, NO_HEADING)
        best = {start: 0}
        heap = [(0, start, start)]
        while heap:
            cost, arrival, _ = entry = heappop(heap)
            if cost > best[arrival]:
                continue
            yield entry
            for move in self.moves(arrival[0]):
                total = cost + self.price(arrival[1], move[1])
                if total < best.get(move, total + 1):
                    best[move] = total
                    heappush(heap, (total, move, arrival))

    def cheapest_road(self) -> Road:
        came_from = {}
        for cost, arrival, before in self.arrivals():
            came_from[arrival] = before
            if arrival[0] == self.goal:
                road = [arrival]
                while road[-1] != came_from[road[-1]]:
                    road.append(came_from[road[-1]])
                return Road(cost, [cell for cell, _ in reversed(road)])
        raise NoAnswer(texts.NO_ROAD)

    @cached_property
    def road(self) -> Road:
        return self.cheapest_road()

    def play(self) -> Iterator[list[Event]]:
        for (row, column), cell in pairwise(self.road.cells):
            direction = (cell[0] - row, cell[1] - column)
            price = self.price(self.heading, direction)
            corner = price > STEP_PRICE
            self.cell, self.heading = cell, direction
            self.cost += price
            self.corners += corner
            yield [
                {
                    "kind": "step",
                    "cell": shown(cell),
                    "direction": DIRECTION_NAMES[direction],
                    "corner": corner,
                    "price": price,
                }
            ]

    def state(self) -> State:
        heading = DIRECTION_NAMES.get(self.heading)
        return {"cell": shown(self.cell), "heading": heading, "corners": self.corners, "cost": self.cost}

    def answer(self) -> int:
        return self.road.cost
