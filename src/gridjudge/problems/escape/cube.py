"""The shape of the cube: which cells meet across its edges, and where they lie once it is unfolded."""

from functools import lru_cache

from gridjudge.kit import DOWN, LEFT, RIGHT, UP, Cell, ahead, every_cell, neighbours

Point = tuple[str, Cell]
"""A face, or the floor, and a cell of it as the input writes it."""

EAST, WEST, SOUTH, NORTH, TOP, FLOOR = "east", "west", "south", "north", "top", "floor"
FACES = (EAST, WEST, SOUTH, NORTH, TOP)
OUTWARD = {EAST: RIGHT, WEST: LEFT, SOUTH: DOWN, NORTH: UP}
ON_THE_RIGHT = {EAST: NORTH, NORTH: WEST, WEST: SOUTH, SOUTH: EAST}
"""As seen from outside."""


@lru_cache(maxsize=16)
def points(size: int) -> list[Point]:
    """In the order of the input."""
    return [(face, cell) for face in FACES for cell in every_cell((size, size))]


def rim(face: str, column: int, size: int) -> Cell:
    """The cell of the top that lies above this column of a side."""
    last = size - 1
    return {EAST: (last - column, last), NORTH: (0, last - column), WEST: (column, 0), SOUTH: (last, column)}[face]


@lru_cache(maxsize=16)
def links(size: int) -> dict[Point, list[Point]]:
    """The points that are one move from each point."""
    around = neighbours((size, size))
    linked = {(face, cell): [(face, other) for other in around[cell]] for face, cell in points(size)}
    for face, right in ON_THE_RIGHT.items():
        for at in range(size):
            upper_edge = (face, (0, at)), (TOP, rim(face, at, size))
            right_edge = (face, (at, size - 1)), (right, (at, 0))
            for one, other in (upper_edge, right_edge):
                linked[one].append(other)
                linked[other].append(one)
    return linked


@lru_cache(maxsize=256)
def feet(corner: Cell, size: int) -> dict[Cell, Point]:
    """Each floor cell that touches a cube which stands at `corner`, and the point just above it."""
    return {
        ahead(ahead(corner, rim(face, column, size)), way): (face, (size - 1, column))
        for face, way in OUTWARD.items()
        for column in range(size)
    }


def surround(corner: Cell, size: int) -> list[Cell]:
    """The floor cells under a cube and in the ring around it."""
    return [(corner[0] - 1 + row, corner[1] - 1 + column) for row, column in every_cell((size + 2, size + 2))]


@lru_cache(maxsize=16)
def unfolded(size: int) -> dict[Point, Cell]:
    """Each point's cell in a cross three faces wide: the top in the middle, and the sides folded up around it."""
    middle = (size, size)
    return {
        (face, (row, column)): ahead(middle, (row, column))
        if face == TOP
        else ahead(ahead(middle, rim(face, column, size)), OUTWARD[face], row + 1)
        for face, (row, column) in points(size)
    }
