from random import Random

import pytest

import gridjudge
from gridjudge.problems.parcels import PROBLEM


def case_of(text):
    return PROBLEM.read(text.replace("/", "\n"))


def boards(text):
    """At the start, and after each unloading."""
    return [step.state["board"] for step in PROBLEM.rules(case_of(text)).steps(0)]


def order(text):
    return PROBLEM.expected(case_of(text)).replace("\n", " ")


def test_one_cell_holds_a_parcel_and_none_gets_into_the_hollow_under_it():
    assert boards("3 3/1 1 1 1/2 1 3 1/3 1 1 3")[0] == [[0, 0, 3], [2, 2, 2], [1, 0, 0]]


def test_a_parcel_is_pulled_from_under_a_load():
    assert order("2 2/1 1 2 1/2 1 2 1") == "1 2"


def test_every_row_must_be_clear_all_the_way_to_the_edge():
    assert order("3 2/9 1 1 1/1 2 1 3") == "9 1"


def test_the_sides_take_turns_and_the_last_parcel_may_leave_to_the_left():
    assert order("3 3/3 1 1 1/1 1 1 2/2 1 1 3") == "3 2 1"


def test_a_fall_is_passed_on_to_other_columns_and_goes_all_the_way():
    assert boards("4 3/1 2 1 1/3 1 2 1/2 1 2 2")[1] == [[0] * 4, [0] * 4, [0, 2, 2, 0], [3, 3, 0, 0]]


def test_a_pile_may_reach_the_top_and_numbers_may_exceed_the_count():
    case = case_of("2 2/100 1 1 1/7 1 1 1")
    assert (PROBLEM.broken_limit(case), PROBLEM.rarity(case), PROBLEM.expected(case)) == (None, None, "7\n100")


@pytest.mark.parametrize(
    ("text", "cause"),
    [("3 1/1 1 2 3", "on the right"), ("3 2/1 2 2 1/2 2 2 2", "at the top"), ("3 2/5 1 1 1/5 1 1 2", "number 5")],
)
def test_a_parcel_that_sticks_out_or_repeats_a_number_is_refused(text, cause):
    with pytest.raises(gridjudge.InputError, match=cause):
        case_of(text)


def test_loads_fit_without_being_drawn_again_and_most_reach_the_top():
    cases = [PROBLEM.draft(Random(seed), seed / 100) for seed in range(40)]
    assert not any(map(PROBLEM.broken_limit, cases))
    assert sum("full-height" in PROBLEM.played(case).noticed for case in cases) > len(cases) / 2


def test_a_parcel_that_a_solution_has_torn_is_drawn_cell_by_cell():
    game = PROBLEM.rules(case_of("2 1/1 1 2 1"))
    torn = next(game.steps(0))._replace(state={"board": [[1, 0], [0, 1]]})
    assert [piece[:3] for piece in PROBLEM.view(game).draw(torn).pieces] == [((0, 1), 1, 1), ((1, 2), 1, 1)]
