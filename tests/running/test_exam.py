"""The exam's format: a count, that many cases, and `#1` before each answer."""

import textwrap

import pytest

import gridjudge
from gridjudge.core.exam import read_cases, write_cases
from gridjudge.problems import BUILT_IN, find_problem
from tests.support import EXAMPLES, check_small, edited, quick_if, thorough

SAMPLE = "4 4 1\n0 1 4 4\n8 0 10 13\n8 0 11 26\n0 0 0 0\n"
TWO = f"2\n{SAMPLE}\n2 2 1\n1 9\n0 0\n"
# Each doubles its number, and adds what is left in `total`.
LOOPS = {
    "a.py": "total = 0\nfor case in range(1, int(input()) + 1):\n    RESET\n    total += 2 * int(input())\n    print(f'#{case} {total}')",
    "a.cpp": '#include <cstdio>\nint total, T, n;\nint main() { scanf("%d", &T); for (int t = 1; t <= T; t++) { RESET;\n'
    'scanf("%d", &n); total += 2 * n; printf("#%d %d\\n", t, total); } }',
    "a.java": "class Main { static int total; public static void main(String[] a) { java.util.Scanner in = new java.util.Scanner(System.in);\n"
    'for (int T = in.nextInt(), t = 1; t <= T; t++) { RESET; total += 2 * in.nextInt(); System.out.println("#" + t + " " + total); } } }',
    "one line.py": "total = 0\nfor case in range(int(input())):\n    RESET\n    total += 2 * int(input())\n    print(f'#{case + 1} {total}', end='')",
    "no label.py": "total = 0\nfor case in range(int(input())):\n    RESET\n    total += 2 * int(input())\n    print(total)",
}
each_language = pytest.mark.parametrize("name", [quick_if(name.endswith(".py"), name) for name in LOOPS])


def in_the_exams_format(source):
    return (
        f"for case in range(1, int(input()) + 1):\n    print(f'#{{case}}', end=' ')\n{textwrap.indent(source, '    ')}"
    )


@each_language
def test_a_right_solution_passes_and_is_told_what_codetree_wants(write, name):
    findings = check_small(write(name, LOOPS[name].replace("RESET", "total = 0")))
    assert (findings.verdict, list(findings.warnings)) == ("passed", ["judge-would-reject"])


@each_language
def test_state_that_is_kept_is_named_on_two_small_cases(write, name):
    report = check_small(write(name, LOOPS[name].replace("RESET", ""))).report()
    assert (report.verdict, report.mistakes) == ("wrong-answer", ["state-not-reset"])
    assert (report.input, report.expected) == ("2\n1\n1\n", "#1 2\n#2 2")


@pytest.mark.parametrize(
    ("source", "verdict", "reads_a_count"),
    [
        ("print('#1', 2 * int(input()))", "wrong-answer", False),
        ("for _ in range(int(input())): print(5)", "wrong-answer", False),
        ("for t in range(int(input())):\n    print(f'#{t + 1}', int(input()) // 0)", "runtime-error", True),
        ("for t in range(int(input())):\n    print(f'#{t + 1}', 3 * int(input()))", "wrong-answer", True),
    ],
)
def test_only_a_program_that_reads_a_count_is_taken_for_one(write, source, verdict, reads_a_count):
    findings = check_small(write("a.py", source))
    assert (findings.verdict, findings.reads_a_count) == (verdict, reads_a_count)


def test_a_wrong_one_gets_the_whole_report_with_an_input_to_paste(cli, write):
    path = write("a.py", in_the_exams_format((EXAMPLES / "turret/wrong.py").read_text()))
    out = cli("check", "turret", path).out
    assert all(part in out for part in ("[bomb-hits-attacker]", "\n1\n4 4 1\n", "First wrong step: Turn 1"))


@thorough
def test_kept_state_is_saved_and_found_again(cli, write, tmp_path):
    source = edited(
        in_the_exams_format((EXAMPLES / "turret/right.py").read_text()), "print(max(", "print(best := max(best, "
    )
    path = write("a.py", "best = 0\n" + source.replace("max(best, ", "max(best, max(").rstrip() + ")")
    (first,) = cli("check", "turret", path, "--json", "--save", "kept", "--html", "a.html").objects
    (saved,) = (tmp_path / "kept").glob("*.in")
    assert (first["mistakes"], saved.with_suffix(".out").read_text()) == (["state-not-reset"], first["expected"] + "\n")
    again = cli("check", "turret", path, "--json", "--input", saved, "--tests", "kept")
    assert (again.objects[0]["input"], again.objects[0]["warnings"], again.err) == (
        first["input"],
        ["judge-would-reject"],
        "",
    )


def test_the_commands_read_it(cli, write):
    path = write("in.txt", "입력 예제\r\n" + TWO.replace("\n", "\r\n"))
    assert cli("solve", "turret", path).out == "#1 17\n#2 5\n"
    assert gridjudge.solve("turret", TWO) == [17, 5]
    assert [step["case"] for step in cli("replay", "turret", path, "--json").objects] == [1, 2]
    assert cli("replay", "turret", path, "--case", "2").out.endswith("5\n")
    assert "only 2 cases" in cli("replay", "turret", path, "--case", "3").err
    assert "first of 2 cases" in cli("replay", "turret", path, "--html", "a.html").err
    assert "case 2: " in cli("validate", "turret", path).err


@pytest.mark.parametrize("name", [name for name in BUILT_IN if not find_problem(name).function])
def test_every_problems_cases_are_told_apart(name):
    problem = find_problem(name)
    cases = list(map(problem.read, [*problem.samples, problem.samples[0]]))
    assert read_cases(problem, write_cases(list(map(problem.write, cases)))) == (cases, True)


@pytest.mark.parametrize(
    ("text", "line", "cause"),
    [
        (f"3\n{SAMPLE}{SAMPLE}", 1, "3 cases follow, but the number found is 2"),
        (f"1\n{SAMPLE}{SAMPLE}", 1, "the number found is greater"),
        (f"2\n{SAMPLE}{SAMPLE.replace('13', 'x')}", 9, "'x'"),
        (f"2\n{SAMPLE.replace(' 13', '')}{SAMPLE}", 4, "3 numbers"),
        (f"2000\n{SAMPLE * 2000}", 1, "at most 1,000 cases"),
    ],
    ids=range(5),
)
def test_bad_text_names_its_line(text, line, cause):
    with pytest.raises(gridjudge.InputError) as raised:
        gridjudge.solve("turret", text)
    assert (raised.value.line, cause in str(raised.value)) == (line, True), raised.value


@pytest.mark.parametrize("text", [f"?? ?? 1\n{SAMPLE}", f"?{SAMPLE}", f"??? ??\n{SAMPLE}?? ?? 1\n17\n"])
def test_hangul_that_a_powershell_pipe_has_lost(text):
    assert gridjudge.solve("turret", text) == 17
