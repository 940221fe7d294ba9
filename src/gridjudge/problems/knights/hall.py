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
        if edge is None or max(owners := self.owner[edge]) == NOBODY:
            return []
        return [other for other in dict.fromkeys(owners) if other != NOBODY]

    def move(self, group: Sequence[int], direction: Direction) -> None:
        owner, terrain = self.owner, self.terrain
        down, right = direction
        entered = []
        for knight in group:
            box = self.boxes[knight]
            ahead = self.edge_ahead(box, direction)
            assert ahead is not None, "a move is only applied once no member is walled"
            depth = down * box.height * self.side + right * box.width
            behind = slice(ahead.start - depth, ahead.stop - depth, ahead.step)
            gained = terrain[ahead]
            self.traps_under[knight] += gained.count(TRAP) - terrain[behind].count(TRAP)
            owner[behind] = [NOBODY] * len(gained)
            entered.append((ahead, [knight] * len(gained)))
        # Every cell is left before any is entered, since one knight enters what another leaves.
        for edge, owners in entered:
            owner[edge] = owners
        super().move(group, direction)

    def remove(self, knight: int) -> None:
        super().remove(knight)
        box = self.boxes[knight]
        for span in box.spans(self.side):
            self.owner[span] = [NOBODY] * box.width
