"""A problem's mined inputs, with the right answers and those of every variant. docs/authoring.md has the format."""

import json
from collections.abc import Iterable
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from gridjudge.core import texts
from gridjudge.core.errors import CannotCheck

VERSION = 2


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
            return cls._from_version_1(stored) if version == 1 else cls._from_rows(stored)
        except (OSError, ValueError, LookupError, TypeError, AttributeError) as error:
            raise CannotCheck(texts.UNUSABLE_SUITE(path=path, cause=type(error).__name__)) from error

    @classmethod
    def _from_version_1(cls, stored: dict[str, Any]) -> "Suite":
        wrong = {name: {int(at): got for at, got in answers.items()} for name, answers in stored["wrong"].items()}
        return cls(stored["inputs"], stored["answers"], wrong, stored["extra"])

    @classmethod
    def _from_rows(cls, stored: dict[str, Any]) -> "Suite":
        rows, names = stored["inputs"], stored["variants"]
        wrong: dict[str, dict[int, str | None]] = {name: {} for name in names}
        for at, (_, _, *groups) in enumerate(rows):
            for got, *variants in groups:
                for variant in variants:
                    wrong[names[variant]][at] = got
        return cls([row[0] for row in rows], [row[1] for row in rows], wrong, stored["extra"])

    def _row(self, at: int) -> list[object]:
        """The input, its answer, and each wrong answer with the variants that give it. Many give the same one."""
        groups: dict[str | None, list[object]] = {}
        for variant, answers in enumerate(self.wrong.values()):
            if at in answers:
                groups.setdefault(answers[at], [answers[at]]).append(variant)
        return [self.inputs[at], self.answers[at], *groups.values()]

    def save(self, path: Path) -> None:
        """An input or a variant to a line, so that two suites can be compared."""
        parts = [
            f'"version":{VERSION}',
            f'"variants":[{_lines(map(_compact, self.wrong))}]',
            f'"inputs":[{_lines(_compact(self._row(at)) for at in range(len(self.inputs)))}]',
            f'"extra":[{_lines(map(_compact, self.extra))}]',
        ]
        path.write_text(f"{{{_lines(parts)}}}\n", encoding="utf-8", newline="\n")


def _compact(value: object) -> str:
    return json.dumps(value, separators=(",", ":"), ensure_ascii=False)


def _lines(items: Iterable[str]) -> str:
    return "\n" + ",\n".join(items) + "\n"
