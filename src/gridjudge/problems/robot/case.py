"""The one argument: a square map of free cells and walls."""

from gridjudge.kit import Arguments, Cell, Flaw, Grid, Kind, Side, Words

FREE, WALL = 0, 1
Pose = tuple[Cell, Cell]
"""The robot's two cells, in reading order."""
START: Pose = ((0, 0), (0, 1))


class RobotCase(Arguments):
    words = Words(__file__)

    side = Side("N", 5, 100)
    board = Grid(Kind("cell", FREE, WALL))
    signature = (board,)

    @property
    def goal(self) -> Cell:
        return self.side - 1, self.side - 1

    def flaw(self) -> Flaw | None:
        if self.side < len(START) or WALL in map(self.board.at, START):
            return Flaw(self.words["illegal.start-walled"], RobotCase.board)
        return None
