"""The rules of track. The search takes O(cells log cells); the steps are those of the cheapest road."""

from collections.abc import Iterator, Sequence
from functools import cached_property
from heapq import heappop, heappush
from typing import NamedTuple

from gridjudge.kit import (
    DIRECTION_NAMES,
    DOWN,
    LEFT,
    RIGHT,
    UP,
    Cell,
    Direction,
    Game,
    NoAnswer,
    Phase,
    Place,
    Simulation,
    State,
    Tally,
)
from gridjudge.problems.track.case import START, TrackCase

STEP_PRICE, CORNER_PRICE = 100, 500
NO_HEADING = (0, 0)
Arrival = tuple[Cell, Direction]


class Road(NamedTuple):
    cost: int
    cells: list[Cell]


class TrackRules(Simulation[TrackCase]):
    # A solution searches, and never walks this road, so there is nothing to watch.
    cell = Place(watched=False)
    corners = Tally(watched=False)
    cost = Tally(watched=False)

    directions: Sequence[Direction] = (RIGHT, DOWN, LEFT, UP)

    def set_up(self) -> None:
        self.goal, self.walls = self.case.goal, self.case.board.flat
        self.cell, self.heading = START, NO_HEADING
        self.cost = self.corners = 0

    def step(self) -> Iterator[Phase]:
        (row, column), self.cell = self.cell, self.road.cells[self.turn]
        direction = (self.cell[0] - row, self.cell[1] - column)
        price = self.price(self.heading, direction)
        self.heading = direction
        self.cost += price
        self.corners += price > STEP_PRICE
        self.note("step", cell=self.cell, direction=direction, corner=price > STEP_PRICE, price=price)
        yield "step"

    def is_over(self) -> bool:
        return self.turn == len(self.road.cells) - 1

    def state(self) -> State:
        state = super().state()
        return {"cell": state["cell"], "heading": DIRECTION_NAMES.get(self.heading)} | state

    def answer(self) -> int:
        return self.road.cost

    def price(self, heading: Direction, direction: Direction) -> int:
        """A step costs 100, and 500 more if it turns. The first step has no heading to turn from."""
        return STEP_PRICE if heading in (direction, NO_HEADING) else STEP_PRICE + CORNER_PRICE

    def moves(self, cell: Cell) -> list[Arrival]:
        rows, columns = self.case.rows, self.case.columns
        found = []
        for way in self.directions:
            row, column = cell[0] + way[0], cell[1] + way[1]
            if 0 <= row < rows and 0 <= column < columns and not self.walls[row * columns + column]:
                found.append(((row, column), way))
        return found

    def arrivals(self, start: Arrival = (START, NO_HEADING)) -> Iterator[tuple[int, Arrival, Arrival]]:
        """Each cell and heading with its least cost and the arrival before it, cheapest first."""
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
        return self.road_from((START, NO_HEADING))

    def keep_close_to(self, other: Game[TrackCase]) -> None:
        assert isinstance(other, TrackRules)
        cost, arrival = 0, (START, NO_HEADING)
        for at, cell in enumerate(other.road.cells[1:], 1):
            if not (move := next((move for move in self.moves(arrival[0]) if move[0] == cell), None)):
                return
            cost, arrival = cost + self.price(arrival[1], move[1]), move
            if [cell] != self.road.cells[at : at + 1]:
                if cost + (rest := self.road_from(arrival)).cost > self.road.cost:
                    return
                self.road = Road(self.road.cost, other.road.cells[:at] + rest.cells)

    def road_from(self, start: Arrival) -> Road:
        came_from = {}
        for cost, arrival, before in self.arrivals(start):
            came_from[arrival] = before
            if arrival[0] == self.goal:
                road = [arrival]
                while road[-1] != came_from[road[-1]]:
                    road.append(came_from[road[-1]])
                return Road(cost, [cell for cell, _ in reversed(road)])
        raise NoAnswer(self.case.words["illegal.no-road"])

    @cached_property
    def road(self) -> Road:
        return self.cheapest_road()
