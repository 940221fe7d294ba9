"""Runs a learner's Python file: `python_harness.py COPY ORIGINAL FUNCTION compile|once|serve`.

It runs under the learner's interpreter, which may be PyPy or as old as 3.7, so it imports nothing of gridjudge.
"""

from __future__ import annotations

import ast
import atexit
import io
import os
import sys
from types import CodeType, ModuleType

TYPE_CHECKING = False  # importing typing would slow every run
if TYPE_CHECKING:
    from typing import Any

STACK_BYTES = 256 << 20
REPLY_BYTES = 24
DEFINITIONS = (ast.FunctionDef, ast.AsyncFunctionDef, ast.ClassDef, ast.Import, ast.ImportFrom)
SAFE_TO_PRELOAD = (
    "array bisect collections copy dataclasses decimal enum fractions functools heapq itertools json math numpy "
    "operator pprint queue random re string typing"
)


def names_in(node: ast.AST, context: type) -> set[str]:
    names = {inner.id for inner in ast.walk(node) if isinstance(inner, ast.Name) and isinstance(inner.ctx, context)}
    if context is ast.Load:
        names |= {inner.attr for inner in ast.walk(node) if isinstance(inner, ast.Attribute)}
    return names


def without_own_tests(tree: ast.Module, function: str) -> None:
    """Drop top-level statements that call the function, read input, run tests, exit, or use what those made."""
    tainted = {function, "input", "stdin", "open", "exit", "quit", "unittest", "pytest", "doctest"}
    kept = []
    for statement in tree.body:
        # A definition is only a test if it calls something tainted: its own locals may have any name.
        calls = [node.func for node in ast.walk(statement) if isinstance(node, ast.Call)]
        parts = calls if isinstance(statement, DEFINITIONS) else [statement]
        is_test = any(names_in(part, ast.Load) & tainted for part in parts)
        made = names_in(statement, ast.Store)
        if is_test and isinstance(statement, (ast.FunctionDef, ast.ClassDef)):
            tainted.add(statement.name)
        if isinstance(statement, DEFINITIONS) or not is_test or function in made:
            kept.append(statement)
            tainted -= set() if isinstance(statement, DEFINITIONS) else made - {function, "input"}
        else:
            tainted |= made
    tree.body = kept


def defines(tree: ast.Module, function: str) -> bool:
    return function in names_in(tree, ast.Store) or any(
        getattr(node, "name", "") == function for node in ast.walk(tree)
    )


def check_syntax(text: str, function: str) -> int:
    try:
        compile(text, "solution.py", "exec", dont_inherit=True)
    except (SyntaxError, ValueError, RecursionError, MemoryError) as error:
        line = getattr(error, "lineno", None) or 1
        version = "Python {}.{}".format(*sys.version_info)
        said = f"solution.py:{line}: {type(error).__name__}: {getattr(error, 'msg', error)} ({version})"
        sys.stdout.buffer.write(said.encode("utf-8", "replace"))
        return 1
    if function and not defines(ast.parse(text), function):
        print("no function")
        return 1
    return 0


def run_file(name: str) -> str:
    return os.path.join(os.environ["GRIDJUDGE_RUN"], name)


def as_answer(value: Any) -> str:
    value = value.tolist() if hasattr(value, "tolist") else value
    if isinstance(value, (list, tuple)):
        return ("\n" if any(isinstance(item, (list, tuple)) for item in value) else " ").join(map(as_answer, value))
    return str(int(value) if isinstance(value, float) and value.is_integer() else value)


def report_crash(error: BaseException, path: str) -> None:
    line, trace = "", error.__traceback__
    while trace:
        if trace.tb_frame.f_code.co_filename == path:
            line = str(trace.tb_lineno)
        trace = trace.tb_next
    kind = "memory" if isinstance(error, MemoryError) else "missing" if isinstance(error, ModuleNotFoundError) else ""
    with open(run_file("crash"), "w", encoding="utf-8", errors="replace") as report:
        report.write(f"{kind}\n{type(error).__name__}\n{line}\n{error}")


def execute(code: CodeType, module: ModuleType, function: str) -> int:
    """Run the program as the interpreter would, and return its exit status."""
    try:
        exec(code, vars(module))
        if function:
            with open(run_file("stdin"), encoding="utf-8") as given:
                arguments = ast.literal_eval(given.read())
            answer = as_answer(getattr(module, function)(*arguments))
            with open(run_file("result"), "w", encoding="utf-8") as result:
                result.write(answer)
    except SystemExit as leaving:
        return 0 if leaving.code is None else leaving.code if isinstance(leaving.code, int) else 1
    except BaseException as error:
        report_crash(error, code.co_filename)
        return 1
    return 0


def new_module(path: str, function: str) -> ModuleType:
    module = ModuleType("solution" if function else "__main__")
    # In the scratch folder, so that an input.txt or output.txt "beside the file" is ours and not the user's.
    module.__file__ = sys.argv[0] = os.path.abspath(os.path.basename(path))
    sys.modules[module.__name__] = module
    return module


def reopen(descriptor: int, path: str, flags: int) -> None:
    opened = os.open(path, flags)
    os.dup2(opened, descriptor)
    os.close(opened)


def run_forked(code: CodeType, function: str) -> None:
    """One case in a forked child, with the parts of an interpreter's start and end that a program can notice."""
    status = 1
    try:
        reopen(0, run_file("stdin"), os.O_RDONLY)
        reopen(1, os.devnull if function else run_file("stdout"), os.O_WRONLY | os.O_CREAT)
        module = new_module(code.co_filename, function)
        status = execute(code, module, function)
        if "threading" in sys.modules:
            sys.modules["threading"]._shutdown()
        atexit._run_exitfuncs()
        for stream in (sys.stdout, sys.__stdout__, *vars(module).values()):
            if isinstance(stream, io.IOBase) and not stream.closed and stream.writable():
                stream.flush()
    finally:
        os._exit(status & 255)


def reply(words: str) -> None:
    os.write(1, words.ljust(REPLY_BYTES).encode())


def serve(tree: ast.Module, code: CodeType, function: str) -> None:
    if sys.platform == "win32":
        return
    imported = {alias.name for node in ast.walk(tree) if isinstance(node, ast.Import) for alias in node.names}
    imported |= {node.module or "" for node in ast.walk(tree) if isinstance(node, ast.ImportFrom)}
    for name in imported.intersection(SAFE_TO_PRELOAD.split()):
        try:
            __import__(name)
        except ImportError:
            continue
    while os.read(0, 1):
        child = os.fork()
        if not child:
            run_forked(code, function)
        reply(f"started {child}")
        status = os.waitpid(child, 0)[1]
        reply(f"ended {-os.WTERMSIG(status) if os.WIFSIGNALED(status) else os.WEXITSTATUS(status)}")


def prepare_platform() -> None:
    if sys.platform == "win32":
        import builtins

        plain_open = builtins.open
        builtins.open = lambda file, *rest, **named: plain_open(0 if file == "/dev/stdin" else file, *rest, **named)
    elif sys.platform == "linux":
        import resource

        hard = resource.getrlimit(resource.RLIMIT_STACK)[1]
        resource.setrlimit(resource.RLIMIT_STACK, (STACK_BYTES if hard < 0 else min(hard, STACK_BYTES), hard))
        resource.setrlimit(resource.RLIMIT_CORE, (0, 0))


def main(copy: str, path: str, function: str, mode: str) -> int:
    with open(copy, encoding="utf-8") as file:
        text = file.read()
    if mode == "compile":
        return check_syntax(text, function)
    tree = ast.parse(text)
    if function:
        without_own_tests(tree, function)
    code = compile(tree, path, "exec", dont_inherit=True)
    # The learner's folder goes last: a queue.py beside the solution would not be there on the judge.
    sys.path[:] = [*(entry for entry in sys.path if entry != os.path.dirname(__file__)), os.path.dirname(path)]
    sys.argv[:] = [path]
    sys.setrecursionlimit(sys.getrecursionlimit() + 10)  # our own frames must not count against the program
    prepare_platform()
    if mode == "serve":
        serve(tree, code, function)
        return 0
    return execute(code, new_module(path, function), function)


if __name__ == "__main__":
    HARNESS = sys.modules[__name__]  # keeps these globals alive once the solution takes the name __main__
    sys.exit(main(*sys.argv[1:]))
