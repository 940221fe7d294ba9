"""Programs that share no code with the rules, run as a learner's are."""

import gridjudge
from tests.conformance.registry import each_problem
from tests.support import EXAMPLES, thorough


@thorough
@each_problem(lambda problem: problem.example)
def test_the_example_passes_a_whole_check(problem):
    report = gridjudge.check(problem.name, problem.example, seed=1)
    assert (report.verdict, report.input, report.cases > 400) == ("passed", None, True)


@thorough
@each_problem(lambda problem: problem.catalogue() and (EXAMPLES / problem.name / "wrong.py").exists())
def test_the_wrong_example_is_failed_and_named(problem):
    report = gridjudge.check(problem.name, EXAMPLES / problem.name / "wrong.py")
    assert (report.verdict, len(report.mistakes), report.warnings) == ("wrong-answer", 1, [])
    assert report.got != report.expected == problem.expected(problem.read_within_limits(report.input))


@each_problem(lambda problem: (EXAMPLES / problem.name / "sample.txt").exists())
def test_the_sample_file_is_legal(problem, cli):
    assert cli("validate", problem.name, EXAMPLES / problem.name / "sample.txt").status == 0
