"""Rudolph's Rebellion."""

from gridjudge.kit import SAMSUNG, GridProblem, Mistakes, Printed, Sitting
from gridjudge.problems.rudolph import generate
from gridjudge.problems.rudolph.case import RudolphCase
from gridjudge.problems.rudolph.rules import RudolphRules
from gridjudge.problems.rudolph.stage import RudolphStage


class Rudolph(GridProblem[RudolphCase]):
    name = "rudolph"
    aliases = ("rudolph-rebellion",)
    sitting = Sitting(SAMSUNG, 2023, 2)
    samples = (
        "5 7 4 2 2\n3 2\n1 1 3\n2 3 5\n3 5 1\n4 4 4\n",
        "5 10 5 1 2\n5 5\n2 1 4\n1 3 2\n4 2 4\n5 1 3\n3 5 3\n",
    )
    sample_answers = ("11 6 2 7", "8 14 15 12 12")
    shape = Printed("line")
    judge_seconds = (("Python", 5), ("C++", 1))
    format = RudolphCase
    rules = RudolphRules
    stage = RudolphStage
    rare = ("far-target", "no-points")
    draft = staticmethod(generate.draft)

    def edge_cases(self) -> list[RudolphCase]:
        return [generate.longest_game()]

    def mistakes(self) -> Mistakes:
        from gridjudge.problems.rudolph.mistakes import MISTAKES

        return MISTAKES


PROBLEM = Rudolph()
