"""What a solution seems to have chosen, going by the powers that it holds after a turn."""

from collections.abc import Mapping

from gridjudge.kit import Cell, DeclaredWatch, State, Step, Text, Values, of_kind, shown, spot, unshown
from gridjudge.problems.turret.case import TurretCase
from gridjudge.problems.turret.rules import TurretRules

_WORDS = TurretCase.words


class TurretWatch(DeclaredWatch[TurretCase]):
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
