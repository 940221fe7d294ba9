"""The arguments: a square of dolls that are stacked from the bottom, and the columns where the crane is worked."""

from typing import NamedTuple

from gridjudge.kit import Arguments, Flaw, Grid, Lost, Number, Reshaping, Rows, Side, Turns, Words


class Move(NamedTuple):
    column: int


class Column(Number):
    """Counted from 1."""

    def reshaped(self, value: int, reshaping: Reshaping) -> int:
        if reshaping.transposed or value - 1 not in reshaping.columns:
            raise Lost
        return reshaping.columns.index(value - 1) + 1


class CraneCase(Arguments):
    words = Words(__file__)

    side = Side("N", 5, 30)
    count = Turns("moves", 1, 1000)
    board = Grid(Number("doll", 0, 100))
    moves = Rows(count, Move, Column("column", 1, side), one_line=True)
    signature = (board, moves)

    def flaw(self) -> Flaw | None:
        for row, column in self.board.filled():
            if row + 1 < self.side and not self.board.at((row + 1, column)):
                return Flaw(self.words["illegal.floating"](cell=self.spot((row, column))), CraneCase.board, row)
        return None
