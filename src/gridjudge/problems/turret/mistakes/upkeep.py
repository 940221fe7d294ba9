"""Mistakes between attacks: destruction, repair, leftovers and the end of the game."""

from gridjudge.kit import Cell, every_cell
from gridjudge.problems.turret.mistakes.bases import Scanning, tweak, variant
from gridjudge.problems.turret.rules import Attack, Hit, TurretRules, walk_back


@variant("no-early-stop/shoots-itself")
class PlaysOn(TurretRules):
    def is_over(self) -> bool:
        return not self.power


@variant("no-early-stop/keeps-gaining")
class KeepsGaining(TurretRules):
    only_once = False

    def answer(self) -> int:
        turns_left = self.case.turns - self.turn
        return super().answer() + self.gain() * (min(1, turns_left) if self.only_once else turns_left)


tweak("no-early-stop/gains-once-more", KeepsGaining, only_once=True)


@variant("no-early-stop/dead-recounted")
class DeadRecounted(TurretRules):
    counted_dead = 0

    def repair(self, involved: set[Cell]) -> None:
        super().repair(involved)
        self.counted_dead += len(self.case.board.flat) - len(self.power)

    def is_over(self) -> bool:
        return super().is_over() or len(self.case.board.flat) - self.counted_dead <= 1


def also_repairing(whom: str, *weapons: str) -> None:
    @variant(f"repair-wrong-set/{whom}-after-{'-or-'.join(weapons)}")
    class AlsoRepairing(TurretRules):
        def involved(self, attack: Attack, hits: list[Hit]) -> set[Cell]:
            involved = super().involved(attack, hits)
            if ("bomb" if attack.path is None else "laser") not in weapons:
                return involved
            others = involved - {attack.attacker, attack.target}
            return involved - {"attacker": {attack.attacker}, "target": {attack.target}, "others": others}[whom]


also_repairing("others", "bomb")
also_repairing("others", "laser")
also_repairing("target", "bomb")
also_repairing("target", "laser")
also_repairing("target", "laser", "bomb")
also_repairing("attacker", "bomb")
also_repairing("attacker", "laser", "bomb")


@variant("repair-wrong-set/nobody")
class NoRepair(TurretRules):
    def involved(self, attack: Attack, hits: list[Hit]) -> set[Cell]:
        return set(self.power)


@variant("state-not-reset/involved-marks")
class MarksKept(TurretRules):
    ever_involved: frozenset[Cell] = frozenset()

    def involved(self, attack: Attack, hits: list[Hit]) -> set[Cell]:
        self.ever_involved |= super().involved(attack, hits)
        return set(self.ever_involved)


@variant("state-not-reset/search-marks", rule="laser")
class SearchMarksKept(TurretRules):
    visited: frozenset[Cell] = frozenset()
    target_tested_first = False

    def laser_path(self, attacker: Cell, target: Cell) -> list[Cell] | None:
        passable = self.power.keys() - (self.visited - {target} if self.target_tested_first else self.visited)
        came_from, queue = {attacker: attacker}, [attacker]
        for cell in queue:
            for step in self.neighbours(cell):
                if step in passable and step not in came_from and target not in came_from:
                    came_from[step] = cell
                    queue.append(step)
        self.visited |= set(queue[self.target_tested_first :])
        return walk_back(came_from, attacker, target)


tweak("state-not-reset/search-marks/but-target", SearchMarksKept, rule="laser", target_tested_first=True)


@variant("dead-turret-alive/negative-lives")
class NegativeLives(TurretRules):
    def is_destroyed(self, cell: Cell) -> bool:
        return self.power[cell] == 0


@variant("dead-turret-alive/negative-carries-laser")
class NegativeCarries(Scanning, NegativeLives):
    def candidates(self, role: str) -> list[Cell]:
        return [cell for cell in super().candidates(role) if self.power[cell] > 0]

    def is_over(self) -> bool:
        return sum(power > 0 for power in self.power.values()) < 2

    def repair(self, involved: set[Cell]) -> None:
        super().repair(involved | {cell for cell, power in self.power.items() if power <= 0})


@variant("dead-turret-alive/repaired-to-life")
class RepairedToLife(TurretRules):
    def repair(self, involved: set[Cell]) -> None:
        self.power = {cell: 0 for cell in every_cell(self.case.extent) if cell not in involved} | self.power
        super().repair(involved)


@variant("dead-turret-alive/first-cell-chosen")
class FirstCellChosen(Scanning):
    def candidates(self, role: str) -> list[Cell]:
        return [] if role == "attacker" and (0, 0) not in self.power else super().candidates(role)
