"""The input: `K M`, five rows of five pieces, and the wall's M pieces on one line."""

from collections.abc import Sequence
from typing import NamedTuple, Self

from gridjudge.kit import Count, Grid, Input, Kind, Rows, Text, Turns, Words, shown, spot
from gridjudge.problems.ruins.pieces import EXTENT, KINDS, promise, relics


class WallPiece(NamedTuple):
    kind: int


class RuinsCase(Input):
    words = Words(__file__)
    extent = EXTENT

    turns = Turns("K", 1, 10)
    count = Count("M", 10, 300)
    board = Grid(Kind("piece", min(KINDS), max(KINDS)))
    wall = Rows(count, WallPiece, Kind("wall_piece", min(KINDS), max(KINDS)), one_line=True)

    @property
    def pieces(self) -> bytes:
        return bytes(list(self.board.flat))

    def broken_guarantee(self) -> Text | None:
        if found := relics(self.pieces):
            return self.words["illegal.relic-at-start"](cells=[spot(shown(cell)) for cell in sorted(found[0])])
        return None if promise(self.pieces) else self.words["illegal.nothing-to-win"]

    def with_wall(self, kinds: Sequence[int]) -> Self:
        return self.replace(wall=RuinsCase.wall.from_numbers(list(kinds), self))
