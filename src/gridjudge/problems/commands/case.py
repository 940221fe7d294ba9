"""The arguments: a maze with no walls, a start, an exit, and how many moves the route has."""

from gridjudge.kit import Arguments, Number, Side, Spot, Text, Words


class CommandsCase(Arguments):
    words = Words(__file__)

    n = Side("n", 2, 50)
    m = Side("m", 2, 50)
    start = Spot("xy")
    exit = Spot("rc")
    k = Number("k", 1, 2500, accepts=(0, 1_000_000))
    signature = (n, m, start, exit, k)

    def broken_guarantee(self) -> Text | None:
        return self.words["illegal.same-cell"] if self.start == self.exit else None
