"""What the released problems say of each step."""

from collections import Counter
from random import Random

import pytest

import gridjudge
from gridjudge.problems import find_problem


def test_a_turn_says_what_happened_and_why():
    (step,) = gridjudge.replay("turret", "4 4 1\n0 1 4 4\n8 0 10 13\n8 0 11 26\n0 0 0 0")
    assert step.events[:3] == [
        {"kind": "attacker", "cell": [1, 2], "power": 1, "decided_by": "power", "runner_up": None, "gain": 8},
        {"kind": "target", "cell": [3, 4], "power": 26, "decided_by": "power", "runner_up": None},
        {"kind": "laser", "power": 9, "path": [[1, 2], [1, 3], [1, 4], [2, 4], [3, 4]]},
    ]
    assert step.events[4] == {"kind": "hit", "cell": [1, 3], "damage": 4, "destroyed": True}
    assert step.events[-1] == {"kind": "repair", "cells": [[2, 1], [2, 3], [3, 1], [3, 3]]}
    assert step.state["power"] == [[0, 9, 0, 0], [9, 0, 11, 9], [9, 0, 12, 17], [0, 0, 0, 0]]


@pytest.mark.parametrize(
    ("text", "key"), [("2 2 1\n5 0\n90 5", "sum"), ("2 2 1\n90 5\n5 0", "column"), ("1 4 2\n1 90 0 5", "recency")]
)
def test_the_key_that_broke_a_tie(text, key):
    *_, last = gridjudge.replay("turret", text)
    assert last.events[0]["decided_by"] == key


def test_an_order_says_what_happened_and_why():
    steps = list(gridjudge.replay("knights", "3 2 4\n0 0 1\n2 0 0\n0 0 0\n1 1 1 1 5\n1 2 1 1 1\n1 2\n1 0\n1 1\n2 3"))
    assert [step.events[1:] for step in steps] == [
        [{"kind": "cancelled", "knight": 1, "wall": [2, 1]}],
        [{"kind": "cancelled", "knight": 1, "wall": None}],
        [
            {"kind": "push", "knight": 2, "by": 1},
            {"kind": "move", "knights": [1, 2]},
            {"kind": "damage", "knight": 2, "damage": 1, "dies": True},
        ],
        [{"kind": "ignored"}],
    ]


def test_a_road_has_its_corners_and_running_cost():
    steps = list(gridjudge.replay("track", "000\n110\n110"))
    assert [(step.events[0]["corner"], step.state["cost"]) for step in steps] == [
        (False, 100),
        (False, 200),
        (True, 800),
        (False, 900),
    ]


@pytest.mark.parametrize(
    ("name", "facts"),
    [
        ("turret", [("kind", "bomb"), ("decided_by", "recency"), ("decided_by", "column"), ("kind", "end")]),
        ("knights", [("kind", "push"), ("dies", True), ("kind", "ignored"), ("kind", "cancelled")]),
    ],
)
def test_generated_cases_often_hold_the_rare_events(name, facts):
    problem, random, seen = find_problem(name), Random(0), Counter()
    for _ in range(200):
        events = [event for step in problem.rules(problem.generate(random, 0.3)).steps() for event in step.events]
        seen.update(fact for fact in facts if any(event.get(fact[0]) == fact[1] for event in events))
    assert min(seen[fact] for fact in facts) >= 10
