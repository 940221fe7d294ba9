"""Which way a trail goes, worked out once for the terminal and the page."""

from itertools import pairwise
from typing import NamedTuple

from gridjudge.core.grid import Cell, Direction
from gridjudge.core.scene import Scene, Trail


class Leg(NamedTuple):
    """One that `wraps` leaves by an edge and comes back in by the opposite one."""

    start: Cell
    end: Cell
    direction: Direction
    wraps: bool


def legs(trail: Trail, scene: Scene) -> list[Leg]:
    extent = len(scene.tiles), max(map(len, scene.tiles), default=0)
    found = []
    for start, end in pairwise(trail.cells):
        moves = [after - before for before, after in zip(start, end, strict=True)]
        around = [_around(move, length) for move, length in zip(moves, extent, strict=True)]
        wraps = trail.wraps and around != moves and max(map(abs, around)) == 1
        down, right = ((move > 0) - (move < 0) for move in (around if wraps else moves))
        found.append(Leg(start, end, (down, right), wraps))
    return found


def _around(move: int, length: int) -> int:
    """From one edge to the other is a single step the other way."""
    return -move // abs(move) if 1 < abs(move) == length - 1 else move
