"""Mistakes in working out who is pushed."""

from collections import Counter

from gridjudge.core.grid import Direction
from gridjudge.core.mistakes import Mistake, Undefined
from gridjudge.core.text import Text
from gridjudge.problems.knights.case import DIRECTIONS, Box
from gridjudge.problems.knights.mistakes.bases import Rectangles
from gridjudge.problems.knights.rules import Group, Outcome

PUSHED_TWICE = Mistake(
    "pushed-twice",
    "push",
    Text(
        "A pushed knight moves one cell and is hurt once, however many cells or knights push it.",
        "몇 칸이 닿았든 몇 명이 밀었든, 밀린 기사는 한 칸만 움직이고 피해도 한 번만 입습니다.",
    ),
)
INCOMPLETE = Mistake(
    "chain-incomplete",
    "push",
    Text(
        "Every knight in the way of a pushed knight is pushed too, to the end of every branch.",
        "밀린 기사의 앞을 막은 기사도 모두, 연쇄가 끝날 때까지 밀립니다.",
    ),
)
TOO_WIDE = Mistake(
    "chain-too-wide",
    "push",
    Text(
        "Only a knight whose cells a moving knight would enter is pushed.",
        "움직이는 기사가 들어갈 칸에 있는 기사만 밀립니다.",
    ),
)
OVERLAP = Mistake(
    "overlap-test",
    "push",
    Text(
        "Two knights collide exactly when their rectangles share a cell; rows r to r + h - 1 and columns c to c + w - 1 count.",
        "두 직사각형이 한 칸이라도 겹칠 때만 부딪힙니다. 기사는 r행부터 r + h - 1행, c열부터 c + w - 1열까지 차지합니다.",
    ),
)
STALE_MARKS = Mistake(
    "stale-marks",
    "push",
    Text(
        "A cancelled order leaves nothing behind, so each order starts with nobody marked.",
        "취소된 명령은 아무 흔적도 남기지 않으므로, 명령마다 표시를 초기화해야 합니다.",
    ),
)
MISTAKES = (PUSHED_TWICE, INCOMPLETE, TOO_WIDE, OVERLAP, STALE_MARKS)
_MOST_FINDS = 2000


class FoundAgain(Rectangles):
    per_cell = False
    moves_again = True
    passes_on_again = False

    def finds(self, ordered: int, direction: Direction) -> Counter[int]:
        queue, expanded = [ordered], set()
        for pusher in queue:
            if len(queue) > _MOST_FINDS:
                raise Undefined
            if pusher not in expanded or self.passes_on_again:
                expanded.add(pusher)
                cells = set(self.ahead(pusher, direction).cells())
                for other in self.in_the_way(pusher, direction):
                    queue += [other] * (
                        len(cells.intersection(self.roster.boxes[other].cells())) if self.per_cell else 1
                    )
        return Counter(queue[1:])

    def carry_out(self, ordered: int, direction: Direction) -> Outcome:
        finds = self.finds(ordered, direction)
        outcome = super().carry_out(ordered, direction)
        for knight, times in finds.items() if outcome.blocked is None else ():
            for _ in range(times - 1):
                if self.moves_again:
                    self.move([knight], direction)
                if not self.is_inside(self.roster.boxes[knight]):
                    raise Undefined
                self.spring_traps([knight], direction)
        return outcome


PUSHED_TWICE.tweak(
    "moved-per-cell",
    Text(
        "It moves a pushed knight once for each cell that touches it.",
        "닿은 칸의 수만큼 밀린 기사를 여러 번 움직입니다.",
    ),
    FoundAgain,
    per_cell=True,
)
PUSHED_TWICE.tweak(
    "hurt-per-cell",
    Text(
        "It hurts a pushed knight once for each cell that touches it.",
        "닿은 칸의 수만큼 밀린 기사에게 피해를 여러 번 줍니다.",
    ),
    FoundAgain,
    per_cell=True,
    moves_again=False,
)
PUSHED_TWICE.tweak(
    "moved-per-pusher",
    Text("It moves a knight twice when two knights push it.", "두 기사에게 함께 밀린 기사를 두 번 움직입니다."),
    FoundAgain,
)
PUSHED_TWICE.tweak(
    "hurt-per-pusher",
    Text("It hurts a knight twice when two knights push it.", "두 기사에게 함께 밀린 기사에게 피해를 두 번 줍니다."),
    FoundAgain,
    moves_again=False,
)
PUSHED_TWICE.tweak(
    "hurt-per-route",
    Text(
        "It hurts a knight once for each route by which the push reaches it.",
        "밀리는 경로의 수만큼 기사에게 피해를 여러 번 줍니다.",
    ),
    FoundAgain,
    per_cell=True,
    moves_again=False,
    passes_on_again=True,
)


@INCOMPLETE.variant(
    "neighbours-only",
    Text("It pushes only the ordered knight's direct neighbours.", "명령받은 기사와 직접 닿은 기사만 밉니다."),
)
class NeighboursOnly(Rectangles):
    def gather(self, ordered: int, direction: Direction) -> Group:
        return dict.fromkeys([ordered, *self.in_the_way(ordered, direction)], ordered)


@INCOMPLETE.variant(
    "own-lanes",
    Text(
        "It follows the push only along the rows or columns of the ordered knight.",
        "명령받은 기사의 행이나 열을 따라서만 연쇄를 찾습니다.",
    ),
)
class OwnLanes(Rectangles):
    def gather(self, ordered: int, direction: Direction) -> Group:
        lanes = _lanes(self.roster.boxes[ordered], direction, self.case.side)
        group = super().gather(ordered, direction)
        return {knight: by for knight, by in group.items() if lanes.overlaps(self.roster.boxes[knight])}


@INCOMPLETE.variant(
    "first-neighbour",
    Text(
        "Where a knight touches several others, it pushes only the first.",
        "한 기사가 여러 기사와 닿아 있으면 처음 찾은 기사만 밉니다.",
    ),
)
class OneNeighbour(Rectangles):
    followed = slice(1)

    def in_the_way(self, knight: int, direction: Direction) -> list[int]:
        return super().in_the_way(knight, direction)[self.followed]


INCOMPLETE.tweak(
    "last-neighbour",
    Text(
        "Where a knight touches several others, it pushes only the last.",
        "한 기사가 여러 기사와 닿아 있으면 마지막에 찾은 기사만 밉니다.",
    ),
    OneNeighbour,
    followed=slice(-1, None),
)


@INCOMPLETE.variant(
    "one-sweep",
    Text(
        "It sweeps the board once from the top left, which misses long chains going up or left.",
        "체스판을 왼쪽 위부터 한 번만 훑어서, 위나 왼쪽으로 가는 긴 연쇄를 놓칩니다.",
    ),
)
class OneSweep(Rectangles):
    def gather(self, ordered: int, direction: Direction) -> Group:
        group = {ordered: ordered}
        for knight in sorted(range(len(self.case.boxes)), key=self.roster.boxes.__getitem__):
            if knight in group:
                group |= {other: knight for other in self.in_the_way(knight, direction) if other not in group}
        return group


def _lanes(box: Box, direction: Direction, side: int) -> Box:
    """Everything from the box to the edge that it is heading for."""
    row, column, height, width = box
    down, right = direction
    if down:
        return Box(row, column, side - row, width) if down > 0 else Box(0, column, row + height, width)
    return Box(row, column, height, side - column) if right > 0 else Box(row, 0, height, column + width)


@TOO_WIDE.variant(
    "any-side",
    Text(
        "It pushes knights that touch on any side, not only ahead.",
        "앞쪽만이 아니라 어느 쪽으로든 닿아 있는 기사를 모두 밉니다.",
    ),
)
class AnySide(Rectangles):
    def collides(self, knight: int, direction: Direction, other: Box) -> bool:
        return any(self.ahead(knight, way).overlaps(other) for way in DIRECTIONS)


@TOO_WIDE.variant(
    "across-gaps",
    Text(
        "It pushes everyone ahead in the same rows or columns, even across a gap.",
        "사이가 비어 있어도 같은 행이나 열의 앞쪽 기사를 모두 밉니다.",
    ),
)
class AcrossGaps(Rectangles):
    def collides(self, knight: int, direction: Direction, other: Box) -> bool:
        return _lanes(self.roster.boxes[knight], direction, self.case.side).overlaps(other)


@TOO_WIDE.variant(
    "until-empty-line",
    Text(
        "It scans ahead until a whole line is empty, and pushes everyone that it meets.",
        "한 줄이 통째로 빌 때까지 앞을 훑으면서, 만나는 기사를 모두 밉니다.",
    ),
)
class UntilEmptyLine(Rectangles):
    def in_the_way(self, knight: int, direction: Direction) -> list[int]:
        line, found = self.leading_edge(knight, direction), []
        while met := [other for other in self.present() if line.overlaps(self.roster.boxes[other])]:
            found += met
            line = line.moved(direction)
        return found


@TOO_WIDE.variant("everyone", Text("It moves every knight on the board.", "체스판의 모든 기사를 움직입니다."))
class Everyone(Rectangles):
    def collides(self, knight: int, direction: Direction, other: Box) -> bool:
        return True


@OVERLAP.variant(
    "ends-too-large",
    Text(
        "Its rectangles end one cell too far, so it pushes a knight that is only next to the new place.",
        "직사각형의 끝을 한 칸 크게 잡아서, 옆에 붙어 있을 뿐인 기사도 밉니다.",
    ),
)
class EndsTooLarge(Rectangles):
    mine, theirs = (1, 1), (1, 1)

    def collides(self, knight: int, direction: Direction, other: Box) -> bool:
        return _grown(self.ahead(knight, direction), self.mine).overlaps(_grown(other, self.theirs))


def _grown(box: Box, by: tuple[int, int]) -> Box:
    return box._replace(height=box.height + by[0], width=box.width + by[1])


_ONE_END = Text(
    "One end in its overlap test is a cell too large, so it pushes a knight that is only next to the new place.",
    "겹침 판정의 한쪽 끝이 한 칸 커서, 옆에 붙어 있을 뿐인 기사도 밉니다.",
)
OVERLAP.tweak("own-end-too-large", _ONE_END, EndsTooLarge, theirs=(0, 0))
OVERLAP.tweak("other-end-too-large", _ONE_END, EndsTooLarge, mine=(0, 0))


@OVERLAP.variant(
    "own-height",
    Text(
        "Its overlap test uses the moving knight's height for the other knight.",
        "겹침 판정에서 상대 기사의 높이 대신 움직이는 기사의 높이를 씁니다.",
    ),
)
class OwnSize(Rectangles):
    borrowed: tuple[str, ...] = ("height",)

    def collides(self, knight: int, direction: Direction, other: Box) -> bool:
        mover = self.roster.boxes[knight]
        return super().collides(
            knight, direction, other._replace(**{name: getattr(mover, name) for name in self.borrowed})
        )


OVERLAP.tweak(
    "own-size",
    Text(
        "Its overlap test uses the moving knight's size for the other knight.",
        "겹침 판정에서 상대 기사의 크기 대신 움직이는 기사의 크기를 씁니다.",
    ),
    OwnSize,
    borrowed=("height", "width"),
)


@OVERLAP.variant(
    "their-corners",
    Text(
        "It only tests whether a corner of one rectangle lies in the other.",
        "한 직사각형의 꼭짓점이 다른 직사각형 안에 있는지만 확인합니다.",
    ),
)
class CornersOnly(Rectangles):
    own_corners = False

    def collides(self, knight: int, direction: Direction, other: Box) -> bool:
        mover = self.ahead(knight, direction)
        (row, column, height, width), area = (mover, other) if self.own_corners else (other, mover)
        return any(
            area.overlaps(Box(r, c, 1, 1)) for r in (row, row + height - 1) for c in (column, column + width - 1)
        )


OVERLAP.tweak(
    "own-corners",
    Text(
        "It only tests whether a corner of the moving knight lies in the other.",
        "움직이는 기사의 꼭짓점이 상대 기사 안에 있는지만 확인합니다.",
    ),
    CornersOnly,
    own_corners=True,
)


@STALE_MARKS.variant(
    "hurt-later",
    Text(
        "Knights that a cancelled order touched stay marked, and are hurt by the next order that succeeds.",
        "취소된 명령에서 표시한 기사가 그대로 남아, 다음에 성공한 명령에서 피해를 입습니다.",
    ),
)
class StaleVictims(Rectangles):
    stale: frozenset[int] = frozenset()

    def carry_out(self, ordered: int, direction: Direction) -> Outcome:
        outcome = super().carry_out(ordered, direction)
        self.stale = frozenset() if outcome.blocked is None else self.stale | (outcome.group.keys() - {ordered})
        return outcome

    def victims(self, ordered: int, group: Group) -> list[int]:
        return super().victims(ordered, group | dict.fromkeys(sorted(self.stale), ordered))


@STALE_MARKS.variant(
    "moved-later",
    Text(
        "Knights that a cancelled order touched stay marked, and move with the next order that succeeds.",
        "취소된 명령에서 표시한 기사가 그대로 남아, 다음에 성공한 명령에서 함께 움직입니다.",
    ),
)
class StaleMovers(StaleVictims):
    def move(self, members: list[int], direction: Direction) -> None:
        super().move([*members, *sorted(self.stale.difference(members))], direction)


@STALE_MARKS.variant(
    "skipped-later",
    Text(
        "Knights that a cancelled order touched stay marked as seen, so the next order does not push them.",
        "취소된 명령에서 방문 표시한 기사가 그대로 남아, 다음 명령에서 밀리지 않습니다.",
    ),
)
class StaleSeen(StaleVictims):
    def in_the_way(self, knight: int, direction: Direction) -> list[int]:
        return [other for other in super().in_the_way(knight, direction) if other not in self.stale]

    def victims(self, ordered: int, group: Group) -> list[int]:
        return [knight for knight in super().victims(ordered, group) if knight in group]
