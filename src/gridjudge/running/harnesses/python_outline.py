"""Reads a learner's Python file without running it: `python_outline.py COPY FUNCTION`.

It prints a syntax error, or what python_harness.py needs to know, as JSON. Both run under the learner's interpreter,
which may be PyPy or as old as 3.7, so they import nothing of gridjudge.
"""

from __future__ import annotations

import ast
import builtins
import sys

DEFINITIONS = (ast.FunctionDef, ast.AsyncFunctionDef, ast.ClassDef, ast.Import, ast.ImportFrom)
STATELESS = {
    *("__future__", "array", "bisect", "collections", "copy", "dataclasses", "enum", "functools", "heapq"),
    *("itertools", "math", "operator", "pprint", "queue", "re", "string", "time", "typing"),
}
SAFE_TO_PRELOAD = STATELESS | {"decimal", "fractions", "json", "numpy", "random"}
RENEWED_FOR_EACH_CASE = {"stdin", "stdout", "stderr", "getrecursionlimit", "setrecursionlimit", "exit", "maxsize"}
INPUT_FILES = (0, "/dev/stdin", "input.txt", "./input.txt")
READING: tuple[list[str], ...] = ([], ["r"], ["rt"], ["rb"])
WAYS_OUT = {
    *("open", "exec", "eval", "compile", "breakpoint", "help"),
    *("getattr", "setattr", "delattr", "globals", "locals", "vars"),
}


def names_in(node: ast.AST, context: type) -> set[str]:
    names = {inner.id for inner in ast.walk(node) if isinstance(inner, ast.Name) and isinstance(inner.ctx, context)}
    if context is ast.Load:
        names |= {inner.attr for inner in ast.walk(node) if isinstance(inner, ast.Attribute)}
    return names


def own_tests(tree: ast.Module, function: str) -> list[int]:
    """The top-level statements that call the function, read input, run tests, exit, or use what those made."""
    tainted = {function, "input", "stdin", "open", "exit", "quit", "unittest", "pytest", "doctest"}
    tests = []
    for index, statement in enumerate(tree.body):
        # A definition is only a test if it calls something tainted: its own locals may have any name.
        calls = [node.func for node in ast.walk(statement) if isinstance(node, ast.Call)]
        parts = calls if isinstance(statement, DEFINITIONS) else [statement]
        is_test = any(names_in(part, ast.Load) & tainted for part in parts)
        made = names_in(statement, ast.Store)
        if is_test and isinstance(statement, (ast.FunctionDef, ast.ClassDef)):
            tainted.add(statement.name)
        if isinstance(statement, DEFINITIONS) or not is_test or function in made:
            tainted -= set() if isinstance(statement, DEFINITIONS) else made - {function, "input"}
        else:
            tests.append(index)
            tainted |= made
    return tests


def defines(tree: ast.Module, function: str) -> bool:
    return function in names_in(tree, ast.Store) or any(
        getattr(node, "name", "") == function for node in ast.walk(tree)
    )


def modules_in(nodes: list[ast.AST]) -> set[str]:
    plain = {alias.name for node in nodes if isinstance(node, ast.Import) for alias in node.names}
    return plain | {"." * node.level + (node.module or "") for node in nodes if isinstance(node, ast.ImportFrom)}


def is_sealed(nodes: list[ast.AST]) -> bool:
    """Whether a run can leave nothing behind: no file, no process, and no change to what an interpreter shares.

    In doubt the answer is no, which only costs time.
    """
    if not modules_in(nodes) <= STATELESS | {"sys"} or any(map(reaches_inside, nodes)):
        return False
    origins = origins_of_names(nodes)
    served = {node.func for node in nodes if isinstance(node, ast.Call) and opens_the_input(node)}
    attribute_of = {node.value: node for node in nodes if isinstance(node, ast.Attribute)}
    only_used = {part for node in nodes for part in parts_only_used(node)}

    def is_harmless(node: ast.Name, module: str, name: str) -> bool:
        if name:
            return may_borrow(module, name, node in only_used) or (module == "builtins" and node in served)
        attribute = attribute_of.get(node)
        if attribute is None:  # the module itself is handed on
            return False
        is_replaced = not isinstance(attribute.ctx, ast.Load) and (module, attribute.attr) != ("sys", "stdin")
        return not is_replaced and may_borrow(module, attribute.attr, attribute in only_used)

    uses = [node for node in nodes if isinstance(node, ast.Name) and isinstance(node.ctx, ast.Load)]
    return all(is_harmless(node, *origin) for node in uses for origin in origins.get(node.id, ()))


def opens_the_input(call: ast.Call) -> bool:
    """Whether this is a plain `open("input.txt")` or `open(0)`, which a sealed run serves from memory."""
    if not isinstance(call.func, ast.Name) or call.func.id != "open" or not call.args:
        return False
    file, *mode = (part.value if isinstance(part, ast.Constant) else None for part in call.args)
    encodings = [
        (one.arg, isinstance(one.value, ast.Constant) and str(one.value.value).lower()) for one in call.keywords
    ]
    return file in INPUT_FILES and mode in READING and encodings in ([], [("encoding", "utf-8")])


def reaches_inside(node: ast.AST) -> bool:
    """Whether this gets at the interpreter's own parts, or depends on when an object is freed."""
    if isinstance(node, ast.Call):
        return isinstance(node.func, ast.Name) and node.func.id == "type"
    if isinstance(node, ast.FunctionDef):
        return node.name == "__del__"
    name = node.id if isinstance(node, ast.Name) else node.attr if isinstance(node, ast.Attribute) else ""
    return name == "fileno" or (name[:2] == name[-2:] == "__" and name not in ("__", "__name__", "__init__"))


def origins_of_names(nodes: list[ast.AST]) -> dict[str, list[tuple[str, str]]]:
    """All that a borrowed name may stand for: a module and a name in it, which is empty for the module itself."""
    origins = {name: [("builtins", name)] for name in vars(builtins) if name != "__name__"}
    for node in nodes:
        if isinstance(node, ast.Import):
            for alias in node.names:
                origins.setdefault(alias.asname or alias.name, []).append((alias.name, ""))
        elif isinstance(node, ast.ImportFrom) and node.module:
            for alias in node.names:
                for name in dir(__import__(node.module)) if alias.name == "*" else [alias.name]:
                    if alias.name != "*" or not name.startswith("_"):
                        origins.setdefault(alias.asname or name, []).append((node.module, name))
    return origins


def parts_only_used(node: ast.AST) -> list[ast.AST]:
    """The parts that are called, derived from or named as a type, so that the program gets no hold on them."""
    annotations = filter(None, (getattr(node, "annotation", None), getattr(node, "returns", None)))
    parts = [inner for annotation in annotations for inner in ast.walk(annotation)]
    parts += [*getattr(node, "decorator_list", ()), *getattr(node, "bases", ())]
    return [*parts, node.func] if isinstance(node, ast.Call) else parts


def may_borrow(module: str, name: str, only_used: bool) -> bool:
    if module == "sys":
        return name in RENEWED_FOR_EACH_CASE
    if name.startswith("_") or (module == "builtins" and name in WAYS_OUT):
        return False
    return only_used or is_unchangeable(getattr(__import__(module), name, None))


def is_unchangeable(thing: object) -> bool:
    try:
        thing.gridjudge = None  # type: ignore[attr-defined]
    except (AttributeError, TypeError):
        return not isinstance(thing, (dict, list, set))
    return False


def main(copy: str, function: str) -> int:
    with open(copy, encoding="utf-8") as file:
        text = file.read()
    try:
        compile(text, "solution.py", "exec", dont_inherit=True)
    except (SyntaxError, ValueError, RecursionError, MemoryError) as error:
        line = getattr(error, "lineno", None) or 1
        version = "Python {}.{}".format(*sys.version_info)
        said = f"solution.py:{line}: {type(error).__name__}: {getattr(error, 'msg', error)} ({version})"
        sys.stdout.buffer.write(said.encode("utf-8", "replace"))
        return 1
    try:
        tree = ast.parse(text)
    except (RecursionError, MemoryError):  # it compiles, so it is only too deep to look into
        return report([], set(), sealed=False)
    if function and not defines(tree, function):
        print("no function")
        return 1
    tests = own_tests(tree, function) if function else []
    nodes = [node for index, statement in enumerate(tree.body) if index not in tests for node in ast.walk(statement)]
    return report(tests, modules_in(nodes) & SAFE_TO_PRELOAD, is_sealed(nodes))


def report(tests: list[int], preload: set[str], sealed: bool) -> int:
    """The JSON is written by hand, since importing json would slow every check."""
    modules = " ".join(sorted(preload))
    print(f'\noutline: {{"tests": {tests}, "preload": "{modules}", "sealed": {int(sealed)}}}')
    return 0


if __name__ == "__main__":
    sys.exit(main(*sys.argv[1:]))
