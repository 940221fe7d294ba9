import pytest

import gridjudge
from gridjudge.laptop.check import Options, check_file
from gridjudge.problems.buildings import PROBLEM
from gridjudge.runs.records import Limits
from gridjudge.showing.page import report_page
from gridjudge.showing.story import tell
from tests.support import EXAMPLES, page_data, thorough


@pytest.mark.parametrize(
    ("text", "standing"),
    [
        pytest.param("[[1,1]], [[1,0,0,0,1,5],[2,0,0,0,0,4],[2,0,1,0,1,5]]", 1, id="it goes on below 0"),
        pytest.param("[[1]], [[2,0,0,0,0,9],[1,0,0,0,0,9]]", 1, id="healing has no ceiling"),
        pytest.param("[[1],[1],[1]], [[1,0,0,1,0,1]]", 1, id="both ends are included"),
    ],
)
def test_how_many_stand(text, standing):
    assert gridjudge.solve("buildings", text) == standing


def test_corners_in_the_wrong_order_are_refused():
    with pytest.raises(gridjudge.InputError, match=r"row 2 of skill.*\(0,1\)"):
        gridjudge.solve("buildings", "[[1,1]], [[1,0,0,0,1,5],[1,0,1,0,0,5]]")


@thorough
def test_going_cell_by_cell_only_fails_the_efficiency_tests():
    findings = check_file(PROBLEM, str(EXAMPLES / "buildings/slow.py"), Options(limits=Limits(3, 512)))
    report, said = findings.report(), " ".join(str(block[0]) for block in tell(findings))
    assert (report.verdict, report.mistakes) == ("time-limit", ["cell-by-cell"])
    for words in ("right on the accuracy tests", "grows with each skill's area", "running sums"):
        assert words in said
    assert page_data(report_page(findings))["frames"] == []


@thorough
def test_a_wrong_answer_comes_before_slowness(write):
    source = (EXAMPLES / "buildings/slow.py").read_text().replace("> 0", ">= 0")
    report = gridjudge.check("buildings", write("a.py", source))
    assert (report.verdict, report.mistakes) == ("wrong-answer", ["threshold-wrong"])
