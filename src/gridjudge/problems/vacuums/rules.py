"""The rules. Each is a method of its own, so that a mistake can replace one."""

from collections.abc import Iterable, Iterator

from gridjudge import kit
from gridjudge.kit import DOWN, LEFT, RIGHT, UP, Cell, Choice, Direction, ahead, every_cell, least, opposite
from gridjudge.problems.vacuums.case import MOST_DUST, OBJECT, VacuumsCase


class VacuumsRules(kit.Simulation[VacuumsCase]):
    dust = kit.Layer()
    vacuums = kit.Places(VacuumsCase.count)
    total = kit.Tally(watched=False)

    target = kit.Ranking(least("distance"), least("row"), least("column"), rule="target")
    facings = kit.Order(RIGHT, DOWN, LEFT, UP, rule="facing", mistake="facing-order")
    suction = kit.Amount(20, rule="cleaning", others=[10, 19, 21])
    growth = kit.Amount(5, rule="build-up", others=[0, 4, 6])
    divisor = kit.Amount(10, rule="spread", others=[4, 5])

    def set_up(self) -> None:
        room = self.case.room
        self.around = kit.neighbours(self.case.extent)
        self.dust = {cell: room.at(cell) for cell in every_cell(room.extent) if room.at(cell) != OBJECT}
        self.vacuums = {number: vacuum.cell for number, vacuum in enumerate(self.case.vacuums, 1)}
        self.free = self.dust.keys() - self.vacuums.values()
        self.total = sum(self.dust.values())
        self.totals: list[int] = []

    def step(self) -> Iterator[kit.Phase]:
        yield from self.work()
        yield from self.settle()

    def answer(self) -> list[int]:
        return self.totals

    def unasked(self, name: str) -> Iterable[Cell]:
        return self.case.room.where(OBJECT)

    def work(self) -> Iterator[kit.Phase]:
        self.dusty = {cell for cell, dust in self.dust.items() if dust > 0}
        for vacuum in self.working_order():
            self.move(vacuum)
            yield "move", vacuum
        for vacuum in self.working_order():
            self.clean(vacuum)
            yield "clean", vacuum

    def settle(self) -> Iterator[kit.Phase]:
        self.build_up()
        yield "build-up"
        self.spread()
        self.report()
        yield "spread"

    def working_order(self) -> Iterable[int]:
        return self.vacuums

    def move(self, vacuum: int) -> None:
        start = self.vacuums[vacuum]
        if self.is_content(start):
            self.stay(vacuum)
        elif found := self.search(start):
            self.travel(vacuum, self.choose(vacuum, found))
        else:
            self.give_up(vacuum)

    def is_content(self, cell: Cell) -> bool:
        return cell in self.dusty

    def search(self, start: Cell) -> dict[Cell, int]:
        """The nearest dusty cells, with their distance."""
        return kit.nearest(start, self.around, self.passable(), self.wanted()) if self.dusty else {}

    def passable(self) -> set[Cell]:
        return self.free

    def wanted(self) -> set[Cell]:
        return self.dusty

    def choose(self, vacuum: int, found: dict[Cell, int]) -> Cell:
        choice = self.target.choose({cell: (steps, *cell) for cell, steps in found.items()})
        start, cell = self.vacuums[vacuum], choice.winner
        detour = found[cell] > kit.manhattan(start, cell)
        self.note("target", vacuum=vacuum, start=start, cell=cell, distance=found[cell], detour=detour, choice=choice)
        return cell

    def travel(self, vacuum: int, cell: Cell) -> None:
        self.free.add(self.vacuums[vacuum])
        self.free.discard(cell)
        self.vacuums[vacuum] = cell

    def stay(self, vacuum: int) -> None:
        self.note("stay", vacuum=vacuum, cell=self.vacuums[vacuum])

    def give_up(self, vacuum: int) -> None:
        self.note("stuck", vacuum=vacuum, cell=self.vacuums[vacuum], cut_off=bool(self.dusty))
        self.notice("nothing-in-reach")

    def clean(self, vacuum: int) -> None:
        cell = self.vacuums[vacuum]
        choice = self.face(cell)
        cells = self.cleaned_cells(cell, choice.winner)
        capped = any(self.dust[one] > self.suction for one in cells)
        removed = sum(map(self.suck, cells))
        self.note(
            "clean", vacuum=vacuum, cell=cell, direction=choice.winner, dust=removed, capped=capped, choice=choice
        )

    def face(self, cell: Cell) -> Choice[Direction]:
        way, _, rival = self.facings.nearest({way: -self.worth(cell, way) for way in self.facings})
        # Directions that leave no dust behind all clean the same, so a tie among them is not worth telling.
        matters = rival and self.dust.get(ahead(cell, opposite(way)))
        return Choice(way, "order", rival) if matters else Choice(way, "dust")

    def worth(self, cell: Cell, way: Direction) -> int:
        return sum(self.gain(one) for one in self.reach(cell, way))

    def gain(self, cell: Cell) -> int:
        return min(self.dust[cell], self.suction)

    def reach(self, cell: Cell, way: Direction) -> list[Cell]:
        behind = ahead(cell, opposite(way))
        return [one for one in (cell, *self.around[cell]) if one != behind and one in self.dust]

    def cleaned_cells(self, cell: Cell, way: Direction) -> list[Cell]:
        return self.reach(cell, way)

    def suck(self, cell: Cell) -> int:
        removed = min(self.dust[cell], self.suction)
        self.dust[cell] -= removed
        return removed

    def build_up(self) -> None:
        cells = self.growing()
        for cell in cells:
            self.dust[cell] += self.growth
        self.note("grow", count=len(cells), dust=len(cells) * self.growth)

    def growing(self) -> list[Cell]:
        return [cell for cell, dust in self.dust.items() if dust > 0]

    def spread(self) -> None:
        shares = {cell: share for cell in self.receiving() if (share := self.share(self.beside(cell)))}
        for cell, share in shares.items():
            self.dust[cell] += share
        under_vacuum = not shares.keys() <= self.free
        self.note("spread", count=len(shares), dust=sum(shares.values()), under_vacuum=under_vacuum)

    def receiving(self) -> Iterable[Cell]:
        return [cell for cell, dust in self.dust.items() if not dust]

    def beside(self, cell: Cell) -> list[int]:
        return [self.dust.get(one, 0) for one in self.around[cell]]

    def share(self, amounts: list[int]) -> int:
        return sum(amounts) // self.divisor

    def report(self) -> None:
        self.total = self.count_dust()
        self.totals.append(self.total)
        self.note("total", total=self.total)
        if not self.total:
            self.notice("all-clean")

    def count_dust(self) -> int:
        return sum(self.dust.values())

    def restarted(self, rest: VacuumsCase) -> VacuumsCase:
        """Only a like game, since an input has no dust under a vacuum and none above the limit."""
        held = [min(self.dust.get(cell, OBJECT), MOST_DUST) for cell in every_cell(self.case.extent)]
        room = kit.as_rows(held, self.case.side)
        for row, column in self.vacuums.values():
            room[row][column] = 0
        return rest.replace(room=room, vacuums=[(cell,) for cell in self.vacuums.values()])
