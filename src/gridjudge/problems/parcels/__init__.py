"""Unloading Parcels."""

from collections.abc import Iterator
from random import Random

from gridjudge.kit import SAMSUNG, GridProblem, Mistakes, Printed, Sitting
from gridjudge.problems.parcels import generate
from gridjudge.problems.parcels.case import ParcelsCase
from gridjudge.problems.parcels.rules import ParcelsRules
from gridjudge.problems.parcels.stage import ParcelsStage


class Parcels(GridProblem[ParcelsCase]):
    name = "parcels"
    aliases = ("delivery-service",)
    sitting = Sitting(SAMSUNG, 2025, 2)
    samples = (
        "6 8\n1 2 1 3\n2 1 1 2\n6 2 2 1\n5 1 3 4\n4 2 2 5\n3 1 2 3\n8 2 4 1\n9 1 3 4\n",
        "10 10\n5 8 2 7\n12 9 1 10\n13 1 2 4\n14 10 1 6\n19 1 1 9\n3 7 5 1\n6 1 1 4\n8 2 2 2\n9 1 1 8\n1 1 1 8\n",
    )
    sample_answers = ("2\n4\n3\n5\n6\n1\n8\n9", "3\n1\n8\n12\n6\n9\n13\n19\n14\n5")
    shape = Printed("lines", per_step=True)
    judge_seconds = (("Python", 1), ("C++", 0.5))
    format = ParcelsCase
    rules = ParcelsRules
    stage = ParcelsStage
    draft = staticmethod(generate.draft)

    def prospect(self, random: Random) -> ParcelsCase:
        return generate.interlocked(random) if random.random() < 0.5 else super().prospect(random)

    def edge_cases(self) -> list[ParcelsCase]:
        return generate.at_the_limits()

    def smaller(self, case: ParcelsCase) -> Iterator[ParcelsCase]:
        yield from super().smaller(case)
        # Lowering one parcel alone would shift it against its neighbours, so take a row out of them all.
        boxes = ParcelsRules(case).boxes
        for row in range(case.side):
            cut = [one._replace(height=one.height - (row in boxes[one.number].rows)) for one in case.parcels]
            yield case.replace(parcels=[parcel for parcel in cut if parcel.height])

    def mistakes(self) -> Mistakes:
        from gridjudge.problems.parcels.mistakes import MISTAKES

        return MISTAKES


PROBLEM = Parcels()
