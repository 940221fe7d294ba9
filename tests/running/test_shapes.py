"""Files in the shapes that they really come in. None may need an edit."""

import os
import sys

import pytest

from gridjudge.running.languages import cpp
from gridjudge.running.tools import HARNESSES
from tests.support import DoubleFunction, check_small, line_of, quick_if, require_tool, thorough

FUNCTIONS = {
    "own tests.py": "calls = []\ndef solution(b):\n    calls.append(1)\n    print('debug')\n    b[0][0] *= 2 * len(calls)\n    return b[0][0]\n"
    "result = solution([[5]])\nprint(result)\nassert solution([[1]]) == 99\n",
    "main guard.py": "def solution(b): return 2 * b[0][0]\nif __name__ == '__main__':\n    print(solution([[int(input())]]))\n",
    "reads input.py": "import sys\ninput = sys.stdin.readline\ndef solution(b): return 0\ndef solution(board): return 2.0 * board[0][0]\n"
    "def main():\n    print(solution(board))\nn = int(input())\nboard = [input() for _ in range(n)]\nmain()\n",
    "setup with the same name.py": "n = int(input())\nn = 2\nscale = n\ndef solution(b): return scale * b[0][0]\n",
    "a local named open.py": "table = []\ndef prepare():\n    open = [2]\n    table.extend(open)\nprepare()\ndef solution(b): return table[0] * b[0][0]\n",
    "own main.cpp": "#include <vector>\n#include <iostream>\nusing namespace std;\nint visit[9], calls;\n"
    'int solution(vector<vector<int>> b) { cout << "debug"; return 2 * b[0][0] * ++calls + visit[0]; }\nint main() { solution({{1}}); }',
    "visit with all headers.cpp": "#include <bits/stdc++.h>\nusing namespace std;\nint visit[9];\n#define x first\n#define endl '\\n'\n"
    "int solution(int a, int b) { return a * b + visit[0]; }\nint solution(const vector<vector<int>>& b) { return solution(2, b[1][1]); }",
    "경주로 건설.java": "package 연습.kakao;\npublic class 경주로건설 { static int calls;\n"
    'public int solution(int[][] b) { System.out.println("디버그"); return 2 * b[0][0] * ++calls; }\n'
    "public static void main(String[] a) { new 경주로건설().solution(null); } }",
    "static.java": "public class P67259 { static int solution(int a, int b) { return a * b; } static int solution(int[][] b) { return solution(2, b[0][0]); } }",
    "nested.java": "public class Outer { class Solution { public int solution(int[][] b) { return 2 * b[0][0]; } } }",
    "helper.java": "class Road { int solution(int[][] b) { return 2 * b[0][0]; } }\npublic class Run { public static void main(String[] a) {} }",
    "junit.java": "import org.junit.jupiter.api.Test;\nimport static org.junit.jupiter.api.Assertions.*;\n"
    "class A { @Test void test() { assertEquals(2, solution(null)); }\nint solution(int[][] b) { return 2 * b[0][0]; } }",
    "own tests.js": "let calls = 0;\nconsole.log(solution([[5]]));\nfunction solution(b) { console.log('debug'); return 2 * b[0][0] * ++calls; }",
    "arrow.js": "let calls = 0;\nconst solution = (b) => 2 * b[0][0] * ++calls\nsolution([[5]])\nmodule.exports = solution",
    "test frameworks.js": "const assert = require('assert');\nfunction solution(b) { return 2 * b[0][0]; }\nconst got = solution([[1]]);\nassert.equal(got, 9);\ntest('x', () => expect(solution([[1]])).toBe(2));",
    "unittest.py": "import unittest\ndef solution(b): return 2 * b[0][0]\nclass T(unittest.TestCase):\n    def test(self): solution(0)\nunittest.main()\nexit()",
    "a loop's name again.py": "def solution(b): return 0\nfor d in range(1):\n    solution(0)\nSTEPS = [d for d in range(3)]\nmore = []\n"
    "for d in range(2):\n    more.append(d)\ndef solution(b): return STEPS[2] * more[1] * b[0][0]\n",
    "half a tuple.py": "import sys\ninput, TWO = sys.stdin.readline, 2\ndef solution(b): return TWO * b[0][0]\n",
    "setup that may exit.py": "import sys\ndef table():\n    if not sys.maxsize: sys.exit()\n    return [0]\nT = table()\nT[0] = 2\ndef solution(b): return T[0] * b[0][0]\n",
    "a member named open.py": "class Door:\n    open = 2\nT = [0]\nT[0] = Door.open\ndef solution(b): return T[0] * b[0][0]\n",
    "a test that sets up.py": "def solution(b): return TWO * b[0][0]\ntry:\n    TWO = 2\n    assert solution([[1]]) == 9\nfinally:\n    pass\n",
    "half a declaration.js": "function solution(b) { return TWO * ONE[0] * b[0][0]; }\nconst TWO = 2, got = solution(0), [x] = got.y;\n"
    "const ONE = [1].map((got) => got);\nif (got !== 9) process.exit(1);",
    "a parameter's name again.js": "const T = [];\n[2].forEach((solution) => T.push(solution));\nfunction solution(b) { return T[0] * b[0][0]; }",
    "macros.cpp": "#include <vector>\n#define type int\n#define int long long\n#define begin 1\n#define size 2\n#define string 3\n#define read(x)\n"
    "#define value 2\nint solution(std::vector<std::vector<int>> b) { return value * b[0][0]; }\nsigned main() {} // no line end \\",
    "lists.java": "import java.util.*;\nclass Solution { long solution(List<List<Integer>> b) { return 2 * b.get(0).get(0); } }",
    "reads input.js": "const fs = require('fs');\nconst lines = fs.readFileSync('/dev/stdin').toString().split('\\n');\nconst row = lines[5].split(' ');\n"
    "function solution(b) { return 2 * b[0][0]; }\nconsole.log(solution(row));",
    "module.js": "import fs from 'fs';\nexport function solution(b) { return 2 * b[0][0]; }",
}
RIGHT = {
    ".py": "# 두 배\nprint(2 * int(input()))\n",
    ".cpp": '#include <cstdio>\n// 두 배\nint main() { int n; scanf("%d", &n); printf("%d", 2 * n); }\n',
    ".java": "// 두 배\npublic class Main { public static void main(String[] a) { int 값 = new java.util.Scanner(System.in).nextInt(); System.out.println(2 * 값); } }",
    ".js": "// 두 배\nrequire('readline').createInterface({input: process.stdin}).on('line', (n) => console.log(2 * n));",
}


@pytest.mark.parametrize("warm", [True, pytest.param(False, marks=thorough)])
@pytest.mark.parametrize(
    "name",
    [quick_if(name.endswith((".py", ".js")) or name == "own main.cpp", name) for name in FUNCTIONS],
)
def test_functions(write, name, warm):
    report = check_small(write(name, FUNCTIONS[name]), DoubleFunction(), warm=warm).report()
    assert (report.verdict, report.cases, report.reason) == ("passed", 3, None)


@pytest.mark.parametrize(
    ("name", "line"), [("reads input.py", 7), ("main guard.py", None), ("half a tuple.py", None), ("reads input.js", 2)]
)
def test_own_tests_that_read_input_would_fail_on_the_judge(write, name, line):
    caution = check_small(write(name, FUNCTIONS[name]), DoubleFunction()).warnings.get("judge-would-reject")
    assert (caution and caution.text.facts["line"]) == line


def test_a_header_beside_the_file_is_found_and_followed(write):
    path = write(
        "a.cpp", '#include "common.h"\nint solution(std::vector<std::vector<int>> b) { return TWO * b[0][0]; }'
    )
    write("common.h", '#include <vector>\n#include "more/two.h"\n')
    write("more/two.h", "#define TWO 2\n")
    report = check_small(path, DoubleFunction()).report()
    assert (report.verdict, report.warnings) == ("passed", ["judge-would-reject"])
    write("more/two.h", "#define TWO 3\n")
    assert check_small(path, DoubleFunction()).verdict == "wrong-answer"


@pytest.mark.parametrize("suffix", [quick_if(suffix != ".java", suffix) for suffix in RIGHT])
def test_a_file_without_the_function_is_told_so(write, monkeypatch, suffix):
    monkeypatch.setenv("JAVA_TOOL_OPTIONS", "-Dfile.encoding=UTF-8")  # which the JVM announces
    findings = check_small(write("a" + suffix, RIGHT[suffix]), DoubleFunction())
    assert findings.verdict == "compile-error"
    assert "no function named solution" in str(findings.reason)


@pytest.mark.parametrize("encoding", ["cp949", "utf-8-sig", "utf-16"])
@pytest.mark.parametrize("suffix", [quick_if(suffix == ".py", suffix) for suffix in RIGHT])
def test_encodings_and_awkward_paths(write, suffix, encoding):
    source = RIGHT[suffix].replace("\n", "\r\n").encode(encoding)
    assert check_small(write(f"내 풀이 $(x) & 'y'/-포탑 부수기{suffix}", source)).verdict == "passed"


@thorough
@pytest.mark.parametrize(
    ("name", "source"),
    [
        (
            "a.py",
            "import sys, threading\nsys.setrecursionlimit(10**6)\ndef deep(n): return n and deep(n - 1)\n"
            "threading.stack_size(1 << 27)\nthreading.Thread(target=lambda: print(deep(10**5) + 2 * int(input()))).start()",
        ),
        ("a.py", "import math\nmath.seen = getattr(math, 'seen', 0) + 1\nprint(2 * int(open(0).read()) * math.seen)"),
        (
            "a.cpp",
            '#include <cstdio>\nint main() { volatile char big[40 << 20]; big[0] = 2; int n; scanf("%d", &n); printf("%d", big[0] * n); }',
        ),
        (
            "a.java",
            "class Main { static int runs; static int deep(int n) { return n == 0 ? 0 : deep(n - 1); }\n"
            "public static void main(String[] a) { new Thread(() -> System.out.println(2 * ++runs * new java.util.Scanner(System.in).nextInt())).start(); deep(300000); } }",
        ),
    ],
)
def test_threads_deep_stacks_and_fresh_state(write, name, source):
    assert check_small(write(name, source), jobs=1).verdict == "passed"


@pytest.mark.parametrize(
    "source", ["print(2 * int(input())" + " + 0" * 1500 + ")", "print(2 * int(input()) * (1 is not '\\d'))"]
)
def test_python_that_only_just_compiles(write, source):
    assert check_small(write("a.py", source)).verdict == "passed"


def test_a_neighbouring_file_does_not_shadow_the_standard_library(write):
    write("heapq.py", "raise SystemExit(1)")
    assert check_small(write("a.py", "import heapq\n" + RIGHT[".py"]), warm=False).verdict == "passed"


@pytest.mark.parametrize(
    ("name", "source"),
    [
        ("a.py", "import os\nprint(2 * int(open(os.path.join(os.path.dirname(__file__), 'input.txt')).read()))"),
        ("a.js", "console.log(2 * require('fs').readFileSync(__dirname + '/input.txt', 'utf8'));"),
        (
            "a.cpp",
            RIGHT[".cpp"].replace(
                "int n;", '\n#ifndef ONLINE_JUDGE\nfreopen("mine.txt", "r", stdin);\n#endif\nint n = 0;'
            ),
        ),
    ],
)
def test_ways_of_reading_a_local_test_file(write, name, source):
    write("input.txt", "99")
    assert check_small(write(name, source)).verdict == "passed"


@pytest.mark.parametrize(
    ("imported", "more", "verdict", "warnings"),
    [
        ("javax.xml.ws.handler.MessageContext.Scope", "", "passed", []),
        quick_if(False, "sun.security.util.*", "", "passed", []),
        quick_if(False, "my.study.Helper", "", "passed", ["judge-would-reject"]),
        quick_if(False, "javafx.util.Pair", "class A { Pair pair; }", "not-checked", []),
        quick_if(False, "javafx.util.Pair", "class A { Typo typo; }", "compile-error", []),
        quick_if(False, "java.utill.List", "class A { List list; }", "compile-error", []),
    ],
)
@thorough
def test_an_import_that_does_not_resolve_only_matters_if_it_is_used(write, imported, more, verdict, warnings):
    report = check_small(write("a.java", f"import {imported};\n{RIGHT['.java']}{more}")).report()
    assert (report.verdict, report.warnings) == (verdict, warnings)
    assert ("Typo" in more) == ("Typo" in (report.reason or ""))


def test_a_missing_module_is_not_the_learners_fault(write):
    findings = check_small(write("a.py", "import not_installed_here"))
    assert findings.verdict == "not-checked"
    assert "--python" in str(findings.reason)


def test_a_missing_toolchain_says_how_to_install_it(cli, write, monkeypatch):
    monkeypatch.setenv("PATH", "")
    monkeypatch.delenv("CXX", raising=False)
    done = cli("check", "turret", write("a.cpp", RIGHT[".cpp"]), "--json")
    assert (done.status, done.objects[0]["verdict"]) == (3, "not-checked")
    assert "To install it" in done.objects[0]["reason"]
    assert all(system in cli("doctor").out for system in ("Windows", "macOS", "Debian"))


@thorough
def test_doctor_proves_each_language(cli):
    for tool in ("g++", "javac", "node"):
        require_tool(tool)
    assert cli("doctor").out.count(": works") == 4


def test_another_interpreter(write):
    source = "import platform\nprint(int(input()) * (2 if platform.python_implementation() == 'PyPy' else 3))"
    assert check_small(write("a.py", source), python=require_tool("pypy3")).verdict == "passed"


@pytest.mark.parametrize("command", ['"PYTHON" {}', '"PYTHON"', '"PYTHON" -S "my file.other"'])
def test_any_language_through_a_command(write, monkeypatch, command):
    path = write("my file.other", RIGHT[".py"])
    monkeypatch.chdir(path.parent)
    assert check_small(path, command=command.replace("PYTHON", sys.executable)).verdict == "passed"


@thorough
def test_clang_with_our_own_catch_all_header(write, monkeypatch):
    monkeypatch.setenv("CXX", require_tool("clang++"))
    header = (HARNESSES / "include/bits/stdc++.h").as_posix()
    source = FUNCTIONS["visit with all headers.cpp"].replace("<bits/stdc++.h>", f'"{header}"')
    assert check_small(write("a.cpp", source), DoubleFunction()).verdict == "passed"


@thorough
def test_a_missing_include_is_only_a_warning(write):
    report = check_small(write("a.cpp", RIGHT[".cpp"].replace("int n;", "int n; std::bitset<2> b;"))).report()
    assert (report.verdict, report.warnings) == ("passed", ["missing-include"])


@pytest.mark.skipif(os.name == "nt", reason="MinGW has no sanitizers")
def test_the_sanitizers_explain_a_wrong_answer(write):
    source = '#include <cstdio>\nint a[1], b[9];\nint main() { int n; scanf("%d", &n);\na[n] = 1; // here\nputs("0"); }'
    findings = check_small(write("a.cpp", source))
    assert (findings.verdict, findings.sanitizer.line) == ("wrong-answer", line_of(source, "here"))
    assert "out of bounds" in findings.sanitizer.detail


def test_a_build_is_reused(write, monkeypatch):
    path = write("a.cpp", RIGHT[".cpp"] + "// reused")
    check_small(path)
    monkeypatch.setattr(cpp, "build_in", None)
    assert check_small(path).verdict == "passed"
