"""C++, with GCC or Clang."""

import os
import re
import sys
from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path

from gridjudge.running import texts
from gridjudge.running.languages.language import Language, Setup, build_failure
from gridjudge.running.overruns import overrun_in
from gridjudge.running.program import Program
from gridjudge.running.runner import ProcessRunner
from gridjudge.running.tools import HARNESSES, cached_build, call_tool, find_tool, harness
from gridjudge.runs.records import BuildFailed, Crash, Run, Source
from gridjudge.runs.waiting import finish

_SOURCE, _EXECUTABLE = "solution.cpp", "solution.exe"
_USUAL, _OLDER, _NEWER = ("-std=gnu++17",), ("-std=gnu++14",), ("-std=gnu++20",)
_ALL_HEADERS = (*_USUAL, "-include", "bits/stdc++.h")
# What to try next, by the first complaint. C++14 has no std::visit or std::size to collide with a learner's globals.
# Which headers include which differs between libraries, so a file that the judge compiles may lack an #include here.
_RETRIES = {
    r"ambiguous|register": (_OLDER,),
    r"not declared|undeclared|(?:no|not a) member|(?:no|undefined) template|incomplete|not name a|(?i:c\+\+2)": (
        _ALL_HEADERS,
        _NEWER,
        _OLDER,
    ),
}
_LINKING = {
    "win32": ("-static", "-Wl,--stack,268435456"),
    "darwin": ("-Wl,-stack_size,0x10000000",),
}.get(sys.platform, ("-pthread",))
_SANITIZING = ("-O0", "-g1", "-fsanitize=address,undefined", "-fno-omit-frame-pointer", "-D_GLIBCXX_ASSERTIONS")
_SANITIZER_OPTIONS = {"ASAN_OPTIONS": "detect_leaks=0:handle_abort=1:handle_sigill=1:color=never"}


def _find(setup: Setup) -> str | None:
    return find_tool(os.environ.get("CXX"), "g++", "clang++", "c++")


def compile_with(compiler: str, source: Source, setup: Setup, flags: Sequence[str] = ("-O1",)) -> Program:
    # Unoptimised code is not the default: with it, a fault that the judge's optimiser exposes can stay hidden.
    text = source.text
    if setup.function:
        if not re.search(rf"\b{setup.function}\b", text):
            raise BuildFailed(texts.NO_FUNCTION(name=setup.function))
        text = _with_a_caller(text, setup.function, setup.arity)
    if headers := _own_headers(source.text, source.path.absolute().parent, {}):
        flags = (*flags, "-iquote", str(source.path.absolute().parent))

    def build(folder: Path) -> None:
        (folder / _SOURCE).write_bytes(text.encode())
        common = [
            compiler,
            "-w",
            "-pipe",
            "-DONLINE_JUDGE",
            *flags,
            "-idirafter",
            str(HARNESSES / "include"),
            "-o",
            _EXECUTABLE,
        ]
        dialects: list[tuple[str, ...]] = [_USUAL]
        first_complaint = ""
        for dialect in dialects:
            command = [*common, *dialect, _SOURCE, str(HARNESSES / "start.cpp"), *_LINKING]
            compiled, said = call_tool(setup.workshop, command, folder)
            if compiled:
                (folder / "dialect").write_text(" ".join(dialect), encoding="ascii")
                return
            if dialect is _USUAL:
                first_complaint = said
                dialects += next((retries for pattern, retries in _RETRIES.items() if re.search(pattern, said)), ())
        raise build_failure(first_complaint, _SOURCE, source)

    folder = cached_build(setup.workshop, compiler, [text, harness("start.cpp"), *flags, *headers.values()], build)
    borrowed = (folder / "dialect").read_text(encoding="ascii") == " ".join(_ALL_HEADERS)
    notes = {"missing-include": texts.BORROWED_HEADERS} if borrowed else {}
    if headers:
        notes["judge-would-reject"] = texts.OWN_HEADERS(names=[path.name for path in headers])
    return Program([str(folder / _EXECUTABLE)], returns=bool(setup.function), notes=notes, interpret=_with_last_words)


def _with_a_caller(text: str, function: str, arity: int) -> str:
    """All that follows the learner's code is one line, whose words no macro of theirs is likely to be."""
    parameters = [f"Argument{number}" for number in range(arity)]
    lines = [
        '#line 1 "harness"',
        f"#define GRIDJUDGE_PARAMETERS {', '.join(parameters)}",
        f"#define GRIDJUDGE_TYPES {', '.join(f'class {name}' for name in ('Result', *parameters))}",
        harness("call_function.hpp"),
        "#define main gridjudge_own_main",
        f'#line 1 "{_SOURCE}"',
        text,
        '\n#line 1 "harness"',
        "#undef void",
        f"void gridjudge_start() {{ gridjudge_call::gj_call({function}, 0); }}\n",
    ]
    return "\n".join(lines)


def _own_headers(text: str, folder: Path, found: dict[Path, str]) -> dict[Path, str]:
    """The learner's own files that this text includes, directly or not, with their contents."""
    for name in re.findall(r'(?m)^\s*#\s*include\s*"([^"\0\n]{1,200})"', text):
        path = Path(os.path.normpath(folder / name))
        if path not in found and path.is_file() and not path.is_relative_to(HARNESSES):
            found[path] = path.read_text(encoding="latin-1")
            _own_headers(found[path], path.parent, found)
    return found


def _with_last_words(run: Run) -> Run:
    """The signal, with the uncaught exception or failed assertion that the runtime printed before it."""
    said = run.crash and re.search(
        r"(?:terminate called|terminating).*(?:\n *what\(\).*)?|Assertion.*failed.*", run.errors
    )
    return replace(run, crash=replace(run.crash, detail=" ".join(said[0].split()))) if run.crash and said else run


def _sanitize(source: Source, setup: Setup, given: str) -> Crash | None:
    """What the address and undefined-behaviour sanitizers find first, where this compiler has them."""
    try:
        program = compile_with(_find(setup) or "", source, setup, _SANITIZING)
    except BuildFailed:
        return None
    with ProcessRunner(setup.workshop, replace(program, environment=_SANITIZER_OPTIONS, runtime_mb=1024)) as runner:
        said = finish(runner.run(given, setup.limits)).errors
    if found := re.search(rf"{_SOURCE}:(\d+):(\d+): runtime error: (.*)", said):
        line, column, detail = int(found[1]), int(found[2]), found[3]
        overrun = None
        if bounds := re.match(r"index (-?\d+) out of bounds for type '[^'[]*\[(\d+)\]([^']*)'", detail):
            overrun = overrun_in(source.line(line), int(bounds[1]), int(bounds[2]), column, 1 + bounds[3].count("["))
        return Crash("UndefinedBehaviorSanitizer", detail, line, overrun)
    if found := re.search(r"ERROR: AddressSanitizer: ([\w-]+)", said):
        frame = re.search(rf"#\d+ .*{_SOURCE}:(\d+)", said[found.end() :])
        assertion = re.search(r"Assertion '.*' failed", said)
        return Crash("AddressSanitizer", assertion[0] if assertion else found[1], int(frame[1]) if frame else None)
    return None


CPP = Language(
    name="C++",
    suffixes=(".cpp", ".cc", ".cxx"),
    find=_find,
    compile=compile_with,
    self_test='#include <cstdio>\nint main() { int n; std::scanf("%d", &n); std::printf("%d\\n", n * 2); }\n',
    install={
        "Windows": "winget install BrechtSanders.WinLibs.POSIX.UCRT",
        "macOS": "xcode-select --install",
        "Debian": "sudo apt install g++",
    },
    truth_words=("0", "1"),
    sanitize=_sanitize,
)
