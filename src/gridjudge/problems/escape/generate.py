"""Random cases. A maze on the cube leads over many edges, and anomalies are timed to meet the route on the floor."""

from collections.abc import Callable, Mapping, Sequence
from random import Random
from typing import TypeVar

from gridjudge.kit import SIDES, Cell, ahead, as_rows, distances, every_cell, inside, neighbours
from gridjudge.problems.escape import cube
from gridjudge.problems.escape.case import CUBE, EMPTY, EXIT, LARGEST_CUBE, OBSTACLE, START, Anomaly, EscapeCase
from gridjudge.problems.escape.cube import FLOOR, TOP, Point
from gridjudge.problems.escape.rules import EscapeRules, search

T = TypeVar("T")
_LONGEST_PERIOD = 1000
_TRIES_PER_ANOMALY = 4


def draft(random: Random, scale: float) -> EscapeCase:
    side = min(EscapeCase.side.most, EscapeCase.side.draw(random, scale) + random.choice((0, 1, 1, 2)) * (scale > 0))
    # The ring takes two lines, and the exit needs a third.
    size = random.randint(2, min(LARGEST_CUBE, max(2, side - random.choice((3, 4, 4)))))
    corner = random.randint(1, side - size - 1), random.randint(1, side - size - 1)
    feet = cube.feet(corner, size)
    with_room = [cell for cell, (face, _) in feet.items() if inside(ahead(cell, cube.OUTWARD[face]), (side, side))]
    gap = random.choice(with_room if random.random() < 0.98 else list(feet))
    floor = _floor(random, side, size, corner, gap)
    case = EscapeCase(floor=floor, faces=_faces(random, size, feet[gap]), anomalies=[])
    return _with_anomalies(case, random, EscapeCase.count.draw(random, scale))


def edge_cases() -> list[EscapeCase]:
    """Every size at its limit: with all in the open, and with a long way through mazes."""
    side, size, corner, random = EscapeCase.side.most, LARGEST_CUBE, (5, 5), Random(0)
    gap, above = next(iter(cube.feet(corner, size).items()))
    held = _walled_cube(size, corner, gap) | {(0, 0): EXIT}
    floor = as_rows([held.get(cell, EMPTY) for cell in every_cell((side, side))], side)
    anomalies = [Anomaly((side - 1, column), SIDES[0], _LONGEST_PERIOD) for column in range(1, 11)]
    bare = dict.fromkeys(cube.points(size), EMPTY) | {(TOP, (0, 0)): START}
    maze = _maze(random, above, cube.links(size))
    winding = dict.fromkeys(bare, OBSTACLE) | dict.fromkeys(maze, EMPTY) | {_tops(maze)[-1]: START}
    return [EscapeCase(floor=floor, faces=faces, anomalies=anomalies) for faces in (bare, winding)]


def _maze(random: Random, root: T, links: Mapping[T, Sequence[T]], fits: Callable[[T], bool] = bool) -> list[T]:
    """Passages with no loops, dug depth first. Those nearer the root come first."""
    depths, stack = {root: 0}, [root]
    while stack:
        untouched = (one for one in links[stack[-1]] if one not in depths and fits(one))
        if diggable := [one for one in untouched if sum(other in depths for other in links[one]) == 1]:
            stack.append(random.choice(diggable))
            depths[stack[-1]] = len(stack)
        else:
            stack.pop()
    return sorted(depths, key=depths.__getitem__)


def _tops(points: Sequence[Point]) -> list[Point]:
    return [point for point in points if point[0] == TOP]


def _faces(random: Random, size: int, above_gap: Point) -> dict[Point, int]:
    """On a lone passage, any slip at an edge ends in -1. Among open cells, the answer shows which slip it is."""
    points, links, style = cube.points(size), cube.links(size), random.random()
    free = _maze(random, above_gap, links) if style < 0.85 else [above_gap]
    start = random.choice(_tops(free) or _tops(points))
    if style < 0.6:
        dug = set(free)
        free = search(start, above_gap, lambda point, _: [one for one in links[point] if one in dug]).route or free
    share = 1 if style < 0.5 else random.choice((1, 0.85, 0.6) if style < 0.85 else (0, 0.2, 0.35, 0.5))
    faces = {point: OBSTACLE if random.random() < share else EMPTY for point in points}
    faces |= dict.fromkeys(free, EMPTY)
    if random.random() < 0.06:
        faces[random.choice(free)] = OBSTACLE
    return faces | {above_gap: EMPTY, start: START}


def _walled_cube(size: int, corner: Cell, gap: Cell) -> dict[Cell, int]:
    under = (ahead(corner, cell) for cell in every_cell((size, size)))
    return dict.fromkeys(cube.surround(corner, size), OBSTACLE) | dict.fromkeys(under, CUBE) | {gap: EMPTY}


def _floor(random: Random, side: int, size: int, corner: Cell, gap: Cell) -> list[list[int]]:
    cells, around, held = every_cell((side, side)), neighbours((side, side)), _walled_cube(size, corner, gap)
    outside = [cell for cell in cells if cell not in held]
    share = random.choice((0, 0, 0.1, 0.25, 0.8))
    spared = set(_maze(random, gap, around, lambda cell: cell not in held) if share > 0.5 else around[gap])
    held |= {cell: OBSTACLE if cell not in spared and random.random() < share else EMPTY for cell in outside}
    reached = list(distances(gap, around, {cell for cell in outside if held[cell] == EMPTY}))[1:]
    held[random.choice(reached[len(reached) // 4 :] if reached and random.random() < 0.95 else outside)] = EXIT
    return as_rows([held[cell] for cell in cells], side)


def _with_anomalies(case: EscapeCase, random: Random, count: int) -> EscapeCase:
    """Most cases keep a way out, since -1 says little about a program."""
    anomalies: list[Anomaly] = []
    taken: set[Cell] = set()
    game, may_trap = EscapeRules(case), random.random() < 0.3
    for _ in range(_TRIES_PER_ANOMALY * (count + 1)):
        track = case.track(anomaly := _aimed(game, random))
        if anomaly.cell not in case.empty_floor or anomaly.cell == case.gap or not taken.isdisjoint(track):
            continue
        if any((FLOOR, cell) in game.crossing.route for cell in track):
            after = EscapeRules(case.replace(anomalies=[*anomalies, anomaly]))
            after.descent = game.descent
            if after.hinges_on_leaving_in_time() or not (after.crossing.route or may_trap):
                continue
            game = after
        anomalies.append(anomaly)
        taken.update(track)
        if len(anomalies) == count:
            break
    return case.replace(anomalies=anomalies)


def _aimed(game: EscapeRules, random: Random) -> Anomaly:
    """One that heads for a cell of the route, the exit included, and is due there about when the machine is."""
    case, route = game.case, game.crossing.route
    at = random.choice((len(route) - 1, *random.choices(range(len(route)), k=6))) if route else 0
    target = route[at][1] if route else (random.randrange(case.side), random.randrange(case.side))
    # Some start behind an obstacle, the exit or the floor's edge, and so should never arrive.
    is_clear = random.random() < 0.75
    starts = [(target, random.choice(SIDES), 0)]
    for way in SIDES:
        for cells_out in range(1, case.side):
            row, column = ahead(target, way, -cells_out)
            if is_clear and (row, column) not in case.empty_floor:
                break
            if (cell := (row % case.side, column % case.side)) in case.empty_floor:
                starts.append((cell, way, cells_out))
    cell, way, cells_out = random.choice(starts)
    if not cells_out or random.random() < 0.1:
        return Anomaly(cell, way, random.randint(1, random.choice((3, 20, _LONGEST_PERIOD))))
    due = len(game.descent.route) + at + random.choice((-random.randrange(case.side), -1, 0, 0, 0, 0, 2, 2, 4))
    return Anomaly(cell, way, max(1, -(-due // cells_out)))
