"""Which known mistakes a set of tests would let through."""

from collections.abc import Sequence

from gridjudge.core.game import Case
from gridjudge.core.mistakes import Catalogue, Variant, answer_by
from gridjudge.core.problem import Problem


def unexposed_variants(problem: Problem[Case], catalogue: Catalogue[Case], cases: Sequence[Case]) -> list[Variant]:
    """Only a wrong answer counts as exposure: where a Python program would crash, a C++ one may get lucky."""
    unexposed = catalogue.faults
    for case in sorted(cases, key=problem.size):
        harmless = (None, problem.expected(case))
        unexposed = [variant for variant in unexposed if answer_by(problem, variant.rules, case) in harmless]
    return unexposed
