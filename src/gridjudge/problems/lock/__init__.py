"""Lock and Key."""

from random import Random

from gridjudge.kit import KAKAO, FunctionProblem, Mistakes, Returned, Sitting
from gridjudge.problems.lock import generate
from gridjudge.problems.lock.case import LockCase
from gridjudge.problems.lock.rules import LockRules
from gridjudge.problems.lock.stage import LockStage


class Lock(FunctionProblem[LockCase]):
    name = "lock"
    aliases = ("60059",)
    sitting = Sitting(KAKAO, 2020)
    samples = ("[[0, 0, 0], [1, 0, 0], [0, 1, 1]], [[1, 1, 1], [1, 1, 0], [1, 0, 1]]",)
    sample_answers = ("true",)
    shape = Returned(bool)
    format = LockCase
    rules = LockRules
    stage = LockStage
    draft = staticmethod(generate.draft)
    edge_cases = staticmethod(generate.edge_cases)
    slow_cases = staticmethod(generate.slow_cases)
    size = staticmethod(generate.size)
    smaller = staticmethod(generate.smaller)

    def prospect(self, random: Random) -> LockCase:
        return self.generate(random, random.choice((0, 0, 0.05)))

    def is_heavy(self, case: LockCase) -> bool:
        return case.side * case.key_side > 64

    def mistakes(self) -> Mistakes:
        from gridjudge.problems.lock.mistakes import MISTAKES

        return MISTAKES


PROBLEM = Lock()
