"""Mistakes about walls, the board's edge and cancelled orders."""

from gridjudge.core.grid import LEFT, UP, Cell, Direction
from gridjudge.core.mistakes import Mistake, Undefined
from gridjudge.core.text import Text
from gridjudge.problems.knights.case import DIRECTIONS, EMPTY, Box
from gridjudge.problems.knights.mistakes.bases import Rectangles
from gridjudge.problems.knights.rules import Group, Outcome

BORDER = Mistake(
    "border-check",
    "walls",
    Text(
        "A knight's whole rectangle must stay within rows and columns 1 to L, and that must be tested before any cell is read.",
        "기사의 직사각형 전체가 1행 1열부터 L행 L열 안에 있어야 하고, 칸을 읽기 전에 범위부터 확인해야 합니다.",
    ),
)
WALL_SLIP = Mistake(
    "wall-check-slip",
    "walls",
    Text("A wall stops any knight, in any direction.", "벽은 어느 기사든, 어느 방향이든 막습니다."),
)
PARTIAL_MOVE = Mistake(
    "partial-move",
    "walls",
    Text(
        "If any knight in the chain is blocked, nobody moves, so check the whole chain before moving anyone.",
        "연쇄 중 한 명이라도 막히면 아무도 움직이지 않습니다. 전부 확인한 뒤에 움직여야 합니다.",
    ),
)
BLOCK_LOST = Mistake(
    "block-lost",
    "walls",
    Text(
        "A wall in any branch of the chain cancels the whole order.",
        "연쇄의 어느 갈래에서든 벽을 만나면 명령 전체가 취소됩니다.",
    ),
)
SIZE_MIXUP = Mistake(
    "size-mixup",
    "",  # a crash from it can lie in any rule, and each variant names its own
    Text(
        "L is the board's size, N the number of knights and Q the number of orders, and all three may differ.",
        "L은 체스판의 크기, N은 기사의 수, Q는 명령의 수이며 서로 다를 수 있습니다.",
    ),
)
BASE_MIXUP = Mistake(
    "base-mixup",
    "walls",
    Text(
        "The input counts rows and columns from 1, and the board and the knights must be counted alike.",
        "입력의 행과 열은 1부터 셉니다. 체스판과 기사의 좌표 기준을 맞춰야 합니다.",
    ),
)
MISTAKES = (BORDER, WALL_SLIP, PARTIAL_MOVE, BLOCK_LOST, SIZE_MIXUP, BASE_MIXUP)


@BORDER.variant(
    "corner-only",
    Text(
        "It tests only the top-left cell against the edge, so a large knight can hang over it.",
        "왼쪽 위 칸만 범위를 확인해서, 큰 기사가 체스판 밖으로 걸칩니다.",
    ),
)
class CornerOnly(Rectangles):
    def is_inside(self, box: Box) -> bool:
        return super().is_inside(box._replace(height=1, width=1))


@BORDER.variant(
    "too-lax",
    Text(
        "It lets a knight go one cell past the bottom and right edges.",
        "아래쪽과 오른쪽으로 한 칸 더 나갈 수 있습니다.",
    ),
)
class ShiftedBorder(Rectangles):
    before, after = 0, 1

    def is_inside(self, box: Box) -> bool:
        return box.moved((self.before, self.before)).fits(self.case.side + self.before + self.after)


BORDER.tweak(
    "too-strict",
    Text("It treats the last row and column as wall.", "마지막 행과 열을 벽으로 취급합니다."),
    ShiftedBorder,
    after=-1,
)
BORDER.tweak(
    "lax-at-top",
    Text("It lets a knight go past the top and left edges.", "위쪽과 왼쪽으로는 체스판 밖까지 나갈 수 있습니다."),
    ShiftedBorder,
    before=1,
    after=0,
)
BORDER.tweak(
    "strict-at-top",
    Text("It treats the first row and column as wall.", "첫 행과 열을 벽으로 취급합니다."),
    ShiftedBorder,
    before=-1,
    after=0,
)
BORDER.tweak(
    "none",
    Text("It lets knights leave the board.", "기사가 체스판 밖으로 나갈 수 있습니다."),
    ShiftedBorder,
    before=100,
    after=100,
)


class WallsMissed(Rectangles):
    blind: tuple[Direction, ...] = ()

    def meets_wall(self, knight: int, direction: Direction) -> bool:
        if direction in self.blind:
            return not self.is_inside(self.ahead(knight, direction))
        return super().meets_wall(knight, direction)


WALL_SLIP.tweak(
    "up", Text("It misses walls when a knight moves up.", "위로 움직일 때 벽을 놓칩니다."), WallsMissed, blind=(UP,)
)
WALL_SLIP.tweak(
    "up-and-left",
    Text("It misses walls when a knight moves up or left.", "위나 왼쪽으로 움직일 때 벽을 놓칩니다."),
    WallsMissed,
    blind=(UP, LEFT),
)
WALL_SLIP.tweak(
    "all",
    Text(
        "It stops knights at the board's edge, but not at walls.", "체스판 끝에서는 멈추지만 벽에서는 멈추지 않습니다."
    ),
    WallsMissed,
    blind=DIRECTIONS,
)


@WALL_SLIP.variant(
    "ordered-knight",
    Text(
        "When others are pushed, it does not test the ordered knight itself against walls.",
        "다른 기사를 밀 때, 명령받은 기사 자신이 벽에 막히는지는 확인하지 않습니다.",
    ),
)
class OrderedUnchecked(Rectangles):
    def first_blocked(self, group: Group, direction: Direction) -> int | None:
        return super().first_blocked({knight: by for knight, by in group.items() if knight != by} or group, direction)


class BranchByBranch(Rectangles):
    """Depth first, as learners write it. These variants only ever see contest-sized cases."""

    by_number = False
    backwards = False

    def branches(self, knight: int, direction: Direction, route: tuple[int, ...]) -> list[int]:
        if knight in route:
            raise Undefined
        found = self.in_the_way(knight, direction)
        return (sorted(found) if self.by_number else found)[:: -1 if self.backwards else 1]


class MovesAsItGoes(BranchByBranch):
    hurts = True

    def carry_out(self, ordered: int, direction: Direction) -> Outcome:
        group = self.gather(ordered, direction)
        blocked = self.first_blocked(group, direction)
        if blocked is None:
            return super().carry_out(ordered, direction)
        moved: list[int] = []
        self.shove(ordered, direction, moved, ())
        self.spring_traps(self.victims(ordered, dict.fromkeys(moved, ordered)) if self.hurts else [], direction)
        return Outcome(group, blocked)

    def shove(self, knight: int, direction: Direction, moved: list[int], route: tuple[int, ...]) -> bool:
        if knight in moved:
            return True
        if self.meets_wall(knight, direction):
            return False
        if not all(
            self.shove(other, direction, moved, (*route, knight)) for other in self.branches(knight, direction, route)
        ):
            return False
        self.move([knight], direction)
        moved.append(knight)
        return True


_MOVES_EARLY = {
    True: Text(
        "It moves and hurts a free branch of the chain before it finds that another branch is blocked.",
        "다른 갈래가 막힌 것을 알기 전에, 막히지 않은 갈래의 기사를 먼저 움직이고 피해를 줍니다.",
    ),
    False: Text(
        "It moves a free branch of the chain before it finds that another branch is blocked.",
        "다른 갈래가 막힌 것을 알기 전에, 막히지 않은 갈래의 기사를 먼저 움직입니다.",
    ),
}
for _hurts, _does in _MOVES_EARLY.items():
    for _order, _constants in {"cell": {}, "number": {"by_number": True}, "stack": {"backwards": True}}.items():
        PARTIAL_MOVE.tweak(
            f"{'hurt' if _hurts else 'unhurt'}-in-{_order}-order", _does, MovesAsItGoes, hurts=_hurts, **_constants
        )


@BLOCK_LOST.variant(
    "first-branch",
    Text(
        "Only the first branch of the chain decides whether the order is cancelled.",
        "연쇄의 첫 번째 갈래만 보고 명령을 취소할지 정합니다.",
    ),
)
class OneBranchDecides(BranchByBranch):
    def first_blocked(self, group: Group, direction: Direction) -> int | None:
        route: tuple[int, ...] = ()
        heeded = list(group)[:1]
        while heeded and not self.meets_wall(heeded[0], direction):
            heeded, route = self.branches(heeded[0], direction, route)[:1], (*route, heeded[0])
        return heeded[0] if heeded else None


_LAST_BRANCH = Text(
    "The last branch of the chain overwrites what the earlier ones found.",
    "연쇄의 마지막 갈래의 결과가 앞 갈래의 결과를 덮어씁니다.",
)
BLOCK_LOST.tweak("last-branch", _LAST_BRANCH, OneBranchDecides, backwards=True)
BLOCK_LOST.tweak("last-branch-by-number", _LAST_BRANCH, OneBranchDecides, backwards=True, by_number=True)


@BLOCK_LOST.variant(
    "not-passed-back",
    Text(
        "A blocked knight stays put, but the knights behind it move all the same.",
        "막힌 기사는 멈추지만, 그 뒤의 기사는 그대로 움직입니다.",
    ),
)
class NotPassedBack(Rectangles):
    def in_the_way(self, knight: int, direction: Direction) -> list[int]:
        return [other for other in super().in_the_way(knight, direction) if not self.meets_wall(other, direction)]


@SIZE_MIXUP.variant(
    "border-by-n",
    Text(
        "It tests the board's edge against N, the number of knights.",
        "체스판의 범위를 L이 아닌 기사 수 N으로 확인합니다.",
    ),
    rule="walls",
)
class BorderByN(Rectangles):
    def is_inside(self, box: Box) -> bool:
        return box.fits(len(self.case.boxes))


@SIZE_MIXUP.variant(
    "sum-to-q",
    Text("Its final sum covers Q knights, not N.", "마지막 합계를 N명이 아닌 Q명까지만 구합니다."),
    rule="total",
)
class SumToQ(Rectangles):
    def damage_taken(self, knight: int) -> int:
        return super().damage_taken(knight) if knight < len(self.case.ordered) else 0


@BASE_MIXUP.variant(
    "terrain-ahead",
    Text(
        "It looks up traps and walls one cell down and right of the true place.",
        "함정과 벽을 실제보다 한 칸 오른쪽 아래에서 찾습니다.",
    ),
)
class TerrainShifted(Rectangles):
    shift = 1

    def ground(self, cell: Cell) -> int:
        return super().ground((cell[0] + self.shift, cell[1] + self.shift))


BASE_MIXUP.tweak(
    "terrain-behind",
    Text(
        "It looks up traps and walls one cell up and left of the true place.",
        "함정과 벽을 실제보다 한 칸 왼쪽 위에서 찾습니다.",
    ),
    TerrainShifted,
    shift=-1,
)


@BASE_MIXUP.variant(
    "last-line-lost",
    Text("It loses the traps and walls of the last row and column.", "마지막 행과 열의 함정과 벽을 빠뜨립니다."),
)
class LastLineLost(Rectangles):
    def ground(self, cell: Cell) -> int:
        return EMPTY if self.case.side - 1 in cell else super().ground(cell)
