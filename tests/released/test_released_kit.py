"""What release 0.1.0 promised to plug-ins and to readers of its output, tried through the public surface alone.

Everything else in this folder is frozen. The plug-ins were written for that release, and it made `rover/suite.json`,
`saved/` and `built_in.json`. Where a test fails, mend the product and not those files.
"""

import ast
import csv
import hashlib
import json
import os
import re
import subprocess
import sys
from pathlib import Path

import pytest

import gridjudge
import gridjudge.kit

HERE = Path(__file__).parent
PLUG_INS = ("rover", "sandpile", "sums")
BUILT_IN = json.loads((HERE / "built_in.json").read_text(encoding="utf-8"))
KIT = {
    *("Catalogue", "Event", "Field", "Game", "Kernel", "Mark", "Mistake", "Numbers", "Piece", "Problem", "Scene"),
    *("Situation", "State", "Text", "Tile", "Trail", "Undefined", "View", "Watch", "as_lines", "as_rows", "outside"),
}
CSV_COLUMNS = ["file", "verdict", "mistakes", "warnings", "cases", "expected", "got", "input", "reason"]
FARM = "2 3 3\n4 8 6\n2 0 10\n1 1 2\n"


class User:
    """Someone with the plug-ins installed. Each call is a new process, so no other test ever sees them."""

    def __init__(self, folder):
        self.folder = folder
        for name in PLUG_INS:
            info = folder / "site" / f"gridjudge_{name}-1.0.dist-info"
            info.mkdir(parents=True)
            (info / "METADATA").write_text(f"Metadata-Version: 2.1\nName: gridjudge-{name}\nVersion: 1.0\n")
            (info / "entry_points.txt").write_text(f"[gridjudge.problems]\n{name} = gridjudge_{name}:PROBLEM\n")
        paths = [folder / "site", *(HERE / name for name in PLUG_INS), os.environ.get("PYTHONPATH")]
        self.environment = {
            **{name: value for name, value in os.environ.items() if name not in ("COLUMNS", "FORCE_COLOR")},
            "PYTHONPATH": os.pathsep.join(str(path) for path in paths if path),
            "PYTHONUTF8": "1",
            "GRIDJUDGE_CACHE": str(folder / "cache"),
            "GRIDJUDGE_LANG": "en",
        }

    def python(self, *arguments, given="", status=0):
        command = [sys.executable, *map(str, arguments)]
        done = subprocess.run(
            command, input=given, cwd=self.folder, env=self.environment, capture_output=True, encoding="utf-8"
        )
        assert done.returncode == status, done.stdout + done.stderr
        return done

    def run(self, *arguments, **options):
        return self.python("-m", "gridjudge", *arguments, **options)

    def objects(self, *arguments, **options):
        return [json.loads(line) for line in self.run(*arguments, "--json", **options).stdout.splitlines()]

    def reports(self, problem, *arguments):
        return {Path(one["file"]).stem: one for one in self.objects("check", problem, *arguments, status=1)}

    def evaluate(self, expression):
        code = f"import json, sys, gridjudge; print(json.dumps({expression}))"
        return json.loads(self.python("-c", code).stdout)


@pytest.fixture(scope="module")
def user(tmp_path_factory):
    return User(tmp_path_factory.mktemp("released"))


def known_part(now, released):
    """`now` without the keys that were added since the release."""
    if isinstance(now, dict) and isinstance(released, dict):
        return {key: known_part(value, released[key]) for key, value in now.items() if key in released}
    if isinstance(now, list) and isinstance(released, list) and len(now) == len(released):
        return list(map(known_part, now, released))
    return now


def assert_holds(now, released):
    # As JSON, since Python takes True for 1.
    assert json.dumps(known_part(now, released), sort_keys=True) == json.dumps(released, sort_keys=True)


def test_the_frozen_files_are_unedited():
    listed = dict(line.split()[::-1] for line in (HERE / "SHA256SUMS").read_text(encoding="utf-8").splitlines())
    assert {name: hashlib.sha256((HERE / name).read_bytes()).hexdigest() for name in listed} == listed


def test_rover_uses_every_released_name_and_nothing_else_of_gridjudge():
    nodes = list(ast.walk(ast.parse((HERE / "rover" / "gridjudge_rover.py").read_text(encoding="utf-8"))))
    (imported,) = (node for node in nodes if isinstance(node, ast.ImportFrom) and "gridjudge" in node.module)
    assert (imported.module, {alias.name for alias in imported.names}) == ("gridjudge.kit", KIT)
    assert {node.id for node in nodes if isinstance(node, ast.Name)} >= KIT
    assert set(gridjudge.kit.__all__) >= KIT


def test_plug_ins_are_listed_and_solved(user):
    assert set(user.run("problems").stdout.split()) >= set(PLUG_INS)
    assert user.run("solve", "combine-7", given=FARM).stdout == "12 sacks\n"
    assert user.run("solve", "sandpile", HERE / "sandpile" / "sample.txt").stdout == "2 0 2\n1 2 1\n"
    assert user.run("solve", "sums", given="2 3\n1 2 3\n4 5 6\n").stdout == "6 15\n"


def test_solve_takes_text_bytes_and_values_and_reaches_the_kernel(user):
    answers = user.evaluate(f"""[
        gridjudge.solve("rover", {FARM!r}),
        gridjudge.solve("Harvest Rover", {FARM.encode()!r}),
        gridjudge.solve("rover", {{"crops": [[4, 8, 6], [2, 0, 10]], "orders": [1, 1, 2]}}),
        gridjudge.solve("rover", {{"crops": [[4, 8, 6], [2, 0, 10]], "orders": [1] * 30}}),
        len(sys.modules["gridjudge_rover_kernel"].ANSWERED),
        gridjudge.solve("sums", "2 1 3 4"),
    ]""")
    assert answers == [12, 12, 12, 18, 1, [3, 4]]


def test_bad_input_is_refused_with_its_line_or_limit(user):
    assert "line 4" in user.run("solve", "rover", given=FARM.replace("1 1 2", "1 1 7"), status=2).stderr.lower()
    assert "A crop" in user.run("validate", "rover", given=FARM.replace("10", "100"), status=2).stderr


def test_a_replay_gives_the_events_and_states(user):
    events = [{"kind": "drive", "from": [1, 3], "to": [2, 3]}, {"kind": "reap", "taken": 5}]
    state = {"crops": [[4, 4, 3], [2, 0, 5]], "rover": [2, 3], "total": 12}
    steps = user.objects("replay", "rover", given=FARM)
    assert [step["step"] for step in steps] == [1, 2, 3]
    assert_holds(steps[-1], {"step": 3, "events": events, "state": state})


def test_a_replay_is_told_and_drawn_by_the_view(user):
    told = user.run("replay", "rover", given=FARM).stdout
    for words in ("Order 3", "The rover reaps 5 sacks.", "R: driving", "In the barn: 12", "just reaped"):
        assert words in told
    user.run("replay", "rover", "--html", "replay.html", given=FARM)
    page = (user.folder / "replay.html").read_text(encoding="utf-8")
    assert page.lower().startswith("<!doctype html>")  # how it packs the steps is internal


def test_the_mined_suite_gives_each_mistake_an_input(user):
    listed = user.run("rules", "rover", "--mistakes").stdout
    assert set(listed.split()) >= {"no-wrap", "wrong-share", "rounds-down", "order-a-line"}
    assert "Your rover stops at the edge." in listed
    assert "2 2 1\n0 0\n2 0\n0\n" in listed


def test_a_group_is_checked_and_each_kind_of_mistake_is_named(user):
    solutions = HERE / "rover" / "solutions"
    reports = user.reports("rover", solutions, "--csv", "results.csv", "--save", "kept")
    assert {name: (report["verdict"], report["mistakes"]) for name, report in reports.items()} == {
        "right": ("passed", []),  # in capitals, which only the plug-in's same_answer allows
        "rounds_down": ("wrong-answer", ["rounds-down"]),  # a tweak
        "falls_off": ("runtime-error", ["no-wrap"]),  # a situation
        "order_a_line": ("runtime-error", ["order-a-line"]),  # an exception
        "never_zero": ("wrong-answer", []),
    }
    assert_holds(reports["falls_off"]["crash"], {"name": "IndexError", "detail": "list index out of range", "line": 10})
    assert_holds(reports["never_zero"], {"got": "1 sacks", "departure": None, "state_is_right": True})

    shrunk = reports["rounds_down"]
    assert_holds(shrunk, {"expected": "1 sacks", "got": "0 sacks", "rules": {"edges": "ok", "reaping": "wrong"}})
    assert shrunk["input"].startswith("2 2 1\n")
    assert user.python(solutions / "rounds_down.py", given=shrunk["input"]).stdout == "0 sacks\n"
    kept = {path.read_text(): path.with_suffix(".out").read_text() for path in (user.folder / "kept").glob("*.in")}
    assert kept[shrunk["input"]] == "1 sacks\n"

    sheet = user.folder / "results.csv"
    assert sheet.read_bytes().startswith(b"\xef\xbb\xbf")
    with sheet.open(encoding="utf-8-sig", newline="") as stream:
        header, *rows = csv.reader(stream)
    assert header[: len(CSV_COLUMNS)] == CSV_COLUMNS
    assert {Path(row[0]).stem: row[1:3] for row in rows}["rounds_down"] == ["wrong-answer", "rounds-down"]


def test_check_names_a_variant_and_finds_the_departure(user):
    path, given = str(HERE / "rover" / "takes_all.py"), "2 3 2\n0 2 0\n0 0 0\n1 2\n"
    report = user.evaluate(f"gridjudge.check('rover', {path!r}, input={given!r}, seed=3).as_dict()")
    departure = {"step": 1, "subject": {"cell": [1, 2]}, "field": "crop", "expected": 1, "got": 0}
    assert_holds(
        report,
        {
            "verdict": "wrong-answer",
            "seed": 3,
            "input": "2 2 1\n0 2\n0 0\n1\n",
            "expected": "1 sacks",
            "got": "2 sacks",
            "mistakes": ["wrong-share"],
            "rules": {"edges": "ok", "amount": "wrong"},
            "departure": {**departure, "variable": "field[0][1]", "lines": [10]},
        },
    )


def test_saved_tests_are_still_read_and_the_report_speaks_in_the_plug_ins_words(user):
    done = user.run("check", "rover", HERE / "rover" / "takes_all.py", "--tests", HERE / "saved", status=1)
    assert ".out" not in done.stderr  # the warning about an answer that differs
    for words in ("Order 1", "the crop at (", "Your rover reaped 1 cell.", "Your rover takes all of a small crop."):
        assert words in done.stdout


def test_sandpile_is_checked_with_the_defaults(user):
    reports = user.reports("sandpile", HERE / "sandpile" / "right.py", HERE / "sandpile" / "wrong.py")
    assert (reports["right"]["verdict"], reports["wrong"]["verdict"]) == ("passed", "wrong-answer")
    wrong = reports["wrong"]
    assert len(wrong["input"].split()) <= 7
    printed = user.python(HERE / "sandpile" / "wrong.py", given=wrong["input"]).stdout
    assert printed.strip() == wrong["got"] != wrong["expected"]


def test_returned_values_are_compared_as_words(user):
    reports = user.reports("sums", HERE / "sums" / "solutions")
    assert reports["any_shape"]["verdict"] == "passed"
    assert_holds(reports["booleans"], {"verdict": "wrong-answer", "input": "1 1\n1\n", "expected": "1", "got": "True"})


@pytest.mark.parametrize("name", BUILT_IN)
def test_built_in_replays_keep_their_keys_and_events(user, name):
    replays = BUILT_IN[name]["replays"]
    kinds = {event["kind"] for replay in replays for step in replay["steps"] for event in step["events"]}

    def of_known_kinds(steps):
        return [{**step, "events": [event for event in step["events"] if event["kind"] in kinds]} for step in steps]

    for replay in replays:
        assert gridjudge.solve(name, replay["input"]) == replay["answer"]
        steps = gridjudge.replay(name, replay["input"])
        objects = [{"step": step.step, "events": step.events, "state": step.state} for step in steps]
        assert_holds(of_known_kinds(objects), replay["steps"])
    printed = user.objects("replay", name, given=replays[-1]["input"])
    assert_holds(of_known_kinds(printed), replays[-1]["steps"])


@pytest.mark.parametrize("name", BUILT_IN)
def test_built_in_problems_keep_their_ids_and_report_keys(user, name):
    released = BUILT_IN[name]
    listed = user.run("rules", name, "--mistakes").stdout
    assert set(re.findall(r"[\w-]+", listed)) >= set(released["mistakes"])
    solution = user.folder / f"{name}_wrong.py"
    solution.write_text("def solution(board):\n    return -1\n" if name == "track" else "print(-1)\n")
    (report,) = user.objects("check", name, solution, status=1)
    assert set(report) >= set(released["check_keys"])
    assert set(report["rules"]) >= set(released["rules"])
