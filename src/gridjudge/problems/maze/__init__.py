"""Maze Runner."""

from math import comb
from random import Random

from gridjudge.kit import SAMSUNG, GridProblem, Mistakes, Printed, Sitting
from gridjudge.problems.maze import generate
from gridjudge.problems.maze.case import MazeCase
from gridjudge.problems.maze.rules import MazeRules
from gridjudge.problems.maze.stage import MazeStage

_LESSON_TURNS = 6
_LARGE_SIDE, _MOST_PATHS = 9, 1_000_000


class Maze(GridProblem[MazeCase]):
    name = "maze"
    aliases = ("maze-runner",)
    sitting = Sitting(SAMSUNG, 2023, 1)
    samples = ("5 3 8\n0 0 0 0 1\n9 2 2 0 0\n0 1 0 1 0\n0 0 0 1 0\n0 0 0 0 0\n1 3\n3 1\n3 5\n3 3\n",)
    sample_answers = ("7\n1 1",)
    shape = Printed("lines")
    judge_seconds = (("Python", 1), ("C++", 1))
    format = MazeCase
    rules = MazeRules
    stage = MazeStage
    rare = ("whole-board",)

    def draft(self, random: Random, scale: float) -> MazeCase:
        """Small boards often turn as a whole, so most such games are drawn again."""
        while True:
            case = generate.draft(random, scale)
            if not (self.rarity(case) and random.random() < 0.9) and not self.is_heavy(case):
                return case

    def is_heavy(self, case: MazeCase) -> bool:
        """An accepted solution tries every shortest path across the board from each runner that cannot move."""
        if case.side < _LARGE_SIDE:
            return False
        stays = (event["cell"] for events in self.rules(case).play() for event in events if event["kind"] == "stay")
        spans = ([max(line, case.side + 1 - line) for line in cell] for cell in stays)
        return sum(comb(rows + columns, rows) for rows, columns in spans) > _MOST_PATHS

    def edge_cases(self) -> list[MazeCase]:
        return [generate.fullest_maze()]

    def mistakes(self) -> Mistakes:
        from gridjudge.problems.maze.mistakes import MISTAKES

        return MISTAKES

    def lesson(self, random: Random, scale: float) -> MazeCase:
        """A short game that is not rare, since a solution that crashes shows nothing of its layout."""
        while self.rarity(case := generate.draft(random, scale).cut(_LESSON_TURNS)):
            pass
        return case


PROBLEM = Maze()
