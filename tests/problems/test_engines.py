import json
from collections import Counter
from random import Random

import pytest
from hypothesis import given
from hypothesis import strategies as st

import gridjudge
from gridjudge.core import solving
from gridjudge.core.kernel import Kernel
from gridjudge.core.limits import MAX_VALUE
from gridjudge.problems import BUILT_IN, find_problem
from gridjudge.problems.knights.case import Box, KnightsCase
from gridjudge.problems.track.case import TrackCase
from gridjudge.problems.turret.case import TurretCase
from tests.support import ROOT, require_module


def boards(cells, longest):
    return st.integers(1, longest).flatmap(
        lambda width: st.lists(st.lists(cells, min_size=width, max_size=width), min_size=1, max_size=longest)
    )


def generated(name):
    return st.builds(
        lambda seed, scale: find_problem(name).generate(Random(seed), scale), st.integers(), st.floats(0, 0.6)
    )


def with_free_ends(board):
    board[0][0] = board[-1][-1] = 0
    return TrackCase.of(board)


CASES = {
    "turret": generated("turret")
    | st.builds(TurretCase.of, boards(st.sampled_from([0, 0, 1, 2, 9, 30, MAX_VALUE]), 6), st.integers(0, 20)),
    "knights": generated("knights"),
    "track": generated("track") | boards(st.sampled_from([0, 0, 0, 1]), 8).map(with_free_ends),
}


def or_none(solve, case):
    try:
        return solve(case)
    except gridjudge.NoAnswer:
        return None


def by_the_rules(name, case):
    return or_none(lambda case: find_problem(name).rules(case).play_out(), case)


def by_the_naive_twin(name, case):
    problem, printed = find_problem(name), []
    names = {"input": iter(problem.write(case).split("\n")).__next__, "print": printed.append}
    exec((ROOT / "src/gridjudge/problems" / name / "example.py").read_text(encoding="utf-8"), names)
    return names["solution"](case.board) if problem.function else printed[0]


def known_answers(name):
    lines = (ROOT / "tests" / "data" / f"{name}.jsonl").read_text(encoding="utf-8").splitlines()
    return [(find_problem(name).read(row["input"]), row["answer"]) for row in map(json.loads, lines)]


@pytest.mark.parametrize("name", BUILT_IN)
def test_known_answers(name):
    cases, answers = zip(*known_answers(name), strict=True)
    assert tuple(by_the_rules(name, case) for case in cases) == answers


@pytest.mark.parametrize("name", BUILT_IN)
@given(data=st.data())
def test_the_engine_agrees_with_its_naive_twin(name, data):
    case = data.draw(CASES[name])
    assert by_the_rules(name, case) == by_the_naive_twin(name, case)


@pytest.mark.parametrize("name", BUILT_IN)
@given(data=st.data())
def test_the_kernel_agrees_with_the_engine(name, data):
    require_module("numba")
    case = data.draw(CASES[name])
    assert or_none(find_problem(name).kernel().load(), case) == by_the_rules(name, case)


@pytest.mark.parametrize("name", BUILT_IN)
def test_the_kernel_gives_the_known_answers(name):
    require_module("numba")
    problem = find_problem(name)
    known = known_answers(name) + [
        (case, by_the_rules(name, case)) for case in (*problem.edge_cases(), *problem.slow_cases())
    ]
    assert [problem.kernel().load()(case) for case, _ in known] == [answer for _, answer in known]


@pytest.mark.parametrize(("rows", "columns"), [(1, 99), (99, 1), (31, 31), (32, 33), (64, 5), (5, 65), (97, 70)])
@pytest.mark.parametrize("walls", [0, 0.1, 0.3])
def test_the_track_kernel_across_its_bands(rows, columns, walls):
    require_module("numba")
    random = Random(0)
    for _ in range(5):
        case = with_free_ends([[random.random() < walls for _ in range(columns)] for _ in range(rows)])
        assert or_none(find_problem("track").kernel().load(), case) == by_the_rules("track", case)


@pytest.mark.parametrize("count", [32_766, 32_767, 40_000])
def test_the_knights_kernel_on_both_sides_of_its_narrow_cells(count):
    require_module("numba")
    boxes = [Box(at // 200, at % 200, 1, 1) for at in range(count)]
    orders = [(count - 5, 1), (count - 201, 2), (count - 1, 3), (0, 1)]
    case = KnightsCase.of([b"\1" * 202] * 202, boxes, [100] * count, orders)
    assert find_problem("knights").kernel().load()(case) == by_the_rules("knights", case) > 0


def test_the_kernel_is_picked_for_large_inputs_only(monkeypatch):
    problem = find_problem("track")
    monkeypatch.setattr(Kernel, "load", lambda kernel: lambda case: "kernel")
    assert solving.solve_case(problem, TrackCase(3, 3, bytes(9))) == 900
    assert solving.solve_case(problem, TrackCase(1000, 1000, bytes(10**6))) == "kernel"


def test_without_the_extra_a_large_input_gets_a_hint_and_progress(cli, write, monkeypatch):
    monkeypatch.setattr(type(find_problem("turret")), "kernel", lambda self: Kernel("not_installed", lambda case: 9))
    monkeypatch.setattr(solving, "_PROGRESS_AFTER_SECONDS", -1)
    status, out, err = cli("solve", "turret", write("in.txt", "1 2 1\n1 9"))
    assert (status, out) == (0, "5\n")
    assert ".[fast]" in err
    assert "1 step played" in err


def test_a_chain_far_longer_than_the_recursion_limit():
    side = 1500
    boxes = tuple(Box(0, column, 1, 1) for column in range(side - 1))
    case = KnightsCase.of([b"\1" * side] * side, boxes, [5] * len(boxes), [(0, 1), (0, 1)])
    assert by_the_rules("knights", case) == side - 2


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
