"""Each check of `verify` finds the fault that it is there for."""

import json
import random
from dataclasses import replace

import pytest

from gridjudge.authoring import verify
from gridjudge.core.errors import CannotCheck
from gridjudge.core.mistakes import answer_by
from gridjudge.core.suite import Suite
from gridjudge.kit import Scene, Stage, Text, Tile

INPUTS = ["2 2 1 1\n0 2\n2 0\n", "2 1 1 1\n0 0\n0 0\n"]


def faults_in(problem, check):
    return [said for said in map(str, verify(problem, thorough=check == "suite")) if said.startswith(f"{check}: ")]


def suite_of(problem):
    cases = list(map(problem.read, INPUTS))
    right = list(map(problem.expected, cases))
    answers = {one.id: [answer_by(problem, one.rules, case) for case in cases] for one in problem.catalogue().variants}
    wrong = {id: {at: got for at, got in enumerate(row) if got != right[at]} for id, row in answers.items()}
    return Suite(INPUTS, right, wrong, [])


def walled_start(problem):
    return problem.format.read("2 1 1 1\n1 0\n0 2\n")


def unseeded(self, _, scale):
    return self.format(turns=random.randint(1, 5), start=(0, 0), board=[[0] * 3] * 3)


@pytest.mark.parametrize(
    ("owner", "name", "value", "check", "said"),
    [
        ("Courier", "sample_answers", ("20",), "samples", "The statement gives 20, and the rules give 19."),
        ("Courier", "sample_answers", ("19", "1"), "samples", "2 sample answers"),
        ("Courier", "read", lambda self, text: text, "reading", "takes ''"),
        ("Courier", "draft", unseeded, "generator", "The same seed"),
        ("Courier", "draft", lambda self, *_: self.read(INPUTS[0]), "generator", "do not grow"),
        (
            "Courier",
            "edge_cases",
            lambda self: [walled_start(self)],
            "limits",
            "must start on a road.\nThe input:\n2 1",
        ),
        ("Courier", "smaller", lambda self, case: [case], "shrinking", "no legal case of a lower"),
        ("Courier", "nearby", lambda self, case, _: 1 // 0, "neighbours", "ZeroDivisionError"),
        ("Round", "state", lambda self: {"courier": self.courier}, "steps", "not plain JSON"),
        ("Courier", "summary", lambda self, case: Text("fine", "{gap}"), "replay", "KeyError: 'gap'"),
        ("Round", "fare", lambda self, steps: steps, "example", "disagrees with the rules"),
    ],
)
def test_a_fault_is_found_by_its_check(courier, owner, name, value, check, said):
    setattr(getattr(courier, owner), name, value)
    (fault,) = faults_in(courier.PROBLEM, check)
    assert said in fault


def test_a_ragged_scene_and_a_repeated_variant(courier):
    courier.Courier.stage = type("Ragged", (Stage,), {"draw": lambda *_: Scene([[Tile()], []])})
    courier.MISTAKES.variant("flat-fare/no-turn")(courier.FlatFare)
    assert "unequal length" in faults_in(courier.PROBLEM, "replay")[0]
    assert "Two variants" in faults_in(courier.PROBLEM, "mistakes")[0]


@pytest.mark.parametrize(
    ("spoil", "said"),
    [
        (lambda suite: {"extra": ["2 1 1 1\n0 1\n1 2\n"]}, "not legal"),
        (lambda suite: {"answers": ["1", "0"]}, "other answers"),
        (lambda suite: {"wrong": suite.wrong | {"old/one": {}}}, "gone: old/one"),
        (lambda suite: {"wrong": suite.wrong | {"idle-fee/one": {1: "2"}}}, "gone: idle-fee/one"),
    ],
)
def test_a_stale_suite_is_found(courier, tmp_path, spoil, said):
    (suite := suite_of(courier.PROBLEM)).save(tmp_path / "suite.json")
    assert verify(courier.PROBLEM) == []
    replace(suite, **spoil(suite)).save(tmp_path / "suite.json")
    assert said in faults_in(courier.PROBLEM, "suite")[0]


def test_both_versions_of_the_file_open_and_a_later_one_does_not(write):
    suite = Suite(["a", "b"], ["1", "2"], {"x/x": {0: "5", 1: None}, "y/y": {0: "5"}, "z/z": {}}, ["c"])
    path = write("suite.json", json.dumps(vars(suite)))
    assert Suite.load(path) == suite
    suite.save(path)
    assert (Suite.load(path), json.loads(path.read_text())["inputs"][0]) == (suite, ["a", "1", ["5", 0, 1]])
    with pytest.raises(CannotCheck, match="newer gridjudge"):
        Suite.load(write("suite.json", '{"version": 3}'))
