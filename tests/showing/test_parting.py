"""A search's report draws the right way beside the mistaken one, and points to where they part."""

import pytest

from gridjudge.core.mistakes import answer_by
from gridjudge.problems import find_problem
from gridjudge.showing.page import report_page
from gridjudge.showing.parting import Comparison
from gridjudge.showing.story import tell
from tests.in_process import check_answers
from tests.support import page_data, quick_if


def checked_with(name, variant_id):
    problem = find_problem(name)
    variant = next(one for one in problem.catalogue().variants if one.id.startswith(variant_id))
    return check_answers(problem, lambda case: answer_by(problem, variant.rules, case))


def said_in(findings):
    return [str(block[0]) for block in tell(findings)]


@pytest.mark.parametrize(
    ("name", "variant"),
    [quick_if(False, "track", "never-revisited"), quick_if(True, "robot", "swept-cell-ignored/all")],
)
def test_the_page_opens_where_two_routes_part_and_marks_it(name, variant):
    findings = checked_with(name, variant)
    parting, page = Comparison(findings, findings.failure).parting(), page_data(report_page(findings))
    assert any(sentence.startswith("The two first part here") for sentence in said_in(findings))
    assert page["opening"] == parting.step > 0
    assert parting.marks
    assert "wrong" in str(page["frames"][parting.step]["scene"]["marks"])


def test_a_returned_route_is_retraced_with_no_name():
    problem = find_problem("commands")
    findings = check_answers(problem, lambda case: problem.expected(case).replace("dd", "du"))
    assert findings.report().mistakes == []
    assert "The two first part here: Move 2" in said_in(findings)
    assert any(sentence.startswith("Your answer: 'u'") for sentence in said_in(findings))


def test_with_no_name_the_page_opens_on_the_whole_witness():
    problem = find_problem("robot")
    findings = check_answers(problem, lambda case: str(3 * int(problem.expected(case))))
    assert "How the right answer comes about" in said_in(findings)
    assert page_data(report_page(findings))["opening"] == int(findings.failure.expected)


@pytest.mark.parametrize(
    ("name", "changed"), [("lock", lambda answer: str(int(answer == "true"))), ("crane", lambda answer: f"[{answer}]")]
)
def test_a_value_of_the_wrong_type_is_reported_as_that(name, changed):
    problem = find_problem(name)
    assert check_answers(problem, lambda case: changed(problem.expected(case))).report().mistakes == ["wrong-type"]


def test_an_answer_that_never_changes_is_reported_as_that():
    findings = check_answers(find_problem("lock"), lambda case: "true")
    assert findings.report().mistakes == ["same-answer"]
    assert any(sentence.startswith("Nothing opens the lock.") for sentence in said_in(findings))
