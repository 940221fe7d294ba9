"""Messages about building and running solutions."""

from gridjudge.core.text import Text

UNKNOWN_LANGUAGE = Text(
    "The language cannot be told from the file's name. Use one of {suffixes}, or give a command with --run. If this is a test input, give it with --input.",
    "파일 이름으로는 언어를 알 수 없습니다. 확장자를 {suffixes} 중 하나로 하거나, --run으로 실행 명령을 알려 주세요. 테스트 입력 파일이라면 --input으로 주세요.",
)
NOT_INSTALLED = Text(
    "{language} is not set up on this computer. {advice}", "이 컴퓨터에는 {language} 실행 환경이 없습니다. {advice}"
)
BROKEN_TOOL = Text(
    "{tool} fails even on a tiny, correct program, so this is not your solution's fault. Run `gridjudge doctor`.\n{said}",
    "{tool}에서 아주 간단한 정상 코드도 처리되지 않습니다. 풀이의 문제가 아닙니다. `gridjudge doctor`를 실행해 보세요.\n{said}",
)
CANNOT_START = Text("'{command}' could not be started ({cause}).", "'{command}' 명령을 실행할 수 없습니다({cause}).")
NO_SUCH_COMMAND = Text("The command '{command}' was not found.", "'{command}' 명령을 찾을 수 없습니다.")
BAD_COMMAND = Text(
    "--run is empty, or a quotation mark in it is not closed.", "--run이 비어 있거나 따옴표가 닫히지 않았습니다."
)
COMMAND_NEEDS_STDIN = Text(
    "--run only works for problems that read standard input. Here the solution is a function.",
    "--run은 표준 입력을 읽는 문제에만 쓸 수 있습니다. 이 문제는 함수를 작성하는 문제입니다.",
)
COMPILER_HUNG = Text(
    "{tool} was stopped: it did not finish within {seconds:g} s and {memory} MB.",
    "{tool} 컴파일이 {seconds:g}초, {memory} MB 안에 끝나지 않아 중단했습니다.",
)
MISSING_MODULE = Text(
    "The solution needs a module that is not installed here ({detail}). Install it, or for Python pick another interpreter with --python.",
    "풀이에 필요한 모듈이 이 환경에 없습니다({detail}). 모듈을 설치하거나, Python이라면 --python으로 다른 인터프리터를 지정해 주세요.",
)
NO_FUNCTION = Text(
    "The file defines no function named {name} to call. This problem does not read standard input: the function returns the answer.",
    "호출할 {name} 함수가 파일에 없습니다. 이 문제는 표준 입력을 읽지 않고, 함수가 답을 반환해야 합니다.",
)
NO_MAIN = Text(
    "The file has no `public static void main(String[] args)`.",
    "파일에 `public static void main(String[] args)`가 없습니다.",
)
BORROWED_HEADERS = Text(
    "It only compiled here with every standard header included. The judge may want an #include that is missing.",
    "표준 헤더를 모두 포함해야만 컴파일되었습니다. 빠진 #include가 있으면 채점기에서 컴파일 오류가 날 수 있습니다.",
)
TEST_READS_INPUT = Text(
    "Line {line} reads input for a test of your own, and was left out here. The judge gives a function no input to read, so remove that before you submit.",
    "{line}번 줄은 직접 테스트하려고 입력을 읽는 코드여서 빼고 실행했습니다. 채점기는 함수에 읽을 입력을 주지 않으므로, 제출하기 전에 지우세요.",
)
OWN_HEADERS = Text(
    "It includes {names} from beside it. The judge gets this file alone, so copy in what it needs before you submit.",
    "같은 폴더의 헤더({names})를 포함합니다. 채점기에는 이 파일만 올라가므로, 제출하기 전에 필요한 내용을 옮겨 넣으세요.",
)
STRAY_IMPORTS = Text(
    "It only compiled here without the unused import of {names}. The judge may refuse the file until you remove that.",
    "쓰지 않는 import({names})를 빼야만 컴파일되었습니다. 지우지 않고 제출하면 컴파일 오류가 날 수 있습니다.",
)
OF_ANOTHER_JDK = Text(
    "The solution needs {names}, which this JDK lacks. The judge's may have it, so this may be no fault of yours.",
    "풀이에서 쓰는 패키지({names})가 이 JDK에는 없습니다. 채점기의 JDK에는 있을 수 있으므로 풀이의 잘못이 아닐 수도 있습니다.",
)
SYSTEM_ERROR = Text("The system refused an operation: {cause}", "운영체제가 작업을 거부했습니다: {cause}")
INSTALL = Text("To install it on {system}: {command}", "{system}에서 설치하는 방법: {command}")
MACHINE_FAULT = Text(
    "{tool} failed because of this computer, not because of the solution: {said}",
    "풀이가 아니라 이 컴퓨터의 문제로 {tool} 실행에 실패했습니다: {said}",
)
DISK_FULL = Text(
    "The disk that holds {folder} is full, so no run can be trusted. Make some room and try again.",
    "디스크({folder})에 남은 공간이 없어 실행 결과를 믿을 수 없습니다. 공간을 확보한 뒤 다시 실행해 주세요.",
)
ONLY_AN_ALIAS = Text(
    "'{command}' did not run the solution: Windows found nothing behind that name. For Python, leave out --run, or use `py`.",
    "'{command}' 명령은 풀이를 실행하지 않았습니다. Windows에 이름만 있고 실제 프로그램은 없습니다. Python이라면 --run을 빼거나 `py`를 쓰세요.",
)
OLD_NODE = Text(
    "This Node.js is too old to tell whether the solution is at fault. Install version 20 or later.\n{said}",
    "Node.js 버전이 낮아서 풀이의 잘못인지 판단할 수 없습니다. 20 이상을 설치해 주세요.\n{said}",
)
NOT_FOR_THIS_COMPILER = Text(
    "{tool} refuses something that GCC, the judge's compiler, may take, so this compiler can be the cause. Install GCC, and name it in the variable CXX.\n{said}",
    "채점기의 컴파일러인 GCC에서는 허용될 수 있는 코드를 {tool}에서 거부했습니다. 컴파일러 차이가 원인일 수 있으니, GCC를 설치하고 환경 변수 CXX로 지정해 주세요.\n{said}",
)
MOVE_THE_COMPILER = Text(
    "MinGW cannot link from a folder with Hangul or a space in its path ({tool}). Move it to one such as C:\\mingw64.",
    "MinGW는 경로에 한글이나 공백이 있으면 링크하지 못합니다({tool}). C:\\mingw64 같은 폴더로 옮겨 주세요.",
)
NO_FUNCTIONS_IN_C = Text(
    "C only works for problems that read standard input. Here the solution is a function.",
    "C는 표준 입력을 읽는 문제에만 쓸 수 있습니다. 이 문제는 함수를 작성하는 문제입니다.",
)
OF_VISUAL_STUDIO = Text(
    "Line {line} uses a name that only Visual Studio has. Write scanf, printf or long long before you submit.",
    "{line}번 줄에서 Visual Studio에만 있는 이름을 씁니다. 제출하기 전에 scanf, printf, long long으로 바꾸세요.",
)
HAS_A_PACKAGE = Text(
    "Codetree rejects a file with a package. Remove line {line} before you submit.",
    "코드트리는 package 선언이 있는 파일을 받지 않습니다. 제출하기 전에 {line}번 줄을 지우세요.",
)
NOT_NAMED_MAIN = Text(
    "Codetree starts the class Main, and takes no other public class. Change `{name}` on line {line} before you submit.",
    "코드트리는 Main 클래스를 실행하고, 다른 public 클래스는 받지 않습니다. 제출하기 전에 {line}번 줄의 `{name}`을(를) 고치세요.",
)
NEW_KIND_OF_MAIN = Text(
    "Only Java 25 and later start such a main. Make line {line} `public static void main(String[] args)` in a class Main before you submit.",
    "이런 main은 Java 25부터만 실행됩니다. 제출하기 전에 {line}번 줄을 Main 클래스 안의 `public static void main(String[] args)`로 고치세요.",
)
A_NOTEBOOK = Text(
    "The judge takes no notebook. Its code cells were joined in order, so submit them as one program.",
    "채점기는 노트북 파일을 받지 않습니다. 코드 셀을 순서대로 이어서 실행했으니, 하나의 프로그램으로 합쳐서 제출하세요.",
)
NOT_A_NOTEBOOK = Text("It is not a Jupyter notebook.", "Jupyter 노트북 파일이 아닙니다.")
