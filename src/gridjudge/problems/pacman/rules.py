"""The rules. Monsters with one cell and direction act alike, so they are counted and never listed."""

from collections import Counter
from collections.abc import Iterator, Sequence
from functools import cache

from gridjudge import kit
from gridjudge.kit import DIRECTION_NAMES, DOWN, LEFT, RIGHT, UP, Cell, Direction, Variable, ahead, every_cell, shown
from gridjudge.problems.pacman.case import COMPASS, EXTENT, PacmanCase
from gridjudge.problems.pacman.routes import Route, routes_from

Herd = tuple[Cell, Direction]
Herds = dict[Herd, int]
BOARD = frozenset(every_cell(EXTENT))


class ByDirection(Variable[Herds]):
    """How many monsters have each cell and direction."""

    def as_json(self, value: Herds, case: kit.Input) -> list[dict[str, object]]:
        herds = sorted(value.items())
        return [
            {"cell": shown(cell), "direction": DIRECTION_NAMES[way], "count": count} for (cell, way), count in herds
        ]


class PacmanRules(kit.Simulation[PacmanCase]):
    pacman = kit.Place()
    monsters = kit.Headcount()
    herds = ByDirection(watched=False)
    corpses = kit.Layer(watched=False)

    route_order = kit.Order(UP, LEFT, DOWN, RIGHT, rule="route-tie")
    corpse_turns = kit.Amount(2, rule="corpses", mistake="corpse-time", others=[1, 3, 4])

    def set_up(self) -> None:
        self.pacman = self.case.pacman
        self.corpses = {}
        self.eggs: Herds = {}
        self.settle(dict(Counter((cell, way) for cell, way in self.case.monsters)))

    def step(self) -> Iterator[kit.Phase]:
        self.lay()
        self.move_monsters()
        yield "monsters"
        self.move_pacman()
        yield "pacman"
        self.fade()
        self.hatch()
        yield "hatch"

    def answer(self) -> int:
        return sum(self.monsters.values())

    def settle(self, herds: Herds) -> None:
        self.herds, self.monsters = herds, headcount(herds)

    def lay(self) -> None:
        self.eggs = dict(self.herds)
        self.note("lay", count=sum(self.eggs.values()))

    def move_monsters(self) -> None:
        free = self.free_cells()
        moved: Herds = {}
        for herd, count in self.moving_order():
            if after := self.move(herd, count, free):
                self.arrive(moved, herd, after, count)
        self.settle(moved)

    def moving_order(self) -> list[tuple[Herd, int]]:
        return sorted(self.herds.items())

    def free_cells(self) -> frozenset[Cell]:
        return BOARD.difference(self.corpses, [self.pacman])

    def tries(self, herd: Herd) -> Sequence[Herd]:
        return anticlockwise_from(herd)

    def move(self, herd: Herd, count: int, free: frozenset[Cell]) -> Herd | None:
        for turns, after in enumerate(self.tries(herd)):
            if after[0] in free:
                self.note("move", count=count, start=herd[0], cell=after[0], direction=after[1], turns=turns)
                return after
        self.note("stuck", count=count, cell=herd[0])
        self.notice("hemmed-in")
        return self.hemmed_in(herd)

    def hemmed_in(self, herd: Herd) -> Herd | None:
        return herd

    def arrive(self, moved: Herds, before: Herd, after: Herd, count: int) -> None:
        moved[after] = moved.get(after, 0) + count

    def move_pacman(self) -> None:
        for cell in self.choose_route():
            self.pacman = cell
            self.eat(cell)

    def routes(self) -> list[Route]:
        return routes_from(self.pacman, self.route_order)

    def meal(self, route: Route) -> int:
        return sum([self.monsters.get(cell, 0) for cell in route.distinct])

    def choose_route(self) -> Sequence[Cell]:
        routes = self.routes()
        meals = [self.meal(route) for route in routes]
        best = max(meals, default=0)
        route = routes[meals.index(best)] if best else self.with_nothing_to_eat(routes)
        return self.follow(route, best, meals.count(best) - 1)

    def with_nothing_to_eat(self, routes: list[Route]) -> Route:
        self.notice("nothing-to-eat")
        return routes[0]

    def follow(self, route: Route, meal: int, rivals: int) -> Sequence[Cell]:
        ways = [DIRECTION_NAMES[way] for way in route.ways]
        facts = {"tied": rivals > 0, "revisits": route.revisits, "returns": self.pacman in route.cells}
        self.note(
            "route" if meal else "roam", start=self.pacman, path=list(route.cells), ways=ways, count=meal, **facts
        )
        return route.cells

    def eat(self, cell: Cell) -> None:
        if count := self.monsters.pop(cell, 0):
            self.note("eat", cell=cell, count=count, renews=cell in self.corpses)
            if cell in self.corpses:
                self.notice("second-corpse")
            for way in COMPASS:
                self.herds.pop((cell, way), None)
            self.leave_corpse(cell)

    def leave_corpse(self, cell: Cell) -> None:
        self.corpses[cell] = self.corpse_turns + 1  # this turn's fading is still to come

    def fade(self) -> None:
        if gone := sorted(cell for cell, turns in self.corpses.items() if turns == 1):
            self.note("fade", cells=gone)
        self.corpses = {cell: turns - 1 for cell, turns in self.corpses.items() if turns > 1}

    def hatching(self) -> Herds:
        return self.eggs

    def hatch(self) -> None:
        eggs, herds = self.hatching(), dict(self.herds)
        for egg, count in eggs.items():
            herds[egg] = herds.get(egg, 0) + count
        for cell, count in headcount(eggs).items():
            self.note("hatch", cell=cell, count=count, under_pacman=cell == self.pacman, on_corpse=cell in self.corpses)
        self.settle(herds)

    def review(self) -> None:
        if self.turn == PacmanCase.turns.most:
            self.notice("longest")

    def restarted(self, rest: PacmanCase) -> PacmanCase | None:
        """An input has no corpses, so the game may go otherwise. The shrinker keeps it only if it still fails."""
        if self.answer() > PacmanCase.count.most:
            return rest.replace(pacman=self.pacman, monsters=list(self.herds)[: PacmanCase.count.most])
        return rest.replace(pacman=self.pacman, monsters=list(Counter(self.herds).elements()))


def headcount(herds: Herds) -> dict[Cell, int]:
    counts: dict[Cell, int] = {}
    for (cell, _), count in herds.items():
        counts[cell] = counts.get(cell, 0) + count
    return counts


@cache
def anticlockwise_from(herd: Herd) -> list[Herd]:
    """Where each of the eight directions leads, beginning with the monster's own."""
    cell, way = herd
    first = COMPASS.index(way)
    return [(ahead(cell, way), way) for way in COMPASS[first:] + COMPASS[:first]]
