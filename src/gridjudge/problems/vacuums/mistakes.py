"""What solutions are likely to get wrong, beyond the slips that the kit derives. Their sentences are in words.toml."""

from collections.abc import Iterable, Iterator
from itertools import product

from gridjudge import kit
from gridjudge.kit import DOWN, LEFT, RIGHT, UP, Cell, Choice, Direction, Mistakes, Phase, ahead, manhattan
from gridjudge.problems.vacuums.case import MOST_DUST, OBJECT, VacuumsCase
from gridjudge.problems.vacuums.rules import VacuumsRules

MISTAKES = Mistakes(VacuumsRules, VacuumsCase.words)
variant, tweak = MISTAKES.variant, MISTAKES.tweak

# Which cell is met first depends on a program's own search, so `first-found` has the usual ones.
for _slip in ("first", "last", "min-row-first", "min-row-last", "min-column-first", "min-column-last"):
    MISTAKES.drop(f"target-wrong/target-{_slip}")


class TakesFirstFound(VacuumsRules):
    ways: tuple[Direction, ...]

    def search(self, start: Cell) -> dict[Cell, int]:
        around, self.around = self.around, kit.neighbours(self.case.extent, self.ways)
        found = super().search(start)
        self.around = around
        return dict(list(found.items())[:1])


for _ways in (
    (UP, LEFT, RIGHT, DOWN),
    (UP, LEFT, DOWN, RIGHT),
    (UP, RIGHT, DOWN, LEFT),
    (UP, DOWN, LEFT, RIGHT),
    (RIGHT, DOWN, LEFT, UP),
):
    tweak(f"first-found/{'-'.join(kit.DIRECTION_NAMES[way] for way in _ways)}", TakesFirstFound, ways=_ways)


@variant("wrong-distance/straight")
class MeasuresStraight(VacuumsRules):
    def candidates(self, start: Cell) -> Iterable[Cell]:
        return self.wanted() & self.free

    def search(self, start: Cell) -> dict[Cell, int]:
        return {cell: manhattan(start, cell) for cell in self.candidates(start)}


@variant("wrong-distance/reachable")
class MeasuresStraightInReach(MeasuresStraight):
    def candidates(self, start: Cell) -> Iterable[Cell]:
        return self.wanted() & kit.distances(start, self.around, self.passable()).keys()


@variant("wrong-distance/objects")
class CrossesObjects(VacuumsRules):
    def passable(self) -> set[Cell]:
        return super().passable() | set(self.case.room.where(OBJECT))


@variant("vacuums-do-not-block/passed")
class PassesVacuums(VacuumsRules):
    def passable(self) -> set[Cell]:
        return super().passable() | set(self.vacuums.values())

    def wanted(self) -> set[Cell]:
        return super().wanted() & self.free


@variant("vacuums-do-not-block/shared")
class SharesCells(VacuumsRules):
    def passable(self) -> set[Cell]:
        return super().passable() | set(self.vacuums.values())


@variant("stale-places/round")
class SeesTheRoundsStart(VacuumsRules):
    def work(self) -> Iterator[Phase]:
        self.free = self.dust.keys() - self.vacuums.values()
        return super().work()

    def travel(self, vacuum: int, cell: Cell) -> None:
        self.vacuums[vacuum] = cell


@variant("stale-places/for-good")
class NeverFreesACell(VacuumsRules):
    def travel(self, vacuum: int, cell: Cell) -> None:
        start = self.vacuums[vacuum]
        super().travel(vacuum, cell)
        self.free.discard(start)


@variant("stale-places/for-the-round")
class FreesCellsLater(NeverFreesACell):
    def work(self) -> Iterator[Phase]:
        self.free = self.dust.keys() - self.vacuums.values()
        return super().work()


@variant("vacuums-do-not-block/moved")
class NewCellStaysFree(VacuumsRules):
    def travel(self, vacuum: int, cell: Cell) -> None:
        super().travel(vacuum, cell)
        self.free.add(cell)


@variant("vacuums-do-not-block/stayed")
class StayingFreesTheCell(VacuumsRules):
    def stay(self, vacuum: int) -> None:
        super().stay(vacuum)
        self.free.add(self.vacuums[vacuum])


@variant("nothing-in-reach/idle")
class IdlesWhenStuck(VacuumsRules):
    def clean(self, vacuum: int) -> None:
        if self.vacuums[vacuum] in self.dusty:
            super().clean(vacuum)


@variant("nothing-in-reach/removed")
class DropsOutWhenStuck(VacuumsRules):
    def working_order(self) -> Iterable[int]:
        return list(super().working_order())

    def give_up(self, vacuum: int) -> None:
        super().give_up(vacuum)
        self.free.add(self.vacuums.pop(vacuum))


@variant("leaves-dust/always")
class AlwaysMovesOn(VacuumsRules):
    def is_content(self, cell: Cell) -> bool:
        return False

    def search(self, start: Cell) -> dict[Cell, int]:
        dusty, self.dusty = self.dusty, self.dusty - {start}
        found = super().search(start)
        self.dusty = dusty
        return found


@variant("work-order/each-in-turn")
class CleansOnArrival(VacuumsRules):
    def work(self) -> Iterator[Phase]:
        for vacuum in self.working_order():
            self.dusty = {cell for cell, dust in self.dust.items() if dust > 0}
            self.move(vacuum)
            self.clean(vacuum)
            yield "clean", vacuum


@variant("work-order/by-cell")
class WorksInReadingOrder(VacuumsRules):
    def working_order(self) -> Iterable[int]:
        return sorted(super().working_order(), key=self.vacuums.__getitem__)


@variant("work-order/at-once")
class AllChooseFirst(VacuumsRules):
    def work(self) -> Iterator[Phase]:
        self.before = dict(self.dust)
        return super().work()

    def face(self, cell: Cell) -> Choice[Direction]:
        dust, self.dust = self.dust, self.before
        choice = super().face(cell)
        self.dust = dust
        return choice


@variant("worth-uncapped/cells")
class ComparesAllTheDust(VacuumsRules):
    def gain(self, cell: Cell) -> int:
        return self.dust[cell]


@variant("wrong-facing/ahead")
class ComparesTheCellAhead(VacuumsRules):
    def worth(self, cell: Cell, way: Direction) -> int:
        return self.gain(front) if (front := ahead(cell, way)) in self.dust else 0


@variant("wrong-facing/open")
class NeverFacesAWall(VacuumsRules):
    def worth(self, cell: Cell, way: Direction) -> int:
        return super().worth(cell, way) if ahead(cell, way) in self.dust else -1


@variant("wrong-cells/behind")
class CleansAllRound(VacuumsRules):
    def cleaned_cells(self, cell: Cell, way: Direction) -> list[Cell]:
        return list({*super().cleaned_cells(cell, way), *super().cleaned_cells(cell, kit.opposite(way))})


@variant("wrong-cells/own")
class SkipsItsOwnCell(VacuumsRules):
    def cleaned_cells(self, cell: Cell, way: Direction) -> list[Cell]:
        return [one for one in super().cleaned_cells(cell, way) if one != cell]


@variant("wrong-cells/occupied")
class SkipsOtherVacuums(VacuumsRules):
    def reach(self, cell: Cell, way: Direction) -> list[Cell]:
        return [one for one in super().reach(cell, way) if one == cell or one in self.free]


class MistypedT(VacuumsRules):
    """The four Ts are typed out as offsets, and one of them has a wrong number."""

    mistyped: Direction
    offsets: list[Direction]

    def reach(self, cell: Cell, way: Direction) -> list[Cell]:
        if way != self.mistyped:
            return super().reach(cell, way)
        return [one for offset in self.offsets if (one := ahead(cell, offset)) in self.dust]


def _typos(way: Direction) -> Iterator[list[Direction]]:
    offsets = [(0, 0), way, kit.clockwise(way), kit.clockwise(way, -1)]
    for at, (down, right) in enumerate(offsets):
        for typo in product((-1, 0, 1), (-1, 0, 1)):
            if (typo[0] == down) != (typo[1] == right):
                yield [*offsets[:at], typo, *offsets[at + 1 :]]


for _way in kit.SIDES:
    for _number, _offsets in enumerate(_typos(_way), 1):
        tweak(f"one-shape-wrong/{kit.DIRECTION_NAMES[_way]}/{_number}", MistypedT, mistyped=_way, offsets=_offsets)


@variant("wrong-removal/all")
class RemovesEverything(VacuumsRules):
    def suck(self, cell: Cell) -> int:
        removed, self.dust[cell] = self.dust[cell], 0
        return removed


@variant("object-cleaned/erased")
class ErasesObjects(VacuumsRules):
    def cleaned_cells(self, cell: Cell, way: Direction) -> list[Cell]:
        for one in self.around[cell]:
            if one not in self.dust and one != ahead(cell, kit.opposite(way)):
                self.dust[one] = 0
                self.free.add(one)
        return super().cleaned_cells(cell, way)


@variant("vacuum-shields-cell/build-up", rule="build-up")
class NoGrowthUnderVacuums(VacuumsRules):
    def growing(self) -> list[Cell]:
        return [cell for cell in super().growing() if cell in self.free]


@variant("vacuum-shields-cell/spread")
class NoSpreadUnderVacuums(VacuumsRules):
    def receiving(self) -> Iterable[Cell]:
        return (cell for cell in super().receiving() if cell in self.free)


@variant("wrong-build-up/clean")
class CleanCellsGrow(VacuumsRules):
    def growing(self) -> list[Cell]:
        return list(self.dust)


@variant("wrong-build-up/capped")
class DustStopsAtTheLimit(VacuumsRules):
    def build_up(self) -> None:
        super().build_up()
        self.dust = {cell: min(dust, MOST_DUST) for cell, dust in self.dust.items()}


@variant("spread-too-early/first")
class SpreadsFirst(VacuumsRules):
    def settle(self) -> Iterator[Phase]:
        self.spread()
        self.build_up()
        self.report()
        yield "spread"


@variant("spread-too-early/old-amounts")
class SpreadsOldAmounts(VacuumsRules):
    def beside(self, cell: Cell) -> list[int]:
        return [dust - self.growth * (dust > 0) for dust in super().beside(cell)]


@variant("spread-in-place/reading-order")
class SpreadsInPlace(VacuumsRules):
    def spread(self) -> None:
        for cell in sorted(self.receiving()):
            self.dust[cell] += self.share(self.beside(cell))


@variant("wrong-share/each")
class DividesEach(VacuumsRules):
    def share(self, amounts: list[int]) -> int:
        return sum(dust // self.divisor for dust in amounts if dust > 0)


@variant("wrong-share/rounded")
class RoundsToNearest(VacuumsRules):
    def share(self, amounts: list[int]) -> int:
        return round(sum(amounts) / self.divisor)


@variant("wrong-share/diagonal")
class SpreadsFromCorners(VacuumsRules):
    def beside(self, cell: Cell) -> list[int]:
        return [self.dust.get(ahead(cell, way), 0) for way in kit.AROUND]


@variant("dusty-cells-receive/added")
class SpreadsEverywhere(VacuumsRules):
    def receiving(self) -> Iterable[Cell]:
        return list(self.dust)


@variant("object-counted/spread", rule="spread")
class ObjectsLowerTheShare(VacuumsRules):
    def beside(self, cell: Cell) -> list[int]:
        amounts = super().beside(cell)
        objects = sum(one not in self.dust for one in self.around[cell])
        return [*amounts, -min(objects, sum(amounts))]


@variant("object-counted/total")
class ObjectsLowerTheTotal(VacuumsRules):
    def count_dust(self) -> int:
        return super().count_dust() - (self.case.side**2 - len(self.dust))


@variant("ends-early/after-zero")
class StopsAtZero(VacuumsRules):
    def is_over(self) -> bool:
        return self.totals[-1:] == [0]


@variant("ends-early/before-zero")
class NeverPrintsZero(StopsAtZero):
    def answer(self) -> list[int]:
        return [total for total in super().answer() if total]


@variant("one-total/last")
class PrintsTheLastTotal(VacuumsRules):
    def answer(self) -> list[int]:
        return super().answer()[-1:]
