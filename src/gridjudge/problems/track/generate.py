"""Track boards: varied random ones, the limits, mirror images, and smaller ones."""

from collections.abc import Iterator, Sequence
from random import Random

from gridjudge.kit import Reshaping, lower, runs, transposed
from gridjudge.problems.track.case import FREE, WALL, TrackCase

Board = list[list[int]]
MIN_SIDE, MAX_SIDE = TrackCase.rows.least, TrackCase.rows.most
_EVERY_PAIR_UP_TO = 9
# Programs that try every route are accepted by the judge, and open ground is what makes them slow.
_LARGEST_OPEN_SIDE = 8


def draft(random: Random, scale: float) -> TrackCase:
    longest = 5 + round((MAX_SIDE - 5) * scale**1.3)
    side = random.randint(max(MIN_SIDE, longest - 4), longest)
    walls = random.choice((0.15, 0.3, 0.45, 1.0, 1.0) if side <= _LARGEST_OPEN_SIDE else (0.45, 0.6, 1.0, 1.0))
    board = [[int(random.random() < walls) for _ in range(side)] for _ in range(side)]
    for _ in range(random.randint(2, 3) if walls == 1 else 1):
        _carve(random, board)
    return TrackCase(board=board)


def _carve(random: Random, board: Board) -> None:
    """Clear one wandering road from corner to corner."""
    last = len(board) - 1
    astray, longest_run = random.choice((0.0, 0.15, 0.3)), random.choice((1, 2, 3, 2 + last // 3))
    row = column = 0
    board[0][0] = FREE
    while (row, column) != (last, last):
        sign = -1 if random.random() < astray else 1
        down, right = random.choice(((sign, 0), (0, sign)))
        for _ in range(random.randint(1, longest_run)):
            row, column = min(last, max(0, row + down)), min(last, max(0, column + right))
            board[row][column] = FREE


def _winding(side: int) -> Board:
    """The longest road: every second row, joined at alternate ends."""
    board = [[FREE if row % 2 == 0 else WALL] * side for row in range(side)]
    for row in range(1, side, 2):
        board[row][-1 if row % 4 == 1 else 0] = FREE
    return board


def _zigzag(side: int) -> Board:
    """A dear road: bands of two rows, which turn at almost every step."""
    board = [[WALL if row % 3 == 2 else FREE] * side for row in range(side)]
    for band, top in enumerate(range(0, side - 2, 3)):
        for column in range(1, side - 1, 2):
            board[top + column // 2 % 2][column] = WALL
        board[top + 2][0 if band % 2 else -1] = FREE
    return board


def edge_cases() -> Iterator[TrackCase]:
    yield TrackCase(board=[[FREE] * _LARGEST_OPEN_SIDE] * _LARGEST_OPEN_SIDE)
    for side in (MIN_SIDE, 5, MAX_SIDE):
        rim = [[FREE] * side, *[[WALL] * (side - 1) + [FREE]] * (side - 1)]
        stairs = [[FREE if column - row in (0, 1) else WALL for column in range(side)] for row in range(side)]
        for board in (rim, stairs, _winding(side), _zigzag(side)):
            yield from (TrackCase(board=board), TrackCase(board=transposed(board)))


def slow_cases() -> Iterator[TrackCase]:
    yield TrackCase(board=[[FREE] * MAX_SIDE] * MAX_SIDE)
    pillars = [
        [WALL if (row * 7 + column * 3) % 11 == 5 else FREE for column in range(MAX_SIDE)] for row in range(MAX_SIDE)
    ]
    yield TrackCase(board=pillars)


def mirrors(case: TrackCase) -> Iterator[TrackCase]:
    """The four images that keep the two corners free."""
    for board in (case.board.table, transposed(case.board.table)):
        yield TrackCase(board=board)
        yield TrackCase(board=[row[::-1] for row in board[::-1]])


def smaller(case: TrackCase) -> Iterator[TrackCase]:
    """A corner of the board, then more walls, then one row and one column less."""
    flat, lines = case.board.flat, range(case.rows)
    for side in lower(case.rows, MIN_SIDE):
        yield from (_cut(case, kept, kept) for kept in (lines[:side], lines[-side:]))
    for run in map(set, runs([at for at in range(1, len(flat) - 1) if flat[at] == FREE])):
        yield TrackCase(board=case.board._replace(flat=[WALL if at in run else cell for at, cell in enumerate(flat)]))
    for row in lines:
        # On a large board, only pairs near the diagonal: a road from corner to corner survives few of the others.
        for column in lines if case.rows <= _EVERY_PAIR_UP_TO else {row, max(0, row - 1)}:
            yield _cut(case, [*lines[:row], *lines[row + 1 :]], [*lines[:column], *lines[column + 1 :]])


def _cut(case: TrackCase, rows: Sequence[int], columns: Sequence[int]) -> TrackCase:
    board = Reshaping(rows, columns).table(case.board.table)
    board[0][0] = board[-1][-1] = FREE
    return TrackCase(board=board)
