"""Mechanical mutants of a right solution: a flipped comparison, an off-by-one, a swapped name, a dropped statement."""

import ast
import zlib
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from dataclasses import dataclass
from functools import cached_property
from types import CodeType

_OPERATORS: dict[type, tuple[type, ...]] = {
    ast.Lt: (ast.LtE, ast.Gt),
    ast.LtE: (ast.Lt, ast.GtE),
    ast.Gt: (ast.GtE, ast.Lt),
    ast.GtE: (ast.Gt, ast.LtE),
    ast.Eq: (ast.NotEq,),
    ast.NotEq: (ast.Eq,),
    ast.In: (ast.NotIn,),
    ast.NotIn: (ast.In,),
    ast.Is: (ast.IsNot,),
    ast.IsNot: (ast.Is,),
    ast.Add: (ast.Sub,),
    ast.Sub: (ast.Add,),
    ast.Mult: (ast.Add,),
    ast.FloorDiv: (ast.Mult,),
    ast.Mod: (ast.FloorDiv,),
    ast.And: (ast.Or,),
    ast.Or: (ast.And,),
}
_OPPOSITES = {"min": "max", "max": "min", "any": "all", "all": "any"}
_DROPPABLE = (ast.Assign, ast.AugAssign, ast.Expr, ast.Continue, ast.Break, ast.If)
_SWAPS_PER_NAME = 2
_Change = tuple[str, object]
"""A field of a node, and its new value."""


@dataclass(frozen=True, eq=False)
class Mutant:
    """One change to a tree that all the mutants share. `place` is the part of the source that it shows in."""

    tree: ast.Module
    node: ast.AST
    change: _Change
    place: ast.expr | ast.stmt

    @cached_property
    def code(self) -> CodeType:
        with self._made():
            return compile(self.tree, "mutant", "exec")

    @cached_property
    def summary(self) -> str:
        """Such as `12:8 a < b -> a <= b`."""
        before = ast.unparse(self.place).splitlines()[0]
        return f"{self.place.lineno}:{self.place.col_offset + 1} {before} -> {self._replacement}"

    @property
    def is_held_out(self) -> bool:
        """Mining never sees this half of the mutants, whatever its seed, so that they can score its suite."""
        return zlib.crc32(self.summary.encode()) % 2 == 1

    def applied_to(self, source: str) -> str:
        """The tree's source with this change. Comments, layout and line numbers stay, wherever they can."""
        place, lines = self.place, source.encode().splitlines(keepends=True)
        last = (place.end_lineno or place.lineno) - 1
        before = b"".join([*lines[: place.lineno - 1], lines[place.lineno - 1][: place.col_offset]]).decode()
        rest, after = lines[last][place.end_col_offset :].decode(), b"".join(lines[last + 1 :]).decode()
        lost_lines = "\n" * (last + 1 - place.lineno)
        with self._made():
            plain = ast.unparse(self.tree) + "\n"
        wanted = ast.dump(ast.parse(plain))
        for new in (self._replacement, f"({self._replacement})", f"else: {self._replacement}"):
            with suppress(SyntaxError):
                if ast.dump(ast.parse(text := before + new + rest + lost_lines + after)) == wanted:
                    return text
        return plain

    @property
    def _replacement(self) -> str:
        with self._made():
            return ast.unparse(self.node) if self.place is self.node else "pass"

    @contextmanager
    def _made(self) -> Iterator[None]:
        field, value = self.change
        original = getattr(self.node, field)
        setattr(self.node, field, value)
        try:
            yield
        finally:
            setattr(self.node, field, original)


def mutants_of(tree: ast.Module) -> list[Mutant]:
    names = [node for node in ast.walk(tree) if isinstance(node, ast.Name)]
    variables = {name.id for name in names if isinstance(name.ctx, ast.Store)}
    variables.update(node.arg for node in ast.walk(tree) if isinstance(node, ast.arg))
    uses = [name for name in names if name.id in variables]
    mutants = []
    for node in ast.walk(tree):
        if isinstance(node, ast.expr | ast.stmt):
            mutants += [Mutant(tree, node, change, node) for change in _changes(node, uses)]
        mutants += [Mutant(tree, node, change, dropped) for change, dropped in _drops(node)]
    # Without the statement that binds its name, a `nonlocal` does not compile.
    has_nonlocal = any(isinstance(node, ast.Nonlocal) for node in ast.walk(tree))
    return list(filter(_compiles, mutants)) if has_nonlocal else mutants


def _compiles(mutant: Mutant) -> bool:
    try:
        return bool(mutant.code)
    except SyntaxError:
        return False


def _changes(node: ast.AST, uses: list[ast.Name]) -> Iterator[_Change]:
    if isinstance(node, ast.Compare):
        for at, operator in enumerate(node.ops):
            for other in _OPERATORS.get(type(operator), ()):
                yield "ops", [*node.ops[:at], other(), *node.ops[at + 1 :]]
    if isinstance(node, ast.BinOp | ast.AugAssign | ast.BoolOp):
        yield from (("op", other()) for other in _OPERATORS.get(type(node.op), ()))
    if isinstance(node, ast.BoolOp):
        for at, condition in enumerate(node.values):
            neutral = ast.copy_location(ast.Constant(isinstance(node.op, ast.And)), condition)
            yield "values", [*node.values[:at], neutral, *node.values[at + 1 :]]
    if isinstance(node, ast.Constant) and isinstance(node.value, int):
        others = [not node.value] if isinstance(node.value, bool) else [node.value - 1, node.value + 1]
        yield from (("value", value) for value in others)
    if isinstance(node, ast.Name) and isinstance(node.ctx, ast.Load):
        yield from (("id", name) for name in _mistaken_for(node, uses))


def _drops(node: ast.AST) -> Iterator[tuple[_Change, ast.stmt]]:
    for field in ("body", "orelse"):
        statements = getattr(node, field, None)
        for at, statement in enumerate(statements if isinstance(statements, list) else ()):
            is_docstring = isinstance(statement, ast.Expr) and isinstance(statement.value, ast.Constant)
            if isinstance(statement, _DROPPABLE) and not is_docstring:
                assert statements is not None
                nothing = ast.copy_location(ast.Pass(), statement)
                yield (field, [*statements[:at], nothing, *statements[at + 1 :]]), statement


def _mistaken_for(name: ast.Name, uses: list[ast.Name]) -> list[str]:
    """The nearest variables of about the same length within two lines: the ones that a hand slips to."""
    if name not in uses:
        return [_OPPOSITES[name.id]] if name.id in _OPPOSITES else []
    near = [use for use in uses if abs(use.lineno - name.lineno) <= 2 and abs(len(use.id) - len(name.id)) <= 2]
    near.sort(key=lambda use: (abs(use.lineno - name.lineno), abs(use.col_offset - name.col_offset)))
    return list(dict.fromkeys(use.id for use in near if use.id != name.id))[:_SWAPS_PER_NAME]
