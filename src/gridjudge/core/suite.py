"""A problem's mined inputs, with the right answers and those of every variant."""

import json
from dataclasses import asdict, dataclass
from pathlib import Path


@dataclass(frozen=True)
class Suite:
    """`wrong` maps a variant to the inputs that expose it, by index, and to its answer there (None if undefined).

    `inputs` are small and sorted by size. `extra` are larger ones that only mechanical mutants needed.
    """

    inputs: list[str]
    answers: list[str]
    wrong: dict[str, dict[int, str | None]]
    extra: list[str]

    @classmethod
    def load(cls, path: Path) -> "Suite":
        stored = json.loads(path.read_text(encoding="utf-8"))
        wrong = {name: {int(at): got for at, got in answers.items()} for name, answers in stored["wrong"].items()}
        return cls(stored["inputs"], stored["answers"], wrong, stored["extra"])

    def save(self, path: Path) -> None:
        compact = json.dumps(asdict(self), separators=(",", ":"))
        path.write_text(compact.replace("},", "},\n").replace('\\n",', '\\n",\n') + "\n", encoding="utf-8")
