"""The answer in O(cells + the edges of each order's group) time.

Each knight keeps a count of the traps under it, corrected by the two edges that a move changes.
"""

from itertools import chain

import numpy as np

from gridjudge.core.compiling import Array, compiled
from gridjudge.problems.knights.case import TRAP, WALL, KnightsCase

_FREE, _WALLED = -1, -2


def answer(case: KnightsCase) -> int:
    count = len(case.boxes)
    numbers = np.fromiter(
        chain(chain.from_iterable(case.boxes), case.healths, case.ordered), np.int64, 5 * count + len(case.ordered)
    )
    return int(_play(case.side, case.terrain, count, numbers, case.headings))


@compiled
def _lay_ground(side: int, terrain: bytes) -> tuple[Array, Array]:
    """The owner of each cell and whether it is a trap, stored flat, inside a ring of wall."""
    width = side + 2
    owner, trap = np.full(width * width, _WALLED, np.int32), np.zeros(width * width, np.uint8)
    for row in range(side):
        for column in range(side):
            ground, cell = terrain[row * side + column], (row + 1) * width + column + 1
            owner[cell] = _WALLED if ground == WALL else _FREE
            trap[cell] = ground == TRAP
    return owner, trap


@compiled
def _paint(owner: Array, trap: Array, width: int, corner: int, rows: int, columns: int, knight: int) -> int:
    """Give a rectangle to a knight, and count its traps."""
    traps = 0
    for row in range(rows):
        for cell in range(corner + row * width, corner + row * width + columns):
            owner[cell] = knight
            traps += trap[cell]
    return traps


@compiled
def _play(side: int, terrain: bytes, count: int, numbers: Array, headings: bytes) -> int:
    """`numbers` holds four for each knight's box, then the healths, then the ordered knights."""
    width = side + 2
    owner, trap = _lay_ground(side, terrain)
    boxes, first_health, ordered = numbers[: 4 * count], numbers[4 * count : 5 * count], numbers[5 * count :]
    health = first_health.copy()
    corner, traps = np.empty(count, np.int64), np.empty(count, np.int64)
    for knight in range(count):
        corner[knight] = (boxes[4 * knight] + 1) * width + boxes[4 * knight + 1] + 1
        traps[knight] = _paint(owner, trap, width, corner[knight], boxes[4 * knight + 2], boxes[4 * knight + 3], knight)
    group, joined_at = np.empty(count, np.int64), np.full(count, -1, np.int64)
    for order in range(len(ordered)):
        if health[ordered[order]] <= 0:
            continue
        heading = int(headings[order])
        step = (-width, 1, width, -1)[heading]
        # An edge runs across the move: `along` and `across` index a box's two sizes, and `stride` walks the edge.
        along, across, stride = (3, 2, width) if heading & 1 else (2, 3, 1)
        group[0], joined_at[ordered[order]] = ordered[order], order
        members, checked, blocked = 1, 0, False
        while checked < members and not blocked:
            knight = group[checked]
            checked += 1
            ahead = corner[knight] + (step * boxes[4 * knight + along] if step > 0 else step)
            for at in range(boxes[4 * knight + across]):
                other = owner[ahead + at * stride]
                blocked |= other == _WALLED
                if other >= 0 and joined_at[other] != order:
                    group[members], joined_at[other] = other, order
                    members += 1
        if blocked:
            continue
        for member in range(members):
            knight = group[member]
            depth = step * boxes[4 * knight + along]
            ahead = corner[knight] + (depth if step > 0 else step)
            for at in range(boxes[4 * knight + across]):
                entered, left = ahead + at * stride, ahead - depth + at * stride
                owner[entered] = knight
                if owner[left] == knight:  # unless its pusher has already moved in
                    owner[left] = _FREE
                traps[knight] += int(trap[entered]) - int(trap[left])
            corner[knight] += step
        for member in range(1, members):
            knight = group[member]
            health[knight] -= traps[knight]
            if health[knight] <= 0:
                _paint(owner, trap, width, corner[knight], boxes[4 * knight + 2], boxes[4 * knight + 3], _FREE)
    total = 0
    for knight in range(count):
        total += first_health[knight] - health[knight] if health[knight] > 0 else 0
    return total
