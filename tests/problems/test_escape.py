from random import Random

import pytest

import gridjudge
from gridjudge.problems.escape import PROBLEM
from gridjudge.problems.escape.cube import feet, links

# The gap is (1,3), east of a cube at (1,1). With nothing in the way, the machine lands there in turn 4.
FLOOR = "1 1 1 1 0 0/1 3 3 0 0 0/1 3 3 1 0 0/1 1 1 1 0 0/0 0 0 0 0 0/0 0 0 0 4 0"
SIDES = "/".join(["0 0/0 0"] * 4)
IDLE = "5 0 1 1"


def case_of(*anomalies, floor=FLOOR, sides=SIDES, top="2 0/0 0"):
    anomalies = anomalies or [IDLE]
    return PROBLEM.read("/".join([f"6 2 {len(anomalies)}", floor, sides, top, *anomalies]).replace("/", "\n"))


def floor_with(row, line):
    return "/".join(line if at == row else old for at, old in enumerate(FLOOR.split("/")))


def answer(*anomalies, **parts):
    return int(PROBLEM.expected(case_of(*anomalies, **parts)))


def last_step(case):
    *_, last = PROBLEM.rules(case).steps()
    return last


@pytest.mark.parametrize(
    ("face", "top", "right", "floor"),
    [
        ("east", (2, 2), "north", (7, 10)),
        ("north", (0, 2), "west", (4, 9)),
        ("west", (0, 0), "south", (5, 6)),
        ("south", (2, 0), "east", (8, 7)),
    ],
)
def test_each_side_meets_the_top_the_next_side_and_the_floor(face, top, right, floor):
    linked = links(3)
    for one, other in (((face, (0, 0)), ("top", top)), ((face, (1, 2)), (right, (1, 0)))):
        assert (other in linked[one], one in linked[other]) == (True, True)
    assert feet((5, 7), 3)[floor] == (face, (2, 0))


def test_each_edge_takes_one_move():
    """From the gap, the exit is five moves away."""
    assert answer(top="0 2/0 0") == 3 + 5
    assert answer(top="2 1/1 1") == 5 + 5  # down to the north face, along it, round the corner, down, and off


def test_a_route_may_climb():
    """Down the west face, round to the north face, up it, and round to the east face."""
    east, west, south, north = "1 0/1 0", "1 0/0 0", "1 1/1 1", "0 0/1 0"
    case = case_of(sides="/".join((east, west, south, north)), top="1 1/2 1")
    climbs = [step.step for step in PROBLEM.rules(case).steps() if step.events[-1].get("climbs")]
    assert (PROBLEM.expected(case), climbs) == ("14", [5])


@pytest.mark.parametrize(("period", "expected"), [(5, -1), (7, 9)])
def test_a_cell_cannot_be_entered_in_the_turn_in_which_it_is_covered(period, expected):
    """(1,4) is the only way on from the gap, and the machine enters it in turn 5."""
    assert answer(f"1 5 1 {period}") == expected


def test_the_machine_may_leave_a_cell_as_it_is_covered_but_is_not_judged_on_that():
    case = case_of("1 5 1 6")
    assert (PROBLEM.expected(case), "may leave a cell" in str(PROBLEM.broken_limit(case))) == ("9", True)


def test_an_anomaly_holds_its_first_cell_from_the_outset():
    assert answer("1 4 3 1000") == -1


@pytest.mark.parametrize(
    ("anomaly", "covered"),
    [
        ("5 2 0 1", [[6, 3], [6, 4]]),
        ("5 0 3 1", [[5, 1], [6, 1]]),
        ("0 4 0 1", [[1, 5], [1, 6]]),
        ("5 0 0 4", [[6, 1], [6, 2], [6, 3]]),
    ],
    ids=["exit", "obstacle", "edge", "period"],
)
def test_where_an_anomaly_has_got_to(anomaly, covered):
    last = last_step(case_of(anomaly))
    assert (last.step, last.state["covered"]) == (9, covered)


def test_with_no_escape_the_replay_goes_as_far_as_the_machine_gets():
    walled_in = case_of(floor=floor_with(4, "0 0 0 0 1 1"))
    last = last_step(walled_in)
    assert (last.state["face"], last.state["cell"], last.events[-1]["kind"]) == ("floor", [4, 6], "stuck")
    assert (PROBLEM.expected(walled_in), PROBLEM.broken_limit(walled_in)) == ("-1", None)


def test_a_start_with_no_way_down_and_a_track_into_the_gap_are_fair():
    for case in (case_of(sides="/".join(["1 1/0 0"] * 4)), case_of("1 5 1 1")):
        assert (PROBLEM.expected(case), PROBLEM.broken_limit(case)) == ("-1", None)


@pytest.mark.parametrize(
    ("anomalies", "parts", "cause"),
    [
        ([], {"floor": "3 3 0 0 0 0/3 3 1 0 0 0/1 1 1 0 0 0/0 0 0 0 0 0/0 0 0 0 0 0/0 0 0 0 4 0"}, "floor's edge"),
        ([], {"floor": floor_with(0, "0 1 1 1 0 0")}, "(0,0), at a corner"),
        ([], {"floor": FLOOR.replace("4", "0").replace("3 3 0", "3 3 4")}, "holds the exit"),
        (["1 3 0 9"], {}, "start of an anomaly"),
        (["4 0 0 900", "5 2 3 900"], {}, "both reach (4,2)"),
        (["4 0 0 900", "4 2 2 900"], {}, "both reach (4,2)"),
        ([], {"sides": "0 0/0 1" + SIDES[7:]}, "above the gap"),
    ],
)
def test_what_accepted_solutions_disagree_on_is_not_judged(anomalies, parts, cause):
    assert cause in str(PROBLEM.broken_limit(case_of(*anomalies, **parts)))


def test_an_escape_of_too_many_turns_is_not_judged(monkeypatch):
    monkeypatch.setattr("gridjudge.problems.escape._LONGEST_ESCAPE", 8)
    assert "more than 8 turns" in str(PROBLEM.broken_limit(case_of()))
    assert PROBLEM.broken_limit(case_of(top="0 2/0 0")) is None


@pytest.mark.parametrize(
    ("anomalies", "parts", "cause"),
    [
        ([], {"floor": floor_with(2, "1 3 1 1 0 0")}, "one block"),
        ([], {"floor": floor_with(4, "4 0 0 0 0 0")}, "one 4"),
        ([], {"floor": floor_with(2, "1 3 3 0 0 0")}, "exactly one must"),
        ([], {"floor": floor_with(1, "1 3 3 1 0 0")}, "exactly one must"),
        ([], {"top": "2 2/0 0"}, "one 2"),
        ([], {"top": "0 0/0 0", "sides": "2" + SIDES[1:]}, "one 2"),
        (["5 4 0 1"], {}, "not an empty cell"),
    ],
)
def test_a_broken_promise_of_the_statement_is_refused(anomalies, parts, cause):
    with pytest.raises(gridjudge.InputError, match=cause):
        case_of(*anomalies, **parts)


def test_the_cube_is_mirrored_with_the_floor():
    for case in (PROBLEM.read(PROBLEM.samples[0]), PROBLEM.generate(Random(1), 0.3)):
        mirrors = list(PROBLEM.mirrors(case))
        assert (len(set(mirrors)), set(map(PROBLEM.expected, mirrors))) == (8, {PROBLEM.expected(case)})
