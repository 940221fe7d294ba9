"""Tail Catching."""

from collections.abc import Iterator
from random import Random

from gridjudge.kit import SAMSUNG, GridProblem, Mistakes, Printed, Sitting
from gridjudge.problems.tails import generate, shrinking
from gridjudge.problems.tails.case import TailsCase
from gridjudge.problems.tails.rules import TailsRules
from gridjudge.problems.tails.stage import TailsStage
from gridjudge.problems.tails.watch import TailsWatch

_SAMPLE_BOARD = """\
3 2 1 0 0 0 0
4 0 4 0 2 1 4
4 4 4 0 2 0 4
0 0 0 0 3 0 4
0 0 4 4 4 0 4
0 0 4 0 0 0 4
0 0 4 4 4 4 4
"""


class Tails(GridProblem[TailsCase]):
    name = "tails"
    aliases = ("tail-catch-play",)
    sitting = Sitting(SAMSUNG, 2022, 1)
    samples = (f"7 2 1\n{_SAMPLE_BOARD}", f"7 2 2\n{_SAMPLE_BOARD}")
    sample_answers = ("9", "25")
    shape = Printed("number")
    judge_seconds = (("Python", 1), ("C++", 1))
    format = TailsCase
    rules = TailsRules
    stage = TailsStage
    rare = ("tail-first", "one-gap")
    draft = staticmethod(generate.draft)

    def edge_cases(self) -> list[TailsCase]:
        return [generate.five_rings(), generate.long_team()]

    def mistakes(self) -> Mistakes:
        from gridjudge.problems.tails.mistakes import MISTAKES

        return MISTAKES

    def watch(self) -> TailsWatch:
        return TailsWatch(self.rules, self.generate)

    def nearby(self, case: TailsCase, random: Random) -> TailsCase | None:
        return generate.nearby(case, random)

    def size(self, case: TailsCase) -> tuple[int, ...]:
        return shrinking.size(case)

    def smaller(self, case: TailsCase) -> Iterator[TailsCase]:
        return shrinking.smaller(case)


PROBLEM = Tails()
