"""What people get wrong in knights."""

from pathlib import Path

from gridjudge.core.mistakes import Catalogue, Situation
from gridjudge.core.text import Text
from gridjudge.problems.knights.case import KnightsCase
from gridjudge.problems.knights.generate import mirrors, prospect
from gridjudge.problems.knights.mistakes import damage, deaths, moving, pushing, walls
from gridjudge.problems.knights.rules import KnightsRules


def _has_event(case: KnightsCase, **facts: object) -> bool:
    return any(facts.items() <= event.items() for events in KnightsRules(case).play() for event in events)


def _meets_far_edge(case: KnightsCase) -> bool:
    orders = (list(events) for events in KnightsRules(case).play())
    return any(events[0]["direction"] in ("down", "right") and events[-1].get("wall", 0) is None for events in orders)


CATALOGUE = Catalogue(
    rules={
        "orders": Text("orders", "명령"),
        "push": Text("pushing", "연쇄 밀기"),
        "walls": Text("walls", "벽"),
        "move": Text("moving", "이동"),
        "damage": Text("damage", "대미지"),
        "death": Text("death", "기사 소멸"),
        "total": Text("total", "합계"),
    },
    mistakes=[*deaths.MISTAKES, *pushing.MISTAKES, *walls.MISTAKES, *moving.MISTAKES, *damage.MISTAKES],
    suite_file=Path(__file__).with_name("suite.json"),
    mirrors=mirrors,
    prospect=prospect,
    situations=[
        Situation(
            Text("a dead knight is given an order", "사라진 기사에게 명령을 내릴 때"),
            lambda case: _has_event(case, kind="ignored"),
            deaths.DEAD_COMMANDED,
        ),
        Situation(Text("a knight dies", "기사가 사라질 때"), lambda case: _has_event(case, dies=True)),
        Situation(
            Text("a knight pushes another", "기사가 다른 기사를 밀 때"), lambda case: _has_event(case, kind="push")
        ),
        Situation(
            Text("a knight meets the bottom or right edge", "기사가 체스판의 아래쪽이나 오른쪽 끝에 막힐 때"),
            _meets_far_edge,
            walls.BORDER,
        ),
        Situation(
            Text("there are more knights than rows", "기사 수 N이 체스판 크기 L보다 클 때"),
            lambda case: len(case.boxes) > case.side,
            walls.SIZE_MIXUP,
        ),
        Situation(
            Text("there are fewer knights than rows", "기사 수 N이 체스판 크기 L보다 작을 때"),
            lambda case: len(case.boxes) < case.side,
            walls.SIZE_MIXUP,
        ),
        Situation(Text("N differs from Q", "N과 Q가 다를 때"), lambda case: len(case.boxes) != len(case.ordered)),
    ],
    by_exception=dict.fromkeys(("FileNotFoundError", "FileNotFoundException"), moving.SCAFFOLD),
)
