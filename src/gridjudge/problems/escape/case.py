"""The input: `N M F`, the floor, five faces of the cube, and each anomaly's cell, direction and period."""

from collections.abc import Mapping, Sequence
from functools import cached_property
from random import Random
from typing import Any, NamedTuple, Self

from gridjudge import kit
from gridjudge.kit import Cell, Context, Direction, Flaw, Range, Reshaping, Text, ahead, every_cell, inside
from gridjudge.problems.escape import cube
from gridjudge.problems.escape.cube import TOP, Point

EMPTY, OBSTACLE, START, CUBE, EXIT = range(5)
LARGEST_CUBE = 10


class Anomaly(NamedTuple):
    cell: Cell
    direction: Direction
    period: int


class Faces(kit.Part[Mapping[Point, int]]):
    """A number for each point of a cube, written face by face."""

    def __init__(self, size: kit.Number) -> None:
        self.size = size

    def ranges(self, case: Context, contest: bool) -> Sequence[Range]:
        return [Range("face_cell", EMPTY, START)]

    def layout(self, case: Context) -> tuple[int, int]:
        return len(cube.FACES) * self.size.of(case), self.size.of(case)

    def from_numbers(self, numbers: Sequence[int], case: Context) -> Mapping[Point, int]:
        return dict(zip(cube.points(self.size.of(case)), numbers, strict=True))

    def numbers(self, value: Mapping[Point, int]) -> Sequence[int]:
        return list(value.values())

    def held(self, given: Mapping[Point, int]) -> dict[str, Any]:
        size = round((len(given) / len(cube.FACES)) ** 0.5)
        return {self.name: {point: given[point] for point in cube.points(size)}, self.size.name: size}

    def varied(self, value: Mapping[Point, int], case: Context, random: Random) -> Mapping[Point, int]:
        """An obstacle comes or goes, or the start moves."""
        point = random.choice(list(value))
        if point[0] == TOP and random.random() < 0.5:
            return {**{one: EMPTY if held == START else held for one, held in value.items()}, point: START}
        return {**value, point: {EMPTY: OBSTACLE, OBSTACLE: EMPTY, START: START}[value[point]]}


class EscapeCase(kit.Input):
    words = kit.Words(__file__)
    base = 0

    side = kit.Side("N", 5, 20)
    size = kit.Kind("M", 2, lambda case: min(case.side - 2, LARGEST_CUBE), accepts=(1, side))
    count = kit.Count("F", 1, 10)
    floor = kit.Grid(kit.Kind("floor_cell", EMPTY, EXIT))
    faces = Faces(size)
    anomalies = kit.Rows(count, Anomaly, kit.Spot(base=0), kit.Way(*cube.OUTWARD.values()), kit.Number("v", 1, 1000))

    @property
    def extent(self) -> kit.Extent:
        return self.side, self.side

    @cached_property
    def corner(self) -> Cell:
        return self.floor.where(CUBE)[0]

    @cached_property
    def start(self) -> Point:
        return next(point for point, held in self.faces.items() if held == START)

    @cached_property
    def exit(self) -> Cell:
        return self.floor.where(EXIT)[0]

    @cached_property
    def gap(self) -> Cell:
        """The one free cell at the foot of the cube."""
        return next(iter(self._openings))

    @property
    def above_gap(self) -> Point:
        return self._openings[self.gap]

    @cached_property
    def empty_floor(self) -> set[Cell]:
        return set(self.floor.where(EMPTY))

    @cached_property
    def free_points(self) -> set[Point]:
        return {point for point, held in self.faces.items() if held != OBSTACLE}

    def track(self, anomaly: Anomaly) -> list[Cell]:
        """Every cell that an anomaly will ever cover, from its first."""
        cells = [anomaly.cell]
        while (cell := ahead(cells[-1], anomaly.direction)) in self.empty_floor:
            cells.append(cell)
        return cells

    def flaw(self) -> Flaw | None:
        under, starts = self.floor.where(CUBE), [face for (face, _), held in self.faces.items() if held == START]
        if not under or under != [ahead(under[0], cell) for cell in every_cell((self.size, self.size))]:
            return Flaw(self._cause("no-cube"), EscapeCase.floor, under[0][0] if under else 0)
        if starts != [TOP] or START in self.floor.flat:
            return Flaw(self._cause("no-start"), EscapeCase.faces, cube.FACES.index(TOP) * self.size)
        if self.floor.flat.count(EXIT) != 1:
            return Flaw(self._cause("no-exit"), EscapeCase.floor)
        if len(self._openings) != 1:
            return Flaw(self._cause("no-gap"), EscapeCase.floor, self.corner[0])
        for row, anomaly in enumerate(self.anomalies):
            if anomaly.cell not in self.empty_floor:
                return Flaw(self._cause("anomaly-misplaced", anomaly.cell), EscapeCase.anomalies, row)
        return None

    def broken_guarantee(self) -> Text | None:
        for cell in cube.surround(self.corner, self.size):
            if not inside(cell, self.extent):
                return self._cause("cube-at-edge")
            if cell != self.gap and self.floor.at(cell) not in (OBSTACLE, CUBE):
                return self._cause("open-corner", cell)
        if self.gap == self.exit or any(anomaly.cell == self.gap for anomaly in self.anomalies):
            return self._cause("gap-taken", self.gap)
        if self.above_gap not in self.free_points:
            return self._cause("gap-roofed", self.gap)
        cells = [cell for anomaly in self.anomalies for cell in self.track(anomaly)]
        shared = next((cell for at, cell in enumerate(cells) if cell in cells[:at]), None)
        return self._cause("tracks-meet", shared) if shared else None

    def reshaped(self, reshaping: Reshaping, layer: int = 0) -> Self:
        """The cube loses the lines that its ground loses, and as many rows of its sides, from row `layer` down."""
        size = self.size
        rows, columns = (
            [line - first for line in lines if first <= line < first + size]
            for lines, first in zip(reshaping[:2], self.corner, strict=True)
        )
        layers = [row for row in range(size) if not layer <= row < layer + size - len(rows)]
        if not 0 < len(rows) == len(columns) == len(layers):
            raise kit.Lost

        def of_the_cross(lines: list[int]) -> list[int]:
            before, after = [size - 1 - row for row in layers[::-1]], [2 * size + row for row in layers]
            if lines[0] > lines[-1]:
                before, after = after[::-1], before[::-1]
            return [*before, *(size + line for line in lines), *after]

        held = {cell: self.faces[point] for point, cell in cube.unfolded(size).items()}
        cross = [[held.get((row, column), EMPTY) for column in range(3 * size)] for row in range(3 * size)]
        cross = Reshaping(of_the_cross(rows), of_the_cross(columns), reshaping.transposed).table(cross)
        faces = {point: cross[row][column] for point, (row, column) in cube.unfolded(len(rows)).items()}
        return super().reshaped(reshaping).replace(faces=faces)

    @cached_property
    def _openings(self) -> dict[Cell, Point]:
        feet = cube.feet(self.corner, self.size).items()
        return {cell: above for cell, above in feet if inside(cell, self.extent) and self.floor.at(cell) != OBSTACLE}

    def _cause(self, name: str, cell: Cell = (0, 0)) -> Text:
        return self.words[f"illegal.{name}"](cell=self.spot(cell), size=self.size)
