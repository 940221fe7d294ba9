from importlib.metadata import EntryPoint

import pytest

from tests.support import EXAMPLES

SANDPILE = EXAMPLES / "sandpile"


@pytest.fixture
def installed(monkeypatch):
    entry = EntryPoint("sandpile", "gridjudge_sandpile:PROBLEM", "gridjudge.problems")
    monkeypatch.syspath_prepend(SANDPILE)
    monkeypatch.setattr("importlib.metadata.entry_points", lambda group: [entry])


def test_it_is_short():
    assert len((SANDPILE / "gridjudge_sandpile.py").read_text(encoding="utf-8").splitlines()) < 200


def test_solve_replay_and_list(installed, cli):
    assert cli("solve", "sandpile", SANDPILE / "sample.txt").out == "2 0 2\n1 2 1\n"
    assert "topple" in cli("replay", "sandpile", SANDPILE / "sample.txt").out
    assert cli("replay", "sandpile", SANDPILE / "sample.txt", "--html", "page.html").status == 0
    assert "sandpile" in cli("problems").out


def test_check_with_the_default_shrinker(installed, cli, write):
    assert cli("check", "sandpile", SANDPILE / "right.py").status == 0
    large = write("large.txt", "3 4 2\n9 3 9 9\n3 3 9 2\n9 1 9 9\n")
    (report,) = cli("check", "sandpile", SANDPILE / "wrong.py", "--json", "--input", large).objects
    assert report["verdict"] == "wrong-answer"
    rows, columns, ticks, *_ = map(int, report["input"].split())
    assert (rows * columns <= 3, ticks <= 2) == (True, True)
    assert "Wrong answer" in cli("check", "sandpile", SANDPILE / "wrong.py").out


def test_a_broken_package_spoils_only_its_own_problem(cli, monkeypatch):
    broken = EntryPoint("broken", "no_such_module:PROBLEM", "gridjudge.problems")
    monkeypatch.setattr("importlib.metadata.entry_points", lambda group: [broken])
    listed = cli("problems")
    assert (listed.status, "turret" in listed.out, "no_such_module" in listed.err) == (0, True, True)
    assert cli("rules", "broken").status == 3
