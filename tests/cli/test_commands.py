import io
import os
import re
import subprocess
import sys

import pytest

from gridjudge.cli.frame import COMMANDS
from gridjudge.problems import find_problem
from tests.support import EXAMPLES, GRIDJUDGE, posix_only, require_module, thorough

SAMPLE = EXAMPLES / "turret/sample.txt"


def test_solve_prints_the_answer_alone(cli):
    assert cli("solve", "포탑 부수기", SAMPLE) == (0, "12\n", "")


def test_no_road_is_exit_1_with_no_answer(cli, write):
    status, out, err = cli("solve", "track", write("in.txt", "01\n10"))
    assert (status, out, err[:7]) == (1, "", "No road")


def test_at_a_terminal_it_says_how_to_paste(cli, monkeypatch):
    stdin = io.TextIOWrapper(io.BytesIO(SAMPLE.read_bytes()))
    stdin.isatty = lambda: True
    monkeypatch.setattr(sys, "stdin", stdin)
    status, out, err = cli("solve", "turret")
    assert (status, out, "Ctrl-Z" in err) == (0, "12\n", True)


MISUSES = [
    ["fly"],
    ["solve"],
    ["solve", "chess"],
    ["solve", "turret", "missing.txt"],
    ["solve", "turret", "."],
    ["solve", "turret", "a", "b"],
    ["solve", "turret", "--nope"],
    ["solve", "turret", "--lang", "fr"],
    ["check", "turret"],
    ["check", "turret", "missing.py"],
    ["check", "turret", SAMPLE],
    ["check", "turret", "."],
    ["check", "turret", "a.py", "--seed"],
    ["check", "turret", "a.py", "--time-limit", "nan"],
    ["check", "turret", "a.py", "b.py", "--watch"],
    ["check", "turret", "a.py", "--tests", "nowhere"],
    ["check", "track", SAMPLE, "--run", "x"],
    ["check", "turret", SAMPLE, "--run", "'"],
    ["generate", "turret", "--count", "0"],
    ["generate", "turret", "--out", SAMPLE],
    ["audit", "turret", "."],
    ["completion", "dos"],
    ["replay", "turret", SAMPLE, "--html", SAMPLE],
]


@pytest.mark.parametrize(
    "arguments", MISUSES, ids=lambda arguments: " ".join(os.path.basename(word) for word in arguments)
)
def test_misuse_is_exit_2_in_korean(cli, arguments):
    status, out, err = cli("--lang", "ko", *arguments)
    assert (status, out) == (2, "")
    assert re.search("[가-힣]", err.split("\n")[0])


@pytest.mark.parametrize("command", [[], *([name] for name in COMMANDS)])
def test_help_in_both_languages(cli, command):
    assert cli(*command, "--help").out.startswith("Usage: gridjudge")
    assert "{" not in cli(*command, "--help").out.partition("Example:")[2]
    korean = cli(*command, "-h", "--lang=ko").out
    assert korean.startswith("사용법")
    assert not re.search(r"\b(the|Show|Options)\b", korean)


def test_rules_gives_the_limits_and_a_sample(cli):
    out = cli("rules", "turret").out
    assert ("Limits:" in out, "0 1 4 4" in out, "17" in out) == (True, True, True)


def test_validate_names_the_broken_limit(cli, write):
    assert cli("validate", "turret", SAMPLE).status == 0
    status, _, err = cli("validate", "turret", write("in.txt", SAMPLE.read_text().replace("4 4 3", "4 4 1001")))
    assert (status, "K must be from 1 to 1,000, but is 1001" in err) == (2, True)


def test_generate_writes_pairs_and_never_overwrites(cli, tmp_path):
    assert cli("generate", "turret", "--count", "3", "--out", "t").status == 0
    files = sorted((tmp_path / "t").iterdir())
    assert [file.name for file in files] == [
        f"turret-0000{number}.{suffix}" for number in (1, 2, 3) for suffix in ("in", "out")
    ]
    assert cli("solve", "turret", files[0]).out == files[1].read_text()
    files[0].unlink()
    files[-1].write_text("mine")
    assert cli("generate", "turret", "--count", "3", "--out", "t").status == 2
    assert (files[0].exists(), files[-1].read_text()) == (False, "mine")
    assert cli("generate", "turret", "--count", "3", "--out", "t", "--force").status == 0
    assert files[-1].read_text() != "mine"


def test_audit_lists_what_would_get_through(cli, write):
    write("weak/1.in", find_problem("turret").samples[0])
    out = cli("audit", "turret", "weak").out
    assert ("would get through" in out, "bomb-hits-attacker" in out) == (True, True)


@posix_only
@thorough
@pytest.mark.parametrize(("example", "status"), [("right.py", 0), ("wrong.py", 1)])
def test_the_real_oj_runs_a_generated_folder(cli, example, status):
    require_module("onlinejudge_command")
    cli("generate", "knights", "--count", "20")
    # oj asks the network for a newer version of itself at each start, unless that is switched off.
    oj = "import onlinejudge_command.main as oj; oj.update_checking.run = lambda: True; oj.main()"
    done = subprocess.run(
        [sys.executable, "-c", oj, "test", "-c", f"'{sys.executable}' '{EXAMPLES}/knights/{example}'"],
        capture_output=True,
        text=True,
    )
    assert (done.returncode, "20 cases" in done.stdout) == (status, True)


def test_a_page_replaces_only_an_earlier_page(cli, write):
    mine = write("mine.html", "my notes")
    assert cli("replay", "turret", SAMPLE, "--html", mine).status == 2
    assert mine.read_text() == "my notes"
    assert cli("replay", "turret", SAMPLE, "--html", mine, "--force").status == 0
    assert cli("replay", "turret", SAMPLE, "--html", mine).status == 0


def test_open_starts_the_browser(cli, monkeypatch):
    opened = []
    monkeypatch.setattr("webbrowser.open", opened.append)
    cli("replay", "turret", SAMPLE, "--open")
    assert re.fullmatch(r"file://.*page\.html", *opened)


@pytest.mark.parametrize(
    ("typed", "offered"), [("ch", "check"), ("check kn", "knights"), ("check turret --wa", "--watch")]
)
def test_completion(cli, typed, offered):
    assert "_GRIDJUDGE_COMPLETE" in cli("completion", "zsh").out
    words = {
        "_GRIDJUDGE_COMPLETE": "bash_complete",
        "COMP_WORDS": f"gridjudge {typed}",
        "COMP_CWORD": str(len(typed.split())),
    }
    assert (
        subprocess.run(GRIDJUDGE, env={**os.environ, **words}, capture_output=True, text=True).stdout.strip()
        == f"plain,{offered}"
    )


def test_our_own_fault_is_exit_3_without_a_traceback(cli, monkeypatch):
    monkeypatch.delenv("GRIDJUDGE_DEBUG")
    monkeypatch.setattr("gridjudge.cli.solve.solve_case", None)
    status, _, err = cli("solve", "turret", SAMPLE)
    assert (status, "gridjudge itself failed" in err) == (3, True)
