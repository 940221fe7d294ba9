"""Whatever file a solution reads is the input, and what the judge would refuse is told with its line."""

import json

import pytest

from gridjudge.core.errors import InputError
from tests.support import check_small, line_of, quick_if, require_tool, thorough

C_BODY = 'int n; scanf("%d", &n); printf("%d", 2 * n); }'
JAVA = "import java.io.*; import java.nio.file.*; import java.util.*;\npublic class Main {{ public static void main(String[] a) throws Exception {{\n{}\nSystem.out.println(2 * n); }} }}"
READERS = {
    "stdin.py": "import sys\n# sys.stdin = open(@)\nsys.stdin = open(@, 'r')\nprint(2 * int(input()))",
    "pathlib.py": "import pathlib\nprint(2 * int(pathlib.Path(@).read_text()))",
    "update.py": "with open(@, 'r+') as file:\n    print(2 * int(file.readline()))\n    file.write('spoilt')",
    "freopen.cpp": f'#include <cstdio>\nint main() {{\n// freopen(@, "r", stdin);\nstd::freopen(@, "r", stdin);\n{C_BODY}',
    "freopen_s.cpp": f'#include <cstdio>\nint main() {{ FILE* f;\nfreopen_s(&f, @, "r", stdin);\n{C_BODY}',
    "macro.cpp": f'#include <cstdio>\n#define LOCAL freopen(@, "r", stdin)\nint main() {{ LOCAL; {C_BODY}',
    "stream.cpp": "#include <fstream>\n#include <iostream>\nusing namespace std;\nint read(ifstream& in) { int n; in >> n; return n; }\n"
    "int main() { ifstream in;\nin.open(@);\ncout << 2 * read(in); }",
    "fopen.c": '#include <stdio.h>\nint main() { int new;\nFILE* f = fopen(@, "r");\nfscanf(f, "%d", &new); printf("%d", 2 * abs(new)); }',
    "setin.java": JAVA.format("System.setIn(new FileInputStream(@));\nint n = new Scanner(System.in).nextInt();"),
    "scanner.java": JAVA.format("File file = new File(@);\nint n = new Scanner(file).nextInt();"),
    "nio.java": JAVA.format("int n = Integer.parseInt(Files.readAllLines(Paths.get(@)).get(0));"),
    "resource.java": JAVA.format("int n = new Scanner(Main.class.getResourceAsStream(@)).nextInt();"),
    "sync.js": "const fs = require('fs');\nconsole.log(2 * fs.readFileSync(@));",
    "stream.js": "const input = require('fs').createReadStream(@);\nrequire('readline').createInterface({input}).on('line', (n) => console.log(2 * n));",
}
WRITERS = {
    "a.py": "import sys\nsys.stdout = open(@, 'w')\nprint(2 * int(input()))",
    "a.cpp": f'#include <cstdio>\nint main() {{ freopen(@, "w", stdout); {C_BODY}',
    "a.java": JAVA.format("System.setOut(new PrintStream(@)); int n = new Scanner(System.in).nextInt();"),
    "a.js": "const fs = require('fs');\nfs.writeFileSync(@, String(2 * fs.readFileSync(0)));",
}
MAIN = "public static void main(String[] a) { System.out.println(2 * new java.util.Scanner(System.in).nextInt()); }"


def each(names):
    return pytest.mark.parametrize("name", [quick_if(name.endswith((".py", ".js")), name) for name in names])


def rejection_in(findings):
    assert (findings.verdict, findings.reason) == ("passed", None)
    return findings.warnings.get("judge-would-reject")


@each(READERS)
def test_a_file_of_the_users_own_is_neither_read_nor_written(write, name):
    own = write("my data/sample.txt", "50\n")
    source = READERS[name].replace("@", json.dumps(own.as_posix()))
    caution = rejection_in(check_small(write(name, source)))
    line = max(number for number, text in enumerate(source.split("\n"), 1) if "sample.txt" in text)
    assert (caution.lines, own.read_text()) == ((line,), "50\n")
    assert "It opens sample.txt" in str(caution.text)


@pytest.mark.parametrize(
    ("path", "said"),
    [("sample_input.txt", "has no such file"), ("C:\\Users\\나\\input.txt", "has no such file"), ("input.txt", "2024")],
)
def test_any_name_will_do(write, path, said):
    source = f"import sys\nsys.stdin = open({path!r})\nprint(2 * int(input()))"
    assert said in str(rejection_in(check_small(write("a.py", source))).text)


@each(WRITERS)
def test_an_answer_never_overwrites_a_file_of_the_users(write, name):
    own = write("output.txt", "mine")
    rejection_in(check_small(write(name, WRITERS[name].replace("@", json.dumps(own.as_posix())))))
    assert own.read_text() == "mine"


NOT_OPENED = {
    "guarded.cpp": f'#include <cstdio>\nint main() {{\n#ifndef ONLINE_JUDGE\nfreopen("in.txt", "r", stdin);\n#endif\n{C_BODY}',
    "own file.py": "with open('notes.txt', 'w') as file:\n    file.write(input())\nprint(2 * int(open('notes.txt').read()))",
    "library.py": "import inspect, json\nassert 'JSON' in inspect.getsource(json)\nprint(2 * int(input()))",
    "platform.js": "const onJudge = process.platform === 'linux';\n/*\nimport fs from 'fs';\n*/\n"
    "const lines = require('fs').readFileSync(onJudge ? '/dev/stdin' : 'in.txt', 'utf8').split(onJudge ? '\\n' : '\\r\\n');\n"
    "console.log(lines.length === 2 ? 2 * lines[0] : 0);",
    "a string.java": JAVA.format('int n = new Scanner(System.in).nextInt() * new Scanner("1").nextInt();'),
}


@each(NOT_OPENED)
def test_what_the_judge_takes_gets_no_warning(write, monkeypatch, name):
    as_a_mac = write("mac.cjs", 'Object.defineProperty(process, "platform", { value: "darwin" });')
    monkeypatch.setenv("NODE_OPTIONS", f"--require {json.dumps(as_a_mac.as_posix(), ensure_ascii=False)}")
    assert rejection_in(check_small(write(name, NOT_OPENED[name]))) is None


@thorough
@pytest.mark.parametrize(
    ("source", "lines"),
    [
        (f"// mine\npackage study;\npublic class Main {{ {MAIN} }}", (2,)),
        (f"\npublic class Solution {{ {MAIN} }}", (2,)),
        (f"package a;\nclass Node {{}}\nclass Solution {{ {MAIN} }}", (1, 3)),
        (f"class Node {{}}\nclass Main {{ {MAIN} }}", None),
    ],
)
def test_java_that_codetree_rejects(write, source, lines):
    caution = rejection_in(check_small(write("a.java", source)))
    assert (caution and caution.lines) == lines


@thorough
def test_a_stream_that_java_would_not_flush_is_not_flushed(write):
    source = JAVA.format(
        "System.setOut(new PrintStream(new BufferedOutputStream(System.out))); int n = new Scanner(System.in).nextInt();"
    )
    assert check_small(write("a.java", source)).report().mistakes == ["no-output"]


@thorough
def test_names_that_only_visual_studio_has(write):
    require_tool("g++")
    source = '#include <cstdio>\nint main() { int n;\nscanf_s("%d", &n); printf("%d", 2 * n); }'
    assert rejection_in(check_small(write("a.cpp", source))).lines == (line_of(source, "scanf_s"),)


def test_a_notebook_is_its_code_cells(write):
    cells = [
        {"cell_type": "markdown", "source": ["# Notes\n", "not code"]},
        {"cell_type": "code", "source": ["%load_ext x\n", "!pip list\n", "n = int(input())"]},
        {"cell_type": "code", "source": "%%writefile input.txt\n3"},
        {"cell_type": "code", "source": "%%time\nprint(n\n% 99 * 2)"},
    ]
    assert "notebook" in str(rejection_in(check_small(write("a.ipynb", json.dumps({"cells": cells})))).text)


@pytest.mark.parametrize("text", ["print(1)", "[]", '{"cells": [3]}'])
def test_what_is_no_notebook_is_told_so(write, text):
    with pytest.raises(InputError, match="not a Jupyter notebook"):
        check_small(write("a.ipynb", text))
