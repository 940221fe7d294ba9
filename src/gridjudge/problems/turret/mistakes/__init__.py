"""What people get wrong in turret."""

from pathlib import Path

from gridjudge.core.mistakes import Catalogue, Mistake, Situation
from gridjudge.core.text import Text
from gridjudge.problems.turret.case import MAX_POWER, TurretCase
from gridjudge.problems.turret.generate import mirrors, prospect
from gridjudge.problems.turret.mistakes import bomb, choosing, edges, laser, upkeep
from gridjudge.problems.turret.rules import TurretRules

NAME_ERROR = Mistake(
    "name-or-syntax-error",
    "",
    Text("Define or import every name before it is used.", "이름은 쓰기 전에 정의하거나 import해야 합니다."),
)


NOT_A_SOLUTION = Mistake(
    "not-a-solution",
    "",
    Text(
        "The judge has none of your files, so read standard input.",
        "채점기에는 내 컴퓨터의 파일이 없으므로 표준 입력을 읽어야 합니다.",
    ),
)


def _ends_early(case: TurretCase) -> bool:
    game = TurretRules(case)
    game.play_out()
    return game.turn < case.turns


def _leaves_one(case: TurretCase) -> bool:
    game = TurretRules(case)
    game.play_out()
    return game.is_over()


def _has_bomb(case: TurretCase) -> bool:
    return any(event["kind"] == "bomb" for events in TurretRules(case).play() for event in events)


def _overtakes(case: TurretCase) -> bool:
    turns = (list(events) for events in TurretRules(case).play())
    return any(events[2]["power"] >= events[1]["power"] for events in turns)


def _outgrows_the_input(case: TurretCase) -> bool:
    return any(next(events)["power"] > MAX_POWER for events in TurretRules(case).play())


CATALOGUE = Catalogue(
    rules={
        "attacker": Text("attacker", "공격자 선정"),
        "target": Text("target", "대상 선정"),
        "ties": Text("ties", "동점 처리"),
        "laser": Text("laser", "레이저 공격"),
        "bomb": Text("bomb", "포탄 공격"),
        "board": Text("edges and sizes", "경계와 크기"),
        "destruction": Text("destruction", "포탑 부서짐"),
        "repair": Text("repair", "포탑 정비"),
        "ending": Text("ending", "종료 조건"),
    },
    mistakes=[
        *choosing.MISTAKES,
        *laser.MISTAKES,
        *bomb.MISTAKES,
        *edges.MISTAKES,
        *upkeep.MISTAKES,
        NAME_ERROR,
        NOT_A_SOLUTION,
    ],
    suite_file=Path(__file__).with_name("suite.json"),
    mirrors=mirrors,
    prospect=prospect,
    situations=[
        Situation(
            Text("only one turret is left before the last turn", "K턴이 끝나기 전에 포탑이 하나만 남을 때"),
            _ends_early,
            upkeep.NO_EARLY_STOP,
        ),
        Situation(Text("only one turret is left", "포탑이 하나만 남을 때"), _leaves_one, upkeep.NO_EARLY_STOP),
        Situation(Text("N differs from M", "N과 M이 다를 때"), lambda case: case.rows != case.columns, edges.N_M_MIXUP),
        Situation(
            Text("N is greater than M", "N이 M보다 클 때"), lambda case: case.rows > case.columns, edges.N_M_MIXUP
        ),
        Situation(
            Text("N is less than M", "N이 M보다 작을 때"), lambda case: case.rows < case.columns, edges.N_M_MIXUP
        ),
        Situation(Text("a bomb is thrown", "포탄 공격이 일어날 때"), _has_bomb),
        Situation(
            Text("the attacker's gain makes it the strongest", "공격력이 오른 공격자가 가장 강한 포탑이 될 때"),
            _overtakes,
        ),
        Situation(
            Text("every live turret has grown past 5000", "살아 있는 포탑의 공격력이 모두 5000을 넘을 때"),
            _outgrows_the_input,
            choosing.SCAN_SLIP,
        ),
    ],
    by_exception={
        "NameError": NAME_ERROR,
        "FileNotFoundError": NOT_A_SOLUTION,
        "FileNotFoundException": NOT_A_SOLUTION,
    },
)
