import pytest

import gridjudge
from gridjudge.problems.medusa import PROBLEM


def case_of(side, trip, warriors, walls=()):
    rows = [" ".join(str(int((row, column) in walls)) for column in range(side)) for row in range(side)]
    cells = " ".join(f"{row} {column}" for row, column in warriors)
    return PROBLEM.read("\n".join([f"{side} {len(warriors)}", trip, cells, *rows]))


def answer(*arguments):
    return PROBLEM.expected(case_of(*arguments)).replace("\n", "/")


def first_turn(*arguments):
    return next(PROBLEM.rules(case_of(*arguments)).steps())


def cone_after_first_turn(*arguments):
    case = case_of(*arguments)
    scene = PROBLEM.view(PROBLEM.rules(case)).draw(first_turn(*arguments))
    return ["".join({"lit": "o", "shade": "x"}.get(tile.ground, ".") for tile in row) for row in scene.tiles]


def test_her_road_is_measured_along_roads_and_may_lead_away_from_the_park():
    assert first_turn(4, "1 0 1 2", [(3, 3)], {(0, 1), (1, 1)}).state["medusa"] == [3, 1]


def test_of_two_shortest_roads_she_takes_down_before_right():
    assert first_turn(4, "0 0 1 1", [(3, 3)]).state["medusa"] == [2, 1]


def test_with_no_road_the_whole_answer_is_minus_one():
    assert answer(4, "0 0 3 3", [(2, 2)], {(0, 1), (1, 0)}) == "-1"


def test_the_turn_of_arrival_prints_only_zero_even_with_a_warrior_in_the_park():
    assert answer(4, "0 0 0 1", [(0, 1), (3, 3)]) == "0"


def test_warriors_that_she_steps_on_count_nowhere_and_empty_turns_are_printed():
    assert answer(4, "0 0 0 3", [(0, 1), (0, 1)]) == "0 0 0/0 0 0/0"


def test_a_warrior_off_the_diagonal_hides_a_wedge_and_one_straight_ahead_a_line():
    assert cone_after_first_turn(7, "0 2 0 4", [(2, 4), (3, 3)]) == [
        ".......",
        "..ooo..",
        ".ooooo.",
        "ooooxxo",
        "oooxxxx",
        "oooxxxx",
        "oooxxxx",
    ]


def test_each_warrior_on_a_shared_cell_counts_and_terrain_hides_nobody():
    # Two on one cell below her outweigh the one above, which walks in and attacks.
    assert answer(4, "1 0 1 2", [(0, 1), (3, 1), (3, 1)], {(2, 1)}) == "1 2 1/0"


def test_a_hidden_warrior_is_not_stone_and_may_walk_in_the_shadow_but_not_into_sight():
    turn = first_turn(5, "0 0 0 2", [(2, 1), (4, 1)])
    assert turn.state["warriors"] == [[3, 2], [4, 2]]
    assert answer(5, "0 0 0 2", [(2, 1), (4, 1)]) == "1 1 0/0"


def test_the_first_step_prefers_up_and_the_second_left_and_both_may_leave_the_road():
    assert first_turn(5, "1 0 1 2", [(0, 1), (4, 4)], {(3, 4), (3, 3)}).state["warriors"] == [[1, 2], [4, 4]]


def test_stone_lasts_one_turn():
    # One on each side, both times: up beats down, and then down beats left. So each walks two cells in its free turn.
    assert answer(7, "1 0 1 3", [(0, 0), (6, 1)]) == "2 1 0/2 1 0/0"


@pytest.mark.parametrize(
    ("trip", "walls", "cause"),
    [("1 1 1 1", (), "different cells"), ("0 0 1 1", {(0, 0)}, r"\(0,0\)"), ("0 0 1 1", {(1, 1)}, r"\(1,1\)")],
)
def test_a_trip_that_cannot_be_made_is_refused(trip, walls, cause):
    with pytest.raises(gridjudge.InputError, match=cause):
        case_of(4, trip, [(3, 3)], walls)


@pytest.mark.parametrize(("warriors", "cause", "lines"), [([], "M = 0", "0 0 0/0"), ([(0, 0)], "house", "0 1 0/0")])
def test_what_the_judge_may_not_give_has_an_answer_but_judges_nobody(warriors, cause, lines):
    assert cause in str(PROBLEM.broken_limit(case_of(4, "0 0 0 2", warriors)))
    assert answer(4, "0 0 0 2", warriors) == lines


def test_a_long_walk_among_many_warriors_is_legal_but_heavy():
    case = case_of(50, "0 0 49 49", [(25, 25)] * 300)
    assert (PROBLEM.broken_limit(case), PROBLEM.is_heavy(case)) == (None, True)
