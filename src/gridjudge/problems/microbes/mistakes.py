"""What real solutions get wrong, beyond the slips that the kit derives. Their sentences are in words.toml."""

from collections import Counter
from collections.abc import Iterable, Mapping
from itertools import permutations, product

from gridjudge.kit import AROUND, Cell, Direction, Mistakes, ahead, borders, every_cell, neighbours, regions
from gridjudge.problems.microbes.case import MicrobesCase, Rectangle
from gridjudge.problems.microbes.rules import MicrobesRules, Pair, bounds

MISTAKES = Mistakes(MicrobesRules, MicrobesCase.words)
variant, tweak = MISTAKES.variant, MISTAKES.tweak
_ONWARDS, _BACKWARDS = ((1, 0), (0, 1)), ((-1, 0), (0, -1))


@variant("rectangle-too-large/inclusive")
class IncludesTheFarCorner(MicrobesRules):
    def cells_taken(self, rectangle: Rectangle) -> list[Cell]:
        return Rectangle(*(range(span.start, min(self.side, span.stop + 1)) for span in rectangle)).cells


@variant("first-colony-lost/zero")
class NumbersFromZero(MicrobesRules):
    def cells_taken(self, rectangle: Rectangle) -> list[Cell]:
        return super().cells_taken(rectangle) if self.turn > 1 else []


@variant("overlap-wrong/old-stays")
class FillsOnlyEmptyCells(MicrobesRules):
    def cells_taken(self, rectangle: Rectangle) -> list[Cell]:
        return [cell for cell in super().cells_taken(rectangle) if cell not in self.dish]


@variant("overlap-wrong/old-dies")
class AnyBiteKills(MicrobesRules):
    def remove_split(self, bitten: Mapping[int, int]) -> None:
        self.dish = {cell: colony for cell, colony in self.dish.items() if colony not in bitten}


@variant("split-survives/whole")
class NeverFallsApart(MicrobesRules):
    def fall_apart(self, pieces: list[list[Cell]]) -> None:
        pass


@variant("split-survives/a-piece/first")
class KeepsTheFirstPiece(MicrobesRules):
    def fall_apart(self, pieces: list[list[Cell]]) -> None:
        super().fall_apart(pieces[1:])


@variant("split-survives/a-piece/last")
class KeepsTheLastPiece(MicrobesRules):
    def fall_apart(self, pieces: list[list[Cell]]) -> None:
        super().fall_apart(pieces[:-1])


@variant("split-survives/a-piece/largest")
class KeepsTheLargestPiece(MicrobesRules):
    def fall_apart(self, pieces: list[list[Cell]]) -> None:
        super().fall_apart(sorted(pieces, key=len, reverse=True)[1:])


@variant("split-survives/three/all")
class OnlyKnowsTwoPieces(MicrobesRules):
    def fall_apart(self, pieces: list[list[Cell]]) -> None:
        super().fall_apart(pieces if len(pieces) == 2 else [])


@variant("split-survives/three/third")
class ThirdPieceComesBack(MicrobesRules):
    """The second piece takes the colony off a list, and the third puts it on again."""

    def fall_apart(self, pieces: list[list[Cell]]) -> None:
        super().fall_apart(pieces[: len(pieces) - len(pieces) % 2])


@variant("split-survives/second")
class RemovesOneColonyOnly(MicrobesRules):
    last_split = 0

    def fall_apart(self, pieces: list[list[Cell]]) -> None:
        if self.last_split != self.turn:
            super().fall_apart(pieces)
        self.last_split = self.turn

    def remove_split(self, bitten: Mapping[int, int]) -> None:
        super().remove_split(dict.fromkeys(self.colonies(), 0))


@variant("joined-by-corners/pieces")
class JoinsDiagonally(MicrobesRules):
    def pieces(self, cells: list[Cell]) -> list[list[Cell]]:
        return regions(dict.fromkeys(cells), neighbours(self.case.extent, AROUND))


class SearchesSomeWays(MicrobesRules):
    ways: tuple[Direction, ...]
    y_first = False

    def pieces(self, cells: list[Cell]) -> list[list[Cell]]:
        scanned = sorted(cells, key=lambda cell: cell[::-1]) if self.y_first else cells
        return regions(dict.fromkeys(scanned), neighbours(self.case.extent, self.ways))


tweak("whole-colony-removed/two-ways", SearchesSomeWays, ways=_ONWARDS)
# A scan starts each search at its least x or y, so only a slip in a step back gets past the samples.
for (back, other), y_first in product(permutations(_BACKWARDS), (False, True)):
    detail = f"{'x' if back[0] else 'y'}{'-across' * y_first}"
    tweak(f"whole-colony-removed/three-ways/{detail}", SearchesSomeWays, ways=(*_ONWARDS, other), y_first=y_first)
    for slip, way in (("far", ahead(back, back)), ("down", ahead(back, other)), ("up", ahead(back, other, -1))):
        ways = (*_ONWARDS, other, way)
        tweak(f"whole-colony-removed/mistyped/{detail}-{slip}", SearchesSomeWays, ways=ways, y_first=y_first)


class KnowsFirstAreas(MicrobesRules):
    def first_area(self, colony: int) -> int:
        xs, ys = self.case.experiments[colony - 1].rectangle
        return len(xs) * len(ys)


@variant("stale-area/order", rule="order")
class OrdersByFirstArea(KnowsFirstAreas):
    def weight(self, colony: int, cells: list[Cell]) -> int:
        return self.first_area(colony)


@variant("stale-area/score")
class ScoresByFirstArea(KnowsFirstAreas):
    def areas(self) -> Mapping[int, int]:
        return {colony: self.first_area(colony) for colony in range(1, self.turn + 1)}


@variant("transfer-order-wrong/by-age")
class OrdersByAge(MicrobesRules):
    def weight(self, colony: int, cells: list[Cell]) -> int:
        return 0


@variant("transfer-order-wrong/smallest")
class SmallestFirst(MicrobesRules):
    def weight(self, colony: int, cells: list[Cell]) -> int:
        return -super().weight(colony, cells)


@variant("transfer-order-wrong/by-box")
class OrdersByBox(MicrobesRules):
    def weight(self, colony: int, cells: list[Cell]) -> int:
        return len(bounds(cells).cells)


@variant("transfer-order-wrong/by-scan-across")
class TiesGoByRowsOfY(MicrobesRules):
    """A board that is indexed [y][x] meets the colonies in another order."""

    def weight(self, colony: int, cells: list[Cell]) -> int:
        return super().weight(colony, cells) * self.side**2 - min(y * self.side + x for x, y in cells)


@variant("place-priority-wrong/y-first")
class SmallestYFirst(MicrobesRules):
    def corners(self, width: int, height: int) -> Iterable[Cell]:
        return sorted(super().corners(width, height), key=lambda corner: corner[::-1])


@variant("place-priority-wrong/greatest-y")
class StartsAtTheTop(MicrobesRules):
    def corners(self, width: int, height: int) -> Iterable[Cell]:
        return sorted(super().corners(width, height), key=lambda corner: (corner[0], -corner[1]))


@variant("place-priority-wrong/greatest-x")
class KeepsTheLastColumn(MicrobesRules):
    """A break that leaves only the inner loop."""

    def corners(self, width: int, height: int) -> Iterable[Cell]:
        return sorted(super().corners(width, height), key=lambda corner: (-corner[0], corner[1]))


class StopsShortOfTheEdge(MicrobesRules):
    margin: Cell

    def corners(self, width: int, height: int) -> Iterable[Cell]:
        return super().corners(width + self.margin[0], height + self.margin[1])


for axes, margin in (("both", (1, 1)), ("x", (1, 0)), ("y", (0, 1))):
    tweak(f"edge-not-used/{axes}", StopsShortOfTheEdge, margin=margin)


@variant("hollow-not-used/corner")
class NeedsAnEmptyCorner(MicrobesRules):
    def corners(self, width: int, height: int) -> Iterable[Cell]:
        return (corner for corner in super().corners(width, height) if corner not in self.dish)


@variant("hollow-not-used/box")
class NeedsAnEmptyBox(MicrobesRules):
    def find_room(self, shape: list[Cell], width: int, height: int) -> Cell | None:
        return super().find_room(every_cell((width, height)), width, height)


@variant("hollow-not-used/reserved")
class ReservesItsBox(NeedsAnEmptyBox):
    def put(self, colony: int, cells: list[Cell]) -> None:
        super().put(colony, cells)
        self.taken |= self.as_bits(bounds(cells).cells)


@variant("shape-changes/filled")
class GrowsToItsBox(MicrobesRules):
    def move(self, colony: int, cells: list[Cell]) -> None:
        super().move(colony, bounds(cells).cells)


@variant("stale-frame/first")
class KeepsItsFirstFrame(MicrobesRules):
    """Slides the rectangle that was added, though the colony may have lost whole lines of it."""

    def set_up(self) -> None:
        super().set_up()
        self.frames: dict[int, Rectangle] = {}

    def frame(self, colony: int, cells: list[Cell]) -> Rectangle:
        self.moving = colony
        return self.frames.setdefault(colony, bounds(cells))

    def find_room(self, shape: list[Cell], width: int, height: int) -> Cell | None:
        if corner := super().find_room(shape, width, height):
            self.frames[self.moving] = bounds([corner, ahead(corner, (width - 1, height - 1))])
        return corner


@variant("no-room-wrong/rest-lost")
class GivesUpAtAMisfit(MicrobesRules):
    given_up = 0

    def no_room(self, colony: int, cells: list[Cell]) -> None:
        self.given_up = self.turn

    def move(self, colony: int, cells: list[Cell]) -> None:
        if self.given_up != self.turn:
            super().move(colony, cells)


@variant("no-room-wrong/forced/in-place")
class MisfitStays(MicrobesRules):
    def no_room(self, colony: int, cells: list[Cell]) -> None:
        self.put(colony, cells)


@variant("no-room-wrong/forced/at-origin")
class MisfitGoesToTheOrigin(MicrobesRules):
    def no_room(self, colony: int, cells: list[Cell]) -> None:
        xs, ys = bounds(cells)
        self.put(colony, [(x - xs.start, y - ys.start) for x, y in cells])


@variant("scored-before-transfer/old-dish")
class ScoresTheOldDish(MicrobesRules):
    def move_all(self) -> None:
        self.old_dish = self.dish
        super().move_all()

    def touching(self) -> Mapping[Pair, int]:
        return borders(self.old_dish, self.around)

    def areas(self) -> Mapping[int, int]:
        return Counter(self.old_dish.values())


@variant("pair-counted-again/each-side")
class ScoresEachSide(MicrobesRules):
    def points(self, one_area: int, other_area: int, sides: int) -> int:
        return sides * super().points(one_area, other_area, sides)


@variant("pair-counted-again/twice")
class ScoresBothOrders(MicrobesRules):
    def points(self, one_area: int, other_area: int, sides: int) -> int:
        return 2 * super().points(one_area, other_area, sides)


class LooksOnwards(MicrobesRules):
    """Sees a pair from a cell to the next in x and in y."""

    def seen(self, cells: Iterable[Cell]) -> set[Pair]:
        pairs = ((self.dish.get(cell, 0), self.dish.get(ahead(cell, way), 0)) for cell in cells for way in _ONWARDS)
        return {pair for pair in pairs if all(pair)}


@variant("pair-counted-again/unsorted")
class KeepsUnsortedPairs(LooksOnwards):
    def touching(self) -> Mapping[Pair, int]:
        return {pair: 1 for pair in self.seen(self.dish) if pair[0] != pair[1]}


@variant("pair-missed/one-order")
class OnlySeesRisingPairs(LooksOnwards):
    def touching(self) -> Mapping[Pair, int]:
        return {pair: 1 for pair in self.seen(self.dish) if pair[0] < pair[1]}


@variant("pair-missed/last-lines")
class SkipsTheLastLines(LooksOnwards):
    def touching(self) -> Mapping[Pair, int]:
        pairs = self.seen(every_cell((self.side - 1, self.side - 1)))
        return {(min(pair), max(pair)): 1 for pair in pairs if pair[0] != pair[1]}


class LooksRoundTheBox(MicrobesRules):
    """Looks for neighbours only beyond these sides of the rectangle around each colony."""

    ways: tuple[Direction, ...]

    def touching(self) -> Mapping[Pair, int]:
        pairs = {}
        for colony, cells in self.colonies().items():
            xs, ys = bounds(cells)
            for x, y in (ahead(cell, way) for cell in cells for way in self.ways):
                if (other := self.dish.get((x, y))) and not (x in xs and y in ys):
                    pairs[min(colony, other), max(colony, other)] = 1
        return pairs


tweak("pair-missed/box/low-sides", LooksRoundTheBox, ways=_BACKWARDS)
tweak("pair-missed/box/high-sides", LooksRoundTheBox, ways=_ONWARDS)


@variant("false-pair/corners")
class TouchesDiagonally(MicrobesRules):
    def touching(self) -> Mapping[Pair, int]:
        return borders(self.dish, neighbours(self.case.extent, AROUND))


@variant("false-pair/wraps")
class TouchesAcrossTheEdge(MicrobesRules):
    """As an index of -1 does in Python."""

    def touching(self) -> Mapping[Pair, int]:
        side, dish = self.side, self.dish
        ends = [pair for at in range(side) for pair in (((0, at), (side - 1, at)), ((at, 0), (at, side - 1)))]
        pairs = [(dish[one], dish[other]) for one, other in ends if one in dish and other in dish]
        return {(min(pair), max(pair)): 1 for pair in pairs if pair[0] != pair[1]} | dict(super().touching())


@variant("not-reset/pairs")
class RemembersPairs(MicrobesRules):
    earlier: Mapping[Pair, int] = {}

    def touching(self) -> Mapping[Pair, int]:
        self.earlier = {**self.earlier, **super().touching()}
        return self.earlier


@variant("not-reset/score")
class AddsUpScores(MicrobesRules):
    def score(self) -> int:
        return super().score() + sum(self.scores[-1:])


@variant("score-formula-wrong/sum")
class AddsAreas(MicrobesRules):
    def points(self, one_area: int, other_area: int, sides: int) -> int:
        return one_area + other_area
