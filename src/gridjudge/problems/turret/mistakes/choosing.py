"""Mistakes in choosing the attacker and the target."""

from collections.abc import Mapping, Sequence

from gridjudge.kit import Cell, Choice
from gridjudge.problems.turret.mistakes.bases import MISTAKES, Scanning, phrase, tweak, variant
from gridjudge.problems.turret.rules import Attack, Hit, TurretRules


@variant("target-after-boost/self-laser")
class SelfTarget(Scanning):
    def pick_target(self, attacker: Cell) -> Choice[Cell]:
        self.change(attacker, self.gain())
        target = self.scan("target")
        self.change(attacker, -self.gain())
        return target


@variant("target-after-boost/self-bomb")
class SelfBomb(SelfTarget):
    def laser_path(self, attacker: Cell, target: Cell) -> list[Cell] | None:
        return None if attacker == target else super().laser_path(attacker, target)


@variant("target-after-boost/self-bomb-unhurt")
class SelfBombUnhurt(SelfBomb):
    def bomb_hits(self, attack: Attack) -> list[Hit]:
        return super().bomb_hits(attack)[attack.attacker == attack.target :]


@variant("target-after-boost/self-unhurt")
class SelfUnhurt(SelfTarget):
    def laser_hits(self, attack: Attack) -> list[Hit]:
        return [] if attack.attacker == attack.target else super().laser_hits(attack)


@variant("target-after-boost/game-ends")
class EndsOnSelfTarget(SelfTarget):
    ended = False

    def fire(self, attack: Attack) -> list[Hit]:
        self.ended = attack.attacker == attack.target
        return [] if self.ended else super().fire(attack)

    def involved(self, attack: Attack, hits: list[Hit]) -> set[Cell]:
        return set(self.power) if self.ended else super().involved(attack, hits)

    def is_over(self) -> bool:
        return self.ended or super().is_over()


class KeyByKey(Scanning):
    """Compares each turret with the best so far by hand."""

    def keys(self, role: str, cell: Cell) -> list[int]:
        """Lower is better."""
        power, *ties = self.measures(role, cell)
        return [power, *(-tie for tie in ties)] if role == "attacker" else [-power, *ties]


@variant("tie-break-wrong/keys-at-once")
class KeysAtOnce(KeyByKey):
    first_joint_key = 1

    def pick(self, role: str, powers: Mapping[Cell, int]) -> Choice[Cell]:
        joint, (best, *others) = self.first_joint_key, powers
        for cell in others:
            mine, theirs = self.keys(role, cell), self.keys(role, best)
            no_worse = all(a <= b for a, b in zip(mine[joint:], theirs[joint:], strict=True))
            if mine[:joint] < theirs[:joint] or (mine[:joint] == theirs[:joint] and no_worse):
                best = cell
        return Choice(best, "order")


tweak("tie-break-wrong/keys-at-once/place", KeysAtOnce, first_joint_key=2)


@variant("selection-scan-slip/stale-best", rule="ties")
class StaleBest(KeyByKey):
    def pick(self, role: str, powers: Mapping[Cell, int]) -> Choice[Cell]:
        best, *others = powers
        held = self.keys(role, best)
        for cell in others:
            if (keys := self.keys(role, cell)) < held:
                best, held = cell, [keys[0], held[1] if keys[0] != held[0] else keys[1], *keys[2:]]
        return Choice(best, "order")


class TimeUnused(TurretRules):
    untimed: Sequence[str] = ()

    def measures(self, role: str, cell: Cell) -> Sequence[int]:
        power, recency, *place = super().measures(role, cell)
        return power, 0 if role in self.untimed else recency, *place


for roles in (["attacker"], ["target"], ["attacker", "target"]):
    who = "-and-".join(roles)
    tweak(f"attack-time-wrong/unused/{who}", TimeUnused, untimed=roles, who=phrase(who))
MISTAKES.drop("tie-break-wrong/attacker-max-sum-max-column")
MISTAKES.drop("tie-break-wrong/target-min-sum-min-column")


@variant("attack-time-wrong/from-zero")
class TurnsFromZero(TurretRules):
    def record_attack(self, attack: Attack, hits: list[Hit]) -> None:
        self.attacked_at[attack.attacker] = self.turn - 1


@variant("attack-time-wrong/target-stamped")
class VictimsStamped(TurretRules):
    stamped = slice(1)

    def record_attack(self, attack: Attack, hits: list[Hit]) -> None:
        super().record_attack(attack, hits)
        self.attacked_at |= dict.fromkeys(dict(hits[self.stamped]), self.attacked_at[attack.attacker])


tweak("attack-time-wrong/victims-stamped", VictimsStamped, stamped=slice(None))


@variant("attack-time-wrong/counted")
class AttacksCounted(TurretRules):
    def record_attack(self, attack: Attack, hits: list[Hit]) -> None:
        self.attacked_at[attack.attacker] = self.attacked_at.get(attack.attacker, 0) + 1


@variant("attack-time-wrong/flag-only")
class FiredFlag(TurretRules):
    def record_attack(self, attack: Attack, hits: list[Hit]) -> None:
        self.attacked_at[attack.attacker] = 1


@variant("attack-time-wrong/last-only")
class LastAttackerOnly(TurretRules):
    def record_attack(self, attack: Attack, hits: list[Hit]) -> None:
        self.attacked_at = {}
        super().record_attack(attack, hits)


@variant("attack-time-wrong/fired-preferred")
class FiredPreferred(TurretRules):
    def measures(self, role: str, cell: Cell) -> Sequence[int]:
        power, recency, *place = super().measures(role, cell)
        return power, recency if recency or role == "attacker" else self.turn, *place


class SmallStart(Scanning):
    ceiling = 5002

    def candidates(self, role: str) -> list[Cell]:
        return [cell for cell in super().candidates(role) if role == "target" or self.power[cell] < self.ceiling]


for ceiling in (1001, 5000, 5002):
    tweak(f"selection-scan-slip/minimum-from/{ceiling}", SmallStart, ceiling=ceiling, start=ceiling // 10 * 10)


@variant("selection-scan-slip/minimum-from/5002-at-minus-one", start=5000)
class SmallStartAtMinusOne(SmallStart):
    def starting_cell(self) -> Cell:
        return self.case.rows - 1, self.case.columns - 1


@variant("selection-scan-slip/corner-missed")
class CornerMissed(Scanning):
    roles: Sequence[str] = ("attacker", "target")

    def candidates(self, role: str) -> list[Cell]:
        corner = self.case.rows - 1, self.case.columns - 1
        return [cell for cell in super().candidates(role) if cell != corner or role not in self.roles]


tweak("selection-scan-slip/corner-missed-for-attacker", CornerMissed, roles=["attacker"])
