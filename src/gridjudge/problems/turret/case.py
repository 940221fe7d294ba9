"""A turret input: its format and its limits."""

from collections.abc import Sequence
from itertools import chain
from typing import NamedTuple

from gridjudge.core.grid import as_lines, as_rows
from gridjudge.core.limits import MAX_CELLS, MAX_STEPS, MAX_VALUE, outside, refuse_huge_board
from gridjudge.core.reading import Numbers
from gridjudge.core.text import Text
from gridjudge.problems.turret import texts

MIN_SIDE, MAX_SIDE, MAX_TURNS, MAX_POWER = 4, 10, 1000, 5000


class TurretCase(NamedTuple):
    rows: int
    columns: int
    turns: int
    powers: tuple[int, ...]

    @classmethod
    def of(cls, board: Sequence[Sequence[int]], turns: int) -> "TurretCase":
        return cls(len(board), len(board[0]), turns, tuple(chain.from_iterable(board)))

    @property
    def board(self) -> list[list[int]]:
        return as_rows(self.powers, self.columns)

    @property
    def live(self) -> int:
        return len(self.powers) - self.powers.count(0)


def read(text: str) -> TurretCase:
    numbers = Numbers(text)
    rows, columns = numbers.take("N", 1, MAX_CELLS), numbers.take("M", 1, MAX_CELLS)
    refuse_huge_board(rows * columns, numbers.line_of(0))
    turns = numbers.take("K", 0, MAX_STEPS)
    board = numbers.table(texts.BOARD, rows, columns)
    numbers.finish()
    return TurretCase(rows, columns, turns, tuple(board.cells(texts.POWER, 0, MAX_VALUE)))


def write(case: TurretCase) -> str:
    return as_lines([(case.rows, case.columns, case.turns), *case.board])


def broken_limit(case: TurretCase) -> Text | None:
    return (
        outside("N", case.rows, MIN_SIDE, MAX_SIDE)
        or outside("M", case.columns, MIN_SIDE, MAX_SIDE)
        or outside("K", case.turns, 1, MAX_TURNS)
        or outside(texts.POWER, max(case.powers), 0, MAX_POWER)
        or outside(texts.LIVE_COUNT, case.live, 2, len(case.powers))
    )
