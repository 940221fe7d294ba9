"""Other compilers and runtimes than the judge's. CI names an old Node and a new JDK, and the rest are stand-ins."""

import os
import sys

import pytest

from gridjudge.laptop.check import Options, check_file
from gridjudge.problems import find_problem
from gridjudge.running.languages import cpp
from tests.running.test_machine import RIGHT, on_the_path
from tests.support import (
    EXAMPLES,
    DoubleFunction,
    check_small,
    edited,
    line_of,
    posix_only,
    require,
    require_tool,
    thorough,
)

pytestmark = thorough
READ = '#include <cstdio>\n#include <vector>\nint main() { int n; scanf("%d", &n);\n'
READ_A_LINE = "while (words == null || !words.hasMoreTokens()) words = new StringTokenizer(IO.readln());"
# It takes cl's options, refuses any other, and complains in cl's form.
CL = """\
import re, subprocess, sys
KNOWN = {"/nologo": "", "/w": "-w", "/EHsc": "", "/utf-8": "", "/O1": "-O1", "/Od": "-O0", "/link": "", "/FI": "-include", "/I": "-I",
         "/std:c11": ""}
PREFIXES = {"/D": "-D", "-D": "-D", "/I": "-I", "/Fe": "-o", "/Tp": "", "/std:c++": "-std=c++", "/STACK:": "-DSTACK="}
words = []
for word in sys.argv[1:]:
    prefix = next((prefix for prefix in PREFIXES if word.startswith(prefix)), None)
    assert word in KNOWN or prefix or word[0] not in "/-", word
    words.append(KNOWN[word] if word in KNOWN else PREFIXES[prefix] + word[len(prefix):] if prefix else word)
done = subprocess.run([GCC, *filter(None, words)], capture_output=True, text=True)
is_variable = "[n]" in open("solution.cpp").read()
print("solution.cpp")
for line, message in re.findall(r"solution.cpp:(\\d+):\\d+: error: (.*)", done.stderr):
    print(f"solution.cpp({line}): error C2065: {message}")
if is_variable:
    print("solution.cpp(4): error C2131: expression did not evaluate to a constant")
sys.exit(2 if is_variable or done.returncode else 0)
"""


def using(monkeypatch, variable):
    require(os.environ.get(variable), variable)
    monkeypatch.setenv("PATH", os.path.join(os.environ[variable], "bin") + os.pathsep + os.environ["PATH"])


@pytest.mark.parametrize(
    ("body", "verdict"),
    [
        ('long long wide = n; std::vector<int> v{wide}; printf("%d", 2 * v[0]); }', "passed"),
        ('int a[n + 1][2] = {{0}};\nbool b[n] = {false,};\nprintf("%d", 2 * n + a[n][1] + b[0]); }', "passed"),
        ('int a[n] = {2}; printf("%d", a[0] * n); }', "not-checked"),
        ('printf("%d", 2 * m); }', "compile-error"),
    ],
)
def test_clang_takes_what_gcc_takes_or_is_named_as_the_cause(write, monkeypatch, body, verdict):
    monkeypatch.setenv("CXX", require_tool("clang++"))
    findings = check_small(write("a.cpp", READ + body))
    assert findings.verdict == verdict
    assert ("this compiler can be the cause" in str(findings.reason)) == (verdict == "not-checked")


@pytest.mark.parametrize(
    ("body", "fragment", "name"),
    [
        ("int a[3] = {};\nfor (int i = 0; i < 4; i++)\n  a[i] = at(i);\nreturn a[0] + n; }", "a[i] =", "SIGILL"),
        ("int* p = 0;\nswitch (n) { default:\n  *p = at(n); }\n}", "*p = at", "SIGSEGV"),
        ("for (int i = 1; at(1) / i >= 0; i--) {\n  n++;\n}\n}", "for (", "SIGFPE"),
    ],
)
def test_a_crash_gets_its_line_with_no_sanitizer(write, monkeypatch, body, fragment, name):
    monkeypatch.setattr(cpp, "_SANITIZING", ("-fsanitize=not-installed",))
    source = f"int at(int i) {{\n  return i;\n}}\n{READ}{body}"
    found = check_small(write("a.cpp", source)).sanitizer
    assert (found.line, found.name) == (line_of(source, fragment), name)


@pytest.fixture
def visual_studio(write, monkeypatch, tmp_path):
    """Only vswhere knows where it is."""
    real, path = require_tool("g++"), os.environ["PATH"]
    cl = write("VS 2022/cl", f"#!{sys.executable}\nimport os\nos.environ['PATH'] = {path!r}\nGCC = {real!r}\n{CL}")
    vswhere = write("x86/Microsoft Visual Studio/Installer/vswhere", f"#!/bin/sh\necho '{cl}'\n")
    for tool in (cl, vswhere):
        tool.chmod(0o755)
    monkeypatch.setenv("PROGRAMFILES(X86)", str(tmp_path / "x86"))
    monkeypatch.setenv("PATH", "")
    monkeypatch.delenv("CXX", raising=False)
    monkeypatch.setattr("tests.support.require_tool", lambda name: None)


@posix_only
def test_visual_studio(write, visual_studio):
    assert check_small(write("a.cpp", RIGHT[".cpp"])).verdict == "passed"
    function = "#include <vector>\nint solution(std::vector<std::vector<int>> b) { return 2 * b[0][0]; }"
    assert check_small(write("a.cpp", function), DoubleFunction()).verdict == "passed"
    assert check_small(write("a.cpp", READ + "m++; }")).reason_line == 4
    assert check_small(write("a.cpp", READ + "int a[n]; }")).verdict == "not-checked"
    assert check_small(write("a.cpp", READ + "*(volatile int*) 0 = n; }")).crash.line == 4


@posix_only
@pytest.mark.parametrize(
    ("source", "verdict"),
    [
        (RIGHT[".js"], "passed"),
        ("console.log(2 * require('fs').readFileSync(0)?.toString());", "not-checked"),
        ("console.log([2].at(-1) * require('fs').readFileSync(0));", "not-checked"),
        ("console.log(structuredClone(2));", "not-checked"),
        ("console.log(2));", "compile-error"),
        ("[2].last();", "runtime-error"),
    ],
)
def test_node_12(write, monkeypatch, source, verdict):
    using(monkeypatch, "GRIDJUDGE_TEST_NODE_12")
    assert check_small(write("a.js", source)).verdict == verdict


@posix_only
def test_a_function_on_node_12(write, monkeypatch):
    using(monkeypatch, "GRIDJUDGE_TEST_NODE_12")
    assert check_small(write("a.js", "const solution = (b) => 2 * b[0][0];"), DoubleFunction()).verdict == "passed"


@posix_only
def test_a_main_that_is_not_static_follows_the_jdk_behind_a_stub(write, monkeypatch):
    require(os.environ.get("GRIDJUDGE_TEST_JDK_25"), "GRIDJUDGE_TEST_JDK_25")
    older = os.path.dirname(os.path.dirname(os.path.realpath(require_tool("javac"))))
    for tool in ("java", "javac"):
        on_the_path(write, monkeypatch, tool, f'exec "$JAVA_HOME/bin/{tool}" "$@"')
    path = write("a.java", RIGHT[".java"].replace("static ", ""))
    monkeypatch.setenv("JAVA_HOME", os.environ["GRIDJUDGE_TEST_JDK_25"])
    report = check_small(path).report()
    assert (report.verdict, report.warnings) == ("passed", ["judge-would-reject"])
    monkeypatch.setenv("JAVA_HOME", older)
    assert check_small(path).verdict == "compile-error"


@posix_only
def test_a_compact_source_gets_the_whole_report(write, monkeypatch):
    using(monkeypatch, "GRIDJUDGE_TEST_JDK_25")
    source = edited(EXAMPLES / "knights/right.java", "if (start.health <= 0) continue;", "")
    body = source[source.index("{", source.index("class Main")) + 1 : source.rindex("}")]
    body = edited(
        body,
        "public static void main(String[] args)",
        "void main()",
        "in.nextToken();",
        READ_A_LINE,
        "(int) in.nval",
        "Integer.parseInt(words.nextToken())",
    )
    body = f"static StringTokenizer words;\n{body}"
    report = check_file(find_problem("knights"), str(write("a.java", body)), Options()).report()
    assert (report.mistakes, bool(report.departure)) == (["dead-commanded"], True)
