"""What real solutions get wrong, beyond the slips that the kit derives. Their sentences are in words.toml."""

from collections.abc import Iterable
from itertools import takewhile

from gridjudge.kit import AROUND, SIDES, Cell, Mistakes, every_cell, neighbours
from gridjudge.problems.trees.case import MOST_TREES, WALL, TreesCase
from gridjudge.problems.trees.rules import TreesRules

MISTAKES = Mistakes(TreesRules, TreesCase.words)
variant, tweak = MISTAKES.variant, MISTAKES.tweak


@variant("growth-wrong/diagonals")
class GrowsByEight(TreesRules):
    def growth(self, cell: Cell) -> int:
        return len(self.trees.keys() & neighbours(self.case.extent, AROUND)[cell])


@variant("growth-wrong/walls")
class GrowsByWalls(TreesRules):
    def growth(self, cell: Cell) -> int:
        return super().growth(cell) + len(self.walls.intersection(self.beside[cell]))


@variant("growth-wrong/herbicide")
class GrowsByHerbicide(TreesRules):
    def growth(self, cell: Cell) -> int:
        return super().growth(cell) + len(self.herbicide.keys() & self.beside[cell])


class Neglects(TreesRules):
    """Takes only some counts for trees, as `> 1` or `<= 100` does."""

    counts = range(0)

    def growth(self, cell: Cell) -> int:
        near = (self.trees.get(other, 0) in self.counts for other in self.beside[cell])
        return sum(near) * (self.trees.get(cell, 0) in self.counts)

    def parents(self) -> Iterable[Cell]:
        return [cell for cell in super().parents() if self.trees[cell] in self.counts]


tweak("growth-wrong/single", Neglects, counts=range(2, 1 << 62))
tweak("hundred-as-limit/idle", Neglects, counts=range(1, MOST_TREES + 1))


@variant("hundred-as-limit/capped")
class CapsTheCount(TreesRules):
    def growth(self, cell: Cell) -> int:
        return min(super().growth(cell), MOST_TREES - self.trees.get(cell, 0))

    def gathered(self, gifts: list[int]) -> int:
        return min(super().gathered(gifts), MOST_TREES)


class SharesWith(TreesRules):
    """Divides by neighbours that get nothing as well."""

    idle = ""

    def gift(self, parent: Cell, free: int) -> int:
        grounds = [self.ground(cell) for cell in self.beside[parent] if cell not in self.trees]
        grounds += ["outside"] * (len(SIDES) - len(self.beside[parent]))
        return super().gift(parent, free + grounds.count(self.idle))


for idle in ("herbicide", "wall", "outside"):
    tweak(f"wrong-divisor/{idle}", SharesWith, idle=idle)


@variant("wrong-gift/before-growth")
class GivesFromLastYear(TreesRules):
    def gift(self, parent: Cell, free: int) -> int:
        return (self.trees[parent] - self.growth(parent)) // free


@variant("wrong-gift/at-least-one")
class AlwaysGives(TreesRules):
    def gift(self, parent: Cell, free: int) -> int:
        return max(1, super().gift(parent, free))


class InReadingOrder(TreesRules):
    def parents(self) -> Iterable[Cell]:
        return sorted(super().parents())


@variant("gifts-not-added/last")
class KeepsLastGift(InReadingOrder):
    def gathered(self, gifts: list[int]) -> int:
        return gifts[-1]


@variant("gifts-not-added/first")
class KeepsFirstGift(InReadingOrder):
    def gathered(self, gifts: list[int]) -> int:
        return next(filter(None, gifts), 0)


class SpreadsInPlace(TreesRules):
    young_spread = False

    def spread(self) -> None:
        for parent in every_cell(self.case.extent) if self.young_spread else sorted(self.parents()):
            if parent in self.trees and (free := self.free_cells().intersection(self.beside[parent])):
                self.sow(dict.fromkeys(free, self.gift(parent, len(free))), 1)


tweak("spread-in-place/taken", SpreadsInPlace)
tweak("spread-in-place/young", SpreadsInPlace, young_spread=True)


@variant("zero-is-wooded/always")
class KeepsZeros(TreesRules):
    def sow(self, totals: dict[Cell, int], givers: int) -> None:
        self.trees |= totals


class ListsZeros(TreesRules):
    """Has a list of wooded cells that takes in those given 0, beside a board on which they are still empty."""

    zeros: frozenset[Cell] = frozenset()

    def sow(self, totals: dict[Cell, int], givers: int) -> None:
        super().sow(totals, givers)
        self.zeros |= {cell for cell, count in totals.items() if not count}

    def fell(self, area: list[Cell]) -> int:
        self.zeros = self.zeros.difference(area, self.trees)
        return super().fell(area)


@variant("zero-is-wooded/grows")
class ZerosGrow(ListsZeros):
    def grow(self) -> None:
        super().grow()
        for cell in sorted(self.zeros):
            if gain := self.growth(cell):
                self.trees[cell] = gain


@variant("zero-is-wooded/chosen")
class ZerosAreChosen(ListsZeros):
    def candidates(self) -> Iterable[Cell]:
        return sorted(self.zeros.union(super().candidates()))


@variant("zero-is-wooded/listed")
class ZerosAreListed(ZerosGrow, ZerosAreChosen): ...


class SpraysFrom(TreesRules):
    centres: tuple[str, ...] = ()

    def candidates(self) -> Iterable[Cell]:
        cells = every_cell(self.case.extent) if self.trees else ()
        return [cell for cell in cells if cell in self.trees or self.ground(cell) in self.centres]


tweak("empty-centre/bare", SpraysFrom, centres=("empty",))
tweak("empty-centre/any", SpraysFrom, centres=("empty", "herbicide"))


class Passes(TreesRules):
    """Its rays run on through some grounds: while it counts, while it sprays, or both."""

    passed: tuple[str, ...] = ()
    counting, spraying, adds_felled = True, True, False

    def goes_on(self, cell: Cell) -> bool:
        return cell in self.trees or self.ground(cell) in self.passed

    def toll(self, centre: Cell) -> int:
        if not self.counting:
            return super().toll(centre)
        cells = (cell for line in self.lines[centre] for cell in takewhile(self.goes_on, line))
        return sum(self.trees.get(cell, 0) for cell in (centre, *cells))

    def stops(self, cell: Cell) -> bool:
        return not self.goes_on(cell) if self.spraying else super().stops(cell)

    def score(self, toll: int, felled: int) -> None:
        super().score(felled if self.adds_felled else toll, felled)


for name, passed in {
    "empty": ("empty", "herbicide"),
    "herbicide": ("herbicide",),
    "wall": ("wall",),
    "all": ("empty", "herbicide", "wall"),
}.items():
    tweak(f"ray-runs-on/{name}/always", Passes, passed=passed)
    tweak(f"ray-runs-on/{name}/counting", Passes, passed=passed, spraying=False)
    tweak(f"ray-runs-on/{name}/spraying", Passes, passed=passed, counting=False)
tweak("ray-runs-on/empty/adding", Passes, passed=("empty", "herbicide"), counting=False, adds_felled=True)


@variant("marker-counted/wall")
class AddsWalls(TreesRules):
    def toll(self, centre: Cell) -> int:
        return super().toll(centre) + WALL * sum(self.reached(line)[-1] in self.walls for line in self.lines[centre])


@variant("marker-counted/herbicide")
class AddsHerbicide(TreesRules):
    """Keeps herbicide on the board as minus its years, and takes any cell but 0 and a wall for trees."""

    def stops(self, cell: Cell) -> bool:
        return cell not in self.herbicide and super().stops(cell)

    def toll(self, centre: Cell) -> int:
        cells = (cell for line in self.lines[centre] for cell in takewhile(lambda one: not self.stops(one), line))
        return sum(self.trees.get(cell, 0) - self.herbicide.get(cell, 0) for cell in (centre, *cells))


class SparesTheEnd(TreesRules):
    spared: tuple[str, ...] = ()

    def area(self, centre: Cell) -> list[Cell]:
        first, *rest = super().area(centre)
        return [first, *(cell for cell in rest if cell in self.trees or self.ground(cell) not in self.spared)]


tweak("ray-end-unsprayed/any", SparesTheEnd, spared=("empty", "herbicide"))
tweak("ray-end-unsprayed/bare", SparesTheEnd, spared=("empty",))
tweak("herbicide-not-renewed/skipped", SparesTheEnd, spared=("herbicide",))


@variant("herbicide-not-renewed/kept")
class KeepsTheOldEnd(TreesRules):
    def years_for(self, cell: Cell) -> int:
        return self.herbicide.get(cell, 0) - 1 if self.herbicide.get(cell, 0) > 1 else super().years_for(cell)


@variant("herbicide-adds-up/left")
class AddsYears(TreesRules):
    def years_for(self, cell: Cell) -> int:
        return super().years_for(cell) + self.herbicide.get(cell, 1) - 1


@variant("centre-unsprayed/free")
class SparesTheCentre(TreesRules):
    def poison(self, area: list[Cell]) -> None:
        super().poison(area[1:])


@variant("wall-lost/sprayed")
class SpraysWallsAway(TreesRules):
    def poison(self, area: list[Cell]) -> None:
        self.walls = self.walls.difference(area)
        super().poison(area)


@variant("wall-lost/fades")
class WallsFade(TreesRules):
    def poison(self, area: list[Cell]) -> None:
        super().poison(area)
        self.walls = set()


class Lasts(TreesRules):
    more, by_range, fixed = 0, False, 0

    def set_up(self) -> None:
        super().set_up()
        self.lasting = (self.fixed or (self.case.reach if self.by_range else self.lasting)) + self.more


tweak("herbicide-time/short", Lasts, more=-1)
tweak("herbicide-time/long", Lasts, more=1)
tweak("herbicide-time/range", Lasts, by_range=True)
tweak("herbicide-time/one", Lasts, fixed=1)
tweak("herbicide-time/forever", Lasts, fixed=TreesCase.years.most)
tweak("herbicide-time/none", Lasts, more=-TreesCase.lasting.most)


class LastsUnevenly(TreesRules):
    """The chosen cell is written by a line of its own, with another number than the rays."""

    centre_more, rays_more = 0, 0

    def poison(self, area: list[Cell]) -> None:
        self.chosen = area[:1]
        super().poison(area)

    def years_for(self, cell: Cell) -> int:
        return super().years_for(cell) + (self.centre_more if cell in self.chosen else self.rays_more)


tweak("herbicide-time/centre", LastsUnevenly, centre_more=-1)
tweak("herbicide-time/rays", LastsUnevenly, rays_more=-1)


@variant("herbicide-time/together")
class ClearsAllAtOnce(TreesRules):
    def years_for(self, cell: Cell) -> int:
        return self.case.lasting - (self.turn - 1) % self.case.lasting


class Reaches(TreesRules):
    farther, always = 0, 0

    def set_up(self) -> None:
        super().set_up()
        self.reach = self.always or self.case.reach + self.farther


tweak("ray-shape/short", Reaches, farther=-1)
tweak("ray-shape/long", Reaches, farther=1)
tweak("ray-shape/endless", Reaches, always=TreesCase.side.most)
tweak("ray-shape/two", Reaches, always=2)
tweak("ray-shape/straight", TreesRules, ways=SIDES)


@variant("centre-miscounted/left-out")
class ChoosesByRays(TreesRules):
    def toll(self, centre: Cell) -> int:
        return super().toll(centre) - self.trees.get(centre, 0)

    def score(self, toll: int, felled: int) -> None:
        super().score(felled, felled)


class Remembers(TreesRules):
    """Keeps its best count and cell from year to year."""

    best: tuple[int, Cell] = (0, (0, 0))

    def area(self, centre: Cell) -> list[Cell]:
        self.best = self.toll(centre), centre
        return super().area(centre)


@variant("best-not-reset/count")
class KeepsTheRecord(Remembers):
    def spray(self) -> None:
        toll, centre = self.best
        if any(self.toll(cell) > toll for cell in self.candidates()):
            super().spray()
            return
        area = self.area(centre)
        self.best = toll, centre
        self.score(toll, self.fell(area))
        self.poison(area)


@variant("no-tree-left/repeats")
class AddsTheLastAgain(Remembers):
    def find_no_tree(self) -> None:
        self.killed += self.best[0]


@variant("no-tree-left/minus-one")
class AddsMinusOne(TreesRules):
    def find_no_tree(self) -> None:
        self.killed -= 1


class AddsACorner(TreesRules):
    corner = 0

    def find_no_tree(self) -> None:
        self.killed += min(0, self.case.board.flat[self.corner])


tweak("no-tree-left/corner/first", AddsACorner)
tweak("no-tree-left/corner/last", AddsACorner, corner=-1)
