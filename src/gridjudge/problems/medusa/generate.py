"""Random cases. Shadows need warriors behind one another, and steps only matter while Medusa has far to go."""

from random import Random

from gridjudge.kit import Cell, distances, every_cell, manhattan, neighbours
from gridjudge.problems.medusa.case import MedusaCase, Trip

_MOST_WORK = 80_000
_WINDING_SIDE = 21


def draft(random: Random, scale: float) -> MedusaCase:
    side = min(MedusaCase.side.draw(random, scale**3) + random.choice((0, 0, 1, 2, 3)), MedusaCase.side.most)
    cells = every_cell((side, side))
    house = random.choice(cells)
    density = random.choice((0, 0.1, 0.2, 0.3, 0.35))
    roads = {cell for cell in cells if cell == house or random.random() >= density}
    crowd = MedusaCase.count.draw(random, scale**3 * random.choice((0, 0.1, 1))) + random.randint(0, min(16, 2 * side))
    count = max(1, min(crowd, MedusaCase.count.most))
    around = neighbours((side, side))
    steps = distances(house, around, roads)
    cut_off = [cell for cell in cells if steps.keys().isdisjoint([cell, *around[cell]])]
    park = _park(steps, cut_off, most_turns(side, count), random)
    return _case(side, Trip(house, park), _warriors([cell for cell in cells if cell != house], count, random), roads)


def most_turns(side: int, count: int) -> int:
    """Some accepted solutions go over the whole board several times a turn, and again for each warrior."""
    return max(2, _MOST_WORK // (side * side * (count + 10)))


def fullest_board() -> MedusaCase:
    """Both sizes at their limits, for one full turn."""
    side = MedusaCase.side.most
    cells, trip = every_cell((side, side)), Trip((side - 2, side - 2), (side - 1, side - 1))
    warriors = Random(0).choices([cell for cell in cells if cell != trip.house], k=MedusaCase.count.most)
    return _case(side, trip, warriors, set(cells))


def long_walk() -> MedusaCase:
    """A road that winds from side to side for over 200 turns, with warriors waiting at its far end."""
    side, last = _WINDING_SIDE, _WINDING_SIDE - 1
    gaps = {row: last if row % 4 == 1 else 0 for row in range(1, side, 2)}
    roads = {(row, column) for row, column in every_cell((side, side)) if gaps.get(row, column) == column}
    warriors = [(last, last), (last, last), (last, 0), (last - 1, last)]
    return _case(side, Trip((0, 0), (last, last)), warriors, roads)


def _park(steps: dict[Cell, int], cut_off: list[Cell], furthest: int, random: Random) -> Cell:
    """Mostly some way off by road. Now and then there is no road at all."""
    reached = [cell for cell, count in steps.items() if 0 < count <= furthest]
    if not reached or (cut_off and random.random() < 0.07):
        return random.choice(cut_off)
    return max(random.choices(reached, k=random.choice((1, 2, 4))), key=steps.__getitem__)


def _warriors(cells: list[Cell], count: int, random: Random) -> list[Cell]:
    """Scattered, or in one or two bands, whose members hide each other and share cells."""
    if random.random() < 0.5:
        return random.choices(cells, k=count)
    centres = random.sample(cells, random.randint(1, 2))
    weights = [1 / (2 + min(manhattan(cell, centre) for centre in centres)) ** 3 for cell in cells]
    return random.choices(cells, weights, k=count)


def _case(side: int, trip: Trip, warriors: list[Cell], roads: set[Cell]) -> MedusaCase:
    roads = roads | set(trip)
    board = [[int((row, column) not in roads) for column in range(side)] for row in range(side)]
    return MedusaCase(trip=trip, warriors=[(cell,) for cell in warriors], board=board)
