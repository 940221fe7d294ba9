"""The cheapest road in O(cells) time, and in one byte a cell beyond the board itself and the search's front.

A state is a cell and an axis. Going on along the axis costs 1 (hundred), and changing axis in place costs 5. With only
two costs, two plain queues replace the heap, and both are the same list of settled states, read at two places: the
states of cost d are the unseen neighbours of those of cost d - 1, and the other axis of those of cost d - 5.

The front runs diagonally, so row-by-row storage would give each of its cells a cache line of its own. The board is cut
into bands of rows instead, each stored column by column.
"""

import numpy as np

from gridjudge.core.compiling import Array, compiled, unsigned
from gridjudge.kit import NoAnswer
from gridjudge.problems.track.case import TrackCase
from gridjudge.problems.track.rules import CORNER_PRICE, STEP_PRICE

_TURN = CORNER_PRICE // STEP_PRICE
_CLOSED = 3  # one bit for each axis
_BAND = 32


def answer(case: TrackCase) -> int:
    # The price is the same on the transposed board, and a tall one wastes less of its last band.
    tall = case.rows >= case.columns
    rows, columns = (case.rows, case.columns) if tall else (case.columns, case.rows)
    closed = _lay_out(bytes(case.board.flat), rows, columns, (case.columns, 1) if tall else (1, case.columns))
    hundreds = _search(closed, rows, columns)
    if hundreds < 0:
        raise NoAnswer(case.words["illegal.no-road"])
    return int(hundreds) * STEP_PRICE


@compiled
def _place(row: int, column: int, columns: int) -> int:
    """Where a cell is stored. A ring of closed cells, from row and column 0, spares every test of the bounds."""
    return (row // _BAND * (columns + 2) + column) * _BAND + row % _BAND


@compiled
def _lay_out(walls: bytes, rows: int, columns: int, strides: tuple[int, int]) -> Array:
    closed = np.full(_place(rows + 1 + _BAND, 0, columns), _CLOSED, np.uint8)
    for top in range(0, rows + 1, _BAND):
        for column in range(columns):
            place = _place(top, column + 1, columns) - top
            for row in range(max(top, 1), min(top + _BAND, rows + 1)):
                closed[unsigned(place + row)] = _CLOSED * walls[unsigned((row - 1) * strides[0] + column * strides[1])]
    return closed


@compiled
def _steps(columns: int) -> Array:
    """How far off the two neighbours are stored, for each state modulo a band's."""
    steps = np.empty((2 * _BAND, 2), np.int64)
    for row in range(_BAND):
        for way in range(2):
            steps[2 * row, way] = (2 * way - 1) * _BAND
            steps[2 * row + 1, way] = _place(row + 2 * way - 1, 0, columns) - _place(row, 0, columns)
    return steps


@compiled
def _search(closed: Array, rows: int, columns: int) -> int:
    start, goal, steps = _place(1, 1, columns), _place(rows, columns, columns), _steps(columns)
    closed[start] = _CLOSED
    settled = np.array([2 * start, 2 * start + 1], np.uint32)
    ends = np.zeros(8, np.int64)  # where the states of each recent cost end, by cost modulo 8
    ends[0] = count = 2
    going = turning = cost = 0
    while not closed[goal]:
        if turning == count:
            return -1
        cost += 1
        # A state adds at most three others, and those that have had their turn are needed no more.
        if count + 3 * (count - turning) >= len(settled):
            recent = settled[turning:count]
            settled = np.empty(8 * len(recent), np.uint32)
            settled[: len(recent)] = recent
            ends -= turning
            going, count, turning = going - turning, count - turning, 0
        # Each state is written first and only then counted if it is new: a branch here is guessed wrong too often.
        for state in settled[going : ends[(cost - 1) & 7]]:
            axis, cell = state & 1, state >> 1
            for way in range(2):
                onward = unsigned(cell + steps[state & (2 * _BAND - 1), way])
                before = closed[onward]
                closed[onward] = before | (1 << axis)
                settled[unsigned(count)] = 2 * onward + axis
                count += 1 - (before >> axis & 1)
        going = ends[(cost - 1) & 7]
        for state in settled[turning : ends[(cost - _TURN) & 7]]:
            settled[unsigned(count)] = state ^ 1
            count += closed[state >> 1] != _CLOSED
            closed[state >> 1] = _CLOSED
        turning = ends[(cost - _TURN) & 7]
        ends[cost & 7] = count
    return cost
