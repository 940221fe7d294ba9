"""What the kit says on behalf of every problem."""

from gridjudge.core.text import Text

NAMES = {
    "board": Text("the board", "격자"),
    "cell": Text("a cell", "칸"),
    "column": Text("column", "열"),
    "direction": Text("a direction", "방향"),
    "distance": Text("distance", "거리"),
    "number": Text("number", "번호"),
    "row": Text("row", "행"),
}

SHARED_CELL = Text(
    "{cell} is given twice, but each needs a cell of its own.",
    "{cell} 칸이 두 번 나옵니다. 모두 서로 다른 칸에 있어야 합니다.",
)
REPEATED_NUMBER = Text("The number {number} is given twice.", "{number}번이 두 번 나옵니다.")

SMALLER = Text("the smaller {key}", "{key:이/가} 작은 쪽")
GREATER = Text("the greater {key}", "{key:이/가} 큰 쪽")
FIRST_MET = Text("whichever it meets first", "먼저 살펴본 쪽")
LAST_MET = Text("whichever it meets last", "나중에 살펴본 쪽")
THEN = Text("{first}, then {rest}", "{first}, 그다음 {rest}")
EARLIER_WAY = Text("the earlier direction", "순서가 앞선 방향")
TIE = Text(" It ties with {rival}, and {preference} wins.", " {rival:과/와} 동점이지만 {preference:이/가} 우선입니다.")
RANKING_SAYS = Text("To choose {what}, go by {preferences}.", "{what:은/는} {preferences} 순으로 골라야 합니다.")
RANKING_DOES = Text(
    "It chooses {what} as if by {preferences}.", "{what:을/를} {preferences} 순으로 고른 것과 결과가 같습니다."
)
ORDER_SAYS = Text("For {what}, the order is {ways}.", "{what}의 우선순위는 {ways} 순입니다.")
ORDER_DOES = Text(
    "For {what}, it acts as if the order were {ways}.", "{what}의 우선순위를 {ways} 순으로 둔 것과 결과가 같습니다."
)
AMOUNT_SAYS = Text("The right value for {what} is {amount}.", "{what:은/는} {amount}입니다.")
AMOUNT_DOES = Text("It acts as if {what} were {amount}.", "{what:을/를} {amount:으로/로} 둔 것과 결과가 같습니다.")

NAME_ERROR = Text("Define or import every name before it is used.", "이름은 쓰기 전에 정의하거나 import해야 합니다.")
NOT_A_SOLUTION = Text(
    "The judge has none of your files, so read standard input.",
    "채점기에는 내 컴퓨터의 파일이 없으므로 표준 입력을 읽어야 합니다.",
)

NAMED_VALUE = Text("{name}: {value}", "{name}: {value}")
LISTED = Text("{items}", "{items}")

AXES_OF = (Text("the row of {who}", "{who}의 행"), Text("the column of {who}", "{who}의 열"))
STANDING_ON = Text("{who} on {cell}", "{cell}의 {who}")
NUMBER_ON = Text("the number of the piece on {cell}", "{cell}에 있는 말의 번호")
UNWORDED = (
    Text("{name}", "{name}"),
    Text("{name} {piece}", "{piece}번 {name}"),
    Text("{name} at {cell}", "{cell}의 {name}"),
)
