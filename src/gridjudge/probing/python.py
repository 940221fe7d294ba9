"""Python: the syntax tree is given calls to the probe, which finds the variables on the stack."""

import ast
from collections.abc import Iterator
from pathlib import Path
from typing import Any

_PROBE = "__gridjudge__"


def probed(text: str, entry: str) -> Iterator[str]:
    """Nothing, if the learner's Python is newer than ours and the file uses what is new."""
    try:
        tree = _Marker().visit(ast.parse(text))
        futures = [at for at, node in enumerate(tree.body, 1) if getattr(node, "module", "") == "__future__"]
        start = max(futures, default=0)
        tree.body[start:start] = _opening()
        yield ast.unparse(ast.fix_missing_locations(tree))
    except (SyntaxError, RecursionError):
        return


def _opening() -> list[ast.stmt]:
    """The probe has names of its own. Its import of json stands outside, where a warm server sees and preloads it."""
    probe = Path(__file__).with_name("python_probe.py").read_text(encoding="utf-8")
    return ast.parse(
        f"import json as {_PROBE}\n"
        f"{_PROBE} = {{'__name__': 'probe'}}\n"
        f"exec({probe!r}, {_PROBE})\n"
        f"{_PROBE} = {_PROBE}['Probe'](globals())"
    ).body


def _call(method: str, number: int, *more: ast.expr) -> ast.Call:
    return ast.Call(ast.Attribute(ast.Name(_PROBE, ast.Load()), method, ast.Load()), [ast.Constant(number), *more], [])


def _has(node: ast.AST, *kinds: type) -> bool:
    return any(isinstance(inner, kinds) for inner in ast.walk(node))


def _only_names(assignment: ast.Assign) -> list[str]:
    """The names that it sets, or none if it also writes inside something."""
    if any(_has(target, ast.Subscript, ast.Attribute) for target in assignment.targets):
        return []
    return [node.id for target in assignment.targets for node in ast.walk(target) if isinstance(node, ast.Name)]


class _Marker(ast.NodeTransformer):
    def __init__(self) -> None:
        self._loops = 0

    def visit(self, node: ast.AST) -> Any:
        if isinstance(node, ast.expr):
            return node
        self.generic_visit(node)
        if isinstance(node, ast.For | ast.While) and not _has(node, ast.Yield, ast.YieldFrom):
            return self._loop(node)
        if isinstance(node, ast.Assign) and not _has(node, ast.Call, ast.NamedExpr) and (names := _only_names(node)):
            return [node, ast.Expr(_call("named", node.lineno, *map(ast.Constant, names)))]
        if isinstance(node, ast.Assign | ast.AugAssign | ast.Delete) or (
            isinstance(node, ast.Expr | ast.AnnAssign) and node.value and not self._is_docstring(node)
        ):
            return [node, ast.Expr(_call("at", node.lineno))]
        if isinstance(node, ast.If):
            node.test = self._passed(node.test)
        elif isinstance(node, ast.Return) and node.value:
            node.value = self._passed(node.value)
        return node

    def _loop(self, loop: ast.For | ast.While) -> list[ast.stmt]:
        self._loops += 1
        lines = loop.lineno, loop.end_lineno
        loop.body.insert(0, ast.Expr(_call("head", self._loops)))
        leaving: list[ast.stmt] = [ast.Expr(_call("leave", self._loops, *map(ast.Constant, lines)))]
        return [ast.Try([ast.Expr(_call("enter", self._loops)), loop], [], [], leaving)]

    @staticmethod
    def _is_docstring(node: ast.stmt) -> bool:
        return isinstance(node, ast.Expr) and isinstance(node.value, ast.Constant)

    @staticmethod
    def _passed(value: ast.expr) -> ast.expr:
        return _call("passed", value.lineno, value) if _has(value, ast.Call, ast.NamedExpr) else value
