from random import Random

import pytest

import gridjudge
from gridjudge.problems.whale import PROBLEM, generate


def case_of(text):
    return PROBLEM.read(text.replace("/", "\n"))


def visits(text):
    return PROBLEM.expected(case_of(text)).split("\n")


def events_of(text, kind):
    steps = PROBLEM.rules(case_of(text)).steps()
    return [event for step in steps for event in step.events if event["kind"] == kind]


@pytest.mark.parametrize(
    ("heading", "order"),
    [
        (1, [(1, 2), (2, 1), (2, 3), (3, 2)]),
        (2, [(3, 2), (2, 3), (2, 1), (1, 2)]),
        (3, [(2, 1), (3, 2), (1, 2), (2, 3)]),
        (4, [(2, 3), (1, 2), (3, 2), (2, 1)]),
    ],
)
def test_neighbours_are_tried_ahead_left_right_and_behind(heading, order):
    for blocked, wanted in enumerate(order):
        sea = {(2, 2), *order[blocked:]}
        board = "/".join(" ".join(str(int((row, column) not in sea)) for column in (1, 2, 3)) for row in (1, 2, 3))
        assert visits(f"3 2 2 {heading}/{board}")[1] == "{} {}".format(*wanted)


def test_ties_go_to_the_smaller_row_and_then_column_and_no_cell_is_printed_twice():
    assert visits("3 2 2 2/1 0 1/0 0 0/1 0 1") == ["2 2", "3 2", "1 2", "2 1", "2 3"]


def test_distance_is_counted_by_sea():
    text = "5 1 3 3/0 0 0 0 0/0 1 0 1 1/0 1 0 1 1/1 1 1 1 1/1 1 1 1 1"
    first = events_of(text, "target")[0]  # from (3,1), with (3,3) just across the reef
    assert (first["cell"], first["distance"], first["runner_up"]) == ([1, 4], 5, [2, 3])


def test_a_swim_prefers_left_down_right_up_and_ends_facing_its_last_step():
    text = "4 1 3 3/0 0 0 0/0 0 0 0/0 1 0 0/0 0 0 0"  # round the edge, and stuck in the corner (1,4)
    (swim, *_) = events_of(text, "swim")
    assert (swim["route"], swim["direction"]) == ([[1, 4], [1, 3], [2, 3]], "down")
    assert visits(text)[11:] == ["1 4", "2 3", "3 3", "2 2"]


@pytest.mark.parametrize(("text", "answer"), [("1 1 1 3/0", "1 1"), ("2 2 1 1/1 1/0 1", "2 1")])
def test_a_sea_of_one_cell_is_legal(text, answer):
    assert (visits(text), PROBLEM.broken_limit(case_of(text))) == ([answer], None)


@pytest.mark.parametrize(("text", "reason"), [("2 1 1 1/1 0/0 0", "is a reef"), ("2 1 1 1/0 1/1 0", "cannot reach")])
def test_a_start_on_a_reef_and_sea_that_only_meets_at_a_corner_are_refused(text, reason):
    with pytest.raises(gridjudge.InputError, match=reason):
        case_of(text)


def test_drafts_and_their_smaller_and_nearby_cases_are_all_legal():
    random = Random(0)
    for case in (generate.draft(random, 0.3) for _ in range(6)):
        changed = [*PROBLEM.smaller(case), *(PROBLEM.nearby(case, random) for _ in range(10))]
        assert not any(map(PROBLEM.broken_limit, [case, *changed]))
