import os
import subprocess

import pytest
from rich.cells import cell_len

from gridjudge.problems import find_problem
from tests.support import EXAMPLES, GRIDJUDGE, edited, thorough

TURRET = EXAMPLES / "turret/sample.txt"


def test_a_turn_is_told_and_drawn(cli):
    assert cli("replay", "turret", TURRET, "--step", "1").out.split("\n")[2:] == [
        "Turn 1",
        "(1,4) attacks: it is the weakest, at 1. It gains 8, to 9.",
        "The target is (1,2): it is the strongest, at 8. It ties with (4,3), and the smaller row + column wins.",
        "Laser: (1,4) > (1,1) > (1,2).",
        "The target loses 9, and 4 is taken from (1,1).",
        "Destroyed: (1,2).",
        "Repair: +1 for 1 turret that took no part.",
        "   1  2  3  4",
        "1  2~ 0* 0  9@",
        "2  0  0  0  0",
        "3  0  0  0  0",
        "4  0  0  9+ 0",
        "Strongest: 9",
        "",
    ]


@pytest.mark.parametrize(
    ("step", "numbers"), [(None, [1, 2, 3]), ("2", [2]), ("2-", [2, 3]), ("0-1", [0, 1]), ("2~9", [2, 3])]
)
def test_json_gives_one_step_a_line(cli, step, numbers):
    steps = cli("replay", "turret", TURRET, "--json", *(["--step", step] if step else [])).objects
    assert [(one["step"], list(one)) for one in steps] == [(number, ["step", "events", "state"]) for number in numbers]


@pytest.mark.parametrize(
    ("step", "said"), [("4", "ends after 3 steps"), ("3-2", "a range such as"), ("x", "a range such as")]
)
def test_a_step_that_is_not_there(cli, step, said):
    status, out, err = cli("replay", "turret", TURRET, "--step", step)
    assert (status, out, said in err) == (2, "", True)


@pytest.mark.parametrize("language", ["ko", "en"])
def test_the_largest_board_fits_a_narrow_window(cli, write, monkeypatch, language):
    problem = find_problem("knights")
    monkeypatch.setenv("COLUMNS", "40")
    out = cli(
        "replay",
        "knights",
        write("in.txt", problem.write(next(iter(problem.slow_cases())))),
        "--step",
        "1",
        "--lang",
        language,
    ).out
    assert max(map(cell_len, out.split("\n"))) <= 40
    headers = [line.split() for line in out.split("\n") if line.startswith("    ") and line.replace(" ", "").isdigit()]
    assert [int(column) for header in headers for column in header] == list(range(1, 41))


def output_of(*arguments, **environment):
    return subprocess.run(
        [*GRIDJUDGE, *arguments], env={**os.environ, **environment}, capture_output=True, check=True
    ).stdout


def test_a_cp949_console_shows_everything():
    arguments = ["replay", "knights", EXAMPLES / "knights/sample.txt", "--lang", "ko"]
    assert (
        output_of(*arguments, PYTHONIOENCODING="cp949").decode("cp949")
        == output_of(*arguments, PYTHONIOENCODING="utf-8").decode()
    )


@pytest.mark.skipif(os.name == "nt", reason="a pipe cannot pose as a Windows console")
def test_colour_only_on_a_terminal_that_wants_it():
    terminal = {"FORCE_COLOR": "1", "TERM": "xterm"}
    assert b"\x1b[32m" in output_of("replay", "turret", TURRET, **terminal)
    assert b"\x1b[32m" not in output_of("replay", "turret", TURRET, **terminal, NO_COLOR="1")
    assert b"\x1b" not in output_of("replay", "turret", TURRET)


def test_a_programs_output_stays_text(cli, write):
    out = cli("check", "turret", write("a.py", r"print('[bold red]x[/] :smile: \x1b[2J\u202e {0}')")).out
    assert r"got [bold red]x[/] :smile: \x1b[2J\u202e {0}." in out
    assert "\x1b" not in out


def test_the_cheapest_road_stands_beside_the_mistaken_one(cli):
    done = cli("check", "track", EXAMPLES / "track/wrong.py", "--input", EXAMPLES / "track/sample.txt")
    assert any("By the rules" in line and "With the mistake" in line for line in done.out.split("\n"))
    assert "10 steps x 100 + 4 corners x 500 = 3000" in done.out
    assert "8 steps x 100 + 5 corners x 500 = 3300" in done.out


@pytest.mark.parametrize(
    ("name", "source", "said"),
    [
        ("turret", "", "The file is empty"),
        ("turret", "def main(): print(1)", "is that function called?"),
        ("turret", "tests = int(input())", "no test count"),
        ("turret", "if 1:\n\xa0\xa0print(1)", "special spaces"),
        ("track", "def solution(board): print(900)", "must be returned"),
        ("turret", edited(EXAMPLES / "turret/right.py", "power // 2", "power / 2"), ".5, written at line"),
    ],
)
def test_common_slips_are_pointed_out(cli, write, name, source, said):
    assert said in cli("check", name, write("a.py", source)).out


@thorough
def test_a_solution_to_another_problem_is_accused_of_no_mistake(cli):
    out = cli("check", "knights", EXAMPLES / "turret/right.py").out
    assert ("Is this your solution to Royal" in out, "The rule:" in out, "WRONG" in out) == (True, False, False)
