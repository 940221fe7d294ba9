import pytest

import gridjudge
from gridjudge.problems.battleground import PROBLEM
from tests.support import edited, thorough

UNARMED_WINNER = "3 2 2/0 1 2/0 0 0/0 0 0/1 1 1 1/3 3 0 9"


def case_of(text):
    return PROBLEM.read(text.replace("/", "\n"))


def last_step(text):
    *_, last = PROBLEM.rules(case_of(text)).steps()
    return last


def state_after(text):
    return last_step(text).state


def test_turning_about_at_the_edge_lasts():
    state = state_after("3 1 2/0 0 0/0 0 0/0 0 0/1 1 0 1")
    assert (state["players"], state["directions"]) == ([[3, 1]], [2])


def test_a_mover_that_turned_about_retreats_by_its_new_direction():
    state = state_after("3 2 1/0 0 0/0 0 0/0 0 0/1 1 0 1/2 1 1 5")
    assert (state["players"], state["directions"], state["points"]) == ([[3, 1], [2, 2]], [2, 1], [0, 4])


def test_a_loser_keeps_its_turn_and_still_acts_from_its_new_cell():
    state = state_after("3 2 1/0 0 0/0 0 0/0 0 0/2 1 0 5/1 1 0 1")
    assert (state["players"], state["directions"]) == ([[1, 1], [1, 3]], [0, 1])


def test_on_a_full_board_the_loser_takes_the_cell_that_the_mover_left():
    step = last_step("2 4 1/0 0/0 0/1 1 1 4/1 2 0 1/2 1 0 2/2 2 0 3")
    retreat = next(event for event in step.events if event["kind"] == "retreat")
    assert (retreat["player"], retreat["cell"], retreat["turns"]) == (2, [1, 1], 3)


def test_a_cell_with_a_gun_is_free_and_the_loser_takes_the_gun():
    state = state_after("3 2 1/0 0 7/0 0 0/0 0 0/1 1 1 1/1 2 2 2")
    assert (state["players"][0], state["guns"]) == ([1, 3], [7, 0])


def test_a_tie_goes_to_base_strength_for_no_points_and_the_winner_takes_the_losers_gun():
    state = state_after("3 2 1/0 2 0/0 0 0/0 0 0/1 1 1 1/1 3 3 3")
    assert (state["players"], state["guns"], state["points"]) == ([[1, 3], [1, 2]], [0, 2], [0, 0])


def test_the_fight_comes_before_picking_up_and_equal_guns_pile_up():
    # Player 1 carries a 3 onto another. Player 2 comes unarmed, loses 2 to 4, and so never gets the spare one.
    state = state_after("3 2 2/0 3 3/0 0 0/0 0 0/1 1 1 1/3 3 0 2")
    assert (state["points"], state["guns"], state["floor"][0][2]) == ([2, 0], [3, 0], [3])
    assert state_after("3 2 2/0 3 3/0 0 3/0 0 0/1 1 1 1/3 3 0 2")["floor"][0][2] == [3, 3]


def test_all_m_players_act_whatever_n_is():
    assert state_after("2 3 1/0 0/0 0/1 1 1 1/2 1 0 2/2 2 3 3")["players"] == [[1, 2], [1, 1], [2, 1]]


def test_only_an_unarmed_winner_on_several_guns_is_rare():
    state = state_after(UNARMED_WINNER)
    assert (state["points"], state["guns"][1], state["floor"][0][2]) == ([0, 6], 2, [1])
    assert "unarmed" in str(PROBLEM.rarity(case_of(UNARMED_WINNER)))
    assert PROBLEM.rarity(case_of(UNARMED_WINNER.replace("0 1 2/", "0 0 2/"))) is None


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("2 2 1/0 0/0 0/1 1 0 3/2 2 0 3", "base strength of 3"),
        ("2 2 1/0 0/0 0/1 1 0 3/1 1 0 4", "given twice"),
        ("1 1 1/0/1 1 0 1", "from 2"),
    ],
)
def test_a_game_with_no_sure_answer_is_refused(text, cause):
    with pytest.raises(gridjudge.InputError, match=cause):
        case_of(text)


def test_a_player_on_a_gun_can_be_solved_but_is_never_checked():
    case = case_of("2 1 1/5 0/0 0/1 1 1 1")
    assert PROBLEM.expected(case) == "0"
    assert "starts on the gun" in str(PROBLEM.broken_limit(case))


@thorough
def test_an_unarmed_winner_that_takes_the_first_gun_fails_with_the_warning(write):
    takes_first = "if not gun[winner]:\n            del floor[x][y][1:]\n        settle(winner, x, y)"
    report = gridjudge.check(
        "battleground", write("a.py", edited(PROBLEM.example, "settle(winner, x, y)", takes_first))
    )
    assert (report.verdict, report.warnings) == ("wrong-answer", ["judge-may-accept"])
