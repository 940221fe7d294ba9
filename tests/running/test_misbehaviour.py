"""A program for each way to misbehave. `@` marks the line that the report must name."""

import os
import signal
import subprocess
import sys
import tempfile
import time

import psutil
import pytest

from gridjudge.running import tools
from tests.support import GRIDJUDGE, check_small, line_of, posix_only, quick_if, require_tool, thorough

FRAMES = {
    ".py": "import sys, time\nn = int(input())\nBODY\n",
    ".cpp": "#include <cstdio>\n#include <cstdlib>\n#include <cstring>\n#include <iostream>\n#include <thread>\n#include <vector>\n"
    "int deep(int n) { volatile int a[9]; a[0] = n; return n < 0 ? 0 : deep(n + 1) + a[0]; }\n"
    "int main() { volatile int n; { int m; std::cin >> m; n = m; }\nBODY\n}\n",
    ".java": "import java.util.*;\npublic class Main { static int deep(int n) { return deep(n + 1) + 1; }\n"
    "public static void main(String[] a) throws Exception { Scanner in = new Scanner(System.in); int n = in.nextInt();\nBODY\n} }\n",
    ".js": "const fs = require('fs'); const n = Number(fs.readFileSync('/dev/stdin', 'utf8'));\nBODY\n",
}
ANSWER = {
    ".py": "print(2 * n)",
    ".cpp": "std::cout << 2 * n << std::endl;",
    ".java": "System.out.println(2 * n);",
    ".js": "console.log(2 * n);",
}
WAYS = {
    ("right", "passed"): ("ANSWER",) * 4,
    ("busy loop", "time-limit"): ("while True: pass", "while (n) {}", "while (n > 0) {}", "for (;;) {}"),
    ("sleep", "time-limit"): (
        "time.sleep(99)",
        "std::this_thread::sleep_for(std::chrono::seconds(99));",
        "Thread.sleep(99000);",
        "setTimeout(() => {}, 99000);",
    ),
    ("waits for more input and gets none", "runtime-error"): ("input()  # @", None, "in.nextInt(); // @", None),
    ("keeps waiting for more input", "time-limit"): (
        "while not sys.stdin.readline(): pass",
        "int m; while (!(std::cin >> m)) {}",
        "while (!in.hasNextInt()) {}",
        "while (!fs.readFileSync(0, 'utf8').includes('x')) {}",
    ),
    ("floods standard output", "output-limit"): (
        "while True: print('x' * 9999)",
        "std::string s(9999, 'x'); while (n) std::cout << s;",
        "byte[] b = new byte[99999]; while (n > 0) System.out.write(b);",
        "for (;;) fs.writeSync(1, 'x'.repeat(9999));",
    ),
    ("floods standard error", "passed"): (
        "sys.stderr.write('x' * 20_000_000)\nANSWER",
        "std::cerr << std::string(20000000, 'x'); ANSWER",
        "System.err.write(new byte[20000000]); ANSWER",
        "console.error('x'.repeat(2e7)); ANSWER",
    ),
    ("floods standard error for ever", "time-limit"): (
        "while True: sys.stderr.write('x' * 999)",
        "while (n) std::cerr << n;",
        "while (n > 0) System.err.println(n);",
        "for (;;) try { fs.writeSync(2, 'x'); } catch {}",
    ),
    ("binary output", "wrong-answer"): (
        "import os; os.write(1, bytes(range(256)))",
        "for (int i = 0; i < 256; i++) putchar(i);",
        "for (int i = 0; i < 256; i++) System.out.write(i);",
        "fs.writeSync(1, Buffer.from([0, 255, 254, 27]));",
    ),
    ("no output", "wrong-answer"): ("pass", "", "", ""),
    ("heap exhaustion", "memory-limit"): (
        "a = []\nwhile True: a.append(b'x' * 10**7)",
        "std::vector<std::vector<char>> a; while (n) a.emplace_back(10000000, 1);",
        "List<int[]> l = new ArrayList<>(); while (n > 0) l.add(new int[1000000]);",
        "const a = []; for (;;) a.push(Buffer.alloc(1e7, 1));",
    ),
    ("stack overflow", "runtime-error"): (
        "def deep(): deep()  # @\ndeep()",
        "return deep(n);",
        "deep(n);",
        "const deep = () => deep() + 1; // @\ndeep();",
    ),
    ("segfault", "runtime-error"): (
        "import ctypes; ctypes.string_at(0)",
        "volatile int* volatile p = 0;\n*p = n; // @",
        None,
        "process.kill(process.pid, 'SIGSEGV'); for (;;) {}",
    ),
    ("exception", "runtime-error"): ("[][n]  # @", "std::vector<int>().at(n);", "a[n] = null; // @", "null.x; // @"),
    ("non-zero exit", "runtime-error"): (
        "ANSWER\nsys.exit(3)",
        "ANSWER return 3;",
        "ANSWER System.exit(3);",
        "ANSWER process.exit(3);",
    ),
    ("exit 0 after the answer", "passed"): (
        "ANSWER\nexit(0)\nprint(1)",
        "ANSWER exit(0);",
        "try { ANSWER System.exit(0); } finally { System.out.println(1); }",
        "ANSWER process.exit(0);",
    ),
    ("syntax error", "compile-error"): ("print(n))  # @", "int x = ; // @", "int x = ; // @", "let x = ; // @"),
    ("files instead of streams", "passed"): (
        "out = open('output.txt', 'w')\nout.write(str(2 * int(open('input.txt').read())))",
        'freopen("input.txt", "r", stdin); freopen("output.txt", "w", stdout); int m; scanf("%d", &m); printf("%d", 2 * m);',
        'System.setOut(new java.io.PrintStream("output.txt")); n = new Scanner(new java.io.File("input.txt")).nextInt(); ANSWER',
        "fs.writeFileSync('output.txt', String(2 * fs.readFileSync('input.txt', 'utf8')));",
    ),
    ("leaves a file behind", "passed"): (
        "open('left', 'x')\nANSWER",
        'if (!std::remove("left")) return 1; fopen("left", "w"); ANSWER',
        'if (new java.io.File("left").createNewFile()) ANSWER',
        "fs.writeFileSync('left', '', {flag: 'wx'}); ANSWER",
    ),
}
# What makes a program ask for the server that works through files, and not the one for sealed programs.
UNSEALING = {".py": "\nimport os", ".java": "\nclass Other { java.io.File unused; }"}
_SLOW_TO_TELL = ("sleep", "keeps waiting for more input", "floods standard error for ever")


def is_quick(way, suffix, path):
    return path == "usual" and (way == "right" or (suffix == ".py" and way not in _SLOW_TO_TELL))


FIXTURES = [
    quick_if(is_quick(way, suffix, path), suffix, body, verdict, path, id=f"{way}{suffix}, {path}")
    for (way, verdict), bodies in WAYS.items()
    for suffix, body in zip(FRAMES, bodies, strict=True)
    for path in (("usual", "unsealed", "portable") if suffix in UNSEALING else ("usual",))
    if body is not None and (path == "usual" or suffix == ".py" or way not in _SLOW_TO_TELL)
]


def program(suffix, body):
    return FRAMES[suffix].replace("BODY", body.replace("ANSWER", ANSWER[suffix]))


@pytest.fixture
def scratch(tmp_path, monkeypatch):
    """The folder for temporary files, which must be empty again at the end."""
    folder = tmp_path / "temporary"
    folder.mkdir()
    monkeypatch.setattr(tempfile, "tempdir", str(folder))
    yield folder
    assert list(folder.iterdir()) == []
    assert running_in(folder) == []


def running_in(folder):
    return [
        one
        for one in psutil.process_iter(["environ"])
        if str(folder) in (one.info["environ"] or {}).get("GRIDJUDGE_RUN", "")
    ]


@pytest.mark.parametrize(("suffix", "body", "verdict", "path"), FIXTURES)
def test_each_way_gets_its_verdict(write, scratch, suffix, body, verdict, path):
    source = program(suffix, body) + (UNSEALING[suffix] if path == "unsealed" else "")
    limits = {"seconds": 0.3 if verdict == "time-limit" else 10, "memory_mb": 512 if "deep(n)" in body else 128}
    findings = check_small(write("a" + suffix, source), warm=path != "portable", **limits)
    assert findings.verdict == verdict
    if "@" in source:
        assert (findings.crash.line if findings.crash else findings.reason_line) == line_of(source, "@")


@posix_only
@thorough
@pytest.mark.parametrize("warm", [True, False])
@pytest.mark.parametrize(
    ("suffix", "body"),
    [
        (".py", "import subprocess; subprocess.Popen(['sleep', '99'], start_new_session=True)\nANSWER"),
        (".cpp", 'system("sleep 99 &"); ANSWER'),
        (".java", 'new ProcessBuilder("sleep", "99").start(); ANSWER'),
        (".js", "require('child_process').spawn('sleep', ['99'], {detached: true, stdio: 'inherit'}).unref(); ANSWER"),
    ],
)
def test_a_child_left_running_is_ended(write, scratch, suffix, body, warm):
    assert check_small(write("a" + suffix, program(suffix, body)), warm=warm).verdict == "passed"


@posix_only
@pytest.mark.parametrize(("suffix", "tool"), [(".cpp", "g++"), (".java", "javac"), (".js", "node")])
@pytest.mark.parametrize(
    ("script", "reason"),
    [pytest.param("sleep 99", "did not finish", marks=thorough), ("echo broken; exit 1", "not your solution's fault")],
)
def test_a_compiler_that_hangs_or_is_broken_accuses_nobody(write, scratch, monkeypatch, suffix, tool, script, reason):
    fake = write(f"bin/{tool}", f'#!/bin/sh\n[ "$1" = --version ] && exit\n{script}\n')
    fake.chmod(0o755)
    monkeypatch.setenv("PATH", f"{fake.parent}{os.pathsep}{os.environ['PATH']}")
    monkeypatch.delenv("CXX", raising=False)
    monkeypatch.setattr(tools, "COMPILE_SECONDS", 1)
    findings = check_small(write("a" + suffix, program(suffix, "ANSWER")))
    assert (findings.verdict, findings.exit_status) == ("not-checked", 3)
    assert reason in str(findings.reason)


@thorough
@pytest.mark.parametrize("body", ["while True: pass", "import os\nwhile True: pass"])
def test_what_windows_uses_needs_no_posix_call(write, monkeypatch, body):
    for name in ("fork", "killpg", "setsid", "wait4", "sched_getaffinity"):
        monkeypatch.delattr(os, name, raising=False)
    monkeypatch.setattr("gridjudge.running.workers._IS_POSIX", False)
    assert check_small(write("a.py", program(".py", body)), seconds=0.2).verdict == "time-limit"


@posix_only
@pytest.mark.parametrize("number", ["SIGINT", "SIGTERM"])
@pytest.mark.parametrize(
    "files", [["a.py"], *(pytest.param(files, marks=thorough) for files in (["a.java"], ["a.py", "b.py", "c.py"]))]
)
def test_nothing_outlives_an_interruption(write, scratch, tmp_path, number, files):
    require_tool("javac" if "a.java" in files else sys.executable)
    flag = tmp_path / "started"
    sources = {
        "py": f"open({str(flag)!r}, 'w').close()\nwhile True: pass",
        "va": f'class Main {{ public static void main(String[] a) throws Exception {{ new java.io.File("{flag}").createNewFile(); while (true) {{}} }} }}',
    }
    command = [
        *GRIDJUDGE,
        "check",
        "turret",
        *(write(name, sources[name[-2:]]) for name in files),
        "--time-limit",
        "99",
    ]
    with subprocess.Popen(
        command,
        env={**os.environ, "TMPDIR": str(scratch)},
        stdout=subprocess.DEVNULL,
        stderr=subprocess.PIPE,
        text=True,
    ) as process:
        while not flag.exists() and process.poll() is None:
            time.sleep(0.05)
        assert running_in(scratch)
        process.send_signal(getattr(signal, number))
        assert process.communicate(timeout=60)[1].strip() == "Stopped."
    assert process.returncode == 130
