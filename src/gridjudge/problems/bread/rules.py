"""The rules. Each is a method of its own, so that a mistake can replace one."""

from collections.abc import Iterator

from gridjudge.kit import (
    DOWN,
    LEFT,
    RIGHT,
    UP,
    Cell,
    Choice,
    Direction,
    Marks,
    Order,
    PerPiece,
    Phase,
    Places,
    Ranking,
    Simulation,
    ahead,
    distances,
    every_cell,
    least,
    neighbours,
)
from gridjudge.problems.bread.case import BreadCase


class BreadRules(Simulation[BreadCase]):
    people = Places(BreadCase.count)
    closed = Marks[Cell]()
    arrived_at = PerPiece(BreadCase.count, watched=False)

    camp = Ranking(least("distance"), least("row"), least("column"), rule="camp")
    ways = Order(UP, LEFT, RIGHT, DOWN, rule="walk")

    def set_up(self) -> None:
        self.stores, self.camps = self.case.stores, set(self.case.camps)
        self.cells = set(every_cell(self.case.extent))
        self.around = neighbours(self.case.extent, tuple(self.ways))
        self.people, self.closed, self.arrived_at = {}, set(), {}
        self.routes: dict[int, list[Cell]] = {}

    def step(self) -> Iterator[Phase]:
        for person in list(self.people):
            self.walk(person)
            yield "walk", person
        self.close_stores()
        yield "arrive"
        if self.turn in self.stores:
            self.enter(self.turn)
            yield "enter", self.turn

    def is_over(self) -> bool:
        return len(self.arrived_at) == self.case.count

    def answer(self) -> int:
        return self.turn

    def open_cells(self) -> set[Cell]:
        return self.cells - self.closed

    def walkable(self, person: int) -> set[Cell]:
        return self.open_cells()

    def walk(self, person: int) -> None:
        start = self.people[person]
        left = distances(self.stores[person], self.around, self.walkable(person))
        if left.keys().isdisjoint(self.around[start]):
            self.refuse("cut-off", person=person)
        self.plan(person, self.route(start, left))
        choice = self.best_way(start, left)
        cell = self.people[person] = self.routes[person].pop(0)
        self.note("walk", person=person, start=start, cell=cell, direction=choice.winner, choice=choice)

    def best_way(self, start: Cell, left: dict[Cell, int]) -> Choice[Direction]:
        """The step to take, given how many are `left` from each cell that has a path to the store."""
        return self.ways.nearest({way: left[cell] for way in self.ways if (cell := ahead(start, way)) in left})

    def route(self, cell: Cell, left: dict[Cell, int]) -> list[Cell]:
        """The cells that a person would enter from here on, if nothing more were to close."""
        route = []
        while left.get(cell) != 0:
            route.append(cell := ahead(cell, self.best_way(cell, left).winner))
        return route

    def plan(self, person: int, route: list[Cell]) -> None:
        if (former := self.routes[person]) != route:
            self.note("detour", person=person, route=route[:], length=len(route), longer=len(route) > len(former))
            self.notice("detour")
        if not self.camps.isdisjoint(route):
            self.notice("through-camp")
        self.routes[person] = route

    def close_stores(self) -> None:
        for person in [person for person, cell in self.people.items() if cell == self.stores[person]]:
            self.arrive(person)

    def arrive(self, person: int) -> None:
        store = self.people.pop(person)
        self.arrived_at[person] = self.turn
        self.note("arrive", person=person, cell=store, occupied=store in self.people.values())
        self.close_store(store)

    def close_store(self, store: Cell) -> None:
        self.closed.add(store)

    def enter(self, person: int) -> None:
        left = self.distances_for_camp(self.stores[person])
        if not (camps := self.candidates(left)):
            self.refuse("no-camp", person=person)
        choice = self.camp.choose({camp: (left[camp], *camp) for camp in camps})
        camp = choice.winner
        route = self.route(camp, left)
        self.note("camp", person=person, cell=camp, distance=left[camp], route=route[:], choice=choice)
        if len(camps) < len(self.camps - self.closed):
            self.notice("camp-cut-off")
        self.people[person], self.routes[person] = camp, route
        self.close_camp(camp)

    def distances_for_camp(self, store: Cell) -> dict[Cell, int]:
        return distances(store, self.around, self.open_cells())

    def candidates(self, reached: dict[Cell, int]) -> list[Cell]:
        return sorted(self.camps & reached.keys())

    def close_camp(self, camp: Cell) -> None:
        self.camps.discard(camp)
        self.closed.add(camp)
