"""Mistakes in placing and moving the runners."""

from collections.abc import Iterator, Mapping
from typing import ClassVar

from gridjudge.kit import DOWN, LEFT, RIGHT, UP, Cell, Direction, Phase, ahead, bounced, inside, manhattan, opposite
from gridjudge.problems.seeker.mistakes.known import tweak, variant
from gridjudge.problems.seeker.rules import SeekerRules


class StartsFacing(SeekerRules):
    instead: ClassVar[Mapping[Direction, Direction]] = {}

    def set_up(self) -> None:
        super().set_up()
        self.ways = {runner: self.instead.get(way, way) for runner, way in self.ways.items()}


tweak("first-way-wrong/up", StartsFacing, instead={DOWN: UP})
tweak("first-way-wrong/left", StartsFacing, instead={RIGHT: LEFT})
tweak("first-way-wrong/both", StartsFacing, instead={DOWN: UP, RIGHT: LEFT})
tweak("first-way-wrong/exchanged", StartsFacing, instead={DOWN: RIGHT, RIGHT: DOWN})
tweak("first-way-wrong/next", StartsFacing, instead={RIGHT: DOWN, DOWN: LEFT})


@variant("cells-misread/runners-transposed")
class RunnersTransposed(SeekerRules):
    def set_up(self) -> None:
        super().set_up()
        self.runners = {runner: (column, row) for runner, (row, column) in self.runners.items()}


@variant("cells-misread/trees-transposed")
class TreesTransposed(SeekerRules):
    def hides(self, cell: Cell) -> bool:
        return super().hides((cell[1], cell[0]))


@variant("cells-misread/trees-shifted")
class TreesShifted(SeekerRules):
    def hides(self, cell: Cell) -> bool:
        return super().hides((cell[0] - 1, cell[1] - 1))


@variant("who-runs-wrong/everyone")
class EveryoneRuns(SeekerRules):
    def is_near(self, cell: Cell) -> bool:
        return True


@variant("who-runs-wrong/square")
class RunsWithinASquare(SeekerRules):
    def is_near(self, cell: Cell) -> bool:
        return max(abs(cell[0] - self.seeker[0]), abs(cell[1] - self.seeker[1])) <= self.alarm_range


@variant("who-runs-wrong/from-centre")
class MeasuresFromTheCentre(SeekerRules):
    def is_near(self, cell: Cell) -> bool:
        return manhattan(cell, self.case.centre) <= self.alarm_range


@variant("who-runs-wrong/same-cell")
class FreezesUnderTheSeeker(SeekerRules):
    def is_near(self, cell: Cell) -> bool:
        return cell != self.seeker and super().is_near(cell)


@variant("still-runner-lost/far")
class LosesTheFar(SeekerRules):
    def move_runners(self) -> None:
        self.remove([runner for runner, cell in self.runners.items() if not self.is_near(cell)])
        super().move_runners()


@variant("still-runner-lost/blocked", rule="blocking")
class LosesTheBlocked(SeekerRules):
    def stay(self, runner: int) -> None:
        self.remove([runner])


@variant("moves-twice/in-place")
class MovesOnOneBoard(SeekerRules):
    """A runner that goes right or down is met again by the scan."""

    def run(self, runner: int) -> None:
        start = self.runners[runner]
        super().run(runner)
        if (cell := self.runners.get(runner, start)) > start and self.is_near(cell):
            self.run(runner)


@variant("edge-wrong/waits")
class WaitsAfterTurning(SeekerRules):
    def is_blocked(self, cell: Cell, turned: bool) -> bool:
        return turned or super().is_blocked(cell, turned)


@variant("edge-wrong/forgets")
class ForgetsItsTurn(SeekerRules):
    def run(self, runner: int) -> None:
        way = self.ways[runner]
        super().run(runner)
        if runner in self.ways:
            self.ways[runner] = way


@variant("edge-wrong/sticks")
class SticksAtTheEdge(SeekerRules):
    def run(self, runner: int) -> None:
        if inside(ahead(self.runners[runner], self.ways[runner]), self.extent):
            super().run(runner)


@variant("edge-wrong/late")
class TurnsBeyondTheEdge(SeekerRules):
    def way_from(self, cell: Cell, way: Direction) -> Direction:
        return bounced(cell, way, (self.case.side + 1, self.case.side + 1))


@variant("edge-wrong/early")
class TurnsBeforeTheEdge(SeekerRules):
    def way_from(self, cell: Cell, way: Direction) -> Direction:
        is_short = way in (RIGHT, DOWN) and not inside(ahead(cell, way, 2), self.extent)
        return opposite(way) if is_short else super().way_from(cell, way)


class WalksOff(SeekerRules):
    exits: tuple[Direction, ...] = ()

    def way_from(self, cell: Cell, way: Direction) -> Direction:
        return way if way in self.exits else super().way_from(cell, way)


tweak("edge-wrong/off-top-left", WalksOff, exits=(UP, LEFT))
tweak("edge-wrong/off-bottom-left", WalksOff, exits=(DOWN, LEFT))
tweak("edge-wrong/off-bottom-right", WalksOff, exits=(DOWN, RIGHT))
tweak("edge-wrong/off-bottom", WalksOff, exits=(DOWN,))
tweak("edge-wrong/off-right", WalksOff, exits=(RIGHT,))


@variant("not-blocked/ever")
class NeverBlocked(SeekerRules):
    def is_blocked(self, cell: Cell, turned: bool) -> bool:
        return cell != self.seeker and super().is_blocked(cell, turned)


@variant("not-blocked/after-turning")
class NotBlockedAfterTurning(SeekerRules):
    def is_blocked(self, cell: Cell, turned: bool) -> bool:
        return not (turned and cell == self.seeker) and super().is_blocked(cell, turned)


@variant("not-blocked/going-straight")
class OnlyBlockedAfterTurning(SeekerRules):
    def is_blocked(self, cell: Cell, turned: bool) -> bool:
        return (turned or cell != self.seeker) and super().is_blocked(cell, turned)


@variant("blocked-wrongly/in-line")
class BlockedInLine(SeekerRules):
    def is_blocked(self, cell: Cell, turned: bool) -> bool:
        return cell[0] == self.seeker[0] or cell[1] == self.seeker[1]


@variant("blocked-wrongly/tree")
class BlockedByTrees(SeekerRules):
    def is_blocked(self, cell: Cell, turned: bool) -> bool:
        return cell in self.trees or super().is_blocked(cell, turned)


@variant("blocked-wrongly/centre")
class BlockedByTheCentre(SeekerRules):
    def is_blocked(self, cell: Cell, turned: bool) -> bool:
        return cell == self.case.centre or super().is_blocked(cell, turned)


@variant("blocked-turns-about/always")
class TurnsWhenBlocked(SeekerRules):
    def stay(self, runner: int) -> None:
        self.ways[runner] = opposite(self.ways[runner])


@variant("runners-merge/same-way")
class MergesTheAlike(SeekerRules):
    def move_runners(self) -> None:
        super().move_runners()
        kept = {(cell, self.ways[runner]): runner for runner, cell in self.runners.items()}
        self.remove(list(self.runners.keys() - kept.values()))


@variant("runners-merge/overwritten")
class OneRunnerToACell(SeekerRules):
    """The board is scanned in reading order, and the last runner that is written to a cell stays."""

    def move_runners(self) -> None:
        scanned = sorted(self.runners, key=self.runners.__getitem__)
        super().move_runners()
        kept = {self.runners[runner]: runner for runner in scanned if runner in self.runners}
        self.remove(list(self.runners.keys() - kept.values()))


@variant("runners-merge/unmarked")
class OneNumberToACell(SeekerRules):
    """Runners move from a list, and are caught from a board that has room for one number on a cell."""

    def set_up(self) -> None:
        super().set_up()
        self.marked = {cell: runner for runner, cell in self.runners.items()}

    def put(self, runner: int, cell: Cell) -> None:
        self.marked.pop(self.runners[runner], None)
        self.marked[cell] = runner
        super().put(runner, cell)

    def found_on(self, cell: Cell) -> list[int]:
        return [runner for runner in super().found_on(cell) if runner == self.marked.get(cell)]


@variant("phase-order/seeker-first")
class SeekerMovesFirst(SeekerRules):
    def step(self) -> Iterator[Phase]:
        self.move_seeker()
        self.move_runners()
        self.look()
        yield "catch"


@variant("phase-order/looks-first")
class LooksBeforeMoving(SeekerRules):
    def step(self) -> Iterator[Phase]:
        self.move_runners()
        yield "runners"
        self.look()
        self.move_seeker()
        yield "catch"
