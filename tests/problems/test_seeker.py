import pytest

import gridjudge
from gridjudge.problems.seeker import PROBLEM

WOODS = "/".join(f"{row} {column}" for row in range(1, 6) for column in range(1, 6))


def case_of(text):
    return PROBLEM.read(text.replace("/", "\n"))


def steps_of(text):
    return list(PROBLEM.rules(case_of(text)).steps(0))


@pytest.mark.parametrize(
    ("turn", "cell", "facing"),
    [
        (0, [3, 3], "up"),
        (1, [2, 3], "right"),
        (4, [4, 4], "left"),
        (12, [1, 5], "down"),
        (23, [2, 1], "up"),
        (24, [1, 1], "down"),
        (25, [2, 1], "down"),
        (28, [5, 1], "right"),
        (47, [2, 3], "down"),
        (48, [3, 3], "up"),
        (49, [2, 3], "right"),
    ],
)
def test_the_seeker_faces_its_next_step_and_pauses_at_neither_end(turn, cell, facing):
    state = steps_of("5 1 1 49/1 1 1/1 1")[turn].state
    assert (state["seeker"], state["facing"]) == (cell, facing)


def test_the_seeker_sees_past_a_tree():
    assert PROBLEM.expected(case_of("5 1 1 1/2 4 1/2 4")) == "1"


def test_a_tree_hides_a_runner_on_the_seekers_cell_who_then_runs_on():
    _, first, second = steps_of("5 1 2 2/2 2 1/2 3/2 4")
    assert (first.state["seeker"], first.state["runners"]) == ([2, 3], [[2, 3]])
    assert (second.state["runners"], second.state["score"]) == ([[2, 4]], 0)


def test_runners_on_one_cell_are_all_caught():
    assert PROBLEM.expected(case_of("5 2 1 1/2 2 1/1 3 2/5 5")) == "2"


def test_only_runners_within_three_move_or_turn():
    state = steps_of("5 2 1 1/5 4 2/5 5 2/1 1")[1].state
    assert (state["runners"], state["ways"]) == ([[4, 4], [5, 5]], ["up", "down"])


def test_a_runner_that_turns_and_is_blocked_keeps_its_new_direction():
    *_, before, after = steps_of(f"5 1 25 3/2 3 1/{WOODS}")
    assert (before.state["seeker"], before.state["runners"], before.state["ways"]) == ([2, 4], [[2, 5]], ["right"])
    assert (after.state["runners"], after.state["ways"]) == ([[2, 5]], ["left"])


def test_a_tree_on_the_centre_and_an_early_last_catch_are_legal():
    case = case_of("5 1 1 100/2 4 1/3 3")
    assert (PROBLEM.broken_limit(case), PROBLEM.expected(case)) == (None, "1")


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("6 1 1 1/1 1 1/1 1", "odd"),
        ("5 1 0 1/1 1 1", "h"),
        ("5 1 1 1/3 3 1/1 1", "centre"),
        ("5 2 1 1/1 1 1/1 1 2/2 2", "given twice"),
        ("5 1 2 1/1 1 1/2 2/2 2", "two trees"),
    ],
)
def test_an_illegal_input_is_refused(text, cause):
    with pytest.raises(gridjudge.InputError, match=rf"\b{cause}\b"):
        PROBLEM.read_within_limits(text.replace("/", "\n"))


def test_thousands_of_runners_are_legal_but_no_test_of_speed():
    runners = "/".join(f"{row} {column} 1" for row in range(1, 21) for column in range(1, 100))
    case = case_of(f"99 1980 1 1/{runners}/1 1")
    assert (PROBLEM.broken_limit(case), PROBLEM.is_heavy(case)) == (None, True)


def test_a_large_board_is_drawn_round_its_centre():
    game = PROBLEM.rules(case_of("99 2 1 1/1 1 1/49 51 1/49 51"))
    scene = PROBLEM.view(game).draw(next(game.steps()))
    assert (scene.origin, len(scene.tiles), scene.tiles[4][6].text) == ((44, 44), 11, "T")
    assert [(mark.cell, mark.tag) for mark in scene.marks] == [((4, 7), "+1")]
    assert "1 outside" in scene.tally.say("en")


def test_the_seeker_is_not_watched_after_the_turn_of_the_last_catch():
    watch = PROBLEM.watch()
    ends = {moment.step: moment.state for moment in watch.moments(PROBLEM.rules(case_of("5 1 1 2/2 4 1/1 1")))}
    assert [watch.values(ends[step], "seeker_row") for step in (1, 2)] == [{(): 2}, {(): None}]
