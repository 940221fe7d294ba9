"""Turret's state, as solutions keep it: a power for each cell."""

from collections.abc import Mapping
from random import Random
from typing import Any

from gridjudge.core.game import State, Step
from gridjudge.core.grid import Cell, shown, spot, unshown
from gridjudge.core.text import Text
from gridjudge.core.watch import Field, Key, Values, Watch
from gridjudge.problems.turret import texts
from gridjudge.problems.turret.case import TurretCase
from gridjudge.problems.turret.rules import deciding_key, rank_of

# Rows, columns, live turrets and the highest power. Most are square, so that a program that confuses N and M can
# still be understood, and the last ones end early.
_LESSONS = (
    *((4, 4, 11, 900), (5, 5, 14, 700), (4, 4, 16, 900), (5, 5, 9, 500), (4, 4, 6, 800), (4, 4, 12, 40)),
    *((5, 5, 20, 60), (4, 4, 7, 30), (4, 5, 13, 600), (5, 4, 8, 90), (4, 4, 3, 9), (4, 4, 2, 9)),
)


class TurretWatch(Watch[TurretCase]):
    aspects = ([[Field("power", when_gone="spent")]],)

    def lessons(self) -> list[TurretCase]:
        random, cases = Random(0), []
        for rows, columns, live, highest in _LESSONS:
            powers = random.sample(range(highest // 9 + 1, highest + 1), live) + [0] * (rows * columns - live)
            cases.append(TurretCase(rows, columns, 3, tuple(random.sample(powers, len(powers)))))
        return cases

    def length(self, case: TurretCase) -> int:
        return case.turns

    def cut(self, case: TurretCase, steps: int) -> TurretCase:
        return case._replace(turns=steps)

    def values(self, state: State, field: str) -> Values:
        return {(r, c): power or None for r, row in enumerate(state["power"]) for c, power in enumerate(row)}

    def with_values(self, state: State, held: Mapping[str, Values]) -> State:
        powers = [[held["power"][r, c] or 0 for c in range(len(row))] for r, row in enumerate(state["power"])]
        return {"power": powers, "attacked_at": [[0] * len(row) for row in powers]}

    def subject(self, field: str, key: Key) -> dict[str, Any]:
        return {"cell": shown((key[0], key[1]))}

    def describe(self, field: str, key: Key) -> Text:
        return texts.POWER_OF(cell=_spot(key))

    def choice(self, before: State, step: Step, held: Mapping[str, Values]) -> Text | None:
        if not step.events:
            return None
        old = {(key[0], key[1]): power for key, power in self.values(before, "power").items() if power}
        new = {cell: max(0, held["power"][cell] or 0) for cell in old}
        attacker, target = (unshown(event["cell"]) for event in step.events[:2])
        gain, power = step.events[0]["gain"], step.events[2]["power"]

        def reason(right: Cell, chosen: Cell) -> str:
            return deciding_key(
                *(rank_of(cell, old[cell], before["attacked_at"][cell[0]][cell[1]]) for cell in (right, chosen))
            )

        def lost(damage: int) -> list[Cell]:
            return [cell for cell in old if new[cell] == max(0, old[cell] - damage)]

        boosted = [cell for cell in old if new[cell] == old[cell] + gain]
        if len(boosted) != 1:
            return None
        if boosted != [attacker]:
            why = texts.WEAKER_BY[reason(attacker, boosted[0])]
            return texts.CHOSE_ATTACKER(chosen=_spot(boosted[0]), right=_spot(attacker), reason=why)
        struck, halved = lost(power), lost(power // 2)
        if target not in struck:
            if len(struck) != 1 or (struck[0] in halved and new[target] < old[target]):
                return None
            why = texts.STRONGER_BY[reason(target, struck[0])]
            return texts.CHOSE_TARGET(chosen=_spot(struck[0]), right=_spot(target), reason=why)
        chosen = sorted(set(halved) - {target})
        right = sorted(unshown(event["cell"]) for event in step.events[4:] if event["kind"] == "hit")
        if chosen == right or any(new[cell] < old[cell] for cell in old.keys() - {target, *chosen}):
            return None
        return texts.CHOSE_VICTIMS(
            chosen=list(map(_spot, chosen)) or texts.NOBODY, right=list(map(_spot, right)) or texts.NOBODY
        )


def _spot(key: Key) -> str:
    return spot(shown((key[0], key[1])))
