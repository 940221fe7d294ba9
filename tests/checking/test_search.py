import subprocess
import sys

import pytest

import gridjudge
from gridjudge.checking.cases import fixed_cases
from gridjudge.laptop.check import Options, check_file
from gridjudge.problems import find_problem
from gridjudge.showing.story import tell
from tests.support import EXAMPLES, Double, check_small, edited, posix_only, thorough

LARGE_FAILING = {
    "turret": "5 6 9\n1 0 70 0 0 11\n0 90 0 33 0 0\n12 0 0 0 41 0\n0 0 25 0 0 0\n0 17 0 0 0 64\n",
    "knights": "6 4 5\n"
    + "1 1 1 1 1 1\n" * 6
    + "1 1 2 1 50\n1 2 2 1 2\n4 3 1 2 9\n2 5 1 1 9\n1 1\n3 0\n4 3\n2 1\n1 2\n",
}


def test_a_right_example_passes(cli):
    status, out, _ = cli("check", "knights", EXAMPLES / "knights/right.py")
    assert status == 0
    assert int(out.split()[1]) > 400
    assert "evidence, not proof" in out


@pytest.mark.parametrize(
    ("name", "mistake"), [("turret", "bomb-hits-attacker"), ("knights", "dead-commanded"), ("track", "cost-per-cell")]
)
def test_a_wrong_example_fails_the_same_way_when_run_by_hand(name, mistake):
    path = EXAMPLES / name / "wrong.py"
    report = gridjudge.check(name, path)
    assert (report.verdict, report.mistakes) == ("wrong-answer", [mistake])
    code = path.read_text(encoding="utf-8") + ("\nprint(solution(eval(input())))" if name == "track" else "")
    by_hand = subprocess.run([sys.executable, "-c", code], input=report.input, capture_output=True, text=True)
    assert by_hand.stdout.strip() == report.got != report.expected == str(gridjudge.solve(name, report.input))


@pytest.mark.parametrize(("name", "first_line"), [("turret", "4 4 1"), ("knights", "4 3 2")])
def test_the_users_own_input_is_shrunk(name, first_line):
    report = gridjudge.check(name, EXAMPLES / name / "wrong.py", input=LARGE_FAILING[name])
    assert report.cases == 1
    assert all(int(got) <= int(most) for got, most in zip(report.input.split(), first_line.split(), strict=False))


def test_an_input_that_passes_is_said_to_and_the_search_goes_on():
    report = gridjudge.check("turret", EXAMPLES / "turret/wrong.py", input=find_problem("turret").samples[0])
    assert (report.verdict, report.warnings) == ("wrong-answer", ["input-passed"])


def test_shrinking_keeps_the_kind_of_failure(write):
    source = edited(EXAMPLES / "turret/wrong.py", "field = [list", "assert k < 3\nfield = [list")
    report = gridjudge.check("turret", write("a.py", source), input=LARGE_FAILING["turret"])
    assert (report.verdict, report.input.split()[:3]) == ("runtime-error", ["4", "4", "3"])


def test_a_wrong_answer_is_explained_ahead_of_a_crash(write):
    first = list(map(int, find_problem("turret").catalogue().suite.inputs[0].split()[3:]))
    source = edited(
        EXAMPLES / "turret/wrong.py", "last_attack = [", f"assert sum(field, []) != {first}\nlast_attack = ["
    )
    report = gridjudge.check("turret", write("a.py", source))
    assert (report.verdict, report.warnings) == ("wrong-answer", ["also-crashes"])
    assert list(map(int, report.warning_inputs["also-crashes"].split()[3:])) == first


@thorough
def test_a_seed_repeats_the_search(write):
    fixed = {case.turns for case in fixed_cases(find_problem("turret"))}
    path = write("a.py", edited(EXAMPLES / "turret/right.py", "print(max(", f"print((k not in {fixed}) + max("))
    reports = [check_file(find_problem("turret"), str(path), Options(seed)) for seed in (1, 1, 2)]
    assert reports[0].found.text == reports[1].found.text != reports[2].found.text


def test_running_out_of_time_on_a_case_built_to_be_slow_is_a_warning(write):
    class WithSlowCase(Double):
        def slow_cases(self):
            return [3]

    report = check_small(
        write("a.py", "n = int(input())\nwhile n == 3: pass\nprint(2 * n)"), WithSlowCase(), seconds=0.3
    ).report()
    assert (report.verdict, report.warning_inputs, report.mistakes) == ("passed", {"slow-on-worst-case": "3\n"}, [])


@pytest.mark.parametrize(
    ("on_three", "found"),
    [("while n == 3: pass", ("passed", ["slow-on-worst-case"])), ("n += n == 3", ("wrong-answer", []))],
)
def test_on_a_heavy_input_of_the_users_only_the_answer_is_judged(write, on_three, found):
    class WithHeavyCase(Double):
        def is_heavy(self, case):
            return case == 3

        def generate(self, random, scale):
            return 1 + round(scale)

    path = write("a.py", f"n = int(input())\n{on_three}\nprint(2 * n)")
    report = check_small(path, WithHeavyCase(), seconds=0.3, own_cases=[3]).report()
    assert (report.verdict, report.warnings) == found


def test_one_slow_run_is_not_held_against_a_program(write, tmp_path):
    flag = str(tmp_path / "flag")
    source = f"import os\nn = int(input())\nif n == 2 and not os.path.exists({flag!r}) and open({flag!r}, 'w'):\n"
    source += "    while True: pass\nprint(2 * n)"
    assert check_small(write("a.py", source), seconds=0.3, jobs=1).verdict == "passed"


@posix_only
def test_a_failure_that_only_the_warm_server_shows_is_not_reported(write):
    source = "import psutil\nprint(int(input()) * (3 if 'fork' in psutil.Process().cmdline() else 2))"
    report = check_small(write("a.py", source)).report()
    assert (report.verdict, report.warnings) == ("passed", [])


def test_different_outputs_for_one_input_are_noted(write):
    report = check_small(write("a.py", "import random\nprint(random.random())")).report()
    assert (report.verdict, report.warnings) == ("wrong-answer", ["nondeterministic"])


@pytest.mark.parametrize(
    ("source", "said"),
    [
        ("n = int(input())\nprint('n is', n)\nprint(2 * n)", "ends with the right answer"),
        ("n = int(input())\nprint(2 * n)\nprint('done now')", "One line of the output is the right answer"),
        ("print('#1', 2 * int(input()))", "ends with the right answer"),
    ],
)
def test_the_right_answer_among_debug_prints(write, source, said):
    findings = check_small(write("a.py", source))
    assert (findings.verdict, findings.report().mistakes) == ("wrong-answer", ["extra-output"])
    assert any(said in str(block[0]) for block in tell(findings))
