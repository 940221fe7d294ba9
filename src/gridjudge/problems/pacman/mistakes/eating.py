"""Mistakes in Pac-Man's route, and in the corpses that he leaves."""

from collections.abc import Sequence

from gridjudge.kit import UP, Cell, Direction
from gridjudge.problems.pacman.case import PacmanCase
from gridjudge.problems.pacman.mistakes.known import variant
from gridjudge.problems.pacman.routes import Route, route_along, routes_from
from gridjudge.problems.pacman.rules import BOARD, PacmanRules, headcount


@variant("nothing-to-eat/stays")
class StaysWhenHungry(PacmanRules):
    def with_nothing_to_eat(self, routes: list[Route]) -> Route:
        return route_along(self.pacman, ())


class KeepsItsRoute(PacmanRules):
    """The best route is only set by one that eats, so it can be left from an earlier turn."""

    last: Route | None = None

    def follow(self, route: Route, meal: int, rivals: int) -> Sequence[Cell]:
        self.last = route
        return super().follow(route, meal, rivals)

    def along(self, ways: tuple[Direction, ...]) -> Route:
        """Off the board he finds nothing, and may never come back."""
        return route_along(self.pacman, ways)


@variant("nothing-to-eat/same-steps")
class RepeatsItsSteps(KeepsItsRoute):
    def with_nothing_to_eat(self, routes: list[Route]) -> Route:
        return self.along(self.last.ways if self.last else ())


@variant("nothing-to-eat/same-cells")
class RepeatsItsCells(KeepsItsRoute):
    def with_nothing_to_eat(self, routes: list[Route]) -> Route:
        return self.last or self.along(())


@variant("up-regardless/off-board")
class GoesUpRegardless(KeepsItsRoute):
    def with_nothing_to_eat(self, routes: list[Route]) -> Route:
        return self.along((UP, UP, UP))


@variant("nothing-to-eat/corner")
class JumpsToTheCorner(PacmanRules):
    def with_nothing_to_eat(self, routes: list[Route]) -> Route:
        return Route((), ((0, 0),), ((0, 0),))


@variant("no-revisit/twice/never")
class NeverRevisits(PacmanRules):
    def routes(self) -> list[Route]:
        return [route for route in super().routes() if not route.revisits]


@variant("no-revisit/twice/unless-hungry")
class RevisitsOnlyWhenHungry(PacmanRules):
    def meal(self, route: Route) -> int:
        return 0 if route.revisits else super().meal(route)


@variant("no-revisit/start")
class NeverTurnsBack(PacmanRules):
    def routes(self) -> list[Route]:
        return [route for route in super().routes() if not route.revisits and self.pacman not in route.cells]


@variant("counted-twice/always")
class CountsACellTwice(PacmanRules):
    def meal(self, route: Route) -> int:
        return super().meal(route) + route.revisits * self.monsters.get(route.cells[0], 0)


@variant("counted-twice/unmarked")
class UnmarksTooSoon(PacmanRules):
    """Backing out of the first revisit clears the mark of the first step, for all later routes that share it."""

    def meal(self, route: Route) -> int:
        if not route.revisits:
            return super().meal(route)
        routes = routes_from(self.pacman, self.route_order)
        first = next(one for one in routes if one.revisits and one.cells[0] == route.cells[0])
        return super().meal(route) + (route != first) * self.monsters.get(route.cells[0], 0)


@variant("own-cell-wrong/eaten")
class EatsWhereHeStands(PacmanRules):
    def choose_route(self) -> Sequence[Cell]:
        self.eat(self.pacman)
        return super().choose_route()


@variant("own-cell-wrong/not-counted")
class OverlooksHisOwnCell(PacmanRules):
    def meal(self, route: Route) -> int:
        return super().meal(route) - (self.pacman in route.cells) * self.monsters.get(self.pacman, 0)


@variant("not-the-best-route/greedy")
class ChoosesEachStepAlone(PacmanRules):
    def choose_route(self) -> Sequence[Cell]:
        routes = self.routes()
        for step in range(3):
            gains = [
                self.monsters.get(one.cells[step], 0) * (one.cells[step] not in one.cells[:step]) for one in routes
            ]
            best = routes[gains.index(max(gains))].cells[step]
            routes = [route for route in routes if route.cells[step] == best]
        return routes[0].cells


@variant("not-the-best-route/cells")
class CountsCells(PacmanRules):
    def meal(self, route: Route) -> int:
        return sum(cell in self.monsters for cell in route.distinct)


@variant("not-the-best-route/eggs")
class CountsEggsToo(PacmanRules):
    def choose_route(self) -> Sequence[Cell]:
        self.laid = headcount(self.eggs)
        return super().choose_route()

    def meal(self, route: Route) -> int:
        return super().meal(route) + sum(self.laid.get(cell, 0) for cell in route.distinct)


@variant("not-the-best-route/corpses")
class AvoidsCorpses(PacmanRules):
    def routes(self) -> list[Route]:
        routes = [route for route in super().routes() if self.corpses.keys().isdisjoint(route.cells)]
        return routes or [route_along(self.pacman, ())]


@variant("corpse-on-empty-cell/route")
class LeavesCorpsesEverywhere(PacmanRules):
    def eat(self, cell: Cell) -> None:
        if cell not in self.monsters:
            self.leave_corpse(cell)
        super().eat(cell)


@variant("corpse-time/forever")
class CorpsesNeverFade(PacmanRules):
    def leave_corpse(self, cell: Cell) -> None:
        self.corpses[cell] = PacmanCase.turns.most + 1


@variant("corpse-time/first")
class IgnoresCorpsesAtFirst(PacmanRules):
    """It keeps each corpse's turn, with 0 for none, and so dares not look back two turns before turn 3."""

    def free_cells(self) -> frozenset[Cell]:
        return BOARD - {self.pacman} if self.turn <= self.corpse_turns else super().free_cells()


@variant("corpse-not-renewed/kept")
class KeepsTheOlderCorpse(PacmanRules):
    def leave_corpse(self, cell: Cell) -> None:
        if cell not in self.corpses:
            super().leave_corpse(cell)


@variant("corpse-not-renewed/added")
class AddsUpCorpses(PacmanRules):
    def leave_corpse(self, cell: Cell) -> None:
        left = self.corpses.get(cell, 0)
        super().leave_corpse(cell)
        self.corpses[cell] += left
