"""Smaller and nearby cases that keep the cube whole and its ring closed."""

from collections.abc import Iterator, Mapping
from itertools import product
from random import Random

from gridjudge.kit import Cell, Reshaping, as_rows, every_cell, manhattan, neighbours, runs
from gridjudge.problems.escape import cube
from gridjudge.problems.escape.case import EMPTY, EXIT, OBSTACLE, START, EscapeCase
from gridjudge.problems.escape.cube import TOP
from gridjudge.problems.escape.rules import EscapeRules, search


def size(case: EscapeCase) -> tuple[int, ...]:
    """A cube is plainest with only the passage that matters left open, and a floor with nothing on it."""
    clutter = len(case.floor.where(OBSTACLE)) + len(case.free_points)
    periods = sum(anomaly.period for anomaly in case.anomalies)
    return len(case.floor.flat) + len(case.faces), case.count, clutter, manhattan(case.gap, case.exit), periods


def smaller(case: EscapeCase) -> Iterator[EscapeCase]:
    anomalies = list(case.anomalies)
    for gone in runs(anomalies):
        yield case.replace(anomalies=[one for one in anomalies if one not in gone])
    yield from _cut(case)
    yield from _narrower(case)
    for cells in runs([cell for cell in _outside(case) if case.floor.at(cell) == OBSTACLE]):
        yield _with_floor(case, dict.fromkeys(cells, EMPTY))
    around = neighbours(case.extent)
    for cell in (*around[case.gap], *around[case.exit]):
        if cell in case.empty_floor:
            yield _with_floor(case, {case.exit: EMPTY, cell: EXIT})
    yield from (case.replace(anomalies=less) for less in EscapeCase.anomalies.simpler(case.anomalies, case))


def nearby(case: EscapeCase, random: Random) -> EscapeCase:
    chance, cell = random.random(), random.choice(_outside(case))
    if chance < 0.45:
        return case.replace(faces=EscapeCase.faces.varied(case.faces, case, random))
    if chance < 0.75 or cell == case.exit or any(anomaly.cell == cell for anomaly in case.anomalies):
        return case.replace(anomalies=EscapeCase.anomalies.varied(case.anomalies, case, random))
    if chance < 0.9:
        return _with_floor(case, {cell: OBSTACLE if cell in case.empty_floor else EMPTY})
    return _with_floor(case, {case.exit: EMPTY, cell: EXIT})


def _outside(case: EscapeCase) -> list[Cell]:
    ring = set(cube.surround(case.corner, case.size))
    return [cell for cell in every_cell(case.extent) if cell not in ring]


def _with_floor(case: EscapeCase, changes: Mapping[Cell, int]) -> EscapeCase:
    flat = [changes.get(cell, held) for cell, held in zip(every_cell(case.extent), case.floor.flat, strict=True)]
    return case.replace(floor=as_rows(flat, case.side))


def _narrower(case: EscapeCase) -> Iterator[EscapeCase]:
    """The cube with one passage, which may start later or take a short cut, and then with fewer open cells."""
    links, route = cube.links(case.size), EscapeRules(case).descent.route
    passages = [route[at:] for at, (face, _) in enumerate(route) if face == TOP][::-1]
    for stretch in runs(range(1, len(route) - 1)):
        first, last = stretch[0] - 1, stretch[-1] + 1
        if len(straight := search(route[first], route[last], lambda point, _: links[point]).route) <= last - first:
            passages.append(route[:first] + straight + route[last + 1 :])
    for passage in passages:
        opened = dict.fromkeys(passage, EMPTY) | {passage[0]: START}
        yield case.replace(faces=dict.fromkeys(case.faces, OBSTACLE) | opened)
    for points in runs([point for point, held in case.faces.items() if held == EMPTY and point != case.above_gap]):
        yield case.replace(faces={**case.faces, **dict.fromkeys(points, OBSTACLE)})


def _cut(case: EscapeCase) -> Iterator[EscapeCase]:
    """Without some rows and as many columns: of the open floor, or else of the cube, which also gets lower."""
    start = case.corner[0] + case.start[1][0], case.corner[1] + case.start[1][1]
    needed = [case.gap, case.exit, start, *(anomaly.cell for anomaly in case.anomalies)]
    outer, inner = [], []
    for axis, first in enumerate(case.corner):
        spare = sorted(set(range(case.side)) - {cell[axis] for cell in needed})
        outer.append([line for line in spare if not first - 1 <= line <= first + case.size])
        inner.append([line for line in spare if first <= line < first + case.size])
    room = case.side - EscapeCase.side.least
    for (rows, columns), most in ((outer, room), (inner, min(room, case.size - EscapeCase.size.least))):
        most = min(most, len(rows), len(columns))
        for count in sorted({most, most // 2, min(most, 1)} - {0}, reverse=True):
            layers = sorted({0, case.size - count}) if rows is inner[0] else [0]
            for down, across, layer in product(_kept(case, rows, count), _kept(case, columns, count), layers):
                yield case.reshaped(Reshaping(down, across), layer)


def _kept(case: EscapeCase, spare: list[int], count: int) -> Iterator[list[int]]:
    """The floor's lines without so many of the first, the middle or the last spare ones."""
    last = len(spare) - count
    for first in sorted({0, last // 2, last}):
        yield [line for line in range(case.side) if line not in spare[first : first + count]]
