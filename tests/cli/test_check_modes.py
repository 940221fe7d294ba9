import csv
import json
import signal
import subprocess

from tests.support import EXAMPLES, GRIDJUDGE, edited, posix_only, thorough

RIGHT, WRONG = EXAMPLES / "turret/right.py", EXAMPLES / "turret/wrong.py"
CONTRACT_KEYS = {
    "file",
    "verdict",
    "seed",
    "cases",
    "input",
    "expected",
    "got",
    "warnings",
    "mistakes",
    "rules",
    "departure",
}


def test_json_has_the_keys_of_the_contract(cli):
    done = cli("check", "turret", WRONG, "--json", "--lang", "ko")
    assert (done.status, done.err) == (1, "")
    assert done.objects[0].keys() >= CONTRACT_KEYS
    assert (done.objects[0]["rules"]["bomb"], done.objects[0]["rules"]["laser"]) == ("wrong", "ok")


def test_an_input_outside_the_limits_is_refused(cli, write):
    status, _, err = cli("check", "turret", RIGHT, "--input", write("in.txt", "1 2 1\n3 4"))
    assert (status, "N must be from 4 to 10" in err) == (2, True)


def test_a_saved_failure_is_tried_first_next_time(cli, tmp_path):
    first, second = (
        cli("check", "turret", WRONG, "--save", "kept", "--tests", "kept", "--json").objects[0] for _ in range(2)
    )
    assert (first["cases"] > 1, second["cases"]) == (True, 1)
    assert [file.read_text() for file in sorted((tmp_path / "kept").iterdir())] == [
        first["input"],
        first["expected"] + "\n",
    ]


@thorough
def test_thorough_searches_on(cli):
    plain, longer = (cli("check", "turret", RIGHT, "--json", "--thorough", seconds).objects[0] for seconds in (0, 1))
    assert longer["cases"] > plain["cases"]


def test_a_group(cli, write, tmp_path):
    write("group/하나.py", WRONG.read_text())
    write("group/deep/b.py", WRONG.read_text())
    write("group/formula.py", "print('=cmd()')")
    write("group/binary.py", b"\0\1\2\xff" * 9 + b"\0")
    write("group/notes.txt", "")
    write("group/.venv/x.py", "")
    status, out, _ = cli("check", "turret", "group", "--csv", "all.csv")
    assert status == 2
    assert "4 files: Wrong answer 3, Not checked 1" in out
    assert "2  bomb-hits-attacker" in out
    assert (tmp_path / "all.csv").read_bytes().startswith(b"\xef\xbb\xbffile,")
    with open(tmp_path / "all.csv", encoding="utf-8-sig", newline="") as sheet:
        rows = {row["file"][6:]: row for row in csv.DictReader(sheet)}
    assert (rows["하나.py"]["mistakes"], rows["formula.py"]["got"]) == ("bomb-hits-attacker", "'=cmd()")
    assert cli("check", "turret", "group", "--csv", "all.csv").status == 2


def test_not_even_force_overwrites_the_solution(cli, write):
    path = write("a.py", "print(1)")
    assert "will not be written over" in cli("replay", "turret", path, "--html", path, "--force").err
    assert (cli("check", "turret", path, "--html", path, "--force").status, path.read_text()) == (2, "print(1)")


@posix_only
@thorough
def test_watch_reruns_on_each_save_with_the_last_failure_first(write):
    path = write("a.py", WRONG.read_text())
    with subprocess.Popen(
        [*GRIDJUDGE, "check", "turret", path, "--watch", "--json"],
        stdout=subprocess.PIPE,
        stderr=subprocess.PIPE,
        text=True,
    ) as process:
        reports = [json.loads(process.stdout.readline())]
        for source in (edited(WRONG, "from collections", "\nfrom collections"), RIGHT.read_text()):
            path.write_text(source)
            reports.append(json.loads(process.stdout.readline()))
        for _ in range(3):
            next(line for line in process.stderr if "to check it again" in line)
        process.send_signal(signal.SIGINT)
    assert [(report["verdict"], report["cases"] == 1) for report in reports] == [
        ("wrong-answer", False),
        ("wrong-answer", True),
        ("passed", False),
    ]
    assert process.returncode == 0
