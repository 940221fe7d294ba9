"""Any other language, through a command that the user gives. No shell is involved."""

import os
import shlex
from functools import partial
from pathlib import Path

from gridjudge.core.errors import CannotCheck, InputError
from gridjudge.running import texts
from gridjudge.running.program import Program
from gridjudge.running.tools import find_tool
from gridjudge.runs.records import Run

_NOT_FOUND_ON_WINDOWS = "exit status 9009"


def command_program(command: str, solution: Path) -> Program:
    """`{}` stands for the solution. If the command names no file at all, the solution is put at its end."""
    words = _split(command)
    # The run happens in a scratch folder, so what the user wrote relative to theirs must become absolute.
    local = [os.path.exists(word) and (at > 0 or find_tool(word) is None) for at, word in enumerate(words)]
    names_a_file = "{}" in command or any(local) or os.path.dirname(words[0]).startswith(".")
    names_a_file = names_a_file or find_tool(words[0]) == str(solution)
    words = [os.path.abspath(word) if is_local else word for word, is_local in zip(words, local, strict=True)]
    words = [word.replace("{}", str(solution)) for word in words] + ([] if names_a_file else [str(solution)])
    executable = find_tool(words[0])
    if executable is None:
        raise CannotCheck(texts.NO_SUCH_COMMAND(command=words[0]))
    return Program([executable, *words[1:]], runtime_mb=64, interpret=partial(_unless_it_never_started, words[0]))


def _unless_it_never_started(command: str, run: Run) -> Run:
    """Windows has a `python3` that only offers the Microsoft Store, and exits as for a command that is not there."""
    if run.crash and (run.crash.name == _NOT_FOUND_ON_WINDOWS or run.errors.startswith("Python was not found")):
        raise CannotCheck(texts.ONLY_AN_ALIAS(command=command))
    return run


def _split(command: str) -> list[str]:
    lexer = shlex.shlex(command, posix=True)
    lexer.whitespace_split, lexer.commenters = True, ""
    if os.name == "nt":
        lexer.escape = ""  # a backslash is part of a path there
    try:
        words = list(lexer)
    except ValueError:
        words = []
    if not words:
        raise InputError(texts.BAD_COMMAND)
    return words
