"""Battle Ground."""

from gridjudge.kit import SAMSUNG, GridProblem, Mistakes, Printed, Sitting
from gridjudge.problems.battleground import generate
from gridjudge.problems.battleground.case import BattlegroundCase
from gridjudge.problems.battleground.rules import BattlegroundRules
from gridjudge.problems.battleground.stage import BattlegroundStage

_SAMPLE_START = "1 2 0 1 2\n1 0 3 3 1\n1 3 0 2 3\n2 1 2 4 5\n0 1 3 2 0\n1 3 2 3\n2 2 1 5\n3 3 2 2\n5 1 3 4\n"


class Battleground(GridProblem[BattlegroundCase]):
    name = "battleground"
    aliases = ("battle-ground",)
    sitting = Sitting(SAMSUNG, 2022, 2)
    samples = tuple(f"5 4 {rounds}\n{_SAMPLE_START}" for rounds in (1, 2, 6))
    sample_answers = ("1 0 0 0", "1 0 0 0", "1 0 0 3")
    shape = Printed("line")
    judge_seconds = (("Python", 1), ("C++", 1))
    format = BattlegroundCase
    rules = BattlegroundRules
    stage = BattlegroundStage
    rare = ("unarmed-winner",)
    draft = staticmethod(generate.draft)

    def edge_cases(self) -> list[BattlegroundCase]:
        return [generate.longest_game()]

    def mistakes(self) -> Mistakes:
        from gridjudge.problems.battleground.mistakes import MISTAKES

        return MISTAKES


PROBLEM = Battleground()
