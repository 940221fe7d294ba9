"""Maps that are carved by a wandering robot, so that it can reach the goal however many walls there are."""

from collections.abc import Iterator
from itertools import pairwise, product
from random import Random

from gridjudge.kit import DOWN, RIGHT, Cell, every_cell, inside, neighbours, runs
from gridjudge.problems.robot.case import FREE, START, WALL, RobotCase
from gridjudge.problems.robot.rules import RobotRules, all_actions

LARGEST_DRAWN = 16  # accepted solutions look each pose up in a list of all those seen
_TWO_ROUTES_MEET = "0000111 1100111 0000001 0011001 0000001 1100111 1100000"


def draft(random: Random, scale: float) -> RobotCase:
    side = RobotCase.side.draw(random, scale / 6, cap=LARGEST_DRAWN)
    share, way_through = random.choice((0, 0.1, 0.2, 0.3, 0.5)), _carved
    if scale > 0.05 and random.random() < 0.4:
        side, share, way_through = max(side, random.randint(6, 8)), share / 3, _rooms
    free = {cell for cell in every_cell((side, side)) if random.random() < share}
    case = _of(side, free | way_through(random, side))
    return _with_detours(case, random) if random.random() < 0.6 else case


def _carved(random: Random, side: int) -> set[Cell]:
    pose, free, haste = START, set(START), random.choice((2, 4, 8))
    way = RIGHT
    while pose[1] != (side - 1, side - 1):
        actions = [one for one in all_actions(pose) if all(inside(cell, (side, side)) for cell in one.pose)]
        weights = [
            (haste if one.direction in (RIGHT, DOWN) else 1) * (1 + 2 * (one.direction == way)) for one in actions
        ]
        ((pose, way, _, swept),) = random.choices(actions, weights)
        free.update(pose, [swept] if swept else [])
    return free


def _rooms(random: Random, side: int) -> set[Cell]:
    """A chain of 2 by 2 rooms that may lead up and left too, joined by corridors of one lane or two."""
    starts = [0, *sorted(random.sample(range(3, side - 4), side > 7)), side - 2]
    chain = [(0, 0)]
    while chain[-1] != (len(starts) - 1,) * 2:
        onward = [room for room in neighbours((len(starts),) * 2)[chain[-1]] if room not in chain]
        weights = [1 if sum(room) > sum(chain[-1]) else 5 for room in onward]
        chain = chain + random.choices(onward, weights) if onward else chain[:1]
    free: set[Cell] = set()
    for pair in pairwise(chain):
        (top, left), (bottom, right) = ((starts[row], starts[column]) for row, column in sorted(pair))
        lanes = random.choice(((0,), (1,), (0, 1)))
        rows = [top + lane for lane in lanes] if top == bottom else range(top, bottom)
        columns = [left + lane for lane in lanes] if left == right else range(left, right)
        free.update(product(rows, columns), product((top, top + 1), (left, left + 1)))
        free.update(product((bottom, bottom + 1), (right, right + 1)))
    return free


def _with_detours(case: RobotCase, random: Random) -> RobotCase:
    """Walls are put in the robot's way and others taken out, for as long as it still gets through."""
    game = RobotRules(case)
    route, cells = game.route, every_cell(case.extent)
    for _ in range(random.randint(1, 8)):
        wall, before = random.choice(random.choice(route).pose), game.free
        game.free = (before | set(random.sample(cells, 2))) - {wall} | set(START)
        if (longer := game.search(START)) and len(longer) >= len(route):
            route = longer
        else:
            game.free = before
    return _of(case.side, game.free)


def _of(side: int, free: set[Cell]) -> RobotCase:
    return RobotCase(board=[[FREE if (r, c) in free else WALL for c in range(side)] for r in range(side)])


def _winding(side: int) -> RobotCase:
    """Corridors along every third row, with room to turn at their ends."""
    free = {(row, column) for row in range(0, side, 3) for column in range(side)}
    for row in range(0, side - 1, 3):
        free.update(product(range(row, row + 3), (side - 2, side - 1) if row % 6 == 0 else (0, 1)))
    return _of(side, free)


def edge_cases() -> Iterator[RobotCase]:
    yield from (_of(side, set(every_cell((side, side)))) for side in (5, 12))
    yield _winding(LARGEST_DRAWN)
    yield RobotCase(board=[list(map(int, row)) for row in _TWO_ROUTES_MEET.split()])


def slow_cases() -> Iterator[RobotCase]:
    """The largest maps have few free cells, since most accepted solutions are slow on open ones."""
    side = RobotCase.side.most
    yield _of(side, {cell for cell in every_cell((side, side)) if cell[0] < 2 or cell[1] >= side - 2})
    yield _winding(side)


def smaller(case: RobotCase) -> Iterator[RobotCase]:
    """More walls make a map plainer, since only the cells that matter remain."""
    table, lines = case.board.table, range(case.side)
    cuts = [range(first, first + length) for length in (case.side // 2, 2, 1) for first in lines[: 1 - length or None]]
    for rows, columns in product(cuts, repeat=2) if case.side <= LARGEST_DRAWN else zip(cuts, cuts, strict=True):
        if len(rows) == len(columns) <= case.side - RobotCase.side.least:
            yield RobotCase(board=[[table[r][c] for c in lines if c not in columns] for r in lines if r not in rows])
    free = case.board.where(FREE)
    yield from (_of(case.side, set(free).difference(run)) for run in runs(free))
