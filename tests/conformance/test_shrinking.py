"""What only a problem's own `smaller` and `size` can see to. The shrinker itself keeps cases legal and falling."""

from itertools import islice
from random import Random

from gridjudge.checking.shrink import is_fair, shrink_while
from tests.conformance.registry import each_problem, generated
from tests.support import effort, some

_TIMES_THE_SMALLEST = 1.5


def words(problem, case):
    return len(problem.write(case).replace(",", " ").split())


@each_problem()
def test_a_smaller_case_that_passes_for_legal_is_one(problem):
    """A cut that leaves a count stale, say, is written as a text that reads otherwise."""
    for case in generated(problem, effort(4, 20), 0.4):
        text = problem.write(case)
        for smaller in some(list(islice(problem.smaller(case), 500)), 25):
            if is_fair(problem, smaller, may_be_rare=True):
                assert problem.read_within_limits(problem.write(smaller)) == smaller, text
        assert problem.write(case) == text


@each_problem()
def test_a_fault_that_always_shows_shrinks_to_about_the_smallest_input(problem):
    smallest = max(words(problem, problem.generate(Random(seed), 0)) for seed in range(10))
    for seed in range(effort(2, 8)):
        shrunk = shrink_while(problem, problem.generate(Random(seed), 0.6), lambda case: True)
        assert words(problem, shrunk) <= _TIMES_THE_SMALLEST * smallest, problem.write(shrunk)
