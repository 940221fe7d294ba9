"""Mechanical mutants of a right solution: a flipped comparison, an off-by-one, a swapped name, a dropped statement."""

import ast
import copy
import signal
from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass
from functools import cached_property
from random import Random
from types import CodeType
from typing import Any, NamedTuple

from gridjudge.core.problem import Problem

VARIED_INPUTS = 20_000
_OPERATORS: dict[type, tuple[type, ...]] = {
    ast.Lt: (ast.LtE, ast.Gt),
    ast.LtE: (ast.Lt, ast.GtE),
    ast.Gt: (ast.GtE, ast.Lt),
    ast.GtE: (ast.Gt, ast.LtE),
    ast.Eq: (ast.NotEq,),
    ast.NotEq: (ast.Eq,),
    ast.In: (ast.NotIn,),
    ast.NotIn: (ast.In,),
    ast.Add: (ast.Sub,),
    ast.Sub: (ast.Add,),
    ast.And: (ast.Or,),
    ast.Or: (ast.And,),
}
_DROPPABLE = (ast.Assign, ast.AugAssign, ast.Expr, ast.Continue, ast.Break, ast.If)
_SWAPS_PER_NAME = 2
_CPU_SECONDS = 2.0


class Test(NamedTuple):
    case: Any
    text: str
    answer: str

    @classmethod
    def of(cls, problem: Problem[Any], case: Any) -> "Test":
        return cls(case, problem.write(case), problem.expected(case))


@dataclass(frozen=True)
class Mutant:
    source: str

    @cached_property
    def code(self) -> CodeType:
        return compile(self.source, "mutant", "exec")

    def fails(self, problem: Problem[Any], test: Test) -> bool:
        """It runs in this process, for speed: the programs are our own, and keep no state outside their globals."""
        printed: list[object] = []
        names: dict[str, Any] = {"input": iter(test.text.split("\n")).__next__, "print": printed.append}
        signal.signal(signal.SIGVTALRM, _out_of_time)
        signal.setitimer(signal.ITIMER_VIRTUAL, min(_CPU_SECONDS, 0.2 + len(test.text) / 300))
        try:
            exec(self.code, names)
            if problem.function:
                printed = [names[problem.function](*problem.arguments(test.case))]
        except Exception:
            return True
        finally:
            signal.setitimer(signal.ITIMER_VIRTUAL, 0)
        return list(map(str, printed)) != [test.answer]

    def first_failure(self, problem: Problem[Any], tests: Iterable[Test]) -> Test | None:
        return next((test for test in tests if self.fails(problem, test)), None)


def _out_of_time(*_: object) -> None:
    raise TimeoutError


def varied_tests(problem: Problem[Any], seed: int) -> list[Test]:
    """Inputs of every size, most of them small, since those are where special cases come up."""
    random = Random(seed)
    return [Test.of(problem, problem.generate(random, random.random() ** 3)) for _ in range(VARIED_INPUTS)]


def mutants_of(source: str, seed: int) -> list[Mutant]:
    tree = ast.parse(source)
    random = Random(seed)
    sources = []
    for index, node in enumerate(ast.walk(tree)):
        for change in _changes(node, tree, random):
            mutated = copy.deepcopy(tree)
            change(list(ast.walk(mutated))[index])
            sources.append(ast.unparse(ast.fix_missing_locations(mutated)))
    return [Mutant(text) for text in dict.fromkeys(sources) if text != ast.unparse(tree)]


def _setting(field: str, value: object) -> Callable[[ast.AST], None]:
    return lambda node: setattr(node, field, value)


def _changes(node: ast.AST, tree: ast.Module, random: Random) -> Iterator[Callable[[ast.AST], None]]:
    if isinstance(node, ast.Compare):
        for at, operator in enumerate(node.ops):
            for other in _OPERATORS.get(type(operator), ()):
                yield _setting("ops", [*node.ops[:at], other(), *node.ops[at + 1 :]])
    if isinstance(node, ast.BinOp | ast.AugAssign | ast.BoolOp):
        yield from (_setting("op", other()) for other in _OPERATORS.get(type(node.op), ()))
    if isinstance(node, ast.Constant) and type(node.value) is int:
        yield from (_setting("value", node.value + step) for step in (-1, 1))
    if isinstance(node, ast.Name) and isinstance(node.ctx, ast.Load):
        others = _names_near(node, tree)
        yield from (_setting("id", name) for name in random.sample(others, min(len(others), _SWAPS_PER_NAME)))
    if isinstance(body := getattr(node, "body", None), list):
        for at, statement in enumerate(body):
            if isinstance(statement, _DROPPABLE):
                yield _setting("body", [*body[:at], ast.Pass(), *body[at + 1 :]])


def _names_near(name: ast.Name, tree: ast.Module) -> list[str]:
    """Variables of about the same length used within two lines: the ones that a hand slips to."""
    names = [node for node in ast.walk(tree) if isinstance(node, ast.Name)]
    variables = {node.id for node in names if isinstance(node.ctx, ast.Store)}
    near = {node.id for node in names if abs(node.lineno - name.lineno) <= 2 and abs(len(node.id) - len(name.id)) <= 2}
    return sorted(near & variables - {name.id}) if name.id in variables else []
