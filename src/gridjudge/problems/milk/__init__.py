"""Mint Choco Milk."""

from gridjudge.kit import SAMSUNG, GridProblem, Mistakes, Printed, Sitting
from gridjudge.problems.milk import generate
from gridjudge.problems.milk.case import MilkCase
from gridjudge.problems.milk.rules import MilkRules
from gridjudge.problems.milk.stage import MilkStage


class Milk(GridProblem[MilkCase]):
    name = "milk"
    aliases = ("mint-choco-milk",)
    sitting = Sitting(SAMSUNG, 2025, 1)
    samples = ("4 2\nTTCC\nTTTM\nCCMM\nCMMM\n1 3 3 3\n2 23 16 8\n12 6 7 8\n12 8 3 5\n",)
    sample_answers = ("33 0 0 14 17 31 7\n35 9 0 1 10 21 4",)
    shape = Printed("lines", per_step=True)
    judge_seconds = (("Python", 3), ("C++", 1))
    format = MilkCase
    rules = MilkRules
    stage = MilkStage
    rare = ("huge-group",)
    draft = staticmethod(generate.draft)
    prospect = staticmethod(generate.prospect)

    def edge_cases(self) -> list[MilkCase]:
        return generate.edge_cases()

    def slow_cases(self) -> list[MilkCase]:
        return [generate.largest()]

    def is_heavy(self, case: MilkCase) -> bool:
        return case.side > generate.WIDEST_QUICK or case.side**2 * case.days > generate.MOST_CELL_DAYS

    def mistakes(self) -> Mistakes:
        from gridjudge.problems.milk.mistakes import MISTAKES

        return MISTAKES


PROBLEM = Milk()
