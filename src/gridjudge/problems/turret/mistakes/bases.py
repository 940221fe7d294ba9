"""The list that each group of mistakes adds to, and a design that several of them share."""

from gridjudge.kit import Cell, Choice, Mistakes
from gridjudge.problems.turret.case import TurretCase
from gridjudge.problems.turret.rules import TurretRules

MISTAKES = Mistakes(TurretRules, TurretCase.words)
variant, tweak, phrase = MISTAKES.variant, MISTAKES.tweak, TurretCase.words.name


class Scanning(TurretRules):
    """Chooses by a plain scan. One that finds nobody is left with its `starting_cell`."""

    def candidates(self, role: str) -> list[Cell]:
        return sorted(self.power)

    def starting_cell(self) -> Cell:
        return 0, 0

    def scan(self, role: str, skipped: Cell | None = None) -> Choice[Cell]:
        powers = {cell: self.power[cell] for cell in self.candidates(role) if cell != skipped}
        return self.pick(role, powers) if powers else Choice(self.starting_cell(), "order")

    def pick_attacker(self) -> Choice[Cell]:
        return self.scan("attacker")

    def pick_target(self, attacker: Cell) -> Choice[Cell]:
        return self.scan("target", skipped=attacker) if len(self.power) > 1 else Choice(attacker, "order")
