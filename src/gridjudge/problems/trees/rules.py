"""The rules. Each is a method of its own, so that a mistake can replace one."""

from collections.abc import Iterable, Iterator
from functools import cached_property, lru_cache

from gridjudge import kit
from gridjudge.kit import Cell, Direction, Extent, every_cell, greatest, least, neighbours, ray
from gridjudge.problems.trees.case import MOST_TREES, WALL, TreesCase

Line = list[Cell]


@lru_cache(maxsize=128)
def _lines(extent: Extent, ways: tuple[Direction, ...], reach: int) -> dict[Cell, list[Line]]:
    return {cell: [line for way in ways if (line := ray(cell, way, extent, reach))] for cell in every_cell(extent)}


class TreesRules(kit.Simulation[TreesCase]):
    trees = kit.Layer(spent=True)
    """Only wooded cells are in it."""
    herbicide = kit.Layer(watched=False)
    """For how many more years each cell is barred."""
    killed = kit.Tally()

    centre = kit.Ranking(greatest("trees"), least("row"), least("column"), rule="choice")
    ways: tuple[Direction, ...] = ((-1, -1), (-1, 1), (1, -1), (1, 1))

    def set_up(self) -> None:
        self.reach, self.lasting = min(self.case.reach, self.case.side), self.case.lasting
        self.beside = neighbours(self.case.extent)
        self.walls = set(self.case.board.where(WALL))
        self.trees = {cell: count for cell, count in self.case.board.filled().items() if count > 0}
        self.herbicide = {}
        self.killed = 0

    def step(self) -> Iterator[kit.Phase]:
        self.grow()
        yield "grow"
        self.spread()
        yield "spread"
        self.spray()
        yield "spray"

    def answer(self) -> int:
        return self.killed

    def grow(self) -> None:
        gains = {cell: gain for cell in self.trees if (gain := self.growth(cell))}
        for cell, gain in gains.items():
            self.trees[cell] += gain
        if gains:
            self.note("grow", count=len(gains), gain=sum(gains.values()), most=max(gains.values()))

    def growth(self, cell: Cell) -> int:
        return len(self.trees.keys() & self.beside[cell])

    def spread(self) -> None:
        gifts: dict[Cell, list[int]] = {}
        free = self.free_cells()
        for parent in self.parents():
            if not free.isdisjoint(self.beside[parent]):
                cells = free.intersection(self.beside[parent])
                gift = self.gift(parent, len(cells))
                for cell in cells:
                    gifts.setdefault(cell, []).append(gift)
        if barred := {cell for cell in self.herbicide if not self.trees.keys().isdisjoint(self.beside[cell])}:
            self.note("barred", cells=barred)
        if gifts:
            self.sow({cell: self.gathered(given) for cell, given in gifts.items()}, max(map(len, gifts.values())))

    def parents(self) -> Iterable[Cell]:
        return self.trees

    def free_cells(self) -> set[Cell]:
        return set(self.lines).difference(self.trees, self.walls, self.herbicide)

    def gift(self, parent: Cell, free: int) -> int:
        return self.trees[parent] // free

    def gathered(self, gifts: list[int]) -> int:
        return sum(gifts)

    def sow(self, totals: dict[Cell, int], givers: int) -> None:
        """`givers` is the most cells that gave to any one."""
        if sown := {cell: count for cell, count in totals.items() if count}:
            self.trees |= sown
            self.note("spread", cells=set(sown), gain=sum(sown.values()), givers=givers)
        if len(sown) < len(totals):
            self.note("nothing", cells=totals.keys() - sown.keys())
            self.notice("zero-gift")

    def spray(self) -> None:
        measures = {cell: (self.toll(cell), *cell) for cell in self.candidates()}
        area: list[Cell] = []
        if measures:
            choice = self.centre.choose(measures)
            toll, tallest = measures[choice.winner][0], max(self.trees.values(), default=0)
            self.note("centre", cell=choice.winner, trees=toll, tallest=tallest, choice=choice)
            area = self.area(choice.winner)
            self.score(toll, self.fell(area))
        else:
            self.find_no_tree()
        self.poison(area)

    def candidates(self) -> Iterable[Cell]:
        return sorted(self.trees)

    @cached_property
    def lines(self) -> dict[Cell, list[Line]]:
        """The cells that each ray from a cell would cross if nothing stopped it."""
        return _lines(self.case.extent, self.ways, self.reach)

    def toll(self, centre: Cell) -> int:
        """How many trees a spray here would kill."""
        trees = self.trees
        total = trees.get(centre, 0)
        for line in self.lines[centre]:
            for cell in line:
                if cell not in trees:
                    break
                total += trees[cell]
        return total

    def area(self, centre: Cell) -> list[Cell]:
        cells = [centre]
        for line in self.lines[centre]:
            reached = self.reached(line)
            self.note("ray", start=centre, cells=reached, end=self.what_ends(reached))
            cells += reached
        return cells

    def reached(self, line: Line) -> list[Cell]:
        """A ray takes in the cell that stops it."""
        for length, cell in enumerate(line, 1):
            if self.stops(cell):
                return line[:length]
        return line

    def stops(self, cell: Cell) -> bool:
        return cell not in self.trees

    def what_ends(self, reached: list[Cell]) -> str:
        if reached[-1] in self.trees:
            return "range" if len(reached) == self.reach else "edge"
        return self.ground(reached[-1])

    def ground(self, cell: Cell) -> str:
        """What a cell with no trees is."""
        return "wall" if cell in self.walls else "herbicide" if cell in self.herbicide else "empty"

    def fell(self, area: list[Cell]) -> int:
        felled = {cell: self.trees.pop(cell) for cell in area if cell in self.trees}
        self.note("kill", cells=list(felled), counts=list(felled.values()))
        return sum(felled.values())

    def score(self, toll: int, felled: int) -> None:
        """By the rules the two are equal. They differ for a program that counts one area and sprays another."""
        self.killed += toll

    def find_no_tree(self) -> None:
        self.note("bare")
        self.notice("no-trees")

    def poison(self, area: list[Cell]) -> None:
        """The older herbicide has served for this year."""
        sprayed = {cell: years for cell in area if cell not in self.walls and (years := self.years_for(cell)) > 0}
        if cleared := {cell for cell, left in self.herbicide.items() if left == 1 and cell not in sprayed}:
            self.note("clear", cells=cleared)
        self.herbicide = {cell: left - 1 for cell, left in self.herbicide.items() if left > 1} | sprayed

    def years_for(self, cell: Cell) -> int:
        return self.lasting

    def restarted(self, rest: TreesCase) -> TreesCase | None:
        """An input has no herbicide and at most 100 trees a cell, so this game is only like the rest of the old one."""
        cells = dict.fromkeys(self.walls, WALL) | {cell: min(n, MOST_TREES) for cell, n in self.trees.items()}
        return rest.replace(board=TreesRules.trees.as_json(cells, rest)) if self.trees else None
