"""Installing Pillars and Beams."""

from collections.abc import Iterable, Iterator
from random import Random

from gridjudge.kit import KAKAO, FunctionProblem, Mistakes, Returned, Sitting, Text
from gridjudge.problems.beams import generate
from gridjudge.problems.beams.case import BeamsCase
from gridjudge.problems.beams.rules import MOST_STANDING, BeamsRules
from gridjudge.problems.beams.stage import BeamsStage


class Beams(FunctionProblem[BeamsCase]):
    name = "beams"
    aliases = ("60061",)
    sitting = Sitting(KAKAO, 2020)
    samples = (
        "5, [[1,0,0,1],[1,1,1,1],[2,1,0,1],[2,2,1,1],[5,0,0,1],[5,1,0,1],[4,2,1,1],[3,2,1,1]]",
        "5, [[0,0,0,1],[2,0,0,1],[4,0,0,1],[0,1,1,1],[1,1,1,1],[2,1,1,1],[3,1,1,1],[2,0,0,0],[1,1,1,0],[2,2,0,1]]",
    )
    sample_answers = (
        "[[1,0,0],[1,1,1],[2,1,0],[2,2,1],[3,2,1],[4,2,1],[5,0,0],[5,1,0]]",
        "[[0,0,0],[0,1,1],[1,1,1],[2,1,1],[3,1,1],[4,0,0]]",
    )
    shape = Returned(list[list[int]])
    format = BeamsCase
    rules = BeamsRules
    stage = BeamsStage
    checked_by_play = True
    draft = staticmethod(generate.draft)
    edge_cases = staticmethod(generate.edge_cases)

    def broken_limit(self, case: BeamsCase) -> Text | None:
        """Two kinds of input can be solved and replayed, but are no fair tests."""
        if broken := super().broken_limit(case):
            return broken
        unfair = sorted(self.played(case).noticed & {"crowded", "nothing-left"})
        return self.words[f"illegal.{unfair[0]}"](most=MOST_STANDING) if unfair else None

    def nearby(self, case: BeamsCase, random: Random) -> BeamsCase | None:
        return generate.continued(case, random) if random.random() < 0.5 else super().nearby(case, random)

    def mirrors(self, case: BeamsCase) -> Iterable[BeamsCase]:
        return case, generate.mirrored(case)

    def smaller(self, case: BeamsCase) -> Iterator[BeamsCase]:
        """A delete has to go with its install, and a tower or a span can only lose a piece by closing up."""
        yield from super().smaller(case)
        commands = list(case.build_frame)
        for piece in dict.fromkeys(command.piece for command in commands):
            yield case.replace(build_frame=[command for command in commands if command.piece != piece])
        for line in range(case.n + 1):
            yield case.replace(build_frame=[((x - (x > line), y), a, b) for (x, y), a, b in commands if x != line])
            yield case.replace(build_frame=[((x, y - (y > line)), a, b) for (x, y), a, b in commands if y != line])

    def mistakes(self) -> Mistakes:
        from gridjudge.problems.beams.mistakes import MISTAKES

        return MISTAKES


PROBLEM = Beams()
