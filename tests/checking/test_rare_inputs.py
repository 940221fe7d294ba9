"""Legal inputs that the judge seems not to have, and inputs that break a guarantee."""

import pytest

from gridjudge.checking.shrink import shrink_while
from gridjudge.core.errors import InputError
from gridjudge.kit import Text, outside
from gridjudge.showing.page import report_page
from tests.in_process import check_answers
from tests.support import Double, page_data

RARE, UNFAIR, SLOW = {2, 30, 31}, 7, 40
SAID = "The number is an odd one out."


class Unfair(InputError):
    pass


class Picky(Double):
    """Every source of cases holds a rare one, ahead of ordinary ones."""

    samples = ("30", "1")

    def broken_limit(self, case):
        if case == UNFAIR:
            raise Unfair(Text("Seven never comes up."))
        return outside("n", case, 1, SLOW)

    def rarity(self, case):
        return Text(SAID) if case in RARE else None

    def edge_cases(self):
        return [31, 39]

    def slow_cases(self):
        return [SLOW]

    def generate(self, random, scale):
        return {UNFAIR: 8}.get(case := 1 + round(37 * scale), case)

    def smaller(self, case):
        return range(max(1, case - 3), case)


def wrong_on(cases, **wishes):
    return check_answers(Picky(), lambda case: str(2 * case + (case in cases)), **wishes)


def test_rare_cases_come_last_and_are_not_left_out():
    tried = []
    report = check_answers(Picky(), lambda case: tried.append(case) or str(2 * case), first_cases=[2]).report()
    assert (report.verdict, report.warnings, report.cases) == ("passed", [], 39)
    assert tried[-5:-1] == [SLOW, 2, 30, 31]  # the last run times the slowest ordinary case


@pytest.mark.parametrize(
    ("failing", "own_case", "shown", "warnings"),
    [
        ({30, 31, 38}, None, 38, []),
        ({30, SLOW}, None, SLOW, []),
        ({2, 3, 4}, 4, 3, []),
        ({6, UNFAIR, 10}, 10, 10, []),
        ({2, 3, 28, 30}, 30, 28, []),
        ({20, 31}, 31, 20, []),
        ({30, 31}, None, 30, ["judge-may-accept"]),
        ({2, 31}, 31, 31, ["judge-may-accept"]),
    ],
)
def test_only_a_failure_that_stays_rare_carries_the_warning(failing, own_case, shown, warnings):
    findings = wrong_on(failing, own_cases=[own_case] if own_case else [])
    report = findings.report()
    assert (report.verdict, findings.exit_status, report.input) == ("wrong-answer", 1, f"{shown}\n")
    assert (report.warnings, report.rarity) == (warnings, SAID if warnings else None)


def test_shrinking_by_a_predicate_is_as_fair():
    assert shrink_while(Picky(), 4, lambda case: case > 1) == 3
    assert shrink_while(Picky(), 9, lambda case: case >= UNFAIR) == 8


def test_the_rarity_is_told_in_the_terminal_the_page_and_json(cli, write, monkeypatch):
    monkeypatch.setattr("gridjudge.cli.check.find_problem", lambda name: Picky())
    path = write("a.py", "n = int(input())\nprint(2 * n + (n == 31))")
    told = " ".join(cli("check", "picky", path).out.split())
    assert told.count("The judge may accept") == told.count(SAID) == 1
    (report,) = cli("check", "picky", path, "--json").objects
    assert (report["problem"], report["warnings"], report["rarity"]) == ("double", ["judge-may-accept"], SAID)
    assert SAID in str(page_data(report_page(wrong_on({31}))))


def test_an_input_that_breaks_a_guarantee_is_refused_with_the_reason(cli, write, monkeypatch):
    monkeypatch.setattr("gridjudge.cli.check.find_problem", lambda name: Picky())
    refused = cli("check", "picky", write("a.py", "print(14)"), "--input", write("in.txt", str(UNFAIR)))
    assert (refused.status, refused.out) == (2, "")
    assert "in.txt: Seven never comes up." in refused.err
