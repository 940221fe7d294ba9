"""Messages about reading input and finding problems, and words that problems share."""

from gridjudge.core.text import Text

AT_LINE = Text("line {line}: {cause}", "{line}번 줄: {cause}")
IN_FILE = Text("{file}: {cause}", "{file}: {cause}")
EMPTY = Text("The input is empty.", "입력이 비어 있습니다.")
NOT_TEXT = Text(
    "This is not a text file in UTF-8, UTF-16 or CP949. Save it as plain text.",
    "UTF-8, UTF-16, CP949 텍스트 파일이 아닙니다. 일반 텍스트로 저장해 주세요.",
)
NO_FILE = Text("There is no such file.", "파일이 없습니다. 경로를 확인해 주세요.")
IS_FOLDER = Text("This is a folder, not a file.", "파일이 아니라 폴더입니다.")
UNREADABLE = Text("It cannot be read ({cause}).", "읽을 수 없습니다({cause}).")
FILE_TOO_LARGE = Text("It is larger than the limit of {limit} MB.", "크기가 한도인 {limit} MB를 넘습니다.")
NOT_A_NUMBER = Text("'{word}' is not a whole number.", "정수가 아닌 내용이 있습니다: '{word}'")
NUMBER_TOO_LONG = Text("The number '{word}' is too large.", "수가 너무 큽니다: '{word}'")
TOO_FEW = Text(
    "The input ends too early: it lacks {missing:number|numbers} of {what}.",
    "입력이 너무 일찍 끝납니다. {what}에 필요한 수가 {missing}개 부족합니다.",
)
TOO_MANY = Text(
    "The input should have ended, but it goes on with {value}. Check the sizes in the first line.",
    "입력이 끝나야 하는데 {value:이/가} 더 있습니다. 첫 줄의 크기를 확인해 주세요.",
)
UNEVEN_LINE = Text(
    "This line has {found:number|numbers}, but a line of {what} needs {needed}.",
    "이 줄에는 수가 {found}개 있는데, {what}의 한 줄에는 {needed}개가 있어야 합니다.",
)
OUT_OF_RANGE = Text(
    "{what} must be from {low:,} to {high:,}, but is {value}.",
    "{what}의 값은 {low:,} 이상 {high:,} 이하여야 하는데 {value}입니다.",
)
TOO_MANY_CELLS = Text(
    "The board has {cells:,} cells. The limit is {limit:,}.",
    "격자가 {cells:,}칸입니다. 최대 {limit:,}칸까지 다룰 수 있습니다.",
)
OUTSIDE_CONTEST = Text(
    "The input is outside the contest limits: {cause}", "입력이 문제의 제한 조건을 벗어납니다: {cause}"
)
UNKNOWN_PROBLEM = Text(
    "There is no problem '{name}': it is not supported yet, or goes by another name.{nearest} `gridjudge problems` lists them all. Put quotation marks round a name with spaces.",
    "문제를 찾을 수 없습니다: '{name}'. 아직 지원하지 않는 문제이거나 이름이 다릅니다.{nearest} 전체 목록은 `gridjudge problems`로 볼 수 있습니다. 띄어쓰기가 있는 이름은 따옴표로 감싸 주세요.",
)
BROKEN_PLUGIN = Text(
    "The package that adds '{name}' could not be loaded: {cause}",
    "'{name}' 문제를 추가하는 패키지를 불러오지 못했습니다: {cause}",
)
ONLY_TEXT = Text(
    "The input for {name} must be text, not {kind}.", "{name} 문제의 입력은 문자열이어야 합니다(받은 자료형: {kind})."
)
CHARACTERS = Text("{count:character|characters}", "{count}자")
STEP = Text("Step {step}", "{step}단계")
HAS_EVENT = Text("the replay has the event `{kind}`", "다시 보기에 `{kind}` 이벤트가 나오는")
HAS_EVENT_FLAGGED = Text(
    "the replay has the event `{kind}` with `{fact}`", "다시 보기에 `{fact}`인 `{kind}` 이벤트가 나오는"
)
HAS_EVENT_WITH = Text(
    "the replay has the event `{kind}` with `{fact}` {value}",
    "다시 보기에 `{fact}` 값이 {value}인 `{kind}` 이벤트가 나오는",
)

WAYS = {
    "up": Text("up", "위쪽"),
    "right": Text("right", "오른쪽"),
    "down": Text("down", "아래쪽"),
    "left": Text("left", "왼쪽"),
    "up-left": Text("up and left", "왼쪽 위"),
    "up-right": Text("up and right", "오른쪽 위"),
    "down-left": Text("down and left", "왼쪽 아래"),
    "down-right": Text("down and right", "오른쪽 아래"),
}

ONE_OF_KIND: dict[type, Text] = {
    int: Text("a whole number", "정수"),
    bool: Text("a boolean", "참/거짓 값"),
    str: Text("a string", "문자열"),
    list: Text("a list of {items}", "{items} 배열"),
}
MANY_OF_KIND: dict[type, Text] = {
    int: Text("whole numbers", "정수"),
    bool: Text("booleans", "참/거짓 값"),
    str: Text("strings", "문자열"),
    list: Text("lists of {items}", "{items} 배열의"),
}
UNUSABLE_SUITE = Text(
    "Cannot read the suite file {path} ({cause}). `python -m gridjudge.authoring mine --fresh PROBLEM` writes it.",
    "테스트 모음 파일을 읽을 수 없습니다: {path} ({cause}). `python -m gridjudge.authoring mine --fresh PROBLEM`으로 만들 수 있습니다.",
)
NEWER_SUITE = Text(
    "The suite file {path} has format version {version}, which needs a newer gridjudge.",
    "{path} 파일은 형식 버전이 {version}입니다. 이 파일을 읽으려면 gridjudge를 업데이트해야 합니다.",
)
IN_CASE = Text("case {number}: {cause}", "{number}번째 테스트 케이스: {cause}")
OTHER_COUNT_OF_CASES = Text(
    "This says that {stated:case follows|cases follow}, but the number found is {found}.",
    "테스트 케이스가 {stated}개라고 되어 있는데, 실제 개수가 다릅니다({found}).",
)
MORE = Text("greater", "더 많음")
TOO_MANY_CASES = Text(
    "An input may hold at most {limit:,} cases.", "한 입력에 테스트 케이스는 {limit:,}개까지 넣을 수 있습니다."
)
SEVERAL_PROBLEMS = Text("'{name}' fits several problems: {known}.", "'{name}'에 해당하는 문제가 여러 개입니다: {known}")
NEAREST_NAMES = Text(" The nearest names: {known}.", " 이름이 비슷한 문제: {known}.")
WITH_ITS_TITLE = Text("{name} ({title})", "{name}({title})")
