"""Random cases. Faults hide near the top of a full forest and in long walks, so most forests are low and fill up."""

from random import Random

from gridjudge.kit import DOWN, LEFT, RIGHT, SIDES
from gridjudge.problems.forest.case import ForestCase

_CELLS_PER_GOLEM = 7  # with the gaps in a pile
MOST_WORK = 200_000
"""Golems times cells. Some accepted solutions are slow on many golems in a large forest."""


def draft(random: Random, scale: float) -> ForestCase:
    rows = min(ForestCase.rows.most, ForestCase.rows.draw(random, scale**2.5) + random.choice((0, 1, 2, 4)))
    columns = min(ForestCase.columns.most, ForestCase.columns.draw(random, scale**2.5) + random.choice((0, 1, 2, 4)))
    fillings = random.uniform(0.5, 1.3 + 3 * scale)
    count = min(round(fillings * rows * columns / _CELLS_PER_GOLEM), MOST_WORK // (rows * columns))
    return filled(random, rows, columns, count)


def roomy(random: Random) -> ForestCase:
    """A forest that just fills up, and is large enough for overhangs and for walks that lead north."""
    rows, columns = random.randint(8, 12), random.randint(7, 11)
    return filled(random, rows, columns, rows * columns // _CELLS_PER_GOLEM + 2)


def at_the_limits() -> list[ForestCase]:
    """Each size at its limit, though never all at once."""
    random, least, most = Random(0), ForestCase.rows.least, ForestCase.rows.most
    sizes = [(most, most, 40), (most, least, 80), (least, most, 80), (least + 3, least + 3, ForestCase.turns.most)]
    corners = [(2, LEFT), (most - 1, RIGHT), (most - 1, DOWN), (2, DOWN)]
    return [*(filled(random, *size) for size in sizes), ForestCase(rows=most, columns=most, golems=corners)]


def filled(random: Random, rows: int, columns: int, count: int) -> ForestCase:
    """Golems that start over a few columns make a heap, and roll a long way down it."""
    starts = list(range(2, columns))
    if random.random() < 0.35:
        starts = random.choices(starts, k=random.randint(1, 3))
    golems = [(random.choice(starts), random.choice(SIDES)) for _ in range(count)]
    return ForestCase(rows=rows, columns=columns, golems=golems)
