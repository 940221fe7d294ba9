import pytest

import gridjudge
from gridjudge.core.mistakes import answer_by, combine
from gridjudge.problems.bread import PROBLEM
from tests.in_process import check_answers
from tests.support import edited, quick_if, thorough

TURNING_BACK = "3 2/0 0 0/0 0 0/1 0 1/1 2/1 1"
THROUGH_A_CAMP = "6 3/0 0 0 0 0 0/0 0 0 0 0 1/0 1 0 0 1 0/0 0 1 0 0 0/0 0 0 0 0 0/0 0 0 0 0 0/2 4/2 3/1 3"


def case_of(text):
    return PROBLEM.read(text.replace("/", "\n"))


def steps_of(text):
    return list(PROBLEM.rules(case_of(text)).steps())


def cells_of(person, text):
    """Where the person enters, and then each cell that they step on."""
    events = (event for step in steps_of(text) for event in step.events)
    return [tuple(one["cell"]) for one in events if one["kind"] in ("camp", "walk") and one["person"] == person]


def test_a_person_is_on_the_board_from_entering_until_arriving():
    assert [step.state for step in steps_of("2 1/0 0/0 1/1 1")] == [
        {"people": [[2, 2]], "closed": [[2, 2]], "arrived_at": [None]},
        {"people": [[1, 2]], "closed": [[2, 2]], "arrived_at": [None]},
        {"people": [None], "closed": [[1, 1], [2, 2]], "arrived_at": [3]},
    ]


def test_of_equally_near_camps_the_smaller_row_wins_though_a_search_meets_it_later():
    assert cells_of(1, "4 1/0 0 0 0/0 0 0 0/0 0 0 1/1 0 0 0/3 2")[0] == (3, 4)


def test_a_store_closes_after_all_have_walked_so_a_person_may_have_to_turn_back():
    assert cells_of(2, TURNING_BACK) == [(3, 3), (2, 3), (1, 3), (2, 3), (2, 2), (2, 1), (1, 1)]


def test_a_store_that_closes_in_a_minute_counts_for_that_minutes_camp():
    assert cells_of(2, "3 2/0 0 0/1 1 0/1 0 0/1 2/1 3")[0] == (3, 1)


def test_a_camp_with_no_path_is_passed_over():
    text = "4 3/1 1 0 0/1 0 0 0/0 0 0 0/0 0 0 1/1 3/3 1/2 2"
    assert [cells_of(person, text)[0] for person in (1, 2, 3)] == [(1, 2), (2, 1), (4, 4)]


def test_a_store_whose_owner_has_not_arrived_is_crossed():
    assert (2, 1) in cells_of(1, "3 2/0 0 0/0 0 0/1 0 1/1 1/2 1")


def test_a_person_walks_off_a_store_that_closes_under_them():
    steps = steps_of("5 4/0 0 1 1 0/0 1 1 0 0/0 0 0 0 0/0 0 0 0 0/0 0 0 0 0/3 3/4 3/4 2/5 4")
    ((minute, store),) = [(step.step, one["cell"]) for step in steps for one in step.events if one.get("occupied")]
    assert store in steps[minute - 1].state["people"]
    assert store not in steps[minute].state["people"]


def test_a_camp_with_a_passer_by_on_it_can_be_taken():
    empty = "0 0 0 0 0 0 0 0/"
    camps = "0 0 0 0 0 0 1 0/0 0 0 0 0 1 0 1/0 1 0 0 1 0 0 0/0 0 1 0 0 0 0 0/"
    steps = steps_of(f"8 6/{empty * 2}{camps}{empty * 2}4 4/4 3/3 1/1 3/5 8/3 6")
    shared = [step.step for step in steps[:6] if step.state["people"].count(step.state["people"][step.step - 1]) > 1]
    assert shared == [6]


def test_a_route_through_an_unused_camp_is_rare_and_another_detour_is_not():
    assert PROBLEM.expected(case_of(THROUGH_A_CAMP)) == "10"
    assert "unused base camp" in str(PROBLEM.rarity(case_of(THROUGH_A_CAMP)))
    assert PROBLEM.rarity(case_of(TURNING_BACK)) is None


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("3 3/0 1 0/1 0 0/0 0 1/1 3/3 1/1 1", "minute 3, no open base camp has a path to the store of person 3"),
        ("3 2/0 0 0/0 1 1/0 0 0/1 1/2 1", "minute 4, closed cells leave person 2 no path"),
        ("2 1/1 0/0 0/1 1", r"(?i)line 4.*\(1,1\) stands on a base camp"),
        ("2 2/1 0/0 0/1 2/2 1", "m is 2 and the board has 1"),
        ("2 2/1 1/0 0/2 1/2 1", "given twice"),
    ],
)
def test_an_input_that_breaks_a_guarantee_is_refused_with_the_reason(text, cause):
    with pytest.raises(gridjudge.InputError, match=cause):
        case_of(text)


def test_answers_that_are_only_wrong_beside_a_cut_off_camp_name_that_mistake():
    def answer(case):
        played = PROBLEM.played(case)
        return str(played.answer + 77 * ("camp-cut-off" in played.noticed))

    assert [named.mistake.id for named in check_answers(PROBLEM, answer).diagnosis.named] == ["unreachable-camp"]


@thorough
def test_walking_round_unused_camps_fails_with_the_warning(write):
    source = edited(PROBLEM.example, "if cell in dist and", "if cell in dist and board[x + dx][y + dy] != CAMP and")
    report = gridjudge.check("bread", write("a.py", source))
    assert report.verdict != "passed"
    assert "judge-may-accept" in report.warnings


@pytest.mark.parametrize(
    ("faults", "warnings"),
    [
        (["route-from-store/parents"], ["judge-may-accept"]),
        quick_if(False, ["route-from-store/parents", "camp-tie/first-met"], []),
    ],
)
def test_a_tolerated_mistake_is_only_excused_by_itself(faults, warnings):
    rules = combine([variant for variant in PROBLEM.catalogue().variants if variant.id in faults])
    report = check_answers(PROBLEM, lambda case: answer_by(PROBLEM, rules, case)).report()
    assert ("route-from-store" in report.mistakes, report.warnings) == (True, warnings)
