"""Runs under the learner's interpreter, so it imports nothing of gridjudge."""

from __future__ import annotations

import json
import math
import sys
import threading
from collections import deque
from types import FrameType
from typing import Any

FILE = "<solution>"
DEEPEST = 6
MOST_ITEMS = 2000


def members(value: Any) -> dict[str, Any]:
    """What is directly inside a value. A dictionary's (row, column) keys become two levels."""
    if isinstance(value, dict):
        found: dict[Any, Any] = {}
        for key, item in value.items():
            if isinstance(key, tuple) and len(key) == 2:
                found.setdefault(str(key[0]), {})[key[1]] = item
            elif isinstance(key, (int, str)):
                found[str(key) if str(key).isdigit() else repr(key)] = item
        return found
    if isinstance(value, (list, tuple, deque, set, frozenset)):
        return {str(at): item for at, item in zip(range(MOST_ITEMS), value)}  # noqa: B905 (older Pythons)
    if hasattr(value, "tolist"):
        return members(value.tolist())
    owner = value if isinstance(value, type) else type(value)
    if owner.__module__ != "__main__":
        return {}
    names = getattr(value, "__dict__", None) or getattr(owner, "__slots__", ())
    return {f".{name}": getattr(value, name, None) for name in names if not name.startswith("__")}


def as_tree(value: Any, path: list[str], above: tuple[int, ...] = ()) -> Any:
    if isinstance(value, int) or (isinstance(value, float) and value.is_integer()):
        return int(value)
    if isinstance(value, float):
        return value if math.isfinite(value) else None
    if len(above) >= DEEPEST or id(value) in above:
        return None
    inside = members(value)
    steps = path[:1] if path else inside
    return {step: as_tree(inside.get(step), path[1:], (*above, id(value))) for step in steps} or None


class Probe:
    def __init__(self) -> None:
        with open("../request", encoding="utf-8") as request:
            self.path = request.read().split("\n")[1:-1]
        self.names: dict[str, Any] = {"__name__": "__main__", "__file__": sys.argv[0]}
        self.frames: dict[str, FrameType] = {}
        self.records: list[tuple[int, Any]] = []
        self.line = 0

    def run(self, text: str) -> None:
        code = compile(text, FILE, "exec", dont_inherit=True)
        threading.settrace(self.on_call)
        sys.settrace(self.on_call)
        try:
            exec(code, self.names)
            for thread in threading.enumerate():
                if thread is not threading.current_thread() and not thread.daemon:
                    thread.join()
        finally:
            sys.settrace(None)
            self.look()
            with open("../collected", "w", encoding="utf-8") as collected:
                collected.writelines(json.dumps(record) + "\n" for record in self.records)

    def on_call(self, frame: FrameType, event: str, argument: Any) -> Any:
        if frame.f_code.co_filename != FILE:
            return None
        if frame.f_code.co_name.isidentifier():
            self.frames[frame.f_code.co_name] = frame  # a frame that is held on to keeps its last locals
        return self.on_line if self.path else None

    def on_line(self, frame: FrameType, event: str, argument: Any) -> Any:
        self.look()
        running = frame.f_back if event == "return" else frame
        if running and running.f_code.co_filename == FILE:
            self.line = running.f_lineno
        return self.on_line

    def look(self) -> None:
        if self.path:
            function, _, name = self.path[0].rpartition(":")
            scope = self.frames[function].f_locals if function in self.frames else {} if function else self.names
            found = {self.path[0]: as_tree(scope.get(name), self.path[1:])}
        else:
            variables = {name: value for name, value in self.names.items() if not name.startswith("__")}
            for function, frame in self.frames.items():
                variables.update({f"{function}:{name}": value for name, value in frame.f_locals.items()})
            found = {name: as_tree(value, []) for name, value in variables.items() if not isinstance(value, int)}
        if not self.records or self.records[-1][1] != found:
            self.records.append((self.line, found))
