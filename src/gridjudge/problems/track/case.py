"""A track input: how it is written, and its limits."""

from collections.abc import Sequence
from itertools import chain
from typing import NamedTuple

from gridjudge.core.grid import as_rows
from gridjudge.core.limits import outside
from gridjudge.core.text import Text
from gridjudge.problems.track import texts

MIN_SIDE, MAX_SIDE = 3, 25
FREE, WALL = 0, 1


class TrackCase(NamedTuple):
    rows: int
    columns: int
    walls: bytes

    @classmethod
    def of(cls, board: Sequence[Sequence[int]]) -> "TrackCase":
        return cls(len(board), len(board[0]), bytes(chain.from_iterable(board)))

    @property
    def board(self) -> list[list[int]]:
        return as_rows(self.walls, self.columns)

    def is_free(self, row: int, column: int) -> bool:
        return 0 <= row < self.rows and 0 <= column < self.columns and not self.walls[row * self.columns + column]


def write(case: TrackCase) -> str:
    return "[" + ",".join("[" + ",".join(map(str, row)) + "]" for row in case.board) + "]\n"


def broken_limit(case: TrackCase) -> Text | None:
    if case.rows != case.columns:
        return texts.NOT_SQUARE(rows=case.rows, columns=case.columns)
    return outside("N", case.rows, MIN_SIDE, MAX_SIDE) or (None if has_road(case) else texts.NO_ROAD)


def has_road(case: TrackCase) -> bool:
    queue = [(0, 0)] if case.is_free(0, 0) else []
    seen = set(queue)
    for r, c in queue:
        for cell in ((r + 1, c), (r, c + 1), (r - 1, c), (r, c - 1)):
            if cell not in seen and case.is_free(*cell):
                seen.add(cell)
                queue.append(cell)
    return (case.rows - 1, case.columns - 1) in seen
