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

IN_ROW = Text("row {row} of {name}: {cause}", "{name}의 {row}행: {cause}")
IN_ITEM = Text("item {row} of {name}: {cause}", "{name}의 {row}번째 값: {cause}")
NOT_SQUARE = Text(
    "`{name}` must be square, but is {rows}x{columns}.", "{name} 배열은 정사각형이어야 하는데 {rows}x{columns}입니다."
)
OTHER_SIZE = Text(
    "By {sides}, `{name}` must be {stated}, but it is {rows}x{columns}.",
    "{sides} 값대로라면 {name} 배열은 {stated} 크기여야 하는데 {rows}x{columns}입니다.",
)
NOT_STACKED = Text(
    "Each part of `{name}` must be {side} strings of {side} letters.",
    "{name}의 각 항목은 {side}글자짜리 문자열 {side}개여야 합니다.",
)
BAD_LETTER = Text(
    "A cell must be one of the letters {alphabet}, but one is '{word}'.",
    "칸의 값은 {alphabet} 중 한 글자여야 하는데 다른 값이 있습니다: '{word}'",
)
TOO_MANY_ARGUMENTS = Text(
    "'{word}' is left over after the arguments: {names}.", "인자({names}) 뒤에 남는 내용이 있습니다: '{word}'"
)
UNEVEN_ROW = Text(
    "Row {row} has {found:cell|cells}, but the first row has {needed}.",
    "{row}행은 {found}칸인데 첫 행은 {needed}칸입니다.",
)
WRONG_WIDTH = Text(
    "It has {found:number|numbers}, but needs {needed}: {names}.",
    "수가 {needed}개({names}) 있어야 하는데 {found}개입니다.",
)
BAD_CELL = Text(
    "A cell must be from {low} to {high}, but one is '{word}'.",
    "칸의 값은 {low} 이상 {high} 이하여야 하는데 다른 값이 있습니다: '{word}'",
)
NO_CELLS = Text("The table `{name}` is empty.", "{name} 배열이 비어 있습니다.")
STRAY = Text(
    "'{word}' does not belong here. Check the brackets: [[0,0],[0,0]].",
    "여기에 올 수 없는 내용입니다: '{word}'. [[0,0],[0,0]]처럼 괄호가 맞는지 확인해 주세요.",
)
UNCLOSED = Text(
    "The closing bracket is missing. Was the whole input copied?",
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
LACKS_ARGUMENT = Text(
    "The argument `{name}` is missing. Give these, in order: {names}.",
    "{name} 값이 없습니다. {names} 순서로 입력해 주세요.",
)
NOT_THE_ARGUMENTS = Text(
    "The input must be text, or a list of these arguments: {names}.",
    "입력은 문자열이거나, 인자({names})를 차례로 담은 리스트여야 합니다.",
)
NOT_A_TABLE = Text("`{name}` must be a list of rows.", "{name} 값은 행을 담은 리스트여야 합니다.")
NOT_A_LIST = Text("`{name}` must be one list of numbers.", "{name} 값은 수를 담은 리스트 하나여야 합니다.")
NOT_STRINGS = Text("`{name}` must have a string for each row.", "{name} 값은 행마다 문자열이 하나씩 있어야 합니다.")

SMALLER = Text("the smaller {key}", "{key:이/가} 작은 쪽")
GREATER = Text("the greater {key}", "{key:이/가} 큰 쪽")
FIRST_MET = Text("whichever it meets first", "먼저 살펴본 쪽")
LAST_MET = Text("whichever it meets last", "나중에 살펴본 쪽")
THEN = Text("{first}, then {rest}", "{first}, 그다음 {rest}")
EARLIER_WAY = Text("the earlier direction", "순서가 앞선 방향")
TIE = Text(" It ties with {rival}, and {preference} wins.", " {rival:과/와} 동점이지만 {preference:이/가} 우선입니다.")
TIED = Text("there is a tie for {what}", "{what:을/를} 고를 때 동점이 나오는")
TIE_DECIDED = Text("a tie for {what} is decided by the {key}", "{what:을/를} 고를 때 동점이 {key:으로/로} 갈리는")
SLIP_TITLE = Text("A slip in {what}", "{what} 오류")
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

NAME_ERROR_TITLE = Text("A name is not defined", "정의하지 않은 이름")
NOT_A_SOLUTION_TITLE = Text("It reads a file of yours", "내 컴퓨터의 파일을 읽음")
NAME_ERROR = Text("Define or import every name before it is used.", "이름은 쓰기 전에 정의하거나 import해야 합니다.")
NOT_A_SOLUTION = Text(
    "The judge has none of your files, so read standard input.",
    "채점기에는 내 컴퓨터의 파일이 없으므로 표준 입력을 읽어야 합니다.",
)

RARITY = Text("In this input, {when}.", "이 입력은 {when}에 해당합니다.")

NAMED_VALUE = Text("{name}: {value}", "{name}: {value}")
LISTED = Text("{items}", "{items}")

AXES_OF = (Text("the row of {who}", "{who}의 행"), Text("the column of {who}", "{who}의 열"))
STANDING_ON = Text("{who} on {cell}", "{cell}의 {who}")
NUMBER_ON = Text("the number of the piece on {cell}", "{cell}에 있는 말의 번호")
HOW_MANY_ON = Text("the count of pieces on {cell}", "{cell}에 있는 말의 수")
UNWORDED = (
    Text("{name}", "{name}"),
    Text("{name} {piece}", "{piece}번 {name}"),
    Text("{name} at {cell}", "{cell}의 {name}"),
)
