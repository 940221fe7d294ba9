"""The input: `n`, and a colour for each cell of the picture."""

from collections.abc import Iterable
from typing import Self

from gridjudge.kit import Cell, Flaw, Grid, Input, Number, Side, Words


class ArtistryCase(Input):
    words = Words(__file__)

    side = Side("n", 3, 29)
    picture = Grid(Number("colour", 1, 10))

    def flaw(self) -> Flaw | None:
        return None if self.side % 2 else Flaw(self.words["even-side"](side=self.side), ArtistryCase.side)

    def painted(self, cells: Iterable[Cell], colour: int) -> Self:
        table = self.picture.table
        for row, column in cells:
            table[row][column] = colour
        return self.replace(picture=table)
