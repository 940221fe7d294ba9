"""Smaller track boards: a shorter side, then fewer free cells, so that only the roads that matter remain."""

from collections.abc import Iterator

from gridjudge.core.cuts import lower, runs
from gridjudge.core.grid import without_column, without_row
from gridjudge.problems.track.case import FREE, MIN_SIDE, WALL, TrackCase

_EVERY_PAIR_UP_TO = 9


def size(case: TrackCase) -> tuple[int, ...]:
    return len(case.walls), case.walls.count(FREE)


def smaller(case: TrackCase) -> Iterator[TrackCase]:
    board = case.board
    for side in lower(case.rows, MIN_SIDE):
        yield _with_free_ends([row[:side] for row in board[:side]])
        yield _with_free_ends([row[-side:] for row in board[-side:]])
    for run in runs([at for at in range(1, len(case.walls) - 1) if not case.walls[at]]):
        filled = set(run)
        yield case._replace(walls=bytes(WALL if at in filled else cell for at, cell in enumerate(case.walls)))
    for row in range(case.rows):
        # On a large board, only pairs near the diagonal: a road from corner to corner survives few of the others.
        for column in range(case.columns) if case.rows <= _EVERY_PAIR_UP_TO else {row, max(0, row - 1)}:
            yield _with_free_ends(without_column(without_row(board, row), column))


def _with_free_ends(board: list[list[int]]) -> TrackCase:
    board[0][0] = board[-1][-1] = FREE
    return TrackCase.of(board)
