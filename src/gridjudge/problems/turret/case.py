"""The input: `N M K`, and a power for each cell."""

from gridjudge.kit import MAX_VALUE, Grid, Input, Number, Side, Text, Turns, Words, outside

MAX_POWER = 5000


class TurretCase(Input):
    words = Words(__file__)

    rows = Side("N", 4, 10)
    columns = Side("M", 4, 10)
    turns = Turns("K", 1, 1000)
    board = Grid(Number("cell", 0, MAX_POWER, accepts=(0, MAX_VALUE)))

    @property
    def live(self) -> int:
        return len(self.board.flat) - self.board.flat.count(0)

    def broken_guarantee(self) -> Text | None:
        return outside(self.words.name("live"), self.live, 2, len(self.board.flat))
