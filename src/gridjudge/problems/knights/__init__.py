"""Royal Knights' Duel. Parts that `solve` does not need are imported when they are asked for."""

from __future__ import annotations

from pathlib import Path
from typing import TYPE_CHECKING

from gridjudge.core.kernel import Kernel
from gridjudge.core.problem import Problem
from gridjudge.problems.knights import case, generate, shrink, texts
from gridjudge.problems.knights.case import KnightsCase
from gridjudge.problems.knights.rules import KnightsRules

if TYPE_CHECKING:
    from gridjudge.core.game import Game
    from gridjudge.core.mistakes import Catalogue
    from gridjudge.core.scene import View
    from gridjudge.core.text import Text
    from gridjudge.core.watch import Watch


class Knights(Problem[KnightsCase]):
    name = "knights"
    title = texts.TITLE
    statement = texts.STATEMENT
    aliases = ("royal-knight-duel",)
    samples = ("4 3 3\n0 0 1 0\n0 0 1 0\n1 1 0 1\n0 0 2 0\n1 2 2 1 5\n2 1 2 1 1\n3 2 1 2 3\n1 2\n2 1\n3 3\n",)
    sample_answers = ("3",)
    rules = KnightsRules
    example = Path(__file__).with_name("example.py")

    read = staticmethod(case.read)
    write = staticmethod(case.write)
    broken_limit = staticmethod(case.broken_limit)
    edge_cases = staticmethod(generate.edge_cases)
    slow_cases = staticmethod(generate.slow_cases)
    generate = staticmethod(generate.generate)
    smaller = staticmethod(shrink.smaller)
    size = staticmethod(shrink.size)

    def summary(self, case: KnightsCase) -> Text:
        return texts.SUMMARY(side=case.side, knights=len(case.boxes), orders=len(case.ordered))

    def kernel(self) -> Kernel[KnightsCase]:
        return Kernel(f"{__name__}.kernel", lambda case: 6e-6 * len(case.ordered))

    def view(self, game: Game[KnightsCase]) -> View:
        from gridjudge.problems.knights.view import KnightsView

        return KnightsView(game.case)

    def catalogue(self) -> Catalogue[KnightsCase]:
        from gridjudge.problems.knights.mistakes import CATALOGUE

        return CATALOGUE

    def watch(self) -> Watch[KnightsCase]:
        from gridjudge.problems.knights.watch import KnightsWatch

        return KnightsWatch()


PROBLEM = Knights()
