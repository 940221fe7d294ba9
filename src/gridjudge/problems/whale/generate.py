"""Seas that are joined by construction. Open water with a few reefs makes ties, and channels make long swims."""

from random import Random

from gridjudge.kit import DOWN, RIGHT, UP, Cell, every_cell, neighbours
from gridjudge.problems.whale.case import HEADINGS, WhaleCase

_MOST_SEA = 150
"""Solutions search the whole sea at each dead end, so more would spend a check's time on a few cases."""


def draft(random: Random, scale: float) -> WhaleCase:
    side = min(WhaleCase.side.draw(random, scale**6) + random.choice((1, 2, 3, 4, 5)), WhaleCase.side.most)
    cells = every_cell((side, side))
    start = random.choice(cells)
    if len(cells) > _MOST_SEA or random.random() < 0.2:
        water = _grown(random, side, start, min(_MOST_SEA, len(cells) * 3 // 4))
    else:
        reefs = random.choice((0.05, 0.1, 0.15, 0.2, 0.3))
        water = {cell for cell in cells if random.random() > reefs}
    return WhaleCase.of(side, start, random.choice(HEADINGS), water)


def nearby(case: WhaleCase, random: Random) -> WhaleCase:
    """The whale put elsewhere, or a cell of the sea or its shore changed."""
    start, heading, water = case.start, case.heading, set(case.sea)
    cell = random.choice(sorted(water))
    match random.randrange(6):
        case 0:
            start = cell
        case 1:
            heading = random.choice(HEADINGS)
        case _:
            water ^= {random.choice([cell, *neighbours(case.extent)[cell]])}
    return WhaleCase.of(case.side, start, heading, water)


def edge_cases() -> list[WhaleCase]:
    """The smallest sea, and on the largest board: no reef, a few reefs, and one channel that is swum back along."""
    side = WhaleCase.side.most
    cells, middle = every_cell((side, side)), (side // 2, side // 2)
    channel = {(row, column) for row, column in cells if row % 2 == 0 or column == (side - 1) * (row % 4 == 1)}
    return [
        WhaleCase.of(1, (0, 0), UP, ()),
        WhaleCase.of(side, (side - 1, side - 1), DOWN, set(cells)),
        WhaleCase.of(side, middle, UP, set(Random(0).sample(cells, len(cells) * 124 // 125))),
        WhaleCase.of(side, (0, 1), RIGHT, channel),
    ]


def _grown(random: Random, side: int, start: Cell, size: int) -> set[Cell]:
    """Water that spreads from the start. Where it avoids itself, it makes channels."""
    around, avoidance = neighbours((side, side)), random.choice((0.3, 0.7, 0.9))
    water, shore, settled = {start}, list(around[start]), {start}
    while shore and len(water) < size:
        cell = shore.pop(random.randrange(len(shore)) if random.random() < 0.5 else -1)
        if cell not in settled:
            settled.add(cell)
            if sum(other in water for other in around[cell]) == 1 or random.random() > avoidance:
                water.add(cell)
                shore += random.sample(around[cell], len(around[cell]))
    return water
