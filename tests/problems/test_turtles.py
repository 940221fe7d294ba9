import pytest

import gridjudge
from gridjudge.problems.turtles import PROBLEM
from gridjudge.problems.turtles.generate import winding

ASLEEP = "0 3 1000"


def case_of(turtles, volcanoes=ASLEEP, coral=(), side=4):
    rows = [" ".join(str(int((row, column) in coral)) for column in range(side)) for row in range(side)]
    turtles, volcanoes = turtles.split("/"), volcanoes.split("/")
    return PROBLEM.read("\n".join([f"{side} {len(turtles)} {len(volcanoes)}", *rows, *turtles, *volcanoes]))


def answer(*arguments):
    return PROBLEM.rules(case_of(*arguments)).play_out()


def states(*arguments):
    return [step.state for step in PROBLEM.rules(case_of(*arguments)).steps()]


def test_a_turtle_prefers_right_and_swims_over_a_volcano():
    assert [state["turtles"] for state in states("0 2")[:2]] == [[[1, 4]], [[2, 4]]]


def test_two_turtles_may_arrive_in_one_turn():
    assert answer("2 3/3 2") == [1, 1]


def test_a_turtle_far_along_the_only_route_blocks_it_until_the_moment_it_arrives():
    corridor = {(2, column) for column in range(4)}
    assert answer("3 0/3 2", ASLEEP, corridor) == [4, 1]
    assert answer("3 2/3 0", ASLEEP, corridor) == [1, 3]


def test_pressure_starts_at_zero_and_an_eruption_has_the_heat_of_its_threshold():
    first, second, third = states("3 0", "0 0 15")
    assert [state["pressure"] for state in (first, second, third)] == [[10], [0], [10]]
    assert (second["heat"][0], third["heat"][0]) == ([15, 7, 3, 1], [0, 0, 0, 0])


def test_coral_stops_a_ray():
    assert states("3 0", "0 0 10", {(0, 2)})[0]["heat"][0] == [10, 5, 0, 0]


def test_a_ray_passes_a_turtle_and_a_volcano_which_keeps_none_of_the_heat():
    first = states("0 0", "0 3 10/0 2 1000")[0]
    assert (first["heat"][0], first["pressure"]) == ([1, 2, 5, 10], [0, 10])


def test_a_ray_passes_a_fossil():
    # Turtle 1 steps onto the crater in turn 2. In turn 4 both volcanoes heat the cells to the left of it.
    fourth = states("1 0/0 3", "1 2 20/1 3 40", (), 6)[3]
    assert fourth["fossils"][0] == [2, 3]
    assert fourth["heat"][1][:2] == [5 + 5, 10 + 10]


def test_a_chain_runs_against_the_order_of_the_input_and_resets_every_link():
    first = states("3 0", "0 2 19/0 1 15/0 0 10")[0]  # 10 + 5 reaches 15, and 10 + 2 + 7 reaches 19
    assert (first["pressure"], first["heat"][0]) == ([0, 0, 0], [10 + 7 + 4, 5 + 15 + 9, 2 + 7 + 19, 1 + 3 + 9])


@pytest.mark.parametrize(("threshold", "turn"), [(19, 3), (20, -1)])
def test_a_heat_of_twenty_makes_a_fossil(threshold, turn):
    assert answer("3 0", f"3 2 {threshold}") == [turn]


def test_a_fossil_blocks_for_good_and_play_stops_once_nobody_can_move():
    shut_in = "3 0/0 0", "3 2 20", {(2, 3)}
    assert (answer(*shut_in), len(states(*shut_in))) == ([-1, -1], 3)


@pytest.mark.parametrize(("distance", "turn"), [(100, 100), (101, -1)])
def test_an_arrival_in_the_last_turn_counts(distance, turn):
    assert PROBLEM.rules(winding(14, [distance])).play_out() == [turn]


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (("3 3",), "haven"),
        (("0 0", "3 3 10"), "haven"),
        (("0 0", ASLEEP, {(3, 3)}), "cannot be coral"),
        (("0 0", ASLEEP, {(0, 0)}), r"\(0,0\) is coral"),
        (("0 0", ASLEEP, {(0, 3)}), r"\(0,3\) is coral"),
        (("0 0/0 0",), "given twice"),
        (("0 3",), "given twice"),
    ],
)
def test_everything_starts_on_an_open_cell_of_its_own(arguments, cause):
    with pytest.raises(gridjudge.InputError, match=cause):
        case_of(*arguments)
