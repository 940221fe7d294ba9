"""The inputs that engines are timed on. Each is the same in every run."""

from math import isqrt
from random import Random
from typing import Any

from gridjudge.problems.knights.case import EMPTY, TRAP, WALL, Box, KnightsCase
from gridjudge.problems.track.case import TrackCase
from gridjudge.problems.turret.case import MAX_POWER, TurretCase


def turret(side: int, turns: int) -> TurretCase:
    """Every turret starts live, with any power up to the contest's limit."""
    random = Random(0)
    return TurretCase(side, side, turns, tuple(random.randint(1, MAX_POWER) for _ in range(side * side)))


def knights(side: int, count: int, orders: int) -> KnightsCase:
    """Knights of up to 5 by 5, each in a plot of its own, among 10% traps and 1% walls."""
    random = Random(0)
    plots = isqrt(count - 1) + 1
    plot = side // plots
    boxes = [
        Box(at // plots * plot, at % plots * plot, random.randint(1, 5), random.randint(1, 5)) for at in range(count)
    ]
    terrain = [random.choices((EMPTY, TRAP, WALL), (89, 10, 1), k=side) for _ in range(side)]
    for row, column in (cell for box in boxes for cell in box.cells()):
        terrain[row][column] %= WALL
    return KnightsCase.of(
        terrain, boxes, [100] * count, [(random.randrange(count), random.randrange(4)) for _ in range(orders)]
    )


def track(side: int) -> TrackCase:
    """20% walls, with the ground near both corners cleared."""
    walls = bytearray(Random(0).choices((0, 1), (80, 20), k=side * side))
    walls[:5] = walls[-5:] = bytes(5)
    return TrackCase(side, side, bytes(walls))


def huge(tenth: bool) -> dict[str, Any]:
    """A tenth has a tenth of the cells, and of the knights, orders and turns."""

    def side(full: int) -> int:
        return round(full / 10**0.5) if tenth else full

    def count(full: int) -> int:
        return full // 10 if tenth else full

    return {
        "track": track(side(2000)),
        "knights": knights(side(1000), count(20_000), count(1_000_000)),
        "turret": turret(side(300), count(20_000)),
    }
