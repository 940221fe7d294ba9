"""Mistakes in carrying out and recording a move."""

from collections.abc import Iterator
from itertools import islice

from gridjudge.core.grid import DOWN, LEFT, RIGHT, UP, Direction
from gridjudge.core.mistakes import Mistake, Undefined
from gridjudge.core.text import Text
from gridjudge.problems.knights.case import TRAP, Box
from gridjudge.problems.knights.mistakes.bases import Painted, Rectangles

NOT_UPDATED = Mistake(
    "position-not-updated",
    "move",
    Text(
        "The ordered knight and all that it pushes move one cell, and the next order starts from there.",
        "명령받은 기사와 밀린 기사는 모두 한 칸 움직이고, 다음 명령은 그 위치에서 시작합니다.",
    ),
)
OVERWRITE = Mistake(
    "grid-overwrite",
    "move",
    Text(
        "All the knights move at once, so erase every old place before drawing any new one.",
        "기사들은 동시에 움직이므로, 이전 위치를 모두 지운 뒤에 새 위치를 그려야 합니다.",
    ),
)
GRID_STALE = Mistake(
    "grid-stale",
    "move",
    Text(
        "After a move, a knight takes up exactly its new rectangle.", "이동한 기사는 정확히 새 직사각형만 차지합니다."
    ),
)
VANISH = Mistake(
    "bystanders-vanish",
    "move",
    Text(
        "Knights that an order does not reach stay on the board.", "명령과 무관한 기사도 체스판에 그대로 남아 있습니다."
    ),
)
DIRECTION_SLIP = Mistake(
    "direction-slip",
    "orders",
    Text("Directions are 0 up, 1 right, 2 down and 3 left.", "방향은 0이 위, 1이 오른쪽, 2가 아래, 3이 왼쪽입니다."),
)
H_W_SWAP = Mistake(
    "h-w-swap", "move", Text("A knight covers h rows and w columns.", "기사는 세로 h칸, 가로 w칸을 차지합니다.")
)
SCAFFOLD = Mistake(
    "scaffold-io",
    "orders",
    Text(
        "The program must read all Q orders from standard input.",
        "표준 입력에서 Q개의 명령을 모두 읽어 처리해야 합니다.",
    ),
)
MISTAKES = (NOT_UPDATED, OVERWRITE, GRID_STALE, VANISH, DIRECTION_SLIP, H_W_SWAP, SCAFFOLD)


@NOT_UPDATED.variant(
    "pusher-stays",
    Text(
        "The ordered knight stays put when it pushes somebody.",
        "다른 기사를 밀 때는 명령받은 기사가 제자리에 남습니다.",
    ),
)
class OrderedStays(Rectangles):
    when_pushing: tuple[bool, ...] = (True,)

    def move(self, members: list[int], direction: Direction) -> None:
        super().move(members[(len(members) > 1) in self.when_pushing :], direction)


NOT_UPDATED.tweak(
    "loner-stays",
    Text(
        "The ordered knight stays put when it pushes nobody.",
        "아무도 밀지 않을 때는 명령받은 기사가 제자리에 남습니다.",
    ),
    OrderedStays,
    when_pushing=(False,),
)
NOT_UPDATED.tweak(
    "ordered-stays",
    Text("The ordered knight never moves.", "명령받은 기사가 움직이지 않습니다."),
    OrderedStays,
    when_pushing=(False, True),
)


@NOT_UPDATED.variant(
    "pushed-stay",
    Text(
        "Pushed knights take damage, but their new place is not kept.",
        "밀린 기사가 피해는 입지만 새 위치는 저장되지 않습니다.",
    ),
)
class PushedStay(Rectangles):
    def move(self, members: list[int], direction: Direction) -> None:
        super().move(members[:1], direction)

    def trap_damage(self, knight: int, direction: Direction) -> int:
        return self.count(self.ahead(knight, direction), TRAP)


@NOT_UPDATED.variant(
    "corner-stays",
    Text(
        "It moves knights on its grid, but not their stored corners.",
        "격자에서는 기사를 옮기지만, 저장해 둔 좌표는 바꾸지 않습니다.",
    ),
)
class CornerStays(PushedStay, Painted):
    def move(self, members: list[int], direction: Direction) -> None:
        self.redraw(members, direction)


@OVERWRITE.variant(
    "pusher-first",
    Text(
        "It redraws the pusher before the pushed, so erasing the second wipes part of the first.",
        "미는 기사를 먼저 그린 뒤 밀린 기사의 이전 위치를 지워서, 먼저 그린 칸이 지워집니다.",
    ),
)
class OneByOne(Painted):
    def in_turn(self, members: list[int]) -> list[int]:
        return members

    def redraw(self, members: list[int], direction: Direction) -> None:
        for knight in self.in_turn(members):
            super().redraw([knight], direction)


_BAD_ORDER = Text(
    "It redraws the knights one by one, in an order in which erasing one can wipe part of another.",
    "기사를 한 명씩 다시 그리다가, 한 기사의 이전 위치를 지울 때 다른 기사의 새 칸까지 지웁니다.",
)
OVERWRITE.tweak("by-number", _BAD_ORDER, OneByOne, in_turn=staticmethod(sorted))
OVERWRITE.tweak("last-found-first", _BAD_ORDER, OneByOne, in_turn=staticmethod(reversed))


@OVERWRITE.variant(
    "cell-by-cell",
    Text(
        "It moves a knight cell by cell, so a long knight wipes its own new cells.",
        "기사를 한 칸씩 옮기다가, 긴 기사가 자기의 새 칸을 지웁니다.",
    ),
)
class CellByCell(Painted):
    def redraw(self, members: list[int], direction: Direction) -> None:
        super().redraw(members, direction)
        for knight in members if direction in (DOWN, RIGHT) else ():
            self.erase(self.ahead(knight, direction))
            self.paint(knight, self.leading_edge(knight, direction))


@GRID_STALE.variant(
    "trail-left", Text("It does not erase the cells that a knight has left.", "기사가 떠난 칸을 지우지 않습니다.")
)
class TrailLeft(Painted):
    def redraw(self, members: list[int], direction: Direction) -> None:
        for knight in members:
            self.paint(knight, self.ahead(knight, direction))


@GRID_STALE.variant(
    "never-redrawn",
    Text(
        "It moves the knights' corners, but its grid keeps their first places.",
        "기사의 좌표는 바꾸지만, 격자에는 처음 위치가 그대로 남아 있습니다.",
    ),
)
class NeverRedrawn(Painted):
    def redraw(self, members: list[int], direction: Direction) -> None:
        pass


@VANISH.variant(
    "rebuilt",
    Text(
        "It rebuilds its grid from the knights that moved, so the others can no longer be pushed.",
        "움직인 기사만으로 격자를 새로 만들어서, 나머지 기사는 더 이상 밀리지 않습니다.",
    ),
)
class BystandersVanish(Painted):
    def redraw(self, members: list[int], direction: Direction) -> None:
        self.grid.clear()
        super().redraw(members, direction)


class Misheard(Rectangles):
    """A direction that is heard as None repeats the one before it."""

    heard: tuple[tuple[Direction, Direction | None], ...] = ()

    def orders(self) -> Iterator[tuple[int, Direction]]:
        previous = UP
        for knight, direction in super().orders():
            previous = dict(self.heard).get(direction, direction) or previous
            yield knight, previous


DIRECTION_SLIP.tweak(
    "down-as-up",
    Text("It moves up on an order to go down.", "아래로 가라는 명령에 위로 움직입니다."),
    Misheard,
    heard=((DOWN, UP),),
)
DIRECTION_SLIP.tweak(
    "left-as-right",
    Text("It moves right on an order to go left.", "왼쪽으로 가라는 명령에 오른쪽으로 움직입니다."),
    Misheard,
    heard=((LEFT, RIGHT),),
)
DIRECTION_SLIP.tweak(
    "sides-swapped",
    Text("It swaps left and right.", "왼쪽과 오른쪽이 서로 바뀌어 있습니다."),
    Misheard,
    heard=((LEFT, RIGHT), (RIGHT, LEFT)),
)
DIRECTION_SLIP.tweak(
    "up-repeats",
    Text(
        "On an order to go up, it repeats the direction of the order before.",
        "위로 가라는 명령에 바로 앞 명령의 방향으로 움직입니다.",
    ),
    Misheard,
    heard=((UP, None),),
)


def _misshapen(place: str, height: str, width: str) -> type[Rectangles]:
    class Misshapen(Rectangles):
        def shaped(self, box: Box, where: str) -> Box:
            return box._replace(height=getattr(box, height), width=getattr(box, width)) if where == place else box

        def trap_damage(self, knight: int, direction: Direction) -> int:
            if place != "damage":
                return super().trap_damage(knight, direction)
            return self.count(self.shaped(self.roster.boxes[knight], place), TRAP)

        def is_inside(self, box: Box) -> bool:
            return super().is_inside(self.shaped(box, "walls"))

        def collides(self, knight: int, direction: Direction, other: Box) -> bool:
            if place != "push":
                return super().collides(knight, direction, other)
            return self.shaped(self.ahead(knight, direction), place).overlaps(other)

    return Misshapen


_PLACES = {
    "damage": Text("counting traps", "함정을 셀 때"),
    "walls": Text("testing the board's edge", "체스판의 범위를 확인할 때"),
    "push": Text("looking for knights to push", "밀 기사를 찾을 때"),
}
for _place, _when in _PLACES.items():
    for _height, _width, _does in (
        ("width", "height", Text("In {when}, it swaps h and w.", "{when} h와 w를 서로 바꿔 씁니다.")),
        ("height", "height", Text("In {when}, it uses h for w.", "{when} w 자리에 h를 씁니다.")),
        ("width", "width", Text("In {when}, it uses w for h.", "{when} h 자리에 w를 씁니다.")),
    ):
        H_W_SWAP.variant(f"{_height}-by-{_width}-in-{_place}", _does(when=_when), rule=_place)(
            _misshapen(_place, _height, _width)
        )


@SCAFFOLD.variant(
    "three-orders",
    Text("It always carries out three orders, as in the sample.", "예제처럼 항상 명령을 3개만 처리합니다."),
)
class ThreeOrders(Rectangles):
    def orders(self) -> Iterator[tuple[int, Direction]]:
        if len(self.case.ordered) < 3:
            raise Undefined
        return islice(super().orders(), 3)
