"""A report leads with the cause, and says nothing that the runs did not show."""

import re
import shutil
import zlib

import pytest

from gridjudge.checking.examiner import Outcome
from gridjudge.checking.findings import Findings
from gridjudge.checking.headline import reconciled
from gridjudge.core.mistakes import answer_by
from gridjudge.laptop.check import Options, check_file
from gridjudge.problems import find_problem
from gridjudge.running.overruns import overrun_in
from gridjudge.runs.records import Crash, Ending, Limits, Overrun, Run
from gridjudge.showing.crashes import in_plain_words
from gridjudge.showing.story import tell
from tests.in_process import check_answers
from tests.support import EXAMPLES, ROOT, Double, check_small, edited, line_of, quick_if, require_tool, thorough

TURRET, KNIGHTS = EXAMPLES / "turret/right.py", EXAMPLES / "knights/right.py"


class WithASample(Double):
    samples = ("2\n",)


def report_of(name, path, **options):
    findings = check_file(find_problem(name), str(path), Options(**options))
    return findings, [str(block[0]) for block in tell(findings)]


def test_the_cause_comes_first_then_the_line_then_the_evidence(cli):
    out = cli("check", "turret", EXAMPLES / "turret/wrong.py").out
    parts = (
        "Wrong answer",
        "The bomb hits the attacker  [bomb-hits-attacker]",
        "may be innocent",
        "4 4 1",
        "First wrong",
    )
    assert sorted(parts, key=out.index) == list(parts)


@thorough
def test_other_mistakes_come_with_inputs_of_their_own(write):
    source = edited(EXAMPLES / "turret/wrong.py", "range(1, k + 1)", "range(k)", "(y + dy) % m", "(y + dy) % n")
    findings, said = report_of("turret", write("a.py", source))
    first, *others = findings.diagnosis.named
    assert (first.mistake.id, first.evidence.text) == ("bomb-hits-attacker", findings.failure.text)
    assert others
    assert said.count("Also wrong, on another input") == len(others)
    assert all(
        said.index(one.evidence.text) > said.index(str(one.does)) > said.index(first.evidence.text) for one in others
    )


def test_a_name_that_the_variables_contradict_is_withdrawn():
    problem = find_problem("turret")
    findings, _ = report_of("turret", EXAMPLES / "turret/wrong.py")
    (named,), failure = findings.diagnosis.named, findings.failure
    other = next(one for one in problem.catalogue().variants if one.mistake.id == "laser-path-priority")
    supposed = type(findings.diagnosis)(
        [named._replace(variant=other, mistake=other.mistake)], findings.diagnosis.rules
    )
    assert reconciled(problem, findings.diagnosis, failure, findings.sighting).named == [named]
    after = reconciled(problem, supposed, failure, findings.sighting)
    assert (after.named, set(after.rules.values())) == ([], {"unknown"})


def test_a_sentinel_that_is_too_small_is_named_when_it_crashes(write):
    source = edited(TURRET, "turrets[0], turrets[-1]", "[t for t in turrets if weakness(t)[0] < 1001][0], turrets[-1]")
    findings, said = report_of("turret", write("a.py", source))
    assert (findings.verdict, findings.report().mistakes) == ("runtime-error", ["selection-scan-slip"])
    assert any("a power of 1001 or more" in sentence for sentence in said)


@thorough
def test_an_overflow_and_its_line_come_first(tmp_path):
    require_tool("g++")
    findings, said = report_of("knights", shutil.copy(ROOT / "tests/data/small_array.cpp", tmp_path))
    assert re.fullmatch(r"`board` has 31 rows, numbered from 0 to 30, and line \d+ (writes|uses) row 3\d\.", said[1])
    assert set(findings.report().rules.values()) == {"unknown"}
    assert any(sentence.startswith("(xN)") for sentence in said)


@thorough
def test_damage_kept_from_a_cancelled_order_is_no_all_clear(tmp_path):
    require_tool("g++")
    report = report_of("knights", shutil.copy(ROOT / "tests/data/stale_damage.cpp", tmp_path))[0].report()
    assert (report.mistakes, report.rules["push"]) == (["stale-marks"], "wrong")


def test_only_the_fields_that_were_compared_are_called_right(write):
    findings, said = report_of("knights", write("a.py", edited(KNIGHTS, "print(sum(", "print(1000 + sum(")))
    assert findings.sighting.state_is_right
    assert any("(`knights[i][0]`, `knights[i][1]`, `knights[i][4]`)" in sentence for sentence in said)
    assert not any("Is this your solution" in sentence for sentence in said)


def test_a_program_that_prints_nothing_is_named():
    report = check_answers(find_problem("knights"), lambda case: "").report()
    assert (report.mistakes, set(report.rules.values())) == (["no-output"], {"unknown"})


@pytest.mark.parametrize(
    ("body", "said"),
    [
        ("a = [[0] * 3] * 2\na[n + 1][0] = 1", "`a` has 2 rows, numbered from 0 to 1, and line 3 writes row 2."),
        ("a = [[0] * 3] * 2\nprint(a[0][n + 2])", "`a[0]` has 3 items, numbered from 0 to 2, and line 3 uses item 3."),
        ("a = []\nprint(a[0])", "`a` is empty, and line 3 uses item 0."),
        ("a, i = [1], 7\nprint([a[i] for i in (0, n)])", "Line 3 goes outside an array or a list."),
        ("a = []\nprint(a.pop())", "Line 3 takes something from a collection that is empty."),
        ("a = None\nx, y = a", "Line 3 uses `None` as a value."),
    ],
)
def test_a_crash_in_python_is_explained(write, body, said):
    findings = check_small(write("a.py", f"n = int(input())\n{body}"))
    assert str(list(tell(findings))[1].text).startswith(said)
    assert findings.report().crash.keys() == {"name", "detail", "line"}


@pytest.mark.parametrize(
    ("line", "more", "expected"),
    [
        ("cin >> board[i][j];", (8, 2), Overrun("board", 31, 33, True, True)),
        ("x = board[at[i]][j] + b[i];", (19, 1), Overrun("board[at[i]]", 31, 33)),
        ("x = board[at[i]][j] + b[i];", (15, 1), Overrun("at", 31, 33)),
        ("if (kn[i].k == 0) hp[i]--;", (23, 1), Overrun("hp", 31, 33, writes=True)),
        ("seen[next] = true;", (), Overrun("seen", 31, 33, writes=True)),
        ("map[r][c] = 1;", (), Overrun("", 31, 33)),
        ("a[i] = b[i];", (), Overrun("", 31, 33)),
    ],
)
def test_an_array_is_only_named_where_the_line_leaves_no_doubt(line, more, expected):
    assert overrun_in(line, 33, 31, *more) == expected


@pytest.mark.parametrize("name", ["SIGSEGV", "SIGFPE", "NullPointerException", "StackOverflowError", "exit status 3"])
def test_no_crash_is_told_by_its_name(name):
    said = in_plain_words(Crash(name, line=4))
    assert (name in said.say("en"), "stops with" in said.say("en"), said.say("ko")[:7]) == (False, False, "4번 줄에서 ")


HANGS = {
    ".py": "n = int(input())\nfor turn in range(9):\n    while turn == 5:  # @\n        for i in range(3): pass\nprint(2 * n)",
    ".cpp": "int main() { volatile int n = 0;\nfor (int t = 0; t < 9; t++)\nwhile (t == 5) // @\nfor (int i = 0; i < 3; i++) n = i;\n}",
    ".java": "class Main { public static void main(String[] a) { int n = 0;\nfor (int t = 0; t < 9; t++)\n"
    "while (t == 5) // @\nfor (int i = 0; i < 3; i++) n++;\n} }",
}


@pytest.mark.parametrize("suffix", [quick_if(suffix == ".py", suffix) for suffix in HANGS])
def test_a_hang_is_announced_and_its_loop_is_found(write, suffix):
    heard, first = [], line_of(HANGS[suffix], "@")
    findings = check_small(write("a" + suffix, HANGS[suffix]), WithASample(), seconds=0.5, announce=heard.append)
    assert (findings.verdict, findings.sighting.endless_loop) == ("time-limit", range(first, first + 2))
    assert [str(text).split("\n")[1] for text in heard] == ["1"]
    assert f"the loop at lines {first} to {first + 1}" in str(list(tell(findings))[2].text)


@thorough
def test_a_program_that_is_only_slow_is_suspected_and_cleared(write):
    source = "import time\nwhile time.process_time() < 1.2: pass\nprint(2 * int(input()))"
    heard = []
    findings = check_small(write("a.py", source), WithASample(), warm=False, announce=heard.append)
    assert (findings.verdict, findings.cases, len(heard)) == ("passed", 3, 1)
    assert findings.slowest.run.seconds > 1


@pytest.mark.parametrize(
    ("language", "seconds", "said"),
    [
        ("Python", 0.0, ["took under 0.05 s on this computer. The judge allows 1 s for Python."]),
        ("C++", 0.9, ["took about 0.90 s on this computer. The judge allows 1 s for C++.", "may stop it for time"]),
        ("Java", 0.9, ["The judge's limit for it is not known."]),
    ],
)
def test_a_pass_sets_its_time_beside_the_judges_limit(language, seconds, said):
    problem = find_problem("turret")
    run = Run(Ending.FINISHED, seconds=seconds)
    slowest = Outcome(problem.read(problem.samples[0]), "", "", run, "passed", "", "")
    _, *lines, _ = tell(Findings(problem, "a", 0, Limits(), slowest=slowest, language=language))
    assert [part in str(line.text) for part, line in zip(said, lines, strict=True)] == [True] * len(said)


def test_a_large_empty_board_is_cropped_and_keeps_its_numbers(cli, write):
    board = [["0"] * 30 for _ in range(30)]
    board[21][24] = "1"
    given = write("in.txt", "30 2 1\n" + "\n".join(map(" ".join, board)) + "\n20 25 1 1 5\n21 25 1 1 5\n1 2\n")
    source = edited(KNIGHTS, "if i != start:", "if i != start and knights[i][:2] != [21, 24]:")
    out = cli("check", "knights", write("a.py", source), "--input", given).out
    assert re.search(r"(?m)^22 .*\^2", out)
    assert "The rest of the board is all alike" in out
    assert not re.search(r"(?m)^1[0-8]  ", out)


@pytest.mark.parametrize("spoilt", [quick_if(False, 0), 15])
def test_a_name_that_fits_loosely_says_so(spoilt):
    problem = find_problem("knights")
    (variant,) = [one for one in problem.catalogue().variants if one.id == "commander-damaged/no-exemption"]

    def answer(case):
        mistaken = answer_by(problem, variant.rules, case)
        is_spoilt = mistaken != problem.expected(case) and zlib.crc32(problem.write(case).encode()) % 100 < spoilt
        return "777" if is_spoilt else mistaken

    findings = check_answers(problem, answer)
    said = " ".join(str(block[0]) for block in tell(findings))
    counts = re.search(r"gives your answer on (\d+) of the (\d+) inputs", said)
    assert findings.headline.variant is variant
    assert 0.75 < int(counts[1]) / int(counts[2]) < 0.9 if spoilt else not counts
