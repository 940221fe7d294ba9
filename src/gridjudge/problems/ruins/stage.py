"""A turn as a picture: the block that was turned, and the cells that were won and refilled."""

from collections.abc import Iterator

from gridjudge.kit import Cell, Event, Mark, Stage, State, Step, Text, Tile, Trail, ahead, of_kind, spot, unshown
from gridjudge.problems.ruins.case import RuinsCase
from gridjudge.problems.ruins.pieces import KINDS

_RING = ((-1, -1), (-1, 0), (-1, 1), (0, 1), (1, 1), (1, 0), (1, -1), (0, -1), (-1, -1))


class RuinsStage(Stage[RuinsCase]):
    def sentence(self, event: Event, key: str | None = None, **more: object) -> Text:
        if event["kind"] == "turned":
            more["rows"] = " / ".join("".join(map(str, row)) for row in event["rows"])
        return super().sentence(event, "chain" if event.get("chain") else key, **more)

    def rival(self, event: Event) -> object:
        centre, angle = event["runner_up"]
        return self.words["rival"](centre=spot(centre), angle=angle)

    def tile(self, cell: Cell, state: State) -> Tile:
        kind = state["board"][cell[0]][cell[1]]
        return Tile(str(kind), heat=KINDS.index(kind) / (len(KINDS) - 1)) if kind in KINDS else Tile(str(kind), "empty")

    def marks(self, step: Step) -> Iterator[Mark]:
        won = [unshown(cell) for event in of_kind(step, "relic") for cell in event["cells"]]
        first = {unshown(cell) for event in of_kind(step, "relic") if not event["chain"] for cell in event["cells"]}
        for cell in dict.fromkeys(won):
            yield Mark(cell, "target" if cell in first else "hit", f"+{won.count(cell)}")
        for event in of_kind(step, "twist"):
            centre = unshown(event["centre"])
            yield Mark(centre, "actor", f"{event['angle']}°" + (f" +{won.count(centre)}" if centre in won else ""))

    def trails(self, step: Step) -> Iterator[Trail]:
        for event in of_kind(step, "twist"):
            yield Trail([ahead(unshown(event["centre"]), way) for way in _RING], "actor")

    def tally(self, step: Step) -> Text:
        return self.words["tally"](**step.state, count=self.case.count)
