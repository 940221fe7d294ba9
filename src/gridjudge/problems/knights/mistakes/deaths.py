"""Mistakes about dead knights."""

from gridjudge.core.grid import Direction
from gridjudge.core.mistakes import Mistake
from gridjudge.core.text import Text
from gridjudge.problems.knights.case import DIRECTIONS, Box
from gridjudge.problems.knights.mistakes.bases import Painted, Rectangles

DEAD_COMMANDED = Mistake(
    "dead-commanded",
    "orders",
    Text(
        "An order to a dead knight does nothing, and a live knight always obeys.",
        "사라진 기사에게 내린 명령은 무시하고, 살아 있는 기사는 항상 명령을 따릅니다.",
    ),
)
DEAD_REMAINS = Mistake(
    "dead-remains",
    "death",
    Text(
        "A dead knight leaves the board at once, so its cells are free.",
        "체력이 다한 기사는 즉시 체스판에서 사라지고, 그 자리는 비게 됩니다.",
    ),
)
THRESHOLD = Mistake(
    "death-threshold", "death", Text("A knight dies at 0 health or below.", "기사는 체력이 0 이하가 되면 사라집니다.")
)
MISTAKES = (DEAD_COMMANDED, DEAD_REMAINS, THRESHOLD)

_OBEYS = Text(
    "It carries out an order to a dead knight, which then pushes others.",
    "이미 사라진 기사도 명령을 받으면 움직여서 다른 기사를 밉니다.",
)


@DEAD_COMMANDED.variant("no-test", _OBEYS)
class DeadObey(Rectangles):
    def obeys(self, knight: int, direction: Direction) -> bool:
        return True


@DEAD_COMMANDED.variant("by-leading-edge", _OBEYS)
class DeadObeyByEdge(DeadObey):
    def collides(self, knight: int, direction: Direction, other: Box) -> bool:
        return self.leading_edge(knight, direction).overlaps(other) and super().collides(knight, direction, other)


@DEAD_COMMANDED.variant("without-moving", _OBEYS)
class DeadPushInPlace(DeadObey):
    def move(self, members: list[int], direction: Direction) -> None:
        super().move([knight for knight in members if self.roster.alive[knight]], direction)


@DEAD_COMMANDED.variant(
    "painted-back",
    Text(
        "It carries out an order to a dead knight, which puts that knight back on the board.",
        "이미 사라진 기사도 명령을 받으면 움직여서 체스판에 다시 나타납니다.",
    ),
)
class DeadPaintedBack(DeadObey, Painted):
    pass


@DEAD_COMMANDED.variant(
    "tests-direction",
    Text(
        "It tests whether the knight numbered by the direction is alive, not the ordered one.",
        "명령받은 기사가 아니라, 방향 값과 번호가 같은 기사의 생존 여부를 확인합니다.",
    ),
)
class TestsAnother(Rectangles):
    nobody_is_alive = True
    """What the test finds at a number that no knight has."""

    def tested(self, knight: int, direction: Direction) -> int:
        return DIRECTIONS.index(direction) - 1

    def obeys(self, knight: int, direction: Direction) -> bool:
        tested = self.tested(knight, direction)
        return self.roster.alive[tested] if 0 <= tested < len(self.case.boxes) else self.nobody_is_alive


DEAD_COMMANDED.tweak("tests-direction-or-blank", DEAD_COMMANDED.variants[-1].does, TestsAnother, nobody_is_alive=False)


@DEAD_COMMANDED.variant(
    "tests-next",
    Text(
        "It tests whether the next knight is alive, not the ordered one.",
        "명령받은 기사가 아니라 다음 번호 기사의 생존 여부를 확인합니다.",
    ),
)
class TestsNext(TestsAnother):
    def tested(self, knight: int, direction: Direction) -> int:
        return knight + 1


@DEAD_REMAINS.variant(
    "still-pushed",
    Text(
        "A dead knight still takes up its cells: it is pushed, passes the push on, and is stopped by walls.",
        "사라진 기사가 여전히 자리를 차지해서, 밀리고 다른 기사를 밀고 벽에 막힙니다.",
    ),
)
class DeadStillPushed(Rectangles):
    def present(self) -> list[int]:
        return list(range(len(self.case.boxes)))


@DEAD_REMAINS.variant(
    "last-never-removed",
    Text(
        "The knight with the highest number stays on the board after it dies.",
        "번호가 가장 큰 기사는 체력이 다해도 체스판에 남습니다.",
    ),
)
class LastNeverRemoved(Rectangles):
    def present(self) -> list[int]:
        return sorted({*super().present(), len(self.case.boxes) - 1})


@DEAD_REMAINS.variant(
    "as-wall",
    Text(
        "A dead knight stays where it fell, and blocks others like a wall.",
        "사라진 기사가 그 자리에 남아 벽처럼 다른 기사를 막습니다.",
    ),
)
class DeadAsWall(Rectangles):
    def meets_wall(self, knight: int, direction: Direction) -> bool:
        dead = [box for other, box in enumerate(self.roster.boxes) if not self.roster.alive[other] and other != knight]
        return super().meets_wall(knight, direction) or any(map(self.ahead(knight, direction).overlaps, dead))


@DEAD_REMAINS.variant(
    "corner-cleared", Text("It clears only the top-left cell of a dead knight.", "사라진 기사의 왼쪽 위 칸만 지웁니다.")
)
class CornerCleared(Painted):
    def rub_out(self, knight: int) -> None:
        self.erase(self.roster.boxes[knight]._replace(height=1, width=1))


@THRESHOLD.variant(
    "exactly-zero",
    Text(
        "A knight only dies at exactly 0 health, so it survives greater damage.",
        "체력이 정확히 0일 때만 사라져서, 그보다 큰 피해를 입은 기사는 살아남습니다.",
    ),
)
class DiesAtExactlyZero(Rectangles):
    def is_spent(self, knight: int) -> bool:
        return self.roster.health[knight] == 0


@THRESHOLD.variant("below-zero", Text("A knight with 0 health lives on.", "체력이 0인 기사가 살아남습니다."))
class DiesBelowZero(Rectangles):
    def is_spent(self, knight: int) -> bool:
        return self.roster.health[knight] < 0


@THRESHOLD.variant(
    "zero-still-acts",
    Text(
        "A knight with 0 health is left out of the total, but still acts.",
        "체력이 0인 기사를 합계에서는 빼지만, 체스판에서는 계속 움직입니다.",
    ),
)
class ZeroStillActs(DiesBelowZero):
    def damage_taken(self, knight: int) -> int:
        return super().damage_taken(knight) if self.roster.health[knight] else 0
