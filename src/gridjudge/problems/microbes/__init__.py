"""Microbial Research."""

from gridjudge.kit import SAMSUNG, GridProblem, Mistakes, Printed, Sitting
from gridjudge.problems.microbes import generate
from gridjudge.problems.microbes.case import MicrobesCase
from gridjudge.problems.microbes.rules import MicrobesRules
from gridjudge.problems.microbes.stage import MicrobesStage


class Microbes(GridProblem[MicrobesCase]):
    name = "microbes"
    aliases = ("microbial-research",)
    sitting = Sitting(SAMSUNG, 2025, 1)
    samples = ("8 4\n2 2 5 6\n2 3 5 8\n2 0 5 3\n1 1 6 6\n",)
    sample_answers = ("0\n165\n108\n325",)
    shape = Printed("lines", per_step=True)
    judge_seconds = (("Python", 5), ("C++", 1))
    format = MicrobesCase
    rules = MicrobesRules
    stage = MicrobesStage
    draft = staticmethod(generate.draft)
    edge_cases = staticmethod(generate.edge_cases)

    def mistakes(self) -> Mistakes:
        from gridjudge.problems.microbes.mistakes import MISTAKES

        return MISTAKES


PROBLEM = Microbes()
