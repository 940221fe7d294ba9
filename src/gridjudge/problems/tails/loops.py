"""The shapes of tracks: closed loops in which each cell touches exactly two others."""

from collections.abc import Collection
from itertools import pairwise

from gridjudge.kit import SIDES, Cell, ahead

Loop = tuple[Cell, ...]
"""Its cells in order, one way round."""
DETOURS = [(down, right) for down in (-2, -1, 1, 2) for right in (-2, -1, 1, 2)]
"""From a cell of a loop to the far corner of a small rectangle, which turns a corner over or makes or ends a bulge."""


def beside(cell: Cell, track: Collection[Cell]) -> list[Cell]:
    return [other for side in SIDES if (other := ahead(cell, side)) in track]


def traced(first: Cell, second: Cell, track: Collection[Cell]) -> Loop:
    """The loop that begins with these two cells. Each cell of the track must have two neighbours."""
    loop = [first, second]
    while (onward := next(cell for cell in beside(loop[-1], track) if cell != loop[-2])) != first:
        loop.append(onward)
    return tuple(loop)


def rectangle(corner: Cell, opposite: Cell) -> Loop:
    (top, bottom), (left, right) = (sorted(pair) for pair in zip(corner, opposite, strict=True))
    return (
        *((top, column) for column in range(left, right)),
        *((row, right) for row in range(top, bottom)),
        *((bottom, column) for column in range(right, left, -1)),
        *((row, left) for row in range(bottom, top, -1)),
    )


def bent(loop: Loop, detour: Loop) -> Loop | None:
    """The loop, going round the other side of a detour that it runs along. None if that is no legal track."""
    track = {cell for link in _links(loop) ^ _links(detour) for cell in link}
    if not track or any(len(beside(cell, track)) != 2 for cell in track):
        return None
    first = min(track)
    new = traced(first, beside(first, track)[0], track)
    return new if len(new) == len(track) else None


def with_margin(loop: Loop) -> set[Cell]:
    """The cells that no other loop may take."""
    return {*loop, *(ahead(cell, side) for cell in loop for side in SIDES)}


def bounds(cells: Collection[Cell]) -> tuple[Cell, Cell]:
    """The top left and bottom right corners of the box round the cells."""
    rows, columns = zip(*cells, strict=True)
    return (min(rows), min(columns)), (max(rows), max(columns))


def _links(loop: Loop) -> set[frozenset[Cell]]:
    return set(map(frozenset, pairwise((*loop, loop[0]))))
