"""Moving the Block."""

from collections.abc import Iterator
from random import Random

from gridjudge.kit import KAKAO, FunctionProblem, Mistakes, Returned, Sitting, Text, transposed
from gridjudge.problems.robot import generate
from gridjudge.problems.robot.case import FREE, WALL, RobotCase
from gridjudge.problems.robot.rules import RobotRules
from gridjudge.problems.robot.stage import RobotStage


class Robot(FunctionProblem[RobotCase]):
    name = "robot"
    aliases = ("60063",)
    sitting = Sitting(KAKAO, 2020)
    samples = ("[[0,0,0,1,1],[0,0,0,1,0],[0,1,0,1,1],[1,1,0,0,1],[0,0,0,0,0]]",)
    sample_answers = ("7",)
    shape = Returned(int)
    format = RobotCase
    rules = RobotRules
    stage = RobotStage
    checked_by_play = True
    draft = staticmethod(generate.draft)
    edge_cases = staticmethod(generate.edge_cases)
    slow_cases = staticmethod(generate.slow_cases)
    smaller = staticmethod(generate.smaller)

    def prospect(self, random: Random) -> RobotCase:
        return self.generate(random, random.choice((0, 0.1, 0.1)))

    def is_heavy(self, case: RobotCase) -> bool:
        return case.side > generate.LARGEST_DRAWN

    def mirrors(self, case: RobotCase) -> Iterator[RobotCase]:
        twins = (case, case.replace(board=transposed(case.board.table)))
        return (twin for twin in twins if not self.broken_limit(twin))

    def size(self, case: RobotCase) -> tuple[int, ...]:
        return case.side, case.board.flat.count(FREE)

    def summary(self, case: RobotCase) -> Text:
        return self.words["summary"](side=case.side, walls=case.board.flat.count(WALL))

    def mistakes(self) -> Mistakes:
        from gridjudge.problems.robot.mistakes import MISTAKES

        return MISTAKES


PROBLEM = Robot()
