"""The inputs that engines are timed on, as text. Each is the same in every run."""

from collections.abc import Iterable
from itertools import product
from math import isqrt
from random import Random
from typing import Any, NamedTuple

from gridjudge.problems import find_problem

_MOST_POWER = 5000
_EMPTY, _TRAP, _WALL = range(3)


class Workload(NamedTuple):
    """`work` is what the time to solve it should grow with."""

    problem: str
    text: str
    work: int

    def case(self) -> Any:
        return find_problem(self.problem).read(self.text)


def _lines(*rows: Iterable[int]) -> str:
    return "".join(" ".join(map(str, row)) + "\n" for row in rows)


def turret(side: int, turns: int) -> Workload:
    """Every turret starts live, with any power up to the contest's limit. A laser's search may cross the board."""
    random = Random(0)
    powers = [[random.randint(1, _MOST_POWER) for _ in range(side)] for _ in range(side)]
    return Workload("turret", _lines((side, side, turns), *powers), side * side * turns)


def knights(side: int, count: int, orders: int) -> Workload:
    """Knights of up to 5 by 5, each in a plot of its own, among 10% traps and 1% walls."""
    random = Random(0)
    plots = isqrt(count - 1) + 1
    plot = side // plots
    boxes = [(at // plots * plot, at % plots * plot, random.randint(1, 5), random.randint(1, 5)) for at in range(count)]
    terrain = [random.choices((_EMPTY, _TRAP, _WALL), (89, 10, 1), k=side) for _ in range(side)]
    for top, left, height, width in boxes:
        for row, column in product(range(top, top + height), range(left, left + width)):
            terrain[row][column] %= _WALL
    pieces = [(top + 1, left + 1, height, width, 100) for top, left, height, width in boxes]
    ordered = [(random.randrange(count) + 1, random.randrange(4)) for _ in range(orders)]
    return Workload("knights", _lines((side, count, orders), *terrain, *pieces, *ordered), side * side + orders)


def track(side: int) -> Workload:
    """20% walls, with the ground near both corners cleared."""
    walls = Random(0).choices((0, 1), (80, 20), k=side * side)
    walls[:5] = walls[-5:] = [0] * 5
    rows = [walls[start : start + side] for start in range(0, len(walls), side)]
    return Workload("track", str(rows).replace(" ", ""), len(walls))


def huge(tenth: bool, most_turns: int = 20_000) -> dict[str, Workload]:
    """A tenth has a tenth of the cells, and of the knights, orders and turns."""

    def side(full: int) -> int:
        return round(full / 10**0.5) if tenth else full

    def count(full: int) -> int:
        return full // 10 if tenth else full

    return {
        "track": track(side(2000)),
        "knights": knights(side(1000), count(20_000), count(1_000_000)),
        "turret": turret(side(300), count(most_turns)),
    }
