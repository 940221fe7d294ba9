"""examples/mice declares little, and gets a replay, a first wrong step and named slips."""

from importlib.metadata import EntryPoint

import pytest
from gridjudge_mice import PROBLEM

from gridjudge.authoring import verify
from tests.support import EXAMPLES

MICE = EXAMPLES / "mice"


@pytest.fixture(autouse=True)
def installed(monkeypatch):
    entry = EntryPoint("mice", "gridjudge_mice:PROBLEM", "gridjudge.problems")
    monkeypatch.setattr("importlib.metadata.entry_points", lambda group: [entry])


def test_it_verifies():
    assert verify(PROBLEM) == []


def test_a_replay_gives_the_reason_for_a_close_choice(cli):
    said = cli("replay", "mice", MICE / "sample.txt").out
    assert "Mouse 1 goes to (1,2). It ties with (2,1), and the smaller row wins." in said


def test_the_state_and_events_are_json_counted_from_one():
    _, first, _ = PROBLEM.rules(PROBLEM.read(PROBLEM.samples[0])).steps(0)
    assert first.state == {"cheese": [[0, 2, 0], [4, 0, 4], [0, 1, 0]], "mice": [[1, 2], [2, 3]], "eaten": [2, 5]}
    assert first.events[0] == {"kind": "move", "mouse": 1, "cell": [1, 2], "decided_by": "row", "runner_up": [2, 1]}


def test_a_derived_slip_is_named_with_its_step_and_phase(cli):
    (report,) = cli("check", "mice", MICE / "wrong.py", "--json").objects
    assert (report["verdict"], report["mistakes"]) == ("wrong-answer", ["move-wrong"])
    assert report["departure"]["phase"] == "mouse"
    assert len(report["input"].split()) <= 16
