"""The rules. Each is a method of its own, so that a mistake can replace one."""

from collections import Counter
from collections.abc import Iterable, Iterator, Mapping
from itertools import pairwise, product

from gridjudge import kit
from gridjudge.kit import Cell, borders, greatest, least, neighbours, regions
from gridjudge.problems.microbes.case import MicrobesCase, Rectangle

Pair = tuple[int, int]


def bounds(cells: Iterable[Cell]) -> Rectangle:
    xs, ys = zip(*cells, strict=True)
    return Rectangle(range(min(xs), max(xs) + 1), range(min(ys), max(ys) + 1))


class MicrobesRules(kit.Simulation[MicrobesCase]):
    dish = kit.Owners()
    # For the picture: the dish with the new colony just added, before any other vanishes or moves.
    poured = kit.Layer(watched=False)

    transfer = kit.Ranking(greatest("area"), least("number"), rule="order", mistake="transfer-order-wrong")

    def set_up(self) -> None:
        self.side, self.around = self.case.side, neighbours(self.case.extent)
        self.dish, self.poured = {}, {}
        self.scores: list[int] = []

    def step(self) -> Iterator[kit.Phase]:
        bitten = self.add(self.case.experiments[self.turn - 1].rectangle)
        self.poured = dict(self.dish)
        yield "add"
        self.remove_split(bitten)
        yield "split"
        self.move_all()
        yield "transfer"
        self.scores.append(self.score())
        yield "score"

    def answer(self) -> list[int]:
        return self.scores

    def colonies(self) -> dict[int, list[Cell]]:
        """In the order in which a scan of the dish meets them."""
        colonies: dict[int, list[Cell]] = {}
        for cell in sorted(self.dish):
            colonies.setdefault(self.dish[cell], []).append(cell)
        return colonies

    def cells_taken(self, rectangle: Rectangle) -> list[Cell]:
        return rectangle.cells

    def add(self, rectangle: Rectangle) -> Counter[int]:
        """Gives how many cells each older colony loses."""
        (xs, ys), cells = rectangle, self.cells_taken(rectangle)
        self.note("add", colony=self.turn, first=(xs[0], ys[0]), last=(xs[-1], ys[-1]), area=len(cells))
        bitten = Counter(self.dish[cell] for cell in cells if cell in self.dish)
        self.dish.update(dict.fromkeys(cells, self.turn))
        return bitten

    def pieces(self, cells: list[Cell]) -> list[list[Cell]]:
        return regions(dict.fromkeys(cells), self.around)

    def remove_split(self, bitten: Mapping[int, int]) -> None:
        colonies = self.colonies()
        for colony in sorted(bitten):
            pieces = self.pieces(colonies.get(colony, []))
            if not pieces:
                self.note("swallow", colony=colony)
                self.notice("swallowed")
            elif len(pieces) == 1:
                self.note("bite", colony=colony, lost=bitten[colony], area=len(pieces[0]))
            else:
                self.note("split", colony=colony, pieces=len(pieces))
                self.notice("split")
                self.fall_apart(pieces)

    def fall_apart(self, pieces: list[list[Cell]]) -> None:
        for piece in pieces:
            for cell in piece:
                del self.dish[cell]

    def weight(self, colony: int, cells: list[Cell]) -> int:
        return len(cells)

    def move_all(self) -> None:
        colonies = self.colonies()
        measures = {colony: (self.weight(colony, cells), colony) for colony, cells in colonies.items()}
        order = self.transfer.ordered(measures)
        if ties := [first for first, second in pairwise(order) if len(colonies[first]) == len(colonies[second])]:
            self.note("tie", colonies=ties)
        self.dish, self.taken = {}, 0
        for colony in order:
            self.move(colony, colonies[colony])

    def move(self, colony: int, cells: list[Cell]) -> None:
        xs, ys = self.frame(colony, cells)
        shape = [(x - xs.start, y - ys.start) for x, y in cells]
        if (corner := self.find_room(shape, len(xs), len(ys))) is None:
            self.no_room(colony, cells)
            return
        irregular, hugs = len(cells) < len(xs) * len(ys), corner in self.dish
        self.note("transfer", colony=colony, area=len(cells), corner=corner, irregular=irregular, hugs=hugs)
        self.put(colony, [(corner[0] + x, corner[1] + y) for x, y in shape])

    def frame(self, colony: int, cells: list[Cell]) -> Rectangle:
        return bounds(cells)

    def corners(self, width: int, height: int) -> Iterable[Cell]:
        """Where the lower left corner of a frame may go, the best first."""
        return product(range(self.side - width + 1), range(self.side - height + 1))

    def find_room(self, shape: list[Cell], width: int, height: int) -> Cell | None:
        needed, taken, side = self.as_bits(shape), self.taken, self.side
        return next(((x, y) for x, y in self.corners(width, height) if not needed << x * side + y & taken), None)

    def as_bits(self, cells: Iterable[Cell]) -> int:
        """With a bit for each cell, a whole shape is slid and tried at once."""
        return sum(1 << x * self.side + y for x, y in cells)

    def put(self, colony: int, cells: list[Cell]) -> None:
        self.dish.update(dict.fromkeys(cells, colony))
        self.taken |= self.as_bits(cells)

    def no_room(self, colony: int, cells: list[Cell]) -> None:
        self.note("drop", colony=colony, area=len(cells), is_new=colony == self.turn)
        self.notice("no-room")

    def touching(self) -> Mapping[Pair, int]:
        """Each pair of adjacent colonies, and how many sides of cells they share."""
        return borders(self.dish, self.around)

    def areas(self) -> Mapping[int, int]:
        return Counter(self.dish.values())

    def points(self, one_area: int, other_area: int, sides: int) -> int:
        return one_area * other_area

    def score(self) -> int:
        areas, total = self.areas(), 0
        for (one, other), sides in sorted(self.touching().items()):
            self.note("touch", colonies=[one, other], areas=[areas[one], areas[other]], sides=sides)
            total += self.points(areas[one], areas[other], sides)
        self.note("score", points=total)
        return total
