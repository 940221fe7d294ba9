"""The installed commands, as whole processes."""

import subprocess
import sys
from collections.abc import Sequence
from pathlib import Path

EXAMPLES = Path(__file__).parent.parent / "examples"
GRIDJUDGE, OJ = (str(Path(sys.executable).with_name(name)) for name in ("gridjudge", "oj"))


def call(command: Sequence[object], given: str = "", folder: str | None = None) -> str:
    return subprocess.run(
        list(map(str, command)), input=given, cwd=folder, capture_output=True, text=True, check=True
    ).stdout
