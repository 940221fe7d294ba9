"""The rules: one search down the cube to the gap, and one across the floor. The steps are those of the route found."""

from collections.abc import Callable, Iterable, Iterator, Mapping
from functools import cached_property
from typing import NamedTuple

from gridjudge import kit
from gridjudge.kit import Cell, ahead, inside, neighbours
from gridjudge.problems.escape import cube
from gridjudge.problems.escape.case import CUBE, EXIT, OBSTACLE, Anomaly, EscapeCase
from gridjudge.problems.escape.cube import FLOOR, ON_THE_RIGHT, TOP, Point

NO_ESCAPE = -1
_STOPPERS = {OBSTACLE: "obstacle", CUBE: "cube", EXIT: "exit"}


class Search(NamedTuple):
    """Each point that was reached, nearest first, with the one before it. The route is empty if there is none."""

    came_from: Mapping[Point, Point | None]
    route: list[Point]


def search(start: Point, goal: Point, moves: Callable[[Point, int], Iterable[Point]], turn: int = 0) -> Search:
    """Breadth first, from the end of `turn`. `moves` is given a point, and the turn in which it is left."""
    came_from: dict[Point, Point | None] = {start: None}
    queue = [(start, turn)]
    for point, turn in queue:
        if point == goal:
            return Search(came_from, route_to(goal, came_from))
        for other in moves(point, turn + 1):
            if other not in came_from:
                came_from[other] = point
                queue.append((other, turn + 1))
    return Search(came_from, [])


def route_to(end: Point, came_from: Mapping[Point, Point | None]) -> list[Point]:
    route = [end]
    while before := came_from[route[-1]]:
        route.append(before)
    return route[::-1]


class EscapeRules(kit.Simulation[EscapeCase]):
    # A solution searches, and never walks this route, so there is nothing to watch.
    cell = kit.Place(watched=False)

    def set_up(self) -> None:
        self.face, self.cell = self.case.start
        self.links, self.around = cube.links(self.case.size), neighbours(self.case.extent)

    def free_points(self) -> set[Point]:
        return self.case.free_points

    def next_to(self, point: Point) -> Iterable[Point]:
        return self.links[point]

    def above_gap(self) -> Point:
        return self.case.above_gap

    def anomalies(self) -> Iterable[Anomaly]:
        return self.case.anomalies

    def track(self, anomaly: Anomaly) -> list[Cell]:
        return self.case.track(anomaly)

    def turn_of_spread(self, anomaly: Anomaly, cells_out: int) -> int:
        return cells_out * anomaly.period

    def is_covered(self, cell: Cell, turn: int) -> bool:
        """Anomalies spread first, so a cell cannot be entered in the turn in which it is covered."""
        return cell in self.covered_at and self.covered_at[cell] <= turn

    def landing_turn(self) -> int | None:
        """The turn in which the machine steps into the gap."""
        return len(self.descent.route) or None

    def answer(self) -> int:
        landing, route = self.landing_turn(), self.crossing.route
        return landing + len(route) - 1 if landing is not None and route else NO_ESCAPE

    @cached_property
    def covered_at(self) -> dict[Cell, int]:
        turns: dict[Cell, int] = {}
        for anomaly in self.anomalies():
            for cells_out, cell in enumerate(self.track(anomaly)):
                turn = self.turn_of_spread(anomaly, cells_out)
                turns[cell] = min(turn, turns.get(cell, turn))
        return turns

    @cached_property
    def descent(self) -> Search:
        return self.crawl_to(self.above_gap())

    def crawl_to(self, goal: Point) -> Search:
        free = self.free_points()
        return search(self.case.start, goal, lambda point, _: [one for one in self.next_to(point) if one in free])

    @cached_property
    def crossing(self) -> Search:
        return self.cross_floor(self.is_covered)

    def cross_floor(self, is_barred: Callable[[Cell, int], bool]) -> Search:
        case, landing = self.case, self.landing_turn()
        if landing is None or is_barred(case.gap, landing):
            return Search({}, [])
        free = case.empty_floor | {case.exit}

        def moves(point: Point, turn: int) -> list[Point]:
            return [(FLOOR, cell) for cell in self.around[point[1]] if cell in free and not is_barred(cell, turn)]

        return search((FLOOR, case.gap), (FLOOR, case.exit), moves, landing)

    def hinges_on_leaving_in_time(self) -> bool:
        """Whether the answer would change if a machine were lost as soon as its own cell is covered."""
        route = self.crossing.route
        if not any(self.is_covered(cell, turn + 1) for turn, (_, cell) in enumerate(route, len(self.descent.route))):
            return False
        return len(route) != len(self.cross_floor(lambda cell, turn: self.is_covered(cell, turn + 1)).route)

    @cached_property
    def route(self) -> list[Point]:
        """With no escape, it ends as far from the start as the machine gets."""
        searches = [one for one in (self.descent, self.crossing) if one.came_from]
        return [point for one in searches for point in one.route or route_to([*one.came_from][-1], one.came_from)]

    def play_out(self) -> int:
        """The answer needs no walk along the route."""
        return self.answer()

    def is_over(self) -> bool:
        return self.turn == len(self.route) - bool(self.crossing.route)

    def step(self) -> Iterator[kit.Phase]:
        self.spread()
        yield "spread"
        if self.turn < len(self.route):
            self.move(*self.route[self.turn])
        else:
            self.note("stuck", where="cube" if self.face != FLOOR else FLOOR)
        yield "move"

    def spread(self) -> None:
        for number, anomaly in enumerate(self.anomalies(), 1):
            cells_out, waits = divmod(self.turn, anomaly.period)
            if waits or cells_out > (length := len(self.track(anomaly))):
                continue
            cell = ahead(anomaly.cell, anomaly.direction, cells_out)
            if cells_out < length:
                self.note("spread", anomaly=number, cell=cell, direction=anomaly.direction)
            else:
                self.note("halt", anomaly=number, cause=self.stopper(cell))

    def stopper(self, cell: Cell) -> str:
        return _STOPPERS.get(self.case.floor.at(cell), "obstacle") if inside(cell, self.case.extent) else "edge"

    def move(self, face: str, cell: Cell) -> None:
        left, way = self.face, (cell[0] - self.cell[0], cell[1] - self.cell[1])
        if left == FLOOR:
            for barred in (one for one in self.around[self.cell] if self.is_covered(one, self.turn)):
                self.note("barred", cell=barred, just_now=not self.is_covered(barred, self.turn - 1))
            self.note("walk", cell=cell, direction=way)
        elif face == left:
            self.note("crawl", face=face, cell=cell, climbs=face != TOP and way == kit.UP)
        elif face == FLOOR:
            self.note("land", side=left, cell=cell)
        elif TOP in (left, face):
            self.note("descend" if left == TOP else "mount", side=face if left == TOP else left, cell=cell)
        else:
            self.note("round", edge=f"{left}-{face}", cell=cell, rightwards=ON_THE_RIGHT[left] == face)
        self.face, self.cell = face, cell
        if (face, cell) == (FLOOR, self.case.exit):
            self.note("escape", turns=self.turn)

    def state(self) -> kit.State:
        covered = [kit.shown(cell) for cell in sorted(self.covered_at) if self.is_covered(cell, self.turn)]
        return {"face": self.face, **super().state(), "covered": covered}

    def review(self) -> None:
        self.notice(f"gap-{self.case.above_gap[0]}")
        if not self.crossing.route:
            self.notice("cut-off" if self.descent.route else "no-way-down")
            self.notice("no-escape")
        for anomaly in self.case.anomalies:
            self.notice(f"stopped-by-{self.stopper(ahead(self.track(anomaly)[-1], anomaly.direction))}")
        if self.hinges_on_leaving_in_time():
            self.notice("leaves-just-in-time")
