"""A turn in words, and as a picture: powers as heat, and who gained, was hit or was repaired."""

from collections.abc import Iterator

from gridjudge.kit import Cell, Mark, Simulation, Stage, State, Step, Text, Tile, Trail, of_kind, spot, unshown
from gridjudge.problems.turret.case import TurretCase


class TurretStage(Stage[TurretCase]):
    def __init__(self, game: Simulation[TurretCase]) -> None:
        super().__init__(game)
        self._hottest = max(self.case.board.flat) + sum(self.case.extent)

    def tell(self, step: Step) -> list[Text]:
        if not step.events:
            return []
        attacker, target, weapon = step.events[:3]
        hits, (repair,) = of_kind(step, "hit"), of_kind(step, "repair")
        halved = [spot(hit["cell"]) for hit in hits[1:]]
        destroyed = [spot(hit["cell"]) for hit in hits if hit["destroyed"]]
        return [
            self.sentence(attacker, boosted=weapon["power"]),
            self.sentence(target),
            self.sentence(weapon, path=" > ".join(map(spot, weapon.get("path", ())))),
            self.sentence(hits[0], "hits" if halved else "hit", half=hits[-1]["damage"], cells=halved),
            *([self.words["events.destroyed"](cells=destroyed)] if destroyed else []),
            self.sentence(repair, "repair" if repair["cells"] else "no-repair", count=len(repair["cells"])),
            *map(self.sentence, of_kind(step, "end")),
        ]

    def tile(self, cell: Cell, state: State) -> Tile:
        power, turn = (state[layer][cell[0]][cell[1]] for layer in ("power", "attacked_at"))
        if power <= 0:
            return Tile(str(power), "empty")
        note = self.words["last-attack"](turn=turn) if turn else None
        return Tile(str(power), heat=round(min(1.0, power / self._hottest), 2), note=note)

    def marks(self, step: Step) -> Iterator[Mark]:
        for attacker in of_kind(step, "attacker"):
            yield Mark(unshown(attacker["cell"]), "actor", f"+{attacker['gain']}")
        for at, hit in enumerate(of_kind(step, "hit")):
            yield Mark(unshown(hit["cell"]), "hit" if at else "target", f"-{hit['damage']}")
        for repair in of_kind(step, "repair"):
            yield from (Mark(unshown(cell), "healed", "+1") for cell in repair["cells"])

    def trails(self, step: Step) -> list[Trail]:
        return [Trail(list(map(unshown, laser["path"])), "target") for laser in of_kind(step, "laser")]

    def tally(self, step: Step) -> Text:
        return self.words["tally"](power=max(map(max, step.state["power"])))
