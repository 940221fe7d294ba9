"""Race Track Construction."""

from collections.abc import Iterator
from random import Random

from gridjudge.kit import KAKAO, FunctionProblem, Kernel, Mistakes, Returned, Sitting, Text
from gridjudge.problems.track import generate
from gridjudge.problems.track.case import FREE, WALL, TrackCase
from gridjudge.problems.track.rules import TrackRules
from gridjudge.problems.track.stage import TrackStage


class Track(FunctionProblem[TrackCase]):
    name = "track"
    aliases = ("67259",)
    sitting = Sitting(KAKAO, 2020)
    samples = (
        "[[0,0,0],[0,0,0],[0,0,0]]",
        "[[0,0,0,0,0,0,0,1],[0,0,0,0,0,0,0,0],[0,0,0,0,0,1,0,0],[0,0,0,0,1,0,0,0],"
        "[0,0,0,1,0,0,0,1],[0,0,1,0,0,0,1,0],[0,1,0,0,0,1,0,0],[1,0,0,0,0,0,0,0]]",
        "[[0,0,1,0],[0,0,0,0],[0,1,0,1],[1,0,0,0]]",
        "[[0,0,0,0,0,0],[0,1,1,1,1,0],[0,0,1,0,0,0],[1,0,0,1,0,1],[0,1,0,0,0,1],[0,0,0,0,0,0]]",
    )
    sample_answers = ("900", "3800", "2100", "3200")
    shape = Returned(int)
    format = TrackCase
    rules = TrackRules
    stage = TrackStage
    draft = staticmethod(generate.draft)
    edge_cases = staticmethod(generate.edge_cases)
    slow_cases = staticmethod(generate.slow_cases)
    mirrors = staticmethod(generate.mirrors)

    def prospect(self, random: Random) -> TrackCase:
        from gridjudge.problems.track.traps import prospect

        return prospect(random)

    def size(self, case: TrackCase) -> tuple[int, ...]:
        """More walls make a board plainer, since only the roads that matter remain."""
        return len(case.board.flat), case.board.flat.count(FREE)

    def smaller(self, case: TrackCase) -> Iterator[TrackCase]:
        return generate.smaller(case)

    def summary(self, case: TrackCase) -> Text:
        return self.words["summary"](rows=case.rows, columns=case.columns, walls=case.board.flat.count(WALL))

    def kernel(self) -> Kernel[TrackCase]:
        return Kernel(f"{__name__}.kernel", lambda case: 4e-6 * len(case.board.flat))

    def mistakes(self) -> Mistakes:
        from gridjudge.problems.track.mistakes import MISTAKES

        return MISTAKES


PROBLEM = Track()
