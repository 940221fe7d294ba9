"""Random cases. Few trees a cell make ties and gifts of 0, and short rays with brief herbicide keep a wood alive."""

from random import Random

from gridjudge.kit import as_rows
from gridjudge.problems.trees.case import MOST_TREES, WALL, TreesCase

MOST_CELL_YEARS = 2400
"""Accepted solutions are slow on a large board over many years, so gridjudge makes no such case of its own."""


def draft(random: Random, scale: float) -> TreesCase:
    side = TreesCase.side.draw(random, scale**3) if random.random() < 0.3 + 2 * scale else TreesCase.side.least
    years = random.randint(1, 5) + round(random.random() * scale * 14)
    return TreesCase(
        years=min(years, MOST_CELL_YEARS // 2 // side**2),
        reach=random.randint(1, random.choice((1, 2, 3, side, TreesCase.reach.most))),
        lasting=random.randint(1, random.choice((1, 2, 3, 4, TreesCase.lasting.most))),
        board=_board(random, side),
    )


def lesson(random: Random, scale: float) -> TreesCase:
    """A wood that outlives its few years. A program may stop once no tree is left, which would hide its loop."""
    side = random.randint(5, 7)
    cells = random.choices((WALL, 0, MOST_TREES), (2, 7, 9), k=side * side)
    board = as_rows([random.randint(4, cell) if cell > 0 else cell for cell in cells], side)
    return TreesCase(years=5, reach=random.randint(1, 2), lasting=random.randint(1, 2), board=board)


def widest_board() -> TreesCase:
    """Every cell wooded, so that rays run from corner to corner."""
    side, random = TreesCase.side.most, Random(0)
    board = as_rows([random.randint(1, MOST_TREES) for _ in range(side * side)], side)
    return TreesCase(years=4, reach=TreesCase.reach.most, lasting=TreesCase.lasting.most, board=board)


def longest_game() -> TreesCase:
    """The most years, on the smallest board, with a wood that survives them all."""
    board = [[9, 0, 0, 0, 7], [0, WALL, 0, 3, 0], [0, 0, 50, 0, 0], [0, 20, 0, WALL, 0], [4, 0, 0, 0, 100]]
    return TreesCase(years=TreesCase.years.most, reach=1, lasting=1, board=board)


def _board(random: Random, side: int) -> list[list[int]]:
    walls, wooded = random.choice((0, 0.08, 0.15, 0.3, 0.6)), random.choice((0.04, 0.1, 0.25, 0.5, 0.9))
    fewest, most = random.choice(((1, 1), (1, 3), (1, 9), (1, 30), (1, MOST_TREES), (MOST_TREES - 3, MOST_TREES)))
    kinds = random.choices((WALL, 0, 1), (walls, 1 - wooded, wooded), k=side * side)
    kinds[random.randrange(side * side)] = 1
    return as_rows([random.randint(fewest, most) if kind > 0 else kind for kind in kinds], side)
