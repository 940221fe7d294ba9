"""Mistakes about dead knights."""

from gridjudge.kit import SIDES
from gridjudge.problems.knights.box import Box
from gridjudge.problems.knights.mistakes.bases import Painted, Rectangles, tweak, variant
from gridjudge.problems.knights.rules import Group


@variant("dead-commanded/no-test")
class DeadObey(Rectangles):
    def obeys(self) -> bool:
        return True


@variant("dead-commanded/no-test/by-leading-edge")
class DeadObeyByEdge(DeadObey):
    def collides(self, knight: int, other: Box) -> bool:
        return self.leading_edge(knight).overlaps(other) and super().collides(knight, other)


@variant("dead-commanded/no-test/without-moving")
class DeadPushInPlace(DeadObey):
    def move(self, members: list[int]) -> None:
        super().move([knight for knight in members if knight in self.corners])


@variant("dead-commanded/painted-back")
class DeadPaintedBack(DeadObey, Painted):
    pass


@variant("dead-commanded/painted-back/erasing-its-own")
class DeadPaintedOver(DeadPaintedBack):
    def redraw(self, members: list[int]) -> None:
        self.grid = {cell: knight for cell, knight in self.grid.items() if knight not in members}
        for knight in members:
            self.paint(knight, self.ahead(knight))


@variant("dead-commanded/erases-living")
class DeadErase(DeadObey, Painted):
    def paint(self, knight: int, box: Box) -> None:
        if knight in self.corners:
            super().paint(knight, box)


@variant("dead-commanded/stand-in")
class StandIn(Painted):
    """The search starts from the ordered knight's corner, whoever is there by now."""

    def obeys(self) -> bool:
        return self.boxes[self.ordered][:2] in self.grid

    def gather(self) -> Group:
        named, self.ordered = self.ordered, self.grid.get(self.boxes[self.ordered][:2], self.ordered)
        group, self.ordered = super().gather(), named
        return group


@variant("dead-commanded/tests-direction")
class TestsAnother(Rectangles):
    nobody_is_alive = True
    """What the test finds at a number that no knight has."""

    def tested(self) -> int:
        return SIDES.index(self.way)

    def obeys(self) -> bool:
        return self.tested() in self.corners if self.tested() in self.boxes else self.nobody_is_alive


tweak("dead-commanded/tests-direction/or-blank", TestsAnother, nobody_is_alive=False)


@variant("dead-commanded/tests-next")
class TestsNext(TestsAnother):
    def tested(self) -> int:
        return self.ordered + 1


@variant("dead-remains/still-pushed")
class DeadStillPushed(Rectangles):
    def present(self) -> list[int]:
        return list(self.boxes)


@variant("dead-remains/last-never-removed")
class LastNeverRemoved(Rectangles):
    def present(self) -> list[int]:
        return sorted({*super().present(), self.case.count})


@variant("dead-remains/as-wall")
class DeadAsWall(Rectangles):
    def meets_wall(self, knight: int) -> bool:
        dead = [box for other, box in self.boxes.items() if other not in self.corners and other != knight]
        return super().meets_wall(knight) or any(map(self.ahead(knight).overlaps, dead))


@variant("dead-remains/corner-cleared")
class CornerCleared(Painted):
    def rub_out(self, knight: int) -> None:
        self.erase(self.boxes[knight]._replace(height=1, width=1))


@variant("dead-remains/repainted")
class DeadRepainted(Painted):
    def redraw(self, members: list[int]) -> None:
        self.grid.clear()
        for knight, box in self.boxes.items():
            self.paint(knight, self.ahead(knight) if knight in members else box)


@variant("dead-remains/old-place-cleared")
class OldPlaceCleared(Painted):
    def rub_out(self, knight: int) -> None:
        self.erase(self.boxes[knight].moved((-self.way[0], -self.way[1])))


@variant("death-threshold/one-blow")
class DiesOfOneBlow(Rectangles):
    def hurt(self, knight: int, traps: int) -> None:
        self.blow = traps
        super().hurt(knight, traps)

    def is_spent(self, knight: int) -> bool:
        return self.blow >= self.first_health[knight]


@variant("death-threshold/exactly-zero")
class DiesAtExactlyZero(Rectangles):
    def is_spent(self, knight: int) -> bool:
        return self.health[knight] == 0


@variant("death-threshold/zero-still-acts")
class ZeroStillActs(Rectangles):
    def is_spent(self, knight: int) -> bool:
        return self.health[knight] < 0

    def damage_taken(self, knight: int) -> int:
        return super().damage_taken(knight) if self.health[knight] else 0
