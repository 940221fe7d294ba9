"""The rules and the compiled kernels, against known answers and each other, also beyond the contest limits."""

import json
from itertools import product
from random import Random

import pytest
from hypothesis import given
from hypothesis import strategies as st

import gridjudge
from gridjudge.core import solving
from gridjudge.core.kernel import Kernel
from gridjudge.kit import MAX_VALUE, as_lines
from gridjudge.problems import find_problem
from tests.support import ROOT, require_module, thorough

WITH_KERNELS = ("turret", "knights", "track")


def boards(cells, longest):
    return st.integers(1, longest).flatmap(
        lambda width: st.lists(st.lists(cells, min_size=width, max_size=width), min_size=1, max_size=longest)
    )


def generated(name):
    return st.builds(
        lambda seed, scale: find_problem(name).generate(Random(seed), scale), st.integers(), st.floats(0, 0.6)
    )


def turret(powers, turns):
    return find_problem("turret").read(as_lines([(len(powers), len(powers[0]), turns), *powers]))


def knights_among_traps(side, cells, orders):
    rows = [(side, len(cells), len(orders)), *[[1] * side] * side, *((*cell, 1, 1, 100) for cell in cells), *orders]
    return find_problem("knights").read(as_lines(rows))


def track(board):
    board[0][0] = board[-1][-1] = 0
    return find_problem("track").from_value(board)


CASES = {
    "turret": generated("turret")
    | st.builds(turret, boards(st.sampled_from([0, 0, 1, 2, 9, 30, MAX_VALUE]), 6), st.integers(0, 20)),
    "knights": generated("knights"),
    "track": generated("track") | boards(st.sampled_from([0, 0, 0, 1]), 8).map(track),
}


def or_none(solve, case):
    try:
        return solve(case)
    except gridjudge.NoAnswer:
        return None


def by_the_rules(name, case):
    return or_none(lambda case: find_problem(name).rules(case).play_out(), case)


def known_answers(name):
    lines = (ROOT / "tests" / "data" / f"{name}.jsonl").read_text(encoding="utf-8").splitlines()
    return [(find_problem(name).read(row["input"]), row["answer"]) for row in map(json.loads, lines)]


@pytest.mark.parametrize("name", sorted(path.stem for path in ROOT.glob("tests/data/*.jsonl")))
def test_known_answers(name):
    cases, answers = zip(*known_answers(name), strict=True)
    assert tuple(by_the_rules(name, case) for case in cases) == answers


@pytest.mark.parametrize("name", WITH_KERNELS)
@given(data=st.data())
def test_the_kernel_agrees_with_the_engine(name, data):
    require_module("numba")
    case = data.draw(CASES[name])
    assert or_none(find_problem(name).kernel().load(), case) == by_the_rules(name, case)


@pytest.mark.parametrize("name", WITH_KERNELS)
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
        case = track([[int(random.random() < walls) for _ in range(columns)] for _ in range(rows)])
        assert or_none(find_problem("track").kernel().load(), case) == by_the_rules("track", case)


@thorough
@pytest.mark.parametrize("count", [32_766, 32_767, 40_000])
def test_the_knights_kernel_on_both_sides_of_its_narrow_cells(count):
    require_module("numba")
    cells = list(product(range(1, 201), repeat=2))[:count]
    case = knights_among_traps(202, cells, [(count - 4, 1), (count - 200, 2), (count, 3), (1, 1)])
    assert find_problem("knights").kernel().load()(case) == by_the_rules("knights", case) > 0


def test_the_kernel_is_picked_for_large_inputs_only(monkeypatch):
    problem = find_problem("track")
    monkeypatch.setattr(Kernel, "load", lambda kernel: lambda case: "kernel")
    assert solving.solve_case(problem, track([[0] * 3] * 3)) == 900
    assert solving.solve_case(problem, track([[0] * 1000] * 1000)) == "kernel"


def test_without_the_extra_a_large_input_gets_a_hint_and_progress(cli, write, monkeypatch):
    monkeypatch.setattr(type(find_problem("turret")), "kernel", lambda self: Kernel("not_installed", lambda case: 9))
    monkeypatch.setattr(solving, "_PROGRESS_AFTER_SECONDS", -1)
    status, out, err = cli("solve", "turret", write("in.txt", "1 2 1\n1 9"))
    assert (status, out) == (0, "5\n")
    assert ".[fast]" in err
    assert "1 step played" in err


def test_a_chain_far_longer_than_the_recursion_limit():
    side = 1100
    case = knights_among_traps(side, [(1, column) for column in range(1, side)], [(1, 1), (1, 1)])
    assert by_the_rules("knights", case) == side - 2
