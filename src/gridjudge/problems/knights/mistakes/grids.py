"""Mistakes that let the grid of knight numbers drift from the knights' places."""

from collections.abc import Callable, Iterable

from gridjudge.kit import DOWN, LEFT, RIGHT, UP
from gridjudge.problems.knights.case import TRAP
from gridjudge.problems.knights.mistakes.bases import Painted, Rectangles, tweak, variant


class ReadOffTheGrid(Painted):
    """Counts the traps where the grid has a knight's number."""

    def traps_under(self, knight: int) -> int:
        return sum(self.ground(cell) == TRAP for cell, owner in self.grid.items() if owner == knight)


class OneByOne(Painted):
    """With `edges_only`, it shifts a knight by erasing one line and drawing another, so a hole never heals."""

    edges_only = False

    def in_turn(self, members: list[int]) -> Iterable[int]:
        return members

    def redraw(self, members: list[int]) -> None:
        for knight in self.in_turn(members):
            if self.edges_only:
                self.erase(self.trailing_edge(knight))
                self.paint(knight, self.leading_edge(knight))
            else:
                super().redraw([knight])


def ordered_last(members: list[int]) -> list[int]:
    return members[1:] + members[:1]


_ORDERS: dict[str, Callable[[list[int]], Iterable[int]]] = {
    "pusher-first": list,
    "bad-order/by-number": sorted,
    "bad-order/last-found-first": reversed,
    "bad-order/ordered-last": ordered_last,
}
for name, order in _ORDERS.items():
    tweak(f"grid-overwrite/{name}", OneByOne, in_turn=staticmethod(order))
    if order is not reversed:  # which seldom leaves a hole at all
        tweak(f"grid-overwrite/{name}/edges-only", OneByOne, in_turn=staticmethod(order), edges_only=True)


@variant("grid-overwrite/cell-by-cell")
class CellByCell(Painted):
    """Only the leading edge is left of a knight whose cells are taken from back to front."""

    wiping = (DOWN, RIGHT)
    spares_ordered = False

    def redraw(self, members: list[int]) -> None:
        super().redraw(members)
        for knight in members[self.spares_ordered :] if self.way in self.wiping else ():
            self.erase(self.ahead(knight))
            self.paint(knight, self.leading_edge(knight))


tweak("grid-overwrite/cell-by-cell/from-the-end", CellByCell, wiping=(UP, LEFT))
tweak("grid-overwrite/cell-by-cell/pushed-only", CellByCell, spares_ordered=True)
tweak("grid-overwrite/cell-by-cell/pushed-from-the-end", CellByCell, wiping=(UP, LEFT), spares_ordered=True)


@variant("grid-overwrite/drawn-then-erased")
class DrawnThenErased(Painted):
    def redraw(self, members: list[int]) -> None:
        super().redraw(members)
        for knight in members:
            self.erase(self.boxes[knight])


@variant("grid-stale/trail-left")
class TrailLeft(Painted):
    pushed_only = False

    def redraw(self, members: list[int]) -> None:
        super().redraw(members[: self.pushed_only])
        for knight in members:
            self.paint(knight, self.ahead(knight))


@variant("grid-stale/trail-left/hurt-there")
class TrailHurts(ReadOffTheGrid, TrailLeft):
    pass


tweak("grid-stale/trail-left/pushed-only", TrailLeft, pushed_only=True)
tweak("grid-stale/never-redrawn", Painted, redraw=Rectangles.redraw)


@variant("grid-stale/corner-only")
class CornerRedrawn(Painted):
    def redraw(self, members: list[int]) -> None:
        for knight in members:
            self.erase(self.boxes[knight]._replace(height=1, width=1))
        for knight in members:
            self.paint(knight, self.ahead(knight)._replace(height=1, width=1))


@variant("grid-stale/old-place")
class DrawnAtOldPlace(Painted):
    def redraw(self, members: list[int]) -> None:
        self.grid.clear()
        for knight in self.present():
            self.paint(knight, self.boxes[knight])


@variant("bystanders-vanish/rebuilt")
class BystandersVanish(Painted):
    def redraw(self, members: list[int]) -> None:
        self.grid.clear()
        super().redraw(members)
