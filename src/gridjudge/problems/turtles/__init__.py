"""The Baby Sea Turtles' Big Adventure."""

from random import Random

from gridjudge.kit import SAMSUNG, GridProblem, Mistakes, Printed, Sitting
from gridjudge.problems.turtles import generate
from gridjudge.problems.turtles.case import TurtlesCase
from gridjudge.problems.turtles.rules import TurtlesRules
from gridjudge.problems.turtles.stage import TurtlesStage


class Turtles(GridProblem[TurtlesCase]):
    name = "turtles"
    aliases = ("a-little-sea-turtles-big-adventure", "아기 바다거북의 대모험: 해저 화산 지대")
    sitting = Sitting(SAMSUNG, 2026, 1)
    samples = (
        "4 3 2\n0 0 0 0\n0 1 0 0\n0 0 0 0\n0 0 0 0\n0 0\n0 1\n2 0\n3 0 45\n3 1 30\n",
        "4 2 1\n0 0 0 0\n0 1 1 0\n0 1 1 0\n0 0 0 0\n0 0\n1 0\n3 1 20\n",
    )
    sample_answers = ("-1\n7\n4", "6\n5")
    shape = Printed("lines")
    judge_seconds = (("Python", 5), ("C++", 1))
    format = TurtlesCase
    rules = TurtlesRules
    stage = TurtlesStage
    rare = ("one-step-short",)
    draft = staticmethod(generate.draft)

    def prospect(self, random: Random) -> TurtlesCase:
        """No small board has a game that lasts to the limit."""
        return generate.last_minute(random) if random.random() < 0.03 else super().prospect(random)

    def nearby(self, case: TurtlesCase, random: Random) -> TurtlesCase | None:
        other = super().nearby(case, random)
        return other if other and other.turtle_count <= generate.most_turtles(other.side) else None

    def edge_cases(self) -> list[TurtlesCase]:
        side = TurtlesCase.side.most
        return [generate.fullest_sea(), *(generate.winding(side, [distance]) for distance in (100, 101, 102))]

    def mistakes(self) -> Mistakes:
        from gridjudge.problems.turtles.mistakes import MISTAKES

        return MISTAKES


PROBLEM = Turtles()
