"""What people read about track."""

from gridjudge.core.text import Text

TITLE = Text("Race Track Construction", "경주로 건설")
STATEMENT = Text(
    """\
Kakao internship test, 2020. On Programmers: lesson 67259.

Write solution(board). The board holds 0 (free) and 1 (wall). Return the least cost of a road from the top-left cell to the bottom-right one.
Limits: the board is N by N, with 3 <= N <= 25; both corners are free; a road exists.

1. A road goes up, down, left or right through free cells, and stays on the board.
2. Every step costs 100.
3. A step that changes direction makes a corner, which costs 500 more. The first step is never a corner.

A dearer way into a cell may point the better way out of it, so keep a cost for each cell and heading.""",
    """\
2020 카카오 인턴십 문제입니다. 프로그래머스: 67259번

solution(board) 함수를 작성합니다. board의 0은 빈칸, 1은 벽입니다. 왼쪽 위 칸에서 오른쪽 아래 칸까지 경주로를 놓는 최소 비용을 반환합니다.
제한: board는 N x N이고 3 <= N <= 25, 출발점과 도착점은 빈칸이며 경주로는 항상 놓을 수 있습니다.

1. 경주로는 상하좌우로 이웃한 빈칸을 잇고, 격자 밖으로 나가지 않습니다.
2. 직선 도로 하나는 100원입니다.
3. 방향을 바꾸면 코너가 생겨 500원이 더 듭니다. 첫 이동은 코너가 아닙니다.

더 비싸게 도착하더라도 방향이 맞으면 결국 더 쌀 수 있으므로, 비용은 칸과 방향마다 따로 저장해야 합니다.""",
)

NO_ROAD = Text(
    "No road leads from the top-left cell to the bottom-right one.", "출발점에서 도착점까지 이어지는 경주로가 없습니다."
)
NOT_SQUARE = Text(
    "The board must be square, but is {rows}x{columns}.", "격자는 정사각형이어야 하는데 {rows}x{columns}입니다."
)
UNEVEN_ROW = Text(
    "Row {row} has {found:cell|cells}, but the first row has {needed}.",
    "{row}행은 {found}칸인데 첫 행은 {needed}칸입니다.",
)
BAD_CELL = Text(
    "A cell must be 0 or 1, but one is '{word}'.", "칸의 값은 0 또는 1이어야 하는데 다른 값이 있습니다: '{word}'"
)
IN_ROW = Text("row {row}: {cause}", "{row}행: {cause}")
STRAY = Text(
    "'{word}' does not belong here. Check the brackets: [[0,0],[0,0]].",
    "여기에 올 수 없는 내용입니다: '{word}'. [[0,0],[0,0]]처럼 괄호가 맞는지 확인해 주세요.",
)
UNCLOSED = Text(
    "The closing bracket is missing. Was the whole board copied?",
    "닫는 괄호가 없습니다. 끝까지 복사했는지 확인해 주세요.",
)
SIZE_DIFFERS = Text(
    "The first line says {stated}, but the board below it is {found}.",
    "첫 줄의 크기는 {stated}인데 그 아래 격자는 {found}입니다.",
)
COUNT_DIFFERS = Text(
    "The size is given as {stated}, but {found:cell follows|cells follow}.",
    "크기는 {stated}인데 뒤따르는 칸은 {found}개입니다.",
)
NOT_A_BOARD = Text(
    "A board must be text, or a non-empty list of rows.",
    "board는 문자열이거나, 행을 담은 비어 있지 않은 리스트여야 합니다.",
)
START_WALLED = Text("The start, the top-left cell, is a wall.", "출발점(왼쪽 위 칸)이 벽입니다.")
GOAL_WALLED = Text("The goal, the bottom-right cell, is a wall.", "도착점(오른쪽 아래 칸)이 벽입니다.")
SUMMARY = Text("{rows}x{columns}, {walls:wall|walls}", "{rows}x{columns}, 벽 {walls}개")

STRAIGHT = Text("The road goes {way} to {cell}, for {price}.", "{way} {cell}까지 직선 도로를 놓습니다: {price}원")
TURN = Text(
    "The road turns, and goes {way} to {cell}. With the corner, that costs {price}.",
    "코너를 돌아 {way} {cell}까지 도로를 놓습니다: {price}원",
)
TALLY = Text(
    "{steps:step|steps} x 100 + {corners:corner|corners} x {corner_price} = {cost}",
    "직선 {steps} x 100 + 코너 {corners} x {corner_price} = {cost}원",
)
COST_BY_HEADING = Text("Least cost to arrive heading {costs}", "방향별 최소 도착 비용: {costs}")
COST_OF_HEADING = Text("{way}: {cost}", "{way} {cost}")
LEGEND_ROAD = Text("road", "경주로")
LEGEND_CORNER = Text("corner", "코너")
LEGEND_WALL = Text("wall", "벽")
