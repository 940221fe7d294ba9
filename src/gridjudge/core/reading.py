"""The one tolerant reader: pasted text to whole numbers, with errors that name the line."""

import re
from array import array
from collections.abc import Sequence
from itertools import islice

from gridjudge.core import texts
from gridjudge.core.errors import InputError
from gridjudge.core.limits import outside
from gridjudge.core.text import Text

_CHUNK = 1 << 20
_SEPARATORS = str.maketrans(dict.fromkeys(",;\"'|`\t\f\v\x1a", " "))
_WEB_CHARACTERS = {
    **{code: code - 0xFEE0 for code in range(0xFF01, 0xFF5F)},  # full-width digits and signs
    **dict.fromkeys((0xA0, 0x3000, 0x202F, 0x205F, *range(0x2000, 0x200B), 0x2018, 0x2019, 0x201C, 0x201D), 0x20),
    **dict.fromkeys((0x200B, 0x200C, 0x200D, 0x200E, 0x200F, 0x2060, 0xFEFF)),
    **dict.fromkeys((0x85, 0x2028, 0x2029), 0x0A),
    0x2212: 0x2D,
}
# A pipe in PowerShell 5.1 turns each Hangul letter, and a byte-order mark, into a question mark.
_HEADING = r"[ #*\[(<=-]*(?:[^\W\d]|\?\?)[^\n]*\n| *\d+ *[.)번][ .]*[^\W\d][^\n]*\n|[ =*-]*\n"
_LABEL = r" *[^\W\d][^:〉\n\[{]*[:〉](?!:)"
_LOOKS_LIKE_DATA = r"\d +\d+ *\n|[\[{] *[\[{\d].*\d +\d|\d +\d+ +[\[{]|[=:] *[\[{]|^ *(?:입력|[Ii]nput) *: *\d+ *\n"
ANSWER_WORD = r"(?:(?:예제|예시|sample|expected|example) *)?(?:출력|정답|기댓값|output|answer|\?\?)"
_ANSWER_HEADING = rf"(?im)^[ #*\[(<]*{ANSWER_WORD}"
_NOT_IN_A_NUMBER = re.compile(r"[^0-9 \n+-]")
_WORD = re.compile(r"[^ \n]+")


def tidy(text: str, words: str = "") -> str:
    """The text with plain spaces as its only separators, and without headings. Lines keep their numbers.

    `words` is a pattern for data that is made of letters, which would be taken for a heading.
    """
    if not text.isascii():
        text = text.translate(_WEB_CHARACTERS)
    text = re.sub(r"\A\?+(?=[\d\[])", "", text)
    if "\r" in text:
        text = text.replace("\r\n", "\n").replace("\r", "\n")
    text = _without_headings(text.translate(_SEPARATORS), "|".join(filter(None, (_LOOKS_LIKE_DATA, words))))
    if not text or text.isspace():
        raise InputError(texts.EMPTY)
    return text


def _without_headings(text: str, data: str) -> str:
    """Drop title lines such as '입력 예제 1' above the data, and a pasted '출력' section below it."""
    start = 0
    while not text[start : start + 2].strip(" \n[{").isdigit() and (
        (heading := re.compile(_HEADING).match(text, start)) and not re.search(data, heading[0])
    ):
        start = heading.end()
    if {":", "〉"} & set(text[start : start + 60]) and (label := re.compile(_LABEL).match(text, start)):
        start = label.end()
    end = len(text)
    if _NOT_IN_A_NUMBER.search(tail := text[max(start, end - 400) :]) and (answer := re.search(_ANSWER_HEADING, tail)):
        end -= len(tail) - answer.start()
    return "\n" * text.count("\n", 0, start) + text[start:end]


def line_at(text: str, offset: int) -> int:
    return text.count("\n", 0, offset) + 1


def clipped(word: str) -> str:
    """The word, short and printable enough to quote in a message."""
    return "".join(c if c.isprintable() else "?" for c in word[:24]) + "..." * (len(word) > 24)


class Numbers:
    """The whole numbers of an input, taken in order, however they are spread over lines.

    The text is converted a chunk at a time, so a size past a limit is refused before the rest is touched.
    """

    def __init__(self, text: str) -> None:
        self._text = tidy(text)
        self._converted = 0
        self._values = array("q")
        self._tables: list[tuple[Text | str, int, int]] = []
        self._header = 0
        self.taken = 0

    def take(self, what: Text | str, low: int, high: int) -> int:
        """The next number, which must be from `low` to `high`."""
        (value,) = self._next(1, what)
        if complaint := outside(what, value, low, high):
            raise self.error(complaint, self.taken - 1)
        return value

    def table(self, what: Text | str, rows: int, columns: int) -> "Excerpt":
        """The next `rows` times `columns` numbers, which the format writes a row a line."""
        self._tables.append((what, rows, columns))
        if len(self._tables) == 1:
            self._header = self.taken
        start = self.taken
        return Excerpt(self, start, columns, self._next(rows * columns, what))

    def finish(self) -> None:
        """Refuse numbers that are left over."""
        if self._convert_up_to(self.taken + 1):
            raise self._uneven_line() or InputError(
                texts.TOO_MANY(value=self._values[self.taken]), self.line_of(self.taken)
            )

    def error(self, cause: Text, index: int) -> InputError:
        """An error about the index-th number, unless a short or long line above it has shifted the numbers."""
        line = self.line_of(index)
        uneven = self._uneven_line()
        return uneven if uneven and uneven.line and uneven.line <= line else InputError(cause, line)

    def line_of(self, index: int) -> int:
        return line_at(self._text, next(islice(_WORD.finditer(self._text), index, None)).start())

    def _next(self, count: int, what: Text | str) -> "array[int]":
        end = self.taken + count
        if not self._convert_up_to(end):
            raise self._uneven_line() or InputError(
                texts.TOO_FEW(missing=end - len(self._values), what=what),
                line_at(self._text, len(self._text.rstrip())),
            )
        start, self.taken = self.taken, end
        return self._values[start:end]

    def _convert_up_to(self, count: int) -> bool:
        text = self._text
        while len(self._values) < count and self._converted < len(text):
            cut = _WORD.match(text, self._converted + _CHUNK)
            end = cut.end() if cut else self._converted + _CHUNK
            chunk = text[self._converted : end]
            try:
                if _NOT_IN_A_NUMBER.search(chunk):
                    raise ValueError(chunk)
                self._values.fromlist(list(map(int, chunk.split())))
            except (ValueError, OverflowError):
                raise self._bad_word() from None
            self._converted = end
        return len(self._values) >= count

    def _bad_word(self) -> InputError:
        for word in _WORD.finditer(self._text, self._converted):
            number = re.fullmatch(r"[+-]?([0-9]+)", word[0])
            if not number or len(number[1]) > 18:
                cause = texts.NUMBER_TOO_LONG if number else texts.NOT_A_NUMBER
                return InputError(cause(word=clipped(word[0])), line_at(self._text, word.start()))
        raise AssertionError("a chunk failed to convert, but each of its words is a number")

    def _uneven_line(self) -> InputError | None:
        """The first line of another length than its row, if the input is laid out a row a line."""
        lines = (
            (number, found) for number, line in enumerate(self._text.split("\n"), 1) if (found := len(line.split()))
        )
        if not self._tables or next(lines)[1] != self._header:
            return None
        for what, rows, columns in self._tables:
            for number, found in islice(lines, rows):
                if found != columns:
                    return InputError(texts.UNEVEN_LINE(found=found, needed=columns, what=what), number)
        return None


class Excerpt:
    """Rows of numbers that still know where in the text they stood."""

    def __init__(self, numbers: Numbers, start: int, columns: int, values: "array[int]") -> None:
        self._numbers, self._start, self._columns, self.values = numbers, start, columns, values

    def cells(self, what: Text | str, low: int, high: int) -> Sequence[int]:
        """All the values, row after row. Each must be from `low` to `high`."""
        return self.within(what, low, high, 0, 1)

    def column(self, index: int, what: Text | str, low: int, high: int) -> Sequence[int]:
        """One value of each row. Each must be from `low` to `high`."""
        return self.within(what, low, high, index, self._columns)

    def error(self, cause: Text, row: int) -> InputError:
        return self._numbers.error(cause, self._start + row * self._columns)

    def within(self, what: Text | str, low: int, high: int, first: int, stride: int) -> Sequence[int]:
        values = self.values[first::stride].tolist()
        if values and not low <= min(values) <= max(values) <= high:
            for at, value in enumerate(values):
                if complaint := outside(what, value, low, high):
                    raise self._numbers.error(complaint, self._start + first + at * stride)
        return values
