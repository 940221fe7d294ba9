"""Mistakes in working out who is pushed."""

from collections import Counter
from collections.abc import Iterator

from gridjudge.kit import SIDES, Direction, Phase, Undefined
from gridjudge.problems.knights.box import Box
from gridjudge.problems.knights.mistakes.bases import Rectangles, tweak, variant
from gridjudge.problems.knights.rules import Group

_MOST_FINDS = 2000


@variant("pushed-twice/moved-per-pusher")
class FoundAgain(Rectangles):
    per_cell, moves_again, passes_on_again = False, True, False

    def finds(self) -> Counter[int]:
        queue, expanded = [self.ordered], set()
        for pusher in queue:
            if len(queue) > _MOST_FINDS:
                raise Undefined
            if pusher not in expanded or self.passes_on_again:
                expanded.add(pusher)
                cells = set(self.ahead(pusher).cells())
                for other in self.in_the_way(pusher):
                    queue += [other] * (len(cells.intersection(self.boxes[other].cells())) if self.per_cell else 1)
        return Counter(queue[1:])

    def carry_out(self, group: Group) -> Iterator[Phase]:
        finds = self.finds()
        yield from super().carry_out(group)
        for knight in (finds - Counter(finds.keys())).elements():
            self.move([knight] if self.moves_again else [])
            if not self.is_inside(self.boxes[knight]):
                raise Undefined
            self.hurt(knight, self.traps_under(knight))
            yield "damage"


tweak("pushed-twice/moved-per-cell", FoundAgain, per_cell=True)
tweak("pushed-twice/moved-per-cell/per-route", FoundAgain, per_cell=True, passes_on_again=True)
tweak("pushed-twice/hurt-per-cell", FoundAgain, per_cell=True, moves_again=False)
tweak("pushed-twice/hurt-per-pusher", FoundAgain, moves_again=False)
tweak("pushed-twice/hurt-per-route", FoundAgain, per_cell=True, moves_again=False, passes_on_again=True)


@variant("chain-incomplete/neighbours-only")
class NeighboursOnly(Rectangles):
    def gather(self) -> Group:
        return dict.fromkeys([self.ordered, *self.in_the_way(self.ordered)], self.ordered)


def lanes(box: Box, way: Direction, side: int) -> Box:
    """Everything from the box to the edge that it is heading for."""
    (row, column, height, width), (down, right) = box, way
    if down:
        return Box(row, column, side - row, width) if down > 0 else Box(0, column, row + height, width)
    return Box(row, column, height, side - column) if right > 0 else Box(row, 0, height, column + width)


@variant("chain-incomplete/own-lanes")
class OwnLanes(Rectangles):
    def gather(self) -> Group:
        own = lanes(self.boxes[self.ordered], self.way, self.case.side)
        return {knight: by for knight, by in super().gather().items() if own.overlaps(self.boxes[knight])}


@variant("chain-incomplete/first-neighbour")
class OneNeighbour(Rectangles):
    followed = slice(1)

    def in_the_way(self, knight: int) -> list[int]:
        return super().in_the_way(knight)[self.followed]


tweak("chain-incomplete/last-neighbour", OneNeighbour, followed=slice(-1, None))


@variant("chain-incomplete/one-sweep")
class OneSweep(Rectangles):
    def gather(self) -> Group:
        group = {self.ordered: self.ordered}
        for knight in sorted(self.boxes, key=self.boxes.__getitem__):
            if knight in group:
                group |= {other: knight for other in self.in_the_way(knight) if other not in group}
        return group


@variant("chain-too-wide/any-side")
class AnySide(Rectangles):
    def collides(self, knight: int, other: Box) -> bool:
        return any(self.boxes[knight].moved(way).overlaps(other) for way in SIDES)


@variant("chain-too-wide/across-gaps")
class AcrossGaps(Rectangles):
    def collides(self, knight: int, other: Box) -> bool:
        return lanes(self.boxes[knight], self.way, self.case.side).overlaps(other)


@variant("chain-too-wide/until-empty-line")
class UntilEmptyLine(Rectangles):
    def in_the_way(self, knight: int) -> list[int]:
        line, found = self.leading_edge(knight), []
        while met := [other for other in self.present() if line.overlaps(self.boxes[other])]:
            found += met
            line = line.moved(self.way)
        return found


@variant("chain-too-wide/everyone")
class Everyone(Rectangles):
    """Only the true chain is tested against the walls, and hurt."""

    def move(self, members: list[int]) -> None:
        super().move(list(dict.fromkeys([*members, *self.present()])))


@variant("self-collision/hurt")
class PushesItself(Rectangles):
    def is_long(self, knight: int) -> bool:
        return self.ahead(knight).overlaps(self.boxes[knight])

    def victims(self, group: Group) -> list[int]:
        return [self.ordered] * self.is_long(self.ordered) + super().victims(group)
