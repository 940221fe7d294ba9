"""What people read about turret."""

from gridjudge.core.text import Text

TITLE = Text("Destroy the Turret", "포탑 부수기")
STATEMENT = Text(
    """\
Samsung SW competency test, first half of 2023. On Codetree: destroy-the-turret.

Input: N M K, then N rows of M powers. Print the greatest power left at the end.
Limits: 4 <= N, M <= 10; 1 <= K <= 1000; 0 <= power <= 5000; two or more powers are above 0.

A turret lives while its power is above 0. Opposite edges of the board are joined. The game lasts K turns, but ends at once when only one turret lives. In each turn:

1. The attacker is the weakest live turret. Ties go to the one that attacked most recently (all start at turn 0), then to the greater row + column, then to the greater column.
2. The target is the strongest, with every tie-break reversed. It is never the attacker.
3. The attacker gains N + M. Call its new power P.
4. Laser: if live turrets link the two, take the shortest path, preferring right, down, left, up from the attacker on. The target loses P, and each turret on the way loses P // 2.
5. Bomb: with no such path, the target loses P, and each live turret in the 8 cells around it loses P // 2. The attacker is never hurt.
6. A turret at 0 or below is destroyed for good.
7. Repair: each live turret that neither attacked nor was hit gains 1.""",
    """\
삼성 SW 역량테스트 2023년 상반기 문제입니다. 코드트리: destroy-the-turret

입력: N M K와 N행 M열의 공격력. 끝났을 때 가장 강한 포탑의 공격력을 출력합니다.
제한: 4 <= N, M <= 10, 1 <= K <= 1000, 0 <= 공격력 <= 5000, 부서지지 않은 포탑은 2개 이상

공격력이 0보다 큰 포탑만 살아 있고, 격자의 마주 보는 가장자리는 서로 이어져 있습니다. K턴을 진행하되, 포탑이 하나만 남으면 즉시 끝납니다. 한 턴은 다음과 같습니다.

1. 공격자 선정: 가장 약한 포탑입니다. 공격력이 같으면 가장 최근에 공격한 포탑(처음에는 모두 0턴), 행+열이 큰 포탑, 열이 큰 포탑 순으로 고릅니다.
2. 공격 대상 선정: 가장 강한 포탑이며, 동점 기준은 모두 반대입니다. 공격자 자신은 대상이 되지 않습니다.
3. 공격자의 공격력이 N + M만큼 오릅니다. 오른 공격력을 P라고 합시다.
4. 레이저 공격: 살아 있는 포탑을 따라 갈 수 있으면 최단 경로로 공격합니다. 경로가 여럿이면 공격자부터 우, 하, 좌, 상 순으로 우선합니다. 대상은 P, 경로 위의 포탑은 P // 2만큼 피해를 입습니다.
5. 포탄 공격: 경로가 없으면 대상은 P, 주위 8칸의 포탑은 P // 2만큼 피해를 입습니다. 공격자는 피해를 입지 않습니다.
6. 공격력이 0 이하가 된 포탑은 부서지고, 다시 살아나지 않습니다.
7. 포탑 정비: 공격하지도 피해를 입지도 않은 포탑은 공격력이 1 오릅니다.""",
)

BOARD = Text("the board", "격자")
POWER = Text("Each power", "공격력")
LIVE_COUNT = Text("The number of live turrets", "부서지지 않은 포탑 수")
SUMMARY = Text(
    "{rows}x{columns}, {live:turret|turrets}, {turns:turn|turns}", "{rows}x{columns}, 포탑 {live}개, {turns}턴"
)

TURN = Text("Turn {step}", "{step}턴")
ATTACKER = Text(
    "{cell} attacks: it is the weakest, at {power}{tie}. It gains {gain}, to {boosted}.",
    "공격자는 공격력이 {power:으로/로} 가장 약한 {cell}입니다{tie}. 공격력이 {gain} 올라 {boosted:이/가} 됩니다.",
)
TARGET = Text(
    "The target is {cell}: it is the strongest, at {power}{tie}.",
    "공격 대상은 공격력이 {power:으로/로} 가장 강한 {cell}입니다{tie}.",
)
TIE = Text(" (level with {rival}, but {reason})", ". {rival:과/와} 공격력은 같지만 {reason} 때문입니다")
WEAKER_BY = {
    "power": Text("its power is lower", "공격력이 더 낮기"),
    "recency": Text("it attacked more recently", "더 최근에 공격했기"),
    "sum": Text("its row + column is greater", "행+열이 더 크기"),
    "column": Text("its column is greater", "열이 더 크기"),
}
STRONGER_BY = {
    "power": Text("its power is higher", "공격력이 더 높기"),
    "recency": Text("it has gone longer without attacking", "공격한 지 더 오래되었기"),
    "sum": Text("its row + column is smaller", "행+열이 더 작기"),
    "column": Text("its column is smaller", "열이 더 작기"),
}
LASER = Text("Laser: {path}.", "레이저 공격: {path}")
BOMB = Text("No path leads to the target, so it throws a bomb.", "대상까지 가는 경로가 없어 포탄 공격을 합니다.")
DAMAGE = Text("The target loses {damage}.", "대상은 {damage}의 피해를 입습니다.")
DAMAGE_AND_HALF = Text(
    "The target loses {damage}, and {half} is taken from {cells}.",
    "대상은 {damage}의 피해를, {cells:은/는} {half}의 피해를 입습니다.",
)
DESTROYED = Text("Destroyed: {cells}.", "부서진 포탑: {cells}")
REPAIR = Text(
    "Repair: +1 for {count:turret|turrets} that took no part.",
    "포탑 정비: 공격과 무관한 포탑 {count}개의 공격력이 1 오릅니다.",
)
NO_REPAIR = Text("No turret is repaired.", "정비할 포탑이 없습니다.")
END = Text("Only one turret is left, so the game ends.", "포탑이 하나만 남아 게임이 끝납니다.")
TALLY = Text("Strongest: {power}", "최고 공격력: {power}")
LAST_ATTACK = Text("Last attacked at turn {turn}", "마지막 공격: {turn}턴")
LEGEND_ATTACKER = Text("attacker", "공격자")
LEGEND_TARGET = Text("target", "공격 대상")
LEGEND_HIT = Text("hit for half", "절반 피해")
LEGEND_REPAIRED = Text("repaired", "정비")
LEGEND_DESTROYED = Text("destroyed", "부서진 포탑")

POWER_OF = Text("the power of {cell}", "{cell}의 공격력")
CHOSE_ATTACKER = Text(
    "Your program seems to attack from {chosen}. The rules pick {right}, because {reason}.",
    "이 프로그램은 {chosen:을/를} 공격자로 고른 것 같습니다. 규칙대로면 {reason} 때문에 {right}입니다.",
)
CHOSE_TARGET = Text(
    "Your program seems to aim at {chosen}. The rules pick {right}, because {reason}.",
    "이 프로그램은 {chosen:을/를} 공격 대상으로 고른 것 같습니다. 규칙대로면 {reason} 때문에 {right}입니다.",
)
CHOSE_VICTIMS = Text(
    "Your program seems to deal half damage to {chosen}. The rules deal it to {right}.",
    "이 프로그램이 절반 피해를 준 것으로 보이는 포탑: {chosen} / 규칙대로면: {right}",
)
NOBODY = Text("no turret", "없음")
