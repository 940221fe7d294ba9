"""Maze Runner."""

from random import Random

from gridjudge.kit import GridProblem, Mistakes, Printed
from gridjudge.problems.maze import generate
from gridjudge.problems.maze.case import MazeCase
from gridjudge.problems.maze.rules import MazeRules
from gridjudge.problems.maze.stage import MazeStage


class Maze(GridProblem[MazeCase]):
    name = "maze"
    aliases = ("maze-runner",)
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
        while self.rarity(case := generate.draft(random, scale)) and random.random() < 0.9:
            pass
        return case

    def edge_cases(self) -> list[MazeCase]:
        return [generate.longest_game()]

    def mistakes(self) -> Mistakes:
        from gridjudge.problems.maze.mistakes import MISTAKES

        return MISTAKES


PROBLEM = Maze()
