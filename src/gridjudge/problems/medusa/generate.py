"""Random cases. Shadows need warriors behind one another, and steps only matter while Medusa has far to go."""

from random import Random

from gridjudge.kit import Cell, distances, every_cell, manhattan, neighbours
from gridjudge.problems.medusa.case import MedusaCase, Trip

_MOST_WORK = 150_000


def draft(random: Random, scale: float) -> MedusaCase:
    side = min(MedusaCase.side.draw(random, scale**2) + random.choice((0, 0, 1, 2, 3)), MedusaCase.side.most)
    cells = every_cell((side, side))
    house = random.choice(cells)
    density = random.choice((0, 0.1, 0.2, 0.3, 0.35))
    roads = {cell for cell in cells if cell == house or random.random() >= density}
    crowd = MedusaCase.count.draw(random, scale**2 * random.choice((0, 0.1, 1))) + random.randint(0, min(16, 2 * side))
    count = max(1, min(crowd, MedusaCase.count.most))
    steps = distances(house, neighbours((side, side)), roads)
    park = _park(steps, cells, max(2, _MOST_WORK // (side * side * count)), random)
    return _case(side, Trip(house, park), _warriors([cell for cell in cells if cell != house], count, random), roads)


def is_light(case: MedusaCase) -> bool:
    """Some accepted solutions go over the whole board for each warrior in each turn."""
    return case.turns * case.side**2 * case.count <= _MOST_WORK


def fullest_board() -> MedusaCase:
    """Both sizes at their limits, for a few turns."""
    side = MedusaCase.side.most
    cells, trip = every_cell((side, side)), Trip((side - 2, side - 3), (side - 1, side - 1))
    warriors = Random(0).choices([cell for cell in cells if cell != trip.house], k=MedusaCase.count.most)
    return _case(side, trip, warriors, set(cells))


def longest_walk() -> MedusaCase:
    """The largest board, crossed three times from side to side, with warriors as far away as can be."""
    side = MedusaCase.side.most
    last = side - 1
    fences = {(1, column) for column in range(last)} | {(3, column) for column in range(1, side)}
    warriors = [(last, last), (last, last), (last, 0), (last - 1, last)]
    return _case(side, Trip((0, 0), (4, last)), warriors, set(every_cell((side, side))) - fences)


def _park(steps: dict[Cell, int], cells: list[Cell], most_turns: int, random: Random) -> Cell:
    """Mostly some way off by road. Now and then there is no road at all."""
    cut_off = [cell for cell in cells if cell not in steps]
    reached = [cell for cell, count in steps.items() if 0 < count <= most_turns]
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
