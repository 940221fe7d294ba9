"""Java. It is compiled in memory into one archive, so that class and file names never reach the file system."""

import os
import re
from dataclasses import replace
from functools import partial
from pathlib import Path

from gridjudge.core.errors import CannotCheck
from gridjudge.running import texts
from gridjudge.running.languages.language import Language, Setup, build_failure
from gridjudge.running.overruns import overrun_in
from gridjudge.running.program import Program
from gridjudge.running.syntax import Editor
from gridjudge.running.tools import cached_build, call_tool, find_tool, harness
from gridjudge.runs.records import BuildFailed, Run, Source

_SOURCE, _ARCHIVE = "Solution.java", "solution.zip"
_HARNESS_FILES = ("Capture.java", "Compile.java", "Entry.java", "Harness.java", "Values.java")
_TEST_LIBRARIES = r"org\.(?:junit|assertj|hamcrest)"
# The judges run older JDKs, which have packages that later ones dropped or hid.
_OF_SOME_JDK = r"(?:javax|javafx|jdk|sun|com\.sun|com\.oracle|org\.omg|org\.w3c|netscape|java\.security\.acl)\."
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

    return cached_build(setup.workshop, javac, map(harness, _HARNESS_FILES), build)


def _compile(javac: str, source: Source, setup: Setup) -> Program:
    java = find_tool(str(Path(javac).with_name("java")), str(Path(javac).resolve().with_name("java"))) or "java"
    classes = _harness_classes(javac, setup)
    launch = [java, *_QUICK_START, "-cp", str(classes)]
    text, function = _adapted(source.text), setup.function or ""

    def attempt(text: str, folder: Path) -> tuple[bool, str]:
        (folder / _SOURCE).write_bytes(text.encode())
        compiled, said = call_tool(setup.workshop, [*launch, "gridjudge.Compile", _SOURCE, _ARCHIVE, function], folder)
        if "no entry" in said.splitlines():  # the JVM may add lines of its own
            raise BuildFailed(texts.NO_FUNCTION(name=function) if function else texts.NO_MAIN)
        return compiled, said

    def build(folder: Path) -> None:
        compiled, said = attempt(text, folder)
        trimmed, dropped = (text, []) if compiled else _without_failed_imports(text, said)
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

    folder = cached_build(setup.workshop, javac, [text, function, classes.name], build)
    heap = f"-Xmx{max(8, setup.limits.memory_mb)}m"
    entry = [str(folder / _ARCHIVE), function, str(setup.arity)]
    command = [*launch, heap, "-Djava.io.tmpdir=.", "gridjudge.Harness", *entry]
    # These reach past System.in and System.out, to the warm JVM's own channel.
    shares_a_jvm = not any(word in text for word in ("FileDescriptor", "/dev/std", "inheritIO", "addShutdownHook"))
    sealed = (folder / "sealed").exists()
    server = [*command, "sealed" if sealed else "serve"] if shares_a_jvm else None
    strays = (folder / "strays").read_text(encoding="utf-8").split() if (folder / "strays").exists() else []
    notes = {"judge-would-reject": texts.STRAY_IMPORTS(names=strays)} if strays else {}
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


def _without_failed_imports(text: str, said: str) -> tuple[str, list[str]]:
    """The source without the imports that the compiler complained of, and their names. Editors add idle ones."""
    editor, lines = Editor(text, "java"), set(map(int, re.findall(rf"(?m)^{_SOURCE}:(\d+): error", said)))
    failed = [node for node in editor.find("import_declaration") if editor.line(node) in lines and not node.has_error]
    for node in failed:
        editor.replace(node, "")
    return editor.result(), [editor.text(node).rstrip("; ").split()[-1] for node in failed]


def _adapted(text: str) -> str:
    """The source without JUnit tests, and with a System.exit that spares a warm JVM."""
    if "exit" not in text and "junit" not in text:
        return text
    editor = Editor(text, "java")
    for call in editor.find("method_invocation"):
        owner = call.child_by_field_name("object")
        if owner and editor.text(owner) == "System" and editor.text(call.child_by_field_name("name")) == "exit":
            editor.replace(owner, "gridjudge.Harness")
    if "junit" in text:
        imports = [node for node in editor.find("import_declaration") if re.search(_TEST_LIBRARIES, editor.text(node))]
        imported = {editor.text(node).rstrip("; ").rpartition(".")[2] for node in imports}
        for node in (*imports, *editor.find("method_declaration", "marker_annotation", "annotation")):
            names = set(map(editor.text, editor.find("identifier", under=node)))
            if node in imports or names & {"Test", *imported}:
                editor.replace(node, "")
    return editor.result()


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
