import pytest

import gridjudge
from gridjudge.problems.microbes import PROBLEM


def case_of(text):
    return PROBLEM.read(text.replace("/", "\n"))


def played(text):
    """The last dish as it is drawn, with y upwards, and the scores."""
    case = case_of(text)
    *_, last = PROBLEM.rules(case).steps()
    rows = ["".join(str(colony or ".") for colony in row) for row in zip(*last.state["dish"], strict=True)]
    return "/".join(reversed(rows)), list(map(int, PROBLEM.expected(case).split()))


def test_r_is_x_and_the_least_x_goes_before_the_least_y():
    assert played("3 2/1 1 3 2/2 2 3 3") == (".../2../11.", [0, 2])


def test_of_equal_colonies_the_older_moves_first():
    assert played("2 2/1 1 2 2/1 0 2 1") == ("2./1.", [0, 1])


def test_the_order_goes_by_the_area_that_is_left():
    assert played("3 2/0 0 1 3/0 0 1 2") == ("1../2../2..", [0, 2])


def test_a_colony_that_is_cut_vanishes_whole():
    assert played("3 2/0 0 3 3/1 0 2 3") == ("2../2../2..", [0, 0])


def test_a_corner_does_not_join_two_pieces():
    assert played("2 3/0 0 2 2/1 1 2 2/0 0 1 1") == ("3./2.", [0, 3, 1])


def test_a_rectangle_may_fill_the_dish_and_swallow_a_colony():
    assert played("2 2/0 0 1 1/0 0 2 2") == ("22/22", [0, 0])


def test_a_colony_may_sit_in_a_hollow_and_a_pair_scores_once():
    assert played("3 2/0 0 3 3/1 1 2 2") == ("111/121/111", [0, 8])


def test_a_colony_may_wrap_round_one_that_holds_the_corner_of_its_box():
    assert played("4 2/0 0 4 4/0 0 3 3") == ("1111/2221/2221/2221", [0, 63])


def test_a_colony_that_fits_nowhere_vanishes_and_later_ones_still_move():
    # Colony 1 is left as an L that opens to the upper right, and the larger colony 2 takes the lower left.
    assert played("4 2/0 0 4 4/1 1 4 4") == ("..../222./222./222.", [0, 0])
    # Here colony 2, a single cell at (0,3), comes after that L.
    assert played("4 3/0 0 4 4/0 3 1 4/1 1 4 4") == ("2.../333./333./333.", [0, 15, 9])


def test_colonies_that_meet_at_a_corner_do_not_score():
    assert played("2 3/1 1 2 2/1 1 2 2/1 1 2 2") == ("2./13", [0, 1, 2])


@pytest.mark.parametrize("line", ["1 1 1 2", "1 2 2 1"])
def test_a_rectangle_with_no_area_is_refused(line):
    with pytest.raises(gridjudge.InputError, match="r1 < r2"):
        case_of(f"3 1/{line}")
