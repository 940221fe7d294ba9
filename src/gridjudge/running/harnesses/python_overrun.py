"""Finds the subscript behind an IndexError. It runs under the learner's interpreter, and only after such a crash."""

from __future__ import annotations

import ast
from types import FrameType
from typing import Any

# Evaluating these again changes nothing.
HARMLESS = (
    ast.Name,
    ast.Constant,
    ast.Subscript,
    ast.Attribute,
    ast.BinOp,
    ast.UnaryOp,
    ast.Load,
    ast.operator,
    ast.USub,
)
COMPREHENSIONS = (ast.ListComp, ast.SetComp, ast.DictComp, ast.GeneratorExp)


def overrun(source: str, frame: FrameType, line: int) -> str:
    """`overrun LENGTH INDEX HAS_ROWS WRITES ARRAY`, or nothing unless the line has just one way to overrun."""
    tree = ast.parse(source)
    # A comprehension's own variables are gone by now, and an outer one of the same name would mislead.
    if any(
        isinstance(node, COMPREHENSIONS) and node.lineno <= line <= (node.end_lineno or 0) for node in ast.walk(tree)
    ):
        return ""
    subscripts = [node for node in ast.walk(tree) if isinstance(node, ast.Subscript) and node.lineno == line]
    written = {id(part) for node in subscripts if isinstance(node.ctx, ast.Store) for part in containers_of(node)}
    found: dict[str, str] = {}
    for node in subscripts:
        array, index = value_of(node.value, frame), value_of(node.slice, frame)
        if isinstance(array, (list, tuple, str)) and type(index) is int and not -len(array) <= index < len(array):
            name, has_rows = ast.get_source_segment(source, node.value), bool(array) and isinstance(array[0], list)
            told = f"overrun {len(array)} {index} {has_rows:d} {id(node) in written:d} {name}"
            found.setdefault(f"{len(array)} {index}", told)
    return " ".join(found.popitem()[1].split()) if len(found) == 1 else ""


def containers_of(node: ast.expr) -> list[ast.expr]:
    return [node, *containers_of(node.value)] if isinstance(node, ast.Subscript) else []


def value_of(node: ast.expr, frame: FrameType) -> Any:
    if not all(isinstance(part, HARMLESS) for part in ast.walk(node)):
        return None
    try:
        return eval(compile(ast.Expression(node), "", "eval"), frame.f_globals, dict(frame.f_locals))
    except Exception:
        return None
