import pytest

import gridjudge
from gridjudge.problems.maze import PROBLEM
from gridjudge.problems.maze.case import MazeCase
from tests.support import edited, thorough

FLOOR = "0 0 0 0/0 0 0 0/0 0 0 0/0 0 0 0"


def case_of(text):
    return PROBLEM.read(text.replace("/", "\n"))


def last_step(text):
    *_, last = PROBLEM.rules(case_of(text)).steps()
    return last


def square_of(text):
    (event,) = (event for event in last_step(text).events if event["kind"] == "square")
    return event["corner"], event["side"]


def test_the_last_escape_counts_as_a_step_and_nothing_turns_after_it():
    text = f"4 1 9/{FLOOR}/1 1/1 2"
    assert (PROBLEM.expected(case_of(text)), last_step(text).step) == ("1\n1 2", 1)


def test_up_or_down_comes_first_unless_it_is_a_wall():
    walks = [last_step(f"4 1 1/0 0 0 0/{wall} 0 0 0/0 0 0 0/0 0 0 0/1 1/3 3").events[0]["direction"] for wall in (0, 1)]
    assert walks == ["down", "right"]


def test_the_square_turns_in_the_last_second_though_nobody_moved():
    assert last_step("4 1 1/0 2 0 0/1 0 0 0/0 0 0 9/0 0 0 0/1 1/2 2").state == {
        "runners": [[1, 2]],
        "exit": [2, 1],
        "walls": [[0, 0, 0, 0], [0, 1, 0, 0], [0, 0, 0, 9], [0, 0, 0, 0]],
        "walked": 0,
    }


def test_the_nearest_runner_need_not_fix_the_square():
    # Both are walled in. (1,4) is 3 away and needs a side of 4, and (3,3) is 4 away and needs 3.
    assert square_of("4 2 1/0 0 9 0/0 0 9 0/0 9 0 0/0 0 0 0/1 4/3 3/1 1") == ([1, 1], 3)


def test_a_tie_goes_by_the_squares_and_not_by_the_runners():
    # Both are walled in, and both squares start in row 1. That of the lower runner lies further left.
    assert square_of("5 2 1/0 0 0 9 0/9 9 9 9 9/0 9 0 9 9/9 9 9 9 9/9 9 9 9 9/1 5/3 1/3 3") == ([1, 1], 3)


def test_runners_on_one_cell_each_count_and_all_turn():
    state = last_step(f"4 2 1/{FLOOR}/1 1/1 1/1 3").state
    assert (state["walked"], state["runners"], state["exit"]) == (2, [[1, 3], [1, 3]], [2, 3])


def test_a_square_of_the_whole_maze_is_rare():
    case = case_of("4 1 1/0 1 0 0/1 0 0 0/0 0 0 0/0 0 0 0/1 1/4 4")
    assert PROBLEM.expected(case) == "0\n4 1"
    assert "whole maze" in str(PROBLEM.rarity(case))
    assert not any(map(PROBLEM.rarity, PROBLEM.watch().lessons()))


@pytest.mark.parametrize(
    ("pieces", "cause"),
    [("1 1/2 2", "starts on the wall"), ("2 2/1 1", "exit is on the wall"), ("2 2/2 2", "starts on the exit")],
)
def test_a_start_on_a_wall_or_on_the_exit_is_refused(pieces, cause):
    with pytest.raises(gridjudge.InputError, match=cause):
        case_of(f"4 1 1/1 0 0 0/0 0 0 0/0 0 0 0/0 0 0 0/{pieces}")


def test_runners_that_stand_long_in_the_corner_of_a_large_maze_are_not_timed():
    walls = [[9 * ((row, column) not in {(0, 0), (8, 8)}) for column in range(10)] for row in range(10)]
    alone = MazeCase(turns=1, walls=walls, runners=[((0, 0),)], exit=(8, 8))
    assert (PROBLEM.is_heavy(alone), PROBLEM.is_heavy(alone.replace(runners=[((0, 0),)] * 10))) == (False, True)
    assert not any(map(PROBLEM.is_heavy, PROBLEM.edge_cases()))


def test_the_scene_frames_the_square_that_turned():
    game = PROBLEM.rules(PROBLEM.read(PROBLEM.samples[0]))
    (outline,) = PROBLEM.view(game).draw(next(game.steps(1))).outlines
    assert outline[:3] == ((0, 0), 3, 3)


@thorough
def test_never_trying_the_whole_maze_fails_with_the_warning(write):
    source = edited(PROBLEM.example, "for size in range(2, n + 1)", "for size in range(2, n)")
    report = gridjudge.check("maze", write("a.py", source))
    assert (report.verdict, report.warnings) == ("runtime-error", ["judge-may-accept"])
