"""Arguments reach a function, and its return value comes back, with their types."""

import pytest

from gridjudge.core.answers import Returned
from gridjudge.showing.story import tell
from tests.support import Double, Doubling, check_small, quick_if, require_module, require_tool, thorough

ROWS = [" #", '# "\\, ]', "한 "]


def returning(answer, kind, given=lambda case: [case]):
    """A problem whose function must return `answer`. With no `kind` it declares no shape."""

    class Rules(Doubling):
        def answer(self):
            return answer

    class Returning(Double):
        function, rules, shape = "solution", Rules, kind and Returned(kind)
        arguments = staticmethod(given)

    return Returning()


ECHOES = {
    "a.py": "def solution(n, grid, word, rows): return [tuple(rows), [word, str(n + grid[1][0])], []]",
    "a.js": "function solution(n, grid, word, rows) { return [rows, [word, String(n + grid[1][0])], []]; }",
    "a.java": "class Solution { public int solution(int n) { return n; }\n"
    'String[][] solution(int n, int[][] grid, String word, String[] rows) { return new String[][] {rows, {word, "" + (n + grid[1][0])}, {}}; } }',
    "a.cpp": "#include <string>\n#include <vector>\nusing namespace std;\nint solution(int n) { return n; }\n"
    "vector<vector<string>> solution(int n, vector<vector<int>>& grid, string word, const vector<string>& rows) {\n"
    "return {rows, {word, to_string(n + grid[1][0])}, {}}; }",
}
TRUTHS = {
    "a.py": ("def solution(n): return n > 0", "True"),
    "a.js": ("function solution(n) { return n > 0; }", "true"),
    "a.java": ("class Solution { boolean solution(int n) { return n > 0; } }", "true"),
    "a.cpp": ("bool solution(int n) { return n > 0; }", "1"),
}


@pytest.mark.parametrize("name", [quick_if(name.endswith((".py", ".js")), name) for name in ECHOES])
def test_arguments_of_several_kinds_and_strings_with_spaces(write, name):
    problem = returning([ROWS, ["a b", "7"], []], list[list[str]], lambda case: [-2, [[], [9, 1]], "a b", ROWS])
    report = check_small(write(name, ECHOES[name]), problem).report()
    assert (report.verdict, report.got, report.reason) == ("passed", None, None)


@thorough
def test_clang_builds_the_same_call(write, monkeypatch):
    monkeypatch.setenv("CXX", require_tool("clang++"))
    test_arguments_of_several_kinds_and_strings_with_spaces(write, "a.cpp")
    test_a_boolean_is_itself_and_no_number(write, "a.cpp")


def test_a_large_input_does_not_count_as_output(write):
    problem = returning(9, int, lambda case: ["x" * 9_000_000])
    assert check_small(write("a.py", "def solution(word): return len(word) // 10**6"), problem).verdict == "passed"


@pytest.mark.parametrize("name", [quick_if(name.endswith((".py", ".js")), name) for name in TRUTHS])
def test_a_boolean_is_itself_and_no_number(write, name):
    source, word = TRUTHS[name]
    path = write(name, source)
    assert check_small(path, returning(True, bool)).verdict == "passed"
    assert check_small(path, returning(1, int)).report().got == "true"
    assert check_small(path, returning("no shape", None)).report().got == word


@pytest.mark.parametrize(
    ("suffix", "value", "got"),
    [
        (".py", "[900]", "[900]"),
        (".py", "'900'", '"900"'),
        (".py", "{900}", "{900}"),
        (".py", "(n for n in [900])", "<generator object solution.<locals>.<genexpr>>"),
        (".py", "float('inf')", "inf"),
        (".py", "type('Cost', (), {'__str__': lambda self: '900'})()", "Cost(900)"),
        (".js", "[900]", "[900]"),
        (".js", "new Set([900])", "Set([object Set])"),
    ],
)
def test_a_value_of_another_type_is_said_to_be(write, suffix, value, got):
    source = f"def solution(n): return {value}" if suffix == ".py" else f"const solution = (n) => {value};"
    findings = check_small(write("a" + suffix, source), returning(900, int))
    report = findings.report()
    assert (report.verdict, report.got, report.warnings, report.mistakes) == ("wrong-answer", got, [], ["wrong-type"])
    assert any("must return a whole number" in str(block[0]) for block in tell(findings))


def test_floats_tuples_and_arrays_equal_numbers_and_lists(write):
    require_module("numpy")
    source = "import numpy as np\ndef solution(n): return (np.array([900.0, 1]), (np.int8(2), 3.0))"
    assert check_small(write("a.py", source), returning([[900, 1], [2, 3]], list[list[int]])).verdict == "passed"


def test_spaces_inside_a_string_count_only_with_a_shape(write):
    path = write("a.py", "def solution(n): return ['# ']")
    assert check_small(path, returning([" #"], list[str])).verdict == "wrong-answer"
    assert check_small(path, returning([" #"], None)).verdict == "passed"
