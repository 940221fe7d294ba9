"""Maze Escape Commands."""

import re
from collections.abc import Iterator

from gridjudge.kit import KAKAO, FunctionProblem, Mistakes, Returned, Sitting
from gridjudge.problems.commands import generate
from gridjudge.problems.commands.case import CommandsCase
from gridjudge.problems.commands.rules import IMPOSSIBLE, CommandsRules, Retraced
from gridjudge.problems.commands.stage import CommandsStage


class Commands(FunctionProblem[CommandsCase]):
    name = "commands"
    aliases = ("150365",)
    sitting = Sitting(KAKAO, 2023)
    samples = ("3, 4, 2, 3, 3, 1, 5", "2, 2, 1, 1, 2, 2, 2", "3, 3, 1, 2, 3, 3, 4")
    sample_answers = ('"dllrl"', '"dr"', '"impossible"')
    shape = Returned(str)
    format = CommandsCase
    rules = CommandsRules
    stage = CommandsStage
    draft = staticmethod(generate.draft)
    edge_cases = staticmethod(generate.edge_cases)
    slow_cases = staticmethod(generate.slow_cases)

    def is_heavy(self, case: CommandsCase) -> bool:
        return case.k > generate.MOST_MOVES_DRAWN

    def size(self, case: CommandsCase) -> tuple[int, ...]:
        return case.k, *super().size(case)

    def smaller(self, case: CommandsCase) -> Iterator[CommandsCase]:
        yield from generate.nearer(case)
        yield from super().smaller(case)

    def retraced(self, case: CommandsCase, answer: str) -> Retraced | None:
        route = re.fullmatch(rf'"({IMPOSSIBLE}|[dlru]{{1,5000}})"', answer)
        return Retraced(case, route[1]) if route else None

    def mistakes(self) -> Mistakes:
        from gridjudge.problems.commands.mistakes import MISTAKES

        return MISTAKES


PROBLEM = Commands()
