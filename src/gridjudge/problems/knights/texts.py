"""What people read about knights."""

from gridjudge.core.text import Text

TITLE = Text("Royal Knights' Duel", "왕실의 기사 대결")
STATEMENT = Text(
    """\
Samsung SW competency test, second half of 2023. On Codetree: royal-knight-duel.

Input: L N Q; L rows of L cells (0 empty, 1 trap, 2 wall); N knights as r c h w k (top-left cell, height, width, health); Q orders as i d (knight; 0 up, 1 right, 2 down, 3 left). Print the total damage taken by the knights that survive.
Limits: 3 <= L <= 40; 1 <= N <= 30; 1 <= Q <= 100; 1 <= k <= 100. At the start no knight overlaps a wall or another knight.

Beyond the board there is only wall. Starting on a trap costs nothing. For each order:

1. A dead knight ignores it.
2. The ordered knight pushes every live knight in its way, those push the ones in their way, and so on. Nobody is pushed twice.
3. If any of them would enter a wall, nothing happens at all.
4. Otherwise they all move one cell.
5. Each pushed knight loses 1 health per trap under its whole new rectangle. The ordered knight loses none.
6. At 0 health or below a knight leaves the board at once, and its damage drops out of the total.""",
    """\
삼성 SW 역량테스트 2023년 하반기 문제입니다. 코드트리: royal-knight-duel

입력: L N Q, L행 L열의 체스판(0 빈칸, 1 함정, 2 벽), 기사 N명의 r c h w k(왼쪽 위 칸, 높이, 너비, 체력), 명령 Q개의 i d(기사 번호, 0 위 / 1 오른쪽 / 2 아래 / 3 왼쪽). 살아남은 기사들이 받은 대미지의 합을 출력합니다.
제한: 3 <= L <= 40, 1 <= N <= 30, 1 <= Q <= 100, 1 <= k <= 100. 처음에 기사는 벽이나 다른 기사와 겹치지 않습니다.

체스판 밖은 모두 벽입니다. 함정 위에서 시작해도 피해는 없습니다. 명령 하나는 다음과 같이 처리합니다.

1. 이미 사라진 기사에게 내린 명령은 무시합니다.
2. 명령을 받은 기사는 앞을 막은 기사를 모두 밀고, 밀린 기사도 연쇄적으로 밉니다. 한 기사가 두 번 밀리지는 않습니다.
3. 그중 한 명이라도 벽에 부딪히면 아무 일도 일어나지 않습니다.
4. 그렇지 않으면 모두 한 칸 이동합니다.
5. 밀린 기사는 이동한 직사각형 안의 함정 수만큼 체력을 잃습니다. 명령을 받은 기사는 피해를 입지 않습니다.
6. 체력이 0 이하가 된 기사는 즉시 사라지고, 그 기사의 대미지는 합에서 빠집니다.""",
)

BOARD = Text("the board", "체스판")
KNIGHTS = Text("the knights", "기사 정보")
ORDERS = Text("the orders", "명령")
CELL = Text("Each cell", "칸")
HEALTH = Text("The health k", "체력 k")
ORDERED_KNIGHT = Text("The knight number i", "기사 번호 i")
DIRECTION = Text("The direction d", "방향 d")
STICKS_OUT = Text("Knight {knight} sticks out of the board.", "{knight}번 기사가 체스판 밖으로 나갑니다.")
ON_WALL = Text("Knight {knight} stands on the wall at {cell}.", "{knight}번 기사가 {cell}의 벽과 겹칩니다.")
OVERLAP = Text("Knight {knight} overlaps knight {other}.", "{knight}번 기사가 {other}번 기사와 겹칩니다.")
SUMMARY = Text(
    "{side}x{side}, {knights:knight|knights}, {orders:order|orders}", "{side}x{side}, 기사 {knights}명, 명령 {orders}개"
)

STEP = Text("Order {step}", "{step}번 명령")
ORDER = Text("Knight {knight} is ordered {way}.", "{knight}번 기사에게 {way}으로 이동하라고 명령합니다.")
IGNORED = Text("It is dead, so nothing happens.", "이미 사라진 기사라서 아무 일도 일어나지 않습니다.")
PUSH = Text("{by} pushes {knight}", "{by}번이 {knight}번을")
PUSHES = Text("Knight {pushes}.", "{pushes} 밉니다.")
WALLED = Text(
    "Knight {knight} would enter the wall at {cell}, so nobody moves.",
    "{knight}번 기사가 {cell}의 벽에 막혀 아무도 움직이지 않습니다.",
)
AT_EDGE = Text(
    "Knight {knight} would leave the board, so nobody moves.",
    "{knight}번 기사가 체스판 끝에 막혀 아무도 움직이지 않습니다.",
)
MOVES_ALONE = Text(
    "It moves one cell. The ordered knight is never hurt.", "한 칸 이동합니다. 명령을 받은 기사는 피해를 입지 않습니다."
)
MOVE = Text("All {count} move one cell.", "{count}명 모두 한 칸 이동합니다.")
HURT = Text(
    "Knight {knight} lands on {damage:trap|traps}, and has {health} health left.",
    "{knight}번 기사가 함정 {damage}개를 밟아 체력이 {health} 남습니다.",
)
DIES = Text(
    "Knight {knight} lands on {damage:trap|traps} and dies. Its damage no longer counts.",
    "{knight}번 기사가 함정 {damage}개를 밟고 사라집니다. 이 기사의 대미지는 합에서 빠집니다.",
)
TALLY = Text("Survivors' damage: {total}", "생존 기사의 대미지 합: {total}")
LEGEND_ORDERED = Text("ordered", "명령받은 기사")
LEGEND_PUSHED = Text("pushed", "밀린 기사")
LEGEND_BLOCKED = Text("blocked", "막힘")
LEGEND_DEAD = Text("died", "사라짐")
LEGEND_TRAP = Text("trap", "함정")
LEGEND_WALL = Text("wall", "벽")

FIELDS = {
    "row": Text("the top row of knight {knight}", "{knight}번 기사의 맨 위 행"),
    "column": Text("the left column of knight {knight}", "{knight}번 기사의 맨 왼쪽 열"),
    "health": Text("the health of knight {knight}", "{knight}번 기사의 체력"),
    "damage": Text("the damage taken by knight {knight}", "{knight}번 기사가 받은 대미지"),
}
OWNER_OF = Text("the number of the knight on {cell}", "{cell}에 있는 기사의 번호")
CHOSE_MOVERS = Text(
    "Your program seems to move {chosen}. The rules move {right}.",
    "이 프로그램이 움직인 것으로 보이는 기사: {chosen} / 규칙대로면: {right}",
)
KNIGHT = Text("knight {knight}", "{knight}번")
NOBODY = Text("nobody", "없음")
