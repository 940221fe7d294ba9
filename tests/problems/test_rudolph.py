import pytest

import gridjudge
from gridjudge.problems.rudolph import PROBLEM
from tests.in_process import check_answers
from tests.support import edited, thorough


def case_of(text):
    return PROBLEM.read(text.replace("/", "\n"))


def state_after(text):
    *_, last = PROBLEM.rules(case_of(text)).steps()
    return last.state


def test_with_d_of_one_a_santa_lands_where_it_stood():
    assert state_after("3 1 1 1 1/1 1/1 1 3") == {
        "rudolph": [1, 2],
        "santas": [[1, 3]],
        "scores": [2],
        "stunned_until": [2],
    }


def test_a_shove_gives_no_points_and_no_stun_and_the_santa_moves_on_from_its_new_cell():
    state = state_after("7 1 2 2 1/1 1/1 1 2/2 1 4")
    assert (state["scores"], state["stunned_until"]) == ([3, 1], [2, 0])
    assert state["santas"] == [[1, 4], [1, 5]]  # shoved to (1,5), and then blocked by Santa 1


def test_a_second_hit_starts_the_stun_afresh():
    assert state_after("9 2 1 1 1/1 1/1 1 2")["stunned_until"] == [3]


def test_a_santa_that_is_thrown_out_keeps_its_points_and_the_game_ends():
    case = case_of("3 9 1 3 1/1 1/1 2 2")
    assert (PROBLEM.expected(case), len(list(PROBLEM.rules(case).steps()))) == ("3", 1)


@pytest.mark.parametrize(
    ("text", "answer", "rarity"),
    [("5 9 1 1 1/1 1/1 5 5", "5", "N²"), ("3 1 2 1 1/1 1/1 1 2/2 1 3", "2 0", "no points")],
)
def test_what_the_judge_seems_not_to_test_is_rare(text, answer, rarity):
    assert PROBLEM.expected(case_of(text)) == answer
    assert rarity in str(PROBLEM.rarity(case_of(text)))


@pytest.mark.parametrize("text", ["3 1 1 1 1/2 2/1 2 2", "3 1 2 1 1/1 1/1 2 2/2 2 2", "3 1 2 1 1/1 1/1 2 2/1 3 3"])
def test_a_shared_cell_or_number_is_refused(text):
    with pytest.raises(gridjudge.InputError, match="given twice"):
        case_of(text)


@thorough
def test_an_infinity_of_n_squared_fails_with_the_warning(write):
    source = edited(PROBLEM.example, "if alive[i]]", "if alive[i] and dist(rx, ry, *pos[i]) < n * n]")
    report = gridjudge.check("rudolph", write("a.py", source))
    assert (report.verdict, report.warnings) == ("wrong-answer", ["judge-may-accept"])


def garbled_when(is_garbled):
    def answer(case):
        played = PROBLEM.played(case)
        return PROBLEM.write_answer([score + 777 * is_garbled(case, played.noticed) for score in played.answer])

    return [named.mistake.id for named in check_answers(PROBLEM, answer).diagnosis.named]


def test_answers_that_are_only_wrong_in_one_situation_name_its_mistake():
    assert garbled_when(lambda case, noticed: "own-cell" in noticed) == ["own-cell"]


def test_a_fault_that_merely_comes_with_a_situation_names_nothing():
    assert garbled_when(lambda case, noticed: case.count >= 9) == []
    assert garbled_when(lambda case, noticed: "chain" in noticed and case.rudolph_power == 3) == []
