"""Codetree Bread."""

from random import Random

from gridjudge.kit import SAMSUNG, GridProblem, Mistakes, Printed, Sitting
from gridjudge.problems.bread import generate
from gridjudge.problems.bread.case import BreadCase
from gridjudge.problems.bread.rules import BreadRules
from gridjudge.problems.bread.stage import BreadStage

_LESSON_SIDE = 5


class Bread(GridProblem[BreadCase]):
    name = "bread"
    aliases = ("codetree-mon-bread",)
    sitting = Sitting(SAMSUNG, 2022, 2)
    samples = ("5 3\n0 0 0 0 0\n1 0 0 0 1\n0 0 0 0 0\n0 1 0 0 0\n0 0 0 0 1\n2 3\n4 4\n5 1\n",)
    sample_answers = ("7",)
    shape = Printed("number")
    judge_seconds = (("Python", 1), ("C++", 1))
    format = BreadCase
    rules = BreadRules
    stage = BreadStage
    rare = ("through-camp",)
    checked_by_play = True
    draft = staticmethod(generate.draft)

    def edge_cases(self) -> list[BreadCase]:
        return [generate.longest_walks()]

    def mistakes(self) -> Mistakes:
        from gridjudge.problems.bread.mistakes import MISTAKES

        return MISTAKES

    def lesson(self, random: Random, scale: float) -> BreadCase:
        """A short game with none of the situations that faulty programs hang on. It cannot be cut to fewer steps."""
        while True:
            case = self.generate(random, scale)
            if case.side <= _LESSON_SIDE and not self.played(case).noticed:
                return case


PROBLEM = Bread()
