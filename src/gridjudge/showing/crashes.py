"""What a crash or a sanitizer's finding means, in plain words. Each sentence says no more than its message does."""

import re

from gridjudge.core.text import Text
from gridjudge.runs.records import Crash, Overrun

_THE_LINE, _IT = Text("line {line}", "{line}번 줄에서"), Text("it", "어딘가에서")
_SENTENCE = Text("{where} {does}.", "{where} {does}.")
_AT_LINE, _SOMEWHERE = Text("Line {line}", "{line}번 줄에서"), Text("It", "실행 중에")

_OVERRUN = Text(
    "{array} has {size}, numbered from 0 to {last}, and {where} {uses} {part} {index}.",
    "{array}에는 0번부터 {last}번까지 {size}뿐인데, {where} {index}번 {part}에 {uses}.",
)
_OVERRUN_EMPTY = Text(
    "{array} is empty, and {where} {uses} {part} {index}.", "{where} 비어 있는 {array}의 {index}번 {part}에 {uses}."
)
_AN_ARRAY, _NAMED = Text("An array or list", "배열"), Text("`{name}`", "`{name}`")
_ROWS, _ITEMS = Text("{count:row|rows}", "{count}개 행"), Text("{count:item|items}", "{count}개 칸")
_ROW, _ITEM = Text("row", "행"), Text("item", "칸")
_WRITES, _USES = Text("writes", "값을 대입합니다"), Text("uses", "접근합니다")

# The first pattern that is found in "NAME: DETAIL" wins.
_MEANINGS = {
    r"!this->empty\(\)|from (an )?empty|EmptyStack|empty (sequence|iterable)|argument is empty": Text(
        "takes something from a collection that is empty", "비어 있는 목록에서 값을 꺼내려고 합니다"
    ),
    r"IndexError|OutOfBounds|out of bounds|out_of_range|buffer-(over|under)flow|< this->size\(\)": Text(
        "goes outside an array or a list", "배열이나 리스트의 범위를 벗어난 곳에 접근합니다"
    ),
    r"RecursionError|StackOverflow|stack.overflow|call stack size": Text(
        "is in a recursion that goes too deep, or never ends", "재귀 호출이 너무 깊어지거나 끝나지 않습니다"
    ),
    r"EOFError": Text("reads more input than there is", "입력에 있는 것보다 더 많이 읽으려고 합니다"),
    r"NoSuchElement": Text(
        "asks for the next value where none is left, of the input or of a collection",
        "입력이나 컬렉션에 남은 값이 없는데 다음 값을 꺼내려고 합니다",
    ),
    r"invalid literal|NumberFormat|InputMismatch": Text(
        "takes something for one whole number that is not one", "정수 하나가 아닌 것을 정수로 바꾸려고 합니다"
    ),
    r"values to unpack": Text(
        "splits values among a number of names that does not match",
        "값의 개수와 그 값을 받을 변수의 개수가 맞지 않습니다",
    ),
    r"NoneType": Text(
        "uses `None` as a value. A search that found nothing, or a function with no `return`, gives that",
        "`None`을 값으로 사용합니다. 탐색에서 아무것도 찾지 못했거나 함수에 `return`이 없을 때 생기는 값입니다",
    ),
    r"NullPointer|null pointer|of null": Text("uses a value that is `null`", "`null`인 값을 사용합니다"),
    r"of undefined|undefined is not": Text(
        "uses `undefined` as a value. An index outside an array gives that",
        "`undefined`를 값으로 사용합니다. 배열의 범위를 벗어나면 생기는 값입니다",
    ),
    r"UnboundLocalError": Text(
        "uses a variable before this call of the function has given it a value",
        "함수 안에서 아직 값을 대입하지 않은 변수를 사용합니다",
    ),
    r"NameError|ReferenceError": Text("uses a name that is not defined yet", "아직 정의하지 않은 이름을 사용합니다"),
    r"KeyError": Text("looks up a key that is not in the dict or set", "딕셔너리나 집합에 없는 키를 찾습니다"),
    r"not in (list|deque)": Text("looks for an item that is not in the list", "리스트에 없는 값을 찾습니다"),
    r"ConcurrentModification|during iteration": Text(
        "loops over a collection that has changed meanwhile", "반복하는 도중에 그 컬렉션의 내용이 바뀌었습니다"
    ),
    r"by zero|ZeroDivision|SIGFPE|: FPE": Text("divides by zero", "0으로 나눕니다"),
    r"integer overflow": Text(
        "computes a number that is too large for its type", "자료형의 범위를 넘는 수를 계산합니다"
    ),
    r"end of a value-returning": Text(
        "starts a function that can end without returning its value", "시작하는 함수가 값을 반환하지 않고 끝납니다"
    ),
    r"use-after": Text("uses memory that has been given back", "이미 해제된 메모리를 사용합니다"),
    r"not a valid value for type": Text(
        "reads a variable that was never set, or was overwritten", "초기화하지 않았거나 덮어써진 변수를 읽습니다"
    ),
    r"SEGV|SIGBUS|access violation": Text(
        "touches memory that is not its own. An index outside an array, or endless recursion, does that",
        "접근할 수 없는 메모리를 건드립니다. 배열의 범위를 벗어나거나 재귀가 끝나지 않을 때 생기는 일입니다",
    ),
    r"^SIGILL": Text(
        "goes outside an array, or ends a function without returning its value",
        "배열의 범위를 벗어나거나, 값을 반환하지 않고 함수를 끝냅니다",
    ),
    r"FileNotFound|ENOENT": Text("opens a file that is not there", "없는 파일을 열려고 합니다"),
    r"AssertionError|Assertion.*failed": Text("makes an assertion that does not hold", "assert의 조건이 맞지 않습니다"),
    r"TypeError|AttributeError|ClassCast": Text(
        "uses a value in a way that its type does not allow", "값을 그 자료형에 맞지 않게 사용합니다"
    ),
    r"^exit status": Text(
        "ends with an exit status other than 0, which the judge takes for an error",
        "0이 아닌 종료 코드로 끝납니다. 채점기는 이것을 에러로 봅니다",
    ),
}
_STOPS = Text("stops with an error", "에러가 나서 멈춥니다")


def in_plain_words(crash: Crash) -> Text:
    if crash.overrun:
        return _overrun(crash.overrun, _THE_LINE(line=crash.line) if crash.line else _IT)
    message = f"{crash.name}: {crash.detail}"
    does = next((text for pattern, text in _MEANINGS.items() if re.search(pattern, message)), _STOPS)
    return _SENTENCE(where=_AT_LINE(line=crash.line) if crash.line else _SOMEWHERE, does=does)


def _overrun(overrun: Overrun, where: Text) -> Text:
    return (_OVERRUN if overrun.length else _OVERRUN_EMPTY)(
        array=_NAMED(name=overrun.array) if overrun.array else _AN_ARRAY,
        size=(_ROWS if overrun.has_rows else _ITEMS)(count=overrun.length),
        last=overrun.length - 1,
        where=where,
        uses=_WRITES if overrun.writes else _USES,
        part=_ROW if overrun.has_rows else _ITEM,
        index=overrun.index,
    )
