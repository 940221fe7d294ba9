"""The shape of a problem's answer: how it is written, and how it is told in what a solution gives.

Every answer has one canonical text, so that two answers are the same exactly when their texts are.
"""

import json
from dataclasses import dataclass
from typing import Any, Literal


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


@dataclass(frozen=True)
class Returned:
    """An answer that a function returns, of a `kind` such as `int`, `bool`, `str` or `list[list[int]]`."""

    kind: Any

    def write(self, answer: Any) -> str:
        return json.dumps(answer, ensure_ascii=False)

    def same(self, expected: str, got: str) -> bool:
        return expected == got


Shape = Printed | Returned


def _as_line(item: Any) -> str:
    return " ".join(map(str, item)) if isinstance(item, list | tuple) else str(item)
