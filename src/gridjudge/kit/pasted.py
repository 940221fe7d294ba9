"""A function's arguments in the forms that people paste or type: from the site, from code, or as plain rows."""

import re
from collections.abc import Iterator, Sequence
from math import isqrt
from typing import Any, NamedTuple, get_args

from gridjudge.core import texts as core_texts
from gridjudge.core.errors import InputError
from gridjudge.core.reading import ANSWER_WORD, clipped, line_at, tidy
from gridjudge.core.text import Text
from gridjudge.kit import texts
from gridjudge.kit.given import Given, bad_cell, has_digits, is_flat, names_of
from gridjudge.kit.parts import Part, Value
from gridjudge.kit.tables import Letters

_BRACES = str.maketrans("{}", "[]")
_DIGITS = b"0123456789"
_DIGIT_VALUES, _ALL_ZEROS = bytes.maketrans(_DIGITS, bytes(range(10))), str.maketrans("123456789", "0" * 9)
_CALL = r"(?:[^\W\d][\w.]*\s*\(\s*)+"
# Whatever code puts before a table: `board =`, `int[][] b = new int[][]`, `solution(`.
_BEFORE_A_TABLE = rf"\s*(?:[^\W\d][^=\n]{{0,80}}=)?\s*(?:new\s+\w+\s*(?:\[\s*\]\s*)+|{_CALL})?(?=\[)"
_ROW, _WORD = r"\[([^\[\]]*)\]", r"[^\s\[\]]+"
_END_OF_A_TABLE, _BLANK_LINE = r"\]\s*\]", r"\S *\n *\n"
_AFTER_A_BRACKET = r"(?<=\])"
_WRITTEN = {bool: "(?:true|false)", str: "[a-z]+"}
_LONGEST_OPENING = 2000


class _Row(NamedTuple):
    offset: int
    text: str


def pasted(text: str, signature: Sequence[Part[Any]], answer: Any) -> list[Given]:
    """Each argument's rows. The numbers come first, and then the tables."""
    numbers = [part for part in signature if isinstance(part, Value)]
    tables = signature[len(numbers) :]
    text = tidy(_without_names(text, names_of(*numbers)), _words_of(signature[0])).translate(_BRACES)
    givens: list[Given] = []
    start = 0
    for number in numbers:
        first = start
        for name in names_of(number):
            if not (word := re.compile(rf"\s*({_WORD})").match(text, start)):
                raise _lacking(name, signature, text, start)
            start = word.end()
        givens.append(_Written(number, [_Row(start, text[first:start])], text, bracketed=False))
    if not tables and not re.fullmatch(rf"[\s)]*(?:{_written(answer)}\s*)?", text[start:]):
        stray = text[start:].split()[0]
        cause = texts.TOO_MANY_ARGUMENTS(word=clipped(stray), names=names_of(*signature))
        raise _error(cause, text, text.index(stray, start))
    bracketed = "[" in text or "]" in text
    for table in tables:
        if not text[start:].strip():
            raise _lacking(table.name, signature, text, start)
        parting = _END_OF_A_TABLE if bracketed else _BLANK_LINE
        end = found.end() if table is not tables[-1] and (found := re.compile(parting).search(text, start)) else None
        givens.append(_Written(table, _rows_of(table, text[:end], start, answer, bracketed), text, bracketed))
        start = end or len(text)
    return givens


def _without_names(text: str, names: Sequence[str]) -> str:
    """`n = 5` or `solution(5,` on a line of its own would be taken for a heading."""
    opening = text[:_LONGEST_OPENING]
    for name in names:
        before = rf"(?m)(?:\b(?:[^\W\d]\w* +)?{name} *=|^[ \t]*{_CALL})(?= *-?\d)"
        opening = re.sub(before, lambda code: "\n" * code[0].count("\n"), opening, count=1)
    text = opening + text[_LONGEST_OPENING:]
    return re.sub(r"(?<=\d)\)", " )", text) if names and "[" not in text else text


def _words_of(part: Part[Any]) -> str:
    return rf"\b[{part.alphabet}]{{3}}|\b[{part.alphabet}] +[{part.alphabet}]\b" if isinstance(part, Letters) else ""


def _rows_of(table: Part[Any], text: str, start: int, answer: Any, bracketed: bool) -> list[_Row]:
    is_one_list = is_flat(table) or (isinstance(table, Letters) and not table.stacked)
    rows = _bracketed_rows(text, start, answer, is_one_list) if bracketed else _plain_rows(text, start)
    if isinstance(table, Letters):
        return _strings(table, rows, text)
    if is_flat(table):
        if bracketed and len(rows) > 1:
            raise _error(texts.NOT_A_LIST(name=table.name), text, rows[1].offset)
        return [word for row in rows for word in _words(row)]
    return _without_a_size(rows, text) if not bracketed and has_digits(table) else rows


def _words(row: _Row) -> list[_Row]:
    return [_Row(row.offset + word.start(), word[0]) for word in re.finditer(_WORD, row.text)]


def _strings(table: Letters, rows: list[_Row], text: str) -> list[_Row]:
    """Rows of single letters, such as `A B C`, are a string each."""
    lists = list(map(_words, rows))
    if len(rows) > 1 and all(len(word.text) == 1 for words in lists for word in words):
        return [row._replace(text="".join(row.text.split())) for row in rows]
    if table.stacked and any(len(words) > 1 for words in lists):
        for row, words in zip(rows, lists, strict=True):
            if not words or len(words) % table.stacked:
                raise _error(texts.NOT_STACKED(name=table.name, side=table.stacked), text, row.offset)
    return [word for words in lists for word in words]


class _Written(Given):
    def __init__(self, part: Part[Any], rows: Sequence[_Row], text: str, bracketed: bool) -> None:
        super().__init__(part, rows)
        self._text, self._bracketed = text, bracketed

    def line(self, row: int) -> int:
        return line_at(self._text, self._rows[row].offset)

    def strings(self) -> Iterator[str]:
        return (row.text for row in self._rows)

    def number_rows(self) -> Iterator[list[int]]:
        for at, row in enumerate(self._rows):
            for word in (words := row.text.split()):
                if not re.fullmatch(r"[+-]?[0-9]{1,18}", word):
                    cause = core_texts.NUMBER_TOO_LONG if word.isascii() and word.isdigit() else core_texts.NOT_A_NUMBER
                    raise self.error(cause(word=clipped(word)), at)
            yield list(map(int, words))

    def digit_rows(self, allowed: range) -> Iterator[bytes]:
        known = _DIGITS[allowed.start : allowed.stop]
        for at, (offset, row) in enumerate(self._rows):
            digits = row.encode("ascii", "replace").translate(None, b" \n")
            if digits.translate(None, known) or (self._bracketed and _lacks_a_separator(row)):
                words = re.compile(_WORD).finditer(self._text, offset)
                word = next(word for word in words if word[0] not in map(str, allowed))
                raise self.error(bad_cell(word[0], allowed), at, line_at(self._text, word.start()))
            yield digits.translate(_DIGIT_VALUES)


def _lacking(name: str, signature: Sequence[Part[Any]], text: str, offset: int) -> InputError:
    return _error(texts.LACKS_ARGUMENT(name=name, names=names_of(*signature)), text, offset)


def _error(cause: Text, text: str, offset: int) -> InputError:
    return InputError(cause, line_at(text, offset))


def _lacks_a_separator(row: str) -> bool:
    """As in [0,10,0]. A row with none at all, such as [010], is read digit by digit."""
    return " " in (marks := row.strip().translate(_ALL_ZEROS)) and "00" in marks


def _bracketed_rows(text: str, start: int, answer: Any, is_one_list: bool) -> list[_Row]:
    """The outer brackets may be left out. The answer may follow, as in the site's table of examples."""
    if code := re.compile(_BEFORE_A_TABLE).match(text, start):
        start = code.end()
    if get_args(answer):  # a list would be taken for more rows, and may be too long for `tidy` to find its heading
        end = re.compile(rf"\]\s*\](?=\s*(?:{_written(answer)}\s*\Z|{ANSWER_WORD}))", re.IGNORECASE)
        text = text[: found.end()] if (found := end.search(text, start)) else text
    rows, gaps = [], []
    for row in re.compile(_ROW).finditer(text, start):
        gaps.append((start, text[start : row.start()]))
        rows.append(_Row(row.start(1), row[1]))
        start = row.end()
    outer = bool(gaps) and gaps[0][1].strip() == "["
    after_it = rf"(?i){'' if is_one_list else _AFTER_A_BRACKET}\s+{_written(bool if answer is bool else int)}$"
    gaps.append((start, re.sub(after_it, "", text[start:].rstrip(") \n"))))
    for at, (offset, gap) in enumerate(gaps):
        wanted = "[" if outer and at == 0 else "]" if outer and at == len(rows) else ""
        if gap.strip() != wanted:
            stray = gap.strip().removeprefix(wanted).split()
            cause = texts.STRAY(word=clipped(stray[0])) if stray else texts.UNCLOSED
            raise _error(cause, text, offset + (gap.rfind(stray[0]) if stray else 0))
    return rows if outer or any(row.text.strip() for row in rows) else []


def _written(kind: Any) -> str:
    """The pattern of an answer of this kind."""
    inner = get_args(kind)
    return rf"\[\s*(?:{_written(inner[0])}\s*)*\]" if inner else _WRITTEN.get(kind, r"\d+\b")


def _plain_rows(text: str, start: int) -> list[_Row]:
    return [_Row(line.start(), line[0]) for line in re.compile(r"[^ \n][^\n]*").finditer(text, start)]


def _without_a_size(rows: list[_Row], text: str) -> list[_Row]:
    """Plain rows of 0s and 1s, which may stand below their size, or all on one line."""
    first, *rest = rows[0].text.split()
    if len(rows) == 1 and rest:
        return _square_on_one_line(rows[0], text)
    if len(rest) > 1 or not re.fullmatch(r"[1-9][0-9]{0,3}", first) or _is_first_row(rows):
        return rows
    stated = [first, *rest] if rest else [first, first]
    found = [str(len(rows) - 1), str(len("".join(rows[1].text.split())) if len(rows) > 1 else 0)]
    if stated != found:
        raise _error(texts.SIZE_DIFFERS(stated="x".join(stated), found="x".join(found)), text, rows[0].offset)
    return rows[1:]


def _is_first_row(rows: list[_Row]) -> bool:
    """Whether a first line such as '100' is cells rather than a size."""
    digits = "".join(rows[0].text.split())
    return (
        not digits.strip("01")
        and int(rows[0].text.split()[0]) != len(rows) - 1
        and len(digits) == len("".join(rows[-1].text.split()))
    )


def _square_on_one_line(line: _Row, text: str) -> list[_Row]:
    """Rows that lost their line ends. Without a leading size, a square number of cells is taken as a square."""
    words = line.text.split()
    if any(word.strip("01") for word in words[1:]):
        return [line]
    stated = words.pop(0) if words[0].strip("01") or int(words[0][:9]) ** 2 == len("".join(words[1:])) else None
    digits = "".join(words)
    side = isqrt(len(digits))
    if stated is not None and (stated != str(side) or side * side != len(digits)):
        raise _error(texts.COUNT_DIFFERS(stated=clipped(stated), found=len(digits)), text, line.offset)
    if side * side != len(digits):
        return [_Row(line.offset, word) for word in words] if len(words[0]) > 1 else [line]
    return [_Row(line.offset, digits[start : start + side]) for start in range(0, len(digits), side)]
