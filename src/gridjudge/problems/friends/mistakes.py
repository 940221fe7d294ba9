"""What solutions get wrong. Their sentences are in words.toml."""

from collections.abc import Iterable

from gridjudge.kit import Cell, Mistakes, neighbours, regions
from gridjudge.problems.friends.case import FriendsCase
from gridjudge.problems.friends.rules import FriendsRules, square_at

MISTAKES = Mistakes(FriendsRules, FriendsCase.words)
variant, tweak = MISTAKES.variant, MISTAKES.tweak


@variant("fall-unfinished/one-cell")
class FallsOneCell(FriendsRules):
    def landings(self, rows: list[int]) -> list[int]:
        return [min(row + 1, rest) for row, rest in zip(rows, super().landings(rows), strict=True)]


class SweptDownwards(FriendsRules):
    """Each sweep from the top moves a block down for as long as the cell below it is empty."""

    sweeps = 1

    def landings(self, rows: list[int]) -> list[int]:
        for _ in range(self.sweeps):
            rows = [below - 1 for below in [self.case.m, *rows][: len(rows)]]
        return rows


tweak("fall-unfinished/one-sweep", SweptDownwards)
tweak("fall-unfinished/two-sweeps", SweptDownwards, sweeps=2)


@variant("fall-unfinished/lowest-gap")
class OnlyTheLowestGap(FriendsRules):
    def landings(self, rows: list[int]) -> list[int]:
        rests = super().landings(rows)
        gap = next((rest - row for row, rest in zip(rows, rests, strict=True) if row != rest), 0)
        return [min(row + gap, rest) for row, rest in zip(rows, rests, strict=True)]


class TopRowsStay(FriendsRules):
    staying = 1

    def landings(self, rows: list[int]) -> list[int]:
        return [row if row < self.staying else rest for row, rest in zip(rows, super().landings(rows), strict=True)]


tweak("fall-unfinished/top-row", TopRowsStay)
tweak("fall-unfinished/top-rows", TopRowsStay, staying=2)


@variant("fall-unfinished/bottom-row")
class BottomRowStaysEmpty(FriendsRules):
    def landings(self, rows: list[int]) -> list[int]:
        return [rest - (self.case.m - 1 not in rows) for rest in super().landings(rows)]


@variant("no-second-round/one-round")
class NothingFalls(FriendsRules):
    def fall(self) -> None:
        pass


class FallsOtherwise(FriendsRules):
    axis = 0
    forwards = True

    def fall(self) -> None:
        lines: dict[int, list[int]] = {}
        for cell in sorted(self.board):
            lines.setdefault(cell[1 - self.axis], []).append(self.board[cell])
        self.board = {}
        for line, blocks in lines.items():
            first = self.case.extent[self.axis] - len(blocks) if self.forwards else 0
            self.board |= {(line, at) if self.axis else (at, line): block for at, block in enumerate(blocks, first)}


tweak("falls-wrong-way/up", FallsOtherwise, forwards=False)
tweak("falls-wrong-way/left", FallsOtherwise, axis=1, forwards=False)
tweak("falls-wrong-way/right", FallsOtherwise, axis=1)


@variant("removed-too-soon/while-looking")
class RemovedWhileLooking(FriendsRules):
    def squares(self) -> list[Cell]:
        taken: set[Cell] = set()
        kept = []
        for corner in super().squares():
            if taken.isdisjoint(square_at(corner)):
                taken.update(square_at(corner))
                kept.append(corner)
        return kept


@variant("removed-too-soon/one-a-round")
class OneSquareARound(FriendsRules):
    def squares(self) -> list[Cell]:
        return super().squares()[:1]


@variant("counted-twice/four-a-square")
class FourASquare(FriendsRules):
    def counted(self, squares: list[Cell], blocks: set[Cell]) -> int:
        return 4 * len(squares)


@variant("total-overwritten/last-round")
class OnlyTheLastRound(FriendsRules):
    def remove(self, squares: list[Cell]) -> None:
        self.removed = 0
        super().remove(squares)


@variant("neighbours-removed/same-letter")
class WholeRegionGoes(FriendsRules):
    def doomed(self, squares: list[Cell]) -> set[Cell]:
        blocks = super().doomed(squares)
        found = regions(self.board, neighbours(self.case.extent))
        return {cell for region in found if not blocks.isdisjoint(region) for cell in region}


@variant("marks-kept/between-rounds")
class MarksKept(FriendsRules):
    marked: frozenset[Cell] = frozenset()

    def doomed(self, squares: list[Cell]) -> set[Cell]:
        self.marked |= super().doomed(squares)
        return set(self.marked)


class EdgeMissed(FriendsRules):
    axes: tuple[int, ...] = ()
    at_the_end = True

    def corners(self) -> Iterable[Cell]:
        lines = [(axis, self.case.extent[axis] - 2 if self.at_the_end else 0) for axis in self.axes]
        return [corner for corner in super().corners() if all(corner[axis] != line for axis, line in lines)]


for _name, _axes in (("row", (0,)), ("column", (1,)), ("lines", (0, 1))):
    tweak(f"edge-missed/last-{_name}", EdgeMissed, axes=_axes)
    tweak(f"edge-missed/first-{_name}", EdgeMissed, axes=_axes, at_the_end=False)


class ThreeAreEnough(FriendsRules):
    unchecked = 3

    def is_square(self, corner: Cell) -> bool:
        cells = [cell for at, cell in enumerate(square_at(corner)) if at != self.unchecked]
        return corner in self.board and len(set(map(self.board.get, cells))) == 1


for _at in (1, 2, 3):
    tweak(f"three-are-enough/{_at}", ThreeAreEnough, unchecked=_at)
