"""The shape of a problem's answer: how it is written, and how it is told in what a solution gives.

Every answer has one canonical text, so that two answers are the same exactly when their texts are.
"""

import json
import re
from dataclasses import dataclass
from itertools import zip_longest
from typing import Any, Literal, NamedTuple, get_args

from gridjudge.core import texts
from gridjudge.core.text import Text

_NUMBER = re.compile(r"-?\d+(\.\d+)?")
_Rows = list[list[str]]
Extra = Literal["no", "maybe", "yes"]


class Heard(NamedTuple):
    """The `answer` in some output, if one can be told, and whether there is `extra` output beside it.

    Bare numbers among the lines of a list are `maybe` extra: they can also be a wrong answer of another length.
    """

    answer: str | None
    extra: Extra = "no"


class Difference(NamedTuple):
    """The first step whose item differs. An item is None where that answer has already ended."""

    step: int
    expected: str | None
    got: str | None


@dataclass(frozen=True)
class Printed:
    """An answer on standard output: one `number`, a list on one `line`, or a list with an item on each of its `lines`.

    An item of `lines` may itself be a list. With `per_step`, the first item belongs to step 1, and so on.
    """

    layout: Literal["number", "line", "lines"]
    per_step: bool = False

    def write(self, answer: Any) -> str:
        return "\n".join(map(_as_line, answer)) if self.layout == "lines" else _as_line(answer)

    def same(self, expected: str, got: str) -> bool:
        return expected.split() == got.split()

    def breaks_lines_otherwise(self, expected: str, got: str) -> bool:
        return [line.split() for line in got.strip().split("\n")] != [line.split() for line in expected.split("\n")]

    def hear(self, expected: str, got: str) -> Heard:
        """What some output that is not the right answer amounts to."""
        rows, wanted = _rows(got), _rows(expected)
        if not self._could_be_the_list(rows, wanted):
            return hear_by_words(expected, got)
        extra: Extra = "maybe" if _is_padded(rows, wanted, self.layout) else "no"
        return Heard(" ".join(got.split()) if self.layout == "line" else self.write(_regrouped(rows, wanted)), extra)

    def first_difference(self, expected: str, answer: str) -> Difference | None:
        split = str.splitlines if self.layout == "lines" else str.split
        return _first_difference(split(expected), split(answer)) if self.per_step else None

    def _could_be_the_list(self, rows: _Rows, wanted: _Rows) -> bool:
        if self.layout == "number" or (_only_numbers(wanted) and not _only_numbers(rows)):
            return False
        return self.layout == "lines" or len(rows) == 1 or all(len(row) == 1 for row in rows)


@dataclass(frozen=True)
class Returned:
    """An answer that a function returns, of a `kind` such as `int`, `bool`, `str` or `list[list[int]]`.

    With `per_step`, the first item of a list belongs to step 1, and so on.
    """

    kind: Any
    per_step: bool = False

    def write(self, answer: Any) -> str:
        """None is what a mistaken variant gives where a Python function would end with no return."""
        return "None" if answer is None else json.dumps(answer, ensure_ascii=False)

    def same(self, expected: str, got: str) -> bool:
        return expected == self.canonical(got)

    def hear(self, expected: str, got: str) -> Heard:
        return Heard(got or None)

    def first_difference(self, expected: str, answer: str) -> Difference | None:
        if not (self.per_step and self.fits(answer)):
            return None
        return _first_difference(*(list(map(_as_text, json.loads(one))) for one in (expected, answer)))

    def canonical(self, given: str) -> str:
        """The text for a value in JSON. A harness gives any other as `{"type", "text"}`, which equals no answer."""
        try:
            return _as_text(json.loads(given, strict=False))
        except (ValueError, RecursionError):
            return given.strip()

    def fits(self, text: str) -> bool:
        """Whether this canonical text is of the right kind."""
        try:
            return _is_of_kind(json.loads(text), self.kind)
        except (ValueError, RecursionError):
            return False

    def described(self) -> Text:
        return _described(self.kind, texts.ONE_OF_KIND)


Shape = Printed | Returned


def hear_by_words(expected: str, got: str) -> Heard:
    """The end of the output, if it has the right answer's layout: its last lines, or what follows a label like '#1'."""
    wanted = [len(line.split()) for line in expected.split("\n")]
    rows = _rows(got)[-len(wanted) :]
    if len(wanted) == len(rows) == 1 and not any(word.lstrip("-").isdecimal() for word in rows[0][: -wanted[0]]):
        rows = [rows[0][-wanted[0] :]]
    answer = "\n".join(map(" ".join, rows)) if list(map(len, rows)) == wanted else None
    return Heard(answer, "yes" if len(got.split()) > sum(wanted) else "no")


def hear_list_by_words(expected: str, got: str) -> Heard:
    """For a list of no declared shape. Nothing but numbers, laid out like it, is a list of another length."""
    heard = Printed("lines" if "\n" in expected else "line").hear(expected, got)
    return heard if heard.extra == "no" else hear_by_words(expected, got)


def _first_difference(expected: list[str], answer: list[str]) -> Difference | None:
    pairs = enumerate(zip_longest(expected, answer), 1)
    return next((Difference(step, right, got) for step, (right, got) in pairs if right != got), None)


def _as_line(item: Any) -> str:
    return " ".join(map(str, item)) if isinstance(item, list | tuple) else str(item)


def _rows(text: str) -> _Rows:
    return [line.split() for line in text.split("\n") if line.strip()]


def _only_numbers(rows: _Rows) -> bool:
    return all(_NUMBER.fullmatch(word) for row in rows for word in row)


def _is_padded(rows: _Rows, wanted: _Rows, layout: str) -> bool:
    """Whether the right items are all there in order, among others that are no mere continuation of them."""
    if layout == "line":
        wanted = [[word] for row in wanted for word in row]
    remaining, widths = iter(rows), set(map(len, wanted))
    carries_on = rows[: len(wanted)] == wanted and all(len(row) in widths for row in rows)
    return len(rows) > len(wanted) and all(row in remaining for row in wanted) and not carries_on


def _regrouped(rows: _Rows, wanted: _Rows) -> _Rows:
    """A list that was printed on one line, or a word to a line, in lines like those of the right answer."""
    words, widths = [word for row in rows for word in row], set(map(len, wanted))
    if len(wanted) < 2 or len(widths) > 1 or len(rows) not in (1, len(words)):
        return rows
    return [words[start : start + len(wanted[0])] for start in range(0, len(words), len(wanted[0]))]


def _as_text(value: Any) -> str:
    if isinstance(value, list):
        return f"[{', '.join(map(_as_text, value))}]"
    if isinstance(value, dict) and value.keys() == {"type", "text"}:
        text = re.sub(r" at 0x\w+", "", str(value["text"]))  # an address would differ from run to run
        return f"{value['type']}({text})" if re.match(r'true|false|[-\d"\[]|$', text) else text
    return json.dumps(int(value) if isinstance(value, float) and value.is_integer() else value, ensure_ascii=False)


def _is_of_kind(value: Any, kind: Any) -> bool:
    if inner := get_args(kind):
        return isinstance(value, list) and all(_is_of_kind(item, inner[0]) for item in value)
    return type(value) is kind


def _described(kind: Any, words: dict[type, Text]) -> Text:
    if inner := get_args(kind):
        return words[list](items=_described(inner[0], texts.MANY_OF_KIND))
    return words[kind]
