"""Random cases. Walls hold runners back, and runners at one distance from the exit make squares tie."""

from random import Random

from gridjudge.kit import Cell, every_cell
from gridjudge.problems.maze.case import MazeCase
from gridjudge.problems.maze.square import side_for

_STRONGEST = MazeCase.walls.cell.most


def draft(random: Random, scale: float) -> MazeCase:
    side = min(MazeCase.side.draw(random, scale) + random.choice((0, 0, 1)), MazeCase.side.most)
    count = MazeCase.count.draw(random, min(1, scale * random.choice((1, 3)) + 0.1))
    cells = every_cell((side, side))
    exit = random.choice(cells)
    runners = _starts(random, [cell for cell in cells if cell != exit], exit, count)
    density, strongest = random.choice((0.15, 0.35, 0.6, 0.85)), random.choice((2, 3, _STRONGEST, _STRONGEST))
    walls = {cell: random.randint(1, strongest) for cell in cells if random.random() < density}
    turns = MazeCase.turns.draw(random, scale**2) + random.randint(0, 5) * (scale < 0.9)
    return _case(side, turns, walls, runners, exit)


def fullest_maze() -> MazeCase:
    """Every size at its limit, with everyone near the middle and the strongest wall on every free cell."""
    side = MazeCase.side.most
    cells = every_cell((side, side))
    middle = [cell for cell in cells if side // 4 < min(cell) <= max(cell) < side - 1 - side // 4]
    exit, *runners = Random(0).sample(middle, MazeCase.count.most + 1)
    return _case(side, MazeCase.turns.most, dict.fromkeys(cells, _STRONGEST), runners, exit)


def _starts(random: Random, free: list[Cell], exit: Cell, count: int) -> list[Cell]:
    if random.random() < 0.4:
        ring = side_for(random.choice(free), exit)
        free = [cell for cell in free if ring <= side_for(cell, exit) <= ring + 1]
    if random.random() < 0.2:
        free = random.sample(free, min(len(free), count))
        return random.choices(free, k=count)
    return random.sample(free, min(len(free), count))


def _case(side: int, turns: int, walls: dict[Cell, int], runners: list[Cell], exit: Cell) -> MazeCase:
    """The case with no wall under a runner or the exit."""
    walls = walls | dict.fromkeys([*runners, exit], 0)
    table = [[walls.get((row, column), 0) for column in range(side)] for row in range(side)]
    return MazeCase(turns=turns, walls=table, runners=[(cell,) for cell in runners], exit=exit)
