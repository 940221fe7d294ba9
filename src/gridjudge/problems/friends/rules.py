"""The rules. A step is a round, and the last one removes nothing. A block is its letter's character code."""

from collections.abc import Iterable, Iterator

from gridjudge import kit
from gridjudge.kit import Cell
from gridjudge.problems.friends.case import FAIR_LETTERS, FriendsCase


def square_at(corner: Cell) -> list[Cell]:
    row, column = corner
    return [corner, (row, column + 1), (row + 1, column), (row + 1, column + 1)]


class FriendsRules(kit.Simulation[FriendsCase]):
    board = kit.Heaps(map(ord, FAIR_LETTERS), lettered=True)
    removed = kit.Tally()

    def set_up(self) -> None:
        cells = zip(kit.every_cell(self.case.extent), self.case.board.flat, strict=True)
        self.board = {cell: ord("A") + letter for cell, letter in cells}
        self.removed, self.is_settled = 0, False

    def is_over(self) -> bool:
        return self.is_settled

    def step(self) -> Iterator[kit.Phase]:
        squares = self.squares()
        self.is_settled = not squares
        if squares:
            self.remove(squares)
            yield "remove"
            self.fall()
            yield "fall"
        else:
            self.note("settled")
            yield "remove"

    def corners(self) -> Iterable[Cell]:
        return kit.every_cell((self.case.m - 1, self.case.n - 1))

    def is_square(self, corner: Cell) -> bool:
        (row, column), at = corner, self.board.get
        letter = at(corner)
        return bool(letter) and letter == at((row, column + 1)) == at((row + 1, column)) == at((row + 1, column + 1))

    def squares(self) -> list[Cell]:
        return list(filter(self.is_square, self.corners()))

    def doomed(self, squares: list[Cell]) -> set[Cell]:
        return {cell for corner in squares for cell in square_at(corner)}

    def counted(self, squares: list[Cell], blocks: set[Cell]) -> int:
        return len(blocks)

    def remove(self, squares: list[Cell]) -> None:
        blocks = self.doomed(squares) & self.board.keys()
        self.removed += self.counted(squares, blocks)
        overlap = len(blocks) < 4 * len(squares)
        self.note("remove", squares=squares, blocks=len(blocks), overlap=overlap, chained=self.turn > 1)
        for cell in blocks:
            del self.board[cell]

    def fall(self) -> None:
        for column in range(self.case.n):
            rows = [row for row in range(self.case.m - 1, -1, -1) if (row, column) in self.board]
            drops = [(row, new) for row, new in zip(rows, self.landings(rows), strict=True) if row != new]
            for row, new in drops:
                self.board[new, column] = self.board.pop((row, column))
            if drops:
                heights = {new - row for row, new in drops}
                cells = [(new, column) for _, new in drops]
                self.note("fall", cells=cells, height=max(heights), gaps=len(heights), from_top=drops[-1][0] == 0)

    def landings(self, rows: list[int]) -> list[int]:
        """Where a column's blocks come to rest, given their rows from the lowest up."""
        return [self.case.m - 1 - below for below in range(len(rows))]

    def answer(self) -> int:
        return self.removed

    def state(self) -> kit.State:
        state = super().state()
        return state | {"board": ["".join(chr(code) if code else "." for code in row) for row in state["board"]]}

    def review(self) -> None:
        self.notice("square-board" if self.case.m == self.case.n else "oblong-board")
        if not self.removed:
            self.notice("no-square")
        if not all((self.case.m - 1, column) in self.board for column in range(self.case.n)):
            self.notice("column-emptied")
