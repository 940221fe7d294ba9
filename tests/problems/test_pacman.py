import pytest

import gridjudge
from gridjudge.problems.pacman import PROBLEM

TEN = "4 2/3 4 7/4 3 7/4 2 2/4 4 3/2 3 3/1 4 7/3 4 4/2 2 7/3 4 6/2 1 3"


def case_of(text):
    return PROBLEM.read(text.replace("/", "\n"))


def step_of(text):
    *_, last = PROBLEM.rules(case_of(text)).steps()
    return last


def event_of(text, kind):
    (event,) = (event for event in step_of(text).events if event["kind"] == kind)
    return event


def test_a_barred_monster_turns_anticlockwise_and_its_egg_does_not():
    assert step_of("1 1/4 4/1 2 1").state["herds"] == [
        {"cell": [1, 1], "direction": "left", "count": 1},
        {"cell": [1, 2], "direction": "up", "count": 1},
    ]


def test_a_cell_that_is_entered_twice_counts_once():
    """Up, down, up would make 4 of the two on (1,2). The three on (4,3) are more."""
    route = event_of("5 1/2 2/1 1 7/1 1 7/4 4 3/4 4 3/4 4 3", "route")
    assert (route["count"], route["ways"]) == (3, ["down", "down", "right"])


def test_the_best_route_may_enter_a_cell_twice():
    assert event_of("1 1/2 1/1 2 3", "route")["path"] == [[1, 1], [2, 1], [1, 1]]


def test_with_nothing_to_eat_he_takes_the_first_route_on_the_board():
    assert event_of("1 1/1 1/4 4 1", "roam")["ways"] == ["down", "up", "down"]
    assert PROBLEM.expected(case_of("1 5/1 1/4 2 4")) == "19"


def test_an_egg_hatches_under_pacman_and_on_a_corpse():
    state = step_of("2 1/2 1/1 2 3/1 1 7").state
    assert (state["pacman"], state["corpses"][0], state["monsters"][0]) == ([1, 1], [2, 2, 0, 0], [1, 1, 0, 0])


def hemmed_in(monsters):
    """The state after a turn that begins with Pac-Man on (1,1), and corpses all round him."""
    game = PROBLEM.rules(case_of(f"{monsters.count('/') + 1} 1/1 1/{monsters}"))
    game.corpses = dict.fromkeys([(0, 1), (1, 0), (1, 1)], 1)
    return next(game.steps()).state


def test_monsters_on_his_own_cell_are_eaten_by_a_route_that_comes_back():
    state = hemmed_in("1 1 4")
    assert (state["monsters"][0][0], state["corpses"][0][0], state["pacman"]) == (1, 2, [2, 1])


def test_a_hemmed_in_monster_keeps_its_direction_and_is_spared_by_a_route_that_leaves():
    state = hemmed_in("1 1 4/2 4 1/2 4 1")
    assert state["pacman"] == [1, 4]
    assert state["herds"][0] == {"cell": [1, 1], "direction": "down-left", "count": 2}


def test_a_corpse_bars_its_cell_for_two_turns():
    """The egg on (1,2) faces the corpse on (1,1) in turns 2 and 3."""
    for turn in (2, 3):
        moves = [event for event in step_of(f"1 {turn}/2 1/1 2 3").events if event["kind"] == "move"]
        assert moves
        assert [1, 1] not in [move["cell"] for move in moves]
    assert event_of("1 3/2 1/1 2 3", "fade")["cells"] == [[1, 1]]


def test_a_newer_corpse_has_its_own_two_turns():
    game = PROBLEM.rules(case_of("1 1/1 1/1 1 4"))
    game.corpses = dict.fromkeys([(0, 0), (0, 1), (1, 0), (1, 1)], 2)
    corpses = next(game.steps()).state["corpses"]
    assert (corpses[0][:2], corpses[1][:2]) == ([2, 1], [1, 1])


def test_a_game_of_many_monsters_is_legal_but_no_test_of_speed():
    fair, heavy = case_of(f"10 14/{TEN}"), case_of(f"10 17/{TEN}")
    assert [(PROBLEM.broken_limit(case), PROBLEM.is_heavy(case)) for case in (fair, heavy)] == [
        (None, False),
        (None, True),
    ]


def test_over_a_million_monsters_are_solved_but_refused_as_a_test():
    case = case_of(f"10 25/{TEN}")
    assert int(PROBLEM.expected(case)) > 1_000_000
    with pytest.raises(gridjudge.InputError, match="at most 1,000,000"):
        PROBLEM.read_within_limits(case.write())
