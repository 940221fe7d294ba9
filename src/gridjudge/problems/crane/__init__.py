"""Claw Crane Game."""

from collections.abc import Iterator
from random import Random

from gridjudge.kit import KAKAO, FunctionProblem, Mistakes, Returned, Sitting
from gridjudge.problems.crane import generate
from gridjudge.problems.crane.case import CraneCase
from gridjudge.problems.crane.rules import CraneRules
from gridjudge.problems.crane.stage import CraneStage


class Crane(FunctionProblem[CraneCase]):
    name = "crane"
    aliases = ("64061",)
    sitting = Sitting(KAKAO, 2019)
    samples = ("[[0,0,0,0,0],[0,0,1,0,3],[0,2,5,0,1],[4,2,4,4,2],[3,5,1,3,1]], [1,5,3,5,1,2,1,4]",)
    sample_answers = ("4",)
    shape = Returned(int)
    format = CraneCase
    rules = CraneRules
    stage = CraneStage
    draft = staticmethod(generate.draft)
    edge_cases = staticmethod(generate.edge_cases)

    def smaller(self, case: CraneCase) -> Iterator[CraneCase]:
        yield from self.shorter_games(case)
        yield from generate.with_fewer_dolls(case)
        yield from super().smaller(case)

    def lesson(self, random: Random, scale: float) -> CraneCase:
        """A count of dolls only stands out after several bursts, and a basket's order only with several dolls in it."""
        return generate.draft(random, scale, pairing=random.choice((0.3, 0.8)), kinds_from=range(10, 101))

    def mistakes(self) -> Mistakes:
        from gridjudge.problems.crane.mistakes import MISTAKES

        return MISTAKES


PROBLEM = Crane()
