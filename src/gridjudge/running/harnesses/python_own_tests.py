"""Takes a function's own tests out of its file, for python_outline.py. They could leave state behind, or raise."""

from __future__ import annotations

import ast
import marshal

DEFINITIONS = (ast.FunctionDef, ast.AsyncFunctionDef, ast.ClassDef)
SCOPES = (*DEFINITIONS, ast.Lambda, ast.ListComp, ast.SetComp, ast.DictComp, ast.GeneratorExp)
OF_TESTING = {"input", "stdin", "open", "exit", "quit", "unittest", "pytest", "doctest"}


def made_by(node: ast.AST) -> set[str]:
    """The names that it binds in the scope where it stands."""
    if isinstance(node, SCOPES):
        return {node.name} if isinstance(node, DEFINITIONS) else set()
    if isinstance(node, ast.Name):
        return {node.id} if isinstance(node.ctx, ast.Store) else set()
    if isinstance(node, (ast.arg, ast.alias)):
        return {node.arg if isinstance(node, ast.arg) else node.asname or node.name.partition(".")[0]}
    return {name for child in ast.iter_child_nodes(node) for name in made_by(child)}


def declared_global(node: ast.AST) -> set[str]:
    return {name for inner in ast.walk(node) if isinstance(inner, ast.Global) for name in inner.names}


def used_by(node: ast.AST, function: str) -> set[str]:
    """The names that it takes from outside, and the few attributes that tell of a test."""
    if isinstance(node, ast.Name):
        return {node.id}
    children = list(ast.iter_child_nodes(node))
    used = {name for child in children for name in used_by(child, function)}
    if isinstance(node, ast.Attribute) and node.attr in (function, "stdin", "exit"):
        is_of_sys = isinstance(node.value, ast.Name) and node.value.id == "sys"
        return used | {node.attr} if is_of_sys or node.attr != "exit" else used
    if isinstance(node, SCOPES):
        return used - ({name for child in children for name in made_by(child)} - declared_global(node))
    return used


class OwnTests:
    """A test calls the function, reads input, opens a file, exits or runs a test framework.

    Whatever uses a test's results is only tried, and so is a test that alone makes something that the function needs.
    """

    def __init__(self, tree: ast.Module, function: str) -> None:
        self.tree, self.function, self.is_changed = tree, function, False
        self.reads_at = 0
        """The first line at which it surely reads input, which no judge gives to a function."""
        self.inside: dict[str, set[str]] = {}
        for statement in tree.body:
            if isinstance(statement, DEFINITIONS) or function in made_by(statement):
                self.inside.update(dict.fromkeys(made_by(statement), used_by(statement, function)))

    def remove(self) -> None:
        statements = [part for statement in self.tree.body for part in self.parts_of(statement)]
        tests = set(filter(self.is_test, statements))
        present = {name for one in statements if one not in tests for name in made_by(one) | declared_global(one)}
        needed = self.reached({self.function}) - present
        doubtful: set[str] = set()
        self.tree.body = []
        for statement in statements:
            is_definition = isinstance(statement, DEFINITIONS) or self.function in made_by(statement)
            if statement in tests or (not is_definition and self.reach(statement) & doubtful):
                self.is_changed = True
                doubtful |= made_by(statement)
                self.note_reading(statement)
                if statement not in tests or made_by(statement) & needed:
                    self.tree.body.append(tried(statement))
            else:
                self.tree.body.append(statement)

    def is_test(self, statement: ast.stmt) -> bool:
        if isinstance(statement, DEFINITIONS) or self.function in made_by(statement):
            return False
        return bool(self.reach(statement) & ({self.function} | OF_TESTING.difference(self.inside) | {"stdin"}))

    def parts_of(self, statement: ast.stmt) -> list[ast.stmt]:
        """`input, INF = sys.stdin.readline, 10**9` is a test only in part."""
        if not (isinstance(statement, ast.Assign) and self.is_test(statement) and len(statement.targets) == 1):
            return [statement]
        targets, values = (getattr(side, "elts", ()) for side in (statement.targets[0], statement.value))
        if not 0 < len(targets) == len(values) or any(isinstance(one, ast.Starred) for one in (*targets, *values)):
            return [statement]
        return [ast.copy_location(ast.Assign([one], values[at]), statement) for at, one in enumerate(targets)]

    def note_reading(self, statement: ast.stmt) -> None:
        calls = (node.func for node in ast.walk(statement) if isinstance(node, ast.Call))
        is_sure = isinstance(statement, (ast.Assign, ast.Expr)) and not self.reads_at
        if is_sure and any(used_by(call, self.function) & {"input", "stdin", "open"} for call in calls):
            self.reads_at = statement.lineno

    def reach(self, statement: ast.stmt) -> set[str]:
        return self.reached(used_by(statement, self.function))

    def reached(self, names: set[str]) -> set[str]:
        """These names, and all that the functions and classes among them use."""
        more = {inner for name in names for inner in self.inside.get(name, ())} - names
        return self.reached(names | more) if more else names


def tried(statement: ast.stmt) -> ast.stmt:
    attempt = ast.Try([statement], [ast.ExceptHandler(None, None, [ast.Pass()])], [], [])
    return ast.fix_missing_locations(ast.copy_location(attempt, statement))


def compile_without_tests(tree: ast.Module, function: str, path: str, target: str) -> int:
    """Trim the tree, and write its code if that changed it. Returns the line at which a test reads input, or 0."""
    tests = OwnTests(tree, function)
    tests.remove()
    if tests.is_changed:
        code = compile(tree, path, "exec", dont_inherit=True)
        with open(target, "wb") as file:
            marshal.dump(code, file)
    return tests.reads_at
