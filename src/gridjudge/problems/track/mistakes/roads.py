"""Mistakes in where a road may go and what it costs."""

from gridjudge.core.grid import DOWN, RIGHT, Cell, Direction
from gridjudge.core.mistakes import Mistake
from gridjudge.core.text import Text
from gridjudge.problems.track.rules import CORNER_PRICE, NO_HEADING, START, STEP_PRICE, Arrival, TrackRules

FIRST_STEP = Mistake(
    "first-step-corner",
    "prices",
    Text("The first step is never a corner, whichever way it goes.", "첫 이동은 어느 방향이든 코너가 아닙니다."),
)
CORNER = Mistake(
    "corner-price",
    "prices",
    Text(
        "A corner costs 500 on top of the step's 100, so 600 in all.",
        "코너는 직선 도로 100원에 500원이 더해져 모두 600원입니다.",
    ),
)
INFINITY = Mistake(
    "small-infinity",
    "prices",
    Text(
        "A winding road can cost over 100,000, so 'not reached yet' must be larger than any cost.",
        "굽은 경주로는 100,000원을 넘기도 하므로, 초깃값은 어떤 비용보다도 커야 합니다.",
    ),
)
START_WALL = Mistake(
    "start-wall-ignored",
    "moves",
    Text("The cells next to the start may be walls too.", "출발점 바로 옆 칸도 벽일 수 있습니다."),
)
RIGHT_DOWN = Mistake(
    "only-right-down",
    "moves",
    Text("A road may go in all four directions.", "경주로는 상하좌우 어느 방향으로든 놓을 수 있습니다."),
)
MISTAKES = (FIRST_STEP, CORNER, INFINITY, START_WALL, RIGHT_DOWN)


class FirstStepTurns(TrackRules):
    charged: tuple[Direction, ...] = ()

    def price(self, heading: Direction, direction: Direction) -> int:
        turns = heading == NO_HEADING and direction in self.charged
        return super().price((-direction[0], -direction[1]) if turns else heading, direction)


FIRST_STEP.tweak(
    "both",
    Text("It charges the first step as a corner.", "첫 이동에 코너 비용을 매깁니다."),
    FirstStepTurns,
    charged=(RIGHT, DOWN),
)
FIRST_STEP.tweak(
    "down",
    Text("It charges a first step down as a corner.", "아래로 가는 첫 이동에 코너 비용을 매깁니다."),
    FirstStepTurns,
    charged=(DOWN,),
)
FIRST_STEP.tweak(
    "right",
    Text("It charges a first step right as a corner.", "오른쪽으로 가는 첫 이동에 코너 비용을 매깁니다."),
    FirstStepTurns,
    charged=(RIGHT,),
)


@CORNER.variant(
    "500-in-all", Text("It charges 500 in all for a step that turns.", "코너를 도는 이동에 모두 합쳐 500원만 매깁니다.")
)
class CheapCorner(TrackRules):
    def price(self, heading: Direction, direction: Direction) -> int:
        price = super().price(heading, direction)
        return CORNER_PRICE if price > STEP_PRICE else price


class SmallInfinity(TrackRules):
    infinity = 0

    def answer(self) -> int:
        return min(self.infinity, super().answer())


for _infinity in (9999, 10_000, 99_999, 100_000):
    INFINITY.tweak(
        str(_infinity),
        Text(
            "It starts its costs at {start:,}, and returns that when the road is dearer.",
            "비용의 초깃값이 {start:이어서/여서}, 경주로가 더 비싸면 그 값을 그대로 반환합니다.",
        )(start=_infinity),
        SmallInfinity,
        infinity=_infinity,
    )


@START_WALL.variant(
    "both", Text("It takes its first step without testing for a wall.", "첫 이동에서는 벽인지 확인하지 않습니다.")
)
class StartWallIgnored(TrackRules):
    def moves(self, cell: Cell) -> list[Arrival]:
        return [(way, way) for way in self.directions if way in (RIGHT, DOWN)] if cell == START else super().moves(cell)


@RIGHT_DOWN.variant("both", Text("Its roads only go right and down.", "오른쪽과 아래쪽으로만 경주로를 놓습니다."))
class OnlyRightAndDown(TrackRules):
    def moves(self, cell: Cell) -> list[Arrival]:
        return [move for move in super().moves(cell) if move[1] in (RIGHT, DOWN)]
