"""Who owns each cell, and how many traps lie under each knight, so that an order only has to look at edges."""

from collections.abc import Iterable

from gridjudge.kit import Direction
from gridjudge.problems.knights.box import Box
from gridjudge.problems.knights.case import TRAP, KnightsCase

NOBODY = 0


class Hall:
    """`edges` holds the cells that each knight would enter, as of its last `look_ahead`. None is off the board."""

    def __init__(self, case: KnightsCase, boxes: dict[int, Box]) -> None:
        self._side, self._terrain, self._boxes = case.side, case.terrain, boxes
        self._owner = [NOBODY] * len(case.terrain)
        self.edges: dict[int, slice | None] = {}
        self.traps_under = {knight: self.paint(box, knight) for knight, box in boxes.items()}

    def paint(self, box: Box, owner: int) -> int:
        """Give the box's cells to an owner, and count their traps."""
        traps = 0
        for span in box.spans(self._side):
            self._owner[span] = [owner] * box.width
            traps += self._terrain[span].count(TRAP)
        return traps

    def look_ahead(self, knight: int, way: Direction) -> list[int]:
        """The knights in its way."""
        row, column, height, width = self._boxes[knight]
        side, (down, right) = self._side, way
        if down:
            row += height if down > 0 else -1
            edge = slice(row * side + column, row * side + column + width) if 0 <= row < side else None
        else:
            column += width if right > 0 else -1
            edge = slice(row * side + column, (row + height) * side + column, side) if 0 <= column < side else None
        self.edges[knight] = edge
        if edge is None or not any(owners := self._owner[edge]):
            return []
        return [other for other in dict.fromkeys(owners) if other != NOBODY]

    def advance(self, members: Iterable[int], way: Direction) -> None:
        """Move knights that have all looked ahead, and seen no wall."""
        owner, terrain, entered = self._owner, self._terrain, []
        for knight in members:
            box, ahead = self._boxes[knight], self.edges[knight]
            assert ahead is not None
            depth = way[0] * box.height * self._side + way[1] * box.width
            behind, gained = slice(ahead.start - depth, ahead.stop - depth, ahead.step), terrain[ahead]
            self.traps_under[knight] += gained.count(TRAP) - terrain[behind].count(TRAP)
            owner[behind] = [NOBODY] * len(gained)
            entered.append((ahead, [knight] * len(gained)))
        # Every cell is left before any is entered, since one knight enters what another leaves.
        for edge, owners in entered:
            owner[edge] = owners
