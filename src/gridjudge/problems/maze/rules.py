"""The rules. Each is a method of its own, so that a mistake can replace one."""

from collections.abc import Iterable, Iterator

from gridjudge import kit
from gridjudge.kit import DOWN, LEFT, RIGHT, UP, Cell, Direction, ahead, least, manhattan, turned
from gridjudge.problems.maze.case import MazeCase
from gridjudge.problems.maze.square import Square, side_for, squares_holding


class MazeRules(kit.Simulation[MazeCase]):
    runners = kit.Crowd(MazeCase.count)
    exit = kit.Place()
    walls = kit.Layer()
    walked = kit.Tally()

    ways = kit.Order(UP, DOWN, LEFT, RIGHT, rule="move", mistake="step-order")
    square = kit.Ranking(least("side"), least("top"), least("left"), rule="square-tie", mistake="square-tie")
    wear = kit.Amount(1, rule="wear", mistake="wear-wrong")

    def set_up(self) -> None:
        self.walls = self.case.walls.filled()
        self.runners = {runner: cell for runner, (cell,) in enumerate(self.case.runners, 1)}
        self.exit = self.case.exit
        self.walked = 0

    def step(self) -> Iterator[kit.Phase]:
        self.move_runners()
        yield "move"
        if self.runners:
            self.rotate(self.choose_square())
            yield "rotation"
        else:
            self.note("end")

    def is_over(self) -> bool:
        return not self.runners

    def answer(self) -> list[list[int]]:
        return [[self.walked], kit.shown(self.exit)]

    def move_runners(self) -> None:
        for runner in list(self.runners):
            self.move(runner)

    def move(self, runner: int) -> None:
        start = self.runners[runner]
        nearer = self.nearer_ways(start)
        if not (options := self.open_ways(start, nearer)):
            self.note("stay", runner=runner, cell=start)
            return
        choice = self.ways.nearest(options)
        way, cell, walled = choice.winner, ahead(start, choice.winner), len(options) < len(nearer)
        self.note("walk", runner=runner, start=start, cell=cell, direction=way, choice=choice, walled=walled)
        self.walk(runner, cell)

    def nearer_ways(self, start: Cell) -> dict[Direction, int]:
        """The distance after each step that leads towards the exit. None of them can leave the board."""
        rows, columns = self.exit[0] - start[0], self.exit[1] - start[1]
        ways = [way for way in self.ways if way[0] * rows + way[1] * columns > 0]
        return dict.fromkeys(ways, manhattan(start, self.exit) - 1)

    def open_ways(self, start: Cell, ways: dict[Direction, int]) -> dict[Direction, int]:
        return {way: distance for way, distance in ways.items() if self.is_open(ahead(start, way))}

    def is_open(self, cell: Cell) -> bool:
        return cell not in self.walls

    def walk(self, runner: int, cell: Cell) -> None:
        self.walked += 1
        self.runners[runner] = cell
        if cell == self.exit:
            self.escape(runner)

    def escape(self, runner: int) -> None:
        self.note("escape", runner=runner, cell=self.exit)
        del self.runners[runner]

    def choose_square(self) -> Square:
        squares = {square.corner: square for square in self.smallest_squares()}
        choice = self.square.choose(squares)
        square = squares[choice.winner]
        self.note("square", corner=square.corner, side=square.side, choice=choice)
        if square.side == self.case.side:
            self.notice("whole-board")
        return square

    def smallest_squares(self) -> list[Square]:
        return self.squares_of(min(side_for(cell, self.exit) for cell in self.sought()))

    def squares_of(self, side: int) -> list[Square]:
        """Those of this side that hold the exit and a runner, in reading order."""
        near = [cell for cell in self.sought() if side_for(cell, self.exit) <= side]
        return sorted({square for cell in near for square in squares_holding(cell, self.exit, side, self.case.side)})

    def sought(self) -> Iterable[Cell]:
        """The cells of which a square must hold one."""
        return self.runners.values()

    def rotate(self, square: Square) -> None:
        self.turn_exit(square)
        self.turn_runners(square)
        self.turn_walls(square)
        self.wear_walls(square)

    def turned(self, cell: Cell, square: Square) -> Cell:
        return turned(cell, square.corner, square.side)

    def riders(self, square: Square) -> list[int]:
        return [runner for runner, cell in self.runners.items() if square.holds(cell)]

    def turn_runners(self, square: Square) -> None:
        starts = {runner: self.runners[runner] for runner in self.riders(square)}
        for runner, start in starts.items():
            self.runners[runner] = self.turned(start, square)
            self.note("ride", runner=runner, start=start, cell=self.runners[runner])
        if len(set(starts.values())) < len(starts):
            self.notice("ride-together")

    def turn_exit(self, square: Square) -> None:
        start, self.exit = self.exit, self.turned(self.exit, square)
        self.note("exit", start=start, cell=self.exit)

    def turn_walls(self, square: Square) -> None:
        lifted = {cell: self.walls.pop(cell) for cell in square.cells() if cell in self.walls}
        self.walls.update((self.turned(cell, square), strength) for cell, strength in lifted.items())

    def worn_cells(self, square: Square) -> list[Cell]:
        return [cell for cell in square.cells() if cell in self.walls]

    def wear_walls(self, square: Square) -> None:
        if worn := self.worn_cells(square):
            self.note("wear", cells=worn, count=len(worn))
        for cell in worn:
            self.walls[cell] -= self.wear
        if fallen := [cell for cell in worn if self.walls[cell] <= 0]:
            self.note("fall", cells=fallen)
        for cell in fallen:
            del self.walls[cell]

    def review(self) -> None:
        if not self.runners:
            self.notice("all-escaped")
        if len(set(self.case.runners)) < self.case.count:
            self.notice("start-together")

    def unasked(self, name: str) -> Iterable[Cell]:
        """Many programs mark the exit and the runners on the board of walls."""
        return (self.exit, *self.runners.values()) if name == "walls" else ()

    def restarted(self, rest: MazeCase) -> MazeCase | None:
        lines = range(self.case.side)
        walls = [[self.walls.get((row, column), 0) for column in lines] for row in lines]
        runners = [(cell,) for cell in self.runners.values()]
        return rest.replace(walls=walls, runners=runners, exit=self.exit) if runners else None
