"""A problem's mined inputs, with the right answers and those of every variant. docs/authoring.md has the format."""

import json
from collections.abc import Iterable
from dataclasses import dataclass
from pathlib import Path

from gridjudge.core import texts
from gridjudge.core.errors import CannotCheck

VERSION = 1


@dataclass(frozen=True)
class Suite:
    """`wrong` maps a variant to the inputs that expose it, by index, and to its answer there (None if undefined).

    `inputs` are small and sorted by size. `extra` are there for rare events, extremes and mechanical mutants.
    """

    inputs: list[str]
    answers: list[str]
    wrong: dict[str, dict[int, str | None]]
    extra: list[str]

    @classmethod
    def load(cls, path: Path) -> "Suite":
        try:
            stored = json.loads(path.read_text(encoding="utf-8"))
            if (version := stored.get("version", 1)) > VERSION:
                raise CannotCheck(texts.NEWER_SUITE(path=path, version=version))
            wrong = {name: {int(at): got for at, got in answers.items()} for name, answers in stored["wrong"].items()}
            return cls(stored["inputs"], stored["answers"], wrong, stored["extra"])
        except (OSError, ValueError, KeyError, TypeError, AttributeError) as error:
            raise CannotCheck(texts.UNUSABLE_SUITE(path=path, cause=type(error).__name__)) from error

    def save(self, path: Path) -> None:
        """An input or a variant to a line, so that two suites can be compared."""
        variants = (f"{_compact(name)}:{_compact(answers)}" for name, answers in self.wrong.items())
        parts = [
            f'"version":{VERSION}',
            f'"inputs":[{_lines(map(_compact, self.inputs))}]',
            f'"answers":{_compact(self.answers)}',
            f'"wrong":{{{_lines(variants)}}}',
            f'"extra":[{_lines(map(_compact, self.extra))}]',
        ]
        path.write_text(f"{{{_lines(parts)}}}\n", encoding="utf-8", newline="\n")


def _compact(value: object) -> str:
    return json.dumps(value, separators=(",", ":"), ensure_ascii=False)


def _lines(items: Iterable[str]) -> str:
    return "\n" + ",\n".join(items) + "\n"
