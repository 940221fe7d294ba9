"""Checking Social Distancing."""

from collections.abc import Iterator

from gridjudge.kit import KAKAO, FunctionProblem, Mistakes, Returned, Sitting, Text
from gridjudge.problems.distancing import generate
from gridjudge.problems.distancing.case import PARTITION, PERSON, DistancingCase
from gridjudge.problems.distancing.rules import DistancingRules
from gridjudge.problems.distancing.stage import DistancingStage


class Distancing(FunctionProblem[DistancingCase]):
    name = "distancing"
    aliases = ("81302",)
    sitting = Sitting(KAKAO, 2021)
    samples = (
        '[["POOOP", "OXXOX", "OPXPX", "OOXOX", "POXXP"], ["POOPX", "OXPXP", "PXXXO", "OXXXO", "OOOPP"], '
        '["PXOPX", "OXOXP", "OXPOX", "OXXOP", "PXPOX"], ["OOOXX", "XOOOX", "OOOXX", "OXOOX", "OOOOO"], '
        '["PXPXP", "XPXPX", "PXPXP", "XPXPX", "PXPXP"]]',
    )
    sample_answers = ("[1, 0, 1, 1, 1]",)
    shape = Returned(list[int], per_step=True)
    judge_seconds = tuple((language, 10) for language in ("Python", "C++", "Java", "JavaScript"))
    format = DistancingCase
    rules = DistancingRules
    stage = DistancingStage
    draft = staticmethod(generate.draft)
    edge_cases = staticmethod(generate.edge_cases)
    size = staticmethod(generate.size)
    smaller = staticmethod(generate.smaller)

    def mirrors(self, case: DistancingCase) -> Iterator[DistancingCase]:
        yield case
        yield case.replace(places=[row[::-1] for row in case.places.table])
        yield case.replace(places=case.places.table[::-1])
        yield DistancingCase.of({(column, row): kind for (row, column), kind in room.items()} for room in case.rooms)

    def summary(self, case: DistancingCase) -> Text:
        return self.words["summary"](
            people=case.places.flat.count(PERSON), partitions=case.places.flat.count(PARTITION)
        )

    def mistakes(self) -> Mistakes:
        from gridjudge.problems.distancing.mistakes import MISTAKES

        return MISTAKES


PROBLEM = Distancing()
