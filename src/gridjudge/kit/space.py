"""Moving about a board. Cells count from 0."""

from collections import Counter
from collections.abc import Container, Iterable, Mapping, Sequence
from functools import lru_cache
from itertools import product

from gridjudge.core.grid import DOWN, LEFT, RIGHT, UP, Cell, Direction, Extent

SIDES = (UP, RIGHT, DOWN, LEFT)


def ahead(cell: Cell, direction: Direction, steps: int = 1) -> Cell:
    return cell[0] + direction[0] * steps, cell[1] + direction[1] * steps


def inside(cell: Cell, extent: Extent) -> bool:
    return 0 <= cell[0] < extent[0] and 0 <= cell[1] < extent[1]


def manhattan(one: Cell, other: Cell) -> int:
    return abs(one[0] - other[0]) + abs(one[1] - other[1])


def opposite(direction: Direction) -> Direction:
    return -direction[0], -direction[1]


def clockwise(direction: Direction, quarters: int = 1) -> Direction:
    """A negative number of quarter turns goes anticlockwise."""
    down, right = direction
    return ((down, right), (right, -down), (-down, -right), (-right, down))[quarters % 4]


def bounced(cell: Cell, direction: Direction, extent: Extent) -> Direction:
    """The direction, turned about if it leads off the board."""
    return direction if inside(ahead(cell, direction), extent) else opposite(direction)


def turned(cell: Cell, corner: Cell, side: int, quarters: int = 1) -> Cell:
    """Where a cell goes when the square with this top left corner turns clockwise."""
    down, right = cell[0] - corner[0], cell[1] - corner[1]
    for _ in range(quarters % 4):
        down, right = right, side - 1 - down
    return corner[0] + down, corner[1] + right


def ray(cell: Cell, direction: Direction, extent: Extent, length: int | None = None) -> list[Cell]:
    """The cells after this one in a straight line, as far as the board's edge or the length allows."""
    cells: list[Cell] = []
    while len(cells) != length and inside(cell := ahead(cell, direction), extent):
        cells.append(cell)
    return cells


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


def nearest(
    start: Cell, around: Mapping[Cell, Iterable[Cell]], passable: Container[Cell], wanted: Container[Cell]
) -> dict[Cell, int]:
    """The wanted cells that take the fewest steps to reach, each with that number. `start` may be one."""
    seen, ring, steps = {start}, [start], 0
    while ring and not any(cell in wanted for cell in ring):
        ring = [*dict.fromkeys(step for cell in ring for step in around[cell] if step not in seen and step in passable)]
        seen.update(ring)
        steps += 1
    return {cell: steps for cell in ring if cell in wanted}


def regions(kinds: Mapping[Cell, object], around: Mapping[Cell, Iterable[Cell]]) -> list[list[Cell]]:
    """The largest connected sets of cells of one kind, in the order of `kinds`. Each begins with its first cell."""
    left, found = dict(kinds), []
    for start in kinds:
        if start in left:
            region, kind = [start], left.pop(start)
            for cell in region:
                for step in around[cell]:
                    if step in left and left[step] == kind:
                        del left[step]
                        region.append(step)
            found.append(region)
    return found


def borders(owners: Mapping[Cell, int], around: Mapping[Cell, Iterable[Cell]]) -> Counter[tuple[int, int]]:
    """How many pairs of neighbouring cells each two owners share. The lower owner comes first."""
    pairs = ((owner, owners.get(step, owner)) for cell, owner in owners.items() for step in around[cell])
    return Counter(pair for pair in pairs if pair[0] < pair[1])
