"""The ways in which learners search a chain. They are all right, until what a failed search has done is kept."""

from itertools import takewhile
from typing import Any

from gridjudge.kit import Cell
from gridjudge.problems.knights.box import Box
from gridjudge.problems.knights.case import TRAP, WALL
from gridjudge.problems.knights.mistakes.bases import Rectangles, tweak

_SEARCHES: dict[str, dict[str, Any]] = {
    "in-cell-order": {},
    "in-number-order": {"by_number": True},
    "in-stack-order": {"backwards": True},
    "edge-first": {"by_number": True, "edge_first": True},
    "cell-by-cell": {"cell_by_cell": True},
    "recursive": {"cell_by_cell": True, "depth_first": True},
}


class Searching(Rectangles):
    """Tests a knight against the walls, and then looks for those in its way, unless it does both `cell_by_cell`.

    With `edge_first`, it reads no cell for a knight that would leave the board.
    """

    by_number = backwards = edge_first = cell_by_cell = depth_first = False

    def before_wall(self, knight: int) -> list[Cell]:
        """The cells of its new place that are read, row by row, before one stops it."""
        if self.edge_first and not self.is_inside(self.ahead(knight)):
            return []
        return list(takewhile(self.is_open, self.ahead(knight).cells()))

    def is_open(self, cell: Cell) -> bool:
        return self.is_inside(Box(*cell, 1, 1)) and self.ground(cell) != WALL

    def traps_met(self, knight: int) -> int:
        return sum(self.ground(cell) == TRAP for cell in self.before_wall(knight))

    def branches(self, knight: int) -> list[int]:
        found = self.in_the_way(knight)
        if found and self.meets_wall(knight):
            read = set(self.before_wall(knight) if self.cell_by_cell else ())
            found = [other for other in found if read.intersection(self.boxes[other].cells())]
        return (sorted(found) if self.by_number else found)[:: -1 if self.backwards else 1]

    def search(self) -> dict[int, bool | None]:
        """Each knight that is marked before a wall is met: whether it was found free, or None if still queued."""
        marked: dict[int, bool | None] = {self.ordered: None}
        queue = [self.ordered]

        def visit(knight: int) -> bool:
            marked[knight] = False
            for other in self.branches(knight):
                if other not in marked:
                    marked[other] = None
                    if not self.depth_first:
                        queue.append(other)
                    elif not visit(other):
                        return False
            free = marked[knight] = not self.meets_wall(knight)
            return free

        all(map(visit, queue))
        return marked


def for_searches(id: str, base: type[Searching], *searches: str, **constants: Any) -> None:
    """Add a variant for each of these ways to search."""
    for search in searches:
        tweak(f"{id}/{search}", base, **_SEARCHES[search], **constants)
