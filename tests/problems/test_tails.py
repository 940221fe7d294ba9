from random import Random

import pytest

import gridjudge
from gridjudge.checking.shrink import shrink_while
from gridjudge.problems.tails import PROBLEM, generate
from gridjudge.problems.tails.loops import bounds, rectangle

RING = "3 2 1/4 0 4/4 4 4"


def case_of(text):
    return PROBLEM.read(text.replace("/", "\n"))


def events_of(text, kind):
    steps = PROBLEM.rules(case_of(text)).steps()
    return [event for step in steps for event in step.events if event["kind"] == kind]


def state_after(text):
    *_, last = PROBLEM.rules(case_of(text)).steps()
    return last.state


def test_the_balls_go_round_the_board_and_start_again():
    throws = [(event["direction"], *event["start"]) for event in events_of(f"3 1 13/{RING}", "throw")]
    assert throws == [
        *(("right", row, 1) for row in (1, 2, 3)),
        *(("up", 3, column) for column in (1, 2, 3)),
        *(("left", row, 3) for row in (3, 2, 1)),
        *(("down", 1, column) for column in (3, 2, 1)),
        ("right", 1, 1),
    ]


def test_only_the_first_person_scores_and_the_team_turns_where_it_stands():
    assert state_after(f"3 1 1/{RING}") == {
        "teams": [[[1, 2], [1, 3], [2, 3]]],
        "scores": [9],
        "total": 9,
        "board": [[4, 1, 2], [4, 0, 3], [4, 4, 4]],
    }


def test_a_miss_changes_nothing():
    state = state_after("3 1 1/4 4 4/4 0 4/3 2 1")
    assert (state["total"], state["teams"]) == (0, [[[2, 3], [3, 3], [3, 2]]])


@pytest.mark.parametrize(("board", "answer"), [("1 3 2/2 0 2/2 2 2", "4"), ("2 3 1/2 0 2/2 2 2", "64")])
def test_on_a_full_loop_the_head_follows_the_tail_and_places_count_through_the_middle(board, answer):
    assert PROBLEM.expected(case_of(f"3 1 1/{board}")) == answer


def test_a_loop_may_be_two_by_two():
    assert (
        PROBLEM.expected(case_of("3 1 2/1 2 0/4 3 0/0 0 0")) == "5"
    )  # person 2 on (1,1), and then the new head on (2,2)


@pytest.mark.parametrize(
    ("text", "reason"),
    [
        ("3 1 1/1 2 3/4 4 4/0 0 0", "touches 3"),
        ("3 1 1/1 2 3/0 0 0/0 0 0", "touches 1"),
        ("4 2 1/1 2 1 2/4 3 4 3/0 0 0 0/0 0 0 0", "touches 3"),
        ("3 1 1/1 2 4/4 0 3/4 4 4", "unbroken"),
        ("3 2 1/1 2 3/4 0 4/3 2 1", "unbroken"),
        ("3 1 1/4 2 3/4 0 4/4 4 4", "no head"),
        (f"3 2 1/{RING}", "has 1 team"),
    ],
)
def test_what_is_no_set_of_manned_loops_is_refused(text, reason):
    with pytest.raises(gridjudge.InputError, match=reason):
        case_of(text)


def test_a_team_of_two_can_be_played_but_breaks_a_guarantee():
    case = case_of("3 1 1/3 1 4/4 0 4/4 4 4")
    assert PROBLEM.expected(case) == "4"
    assert "two people" in str(PROBLEM.broken_limit(case))


def test_a_tail_on_the_first_cell_above_its_team_is_rare():
    case = case_of("3 1 86/3 4 4/2 0 4/1 4 4")
    assert (PROBLEM.expected(case), bool(PROBLEM.rarity(case))) == ("278", True)
    assert not PROBLEM.rarity(case_of(f"3 1 86/{RING}"))


def test_a_loop_with_one_free_cell_is_rare_but_a_full_one_is_not():
    assert "one free cell" in str(PROBLEM.rarity(case_of("3 1 1/1 4 3/2 0 2/2 2 2")))
    assert not PROBLEM.rarity(case_of("3 1 1/1 3 2/2 0 2/2 2 2"))


def shapes_in(case):
    for team in case.teams:
        (top, left), (bottom, right) = corners = bounds(team.loop)
        is_rectangle = set(team.loop) == set(rectangle(*corners))
        others = case.track.keys() - set(team.loop)
        yield "small" if len(team.loop) == 4 else "rectangle" if is_rectangle else "bent"
        if team.fills_loop:
            yield "full"
        if is_rectangle and any(top < row < bottom and left < column < right for row, column in others):
            yield "nested"


def test_drafts_are_all_legal_and_of_every_shape():
    cases = [generate.draft(Random(seed), 0.4) for seed in range(60)]
    assert not any(map(PROBLEM.broken_limit, cases))
    assert {shape for case in cases for shape in shapes_in(case)} == {"small", "rectangle", "bent", "full", "nested"}


def test_smaller_and_nearby_cases_are_all_legal():
    random = Random(0)
    for case in (PROBLEM.generate(random, 0.2) for _ in range(6)):
        changed = [*PROBLEM.smaller(case), *filter(None, (PROBLEM.nearby(case, random) for _ in range(20)))]
        assert changed
        assert not any(map(PROBLEM.broken_limit, changed))


def test_shrinking_keeps_a_loop_full():
    case = shrink_while(PROBLEM, generate.five_rings().cut(9), lambda one: any(team.fills_loop for team in one.teams))
    assert (case.rounds, case.side, [team.size for team in case.teams]) == (1, 3, [4])
