"""The rules. Each is a method of its own, so that a mistake can replace one."""

from collections.abc import Container, Iterable, Iterator

from gridjudge import kit
from gridjudge.kit import DIRECTION_NAMES, Cell, Direction, Variable, ahead, bounced, inside, manhattan
from gridjudge.problems.seeker import spiral
from gridjudge.problems.seeker.case import SeekerCase
from gridjudge.problems.seeker.spiral import Leg


class Facing(Variable[Direction]):
    """One direction."""

    def as_json(self, value: Direction, case: kit.Input) -> str:
        return DIRECTION_NAMES[value]


class SeekerRules(kit.Simulation[SeekerCase]):
    seeker = kit.Place()
    facing = Facing(watched=False)
    runners = kit.Crowd(SeekerCase.count)
    ways = kit.Ways(SeekerCase.count)
    score = kit.Tally()

    alarm_range = kit.Amount(3, rule="who-runs", mistake="who-runs-wrong")
    sight_length = kit.Amount(3, rule="sight", mistake="sight-length")

    def set_up(self) -> None:
        self.extent = self.case.extent
        self.trees = self.case.tree_cells
        self.runners = {number: runner.cell for number, runner in enumerate(self.case.runners, 1)}
        self.ways = {number: runner.way for number, runner in enumerate(self.case.runners, 1)}
        self.seeker, self.homeward = self.case.centre, False
        self.set_off()
        self.facing = self.heading
        self.score = 0
        self.is_idle = False

    def step(self) -> Iterator[kit.Phase]:
        self.is_idle = not self.runners
        self.move_runners()
        yield "runners"
        self.move_seeker()
        yield "seeker"
        self.look()
        yield "catch"

    def answer(self) -> int:
        return self.score

    def let_go(self) -> Container[str]:
        """Once every runner is caught, a solution may stop or walk on."""
        return ("seeker",) if self.is_idle else ()

    def move_runners(self) -> None:
        for runner in self.alarmed():
            self.run(runner)

    def alarmed(self) -> list[int]:
        return [runner for runner, cell in self.runners.items() if self.is_near(cell)]

    def is_near(self, cell: Cell) -> bool:
        return manhattan(cell, self.seeker) <= self.alarm_range

    def run(self, runner: int) -> None:
        start, faced = self.runners[runner], self.ways[runner]
        way = self.ways[runner] = self.way_from(start, faced)
        cell, turned = ahead(start, way), way != faced
        if turned:
            self.notice("at-edge")
        if self.is_blocked(cell, turned):
            self.note("blocked", runner=runner, cell=start, direction=way, turned=turned)
            self.stay(runner)
        else:
            self.note("run", runner=runner, start=start, cell=cell, direction=way, turned=turned)
            self.put(runner, cell)

    def way_from(self, cell: Cell, way: Direction) -> Direction:
        return bounced(cell, way, self.extent)

    def is_blocked(self, cell: Cell, turned: bool) -> bool:
        return cell == self.seeker

    def stay(self, runner: int) -> None:
        self.notice("blocked")

    def put(self, runner: int, cell: Cell) -> None:
        self.runners[runner] = cell

    def legs_out(self) -> Iterable[Leg]:
        return spiral.outward(self.case.side)

    def legs_home(self) -> Iterable[Leg]:
        return spiral.inward(self.case.side)

    def set_off(self) -> None:
        """Begin one way along the spiral. `heading` is always the direction of the next step."""
        self.course = spiral.steps_along(self.legs_home() if self.homeward else self.legs_out())
        self.heading = next(self.course)

    def move_seeker(self) -> None:
        start, way, homeward = self.seeker, self.heading, self.homeward
        self.seeker = ahead(start, way)
        self.note("walk", start=start, cell=self.seeker, direction=way, homeward=homeward)
        if heading := next(self.course, None):
            self.heading = heading
            self.facing = self.face(way)
            if heading != way:
                self.note("bend", direction=self.facing, homeward=homeward)
        else:
            self.turn_back(way)

    def face(self, came: Direction) -> Direction:
        """Where the seeker looks, between the two ends of the spiral."""
        return self.heading

    def turn_back(self, came: Direction) -> None:
        self.notice("second-lap" if self.homeward else "way-back")
        self.homeward = not self.homeward
        self.set_off()
        self.facing = self.heading
        self.note("corner" if self.homeward else "centre", direction=self.facing)

    def look(self) -> None:
        seen = self.sight()
        self.note("look", sight=seen, direction=self.facing)
        caught = []
        for cell in self.searched(seen):
            if found := self.found_on(cell):
                self.note("catch", cell=cell, runners=found, distance=manhattan(cell, self.seeker))
                caught += found
        if caught:
            self.take(caught)

    def line_of_sight(self) -> list[Cell]:
        return [ahead(self.seeker, self.facing, steps) for steps in range(self.sight_length)]

    def sight(self) -> list[Cell]:
        seen = [cell for cell in self.line_of_sight() if inside(cell, self.extent)]
        if len(seen) < self.sight_length:
            self.notice("looks-out")
        return seen

    def searched(self, seen: list[Cell]) -> Iterator[Cell]:
        occupied = set(self.runners.values())
        for cell in filter(occupied.__contains__, seen):
            if self.hides(cell):
                self.note("hide", cell=cell, runners=self.standing_on(cell), distance=manhattan(cell, self.seeker))
            else:
                yield cell

    def hides(self, cell: Cell) -> bool:
        return cell in self.trees

    def standing_on(self, cell: Cell) -> list[int]:
        return [runner for runner, place in self.runners.items() if place == cell]

    def found_on(self, cell: Cell) -> list[int]:
        return self.standing_on(cell)

    def take(self, caught: list[int]) -> None:
        points = self.points(caught)
        self.score += points
        self.note("score", caught=len(caught), turn=self.turn, points=points)
        self.remove(caught)
        if len(caught) > 1:
            self.notice("several-caught")

    def points(self, caught: list[int]) -> int:
        return self.turn * len(caught)

    def remove(self, gone: list[int]) -> None:
        for runner in gone:
            self.runners.pop(runner, None)
            self.ways.pop(runner, None)

    def review(self) -> None:
        if not self.runners:
            self.notice("all-caught")
