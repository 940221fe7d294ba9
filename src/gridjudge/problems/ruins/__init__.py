"""Ancient Ruin Exploration."""

from collections.abc import Iterator
from itertools import chain
from random import Random

from gridjudge.kit import SAMSUNG, GridProblem, Mistakes, Printed, Sitting
from gridjudge.problems.ruins import generate
from gridjudge.problems.ruins.case import RuinsCase
from gridjudge.problems.ruins.pieces import promise
from gridjudge.problems.ruins.rules import RuinsRules
from gridjudge.problems.ruins.stage import RuinsStage

_SPARE = 20
"""Pieces left over on the wall, so that a solution which goes astray gives an answer before it runs out."""
_SAMPLE_BOARD = "7 6 7 6 7\n6 7 6 7 6\n6 7 1 5 4\n7 6 3 2 1\n5 4 3 2 7\n"


class Ruins(GridProblem[RuinsCase]):
    name = "ruins"
    aliases = ("ancient-ruin-exploration",)
    sitting = Sitting(SAMSUNG, 2024, 1)
    samples = (
        f"2 20\n{_SAMPLE_BOARD}3 2 3 5 2 4 6 1 3 2 5 6 2 1 5 6 7 1 2 3\n",
        f"2 30\n{_SAMPLE_BOARD}3 2 3 5 2 4 6 1 3 2 5 6 2 1 6 6 7 5 4 2 2 3 1 3 1 2 4 2 1 3\n",
    )
    sample_answers = ("17", "17 3")
    shape = Printed("line", per_step=True)
    judge_seconds = (("Python", 1), ("C++", 1))
    format = RuinsCase
    rules = RuinsRules
    stage = RuinsStage
    checked_by_play = True

    def draft(self, random: Random, scale: float) -> RuinsCase:
        spare = 0 if random.random() < 0.05 else 2 * _SPARE + round(scale * random.randint(0, RuinsCase.count.most))
        return self._fitted(generate.draft(random, scale), spare)

    def edge_cases(self) -> list[RuinsCase]:
        return [generate.longest_chain()]

    def mistakes(self) -> Mistakes:
        from gridjudge.problems.ruins.mistakes import MISTAKES

        return MISTAKES

    def size(self, case: RuinsCase) -> tuple[int, ...]:
        """What tracing by hand costs: turns, pieces won, and what the first twists score. Then the wall's length."""
        return case.turns, self._won(case), promise(case.pieces), case.count

    def smaller(self, case: RuinsCase) -> Iterator[RuinsCase]:
        won = self._won(case)
        unchained = generate.other_walls(case, won) if "chain" in self.played(case).noticed else ()
        candidates = chain(self.shorter_games(case), [case], unchained, generate.plainer_boards(case))
        return (self._fitted(one, min(_SPARE, case.count - won)) for one in candidates)

    def _fitted(self, case: RuinsCase, spare: int) -> RuinsCase:
        """The case with at most so many pieces left over, as far as the limits allow."""
        needed = max(RuinsCase.count.least, self._won(case) + spare)
        return case.with_wall(case.wall.flat[:needed]) if needed < case.count else case

    def _won(self, case: RuinsCase) -> int:
        """How many pieces the game wins, and so takes from the wall."""
        return sum(self.played(case).answer or [case.count])


PROBLEM = Ruins()
