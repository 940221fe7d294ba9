"""Mistakes in what the seeker sees, in taking runners out, and in the score."""

from collections.abc import Iterator
from itertools import accumulate, takewhile

from gridjudge.kit import LEFT, UP, Cell, Undefined, ahead, inside, ray
from gridjudge.problems.seeker.mistakes.known import variant
from gridjudge.problems.seeker.rules import SeekerRules


@variant("sight-length/to-the-edge")
class SeesToTheEdge(SeekerRules):
    def line_of_sight(self) -> list[Cell]:
        return [self.seeker, *ray(self.seeker, self.facing, self.extent)]


@variant("sight-cells-wrong/not-own")
class MissesItsOwnCell(SeekerRules):
    def line_of_sight(self) -> list[Cell]:
        return super().line_of_sight()[1:]


@variant("sight-cells-wrong/shifted")
class SeesThreeAhead(SeekerRules):
    def line_of_sight(self) -> list[Cell]:
        return [ahead(cell, self.facing) for cell in super().line_of_sight()]


@variant("sight-cells-wrong/adds-up")
class AddsUpItsSteps(SeekerRules):
    def line_of_sight(self) -> list[Cell]:
        return [ahead(self.seeker, self.facing, steps) for steps in accumulate(range(self.sight_length))]


@variant("sight-cells-wrong/blind")
class BlindUpAndLeft(SeekerRules):
    """A test such as `start <= x < end` holds for nothing once the end is below the start."""

    def line_of_sight(self) -> list[Cell]:
        return [] if self.facing in (UP, LEFT) else super().line_of_sight()


@variant("sight-off-board/wraps")
class SeesRoundTheBack(SeekerRules):
    def line_of_sight(self) -> list[Cell]:
        side = self.case.side
        return [(row + side * (row < 0), column + side * (column < 0)) for row, column in super().line_of_sight()]


@variant("sight-off-board/gives-up")
class NeedsItsWholeSight(SeekerRules):
    def sight(self) -> list[Cell]:
        return super().sight() if all(inside(cell, self.extent) for cell in self.line_of_sight()) else []


@variant("tree-blocks-sight/stops")
class StopsAtATree(SeekerRules):
    def searched(self, seen: list[Cell]) -> Iterator[Cell]:
        return super().searched(list(takewhile(lambda cell: not self.hides(cell), seen)))


@variant("tree-blocks-sight/if-hiding")
class StopsAtAHiddenRunner(SeekerRules):
    def searched(self, seen: list[Cell]) -> Iterator[Cell]:
        return super().searched(list(takewhile(lambda cell: not (self.hides(cell) and self.standing_on(cell)), seen)))


@variant("tree-does-not-hide/anywhere")
class IgnoresTrees(SeekerRules):
    def hides(self, cell: Cell) -> bool:
        return False


@variant("tree-does-not-hide/own-cell")
class IgnoresItsOwnTree(SeekerRules):
    def hides(self, cell: Cell) -> bool:
        return cell != self.seeker and super().hides(cell)


@variant("tree-does-not-hide/walked-on")
class TramplesTrees(SeekerRules):
    """The seeker is written to the board that holds the trees."""

    def move_seeker(self) -> None:
        self.trees.discard(self.seeker)
        super().move_seeker()
        self.trees.discard(self.seeker)


@variant("some-not-caught/one-a-cell")
class CatchesOneOnACell(SeekerRules):
    def found_on(self, cell: Cell) -> list[int]:
        return super().found_on(cell)[:1]


@variant("some-not-caught/first-cell")
class StopsAtItsFirstCatch(SeekerRules):
    def searched(self, seen: list[Cell]) -> Iterator[Cell]:
        return iter(list(super().searched(seen))[:1])


@variant("caught-stay/run-on")
class NeverRemoves(SeekerRules):
    def take(self, caught: list[int]) -> None:
        self.score += self.points(caught)


@variant("caught-stay/in-place")
class CatchesTheCaughtAgain(SeekerRules):
    def set_up(self) -> None:
        super().set_up()
        self.frozen: set[int] = set()

    def alarmed(self) -> list[int]:
        return [runner for runner in super().alarmed() if runner not in self.frozen]

    def take(self, caught: list[int]) -> None:
        self.score += self.points(caught)
        self.frozen.update(caught)


class RemovesByPosition(SeekerRules):
    """Notes where the caught stand in its list, and deletes those places while the list closes up."""

    def positions(self, found: list[int]) -> list[int]:
        return found

    def take(self, caught: list[int]) -> None:
        self.score += self.points(caught)
        listed = list(self.runners)
        for position in self.positions([listed.index(runner) for runner in caught]):
            if position >= len(listed):
                raise Undefined
            self.remove([listed.pop(position)])


@variant("list-shifts/positions/as-seen")
class RemovesAsSeen(RemovesByPosition): ...


@variant("list-shifts/positions/rising")
class RemovesFromTheFront(RemovesByPosition):
    def positions(self, found: list[int]) -> list[int]:
        return sorted(found)


@variant("list-shifts/positions/reversed")
class RemovesLastSeenFirst(RemovesByPosition):
    def positions(self, found: list[int]) -> list[int]:
        return found[::-1]


class RemovesWhileLooping(SeekerRules):
    def reached(self, wanted: list[int]) -> list[int]:
        """Those that a loop over the list meets, if it skips whoever follows a removed one."""
        met, listed = [], iter(self.runners)
        for runner in listed:
            if runner in wanted:
                met.append(runner)
                next(listed, None)
        return met


@variant("list-shifts/skips/each-cell")
class SkipsOnEachCell(RemovesWhileLooping):
    def found_on(self, cell: Cell) -> list[int]:
        found = self.reached(super().found_on(cell))
        self.remove(found)
        return found


@variant("list-shifts/skips/one-pass")
class SkipsInOnePass(RemovesWhileLooping):
    def take(self, caught: list[int]) -> None:
        super().take(self.reached(caught))


@variant("score-wrong/from-zero")
class CountsTurnsFromZero(SeekerRules):
    def points(self, caught: list[int]) -> int:
        return super().points(caught) - len(caught)


@variant("score-wrong/no-turn")
class ScoresOneEach(SeekerRules):
    def points(self, caught: list[int]) -> int:
        return len(caught)


@variant("score-wrong/last-turn")
class MultipliesByK(SeekerRules):
    def points(self, caught: list[int]) -> int:
        return self.case.turns * len(caught)


@variant("score-wrong/cells")
class CountsCells(SeekerRules):
    def points(self, caught: list[int]) -> int:
        return super().points(list({self.runners.get(runner): runner for runner in caught}.values()))


@variant("score-wrong/not-reset")
class CountsEarlierCatches(SeekerRules):
    def look(self) -> None:
        self.score += self.turn * (self.case.count - len(self.runners))
        super().look()
