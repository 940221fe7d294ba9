"""The problems that conformance is asked of: the built-in ones, and those of any installed package."""

from random import Random

import pytest

from gridjudge.problems import load_problems

PROBLEMS = load_problems()[0]


def each_problem(having=lambda problem: True):
    return pytest.mark.parametrize("problem", list(filter(having, PROBLEMS)), ids=lambda problem: problem.name)


def generated(problem, count, largest=1.0):
    """From the smallest up. Most are small, as in a check."""
    random = Random(0)
    return [problem.generate(random, largest * (at / (count - 1)) ** 2) for at in range(count)]
