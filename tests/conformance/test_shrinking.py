"""What only a problem's own `smaller` and `size` can see to. The shrinker itself keeps cases legal and falling."""

from random import Random

from gridjudge.checking.shrink import shrink_while
from tests.conformance.registry import each_problem
from tests.support import effort

_TIMES_THE_SMALLEST = 1.5


def words(problem, case):
    return len(problem.write(case).replace(",", " ").split())


@each_problem()
def test_a_fault_that_always_shows_shrinks_to_about_the_smallest_input(problem):
    smallest = max(words(problem, problem.generate(Random(seed), 0)) for seed in range(10))
    for seed in range(effort(2, 8)):
        shrunk = shrink_while(problem, problem.generate(Random(seed), 0.6), lambda case: True)
        assert words(problem, shrunk) <= _TIMES_THE_SMALLEST * smallest, problem.write(shrunk)
