"""Pac-Man."""

from gridjudge.kit import SAMSUNG, GridProblem, Mistakes, Printed, Sitting, Text
from gridjudge.problems.pacman import generate
from gridjudge.problems.pacman.case import MOST_ALIVE, PacmanCase
from gridjudge.problems.pacman.rules import PacmanRules
from gridjudge.problems.pacman.stage import PacmanStage

_SAMPLE_PIECES = "3 1\n1 3 5\n2 2 7\n3 4 6\n4 2 2\n"


class Pacman(GridProblem[PacmanCase]):
    name = "pacman"
    aliases = ("pac-man",)
    sitting = Sitting(SAMSUNG, 2021, 2)
    samples = (f"4 1\n{_SAMPLE_PIECES}", f"4 2\n{_SAMPLE_PIECES}")
    sample_answers = ("6", "8")
    shape = Printed("number")
    judge_seconds = (("Python", 1), ("C++", 1))
    format = PacmanCase
    rules = PacmanRules
    stage = PacmanStage
    draft = staticmethod(generate.draft)
    edge_cases = staticmethod(generate.edge_cases)

    def broken_limit(self, case: PacmanCase) -> Text | None:
        """Eggs replace all that is eaten, so the monsters are never more than at the end."""
        if broken := super().broken_limit(case):
            return broken
        alive = self.played(case).answer
        return self.words["illegal.too-many"](alive=alive, most=MOST_ALIVE) if alive > MOST_ALIVE else None

    def is_heavy(self, case: PacmanCase) -> bool:
        return bool(self.played(case).answer > generate.MOST_CHECKED)

    def mistakes(self) -> Mistakes:
        from gridjudge.problems.pacman.mistakes import MISTAKES

        return MISTAKES


PROBLEM = Pacman()
