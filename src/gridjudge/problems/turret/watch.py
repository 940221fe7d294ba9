"""The cases on which a solution's layout is learnt, and what it seems to have chosen in a turn."""

from collections.abc import Mapping
from random import Random

from gridjudge.kit import Cell, DeclaredWatch, State, Step, Text, Values, as_rows, of_kind, shown, spot, unshown
from gridjudge.problems.turret.case import TurretCase
from gridjudge.problems.turret.rules import TurretRules

_WORDS = TurretCase.words
# Rows, columns, live turrets and the highest power. Most are square, so that a program that confuses N and M can
# still be understood, and the last ones end early.
_LESSONS = (
    *((4, 4, 11, 900), (5, 5, 14, 700), (4, 4, 16, 900), (5, 5, 9, 500), (4, 4, 6, 800), (4, 4, 12, 40)),
    *((5, 5, 20, 60), (4, 4, 7, 30), (4, 5, 13, 600), (5, 4, 8, 90), (4, 4, 3, 9), (4, 4, 2, 9)),
)


class TurretWatch(DeclaredWatch[TurretCase]):
    def lessons(self) -> list[TurretCase]:
        random, cases = Random(0), []
        for rows, columns, live, highest in _LESSONS:
            powers = random.sample(range(highest // 9 + 1, highest + 1), live) + [0] * (rows * columns - live)
            cases.append(TurretCase(turns=4, board=as_rows(random.sample(powers, len(powers)), columns)))
        return cases

    def choice(self, before: State, step: Step, held: Mapping[str, Values]) -> Text | None:
        if not step.events:
            return None
        old = TurretCase(board=before["power"]).board.filled()
        new = {cell: max(0, held["power"][cell] or 0) for cell in old}
        attacker, target = (unshown(event["cell"]) for event in step.events[:2])
        gain, power = step.events[0]["gain"], step.events[2]["power"]

        def picked(role: str, chosen: Cell, right: Cell) -> Text:
            measures = {(r, c): (old[r, c], before["attacked_at"][r][c], r + c, c) for r, c in (chosen, right)}
            reason = _WORDS[f"choices.{role}.{getattr(TurretRules, role).choose(measures).decided_by}"]
            return _WORDS[f"choices.{role}.other"](chosen=_spots([chosen]), right=_spots([right]), reason=reason)

        def lost(damage: int) -> list[Cell]:
            return [cell for cell in old if new[cell] == max(0, old[cell] - damage)]

        boosted = [cell for cell in old if new[cell] == old[cell] + gain]
        if boosted != [attacker]:
            return picked("attacker", boosted[0], attacker) if len(boosted) == 1 else None
        struck, halved = lost(power), lost(power // 2)
        if target not in struck:
            in_doubt = len(struck) != 1 or (struck[0] in halved and new[target] < old[target])
            return None if in_doubt else picked("target", struck[0], target)
        chosen = sorted(set(halved) - {target})
        right = sorted(unshown(hit["cell"]) for hit in of_kind(step, "hit")[1:])
        if chosen == right or any(new[cell] < old[cell] for cell in old.keys() - {target, *chosen}):
            return None
        return _WORDS["choices.victims"](chosen=_spots(chosen), right=_spots(right))


def _spots(cells: list[Cell]) -> list[str] | Text:
    return [spot(shown(cell)) for cell in cells] or _WORDS["choices.nobody"]
