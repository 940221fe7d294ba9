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

    camp = Ranking(least("distance"), least("row"), least("column"), rule="camp", mistake="camp-tie")
    ways = Order(UP, LEFT, RIGHT, DOWN, rule="walk")

    def set_up(self) -> None:
        self.stores, self.camps = self.case.stores, set(self.case.camps)
        self.cells = set(every_cell(self.case.extent))
        self.around = neighbours(self.case.extent, tuple(self.ways))
        self.people, self.closed, self.arrived_at = {}, set(), {}
        self.routes: dict[int, list[Cell]] = {}  # only for telling detours: each step is chosen afresh

    def step(self) -> Iterator[Phase]:
        for person in self.walking_order():
            self.walk(person)
            yield "walk", person
        if len(set(self.people.values())) < len(self.people):
            self.notice("shared-cell")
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

    def open_to_walk(self, person: int) -> set[Cell]:
        return self.open_cells()

    def open_to_camps(self, person: int) -> set[Cell]:
        """The cells that the way from a store to a camp may cross."""
        return self.open_cells()

    def walking_order(self) -> list[int]:
        return list(self.people)

    def walk(self, person: int) -> None:
        self.people[person] = self.next_cell(person)

    def next_cell(self, person: int) -> Cell:
        start = self.people[person]
        left = distances(self.stores[person], self.around, self.open_to_walk(person), until=start)
        if left.keys().isdisjoint(self.around[start]):
            self.refuse("cut-off", person=person)
        if not self.closed.isdisjoint(self.routes[person]):
            self.change_route(person, self.route(start, left))
        del self.routes[person][:1]
        choice = self.best_way(start, left)
        cell = ahead(start, choice.winner)
        self.note("walk", person=person, start=start, cell=cell, direction=choice.winner, choice=choice)
        if start not in left and any(beside not in left and beside not in self.closed for beside in self.around[start]):
            self.notice("dead-end")
        return cell

    def best_way(self, start: Cell, left: dict[Cell, int]) -> Choice[Direction]:
        """The step to take, given how many are `left` from each cell that has a path to the store."""
        return self.ways.downhill(start, left)

    def route(self, cell: Cell, left: dict[Cell, int]) -> list[Cell]:
        """The cells that a person would enter from here on, if nothing more were to close."""
        route = []
        while left.get(cell) != 0:
            route.append(cell := ahead(cell, self.best_way(cell, left).winner))
        return route

    def change_route(self, person: int, route: list[Cell]) -> None:
        is_longer = len(route) > len(self.routes[person])
        self.note("detour", person=person, route=route[:], length=len(route), longer=is_longer)
        self.notice("detour")
        if not self.camps.isdisjoint(route):
            self.notice("through-camp")
        self.routes[person] = route

    def close_stores(self) -> None:
        for person in list(filter(self.is_there, self.people)):
            self.arrive(person)

    def is_there(self, person: int) -> bool:
        return self.people[person] == self.stores[person]

    def arrive(self, person: int) -> None:
        store = self.people.pop(person)
        self.arrived_at[person] = self.turn
        self.note("arrive", person=person, cell=store, occupied=store in self.people.values())
        self.close_store(store)

    def close_store(self, store: Cell) -> None:
        self.closed.add(store)

    def enter(self, person: int) -> None:
        left = distances(self.stores[person], self.around, self.open_to_camps(person))
        if not (camps := self.candidates(left)):
            self.refuse("no-camp", person=person)
        choice = self.camp.choose({camp: (left[camp], *camp) for camp in camps})
        camp = choice.winner
        route = self.route(camp, left)
        self.note("camp", person=person, cell=camp, distance=left[camp], route=route[:], choice=choice)
        if not self.camps <= left.keys():
            self.notice("camp-cut-off")
        self.people[person], self.routes[person] = camp, route
        self.close_camp(camp)

    def candidates(self, reached: dict[Cell, int]) -> list[Cell]:
        return sorted(self.camps & reached.keys())

    def close_camp(self, camp: Cell) -> None:
        self.camps.discard(camp)
        self.closed.add(camp)
