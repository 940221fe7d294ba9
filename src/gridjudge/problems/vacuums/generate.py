"""Random cases. Sparse rooms make long trips and ties between targets, and thick dust makes the facing matter."""

from collections.abc import Sequence
from random import Random

from gridjudge.kit import as_rows, every_cell
from gridjudge.problems.vacuums.case import MOST_DUST, OBJECT, VacuumsCase

_ANY, _THICK = range(1, MOST_DUST + 1), range(40, MOST_DUST + 1)
_AMOUNTS = (_ANY, _ANY, _THICK, _THICK, range(1, 26), (1, 5, 15, 19, 20, 21, 35, 40, MOST_DUST))
MOST_SEARCHING = 600_000
"""Cells times searches for dust: about what Python gets through in the judge's time."""
_MOST_DRAFTED = 100_000
"""Cells times vacuums times rounds, in each of a check's hundreds of random cases."""


def draft(random: Random, scale: float) -> VacuumsCase:
    side = min(VacuumsCase.side.most, VacuumsCase.side.draw(random, scale**2) + random.choice((0, 1, 2, 2, 3)))
    cells = side * side
    count = VacuumsCase.count.draw(random, scale**2, cap=max(2, cells // 4)) + random.choice((0, 0, 1))
    if side < 8 and random.random() < 0.04:
        count = random.randint(1, cells)
    count = min(count, VacuumsCase.count.most)
    turns = VacuumsCase.turns.draw(random, scale**3) + random.randint(0, 4)
    turns = min(turns, VacuumsCase.turns.most, _MOST_DRAFTED // (cells * count))
    objects, dusty = random.choice((0, 0.1, 0.2, 0.35)), random.choice((0.15, 0.3, 0.5, 0.8, 1))
    return _scattered(random, side, count, turns, objects, dusty, random.choice(_AMOUNTS))


def longest_game() -> VacuumsCase:
    """Every size at its limit, with so much dust that no vacuum has far to look."""
    side, count, turns = VacuumsCase.side.most, VacuumsCase.count.most, VacuumsCase.turns.most
    return _scattered(Random(0), side, count, turns, 0.05, 1, _THICK)


def longest_trip() -> VacuumsCase:
    """A corridor that winds through the largest room, with dust at its far end."""
    side = VacuumsCase.side.most
    room = [[OBJECT if row % 2 else 0] * side for row in range(side)]
    for row in range(1, side, 2):
        room[row][-1 if row % 4 == 1 else 0] = 0
    room[-1][room[-1].index(0)] = MOST_DUST
    return VacuumsCase(turns=2, room=room, vacuums=[((0, 0),)])


def _scattered(
    random: Random, side: int, count: int, turns: int, objects: float, dusty: float, amounts: Sequence[int]
) -> VacuumsCase:
    def drawn() -> int:
        if random.random() < objects:
            return OBJECT
        return random.choice(amounts) if random.random() < dusty else 0

    cells = every_cell((side, side))
    starts = random.sample(cells, count)
    room = as_rows([0 if cell in starts else drawn() for cell in cells], side)
    return VacuumsCase(turns=turns, room=room, vacuums=[(cell,) for cell in starts])
