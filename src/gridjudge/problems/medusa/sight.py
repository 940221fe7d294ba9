"""The shapes of Medusa's cone and of the shadows in it, which are the same whichever way she faces."""

from typing import NamedTuple

from gridjudge.kit import Cell, Direction

Bearing = tuple[int, int]
"""How far a cell lies ahead of her, and how far to the side: rightwards or downwards on the board."""


class Sight(NamedTuple):
    """The warriors in her cone if she faces this `way`. Those that are `seen` stand at the bearings of `screens`."""

    way: Direction
    seen: list[int]
    hidden: list[int]
    screens: list[Bearing]


def bearing_of(cell: Cell, eye: Cell, way: Direction) -> Bearing:
    down, right = cell[0] - eye[0], cell[1] - eye[1]
    return (down * way[0], right) if way[0] else (right * way[1], down)


def in_cone(bearing: Bearing) -> bool:
    depth, side = bearing
    return depth > 0 and abs(side) <= depth


def from_screen(screen: Bearing, bearing: Bearing) -> tuple[int, int]:
    """How much further ahead a cell is than a warrior, and how much further out from her centre line."""
    further, across = bearing[0] - screen[0], bearing[1] - screen[1]
    return further, -across if screen[1] < 0 else across


def in_shadow(screen: Bearing, bearing: Bearing) -> bool:
    """A warrior on her centre line hides that line. Any other hides a wedge that widens outwards."""
    further, outwards = from_screen(screen, bearing)
    return further > 0 and 0 <= outwards <= (further if screen[1] else 0)
