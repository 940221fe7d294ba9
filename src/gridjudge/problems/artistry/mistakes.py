"""What real solutions get wrong, beyond the slips that the kit derives. Their sentences are in words.toml."""

from collections import Counter
from collections.abc import Mapping
from itertools import product

from gridjudge.kit import (
    AROUND,
    DOWN,
    LEFT,
    RIGHT,
    SIDES,
    UP,
    Cell,
    Direction,
    Mistakes,
    Undefined,
    ahead,
    borders,
    clockwise,
    distances,
    neighbours,
    regions,
    turned,
)
from gridjudge.problems.artistry.case import ArtistryCase
from gridjudge.problems.artistry.rules import ArtistryRules, Edges, Group

MISTAKES = Mistakes(ArtistryRules, ArtistryCase.words)
variant, tweak = MISTAKES.variant, MISTAKES.tweak

_MOST_QUEUED = 100_000
_WAYS = {"up": UP, "right": RIGHT, "down": DOWN, "left": LEFT}


class Spreads(ArtistryRules):
    """Fills a group in other directions than the four."""

    ways: tuple[Direction, ...] = SIDES

    def find_groups(self) -> list[Group]:
        return regions(self.picture, neighbours(self.case.extent, self.ways))


tweak("wrong-groups/corners", Spreads, ways=tuple(AROUND))
tweak("groups-split/down-right", Spreads, ways=(DOWN, RIGHT))
for name, missing in _WAYS.items():
    tweak(f"groups-split/one-way/{name}", Spreads, ways=tuple(way for way in SIDES if way != missing))


@variant("wrong-groups/by-colour")
class GroupsByColour(ArtistryRules):
    def find_groups(self) -> list[Group]:
        groups: dict[int, Group] = {}
        for cell, colour in self.picture.items():
            groups.setdefault(colour, []).append(cell)
        return list(groups.values())


class MissesALine(ArtistryRules):
    """Its test of the bounds shuts out the first or the last row or column, in filling, in counting edges or both."""

    axis, line = 0, 0
    in_filling = in_counting = True

    def within_bounds(self) -> dict[Cell, list[Cell]]:
        outside = self.line % self.side
        return {cell: [step for step in self.around[cell] if step[self.axis] != outside] for cell in self.picture}

    def find_groups(self) -> list[Group]:
        return regions(self.picture, self.within_bounds()) if self.in_filling else super().find_groups()

    def shared_edges(self) -> Edges:
        return borders(self.owners(), self.within_bounds()) if self.in_counting else super().shared_edges()


for name, axis, line in (("top", 0, 0), ("left", 1, 0), ("bottom", 0, -1), ("right", 1, -1)):
    tweak(f"bounds-wrong/{name}/both", MissesALine, axis=axis, line=line)
    tweak(f"bounds-wrong/{name}/filling", MissesALine, axis=axis, line=line, in_counting=False)
    tweak(f"bounds-wrong/{name}/counting", MissesALine, axis=axis, line=line, in_filling=False)


class Miscounts(ArtistryRules):
    """Counts the first cell of a group once too seldom or too often."""

    extra, of_single_cells = 0, True

    def size(self, group: int) -> int:
        size = super().size(group)
        return size + self.extra * (self.of_single_cells or size > 1)


tweak("size-wrong/one-less", Miscounts, extra=-1)
tweak("size-wrong/one-more", Miscounts, extra=1)
tweak("size-wrong/start-twice", Miscounts, extra=1, of_single_cells=False)


@variant("size-wrong/single-is-none")
class LosesSingleCells(ArtistryRules):
    def size(self, group: int) -> int:
        return super().size(group) if len(self.groups[group]) > 1 else 0


@variant("size-wrong/queued-again")
class MarksOnLeavingTheQueue(ArtistryRules):
    """A cell is then queued once for each shortest path to it."""

    def find_groups(self) -> list[Group]:
        groups = super().find_groups()
        self.queued = [self.paths_in(group) for group in groups]
        if max(self.queued) > _MOST_QUEUED:
            raise Undefined
        return groups

    def paths_in(self, group: Group) -> int:
        steps = distances(group[0], self.around, set(group))
        paths: dict[Cell, int] = {}
        for cell, far in steps.items():
            paths[cell] = sum(paths[step] for step in self.around[cell] if steps.get(step) == far - 1) or 1
        return sum(paths.values())

    def size(self, group: int) -> int:
        return self.queued[group]


@variant("not-reset/sizes")
class KeepsSizes(ArtistryRules):
    def set_up(self) -> None:
        super().set_up()
        self.sizes: Counter[int] = Counter()

    def find_groups(self) -> list[Group]:
        groups = super().find_groups()
        self.sizes.update(dict(enumerate(map(len, groups))))
        return groups

    def size(self, group: int) -> int:
        return self.sizes[group]


@variant("not-reset/edges")
class KeepsEdges(ArtistryRules):
    def set_up(self) -> None:
        super().set_up()
        self.edges: Counter[tuple[int, int]] = Counter()

    def shared_edges(self) -> Edges:
        self.edges.update(super().shared_edges())
        return {pair: edges for pair, edges in self.edges.items() if max(pair) < len(self.groups)}


@variant("not-reset/score")
class KeepsTheScore(ArtistryRules):
    so_far = 0

    def add(self, score: int) -> None:
        self.so_far += score
        super().add(self.so_far)


@variant("not-reset/groups")
class KeepsGroups(ArtistryRules):
    def find_groups(self) -> list[Group]:
        return self.groups if self.turn > 1 else super().find_groups()


class CountsCells(ArtistryRules):
    """Counts the cells of one group that touch the other, however many edges each of them shares."""

    of_earlier = True

    def shared_edges(self) -> Edges:
        owners = self.owners()
        touching = {(cell, owners[cell], owners[step]) for cell in owners for step in self.around[cell]}
        pairs = ((own, other) if self.of_earlier else (other, own) for _, own, other in touching)
        return Counter(pair for pair in pairs if pair[0] < pair[1])


tweak("edges-miscounted/cells/earlier", CountsCells)
tweak("edges-miscounted/cells/later", CountsCells, of_earlier=False)


@variant("edges-miscounted/once")
class OnlyAsksIfTheyTouch(ArtistryRules):
    def shared_edges(self) -> Edges:
        return dict.fromkeys(super().shared_edges(), 1)


class Looks(ArtistryRules):
    """Looks from the earlier group of a pair for the later one in other directions than the four."""

    looks: tuple[Direction, ...] = SIDES

    def shared_edges(self) -> Edges:
        return borders(self.owners(), neighbours(self.case.extent, self.looks))


tweak("edges-miscounted/corners", Looks, looks=tuple(AROUND))
tweak("edges-missed/some-ways/down-right", Looks, looks=(DOWN, RIGHT))
for name, missing in _WAYS.items():
    tweak(f"edges-missed/some-ways/not-{name}", Looks, looks=tuple(way for way in SIDES if way != missing))


@variant("edges-missed/last-line")
class StopsALineShort(ArtistryRules):
    def shared_edges(self) -> Edges:
        owners, last = self.owners(), self.side - 1
        pairs = (
            (owners[cell], owners[ahead(cell, way)]) for cell in owners if last not in cell for way in (DOWN, RIGHT)
        )
        return Counter((min(pair), max(pair)) for pair in pairs if pair[0] != pair[1])


@variant("pairs-wrong/twice")
class CountsBothOrders(ArtistryRules):
    def harmony(self, one: int, other: int, edges: int) -> int:
        return 2 * super().harmony(one, other, edges)


@variant("pairs-wrong/itself")
class PairsAGroupWithItself(ArtistryRules):
    def shared_edges(self) -> Edges:
        owners = self.owners()
        inner = Counter((own, own) for cell, own in owners.items() for step in self.around[cell] if owners[step] == own)
        return {**super().shared_edges(), **inner}


class SkipsPairs(ArtistryRules):
    """Leaves out the pairs that hold all of these groups, by their places in the list."""

    places: tuple[int, ...] = ()

    def shared_edges(self) -> Edges:
        skipped = {place % len(self.groups) for place in self.places}
        return {pair: edges for pair, edges in super().shared_edges().items() if not skipped.issubset(pair)}


tweak("pairs-wrong/first-group", SkipsPairs, places=(0,))
tweak("pairs-wrong/last-group", SkipsPairs, places=(-1,))
tweak("pairs-wrong/last-pair", SkipsPairs, places=(-2, -1))


@variant("pairs-wrong/successive")
class SkipsSuccessiveGroups(ArtistryRules):
    def shared_edges(self) -> Edges:
        return {(one, other): edges for (one, other), edges in super().shared_edges().items() if other > one + 1}


@variant("harmony-wrong/sizes-multiplied")
class MultipliesSizes(ArtistryRules):
    def harmony(self, one: int, other: int, edges: int) -> int:
        return self.size(one) * self.size(other) * self.colour(one) * self.colour(other) * edges


@variant("harmony-wrong/colours-added")
class AddsColours(ArtistryRules):
    def harmony(self, one: int, other: int, edges: int) -> int:
        return (self.size(one) + self.size(other)) * (self.colour(one) + self.colour(other)) * edges


@variant("harmony-wrong/group-number")
class TakesNumbersForColours(ArtistryRules):
    def colour(self, group: int) -> int:
        return group + 1


class TakesOneGroupTwice(ArtistryRules):
    """Uses the size or the colour of one group of a pair for both."""

    of_size, which = True, 0

    def harmony(self, one: int, other: int, edges: int) -> int:
        pair, twice = (one, other), [(one, other)[self.which]] * 2
        sized, (first, second) = (twice, pair) if self.of_size else (pair, twice)
        return sum(map(self.size, sized)) * self.colour(first) * self.colour(second) * edges


for which, name in enumerate(("earlier", "later")):
    tweak(f"harmony-wrong/one-size/{name}", TakesOneGroupTwice, which=which)
    tweak(f"harmony-wrong/one-colour/{name}", TakesOneGroupTwice, which=which, of_size=False)


class TurnsTheCross(ArtistryRules):
    cross_quarters = -1

    def along_cross(self, cell: Cell) -> Cell:
        return turned(cell, (0, 0), self.side, self.cross_quarters)


class TurnsSquares(ArtistryRules):
    """Turns all the squares, or the `only` one, by another number of quarters."""

    quarters = 1
    only: int | None = None

    def within_square(self, cell: Cell, corner: Cell) -> Cell:
        is_meant = self.only is None or corner == self.corners()[self.only]
        return turned(cell, corner, self.half, self.quarters if is_meant else 1)


# These two pass through the same four pictures in opposite orders, so no answer tells them apart.
tweak("same-way/clockwise", TurnsTheCross, cross_quarters=1)
tweak("same-way/anticlockwise", TurnsSquares, quarters=-1)
tweak("cross-wrong/still", TurnsTheCross, cross_quarters=0)
tweak("squares-wrong/still", TurnsSquares, quarters=0)
for only in range(4):
    tweak(f"squares-wrong/one-still/{only}", TurnsSquares, quarters=0, only=only)


@variant("cross-wrong/mirrored/leading")
class ExchangesRowAndColumn(ArtistryRules):
    def along_cross(self, cell: Cell) -> Cell:
        return cell[1], cell[0]


@variant("cross-wrong/mirrored/other")
class ExchangesThemReversed(ArtistryRules):
    def along_cross(self, cell: Cell) -> Cell:
        return self.side - 1 - cell[1], self.side - 1 - cell[0]


@variant("cross-wrong/arms-reversed")
class CopiesArmsInReadingOrder(ArtistryRules):
    def along_cross(self, cell: Cell) -> Cell:
        row, column = super().along_cross(cell)
        if row == self.half:
            return row, column
        return (self.half - 1 - row if row < self.half else self.side + self.half - row), column


class MirrorsSquares(ArtistryRules):
    """Mirrors each square, and then turns it."""

    then = 0

    def within_square(self, cell: Cell, corner: Cell) -> Cell:
        return turned((corner[0] + cell[1] - corner[1], corner[1] + cell[0] - corner[0]), corner, self.half, self.then)


for then in range(4):
    tweak(f"squares-wrong/mirrored/{then}", MirrorsSquares, then=then)


@variant("squares-wrong/rim")
class TurnsOnlyTheRim(ArtistryRules):
    def within_square(self, cell: Cell, corner: Cell) -> Cell:
        on_rim = any(line - first in (0, self.half - 1) for line, first in zip(cell, corner, strict=True))
        return super().within_square(cell, corner) if on_rim else cell


@variant("squares-wrong/one-cell-on")
class ShiftsEachRing(ArtistryRules):
    """In a square of side 2, that is a quarter turn."""

    def within_square(self, cell: Cell, corner: Cell) -> Cell:
        last, way = self.half - 1, RIGHT
        place = cell[0] - corner[0], cell[1] - corner[1]
        ring = min(*place, *(last - line for line in place))
        for _ in range(4):
            if place[0] == ring and place[1] < last - ring:
                return ahead(cell, way)
            place, way = turned(place, (0, 0), self.half, -1), clockwise(way)
        return cell


@variant("squares-move/round")
class TurnsThePictureWhole(ArtistryRules):
    def within_square(self, cell: Cell, corner: Cell) -> Cell:
        return turned(cell, (0, 0), self.side)


@variant("squares-move/exchanged")
class ExchangesOffsets(ArtistryRules):
    def within_square(self, cell: Cell, corner: Cell) -> Cell:
        row, column = super().within_square(cell, corner)
        return row - corner[0] + corner[1], column - corner[1] + corner[0]


class TurnsInPlace(ArtistryRules):
    """Reads the picture that it is writing, for the cross or for the squares."""

    crosses = squares = True

    def turn_cross(self, old: Mapping[Cell, int]) -> None:
        super().turn_cross(self.picture if self.crosses else old)

    def turn_square(self, old: Mapping[Cell, int], corner: Cell) -> None:
        super().turn_square(self.picture if self.squares else old, corner)


tweak("overwritten/cross", TurnsInPlace, squares=False)
tweak("overwritten/squares", TurnsInPlace, crosses=False)


class LeavesBlank(ArtistryRules):
    """Rotates into a new board of zeros, and never writes the cells in these of its three bands of rows and columns."""

    blank: tuple[Cell, ...] = ()

    def rotate(self) -> None:
        super().rotate()
        bands = range(self.half), [self.half], range(self.half + 1, self.side)
        for down, across in self.blank:
            self.picture.update(dict.fromkeys(product(bands[down], bands[across]), 0))


_SQUARES = ((0, 0), (0, 2), (2, 0), (2, 2))
tweak("cells-lost/centre", LeavesBlank, blank=((1, 1),))
tweak("cells-lost/cross", LeavesBlank, blank=((0, 1), (1, 0), (1, 1), (1, 2), (2, 1)))
tweak("cells-lost/arms/row", LeavesBlank, blank=((1, 0), (1, 2)))
tweak("cells-lost/arms/column", LeavesBlank, blank=((0, 1), (2, 1)))
tweak("cells-lost/squares", LeavesBlank, blank=_SQUARES)
for number, square in enumerate(_SQUARES):
    tweak(f"cells-lost/square/{number}", LeavesBlank, blank=(square,))


@variant("rotation-lost/all")
class NeverRotates(ArtistryRules):
    def rotate(self) -> None:
        pass


@variant("rotation-lost/from-the-start")
class RotatesTheGivenPicture(ArtistryRules):
    def rotate(self) -> None:
        self.picture = self.case.picture.filled()
        super().rotate()


@variant("rotation-lost/third")
class SkipsTheThirdRotation(ArtistryRules):
    def rotate(self) -> None:
        if self.turn < self.rotations:
            super().rotate()


class AddsSome(ArtistryRules):
    counted: tuple[int, ...] = ()

    def add(self, score: int) -> None:
        super().add(score * (self.turn in self.counted))


tweak("round-count/not-first", AddsSome, counted=(2, 3, 4))
tweak("round-count/only-first", AddsSome, counted=(1,))
tweak("round-count/only-last", AddsSome, counted=(4,))
