"""The Baby Whale's First Voyage."""

from collections.abc import Iterator
from random import Random

from gridjudge.kit import SAMSUNG, GridProblem, Mistakes, Printed, Sitting
from gridjudge.problems.whale import generate, shrinking
from gridjudge.problems.whale.case import WhaleCase
from gridjudge.problems.whale.rules import WhaleRules
from gridjudge.problems.whale.stage import WhaleStage

_MOST_TRIES, _SMALL_SEA = 40, 30


class Whale(GridProblem[WhaleCase]):
    name = "whale"
    aliases = ("baby-whale-first-voyage",)
    sitting = Sitting(SAMSUNG, 2026, 1)
    samples = ("4 4 4 4\n0 1 0 1\n0 0 0 0\n0 0 0 1\n1 1 0 0\n",)
    sample_answers = ("4 4\n4 3\n3 3\n2 3\n1 3\n2 2\n2 1\n3 1\n3 2\n1 1\n2 4",)
    shape = Printed("lines", per_step=True)
    judge_seconds = (("Python", 1.5), ("C++", 0.5))
    format = WhaleCase
    rules = WhaleRules
    stage = WhaleStage
    draft = staticmethod(generate.draft)
    edge_cases = staticmethod(generate.edge_cases)

    def mistakes(self) -> Mistakes:
        from gridjudge.problems.whale.mistakes import MISTAKES

        return MISTAKES

    def prospect(self, random: Random) -> WhaleCase:
        """Few seas let the choice of a route show, and few need no swim, so each kind is looked for by turns.

        They are small, since the suite stores each variant's whole answer.
        """
        wanted = random.choice(({"route-tie"}, {"one-pass"}, set()))
        for _ in range(_MOST_TRIES):
            case = self.generate(random, 0)
            if len(case.sea) <= _SMALL_SEA and wanted <= self.played(case).noticed:
                break
        return case

    def nearby(self, case: WhaleCase, random: Random) -> WhaleCase:
        return generate.nearby(case, random)

    def size(self, case: WhaleCase) -> tuple[int, ...]:
        return shrinking.size(case)

    def smaller(self, case: WhaleCase) -> Iterator[WhaleCase]:
        return shrinking.smaller(case)


PROBLEM = Whale()
