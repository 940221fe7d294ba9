"""Hide and Seek."""

from collections.abc import Iterator
from random import Random

from gridjudge.kit import SAMSUNG, GridProblem, Mistakes, Printed, Sitting
from gridjudge.problems.seeker import generate
from gridjudge.problems.seeker.case import SeekerCase
from gridjudge.problems.seeker.rules import SeekerRules
from gridjudge.problems.seeker.stage import SeekerStage


class Seeker(GridProblem[SeekerCase]):
    name = "seeker"
    aliases = ("hide-and-seek",)
    sitting = Sitting(SAMSUNG, 2022, 1)
    samples = (
        "5 3 1 1\n2 4 1\n1 4 2\n4 2 1\n2 4\n",
        "5 3 1 2\n2 4 1\n1 4 2\n4 2 1\n2 4\n",
        "5 3 1 2\n2 5 1\n1 5 2\n4 2 1\n2 4\n",
    )
    sample_answers = ("1", "5", "2")
    shape = Printed("number")
    judge_seconds = (("Python", 1), ("C++", 1))
    format = SeekerCase
    rules = SeekerRules
    stage = SeekerStage
    draft = staticmethod(generate.draft)
    edge_cases = staticmethod(generate.edge_cases)

    def is_heavy(self, case: SeekerCase) -> bool:
        return max(case.count, case.tree_count) > generate.MOST_LISTED or case.turns > generate.most_turns(case.side)

    def smaller(self, case: SeekerCase) -> Iterator[SeekerCase]:
        yield from super().smaller(case)
        yield from (generate.squeezed(case, side) for side in range(SeekerCase.side.least, case.side, 2))

    def mistakes(self) -> Mistakes:
        from gridjudge.problems.seeker.mistakes import MISTAKES

        return MISTAKES

    def lesson(self, random: Random, scale: float) -> SeekerCase:
        """A game with no catch in turn 1. A score that goes from 0 to 1 there looks like any counter or direction."""
        while True:
            case = self.generate(random, scale)
            if not self.played(case.cut(1)).answer:
                return case


PROBLEM = Seeker()
