"""Reads a learner's Python file without running it: `python_outline.py COPY ORIGINAL FUNCTION`.

It prints a syntax error, or what python_harness.py needs to know, as JSON. A file with tests of its own is compiled
without them, into COPY.code. Both run under the learner's interpreter, which may be PyPy or as old as 3.7, so they
import nothing of gridjudge.
"""

from __future__ import annotations

import ast
import builtins
import os
import sys

STATELESS = {
    *("__future__", "array", "bisect", "collections", "copy", "dataclasses", "enum", "functools", "heapq"),
    *("itertools", "math", "operator", "pprint", "queue", "re", "string", "time", "typing"),
}
SAFE_TO_PRELOAD = STATELESS | {"decimal", "fractions", "json", "numpy", "random"}
RENEWED_FOR_EACH_CASE = {"stdin", "stdout", "stderr", "getrecursionlimit", "setrecursionlimit", "exit", "maxsize"}
READING: tuple[list[str], ...] = ([], ["r"], ["rt"], ["rb"])
WAYS_OUT = {
    *("open", "exec", "eval", "compile", "breakpoint", "help"),
    *("getattr", "setattr", "delattr", "globals", "locals", "vars"),
}


def defines(tree: ast.Module, function: str) -> bool:
    stored = (node.id for node in ast.walk(tree) if isinstance(node, ast.Name) and isinstance(node.ctx, ast.Store))
    return function in stored or any(getattr(node, "name", "") == function for node in ast.walk(tree))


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
    """Whether this is a plain `open("any name")` or `open(0)`, which a sealed run serves from memory."""
    if not isinstance(call.func, ast.Name) or call.func.id != "open" or not call.args:
        return False
    file, *mode = (part.value if isinstance(part, ast.Constant) else None for part in call.args)
    encodings = [
        (one.arg, isinstance(one.value, ast.Constant) and str(one.value.value).lower()) for one in call.keywords
    ]
    return (file == 0 or isinstance(file, str)) and mode in READING and encodings in ([], [("encoding", "utf-8")])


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


def main(copy: str, path: str, function: str) -> int:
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
        tree, reads_at = ast.parse(text), 0
        if function and not defines(tree, function):
            print("no function")
            return 1
        if function:
            reads_at = without_own_tests(tree, function, path, copy + ".code")
    except (RecursionError, MemoryError):  # it compiles, so it is only too deep to look into
        return report(0, set(), sealed=False)
    nodes = list(ast.walk(tree))
    return report(reads_at, modules_in(nodes) & SAFE_TO_PRELOAD, is_sealed(nodes))


def without_own_tests(tree: ast.Module, function: str, path: str, target: str) -> int:
    import runpy

    trimming = runpy.run_path(os.path.join(os.path.dirname(__file__), "python_own_tests.py"))
    return int(trimming["compile_without_tests"](tree, function, path, target))


def report(reads_at: int, preload: set[str], sealed: bool) -> int:
    """The JSON is written by hand, since importing json would slow every check."""
    modules = " ".join(sorted(preload))
    print(f'\noutline: {{"reads_at": {reads_at}, "preload": "{modules}", "sealed": {int(sealed)}}}')
    return 0


if __name__ == "__main__":
    sys.exit(main(*sys.argv[1:]))
