"""Royal Knights' Duel."""

from gridjudge.kit import SAMSUNG, GridProblem, Kernel, Mistakes, Printed, Sitting
from gridjudge.problems.knights import generate
from gridjudge.problems.knights.case import KnightsCase
from gridjudge.problems.knights.rules import KnightsRules
from gridjudge.problems.knights.stage import KnightsStage
from gridjudge.problems.knights.watch import KnightsWatch


class Knights(GridProblem[KnightsCase]):
    name = "knights"
    aliases = ("royal-knight-duel",)
    sitting = Sitting(SAMSUNG, 2023, 2)
    samples = ("4 3 3\n0 0 1 0\n0 0 1 0\n1 1 0 1\n0 0 2 0\n1 2 2 1 5\n2 1 2 1 1\n3 2 1 2 3\n1 2\n2 1\n3 3\n",)
    sample_answers = ("3",)
    shape = Printed("number")
    judge_seconds = (("Python", 1), ("C++", 1))
    format = KnightsCase
    rules = KnightsRules
    stage = KnightsStage
    rare = ("diamond",)
    draft = staticmethod(generate.draft)
    edge_cases = staticmethod(generate.edge_cases)
    slow_cases = staticmethod(generate.slow_cases)

    def size(self, case: KnightsCase) -> tuple[int, ...]:
        """A knight may lose its top row, although that raises its r as much as it lowers its h."""
        *counts, total = super().size(case)
        return *counts, sum(box.height * box.width for box, _ in case.knights), total

    def kernel(self) -> Kernel[KnightsCase]:
        return Kernel(f"{__name__}.kernel", lambda case: 6e-6 * case.turns)

    def watch(self) -> KnightsWatch:
        return KnightsWatch(self.rules, self.generate)

    def mistakes(self) -> Mistakes:
        from gridjudge.problems.knights.mistakes import MISTAKES

        return MISTAKES


PROBLEM = Knights()
