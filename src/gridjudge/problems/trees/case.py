"""The input: `n m k c`, and n rows of cells. A cell is -1 for a wall, or else its number of trees."""

from gridjudge.kit import MAX_VALUE, Grid, Input, Number, Side, Text, Turns, Words

WALL, MOST_TREES = -1, 100


class TreesCase(Input):
    words = Words(__file__)

    side = Side("n", 5, 20)
    years = Turns("m", 1, 1000)
    reach = Number("k", 1, 20, accepts=(0, MAX_VALUE))
    lasting = Number("c", 1, 10, accepts=(0, MAX_VALUE))
    board = Grid(Number("cell", WALL, MOST_TREES, accepts=(WALL, MAX_VALUE)))

    def broken_guarantee(self) -> Text | None:
        return None if max(self.board.flat) > 0 else self.words["illegal.no-tree"]
