"""What real solutions get wrong, beyond the slips that the kit derives. Their sentences are in words.toml."""

from collections import Counter
from collections.abc import Callable, Iterable, Iterator
from itertools import permutations

from gridjudge.kit import (
    Cell,
    Direction,
    Mistakes,
    Phase,
    Undefined,
    ahead,
    distances,
    every_cell,
    inside,
    manhattan,
    neighbours,
    turned,
)
from gridjudge.problems.maze.case import MazeCase
from gridjudge.problems.maze.rules import MazeRules
from gridjudge.problems.maze.square import Square, side_for, squares_holding

MISTAKES = Mistakes(MazeRules, MazeCase.words)
variant, tweak = MISTAKES.variant, MISTAKES.tweak

# Squares are met in reading order, so these are the true rule, or act as a reversed tie-break does.
for same in ("first", "last", "min-top-first", "min-top-last", "min-left-first"):
    MISTAKES.drop(f"square-tie/square-{same}")
# Opposite steps never both lead nearer, so it makes no difference which of two neighbours in the order comes first.
for order in map("-".join, permutations(("up", "down", "left", "right"))):
    if "down-up" in order or "right-left" in order:
        MISTAKES.drop(f"step-order/ways-{order}")


@variant("walks-through-walls/all")
class IgnoresWalls(MazeRules):
    def is_open(self, cell: Cell) -> bool:
        return True


@variant("walks-through-walls/weakest")
class IgnoresWeakWalls(MazeRules):
    def is_open(self, cell: Cell) -> bool:
        return self.walls.get(cell, 0) <= 1


@variant("no-second-way/stays")
class TriesOneWay(MazeRules):
    def nearer_ways(self, start: Cell) -> dict[Direction, int]:
        return dict(list(super().nearer_ways(start).items())[:1])


@variant("not-nearer/away")
class NeverStays(MazeRules):
    def nearer_ways(self, start: Cell) -> dict[Direction, int]:
        steps = {way: ahead(start, way) for way in self.ways}
        return {way: manhattan(cell, self.exit) for way, cell in steps.items() if inside(cell, self.case.extent)}


@variant("wrong-distance/round-walls")
class WalksRoundWalls(MazeRules):
    def nearer_ways(self, start: Cell) -> dict[Direction, int]:
        floor = set(every_cell(self.case.extent)).difference(self.walls)
        left = distances(self.exit, neighbours(self.case.extent), floor, until=start)
        wanted = left.get(start, 0) - 1
        return {way: wanted for way in self.ways if left.get(ahead(start, way)) == wanted}


@variant("wrong-distance/straight-line")
class ClosesTheWiderGap(MazeRules):
    def nearer_ways(self, start: Cell) -> dict[Direction, int]:
        steps = {way: ahead(start, way) for way in super().nearer_ways(start)}
        return {way: (row - self.exit[0]) ** 2 + (column - self.exit[1]) ** 2 for way, (row, column) in steps.items()}


@variant("two-steps/each-way")
class TakesEveryNearerStep(MazeRules):
    def move(self, runner: int) -> None:
        for way in self.ways:
            start = self.runners.get(runner)
            if start and way in self.open_ways(start, self.nearer_ways(start)):
                self.walk(runner, ahead(start, way))


class MovesCellByCell(MazeRules):
    """Moves all that stand on a cell by then: on each cell of the board, or on each where a runner began the second."""

    scans_all = False

    def move_runners(self) -> None:
        for cell in every_cell(self.case.extent) if self.scans_all else sorted(set(self.runners.values())):
            if cell in self.runners.values():
                for runner in [runner for runner, place in self.runners.items() if place == cell]:
                    self.move(runner)


tweak("two-steps/scan", MovesCellByCell, scans_all=True)
tweak("two-steps/with-another", MovesCellByCell)


@variant("runner-skipped/after-escape")
class RemovesWhileLooping(MazeRules):
    def move_runners(self) -> None:
        queue = iter(list(self.runners))
        for runner in queue:
            self.move(runner)
            if runner not in self.runners:
                next(queue, None)


@variant("runner-skipped/rest")
class StopsAtAnEscape(MazeRules):
    def move_runners(self) -> None:
        for runner in list(self.runners):
            self.move(runner)
            if runner not in self.runners:
                break


@variant("runners-block/cell")
class RunnersBlock(MazeRules):
    def is_open(self, cell: Cell) -> bool:
        return super().is_open(cell) and cell not in self.runners.values()


class Merges(MazeRules):
    """Keeps one runner for each cell, at the start or after moving."""

    at_start = on_meeting = True

    def move_runners(self) -> None:
        if self.at_start and self.turn == 1:
            self.merge()
        super().move_runners()
        if self.on_meeting:
            self.merge()

    def merge(self) -> None:
        firsts = {cell: runner for runner, cell in reversed(self.runners.items())}
        self.runners = {runner: cell for runner, cell in self.runners.items() if firsts[cell] == runner}


tweak("runners-merged/always", Merges)
tweak("runners-merged/at-start", Merges, on_meeting=False)
tweak("runners-merged/on-meeting", Merges, at_start=False)


@variant("steps-miscounted/escape")
class LastStepIsFree(MazeRules):
    def escape(self, runner: int) -> None:
        super().escape(runner)
        self.walked -= 1


@variant("steps-miscounted/stays")
class CountsEverySecond(MazeRules):
    def move_runners(self) -> None:
        walked = self.walked + len(self.runners)
        super().move_runners()
        self.walked = walked


class CountsSome(MazeRules):
    """Keeps each runner's steps, and adds up those of the escaped alone, or of the others alone."""

    of_escaped = True

    def set_up(self) -> None:
        super().set_up()
        self.steps_of: Counter[int] = Counter()

    def walk(self, runner: int, cell: Cell) -> None:
        self.steps_of[runner] += 1
        super().walk(runner, cell)

    def answer(self) -> list[list[int]]:
        counted = (steps for runner, steps in self.steps_of.items() if (runner not in self.runners) == self.of_escaped)
        return [[sum(counted)], *super().answer()[1:]]


tweak("steps-miscounted/only-escaped", CountsSome)
tweak("steps-miscounted/only-remaining", CountsSome, of_escaped=False)


class Ghosts(MazeRules):
    """An escaped runner still counts for the square. It lies on the exit or a step short of it, and may ride along."""

    step_short, rides = False, True

    def set_up(self) -> None:
        super().set_up()
        self.ghosts: list[Cell] = []

    def walk(self, runner: int, cell: Cell) -> None:
        if cell == self.exit:
            self.ghosts.append(self.runners[runner] if self.step_short else cell)
        super().walk(runner, cell)

    def sought(self) -> Iterable[Cell]:
        return [*super().sought(), *self.ghosts]

    def squares_of(self, side: int) -> list[Square]:
        return super().squares_of(max(2, side))

    def rotate(self, square: Square) -> None:
        self.ghosts = [self.turned(cell, square) if self.rides and square.holds(cell) else cell for cell in self.ghosts]
        super().rotate(square)


tweak("escaped-still-counts/on-exit/rides", Ghosts)
tweak("escaped-still-counts/on-exit/stays", Ghosts, rides=False)
tweak("escaped-still-counts/last-cell/rides", Ghosts, step_short=True)
tweak("escaped-still-counts/last-cell/stays", Ghosts, step_short=True, rides=False)


@variant("escaped-still-counts/for-a-second")
class LeavesAfterTheRotation(Ghosts):
    def move_runners(self) -> None:
        self.ghosts = []
        super().move_runners()


class OneRunnersSquare(MazeRules):
    """Picks one runner, by its distance or by the side that it needs, and only then looks for a square."""

    by_distance, tie = False, "cell"

    def picked(self) -> Cell:
        cells = list(self.sought())
        if "cell" in self.tie:
            cells.sort()
        if "last" in self.tie:
            cells.reverse()
        measure = manhattan if self.by_distance else side_for
        return min(cells, key=lambda cell: measure(cell, self.exit))

    def smallest_squares(self) -> list[Square]:
        cell = self.picked()
        return squares_holding(cell, self.exit, max(2, side_for(cell, self.exit)), self.case.side)


for tie in ("cell", "first", "last"):
    tweak(f"square-by-runner/{tie}", OneRunnersSquare, tie=tie)
    tweak(f"square-by-distance/runner/{tie}", OneRunnersSquare, tie=tie, by_distance=True)


@variant("square-by-distance/runner/any-of-its-size")
class SizedByTheNearest(OneRunnersSquare):
    by_distance, tie = True, "first"

    def smallest_squares(self) -> list[Square]:
        return self.squares_of(side_for(self.picked(), self.exit))


@variant("square-by-distance/runner/best-of-the-nearest")
class OnlyAsksTheNearest(MazeRules):
    def sought(self) -> Iterable[Cell]:
        cells = list(super().sought())
        least = min(manhattan(cell, self.exit) for cell in cells)
        return [cell for cell in cells if manhattan(cell, self.exit) == least]


@variant("square-by-distance/side")
class SideIsTheDistance(MazeRules):
    def smallest_squares(self) -> list[Square]:
        return self.squares_of(min(self.case.side, *(manhattan(cell, self.exit) + 1 for cell in self.sought())))


@variant("square-tie/off-board")
class ComparesBeforeClamping(MazeRules):
    def smallest_squares(self) -> list[Square]:
        sides = {cell: side_for(cell, self.exit) for cell in self.sought()}
        side, bottom, right = min((side, *map(max, cell, self.exit)) for cell, side in sides.items())
        return [Square(side, max(0, bottom - side + 1), max(0, right - side + 1))]


@variant("square-misplaced/down-right")
class GrowsDownAndRight(MazeRules):
    def smallest_squares(self) -> list[Square]:
        side = super().smallest_squares()[0].side
        ways = (squares_holding(cell, self.exit, side, self.case.side) for cell in self.sought())
        return sorted(squares[-1] for squares in ways if squares)


@variant("square-misplaced/one-too-far")
class GrowsOneTooFar(MazeRules):
    def smallest_squares(self) -> list[Square]:
        square = super().smallest_squares()[0]
        cell = next(cell for cell in self.sought() if square.holds(cell))
        has_room = [abs(line - other) + 1 < square.side for line, other in zip(cell, self.exit, strict=True)]
        return [Square(square.side, max(0, square.top - has_room[0]), max(0, square.left - has_room[1]))]

    def turn_exit(self, square: Square) -> None:
        if square.holds(self.exit):
            super().turn_exit(square)


@variant("square-misplaced/exit-in-corner")
class ExitInACorner(MazeRules):
    def squares_of(self, side: int) -> list[Square]:
        tops, lefts = ((max(0, line - side + 1), min(line, self.case.side - side)) for line in self.exit)
        return [square for square in super().squares_of(side) if square.top in tops and square.left in lefts]


@variant("square-misplaced/corner-before-size")
class TakesTheFirstCorner(MazeRules):
    def smallest_squares(self) -> list[Square]:
        squares = (square for side in range(2, self.case.side + 1) for square in self.squares_of(side)[:1])
        return [min(squares, key=lambda square: square.corner)]


@variant("square-misses-edge/last-line")
class NeverReachesTheLastLine(MazeRules):
    def smallest_squares(self) -> list[Square]:
        last = self.case.side - 1
        for side in range(2, self.case.side):
            if squares := [square for square in self.squares_of(side) if max(square.corner) + side <= last]:
                return squares
        raise Undefined


@variant("whole-board-missed/still")
class NeverTurnsTheWholeMaze(MazeRules):
    def rotate(self, square: Square) -> None:
        if square.side < self.case.side:
            super().rotate(square)


class Turns(MazeRules):
    """Turns some of the walls, the runners and the exit by another number of quarters."""

    quarters, now = -1, 1
    parts: tuple[str, ...] = ("walls", "runners", "exit")

    def turn_part(self, part: str, turn: Callable[[Square], None], square: Square) -> None:
        self.now = self.quarters if part in self.parts else 1
        turn(square)

    def turn_walls(self, square: Square) -> None:
        self.turn_part("walls", super().turn_walls, square)

    def turn_runners(self, square: Square) -> None:
        self.turn_part("runners", super().turn_runners, square)

    def turn_exit(self, square: Square) -> None:
        self.turn_part("exit", super().turn_exit, square)

    def turned(self, cell: Cell, square: Square) -> Cell:
        return turned(cell, square.corner, square.side, self.now)


tweak("wrong-rotation/anticlockwise", Turns)
tweak("wrong-rotation/walls-anticlockwise", Turns, parts=("walls",))
tweak("wrong-rotation/pieces-anticlockwise", Turns, parts=("runners", "exit"))
tweak("left-behind/walls", Turns, quarters=0, parts=("walls",))
tweak("left-behind/runners", Turns, quarters=0, parts=("runners",))
tweak("left-behind/exit", Turns, quarters=0, parts=("exit",))


@variant("wrong-rotation/transposed")
class Transposes(MazeRules):
    def turned(self, cell: Cell, square: Square) -> Cell:
        return square.top + cell[1] - square.left, square.left + cell[0] - square.top


@variant("wrong-rotation/inside/still")
class TurnsTheRim(MazeRules):
    def turned(self, cell: Cell, square: Square) -> Cell:
        within = Square(square.side - 2, square.top + 1, square.left + 1)
        return cell if within.holds(cell) else super().turned(cell, square)


@variant("wrong-rotation/inside/mirrored")
class SwapsOuterColumnsOnly(Transposes):
    def turned(self, cell: Cell, square: Square) -> Cell:
        on_rim = cell[0] in (square.top, square.top + square.side - 1)
        return turned(cell, square.corner, square.side) if on_rim else super().turned(cell, square)


@variant("left-behind/others")
class TurnsOneRunner(MazeRules):
    def riders(self, square: Square) -> list[int]:
        return super().riders(square)[:1]


@variant("shared-cell-split/one-rides")
class TurnsOneOfEachCell(MazeRules):
    def riders(self, square: Square) -> list[int]:
        return list({self.runners[runner]: runner for runner in super().riders(square)}.values())


@variant("riders-wrong/beyond")
class TakesInTheNextLine(MazeRules):
    def riders(self, square: Square) -> list[int]:
        riders = super().riders(square._replace(side=square.side + 1))
        if not all(inside(self.turned(self.runners[runner], square), self.case.extent) for runner in riders):
            raise Undefined
        return riders


@variant("riders-wrong/short")
class LeavesOutTheLastLine(MazeRules):
    def riders(self, square: Square) -> list[int]:
        return super().riders(square._replace(side=square.side - 1))


class Scans(MazeRules):
    """Moves a piece as soon as a scan of the square meets it, so that a later cell may meet it again."""

    by_target = False

    def scan(self, square: Square) -> list[Cell]:
        return sorted(square.cells(), key=lambda cell: self.turned(cell, square) if self.by_target else cell)


class RunnersTurnAgain(Scans):
    only_where_occupied = False

    def turn_runners(self, square: Square) -> None:
        occupied = set(self.runners.values())
        for cell in self.scan(square):
            if cell in (occupied if self.only_where_occupied else self.runners.values()):
                met = [runner for runner, place in self.runners.items() if place == cell]
                self.runners.update(dict.fromkeys(met, self.turned(cell, square)))


class ExitTurnsAgain(Scans):
    def turn_exit(self, square: Square) -> None:
        for cell in self.scan(square):
            if cell == self.exit:
                super().turn_exit(square)


for scan, by_target in (("source", False), ("target", True)):
    tweak(f"turned-twice/runners/by-{scan}", RunnersTurnAgain, by_target=by_target)
    tweak(f"turned-twice/onto-another/by-{scan}", RunnersTurnAgain, by_target=by_target, only_where_occupied=True)
    tweak(f"turned-twice/exit/by-{scan}", ExitTurnsAgain, by_target=by_target)


@variant("wear-wrong/everywhere")
class WearsEveryWall(MazeRules):
    def worn_cells(self, square: Square) -> list[Cell]:
        return list(self.walls)


@variant("wear-wrong/middle")
class SparesTheMiddle(MazeRules):
    def worn_cells(self, square: Square) -> list[Cell]:
        return [cell for cell in super().worn_cells(square) if self.turned(cell, square) != cell]


@variant("wear-wrong/one-twice")
class WearsAMiddleOfEvenSquares(MazeRules):
    """Goes ring by ring, and then wears the middle cell, though an even square has none."""

    def wear_walls(self, square: Square) -> None:
        super().wear_walls(square)
        if square.side % 2 == 0:
            super().wear_walls(Square(1, *ahead(square.corner, (1, 1), square.side // 2)))


@variant("rotation-timing/first")
class RotatesFirst(MazeRules):
    def step(self) -> Iterator[Phase]:
        self.rotate(self.choose_square())
        yield "rotation"
        self.move_runners()
        yield "move"


@variant("rotation-timing/not-last")
class SkipsTheLastRotation(MazeRules):
    def rotate(self, square: Square) -> None:
        if self.turn < self.case.turns:
            super().rotate(square)


@variant("ends-early/standstill")
class EndsAtAStandstill(MazeRules):
    def move_runners(self) -> None:
        walked = self.walked
        super().move_runners()
        if walked == self.walked:
            self.runners = {}


@variant("ends-early/first-escape")
class EndsAtTheFirstEscape(MazeRules):
    def move_runners(self) -> None:
        super().move_runners()
        if len(self.runners) < self.case.count:
            self.runners = {}


@variant("ends-early/second-short")
class PlaysASecondLess(MazeRules):
    def is_over(self) -> bool:
        return super().is_over() or self.turn == self.case.turns - 1


class RotatesWhenEmpty(MazeRules):
    """With no runner left it finds no square, and turns the previous one, the whole board, or a small one."""

    fallback = "previous"
    previous: Square | None = None

    def step(self) -> Iterator[Phase]:
        yield from super().step()
        if not self.runners:
            small = squares_holding(self.exit, self.exit, 2, self.case.side)[0]
            squares = {"previous": self.previous, "whole": Square(self.case.side, 0, 0), "small": small}
            if square := squares[self.fallback]:
                self.rotate(square)
                yield "rotation"

    def rotate(self, square: Square) -> None:
        self.previous = square
        super().rotate(square)


for fallback in ("previous", "whole", "small"):
    tweak(f"goes-on-when-empty/{fallback}", RotatesWhenEmpty, fallback=fallback)


@variant("exit-misprinted/from-zero")
class PrintsFromZero(MazeRules):
    def answer(self) -> list[list[int]]:
        return [super().answer()[0], list(self.exit)]


@variant("exit-misprinted/column-first")
class PrintsColumnFirst(MazeRules):
    def answer(self) -> list[list[int]]:
        walked, exit = super().answer()
        return [walked, exit[::-1]]
