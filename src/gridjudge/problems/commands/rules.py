"""The rules: each move is the first that leaves the exit within reach. Where there is no route, one step says why."""

from collections.abc import Iterator
from functools import cached_property

from gridjudge import kit
from gridjudge.kit import DOWN, LEFT, RIGHT, UP, Cell, Direction, ahead, inside, manhattan
from gridjudge.problems.commands.case import CommandsCase

IMPOSSIBLE = "impossible"
LETTERS = {DOWN: "d", LEFT: "l", RIGHT: "r", UP: "u"}
WAYS = {letter: way for way, letter in LETTERS.items()}


class CommandsRules(kit.Simulation[CommandsCase]):
    # Most solutions search, and never walk this route, so there is nothing to watch.
    cell = kit.Place(watched=False)

    ways = kit.Order(DOWN, LEFT, RIGHT, UP, rule="order")

    def set_up(self) -> None:
        self.cell = self.case.start

    def is_possible(self) -> bool:
        spare = self.case.k - manhattan(self.case.start, self.case.exit)
        return spare >= 0 and spare % 2 == 0

    def is_inside(self, cell: Cell) -> bool:
        return inside(cell, self.case.extent)

    def may_enter(self, cell: Cell, left: int) -> bool:
        return self.is_inside(cell) and manhattan(cell, self.case.exit) <= left

    def walk(self, cell: Cell, moves: int) -> list[Direction] | None:
        route = []
        for left in reversed(range(moves)):
            if not (way := next((way for way in self.ways if self.may_enter(ahead(cell, way), left)), None)):
                return None
            route.append(way)
            cell = ahead(cell, way)
        return route

    def plan(self) -> list[Direction] | None:
        return self.walk(self.case.start, self.case.k) if self.is_possible() else None

    @cached_property
    def route(self) -> list[Direction] | None:
        return self.plan()

    def answer(self) -> str:
        return IMPOSSIBLE if self.route is None else "".join(LETTERS[way] for way in self.route)

    def play_out(self) -> str:
        """The answer needs no walk along the route."""
        return self.answer()

    def is_over(self) -> bool:
        return self.turn == (1 if self.route is None else len(self.route))

    def step(self) -> Iterator[kit.Phase]:
        if self.route is None:
            distance = manhattan(self.case.start, self.case.exit)
            self.note("no-route", distance=distance, moves=self.case.k, cause=self.obstacle(distance))
        else:
            self.move(self.route[self.turn - 1])
        yield "move"

    def obstacle(self, distance: int) -> str:
        return "too-far" if distance > self.case.k else "odd" if (self.case.k - distance) % 2 else "none"

    def move(self, way: Direction) -> None:
        left = self.case.k - self.turn
        for earlier in list(LETTERS)[: list(LETTERS).index(way)]:
            self.note("pass", letter=LETTERS[earlier], cause=self.hindrance(ahead(self.cell, earlier), left))
        self.cell = ahead(self.cell, way)
        distance, cause = manhattan(self.cell, self.case.exit), self.hindrance(self.cell, left)
        facts = {"left": left, "distance": distance, "early": not distance and left > 0, "cause": cause}
        self.note("move", letter=LETTERS[way], cell=self.cell, **facts)

    def hindrance(self, cell: Cell, left: int) -> str:
        if not inside(cell, self.case.extent):
            return "edge"
        return "reach" if manhattan(cell, self.case.exit) > left else "none"

    def state(self) -> kit.State:
        return super().state() | {"route": self.answer()[: self.turn] if self.route is not None else None}

    def review(self) -> None:
        case, distance = self.case, manhattan(self.case.start, self.case.exit)
        self.notice("possible" if self.route else self.obstacle(distance))
        if case.n != case.m:
            self.notice("oblong")
        if case.k > 12:
            self.notice("many-moves")


class Retraced(CommandsRules):
    """A solution's own answer, played out."""

    def __init__(self, case: CommandsCase, answer: str) -> None:
        super().__init__(case)
        self.route = None if answer == IMPOSSIBLE else [WAYS[letter] for letter in answer]
