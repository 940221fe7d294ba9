"""A fault that matches no variant is named for its whole rule, but only where the variables leave no doubt."""

from dataclasses import replace

import pytest

from gridjudge.checking.by_step import named_by_the_step
from gridjudge.checking.diagnose import Diagnosis
from gridjudge.core.mistakes import answer_by
from gridjudge.laptop.check import Options, check_file
from gridjudge.problems import find_problem
from tests.in_process import check_answers
from tests.support import edited


def test_a_rule_is_named_from_the_first_wrong_phase_if_all_the_state_was_found(write):
    problem = find_problem("friends")
    source = edited(problem.example, "for c in range(n):", "for c in range(n - 1):")
    findings = check_file(problem, str(write("a.py", source)), Options())
    assert (findings.report().mistakes, findings.headline.is_by_step) == (["fall-wrong"], True)
    assert findings.report().rules["fall"] == "wrong"
    partly_seen = replace(findings, diagnosis=Diagnosis(), sighting=replace(findings.sighting, all_right_until=None))
    assert named_by_the_step(partly_seen).report().mistakes == []


@pytest.mark.parametrize(("where_it_matters", "warnings"), [(True, ["judge-may-accept"]), (False, [])])
def test_stray_answers_only_keep_an_excuse_where_the_tolerated_mistake_matters(where_it_matters, warnings):
    problem = find_problem("commands")
    catalogue = problem.catalogue()
    variant = next(one for one in catalogue.variants if one.id.startswith("columns-bounded-by-n"))
    suite, exposing = catalogue.suite, catalogue.suite.wrong[variant.id]
    strays = [text for at, text in enumerate(suite.inputs) if (at in exposing) == where_it_matters][-2:]

    def answer(case):
        return '"u"' if problem.write(case) in strays else answer_by(problem, variant.rules, case)

    report = check_answers(problem, answer).report()
    assert (report.mistakes, report.warnings) == (["columns-bounded-by-n"], warnings)
