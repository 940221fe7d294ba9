"""Pac-Man's routes of three steps."""

from functools import cache
from itertools import accumulate, product
from typing import NamedTuple

from gridjudge.kit import Cell, Direction, ahead, inside
from gridjudge.problems.pacman.case import EXTENT

_STEPS = 3


class Route(NamedTuple):
    """`cells` are those that he steps onto, and `distinct` holds each of them once."""

    ways: tuple[Direction, ...]
    cells: tuple[Cell, ...]
    distinct: tuple[Cell, ...]

    @property
    def revisits(self) -> bool:
        return len(self.distinct) < len(self.cells)


def route_along(start: Cell, ways: tuple[Direction, ...]) -> Route:
    _, *cells = accumulate(ways, ahead, initial=start)
    return Route(ways, tuple(cells), tuple(dict.fromkeys(cells)))


@cache
def routes_from(start: Cell, order: tuple[Direction, ...]) -> list[Route]:
    """Those that stay on the board, the preferred one first."""
    routes = (route_along(start, ways) for ways in product(order, repeat=_STEPS))
    return [route for route in routes if all(inside(cell, EXTENT) for cell in route.cells)]
