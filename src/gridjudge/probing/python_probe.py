"""Runs under the learner's interpreter, so it imports nothing of gridjudge. `probing/__init__.py` has the protocol."""

from __future__ import annotations

import json
import marshal
import sys
from collections import deque
from itertools import islice

TYPE_CHECKING = False  # importing typing would slow every run
if TYPE_CHECKING:
    from types import FrameType
    from typing import Any

DEEPEST = 6
MOST_ITEMS = 2000
COLLECTIONS = (list, tuple, deque, set, frozenset)


class Describer:
    """Turns values into JSON's numbers, lists and objects."""

    def __init__(self, module: str, reach: int) -> None:
        self.module, self.reach = module, reach

    def tree(self, value: Any, above: tuple[int, ...] = ()) -> Any:
        if isinstance(value, int):
            return int(value)
        if isinstance(value, float):
            return int(value) if value.is_integer() else value if abs(value) < float("inf") else None
        if isinstance(value, str) and len(above) == 1 and 1 < len(value) <= self.reach:  # a row of a board
            return list(map(self.tree, value))
        if isinstance(value, str):
            return None if len(value) != 1 else int(value) if value.isdecimal() else ord(value)
        if len(above) >= DEEPEST or id(value) in above:
            return None
        above = (*above, id(value))
        if isinstance(value, COLLECTIONS):
            return [item if type(item) is int else self.tree(item, above) for item in self.items(value)]
        if isinstance(value, dict):
            return self.entries(value, above)
        if type(value).__module__ in ("numpy", "array") and hasattr(value, "tolist"):
            return self.tree(value.tolist(), above[:-1])
        return {name: self.tree(member, above) for name, member in self.members(value).items()} or None

    def items(self, items: Any) -> Any:
        """A grid that is made for the largest input is cut down to this one."""
        is_grid = isinstance(items, list) and len(items) > 2 * self.reach and isinstance(items[0], list)
        if is_grid and len(items[0]) > 2 * self.reach:
            return [row[: self.reach] if isinstance(row, list) else row for row in items[: self.reach]]
        return islice(items, MOST_ITEMS)

    def entries(self, mapping: dict[Any, Any], above: tuple[int, ...]) -> dict[str, Any]:
        """A key such as (row, column) becomes a level for each of its parts."""
        found: dict[str, Any] = {}
        for key, item in islice(mapping.items(), MOST_ITEMS):
            parts = key if isinstance(key, tuple) else (key,)
            level: Any = found
            if parts and all(isinstance(part, (int, str)) for part in parts):
                for part in parts[:-1]:
                    level = level.setdefault(repr(part), {}) if isinstance(level, dict) else None
                if isinstance(level, dict):
                    level[repr(parts[-1])] = self.tree(item, above)
        return found

    def members(self, value: Any) -> dict[str, Any]:
        owner = value if isinstance(value, type) else type(value)
        if owner.__module__ != self.module:
            return {}
        names = getattr(value, "__dict__", None) or getattr(owner, "__slots__", ())
        return {f".{name}": getattr(value, name, None) for name in names if not name.startswith("__")}


class Probe:
    def __init__(self, names: dict[str, Any]) -> None:
        with open("../request", encoding="utf-8") as request:
            numbers, *self.followed = request.read().splitlines()
        reach, self.budget, self.most_rounds, self.first, self.last, self.nesting, *self.clock = map(
            int, numbers.split()
        )
        self.names, self.describer = names, Describer(names["__name__"], reach)
        self.roots = {name.partition(".")[0] for name in self.followed}
        self.bare_roots = {root.rpartition(":")[2] for root in self.roots}
        self.depth = self.clock_depth = self.round = 0
        self.closely = self.first == 0
        self.rounds: dict[int, int] = {}
        self.budget_at_entry: dict[int, int] = {}
        self.exits: dict[int, int] = {}
        self.seen: dict[str, Any] = {}
        self.records: list[str] = []

    def enter(self, loop: int) -> None:
        self.depth += 1
        self.budget_at_entry[loop] = self.budget

    def head(self, loop: int) -> None:
        self.budget -= 1
        if self.budget < 0:
            raise SystemExit(1)
        if loop in self.clock:
            self.round += 1
            self.clock_depth, self.closely = self.depth, self.first <= self.round <= self.last
            self.tick("head", loop)
        elif self.closely:
            self.at(0)
        else:
            self.rounds[loop] = self.rounds.get(loop, 0) + 1

    def leave(self, loop: int, first_line: int, last_line: int) -> None:
        self.depth -= 1
        if self.budget < 0:
            self.records.append(f'["stuck",{first_line},[{last_line},{self.budget_at_entry[loop] - self.budget}]]\n')
            self.save()
        if loop in self.clock:
            self.closely = False
            self.tick("exit", loop)
        elif self.clock[0]:
            self.at(0)
        else:
            self.count(loop)

    def at(self, line: int) -> None:
        if self.closely and self.depth - self.clock_depth <= self.nesting:
            self.look("line", line)

    def named(self, line: int, *names: str) -> None:
        """After a statement that only gives values to these names."""
        if self.closely and not self.bare_roots.isdisjoint(names):
            self.at(line)

    def passed(self, line: int, value: Any) -> Any:
        self.at(line)
        return value

    def count(self, loop: int) -> None:
        self.exits[loop] = self.exits.get(loop, 0) + 1
        if self.exits[loop] <= 2:
            work = self.budget_at_entry[loop] - self.budget
            self.records.append(f'["ran",{loop},[{self.rounds.get(loop, 0)},{work}]]\n')
        if not self.depth:
            self.save()

    def tick(self, kind: str, loop: int) -> None:
        if self.round <= self.most_rounds:
            self.look(kind, loop)
            self.save()

    def save(self) -> None:
        with open("../collected", "a", encoding="utf-8") as collected:
            collected.writelines(self.records)
        self.records.clear()

    def look(self, kind: str, number: int) -> None:
        changed = {}
        for name, value in self.variables().items():
            try:
                mark = marshal.dumps(value, 2)  # far quicker than a tree, but only for built-in types
            except ValueError:
                mark = self.describer.tree(value)
            if mark != self.seen.get(name):
                self.seen[name] = mark
                changed[name] = self.describer.tree(value) if isinstance(mark, bytes) else mark
        if changed or kind != "line":
            self.records.append(json.dumps([kind, number, changed], separators=(",", ":")) + "\n")

    def variables(self) -> dict[str, Any]:
        """An object of the learner's own class counts as one variable for each member, under its outermost name."""
        found: dict[str, Any] = {}
        objects = set()
        for prefix, scope in self.scopes().items():
            for name in [name for name in self.bare_roots if name in scope] if self.roots else list(scope):
                label, value = prefix + name, scope[name]
                if (self.roots and label not in self.roots) or name.startswith("__"):
                    continue
                if type(value).__module__ != self.describer.module or isinstance(value, (dict, int, *COLLECTIONS)):
                    found[label] = value if isinstance(value, type) or not callable(value) else None
                elif name != "self" or id(value) not in objects:
                    objects.add(id(value))
                    found.update((label + member, held) for member, held in self.describer.members(value).items())
        return {name: found[name] for name in self.followed if name in found} if self.followed else found

    def scopes(self) -> dict[str, Any]:
        """The globals, then the running functions from the outermost. Of a recursive one, only its first call."""
        frames = []
        frame: FrameType | None = sys._getframe()
        while frame:
            if frame.f_globals is self.names and frame.f_code.co_name.isidentifier():
                frames.append(frame)
            frame = frame.f_back
        scopes: dict[str, Any] = {"": self.names}
        for running in reversed(frames):
            scopes.setdefault(f"{running.f_code.co_name}:", running.f_locals)
        return scopes
