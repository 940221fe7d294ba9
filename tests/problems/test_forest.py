import pytest

import gridjudge
from gridjudge.problems.forest import PROBLEM


def case_of(text):
    return PROBLEM.read(text.replace("/", "\n"))


def steps_of(text):
    return [step for step in PROBLEM.rules(case_of(text)).steps() if step.step]


def last_events(text):
    return {event["kind"]: event for event in steps_of(text)[-1].events}


def test_the_sum_outlasts_an_overflow_and_the_forest_does_not():
    states = [step.state for step in steps_of(PROBLEM.samples[0])]
    assert [state["total"] for state in states] == [6, 12, 18, 18, 24, 29]
    assert (states[3]["taken"], states[3]["exits"], any(states[3]["golems"])) == ([], [], False)


def test_west_comes_before_east_and_turns_the_exit_anticlockwise():
    events = last_events("5 9 2/5 0/5 0")
    assert events["west"]["path"] == [[1, 5], [2, 4], [3, 3], [4, 2]]
    assert (events["land"]["cell"], events["land"]["direction"]) == ([4, 2], "right")


def test_a_roll_east_turns_the_exit_clockwise():
    events = last_events("5 5 2/2 0/2 3")
    assert (events["land"]["cell"], events["land"]["direction"]) == ([3, 4], "right")


def test_a_golem_rolls_before_it_has_entered_and_still_lands_inside():
    # The first two stand on (4,3) and (2,2), the latter with its top on row 1.
    events = last_events("5 6 3/3 1/2 1/2 0")
    assert (events["east"]["path"][0], events["east"]["outside"]) == ([-1, 2], True)
    assert events["land"]["cell"] == [3, 5]


def test_a_centre_on_row_one_sticks_out_and_one_on_row_two_does_not():
    assert last_events("5 5 2/3 0/3 0")["land"]["cell"] == [2, 2]
    assert last_events("5 5 3/2 0/4 0/2 0")["overflow"]["cell"] == [1, 2]


def test_only_the_exit_of_the_golem_that_the_spirit_is_in_lets_it_out():
    assert PROBLEM.expected(case_of("5 5 2/2 1/4 0")) == "9"
    assert PROBLEM.expected(case_of("5 5 2/2 1/4 2")) == "10"


@pytest.mark.parametrize("text", ["5 5 1/1 0", "5 5 1/5 0", "5 5 1/3 4"])
def test_an_outer_column_or_an_unknown_side_is_refused(text):
    with pytest.raises(gridjudge.InputError):
        case_of(text)


def test_a_wrong_cell_is_marked_below_the_sky():
    game = PROBLEM.rules(case_of("5 5 1/2 0"))
    view, (*_, step) = PROBLEM.view(game), game.steps()
    scene = view.with_wrong_marked(view.draw(step), [{"cell": [4, 2]}])
    ((row, column),) = (mark.cell for mark in scene.marks)
    assert (scene.labels()[0][row], scene.labels()[1][column], scene.tiles[row][column].text) == ("4", "2", "1")
