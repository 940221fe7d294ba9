"""The answer in O(cells + the edges of each order's group) time.

Each knight keeps a count of the traps under it, corrected by the two edges that a move changes. A large board waits on
memory rather than on arithmetic, so a cell is one small number, and what the next orders will need is fetched early.
"""

import numpy as np

from gridjudge.core.compiling import Array, compiled, prefetch, unsigned
from gridjudge.problems.knights.case import TRAP, WALL, KnightsCase

_FREE, _WALLED, _FIRST_KNIGHT = 0, 1, 2
_CORNER, _HEIGHT, _WIDTH, _TRAPS, _JOINED_AT, _HEALTH = range(6)
_FIELDS = 6
_ORDERS_AHEAD, _ROWS_AHEAD = 8, 6


def answer(case: KnightsCase) -> int:
    given, orders = np.asarray(case.knights.flat, np.int64), np.asarray(case.orders.flat, np.int64)
    cells = np.empty((case.side + 2) ** 2, np.uint16 if _FIRST_KNIGHT + case.count <= 1 << 15 else np.uint32)
    return int(_play(cells, case.side, case.terrain, given, orders))


@compiled
def _lay_ground(cells: Array, side: int, terrain: Array) -> None:
    """The board inside a ring of wall, stored flat. A cell is twice its owner, plus 1 for a trap."""
    cells[:] = 2 * _WALLED
    for row in range(side):
        ground, laid = terrain[row * side :], cells[(row + 1) * (side + 2) + 1 :]
        for column in range(side):
            laid[column] = 2 * _WALLED * (ground[column] == WALL) + (ground[column] == TRAP)


@compiled
def _paint(cells: Array, width: int, corner: int, rows: int, columns: int, owner: int) -> int:
    """Give a rectangle to an owner, and count its traps."""
    traps = 0
    for row in range(rows):
        for column in range(columns):
            at = unsigned(corner + row * width + column)
            traps += cells[at] & 1
            cells[at] = 2 * owner + (cells[at] & 1)
    return traps


@compiled
def _muster(cells: Array, width: int, given: Array) -> Array:
    """A row of fields for each knight, who is also put on the board."""
    knights = np.empty((len(given), _FIELDS), np.int64)
    for one in range(len(given)):
        row, column, rows, columns, health = given[one]
        corner = row * width + column
        knights[one, _CORNER], knights[one, _HEIGHT], knights[one, _WIDTH] = corner, rows, columns
        knights[one, _TRAPS] = _paint(cells, width, corner, rows, columns, _FIRST_KNIGHT + one)
        knights[one, _JOINED_AT], knights[one, _HEALTH] = -1, health
    return knights


@compiled
def _play(cells: Array, side: int, terrain: bytes, numbers: Array, orders: Array) -> int:
    """The knights' `numbers` and the `orders` are as the input gives them."""
    given, ordered, headings = numbers.reshape(-1, 5), orders[::2], orders[1::2]
    width, count = side + 2, len(given)
    _lay_ground(cells, side, np.frombuffer(terrain, np.uint8))
    knights, group = _muster(cells, width, given), np.empty(count, np.uint32)
    for order in range(len(ordered)):
        if order + 2 * _ORDERS_AHEAD < len(ordered):
            later, soon = ordered[order + 2 * _ORDERS_AHEAD] - 1, ordered[order + _ORDERS_AHEAD] - 1
            prefetch(knights, later * _FIELDS + _CORNER)
            prefetch(knights, later * _FIELDS + _HEALTH)
            for row in range(-1, _ROWS_AHEAD):
                prefetch(cells, knights[soon, _CORNER] + min(row, knights[soon, _HEIGHT]) * width)
        first = unsigned(ordered[order] - 1)
        if knights[first, _HEALTH] <= 0:
            continue
        heading = int(headings[order])
        step = (-width, 1, width, -1)[heading]
        # An edge runs across the move: `along` and `across` are a box's two sizes, and `stride` walks the edge.
        along, across, stride = (_WIDTH, _HEIGHT, width) if heading & 1 else (_HEIGHT, _WIDTH, 1)
        group[0], knights[first, _JOINED_AT] = first, order
        members, checked, blocked = 1, 0, False
        while checked < members and not blocked:
            one = group[checked]
            checked += 1
            ahead = knights[one, _CORNER] + (step * knights[one, along] if step > 0 else step)
            for at in range(knights[one, across]):
                owner = cells[unsigned(ahead + at * stride)] >> 1
                blocked |= owner == _WALLED
                if owner >= _FIRST_KNIGHT and knights[owner - _FIRST_KNIGHT, _JOINED_AT] != order:
                    group[members], knights[owner - _FIRST_KNIGHT, _JOINED_AT] = owner - _FIRST_KNIGHT, order
                    members += 1
        if blocked:
            continue
        for member in range(members):
            one = group[member]
            depth = step * knights[one, along]
            ahead = knights[one, _CORNER] + (depth if step > 0 else step)
            for at in range(knights[one, across]):
                entered, left = unsigned(ahead + at * stride), unsigned(ahead - depth + at * stride)
                gained, lost = cells[entered] & 1, cells[left] & 1
                cells[entered] = 2 * (_FIRST_KNIGHT + one) + gained
                if cells[left] >> 1 == _FIRST_KNIGHT + one:  # unless its pusher has already moved in
                    cells[left] = 2 * _FREE + lost
                knights[one, _TRAPS] += gained - lost
            knights[one, _CORNER] += step
        for member in range(1, members):
            one = group[member]
            knights[one, _HEALTH] -= knights[one, _TRAPS]
            if knights[one, _HEALTH] <= 0:
                _paint(cells, width, knights[one, _CORNER], knights[one, _HEIGHT], knights[one, _WIDTH], _FREE)
    total = 0
    for one in range(count):
        total += given[one, -1] - knights[one, _HEALTH] if knights[one, _HEALTH] > 0 else 0
    return total
