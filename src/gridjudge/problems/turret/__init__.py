"""Destroy the Turret. Parts that `solve` does not need are imported when they are asked for."""

from __future__ import annotations

from pathlib import Path
from typing import TYPE_CHECKING

from gridjudge.core.kernel import Kernel
from gridjudge.core.problem import Problem
from gridjudge.problems.turret import case, generate, shrink, texts
from gridjudge.problems.turret.case import TurretCase
from gridjudge.problems.turret.rules import TurretRules

if TYPE_CHECKING:
    from gridjudge.core.game import Game
    from gridjudge.core.mistakes import Catalogue
    from gridjudge.core.scene import View
    from gridjudge.core.text import Text
    from gridjudge.core.watch import Watch


class Turret(Problem[TurretCase]):
    name = "turret"
    title = texts.TITLE
    statement = texts.STATEMENT
    aliases = ("destroy-the-turret",)
    samples = ("4 4 1\n0 1 4 4\n8 0 10 13\n8 0 11 26\n0 0 0 0\n", "4 4 3\n6 8 0 1\n0 0 0 0\n0 0 0 0\n0 0 8 0\n")
    sample_answers = ("17", "12")
    rules = TurretRules
    example = Path(__file__).with_name("example.py")

    read = staticmethod(case.read)
    write = staticmethod(case.write)
    broken_limit = staticmethod(case.broken_limit)
    edge_cases = staticmethod(generate.edge_cases)
    slow_cases = staticmethod(generate.slow_cases)
    generate = staticmethod(generate.generate)
    smaller = staticmethod(shrink.smaller)
    size = staticmethod(shrink.size)

    def summary(self, case: TurretCase) -> Text:
        return texts.SUMMARY(rows=case.rows, columns=case.columns, turns=case.turns, live=case.live)

    def kernel(self) -> Kernel[TurretCase]:
        return Kernel(f"{__name__}.kernel", lambda case: 4e-7 * case.live * (case.turns + 1))

    def view(self, game: Game[TurretCase]) -> View:
        from gridjudge.problems.turret.view import TurretView

        return TurretView(game.case)

    def catalogue(self) -> Catalogue[TurretCase]:
        from gridjudge.problems.turret.mistakes import CATALOGUE

        return CATALOGUE

    def watch(self) -> Watch[TurretCase]:
        from gridjudge.problems.turret.watch import TurretWatch

        return TurretWatch()


PROBLEM = Turret()
