"""What real solutions get wrong, beyond the slips that the kit derives. Their sentences are in words.toml."""

from gridjudge.kit import (
    DOWN,
    LEFT,
    RIGHT,
    UP,
    Cell,
    Choice,
    Direction,
    Mistakes,
    Undefined,
    distances,
    manhattan,
    neighbours,
)
from gridjudge.problems.bread.case import BreadCase
from gridjudge.problems.bread.rules import BreadRules

MISTAKES = Mistakes(BreadRules, BreadCase.words)
variant, tweak = MISTAKES.variant, MISTAKES.tweak


@variant("camp-tie/first-met")
class FirstCampMet(BreadRules):
    search_ways: tuple[Direction, ...] = ()

    def candidates(self, reached: dict[Cell, int]) -> list[Cell]:
        around = neighbours(self.case.extent, self.search_ways) if self.search_ways else self.around
        store = next(iter(reached))
        return [cell for cell in distances(store, around, reached) if cell in self.camps][:1]


tweak("camp-tie/first-met/clockwise", FirstCampMet, search_ways=(UP, RIGHT, DOWN, LEFT))
tweak("camp-tie/first-met/anticlockwise", FirstCampMet, search_ways=(UP, LEFT, DOWN, RIGHT))
tweak("camp-tie/first-met/vertical", FirstCampMet, search_ways=(UP, DOWN, LEFT, RIGHT))


@variant("farther-camp/one-step")
class FartherCamp(BreadRules):
    def candidates(self, reached: dict[Cell, int]) -> list[Cell]:
        camps = super().candidates(reached)
        least = min((reached[camp] for camp in camps), default=0)
        return [camp for camp in camps if reached[camp] <= least + 1][:1]


@variant("camp-distance/straight")
class StraightToCamp(BreadRules):
    def open_to_camps(self, person: int) -> set[Cell]:
        return self.cells


@variant("camp-distance/through-stores")
class CampThroughStores(BreadRules):
    def open_to_camps(self, person: int) -> set[Cell]:
        return super().open_to_camps(person) | set(self.stores.values())


@variant("camp-distance/through-camps")
class CampThroughCamps(BreadRules):
    def open_to_camps(self, person: int) -> set[Cell]:
        return super().open_to_camps(person) | set(self.case.camps)


@variant("camp-before-arrivals/same-minute")
class CampBeforeArrivals(BreadRules):
    def open_to_camps(self, person: int) -> set[Cell]:
        just_closed = {self.stores[owner] for owner, minute in self.arrived_at.items() if minute == self.turn}
        return super().open_to_camps(person) | just_closed


@variant("camp-reused/closed")
class CampReused(CampThroughCamps):
    def close_camp(self, camp: Cell) -> None:
        self.closed.add(camp)


@variant("camp-reused/open")
class CampUntouched(BreadRules):
    def close_camp(self, camp: Cell) -> None:
        pass


@variant("camp-stays-open/walking")
class WalksThroughCamps(BreadRules):
    def open_to_walk(self, person: int) -> set[Cell]:
        return super().open_to_walk(person) | set(self.case.camps)


@variant("camp-stays-open/always")
class CampNeverCloses(WalksThroughCamps, CampThroughCamps):
    pass


@variant("store-closes-early/at-once")
class StoreClosesAtOnce(BreadRules):
    def walk(self, person: int) -> None:
        super().walk(person)
        if self.is_there(person):
            self.close_store(self.people[person])


@variant("store-closes-early/at-once/by-cell")
class StoreClosesAtOnceByCell(StoreClosesAtOnce):
    def walking_order(self) -> list[int]:
        return sorted(self.people, key=self.people.__getitem__)


@variant("store-closes-late/next-minute")
class StoreClosesLate(CampBeforeArrivals):
    def open_to_walk(self, person: int) -> set[Cell]:
        just_closed = {self.stores[owner] for owner, minute in self.arrived_at.items() if minute == self.turn - 1}
        return super().open_to_walk(person) | just_closed


@variant("store-stays-open/walking")
class WalksThroughStores(BreadRules):
    def open_to_walk(self, person: int) -> set[Cell]:
        return super().open_to_walk(person) | set(self.stores.values())


@variant("store-stays-open/walking/and-choosing")
class StoreNeverCloses(WalksThroughStores, CampThroughStores):
    pass


@variant("store-stays-open/after-entries")
class ClosesOnlyDuringEntries(BreadRules):
    def close_store(self, store: Cell) -> None:
        if self.turn <= self.case.count:
            super().close_store(store)


@variant("closed-too-soon/stores")
class StoresAreWalls(BreadRules):
    def open_cells(self) -> set[Cell]:
        return super().open_cells() - set(self.stores.values())


@variant("closed-too-soon/camps")
class CampsAreWalls(BreadRules):
    def open_to_walk(self, person: int) -> set[Cell]:
        return super().open_to_walk(person) - self.camps


@variant("steps-into-closed/unchecked")
class StepsIntoClosed(BreadRules):
    def best_way(self, start: Cell, left: dict[Cell, int]) -> Choice[Direction]:
        onward = {cell: [left[step] for step in self.around[cell] if step in left] for cell in self.around[start]}
        return super().best_way(start, {cell: min(steps) + 1 for cell, steps in onward.items() if steps} | left)


class MayWander(BreadRules):
    """A fault that can keep people walking for ever."""

    def walk(self, person: int) -> None:
        if self.turn > person + len(self.cells):
            raise Undefined
        super().walk(person)


@variant("people-block/walking")
class PeopleBlock(MayWander):
    def open_to_walk(self, person: int) -> set[Cell]:
        return super().open_to_walk(person) - set(self.people.values())


@variant("straight-walk/greedy")
class GreedyWalk(MayWander):
    def next_cell(self, person: int) -> Cell:
        start, store = self.people[person], self.stores[person]
        options = [cell for cell in self.around[start] if cell not in self.closed]
        return min(options, key=lambda cell: manhattan(cell, store), default=start)


@variant("straight-walk/through-all")
class WalksThroughAll(WalksThroughCamps, WalksThroughStores):
    pass


@variant("stale-route/kept")
class RouteKept(BreadRules):
    def next_cell(self, person: int) -> Cell:
        return self.routes[person].pop(0) if self.keeps_to(self.routes[person]) else super().next_cell(person)

    def keeps_to(self, route: list[Cell]) -> bool:
        return bool(route)


@variant("stale-route/until-blocked")
class RouteKeptUntilBlocked(RouteKept):
    def keeps_to(self, route: list[Cell]) -> bool:
        return bool(route) and route[0] not in self.closed


@variant("route-from-store/parents")
class RouteFromStore(BreadRules):
    def next_cell(self, person: int) -> Cell:
        start = self.people[person]
        met = distances(self.stores[person], self.around, self.open_to_walk(person))
        return next((cell for cell in met if cell in self.around[start]), None) or super().next_cell(person)


@variant("walker-skipped/after-arrival")
class WalkerSkipped(BreadRules):
    def walk(self, person: int) -> None:
        earlier = [other for other in self.people if other < person]
        if not (earlier and self.is_there(earlier[-1])):
            super().walk(person)


@variant("ends-early/empty-board")
class EndsOnEmptyBoard(BreadRules):
    def enter(self, person: int) -> None:
        if self.people or person == 1:
            super().enter(person)

    def is_over(self) -> bool:
        return super().is_over() or (self.turn > 0 and not self.people)


@variant("ends-early/last-person")
class EndsWithLastPerson(BreadRules):
    def is_over(self) -> bool:
        return super().is_over() or self.case.count in self.arrived_at


class Limited(BreadRules):
    limit: int

    def is_over(self) -> bool:
        return super().is_over() or self.turn == self.limit


class Shifted(BreadRules):
    shift: int

    def answer(self) -> int:
        return super().answer() + self.shift


for limit in (10, 20, 30):
    tweak(f"ends-early/limit/{limit}", Limited, limit=limit)
tweak("minute-off/less", Shifted, shift=-1)
tweak("minute-off/more", Shifted, shift=1)
