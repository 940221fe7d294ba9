"""Random cases. Only the last arrival is printed, so a fault seldom shows.

It shows most where no camp is to spare, so that each choice is passed on, and where huddled stores force detours.
"""

from random import Random

from gridjudge.kit import Cell, every_cell, manhattan
from gridjudge.problems.bread.case import BreadCase


def draft(random: Random, scale: float) -> BreadCase:
    side = min(BreadCase.side.draw(random, scale) + random.choice((0, 1, 2, 2, 3)), BreadCase.side.most)
    room = side * side // random.choice((2, 4, 5, 6) if scale < 0.5 else (2, 4, 8))
    count = max(1, min(room, BreadCase.count.draw(random, scale) + random.randint(0, side), BreadCase.count.most))
    spare = random.choice((0, 0, 0, 0, 1, random.randint(0, side * side - 2 * count)))
    cells = _huddled(every_cell((side, side)), side, random)
    camps = min(count + spare, side * side - count)
    stores = _huddled(cells[camps:], side, random)[:count]
    return _case(side, cells[:camps], random.sample(stores, count))


def longest_walks() -> BreadCase:
    """Every size at its limit, with the camps at the top, the stores at the bottom, and a free lane beside each."""
    side, count = BreadCase.side.most, BreadCase.count.most
    cells = [(row, column) for row, column in every_cell((side, side)) if column % 2 == 0]
    return _case(side, cells[:count], cells[: -count - 1 : -1])


def _huddled(cells: list[Cell], side: int, random: Random) -> list[Cell]:
    """The cells in a random order, in which the first ones lie more or less close together."""
    centre, blur = random.choice(cells), side * random.choice((0.5, 1, 2, 4, 50))
    return sorted(cells, key=lambda cell: manhattan(cell, centre) + blur * random.random())


def _case(side: int, camps: list[Cell], stores: list[Cell]) -> BreadCase:
    board = [[int((row, column) in camps) for column in range(side)] for row in range(side)]
    return BreadCase(board=board, people=[(store,) for store in stores])
