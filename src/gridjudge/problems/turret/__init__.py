"""Destroy the Turret."""

from gridjudge.kit import SAMSUNG, GridProblem, Kernel, Mistakes, Printed, Sitting, Text
from gridjudge.problems.turret import generate
from gridjudge.problems.turret.case import TurretCase
from gridjudge.problems.turret.rules import TurretRules
from gridjudge.problems.turret.stage import TurretStage
from gridjudge.problems.turret.watch import TurretWatch


class Turret(GridProblem[TurretCase]):
    name = "turret"
    aliases = ("destroy-the-turret",)
    sitting = Sitting(SAMSUNG, 2023, 1)
    samples = ("4 4 1\n0 1 4 4\n8 0 10 13\n8 0 11 26\n0 0 0 0\n", "4 4 3\n6 8 0 1\n0 0 0 0\n0 0 0 0\n0 0 8 0\n")
    sample_answers = ("17", "12")
    shape = Printed("number")
    judge_seconds = (("Python", 1), ("C++", 1))
    format = TurretCase
    rules = TurretRules
    stage = TurretStage
    rare = ("all-past-5000",)
    draft = staticmethod(generate.draft)
    edge_cases = staticmethod(generate.edge_cases)
    slow_cases = staticmethod(generate.slow_cases)

    def summary(self, case: TurretCase) -> Text:
        return self.words["summary"](rows=case.rows, columns=case.columns, live=case.live, turns=case.turns)

    def kernel(self) -> Kernel[TurretCase]:
        return Kernel(f"{__name__}.kernel", lambda case: 4e-7 * case.live * (case.turns + 1))

    def watch(self) -> TurretWatch:
        return TurretWatch(self.rules, self.generate)

    def mistakes(self) -> Mistakes:
        from gridjudge.problems.turret.mistakes import MISTAKES

        return MISTAKES


PROBLEM = Turret()
