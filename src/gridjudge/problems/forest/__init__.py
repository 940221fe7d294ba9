"""Magical Forest Exploration."""

from collections.abc import Iterator
from random import Random

from gridjudge.kit import SAMSUNG, GridProblem, Mistakes, Printed, Sitting, lower
from gridjudge.problems.forest import generate
from gridjudge.problems.forest.case import ForestCase
from gridjudge.problems.forest.rules import ForestRules
from gridjudge.problems.forest.stage import ForestStage
from gridjudge.problems.forest.watch import ForestWatch


class Forest(GridProblem[ForestCase]):
    name = "forest"
    aliases = ("magical-forest-exploration",)
    sitting = Sitting(SAMSUNG, 2024, 1)
    samples = ("6 5 6\n2 3\n2 0\n4 2\n2 0\n2 0\n2 2\n", "7 9 6\n4 1\n5 1\n2 1\n8 1\n2 2\n6 0\n")
    sample_answers = ("29", "37")
    shape = Printed("number")
    judge_seconds = (("Python", 1), ("C++", 1))
    format = ForestCase
    rules = ForestRules
    stage = ForestStage
    draft = staticmethod(generate.draft)

    def prospect(self, random: Random) -> ForestCase:
        return generate.roomy(random) if random.random() < 0.6 else super().prospect(random)

    def edge_cases(self) -> list[ForestCase]:
        return generate.at_the_limits()

    def is_heavy(self, case: ForestCase) -> bool:
        return case.turns * case.rows * case.columns > generate.MOST_WORK

    def smaller(self, case: ForestCase) -> Iterator[ForestCase]:
        yield from super().smaller(case)
        yield from (case.replace(rows=rows) for rows in lower(case.rows, ForestCase.rows.least))
        # In a lower forest, a golem that only raised the pile is not needed.
        golems = list(case.golems)
        for rows in range(max(ForestCase.rows.least, case.rows - 3), case.rows):
            yield from (case.replace(rows=rows, golems=golems[:at] + golems[at + 1 :]) for at in range(len(golems)))

    def watch(self) -> ForestWatch:
        return ForestWatch(self.rules, self.generate)

    def mistakes(self) -> Mistakes:
        from gridjudge.problems.forest.mistakes import MISTAKES

        return MISTAKES


PROBLEM = Forest()
