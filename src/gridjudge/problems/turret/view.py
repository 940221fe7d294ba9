"""A turn in words and as a picture."""

from gridjudge.core.game import Event, Step
from gridjudge.core.grid import spot, unshown
from gridjudge.core.scene import Mark, Scene, Tile, Trail, View
from gridjudge.core.text import Text
from gridjudge.problems.turret import texts
from gridjudge.problems.turret.case import TurretCase


class TurretView(View):
    legend = (
        ("actor", texts.LEGEND_ATTACKER),
        ("target", texts.LEGEND_TARGET),
        ("hit", texts.LEGEND_HIT),
        ("healed", texts.LEGEND_REPAIRED),
        ("empty", texts.LEGEND_DESTROYED),
    )

    def __init__(self, case: TurretCase) -> None:
        self._hottest = max(case.powers) + case.rows + case.columns

    def heading(self, number: int) -> Text:
        return texts.TURN(step=number)

    def tell(self, step: Step) -> list[Text]:
        if not step.events:
            return []
        attacker, target, weapon = step.events[:3]
        hits = _of_kind(step, "hit")
        splashed = [spot(hit["cell"]) for hit in hits[1:]]
        destroyed = [spot(hit["cell"]) for hit in hits if hit["destroyed"]]
        repaired = len(_of_kind(step, "repair")[0]["cells"])
        damage = texts.DAMAGE_AND_HALF if splashed else texts.DAMAGE
        return [
            texts.ATTACKER(**_pick(attacker, texts.WEAKER_BY), gain=attacker["gain"], boosted=weapon["power"]),
            texts.TARGET(**_pick(target, texts.STRONGER_BY)),
            texts.LASER(path=" > ".join(map(spot, weapon["path"]))) if "path" in weapon else texts.BOMB,
            damage(damage=weapon["power"], half=weapon["power"] // 2, cells=splashed),
            *([texts.DESTROYED(cells=destroyed)] if destroyed else []),
            texts.REPAIR(count=repaired) if repaired else texts.NO_REPAIR,
            *(texts.END for _ in _of_kind(step, "end")),
        ]

    def draw(self, step: Step) -> Scene:
        powers = step.state["power"]
        tiles = [
            [self._tile(power, turn) for power, turn in zip(*rows, strict=True)]
            for rows in zip(powers, step.state["attacked_at"], strict=True)
        ]
        tally = texts.TALLY(power=max(map(max, powers)))
        if not step.events:
            return Scene(tiles, tally=tally)
        attacker, target, weapon = step.events[:3]
        marks = [Mark(unshown(attacker["cell"]), "actor", f"+{attacker['gain']}")]
        for hit in _of_kind(step, "hit"):
            marks.append(
                Mark(unshown(hit["cell"]), "target" if hit["cell"] == target["cell"] else "hit", f"-{hit['damage']}")
            )
        marks += [Mark(unshown(cell), "healed", "+1") for cell in _of_kind(step, "repair")[0]["cells"]]
        trails = [Trail([unshown(cell) for cell in weapon["path"]], "target")] if "path" in weapon else []
        return Scene(tiles, marks=marks, trails=trails, tally=tally)

    def _tile(self, power: int, attacked_at: int) -> Tile:
        if power <= 0:
            return Tile(str(power), "empty")
        note = texts.LAST_ATTACK(turn=attacked_at) if attacked_at else None
        return Tile(str(power), heat=round(min(1.0, power / self._hottest), 2), note=note)


def _of_kind(step: Step, kind: str) -> list[Event]:
    return [event for event in step.events if event["kind"] == kind]


def _pick(event: Event, reasons: dict[str, Text]) -> dict[str, object]:
    rival = event["runner_up"]
    tie = texts.TIE(rival=spot(rival), reason=reasons[event["decided_by"]]) if rival else ""
    return {"cell": spot(event["cell"]), "power": event["power"], "tie": tie}
