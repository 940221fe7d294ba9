"""Random cases. Long walks through a crowd of stores make the detours that faults hide in."""

from random import Random

from gridjudge.kit import Cell, every_cell
from gridjudge.problems.bread.case import BreadCase


def draft(random: Random, scale: float) -> BreadCase:
    side = min(BreadCase.side.draw(random, scale) + random.choice((0, 1, 1, 2)), BreadCase.side.most)
    crowd = min(1, scale * random.choice((1, 2)) + 0.05)
    count = BreadCase.count.draw(random, crowd, cap=side * side // random.choice((2, 3, 4)))
    cells = random.sample(every_cell((side, side)), side * side)
    spare = random.choice((0, 0, 1, count // 2, random.randint(0, side * side - 2 * count)))
    if random.random() < 0.5:  # the camps huddle, so that everyone comes the same way
        (row, column), blur = cells[0], side * random.uniform(0.5, 2)
        cells.sort(key=lambda cell: abs(cell[0] - row) + abs(cell[1] - column) + blur * random.random())
    camps = min(count + spare, side * side - count)
    return _case(side, cells[:camps], random.sample(cells[camps:], count))


def longest_walks() -> BreadCase:
    """Every size at its limit, with the camps at the top, the stores at the bottom, and a free lane beside each."""
    side, count = BreadCase.side.most, BreadCase.count.most
    cells = [(row, column) for row, column in every_cell((side, side)) if column % 2 == 0]
    return _case(side, cells[:count], cells[: -count - 1 : -1])


def _case(side: int, camps: list[Cell], stores: list[Cell]) -> BreadCase:
    board = [[int((row, column) in camps) for column in range(side)] for row in range(side)]
    return BreadCase(board=board, people=[(store,) for store in stores])
