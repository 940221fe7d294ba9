"""Warm servers, run by run. A whole check would hide their faults, since it falls back on new processes."""

import os
import sys
from contextlib import contextmanager
from dataclasses import replace
from pathlib import Path
from typing import NamedTuple

import pytest

from gridjudge.running.languages import language_of
from gridjudge.running.languages.language import Setup
from gridjudge.running.program import Program
from gridjudge.running.runner import ProcessRunner
from gridjudge.running.workshop import Workshop
from gridjudge.runs.records import Ending, Limits, Source
from gridjudge.runs.waiting import finish
from tests.support import TOOLS, posix_only, require_tool, thorough

LIMITS = Limits(seconds=10, memory_mb=128, output_mb=1)
JAVA = "import java.io.*; import java.util.*;\nclass Main { static int runs; public static void main(String[] a) throws Exception {\n%s\n} }"


class Blocking(NamedTuple):
    program: Program
    runner: ProcessRunner

    def run(self, given, limits):
        return finish(self.runner.run(given, limits))

    def run_plainly(self, given, limits):
        return finish(self.runner.run_plainly(given, limits))


@contextmanager
def running(suffix, text, function=None, python=None, **changes):
    require_tool(TOOLS[suffix])
    path = Path("a" + suffix).absolute()
    with Workshop() as workshop:
        program = language_of(path).build(Source(path, text), Setup(workshop, function, LIMITS, python))
        with ProcessRunner(workshop, replace(program, **changes)) as runner:
            yield Blocking(program, runner)


def seen(run):
    return run.ending, run.output, run.written, run.crash


SEALED = {
    "bare": "print(input())",
    "quick input": "import sys\ninput = sys.stdin.readline\nprint(input(), sys.maxsize)",
    "bytes": "from sys import stdin, stdout\nstdout.buffer.write(stdin.buffer.read())",
    "input.txt": "import sys\nprint(input())\nsys.stdin = open('input.txt', 'r', encoding='UTF-8')\nprint(input())",
    "descriptor 0": "import sys\nsys.stdin = open(0)\nprint(input(), open(0, 'rb').read())",
    "Hangul": "print('답:', input())",
    "closes its streams": "import sys\nprint(input())\nsys.stdout.close(); sys.stdin.close(); sys.stderr.close()",
    "exit": "print(input(), end='')\nexit()\nprint(1)",
    "exit with a status": "import sys\nsys.exit(3)",
    "exit with a message": "import sys\nprint(1)\nsys.exit('no')",
    "reads too much": "input()\ninput()",
    "recursion limit": "import sys\nprint(sys.getrecursionlimit())\nsys.setrecursionlimit(2 * sys.getrecursionlimit())",
    "standard error": "import sys\nprint('\\udc80', file=sys.stderr)\nprint(1)",
    "a mutable default": "def f(seen=[]):\n    seen.append(1)\n    return seen\nprint(f())",
    "a global made late": "try: runs += 1\nexcept NameError: runs = 1\nprint(runs)",
    "a cache": "from functools import lru_cache\n@lru_cache(None)\ndef f(): return input()\nprint(f())",
    "classes": "from dataclasses import dataclass\nfrom typing import *\n@dataclass\nclass K:\n    cells: List[int]\n    made = 0\n"
    "class J(K):\n    def __init__(self): super().__init__([1]); K.made += 1\nif __name__ == '__main__': print(J().cells, K.made)",
    "the usual imports": "import copy, heapq as h, math\nfrom collections import Counter, defaultdict, deque\n"
    "d = defaultdict(deque); push = h.heappush; dir = type = id = 1\nprint(copy.deepcopy(d), Counter('aa'), math.inf, dir, type)",
}
LEAKY = {
    "a module's attribute": "import math\nmath.pi += 1\nprint(math.pi)",
    "a module under another name": "import math\nm = math\nm.pi += 1\nprint(m.pi)",
    "a module in a module": "import typing\ntyping.sys.maxsize += 1\nprint(typing.sys.maxsize)",
    "a borrowed class": "from collections import Counter\nprint(hasattr(Counter(), 'x'))\nCounter.x = 1",
    "a borrowed function, handed on": "from copy import *\ndef mark(f): print(hasattr(f, 'x')); f.x = 1\nmark(deepcopy)",
    "a class through its instance": "from collections import Counter\nc = Counter()\nprint(hasattr(c, 'x'))\ntype(c).x = 1",
    "the same by a special name": "from collections import Counter\nc = Counter()\nprint(hasattr(c, 'x'))\nc.__class__.x = 1",
    "a module's table": "from copy import dispatch_table as t\nt[len(t)] = 1\nprint(len(t))",
    "a built-in": "print(hasattr(exit, 'x'))\nexit.x = 1",
    "the built-ins": "print(hasattr(__builtins__, 'x'))\nexec('import builtins; builtins.x = 1')",
    "the search path": "import sys\nsys.path.append('x')\nprint(len(sys.path))",
    "a seed": "import random\nprint(random.getstate() == random.Random(0).getstate())\nrandom.seed(0)",
    "a file": "open('left', 'x').close()\nprint(input())",
    "the input, written to": "print(open('input.txt').read())\nopen('input.txt', 'w').write('9')",
    "a descriptor": "import sys\nprint(sys.stdin.fileno())",
}


@pytest.mark.parametrize("name", SEALED)
def test_a_sealed_python_run_is_like_a_new_process_each_time(name):
    with running(".py", SEALED[name]) as runner:
        assert runner.program.sealed
        for given in ("1\n", "2\n", "3"):
            run = runner.run(given, LIMITS)
            assert run.warm
            assert seen(run) == seen(runner.run_plainly(given, LIMITS))


@pytest.mark.parametrize("name", LEAKY)
def test_python_that_could_leave_something_behind_is_not_sealed(name):
    with running(".py", LEAKY[name]) as runner:
        assert not runner.program.sealed
        plain = runner.run_plainly("1\n", LIMITS)
        assert plain.ending is Ending.FINISHED
        for _ in range(2):
            run = runner.run("1\n", LIMITS)
            assert (seen(run), run.warm) == (seen(plain), os.name == "posix")


def test_pypy_serves_sealed_programs():
    with running(".py", SEALED["quick input"], python=require_tool("pypy3")) as runner:
        runs = [runner.run(given, LIMITS) for given in "12"]
        assert runner.program.sealed
        assert [(run.output.split()[0], run.warm) for run in runs] == [("1", True), ("2", True)]


@thorough
@pytest.mark.parametrize(
    ("body", "sealed"),
    [
        (
            '// System.setIn(new FileInputStream("input.txt"));\nSystem.out.print(new Scanner(System.in).next() + ++runs);',
            True,
        ),
        (
            'PrintWriter out = new PrintWriter(System.out); out.print("답" + (char) System.in.read()); out.close();',
            True,
        ),
        ("System.out.print(1); System.exit(3);", True),
        ("System.out.print(java.nio.charset.StandardCharsets.UTF_8 + FileNotFoundException.class.getName());", True),
        ('System.out.print(new Scanner(new File("input.txt")).next());', False),
        ('System.out.print(java.nio.file.Files.size(java.nio.file.Paths.get("input.txt")));', False),
        ('try (PrintWriter out = new PrintWriter("output.txt")) { out.print(1); }', False),
        ("if (runs > 0) Runtime.getRuntime().exec(a);", False),
    ],
)
def test_java_is_sealed_unless_it_uses_files_or_processes(body, sealed):
    with running(".java", JAVA % body) as runner:
        assert runner.program.sealed == sealed
        for given in "12":
            run = runner.run(given, LIMITS)
            assert (seen(run), run.warm) == (seen(runner.run_plainly(given, LIMITS)), sealed or os.name == "posix")


@pytest.mark.parametrize(
    ("suffix", "text", "sealed"),
    [
        (
            ".py",
            "def solution(b):\n    print('debug')\n    return 2 * b[0]\nprint(solution(eval(open(0).read())))",
            True,
        ),
        (".java", 'class Solution { int solution(int[] b) { System.out.println("debug"); return 2 * b[0]; } }', True),
        pytest.param(".py", "import os\ndef solution(b): return 2 * b[0]", False, marks=posix_only),
        pytest.param(".js", "function solution(b) { return 2 * b[0]; }", False, marks=posix_only),
    ],
)
def test_a_function_is_served(suffix, text, sealed):
    with running(suffix, text, "solution") as runner:
        runs = [runner.run(given, LIMITS) for given in ("[[1]]", "[[2]]")]
        assert runner.program.sealed == sealed
        assert [(run.output, run.warm) for run in runs] == [("2", True), ("4", True)]


MOODS = {
    ".py": "import sys\nmood = sys.stdin.read()\nwhile mood == 'hang': pass\nwhile mood == 'flood':\n    try: print('x' * 999)\n"
    "    except BaseException: pass\nheap = []\nwhile mood == 'grow': heap.append(b'x' * 10**7)\nprint(mood if mood != 'crash' else 1 / 0)",
    ".java": JAVA
    % 'String mood = new Scanner(System.in).useDelimiter("\\\\A").next(); while (mood.equals("hang")) {}\n'
    'while (mood.equals("flood")) System.out.print(new char[999]);\nList<int[]> heap = new ArrayList<>();\n'
    'while (mood.equals("grow")) heap.add(new int[1000000]);\nSystem.out.println(mood.equals("crash") ? a[0] : mood);',
}
ENDINGS = {
    "hang": Ending.OUT_OF_TIME,
    "flood": Ending.TOO_MUCH_OUTPUT,
    "grow": Ending.OUT_OF_MEMORY,
    "crash": Ending.CRASHED,
}


@pytest.mark.parametrize(
    ("suffix", "unsealing"),
    [
        (".py", ""),
        pytest.param(".java", "", marks=thorough),
        pytest.param(".py", "\nimport os", marks=posix_only),
        pytest.param(".java", "\nclass Other { File unused; }", marks=[posix_only, thorough]),
    ],
)
def test_the_run_after_a_bad_one_is_warm_and_clean(suffix, unsealing):
    past_any_pipe_buffer = "ended 0 0\n" * 30_000
    with running(suffix, MOODS[suffix] + unsealing) as runner:
        assert runner.program.sealed == (not unsealing)
        for mood, ending in ENDINGS.items():
            bad = runner.run(mood, replace(LIMITS, seconds=0.3) if mood == "hang" else LIMITS)
            assert (bad.ending, bad.warm) == (ending, True)
            good = runner.run(past_any_pipe_buffer, LIMITS)
            assert (seen(good), good.warm) == ((Ending.FINISHED, past_any_pipe_buffer + "\n", "", None), True)


@pytest.mark.parametrize("server", ["pass", "print('a banner'); input()", "import time; time.sleep(99)"])
def test_without_a_working_server_each_run_is_a_new_process(monkeypatch, server):
    monkeypatch.setattr("gridjudge.running.server._START_SECONDS", 0.5)
    with running(".py", SEALED["bare"], warm_command=[sys.executable, "-c", server]) as runner:
        runs = [runner.run(given, LIMITS) for given in "12"]
    assert [(run.output, run.warm) for run in runs] == [("1\n", False), ("2\n", False)]
