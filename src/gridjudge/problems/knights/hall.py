"""The knights' state. Only its own methods change it."""

from collections.abc import Sequence

from gridjudge.core.grid import Direction
from gridjudge.problems.knights.case import TRAP, WALL, Box, KnightsCase

NOBODY = -1


class Roster:
    """Where each knight stands, and how it fares. A dead knight keeps its last box."""

    def __init__(self, case: KnightsCase) -> None:
        self.side, self.terrain = case.side, case.terrain
        self.boxes = list(case.boxes)
        self.health = list(case.healths)
        self.alive = [True] * len(case.boxes)

    def move(self, group: Sequence[int], direction: Direction) -> None:
        for knight in group:
            self.boxes[knight] = self.boxes[knight].moved(direction)

    def hurt(self, knight: int, damage: int) -> None:
        self.health[knight] -= damage

    def remove(self, knight: int) -> None:
        self.alive[knight] = False


class Hall(Roster):
    """A roster that also knows who owns each cell, so that a move only has to look at edges."""

    def __init__(self, case: KnightsCase) -> None:
        super().__init__(case)
        self.owner = [NOBODY] * len(case.terrain)
        self.traps_under = [0] * len(case.boxes)
        for knight, box in enumerate(case.boxes):
            for span in box.spans(self.side):
                self.owner[span] = [knight] * box.width
                self.traps_under[knight] += self.terrain[span].count(TRAP)

    def edge_ahead(self, box: Box, direction: Direction) -> slice | None:
        """The cells that the box would enter, or None if they are off the board."""
        row, column, height, width = box
        down, right = direction
        side = self.side
        if down:
            row = row + height if down > 0 else row - 1
            return slice(row * side + column, row * side + column + width) if 0 <= row < side else None
        column = column + width if right > 0 else column - 1
        return slice(row * side + column, (row + height) * side + column, side) if 0 <= column < side else None

    def is_walled(self, knight: int, direction: Direction) -> bool:
        edge = self.edge_ahead(self.boxes[knight], direction)
        return edge is None or WALL in self.terrain[edge]

    def owners_ahead(self, knight: int, direction: Direction) -> list[int]:
        edge = self.edge_ahead(self.boxes[knight], direction)
        return [other for other in dict.fromkeys(self.owner[edge]) if other != NOBODY] if edge else []

    def move(self, group: Sequence[int], direction: Direction) -> None:
        entered = [self.edge_ahead(self.boxes[knight], direction) for knight in group]
        super().move(group, direction)
        back = (-direction[0], -direction[1])
        # Every cell is left before any is entered, since one knight enters what another leaves.
        for knight in group:
            self._hand_over(self.edge_ahead(self.boxes[knight], back), knight, NOBODY, -1)
        for knight, edge in zip(group, entered, strict=True):
            self._hand_over(edge, knight, knight, +1)

    def remove(self, knight: int) -> None:
        super().remove(knight)
        box = self.boxes[knight]
        for span in box.spans(self.side):
            self.owner[span] = [NOBODY] * box.width

    def _hand_over(self, edge: slice | None, knight: int, owner: int, sign: int) -> None:
        assert edge is not None, "a move is only applied once no member is walled"
        ground = self.terrain[edge]
        self.owner[edge] = [owner] * len(ground)
        self.traps_under[knight] += sign * ground.count(TRAP)
