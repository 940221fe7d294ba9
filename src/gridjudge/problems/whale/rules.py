"""The rules, each a method that a mistake can replace. A step is one first visit, and so one line of the answer."""

from collections.abc import Iterator, Mapping, Sequence

from gridjudge import kit
from gridjudge.kit import DIRECTION_NAMES, DOWN, LEFT, RIGHT, UP, Cell, Direction, ahead, clockwise, least, shown
from gridjudge.problems.whale.case import WhaleCase

STRAIGHT, TURN_LEFT, TURN_RIGHT, BACK = 0, 3, 1, 2
"""Quarter turns clockwise."""
_FEW_CELLS = 5
_TURN_NAMES = ("straight", "starboard", "back", "port")  # not left and right, which are the board's
_TURNED = {heading: [clockwise(heading, quarters) for quarters in range(4)] for heading in kit.SIDES}


class WhaleRules(kit.Simulation[WhaleCase]):
    # The answer itself tells where a solution's whale is after each step, so no variable need be watched.
    whale = kit.Place(watched=False)
    visits = kit.Layer(watched=False)

    turns: Sequence[int] = (STRAIGHT, TURN_LEFT, TURN_RIGHT, BACK)
    target = kit.Ranking(least("distance"), least("row"), least("column"), rule="target")
    swim_ways = kit.Order(LEFT, DOWN, RIGHT, UP, rule="swim")

    def set_up(self) -> None:
        self.around = kit.neighbours(self.case.extent, (LEFT, DOWN, RIGHT, UP))
        self.whale, self.heading = self.case.start, self.first_heading()
        self.unvisited = set(self.case.sea)
        self.visits = {}
        self.log: list[Cell] = []

    def step(self) -> Iterator[kit.Phase]:
        if self.turn == 1:
            self.note("start", cell=self.whale, direction=self.heading)
        elif ways := self.open_ways():
            self.explore(ways)
        else:
            self.swim(self.choose_target())
        self.visit()
        yield "visit"

    def is_over(self) -> bool:
        return not self.unvisited

    def answer(self) -> list[list[int]]:
        return list(map(shown, self.log))

    def state(self) -> kit.State:
        return super().state() | {"heading": DIRECTION_NAMES[self.heading]}

    def first_heading(self) -> Direction:
        return self.case.heading

    def visit(self) -> None:
        self.unvisited.discard(self.whale)
        self.visits[self.whale] = self.turn
        self.log.append(self.whale)

    def preferred_ways(self) -> Sequence[Direction]:
        return [_TURNED[self.heading][quarters] for quarters in self.turns]

    def open_ways(self) -> list[Direction]:
        return [way for way in self.preferred_ways() if ahead(self.whale, way) in self.unvisited]

    def explore(self, ways: Sequence[Direction]) -> None:
        way, start = ways[0], self.whale
        turn = _TURN_NAMES[_TURNED[self.heading].index(way)]
        self.whale, self.heading = ahead(start, way), way
        self.note("explore", start=start, cell=self.whale, direction=way, turn=turn, fork=len(ways) > 1)

    def candidates(self) -> Mapping[Cell, int]:
        """Cells to choose a target from, each with its distance."""
        return kit.nearest(self.whale, self.around, self.case.sea, self.unvisited)

    def choose_target(self) -> Cell:
        candidates = self.candidates()
        choice = self.target.choose({cell: (distance, *cell) for cell, distance in candidates.items()})
        self.note("target", cell=choice.winner, distance=candidates[choice.winner], choice=choice)
        self.notice("dead-end")
        if len(candidates) > 1:
            self.notice("target-tie")
        return choice.winner

    def steps_to(self, target: Cell) -> Mapping[Cell, int]:
        return kit.distances(target, self.around, self.case.sea, until=self.whale)

    def route(self, left: Mapping[Cell, int]) -> list[Cell]:
        return [self.whale, *self.swim_ways.route(self.whale, left)]

    def swim(self, target: Cell) -> None:
        left = self.steps_to(target)
        route = self.route(left)
        self.whale, self.heading = target, self.heading_after(route)
        fork = self.route_matters(route)
        self.note("swim", route=route, cell=target, direction=self.heading, fork=fork)
        if fork:
            self.notice("route-tie")

    def route_matters(self, route: Sequence[Cell]) -> bool:
        """Only the last step outlasts a swim. So routes must come in from two sides, and leave the whale a choice."""
        beside = self.around[route[-1]]
        if len(self.unvisited.intersection(beside)) < 2:
            return False
        gone = kit.distances(route[0], self.around, self.case.sea, until=route[-1])
        return sum(gone.get(cell) == len(route) - 2 for cell in beside) > 1

    def heading_after(self, route: Sequence[Cell]) -> Direction:
        return way_between(route[-2], route[-1])

    def review(self) -> None:
        if len(self.case.sea) == 1:
            self.notice("one-cell")
        elif len(self.case.sea) > _FEW_CELLS and "dead-end" not in self.noticed:
            self.notice("one-pass")


def way_between(cell: Cell, neighbour: Cell) -> Direction:
    return neighbour[0] - cell[0], neighbour[1] - cell[1]
