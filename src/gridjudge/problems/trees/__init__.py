"""Tree Extermination."""

from gridjudge.kit import SAMSUNG, GridProblem, Mistakes, Printed, Sitting, Text
from gridjudge.problems.trees import generate
from gridjudge.problems.trees.case import TreesCase
from gridjudge.problems.trees.rules import TreesRules
from gridjudge.problems.trees.stage import TreesStage

_LARGEST_INT = 2**31 - 1
_SAMPLE_BOARD = "0 0 0 0 0\n0 30 23 0 0\n0 0 -1 0 0\n0 0 17 46 77\n0 0 0 12 0\n"


class Trees(GridProblem[TreesCase]):
    """It has no `judge_seconds`, since no case is large enough for its time to say anything about the judge's."""

    name = "trees"
    aliases = ("tree-kill-all",)
    sitting = Sitting(SAMSUNG, 2022, 1)
    samples = (f"5 1 2 1\n{_SAMPLE_BOARD}", f"5 2 2 1\n{_SAMPLE_BOARD}")
    sample_answers = ("179", "330")
    shape = Printed("number")
    format = TreesCase
    rules = TreesRules
    stage = TreesStage
    lesson = staticmethod(generate.lesson)
    draft = staticmethod(generate.draft)

    def broken_limit(self, case: TreesCase) -> Text | None:
        if broken := super().broken_limit(case):
            return broken
        answer = self.played(case).answer
        return self.words["illegal.huge-answer"](answer=answer) if answer > _LARGEST_INT else None

    def edge_cases(self) -> list[TreesCase]:
        return [generate.widest_board(), generate.longest_game()]

    def is_heavy(self, case: TreesCase) -> bool:
        return case.side**2 * case.years > generate.MOST_CELL_YEARS

    def mistakes(self) -> Mistakes:
        from gridjudge.problems.trees.mistakes import MISTAKES

        return MISTAKES


PROBLEM = Trees()
