"""Python needs no edits: the probe runs the solution under the interpreter's own tracing."""

from pathlib import Path


def probed(text: str) -> list[str]:
    probe = Path(__file__).with_name("python_probe.py").read_text(encoding="utf-8")
    return [f"{probe}\nProbe().run({text!r})\n"]
