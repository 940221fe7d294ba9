"""Java. It is compiled in memory into one archive, so that class and file names never reach the file system."""

import os
import re
from dataclasses import replace
from functools import partial
from pathlib import Path

from gridjudge.core.errors import CannotCheck
from gridjudge.running import texts
from gridjudge.running.cache import cached_build
from gridjudge.running.languages.java_source import adapted, refused_by_the_judge, without_failed_imports
from gridjudge.running.languages.language import Language, Setup, build_failure
from gridjudge.running.overruns import overrun_in
from gridjudge.running.program import Program
from gridjudge.running.tools import call_tool, find_tool, harness
from gridjudge.runs.records import WOULD_REJECT, BuildFailed, Note, Run, Source

_SOURCE, _ARCHIVE = "Solution.java", "solution.zip"
_HARNESS_FILES = ("Capture.java", "Compile.java", "Entry.java", "Harness.java", "Redirect.java", "Values.java")
# The judges run older JDKs, which have packages that later ones dropped or hid.
_OF_SOME_JDK = r"(?:javax|javafx|jdk|sun|com\.sun|com\.oracle|org\.omg|org\.w3c|netscape|java\.security\.acl)\."
_JAVA_HOME_FINDER = "/usr/libexec/java_home"
_QUICK_START = (
    "-XX:+UseSerialGC",
    "-XX:TieredStopAtLevel=1",
    "-XX:-UsePerfData",
    "-Dfile.encoding=UTF-8",
    "-Dstdout.encoding=UTF-8",
)


def _find(setup: Setup) -> str | None:
    home = os.environ.get("JAVA_HOME")
    return find_tool("javac", home and os.path.join(home, "bin", "javac"))


def _ingredients(javac: str, setup: Setup) -> list[str]:
    """On macOS, /usr/bin/javac is a stub that starts the JDK in JAVA_HOME, or else the newest one installed."""
    chosen = os.environ.get("JAVA_HOME", "")
    if not chosen and javac == "/usr/bin/javac" and os.path.exists(_JAVA_HOME_FINDER):
        chosen = call_tool(setup.workshop, [_JAVA_HOME_FINDER], setup.workshop.folder)[1]
    return [chosen and os.path.realpath(chosen.strip()), *map(harness, _HARNESS_FILES)]


def _harness_classes(javac: str, setup: Setup) -> Path:
    def build(folder: Path) -> None:
        for name in _HARNESS_FILES:
            (folder / name).write_text(harness(name), encoding="utf-8")
        flags = [f"-J{flag}" for flag in _QUICK_START]
        compiled, said = call_tool(
            setup.workshop, [javac, *flags, "-XDstringConcat=inline", "-d", ".", *_HARNESS_FILES], folder
        )
        if not compiled:
            raise CannotCheck(texts.BROKEN_TOOL(tool=javac, said=said.strip()))

    return cached_build(setup.workshop, javac, _ingredients(javac, setup), build)


def _compile(javac: str, source: Source, setup: Setup) -> Program:
    java = find_tool(str(Path(javac).with_name("java")), str(Path(javac).resolve().with_name("java"))) or "java"
    classes = _harness_classes(javac, setup)
    launch = [java, *_QUICK_START, "-cp", str(classes)]
    text, function = adapted(source.text), setup.function or ""

    def attempt(text: str, folder: Path) -> tuple[bool, str]:
        (folder / _SOURCE).write_bytes(text.encode())
        compiled, said = call_tool(setup.workshop, [*launch, "gridjudge.Compile", _SOURCE, _ARCHIVE, function], folder)
        if "no entry" in said.splitlines():  # the JVM may add lines of its own
            raise BuildFailed(texts.NO_FUNCTION(name=function) if function else texts.NO_MAIN)
        return compiled, said

    def build(folder: Path) -> None:
        compiled, said = attempt(text, folder)
        lines = set(map(int, re.findall(rf"(?m)^{_SOURCE}:(\d+): error", said)))
        trimmed, dropped = (text, []) if compiled else without_failed_imports(text, lines)
        strays = [name for name in dropped if not re.match(_OF_SOME_JDK, name)]
        if dropped:
            compiled, said_without = attempt(trimmed, folder)
            if not compiled and not strays:
                if any(
                    name.endswith("*") or re.search(rf"\b{name.split('.')[-1]}\b", said_without) for name in dropped
                ):
                    raise CannotCheck(texts.OF_ANOTHER_JDK(names=dropped))
                said = said_without
        if not compiled:
            raise build_failure(said, _SOURCE, source)
        if strays:
            (folder / "strays").write_text(" ".join(strays), encoding="utf-8")

    folder = cached_build(setup.workshop, javac, [text, function, *_ingredients(javac, setup)], build)
    heap = f"-Xmx{max(8, setup.limits.memory_mb)}m"
    entry = [str(folder / _ARCHIVE), function, str(setup.arity)]
    command = [*launch, heap, "-Djava.io.tmpdir=.", "gridjudge.Harness", *entry]
    # These reach past System.in and System.out, to the warm JVM's own channel.
    shares_a_jvm = not any(word in text for word in ("FileDescriptor", "/dev/std", "inheritIO", "addShutdownHook"))
    sealed = (folder / "sealed").exists()
    server = [*command, "sealed" if sealed else "serve"] if shares_a_jvm else None
    strays = (folder / "strays").read_text(encoding="utf-8").split() if (folder / "strays").exists() else []
    notes = [] if function else list(refused_by_the_judge(source.text))
    if strays:
        notes.append(Note(WOULD_REJECT, texts.STRAY_IMPORTS(names=strays), source.line_with(re.escape(strays[0]))))
    program = Program([*command, "once"], server, bool(function), notes=notes, runtime_mb=512, sealed=sealed)
    return replace(program, interpret=partial(_with_the_overrun, source))


def _with_the_overrun(source: Source, run: Run) -> Run:
    crash = run.crash
    if not (
        crash and crash.line and (found := re.fullmatch(r"Index (-?\d+) out of bounds for length (\d+)", crash.detail))
    ):
        return run
    line = source.line(crash.line) if crash.name.startswith("Array") else ""
    return replace(run, crash=replace(crash, overrun=overrun_in(line, int(found[1]), int(found[2]))))


JAVA = Language(
    name="Java",
    suffixes=(".java",),
    find=_find,
    compile=_compile,
    self_test="class Main { public static void main(String[] a) {\n"
    "System.out.println(new java.util.Scanner(System.in).nextInt() * 2); } }\n",
    install={
        "Windows": "winget install Microsoft.OpenJDK.21",
        "macOS": "brew install --cask temurin",
        "Debian": "sudo apt install default-jdk",
    },
)
