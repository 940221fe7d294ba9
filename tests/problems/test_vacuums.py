import pytest

import gridjudge
from gridjudge.problems.vacuums import PROBLEM


def case_of(text):
    return PROBLEM.read(text.replace("/", "\n"))


def last_step(text):
    *_, last = PROBLEM.rules(case_of(text)).steps()
    return last


def events(step, kind):
    return [event for event in step.events if event["kind"] == kind]


def test_a_vacuum_on_dust_stays_and_dust_builds_up_under_it_past_the_limit_elsewhere():
    step = last_step("3 1 2/0 50 -1/-1 -1 -1/-1 -1 100/1 1")
    # 50 - 20 + 5 = 35 spreads 3 to (1,1). Then 35 - 20 + 5 = 20, and the cleaned (1,1) gets 2.
    assert (step.state["vacuums"], step.state["dust"]) == ([[1, 2]], [[2, 20, 0], [0, 0, 0], [0, 0, 110]])


def test_dust_under_another_vacuum_is_no_target_but_a_stuck_vacuum_still_cleans_it():
    step = last_step("2 2 1/0 50/-1 0/1 1/2 2")
    assert step.state["vacuums"] == [[1, 2], [2, 2]]
    assert ([event["dust"] for event in events(step, "clean")], step.state["total"]) == ([20, 20], 15 + 1 + 1)


def test_a_vacuum_goes_round_objects_and_the_smaller_row_wins_a_tie():
    (target,) = events(last_step("3 1 1/0 -1 9/0 0 0/0 0 9/1 1"), "target")
    assert (target["cell"], target["distance"], target["runner_up"]) == ([1, 3], 4, [3, 3])


def test_a_later_vacuum_may_cross_the_cell_that_an_earlier_one_left():
    assert last_step("3 2 1/-1 9 -1/0 0 9/-1 -1 -1/2 2/2 1").state["vacuums"] == [[1, 2], [2, 3]]


def test_directions_are_compared_with_the_cap():
    game = PROBLEM.rules(case_of("3 1 1/0 20 0/90 0 30/0 40 0/2 2"))
    assert game.face((1, 1)) == ((0, 1), "order", "down")  # without the cap, it would turn its back on the 20


def test_dust_spreads_at_once_by_the_amounts_after_the_build_up():
    state = last_step("3 1 1/0 -1 95/-1 0 0/0 0 0/1 1").state
    assert state["dust"] == [[0, 0, 100], [0, 0, 10], [0, 0, 0]]


def test_a_clean_room_goes_on_printing_zeros():
    assert PROBLEM.expected(case_of("2 1 3/0 20/0 0/1 1")).split() == ["0", "0", "0"]


@pytest.mark.parametrize(
    ("text", "cause"), [("2 2 1/0 0/0 5/1 1/1 1", "given twice"), ("2 1 1/-1 0/0 5/1 1", "starts on the object")]
)
def test_a_start_that_the_rules_leave_open_is_refused(text, cause):
    with pytest.raises(gridjudge.InputError, match=cause):
        case_of(text)


def test_a_vacuum_that_starts_on_dust_can_be_solved_but_is_never_checked():
    case = case_of("2 1 1/21 0/0 0/1 1")
    assert PROBLEM.expected(case) == "6"
    assert "starts on the dust" in str(PROBLEM.broken_limit(case))


def test_speed_is_not_judged_where_every_vacuum_searches_a_large_room_in_vain():
    case = PROBLEM.format(turns=50, room=[[0] * 30] * 30, vacuums=[(divmod(at, 30),) for at in range(50)])
    assert (PROBLEM.broken_limit(case), PROBLEM.is_heavy(case), PROBLEM.is_heavy(case.cut(2))) == (None, True, False)


def test_the_scene_shows_the_trip_and_the_t():
    game = PROBLEM.rules(case_of("3 1 1/0 -1 0/0 9 0/0 0 0/1 1"))
    view = PROBLEM.view(game)
    scene = view.draw(next(iter(game.steps())))
    lit = {(r, c) for r, row in enumerate(scene.tiles) for c, tile in enumerate(row) if tile.ground == "lit"}
    assert ([trail.cells for trail in scene.trails], lit) == ([[(0, 0), (1, 0), (1, 1)]], {(1, 1), (1, 2), (2, 1)})
