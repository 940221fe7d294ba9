"""The one argument: a board of free cells and walls."""

from gridjudge.kit import Arguments, Cell, Flaw, Grid, Kind, Side, Text, Words, distances, neighbours

FREE, WALL = 0, 1
START = (0, 0)


class TrackCase(Arguments):
    words = Words(__file__)

    rows = Side("N", 3, 25)
    columns = Side("N", 3, 25)
    board = Grid(Kind("cell", FREE, WALL))
    signature = (board,)
    comma = ","

    @property
    def goal(self) -> Cell:
        return self.rows - 1, self.columns - 1

    def flaw(self) -> Flaw | None:
        for name, cell in (("start", START), ("goal", self.goal)):
            if self.board.at(cell) == WALL:
                return Flaw(self.words[f"illegal.{name}-walled"], TrackCase.board, cell[0])
        return None

    def broken_guarantee(self) -> Text | None:
        if self.rows != self.columns:
            return self.words["illegal.not-square"](rows=self.rows, columns=self.columns)
        reached = distances(START, neighbours(self.extent), set(self.board.where(FREE)))
        return None if self.goal in reached else self.words["illegal.no-road"]
