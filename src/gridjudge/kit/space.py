"""Moving about a board. Cells count from 0."""

from collections.abc import Container, Iterable, Mapping, Sequence
from functools import lru_cache
from itertools import product

from gridjudge.core.grid import DOWN, LEFT, RIGHT, UP, Cell, Direction, Extent

SIDES = (UP, RIGHT, DOWN, LEFT)


def ahead(cell: Cell, direction: Direction, steps: int = 1) -> Cell:
    return cell[0] + direction[0] * steps, cell[1] + direction[1] * steps


def inside(cell: Cell, extent: Extent) -> bool:
    return 0 <= cell[0] < extent[0] and 0 <= cell[1] < extent[1]


def every_cell(extent: Extent) -> list[Cell]:
    """In reading order."""
    return list(product(range(extent[0]), range(extent[1])))


class Neighbours(dict[Cell, list[Cell]]):
    """The cells one step from each cell, in the order of the directions. Each is worked out when first asked for."""

    def __init__(self, extent: Extent, directions: Sequence[Direction]) -> None:
        self._extent, self._directions = extent, directions

    def __missing__(self, cell: Cell) -> list[Cell]:
        steps = (ahead(cell, direction) for direction in self._directions)
        found = self[cell] = [step for step in steps if inside(step, self._extent)]
        return found


@lru_cache(maxsize=256)
def neighbours(extent: Extent, directions: tuple[Direction, ...] = SIDES) -> Neighbours:
    return Neighbours(extent, directions)


def distances(
    start: Cell, around: Mapping[Cell, Iterable[Cell]], passable: Container[Cell], until: Cell | None = None
) -> dict[Cell, int]:
    """The fewest steps to each cell that can be reached by entering passable ones, in breadth-first order.

    Once `until` is found, so is every nearer cell, and the search ends.
    """
    found = {start: 0}
    queue = [start]
    for cell in queue:
        if until in found:
            break
        steps = found[cell] + 1
        for step in around[cell]:
            if step not in found and step in passable:
                found[step] = steps
                queue.append(step)
    return found
