from random import Random

import pytest

import gridjudge
from gridjudge.problems.trees import PROBLEM, generate


def case_of(years, reach, lasting, cells, ground=0):
    """A 5 by 5 board with these cells, counted from 1, on a ground of empty cells or of walls."""
    board = [[cells.get((row, column), ground) for column in range(1, 6)] for row in range(1, 6)]
    return PROBLEM.format(years=years, reach=reach, lasting=lasting, board=board)


def steps_of(case):
    return list(PROBLEM.rules(case).steps())


def filled(step, layer):
    rows = enumerate(step.state[layer], 1)
    return {(row, column): value for row, line in rows for column, value in enumerate(line, 1) if value}


def test_trees_that_have_just_spread_are_counted_and_killed():
    """(2,2) is given 3 and 1, and its rays meet 3, 3, 1 and 1."""
    assert PROBLEM.expected(case_of(1, 1, 1, {(1, 2): 9, (3, 2): 4})) == "12"


def test_a_cell_that_is_given_nothing_stays_empty_and_stops_a_ray():
    first, second = steps_of(case_of(2, 4, 1, {(1, 1): 1, (1, 3): 1, (3, 3): 2, (3, 5): 1}))
    assert filled(first, "trees") == {(1, 1): 1, (1, 3): 1, (3, 5): 1}
    assert (first.state["killed"], second.state["killed"]) == (2, 3)


def test_the_empty_cell_that_stops_a_ray_gets_herbicide_and_a_wall_gets_none():
    (year,) = steps_of(case_of(1, 2, 3, {(3, 3): 3, (2, 2): -1, (4, 4): 1}))
    assert filled(year, "herbicide") == dict.fromkeys([(3, 3), (2, 4), (4, 2), (4, 4), (5, 5)], 3)


@pytest.mark.parametrize("lasting", [1, 2, 3])
def test_herbicide_bars_a_cell_for_exactly_c_years(lasting):
    """(1,2) is sprayed first. The walled-in cells then draw the spray, while (1,1) waits to spread."""
    decoys = {(3, 1): 50, (3, 3): 50, (3, 5): 50, (5, 1): 50, (5, 3): 50}
    years = steps_of(case_of(5, 1, lasting, {(1, 1): 1, (1, 2): 99, **decoys}, ground=-1))
    assert [(1, 2) in filled(year, "trees") for year in years].index(True) + 1 == 1 + lasting + 1


def test_a_cell_with_herbicide_takes_no_share():
    cells = {(1, 2): 6, (1, 3): 0, (1, 4): 0, (2, 3): 0, (3, 4): 99, (5, 1): 50}
    first, second = steps_of(case_of(2, 1, 1, cells, ground=-1))
    assert filled(first, "herbicide") == {(2, 3): 1, (3, 4): 1}
    assert filled(second, "trees") == {(1, 2): 7, (1, 3): 7, (1, 4): 7}


def test_a_second_spray_starts_the_years_afresh():
    first, second = steps_of(case_of(2, 1, 3, {(1, 1): 9, (2, 2): 0, (3, 3): 5}, ground=-1))
    assert filled(first, "herbicide") == {(1, 1): 3, (2, 2): 3}
    assert filled(second, "herbicide") == {(1, 1): 2, (2, 2): 3, (3, 3): 3}


def test_a_tie_goes_to_the_upper_row_and_then_the_left_column():
    years = steps_of(case_of(2, 1, 1, {(3, 1): 4, (1, 5): 4, (1, 3): 4}, ground=-1))
    assert [list(filled(year, "herbicide")) for year in years] == [[(1, 3)], [(1, 5)]]


def test_years_with_no_trees_add_nothing():
    case = case_of(9, 20, 1, {(2, 2): 3})
    assert (PROBLEM.expected(case), PROBLEM.broken_limit(case), PROBLEM.rarity(case)) == ("3", None, None)


@pytest.mark.parametrize("ground", [0, -1])
def test_a_board_with_no_tree_is_solved_but_not_judged(ground):
    text = case_of(1, 1, 1, {}, ground).write()
    assert PROBLEM.expected(PROBLEM.read(text)) == "0"
    with pytest.raises(gridjudge.InputError, match="no tree"):
        PROBLEM.read_within_limits(text)


def test_no_generated_case_is_one_that_accepted_solutions_are_slow_on():
    assert not any(PROBLEM.is_heavy(generate.draft(Random(seed), 1)) for seed in range(50))


def test_the_longest_game_has_trees_to_the_end():
    assert "no-trees" not in PROBLEM.played(generate.longest_game()).noticed


def test_an_answer_too_large_for_an_int_is_solved_but_not_judged(monkeypatch):
    monkeypatch.setattr("gridjudge.problems.trees._LARGEST_INT", 179)
    fits, too_large = map(PROBLEM.read, PROBLEM.samples)
    assert (PROBLEM.broken_limit(fits), PROBLEM.expected(too_large)) == (None, "330")
    assert "32-bit" in str(PROBLEM.broken_limit(too_large))


def test_the_picture_of_a_solutions_state_shows_no_herbicide():
    case = case_of(1, 1, 2, {(3, 3): 3})
    (year,), view = steps_of(case), PROBLEM.view(PROBLEM.rules(case))
    assert [view.draw(step).tiles[2][2].text for step in (year, year._replace(events=[]))] == ["(2)", ""]
