"""What solutions get wrong. Their sentences are in words.toml."""

from collections.abc import Iterable

from gridjudge.kit import Cell, Mistakes, Undefined
from gridjudge.problems.crane.case import CraneCase
from gridjudge.problems.crane.rules import CraneRules

MISTAKES = Mistakes(CraneRules, CraneCase.words)
variant, tweak = MISTAKES.variant, MISTAKES.tweak


@variant("empty-column/zero/always")
class TakesAZero(CraneRules):
    def grab(self, column: int) -> int | None:
        return super().grab(column) or 0


@variant("empty-column/zero/never-bursts")
class ZerosNeverBurst(TakesAZero):
    def is_a_pair(self, doll: int) -> bool:
        return doll > 0 and super().is_a_pair(doll)


@variant("empty-column/zero-pairs-with-floor")
class ZeroPairsWithTheFloor(CraneRules):
    """The basket starts with a 0 in it, or its top reads as 0 when it is empty."""

    def grab(self, column: int) -> int | None:
        if (doll := super().grab(column)) is None and not self.basket:
            self.vanished += self.per_burst
        return doll


class ZerosFromTheStart(CraneRules):
    """A column that is empty from the start is taken to hold this many dolls of kind 0."""

    zeros = 1

    def set_up(self) -> None:
        super().set_up()
        self.left = dict.fromkeys(range(1, self.case.side + 1), min(self.zeros, self.case.side))

    def grab(self, column: int) -> int | None:
        if self.case.board.at((self.case.side - 1, column - 1)) or not self.left[column]:
            return super().grab(column)
        self.left[column] -= 1
        return 0


tweak("empty-column/zero-from-the-start/one", ZerosFromTheStart)
tweak("empty-column/zero-from-the-start/full", ZerosFromTheStart, zeros=30)


@variant("empty-column/repeats")
class RepeatsTheLastDoll(CraneRules):
    last: int | None = None

    def grab(self, column: int) -> int | None:
        self.last = super().grab(column) or self.last
        return self.last


@variant("empty-column/stops")
class StopsAtAnEmptyColumn(CraneRules):
    def is_over(self) -> bool:
        return "empty-column" in self.noticed


@variant("doll-stays/always")
class DollStays(CraneRules):
    def lift(self, cell: Cell) -> int:
        return self.board[cell]


class DollSometimesStays(CraneRules):
    when_it_bursts = True

    def lift(self, cell: Cell) -> int:
        return self.board[cell] if self.is_a_pair(self.board[cell]) == self.when_it_bursts else super().lift(cell)


tweak("doll-stays/on-a-burst", DollSometimesStays)
tweak("doll-stays/without-a-burst", DollSometimesStays, when_it_bursts=False)


@variant("takes-whole-column/no-break")
class TakesTheWholeColumn(CraneRules):
    def grab(self, column: int) -> int | None:
        for _ in [cell for cell in self.reach(column) if cell in self.board]:
            if (doll := super().grab(column)) is not None:
                self.drop(doll)
        return None


@variant("wrong-doll/lowest")
class TakesTheLowest(CraneRules):
    def reach(self, column: int) -> Iterable[Cell]:
        return reversed(list(super().reach(column)))


@variant("wrong-doll/row-for-column")
class RowForColumn(CraneRules):
    def reach(self, column: int) -> Iterable[Cell]:
        return [(across, down) for down, across in super().reach(column)]


@variant("wrong-doll/next-column")
class NextColumn(CraneRules):
    def reach(self, column: int) -> Iterable[Cell]:
        if column == self.case.side:
            raise Undefined
        return super().reach(column + 1)


class RowsMissed(CraneRules):
    rows = slice(None)

    def reach(self, column: int) -> Iterable[Cell]:
        return list(super().reach(column))[self.rows]


tweak("row-missed/top", RowsMissed, rows=slice(1, None))
tweak("row-missed/bottom", RowsMissed, rows=slice(-1))


@variant("wrong-doll-bursts/first-equal")
class FirstEqualGoes(CraneRules):
    def burst(self, doll: int) -> None:
        self.basket.remove(doll)


@variant("wrong-doll-bursts/first-two-equal")
class FirstTwoEqualGo(CraneRules):
    def burst(self, doll: int) -> None:
        self.basket.append(doll)
        self.basket.remove(doll)
        self.basket.remove(doll)


@variant("wrong-doll-bursts/anywhere")
class PairsAnywhere(FirstEqualGoes):
    def is_a_pair(self, doll: int) -> bool:
        return doll in self.basket


@variant("wrong-doll-bursts/bottom")
class PairsWithTheBottom(FirstEqualGoes):
    def is_a_pair(self, doll: int) -> bool:
        return self.basket[:1] == [doll]


@variant("burst-leaves-a-doll/one")
class BurstLeavesOne(CraneRules):
    def burst(self, doll: int) -> None:
        pass


@variant("uncovered-doll-forgotten/no-chain")
class NoChain(CraneRules):
    def is_a_pair(self, doll: int) -> bool:
        return not self.was_uncovered and super().is_a_pair(doll)


@variant("lowest-pair-missed/needs-more")
class LowestPairMissed(CraneRules):
    def is_a_pair(self, doll: int) -> bool:
        return len(self.basket) > 1 and super().is_a_pair(doll)


@variant("last-move-missed/one-short")
class LastMoveMissed(CraneRules):
    def is_over(self) -> bool:
        return self.turn == self.case.count - 1 or super().is_over()
