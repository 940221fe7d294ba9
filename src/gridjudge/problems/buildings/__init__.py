"""Undestroyed Buildings."""

from collections.abc import Iterator
from random import Random

from gridjudge.kit import KAKAO, FunctionProblem, Growth, Mistakes, Returned, Sitting
from gridjudge.problems.buildings import generate
from gridjudge.problems.buildings.case import ACCURACY_LIMIT, BuildingsCase
from gridjudge.problems.buildings.rules import BuildingsRules
from gridjudge.problems.buildings.stage import BuildingsStage


class Buildings(FunctionProblem[BuildingsCase]):
    name = "buildings"
    aliases = ("92344",)
    sitting = Sitting(KAKAO, 2022)
    samples = (
        "[[5,5,5,5,5],[5,5,5,5,5],[5,5,5,5,5],[5,5,5,5,5]], [[1,0,0,3,4,4],[1,2,0,2,3,2],[2,1,0,3,1,2],[1,0,1,3,3,1]]",
        "[[1,2,3],[4,5,6],[7,8,9]], [[1,1,1,2,2,4],[1,0,0,1,1,2],[2,2,0,2,0,100]]",
    )
    sample_answers = ("10", "6")
    shape = Returned(int)
    format = BuildingsCase
    rules = BuildingsRules
    stage = BuildingsStage
    rare = ("not-square",)
    draft = staticmethod(generate.draft)
    edge_cases = staticmethod(generate.edge_cases)

    def growth(self) -> Iterator[Growth]:
        return generate.growth(self.mistakes().by_id["cell-by-cell"])

    def is_heavy(self, case: BuildingsCase) -> bool:
        return max(case.rows, case.columns, case.count) > ACCURACY_LIMIT

    def prospect(self, random: Random) -> BuildingsCase:
        return self.generate(random, random.choice((0, 0, 0.05)))

    def smaller(self, case: BuildingsCase) -> Iterator[BuildingsCase]:
        yield from self.shorter_games(case)
        yield from generate.clipped(case)
        yield from super().smaller(case)

    def mistakes(self) -> Mistakes:
        from gridjudge.problems.buildings.mistakes import MISTAKES

        return MISTAKES


PROBLEM = Buildings()
