"""Mistakes in whom the bomb hits, and how hard."""

from gridjudge.kit import AROUND, DOWN, SIDES, UP, Cell, Direction, ahead
from gridjudge.problems.turret.mistakes.bases import tweak, variant
from gridjudge.problems.turret.rules import Attack, Hit, TurretRules


@variant("bomb-hits-attacker/always")
class NoExemption(TurretRules):
    def is_spared(self, attack: Attack, cell: Cell, offset: Direction) -> bool:
        return False


@variant("bomb-hits-attacker/power-reread")
class PowerReread(NoExemption):
    target_last = False

    def bomb_hits(self, attack: Attack) -> list[Hit]:
        splash, power = [], attack.power
        for cell in self.splashed(attack):
            splash.append((cell, power // 2))
            power -= power // 2 if cell == attack.attacker else 0
        return [(attack.target, power if self.target_last else attack.power), *splash]


tweak("bomb-hits-attacker/target-last", PowerReread, target_last=True)


@variant("bomb-hits-attacker/across-edge")
class HitAcrossEdge(TurretRules):
    spared_across_edge = False

    def is_spared(self, attack: Attack, cell: Cell, offset: Direction) -> bool:
        return cell == attack.attacker and (cell != ahead(attack.target, offset)) == self.spared_across_edge


tweak("bomb-hits-attacker/inside-edges", HitAcrossEdge, spared_across_edge=True)


@variant("bomb-hits-attacker/offset-compared")
class OffsetCompared(TurretRules):
    def is_spared(self, attack: Attack, cell: Cell, offset: Direction) -> bool:
        return offset == attack.attacker


class LooseSplash(TurretRules):
    """A splash that hits a cell as often as its table of offsets reaches it."""

    def centre(self, attack: Attack) -> Cell:
        return attack.target

    def splashed(self, attack: Attack) -> list[Cell]:
        around = [(self.splash_step(*ahead(self.centre(attack), offset)), offset) for offset in self.splash_offsets]
        return [cell for cell, offset in around if cell in self.power and not self.is_spared(attack, cell, offset)]


def splash_at(name: str, offsets: list[Direction], **facts: str) -> None:
    tweak(f"bomb-area-wrong/{name}", LooseSplash, rule=None, splash_offsets=offsets, **facts)


for at, (down, right) in enumerate(AROUND):
    rest, missed = [*AROUND[:at], *AROUND[at + 1 :]], str((down, right))
    splash_at(f"missed/{at}", rest, offset=missed)
    for twice in ((-down, right), (down, -right)) if down and right else ():
        splash_at(f"repeated/{at}-as-{AROUND.index(twice)}", [*rest, twice], offset=missed, twice=str(twice))
splash_at("four-sides", [offset for offset in AROUND if offset in SIDES])
splash_at("four-diagonals", [offset for offset in AROUND if offset not in SIDES])
splash_at("above-and-below", [UP, DOWN])
splash_at("none", [])
splash_at("one-offset", [(down, down) for down, _ in AROUND])
splash_at("one-offset/target-spared", [(down, down) for down, _ in AROUND if down])


@variant("bomb-area-wrong/around-attacker")
class AroundAttacker(LooseSplash):
    def centre(self, attack: Attack) -> Cell:
        return attack.attacker


@variant("bomb-area-wrong/row-as-column")
class RowAsColumn(LooseSplash):
    def centre(self, attack: Attack) -> Cell:
        return attack.target[0], attack.target[0]


@variant("bomb-area-wrong/lines-spared")
class LinesSpared(TurretRules):
    def is_spared(self, attack: Attack, cell: Cell, offset: Direction) -> bool:
        return cell[0] == attack.attacker[0] or cell[1] == attack.attacker[1]


@variant("bomb-area-wrong/taken-from-target")
class TakenFromTarget(TurretRules):
    def bomb_hits(self, attack: Attack) -> list[Hit]:
        return [(attack.target, damage) for _, damage in super().bomb_hits(attack)]


@variant("bomb-area-wrong/all-taken-from-target")
class AllTakenFromTarget(TurretRules):
    def splashed(self, attack: Attack) -> list[Cell]:
        return [attack.target] * len(AROUND)


@variant("damage-amount-wrong/target-unhurt")
class TargetShare(TurretRules):
    halves = 0

    def bomb_hits(self, attack: Attack) -> list[Hit]:
        return [(attack.target, attack.power * self.halves // 2), *super().bomb_hits(attack)[1:]]


tweak("damage-amount-wrong/target-half", TargetShare, halves=1)
tweak("damage-amount-wrong/target-splashed", TargetShare, halves=3)
tweak("damage-amount-wrong/target-twice", TargetShare, halves=4)


@variant("damage-amount-wrong/splash-before-gain")
class SplashBeforeGain(TurretRules):
    def bomb_hits(self, attack: Attack) -> list[Hit]:
        hits = super().bomb_hits(attack)
        return [*hits[:1], *((cell, (attack.power - self.gain()) // 2) for cell, _ in hits[1:])]


@variant("damage-amount-wrong/targets-power")
class TargetsPower(TurretRules):
    def bomb_hits(self, attack: Attack) -> list[Hit]:
        return super().bomb_hits(attack._replace(power=self.power.get(attack.target, 0)))
