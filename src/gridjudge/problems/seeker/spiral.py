"""The seeker's path, as straight legs."""

from collections.abc import Iterable, Iterator
from itertools import repeat
from typing import NamedTuple

from gridjudge.kit import SIDES, Direction, opposite


class Leg(NamedTuple):
    way: Direction
    length: int


def outward(side: int) -> list[Leg]:
    """From the centre to the top left. Every second leg is longer, except the last."""
    return [Leg(SIDES[leg % 4], min(leg // 2 + 1, side - 1)) for leg in range(2 * side - 1)]


def inward(side: int) -> list[Leg]:
    return [Leg(opposite(way), length) for way, length in reversed(outward(side))]


def steps_along(legs: Iterable[Leg]) -> Iterator[Direction]:
    for way, length in legs:
        yield from repeat(way, length)
