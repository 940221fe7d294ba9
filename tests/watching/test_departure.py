import re
import sys
from random import Random

import pytest

import gridjudge
from gridjudge.problems import find_problem
from gridjudge.watching import departure as departures
from tests.support import EXAMPLES, check_small, edited, line_of, quick_if, require_tool, thorough
from tests.watching import programs
from tests.watching.watchers import sight, watcher_of

# In turn 5 the target is (3,5). With order 5, knight 1 pushes knight 3 onto a trap.
TURRET = "4 5 6\n1 0 900 0 0\n0 860 0 870 0\n0 880 0 0 890\n0 0 0 0 500\n"
KNIGHTS = "5 3 6\n" + "1 1 1 1 1\n" * 5 + "1 1 2 1 50\n5 5 1 1 60\n2 3 1 2 70\n2 3\n2 3\n2 0\n1 1\n1 1\n1 3\n"
FAULT = "(turn == 5 ? 1 : 0)"


def python_program(frame, store, subject, values, indent):
    setup, get, put = store
    lines = [setup, f"def get({subject}): return {get}", f"def put({subject}, {values}):", f"    {put}  # @"]
    return frame.replace("STORE", f"\n{indent}".join(lines))


def braced_program(frame, store):
    *parts, power = store
    for place, part in zip(("GLOBAL", "LOCAL", "MAKE"), parts, strict=True):
        frame = frame.replace(place, part)
    return re.sub(r"POWER\((.*?), (.*?)\)", power, frame)


def designs():
    for name, store in programs.PYTHON_TURRET_STORES.items():
        source = python_program(programs.PYTHON_TURRET, store, "r, c", "v", "    ")
        yield quick_if(name == "list of records", "turret", ".py", source, id=f"turret.py {name}")
    for name, store in programs.PYTHON_KNIGHTS_STORES.items():
        source = python_program(programs.PYTHON_KNIGHTS, store, "i", "r, c, k", "")
        yield quick_if(name == "the grid alone", "knights", ".py", source, id=f"knights.py {name}")
    for suffix, frame, stores in (
        (".cpp", programs.CPP_TURRET, programs.CPP_TURRET_STORES),
        (".java", programs.JAVA_TURRET, programs.JAVA_TURRET_STORES),
    ):
        for name, store in stores.items():
            source = braced_program(frame, store)
            yield pytest.param("turret", suffix, source, marks=thorough, id=f"turret{suffix} {name}")


@pytest.mark.parametrize(("name", "suffix", "source"), list(designs()))
def test_each_way_of_keeping_state(write, name, suffix, source):
    problem, random = find_problem(name), Random(0)
    with watcher_of(
        problem, write("a" + suffix, source.replace("FAULT", "(turn == 5)" if suffix == ".py" else FAULT))
    ) as watcher:
        found = watcher.sight(problem.read(TURRET if name == "turret" else KNIGHTS)).departure
        short = [problem.generate(random, 0.2) for _ in range(8)]
        before_the_fault = [watcher.sight(case.cut(min(4, case.steps))) for case in short]
    assert (found.step.step, found.subject) == (5, {"cell": [3, 5]} if name == "turret" else {"knight": 3})
    assert (abs(found.got - found.expected), found.lines) == (1, [line_of(source, "@")])
    assert all(sighting.state_is_right for sighting in before_the_fault)


@thorough
def test_with_clang(write, monkeypatch):
    monkeypatch.setenv("CXX", require_tool("clang++"))
    source = braced_program(programs.CPP_TURRET, programs.CPP_TURRET_STORES["map of tuples"]).replace("FAULT", FAULT)
    assert sight("turret", write("a.cpp", source), TURRET).departure.lines == [line_of(source, "@")]


@thorough
def test_with_pypy():
    found = sight(
        "turret", EXAMPLES / "turret/wrong.py", "4 4 1\n1 0 0 0\n0 2 0 0\n0 0 0 0\n0 0 0 0", require_tool("pypy3")
    ).departure
    assert (found.variable, found.expected, found.got, len(found.lines)) == ("field[0][0]", 9, 5, 2)


@thorough
def test_a_place_counted_from_zero_in_java(write):
    source = edited(
        EXAMPLES / "knights/right.java",
        "knight.c += DC[d];",
        "knight.c += orders == 1 && knight.health == 70 ? 0 : DC[d];",
    )
    found = sight("knights", write("a.java", source), KNIGHTS).departure
    assert (found.step.step, found.subject, found.field, found.variable) == (5, {"knight": 3}, "column", "knights[2].c")
    assert (found.expected, found.got, found.stored, found.lines) == (4, 3, 2, [])
    assert str(found.choice) == "Your program seems to move knight 1. The rules move knight 1, knight 3."


def test_a_scratch_copy_is_not_taken_for_the_state(write):
    scratch = "for _ in range(q):\n    start, d = map(int, input().split())\n"
    source = edited(
        EXAMPLES / "knights/right.py",
        scratch,
        f"tried = {{i: knights[i][:] for i in knights}}\n{scratch}    tried[start][0] += DR[d]\n",
    )
    assert sight("knights", write("a.py", source), KNIGHTS).state_is_right


def test_a_scratch_copy_is_not_blamed_for_the_harm_of_a_real_fault(write):
    source = edited(
        EXAMPLES / "knights/right.py",
        *("DC = [0, 1, 0, -1]", "DC = [0, 1, 0, 1]\ntaken = [0] * (n + 1)"),
        *("    if knights[start][4] <= 0:", "    taken = [0] * (n + 1)\n    if knights[start][4] <= 0:"),
        *("k - count(r, c, h, w, 1)", "k - count(r, c, h, w, 1)\n            taken[i] = k - knights[i][4]"),
    )
    pushed_once = "4 2 4\n" + "1 1 1 1\n" * 4 + "1 1 1 1 50\n1 2 1 1 60\n1 1\n1 2\n1 2\n1 3\n"
    found = sight("knights", write("a.py", source), pushed_once).departure
    assert (found.step.step, found.field) == (4, "column")


def test_the_programs_choice_is_read_from_its_changes(write):
    source = edited(EXAMPLES / "turret/right.py", "-(x + y), -y", "x + y, -y")
    found = sight("turret", write("a.py", source), "4 4 1\n5 0 0 0\n0 0 0 0\n0 0 5 0\n0 90 0 0").departure
    assert (
        str(found.choice)
        == "Your program seems to attack from (1,1). The rules pick (3,3), because its row + column is greater."
    )


@thorough
def test_a_right_state_with_a_wrong_answer(cli, write):
    status, out, _ = cli(
        "check",
        "turret",
        write("a.py", edited(EXAMPLES / "turret/right.py", "max(max(row) for row in field)", "max(max(field))")),
    )
    assert status == 1
    assert "follows the rules to the end, so look at how you compute" in out


def test_without_any_state_the_rest_of_the_report_stays(cli, write):
    out = cli("check", "turret", write("a.py", "print(17)")).out
    assert "was not found among your variables" in out
    assert "got 17" in out


@thorough
def test_nothing_is_said_of_a_program_that_watching_changes(cli, write):
    source = edited(
        EXAMPLES / "turret/right.py",
        "field[tx][ty] - power",
        "field[tx][ty] - power - ('__gridjudge__' not in globals())",
    )
    out = cli("check", "turret", write("a.py", source)).out
    assert "gives another result" in out
    assert "follows the rules" not in out


@thorough
def test_the_budget(monkeypatch):
    monkeypatch.setattr(departures, "BUDGET_SECONDS", 0)
    findings = check_small(EXAMPLES / "turret/wrong.py", find_problem("turret"), python=sys.executable)
    assert "was given up" in str(findings.sighting.note)
    assert findings.report().mistakes == ["bomb-hits-attacker"]


def test_the_departure_in_a_report():
    path = EXAMPLES / "turret/wrong.py"
    source = path.read_text(encoding="utf-8")
    report = gridjudge.check("turret", path, input="4 4 1\n1 0 0 0\n0 2 0 0\n0 0 0 0\n0 0 0 0")
    assert report.departure == {
        "step": 1,
        "phase": "bomb",
        "subject": {"cell": [2, 2]},
        "field": "power",
        "expected": 9,
        "got": 5,
        "variable": "field[1][1]",
        "lines": [line_of(source, "+= n + m"), line_of(source, "power // 2")],
    }
