"""Escape from the Unknown Space."""

from random import Random

from gridjudge.kit import SAMSUNG, GridProblem, Mistakes, Printed, Sitting, Text
from gridjudge.problems.escape import generate, shrinking
from gridjudge.problems.escape.case import EscapeCase
from gridjudge.problems.escape.rules import EscapeRules
from gridjudge.problems.escape.stage import EscapeStage

_LONGEST_ESCAPE = 400


class Escape(GridProblem[EscapeCase]):
    name = "escape"
    aliases = ("escape-unknown-space",)
    sitting = Sitting(SAMSUNG, 2024, 2)
    samples = (
        "8 3 2\n4 0 0 0 0 0 0 0\n0 1 1 1 1 1 0 0\n0 1 3 3 3 1 0 1\n0 1 3 3 3 1 0 1\n0 1 3 3 3 0 0 0\n"
        "0 1 1 1 1 1 1 0\n0 0 0 0 0 0 0 0\n0 0 0 0 0 0 1 1\n1 1 1\n0 0 0\n0 1 1\n1 1 1\n1 0 1\n1 1 1\n"
        "0 0 1\n1 0 0\n1 0 1\n0 0 0\n1 0 0\n1 1 1\n2 0 0\n0 1 0\n0 0 0\n0 7 1 14\n6 3 3 2\n",
    )
    sample_answers = ("28",)
    shape = Printed("number")
    judge_seconds = (("Python", 1), ("C++", 1))
    format = EscapeCase
    rules = EscapeRules
    stage = EscapeStage
    draft = staticmethod(generate.draft)
    edge_cases = staticmethod(generate.edge_cases)
    size = staticmethod(shrinking.size)
    smaller = staticmethod(shrinking.smaller)
    nearby = staticmethod(shrinking.nearby)

    def prospect(self, random: Random) -> EscapeCase:
        """Every kind of edge is there on the smallest cubes, and a larger floor only costs time."""
        return self.generate(random, random.choice((0, 0.02, 0.05)))

    def broken_limit(self, case: EscapeCase) -> Text | None:
        """`solve` and `replay` answer these too, but accepted solutions do not agree on them."""
        if broken := super().broken_limit(case):
            return broken
        played = self.played(case)
        if "leaves-just-in-time" in played.noticed:
            return self.words["illegal.leaves-just-in-time"]
        return self.words["illegal.too-long"](most=_LONGEST_ESCAPE) if played.answer > _LONGEST_ESCAPE else None

    def mistakes(self) -> Mistakes:
        from gridjudge.problems.escape.mistakes import MISTAKES

        return MISTAKES


PROBLEM = Escape()
