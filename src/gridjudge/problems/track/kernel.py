"""The cheapest road in O(cells) time, and at most 9 bytes a cell beyond the board itself.

A state is a cell and an axis. Going on along the axis costs 1 (hundred), and changing axis in place costs 5. With only
two costs, two plain queues replace the heap, and both are the same list of settled states, read at two places: the
states of cost d are the unseen neighbours of those of cost d - 1, and the other axis of those of cost d - 5.
"""

import numpy as np

from gridjudge.core.compiling import Array, compiled
from gridjudge.core.errors import NoAnswer
from gridjudge.problems.track import texts
from gridjudge.problems.track.case import TrackCase
from gridjudge.problems.track.rules import CORNER_PRICE, STEP_PRICE

_TURN = CORNER_PRICE // STEP_PRICE
_CLOSED = 3  # one bit for each axis


def answer(case: TrackCase) -> int:
    # A ring of closed cells spares every test of the bounds.
    closed = np.full((case.rows + 2, case.columns + 2), _CLOSED, np.uint8)
    np.multiply(np.frombuffer(case.walls, np.uint8).reshape(case.rows, case.columns), _CLOSED, out=closed[1:-1, 1:-1])
    settled = np.empty(2 * len(case.walls) + 1, np.int32)
    hundreds = _search(closed.ravel(), case.columns + 2, settled)
    if hundreds < 0:
        raise NoAnswer(texts.NO_ROAD)
    return int(hundreds) * STEP_PRICE


@compiled
def _search(closed: Array, width: int, settled: Array) -> int:
    start, goal = width + 1, len(closed) - width - 2
    closed[start] = _CLOSED
    settled[0], settled[1] = 2 * start, 2 * start + 1
    ends = np.zeros(8, np.int64)  # where the states of each recent cost end, by cost modulo 8
    ends[0] = count = 2
    going = turning = cost = 0
    while not closed[goal]:
        if turning == count:
            return -1
        cost += 1
        # Each state is written first and only then counted if it is new: a branch here is guessed wrong too often.
        for at in range(going, ends[(cost - 1) & 7]):
            axis, cell = settled[at] & 1, settled[at] >> 1
            stride = width if axis else 1
            for onward in (cell - stride, cell + stride):
                before = closed[onward]
                closed[onward] = before | (1 << axis)
                settled[count] = 2 * onward + axis
                count += 1 - (before >> axis & 1)
        going = ends[(cost - 1) & 7]
        for at in range(turning, ends[(cost - _TURN) & 7]):
            state = settled[at]
            settled[count] = state ^ 1
            count += closed[state >> 1] != _CLOSED
            closed[state >> 1] = _CLOSED
        turning = ends[(cost - _TURN) & 7]
        ends[cost & 7] = count
    return cost
