"""Mistakes in carrying out and recording a move."""

from collections.abc import Iterator

from gridjudge.kit import DOWN, LEFT, RIGHT, UP, Direction, Phase, Undefined
from gridjudge.problems.knights.box import Box
from gridjudge.problems.knights.case import TRAP, KnightsCase
from gridjudge.problems.knights.mistakes.bases import Painted, Rectangles, tweak, variant
from gridjudge.problems.knights.mistakes.grids import ReadOffTheGrid


@variant("position-not-updated/pusher-stays")
class OrderedStays(Rectangles):
    when_pushing: tuple[bool, ...] = (True,)

    def move(self, members: list[int]) -> None:
        super().move(members[(len(members) > 1) in self.when_pushing :])


tweak("position-not-updated/loner-stays", OrderedStays, when_pushing=(False,))
tweak("position-not-updated/ordered-stays", OrderedStays, when_pushing=(False, True))


@variant("position-not-updated/pushed-stay")
class PushedStay(Rectangles):
    def move(self, members: list[int]) -> None:
        super().move(members[:1])

    def traps_under(self, knight: int) -> int:
        return self.count(self.ahead(knight), TRAP)


@variant("position-not-updated/corner-stays")
class CornerStays(PushedStay, Painted):
    def move(self, members: list[int]) -> None:
        self.redraw(members)


@variant("position-not-updated/corner-stays/cells-shifted")
class CellsShifted(ReadOffTheGrid):
    """Only the search still starts from the first place."""

    def move(self, members: list[int]) -> None:
        down, right = self.way
        moved = {(row + down, column + right): one for (row, column), one in self.grid.items() if one in members}
        for knight in members:
            self.rub_out(knight)
        self.grid |= moved

    def rub_out(self, knight: int) -> None:
        self.grid = {cell: owner for cell, owner in self.grid.items() if owner != knight}


class Misheard(Rectangles):
    """A direction that is heard as None repeats the one before it."""

    heard: dict[Direction, Direction | None]
    way = UP

    def command(self, knight: int, way: Direction) -> Iterator[Phase]:
        return super().command(knight, self.heard.get(way, way) or self.way)


tweak("direction-slip/down-as-up", Misheard, heard={DOWN: UP})
tweak("direction-slip/left-as-right", Misheard, heard={LEFT: RIGHT})
tweak("direction-slip/sides-swapped", Misheard, heard={LEFT: RIGHT, RIGHT: LEFT})
tweak("direction-slip/up-repeats", Misheard, heard={UP: None})


def misshapen(name: str, height: str, width: str) -> None:
    """Variants that take these two sizes for h and w, each in one rule."""

    def shaped(box: Box) -> Box:
        return box._replace(height=getattr(box, height), width=getattr(box, width))

    class InDamage(Rectangles):
        def traps_under(self, knight: int) -> int:
            return self.count(shaped(self.boxes[knight]), TRAP)

    class InWalls(Rectangles):
        def is_inside(self, box: Box) -> bool:
            return super().is_inside(shaped(box))

    class InPush(Rectangles):
        def collides(self, knight: int, other: Box) -> bool:
            return shaped(self.ahead(knight)).overlaps(other)

    for rule, rules in {"damage": InDamage, "walls": InWalls, "push": InPush}.items():
        variant(f"h-w-swap/{name}/{rule}", rule=rule, when=KnightsCase.words.name(f"in-{rule}"))(rules)


misshapen("swapped", "width", "height")
misshapen("h-for-w", "height", "height")
misshapen("w-for-h", "width", "width")


@variant("scaffold-io/three-orders")
class ThreeOrders(Rectangles):
    def is_over(self) -> bool:
        if self.case.turns < 3:
            raise Undefined
        return super().is_over() or self.turn == 3
